package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.matching.Schema;
import org.hardplus.prover.search.matching.Schemas;
import org.hardplus.prover.search.matching.TermPool;

/** The general facts on a branch, and the instances that its terms call for. */
public final class Instances {
  private static final int LATEST_GENERATION = 1;
  private static final int MAX_INSTANCES_OF_ONE = 60;
  private static final List<Term> SAMPLES = Stream.of(0, 1, -1, 2).map(Terms::number).toList();

  /** A schema, how many candidate terms it has seen, and how many instances it has had. */
  private record Source(Schema schema, Origin.Kind kind, int seen, int made) {}

  private record Made(int source, List<Polynomial> values) {}

  private final Setting setting;
  private final TermPool pool;
  private final TermPool atomPool;
  private final List<Source> sources = new ArrayList<>();
  private final List<Fact> universals = new ArrayList<>();
  private final Set<Made> made = new HashSet<>();

  /** Their instances bring in ever more vectors, so they wait until the direct ones have failed. */
  private final Set<Schema> forms = new HashSet<>();

  private boolean unrolling;
  private boolean onlyNumbers;

  Instances(Setting setting) {
    this.setting = setting;
    this.pool = new TermPool();
    this.atomPool = new TermPool();
    setting.automatic().forEach(this::addAutomatic);
  }

  Instances(Instances other) {
    this.setting = other.setting;
    this.pool = new TermPool(other.pool);
    this.atomPool = new TermPool(other.atomPool);
    sources.addAll(other.sources);
    universals.addAll(other.universals);
    made.addAll(other.made);
    forms.addAll(other.forms);
    this.unrolling = other.unrolling;
    this.onlyNumbers = other.onlyNumbers;
  }

  /** Every term that a fact mentions; lemmas that apply by themselves see only the atoms. */
  public TermPool pool() {
    return pool;
  }

  /** The facts on the branch that start with {@code forall}. */
  public List<Fact> universals() {
    return List.copyOf(universals);
  }

  void addAtom(Term atom, int generation) {
    atomPool.add(atom, generation);
  }

  /** While this is set, a general fact about vectors or functions gets no instances. */
  public void onlyAtNumbers(boolean only) {
    onlyNumbers = only;
  }

  /** Lets the quadratic forms have instances too. */
  public void admitForms(Branch branch) {
    forms.clear();
    instantiate(branch, false);
  }

  private boolean isPutOff(Source source) {
    return forms.contains(source.schema())
        || onlyNumbers
            && source.kind() != Origin.Kind.AUTOMATIC
            && source.schema().unknowns().stream().anyMatch(unknown -> unknown.sort().arity() > 0);
  }

  public void addAutomatic(Schema schema) {
    sources.add(new Source(schema, Origin.Kind.AUTOMATIC, 0, 0));
  }

  public void addLemma(Schemas.Use use) {
    Schema schema = Schemas.ofUse(setting.proof(), use, setting.transparent());
    sources.add(new Source(schema, Origin.Kind.INSTANCE, -1, 0));
  }

  void addUniversal(Fact universal, Origin origin) {
    Schema schema = Schemas.ofUniversal(setting.proof(), universal, setting.transparent());
    boolean goal = origin.kind() == Origin.Kind.GOAL;
    boolean settled = schema.fixed().size() == schema.unknowns().size();
    if (setting.proof().hasDimensions() && Notions.isQuadraticForm(universal.formula())) {
      forms.add(schema);
    }
    sources.add(
        new Source(schema, goal ? Origin.Kind.GOAL : Origin.Kind.INSTANCE, settled ? -1 : 0, 0));
    universals.add(universal);
  }

  /** A recurrence brings in terms that match it again, which is seldom of use. */
  private int latestGeneration(Source source) {
    return source.schema().isRecurrence() && !unrolling ? 0 : LATEST_GENERATION;
  }

  /** Each step of a recurrence of vectors is dear, so one whose two ends are known goes alone. */
  private Map<List<Polynomial>, Schema.Match> matches(Source source, TermPool terms) {
    Proof proof = setting.proof();
    Map<List<Polynomial>, Schema.Match> all =
        source.schema().matches(proof, terms, latestGeneration(source));
    if (proof.hasDimensions() && source.kind() == Origin.Kind.INSTANCE && all.size() > 1) {
      // What is said of two vectors is trivial where they are the same.
      all.keySet()
          .removeIf(
              values ->
                  values.size() == 2
                      && source.schema().unknowns().get(0).sort().arity() > 0
                      && values.get(0).equals(values.get(1)));
    }
    if (!proof.hasDimensions() || unrolling || !source.schema().isRecurrence()) {
      return all;
    }
    Map<List<Polynomial>, Schema.Match> joining = new LinkedHashMap<>(all);
    joining.values().removeIf(match -> !source.schema().joinsKnownTerms(proof, terms, match));
    return joining.isEmpty() ? all : joining;
  }

  /** Lets recurrences be applied to the terms that they have brought in themselves. */
  private void unroll(Branch branch) {
    if (!unrolling) {
      unrolling = true;
      sources.replaceAll(
          source ->
              source.schema().isRecurrence()
                  ? new Source(source.schema(), source.kind(), -1, source.made())
                  : source);
      instantiate(branch, false);
    }
  }

  /** Adds the instances that are new, of the automatic lemmas or of all the rest. */
  void instantiate(Branch branch, boolean automatic) {
    TermPool terms = automatic ? atomPool : pool;
    for (int i = 0; i < sources.size() && !branch.isClosed(); i++) {
      Source source = sources.get(i);
      int candidates =
          (source.kind() == Origin.Kind.AUTOMATIC) == automatic && !isPutOff(source)
              ? source.schema().candidates(terms)
              : source.seen();
      if (candidates != source.seen()) {
        int count = source.made();
        for (var match : matches(source, terms).entrySet()) {
          if ((count < MAX_INSTANCES_OF_ONE || source.schema().patterns().size() == 1)
              && made.add(new Made(i, match.getKey()))) {
            count++;
            Fact instance = source.schema().instance().apply(match.getValue().values());
            branch.add(instance, new Origin(source.kind(), match.getValue().generation()));
          }
        }
        sources.set(i, new Source(source.schema(), source.kind(), candidates, count));
      }
    }
  }

  /** Facts that only say that something is defined on a range have no use for guessed values. */
  private static boolean isSolvable(Fact universal, Schema schema) {
    Term formula = universal.formula();
    return schema.unknowns().size() == 1
        && (!((Binder) formula.head()).ranged() || formula.body().is(Op.NOT));
  }

  /** A few values of an equation in a real variable tell the coefficients of a polynomial. */
  private static boolean isIdentity(Term universal) {
    return ((Binder) universal.head()).type().equals(Type.REAL) && universal.body().is(Op.EQUAL);
  }

  /** Tries universal facts that no pattern reaches at the variables of the branch and at limits. */
  public boolean guess(Branch branch) {
    int before = branch.changes();
    unroll(branch);
    List<Term> variables = new ArrayList<>();
    for (int atom :
        branch
            .atoms()
            .withHead(
                head -> head instanceof Head.Variable variable && variable.sort().arity() == 0)) {
      variables.add(setting.proof().atoms().term(atom));
    }
    for (Fact universal : List.copyOf(universals)) {
      Term formula = universal.formula();
      Schema schema = Schemas.ofUniversal(setting.proof(), universal, setting.transparent());
      boolean typeOnly = Formulas.conjuncts(formula.body()).get(0).is(Op.INTEGER);
      boolean unreached =
          schema.unknowns().stream()
              .anyMatch(
                  unknown ->
                      schema.patterns().stream().noneMatch(pattern -> pattern.mentions(unknown)));
      if (!typeOnly
          && schema.unknowns().size() <= 2
          && branch.firstTime("guess " + universal.step())) {
        List<Term> values = new ArrayList<>(unreached ? variables : List.of());

        values.addAll(formula.arguments().subList(0, ((Binder) formula.head()).ranged() ? 2 : 0));
        if (unreached
            && schema.unknowns().get(0).sort().arity() == 0
            && isSolvable(universal, schema)) {
          values.addAll(Boundaries.values(setting.proof(), formula));
        }
        Map<Head.Variable, List<Term>> defaults = new HashMap<>();
        schema
            .unknowns()
            .forEach(
                unknown -> defaults.put(unknown, unknown.sort().arity() == 0 ? values : List.of()));
        Schema guessing =
            new Schema(
                schema.unknowns(),
                schema.patterns(),
                false,
                schema.fixed(),
                defaults,
                schema.instance());
        if (schema.unknowns().size() == 1 && isIdentity(formula)) {
          SAMPLES.forEach(
              value ->
                  branch.add(
                      schema.instance().apply(List.of(value)),
                      new Origin(Origin.Kind.INSTANCE, 0)));
        }
        guessing.matches(setting.proof(), pool, 0).values().stream()
            .limit(MAX_INSTANCES_OF_ONE)
            .forEach(
                match ->
                    branch.add(
                        schema.instance().apply(match.values()),
                        new Origin(Origin.Kind.INSTANCE, 1)));
      }
    }
    return branch.changes() != before;
  }
}
