package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.linear.LinearArithmetic;
import org.jspecify.annotations.Nullable;

/** What is known in one case of a search for a contradiction, sorted by kind. */
public final class Branch {
  private static final long EVALUATION_WORK = 200_000;

  /** What a method has worked out, and is too dear to work out again. */
  public interface Working {}

  private record Mark(String what, List<Polynomial> subjects) {}

  private final Setting setting;
  private final Proof proof;
  private final Map<Integer, Fact> known = new HashMap<>();
  private final LinearArithmetic arithmetic;
  private final AtomIndex atoms;
  private final Instances instances;
  private final Integrality integrality;
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Constraint> goals = new ArrayList<>();
  private final List<Fact> predicates = new ArrayList<>();
  private final List<Fact> premises = new ArrayList<>();
  private final Set<Mark> marks = new HashSet<>();
  private final NamedWitnesses choices;
  private final Map<String, Working> workings = new HashMap<>();
  private @Nullable Fact contradiction;
  private int changes;
  private boolean hasGoal;

  public Branch(Setting setting) {
    this.setting = setting;
    this.proof = setting.proof();
    this.arithmetic = new LinearArithmetic(proof);
    this.atoms = new AtomIndex(proof);
    this.instances = new Instances(setting);
    this.integrality = new Integrality();
    this.choices = new NamedWitnesses(proof, List.of());
  }

  private Branch(Branch parent) {
    this.setting = parent.setting;
    this.proof = parent.proof;
    known.putAll(parent.known);
    this.arithmetic = new LinearArithmetic(parent.arithmetic);
    this.atoms = new AtomIndex(parent.atoms);
    this.instances = new Instances(parent.instances);
    this.integrality = new Integrality(parent.integrality);
    clauses.addAll(parent.clauses);
    goals.addAll(parent.goals);
    premises.addAll(parent.premises);
    predicates.addAll(parent.predicates);
    marks.addAll(parent.marks);
    this.choices = new NamedWitnesses(proof, parent.choices.offered());
    this.contradiction = parent.contradiction;
    this.changes = parent.changes;
    this.hasGoal = parent.hasGoal;
    proof.fuel().spend(20 + known.size() + marks.size());
  }

  public Setting setting() {
    return setting;
  }

  public Proof proof() {
    return proof;
  }

  public Fuel fuel() {
    return proof.fuel();
  }

  public LinearArithmetic arithmetic() {
    return arithmetic;
  }

  public AtomIndex atoms() {
    return atoms;
  }

  public Instances instances() {
    return instances;
  }

  public NamedWitnesses choices() {
    return choices;
  }

  Integrality integrality() {
    return integrality;
  }

  /** The clauses that are not settled yet. */
  List<Clause> clauses() {
    return clauses;
  }

  /** A copy of those. */
  public List<Clause> openClauses() {
    return List.copyOf(clauses);
  }

  /** The relations that come from denying the goal. */
  public List<Constraint> goals() {
    return Collections.unmodifiableList(goals);
  }

  /** Whether anything was denied, as it is not in a search for contradictory assumptions. */
  public boolean hasGoal() {
    return hasGoal;
  }

  /** Keeps a denied goal as a plain fact, once another has taken its place. */
  public void retire(Constraint goal) {
    goals.remove(goal);
  }

  /** The facts that are calls of defined predicates, or their negations. */
  public List<Fact> predicates() {
    return List.copyOf(predicates);
  }

  public Optional<Fact> contradiction() {
    return Optional.ofNullable(contradiction);
  }

  public boolean isClosed() {
    return contradiction != null;
  }

  /** Grows whenever something new is added. */
  public int changes() {
    return changes;
  }

  /** Runs a step, and returns whether it added something. */
  public boolean isChangedBy(Runnable step) {
    int before = changes;
    step.run();
    return changes != before;
  }

  /**
   * Whether this is the first time, here or on the way here, that this is asked of the subjects.
   */
  public boolean firstTime(String what, Polynomial... subjects) {
    return marks.add(new Mark(what, List.of(subjects)));
  }

  /** Whether a step has yet to see the branch with its present relations. */
  public boolean isFresh(String step) {
    return firstTime(step + " " + arithmetic.constraints().size());
  }

  /** What several methods share on this branch, though not on its copies. */
  public <T extends Working> T shared(String key, Class<T> kind, Supplier<T> maker) {
    if (!workings.containsKey(key)) {
      workings.put(key, maker.get());
    }
    return kind.cast(Objects.requireNonNull(workings.get(key)));
  }

  public boolean hasMark(String what, Polynomial... subjects) {
    return marks.contains(new Mark(what, List.of(subjects)));
  }

  Optional<Fact> lookUp(Term formula) {
    return Optional.ofNullable(known.get(proof.normalizer().literal(formula)));
  }

  /** The formula, up to calculation, if it follows without any split. */
  public Optional<Fact> entails(Term formula) {
    return Entailment.entails(this, formula);
  }

  /** That the polynomial has the sign, if it follows linearly. */
  public Optional<Constraint> entails(Polynomial value, Sign sign) {
    return arithmetic.entailed(value, sign);
  }

  /** The constraint without multiples of the pivot, if it follows that the polynomial is zero. */
  public Constraint reduce(Constraint constraint, Polynomial zero, Monomial pivot) {
    return entails(zero, Sign.ZERO)
        .map(law -> constraint.reducedBy(law, pivot, fuel()))
        .orElse(constraint);
  }

  public void close(Fact falsehood) {
    if (contradiction == null) {
      contradiction = proof.logic(Terms.FALSE, falsehood);
      changes++;
    }
  }

  /** Closes the branch if there is a contradiction, and returns whether there is. */
  public boolean closeBy(Optional<Constraint> absurd) {
    absurd.ifPresent(constraint -> close(constraint.contradiction(proof)));
    return absurd.isPresent();
  }

  /** Likewise by a search that gives up after so much fuel. */
  public boolean closeWithin(long units, Supplier<Optional<Constraint>> refuter) {
    return closeBy(fuel().within(units, refuter));
  }

  public boolean closeWith(Optional<Fact> falsehood) {
    falsehood.ifPresent(this::close);
    return falsehood.isPresent();
  }

  /** Looks for a contradiction on a copy with one more assumption, on which it may then rest. */
  public Optional<Fact> suppose(
      Term assumption, Origin origin, Function<Branch, Optional<Fact>> refuter) {
    Branch child = new Branch(this);
    child.add(proof.assume(assumption), origin);
    return child.conclude(refuter);
  }

  /** Adds a fact from which the search starts. */
  public void give(Fact premise) {
    premises.add(premise);
    add(premise, Origin.GIVEN);
  }

  /** Shows a formula from those facts alone, without the goal and all that it has brought in. */
  public Optional<Fact> proveAfresh(Term formula, Function<Branch, Optional<Fact>> refuter) {
    Term denial = Op.NOT.of(formula);
    Branch root = new Branch(setting);
    premises.forEach(root::give);
    root.add(proof.assume(denial), Origin.GOAL);
    return root.conclude(refuter).map(falsehood -> proof.absurd(falsehood, denial));
  }

  /** A copy with one more assumption, which says of nothing that it exists. */
  public Branch assuming(Term assumption) {
    Branch child = new Branch(this);
    child.add(proof.assume(assumption), Origin.QUIET);
    return child;
  }

  /** Shows a formula by refuting its denial on a copy, where that denial is the only goal. */
  public Optional<Fact> prove(Term formula, Function<Branch, Optional<Fact>> refuter) {
    Term denial = Op.NOT.of(formula);
    Branch child = new Branch(this);
    child.goals.clear();
    child.clauses.replaceAll(
        clause ->
            clause.origin().kind() == Origin.Kind.GOAL
                ? new Clause(clause.reasons(), clause.options(), Origin.GIVEN)
                : clause);
    child.add(proof.assume(denial), Origin.GOAL);
    return child.conclude(refuter).map(falsehood -> proof.absurd(falsehood, denial));
  }

  /** The contradiction that the refuter finds, freed of the witnesses that were chosen here. */
  public Optional<Fact> conclude(Function<Branch, Optional<Fact>> refuter) {
    Optional<Fact> falsehood = isClosed() ? contradiction() : refuter.apply(this);
    return falsehood.map(choices::forgotten);
  }

  /** Makes a fact available to settle clauses, without working on it. */
  public void note(Fact fact) {
    known.putIfAbsent(proof.normalizer().literal(fact.formula()), fact);
  }

  /** Adds a fact and takes it apart. Returns whether it was new. */
  public boolean add(Fact fact, Origin origin) {
    Term formula = Formulas.plain(fact.formula());
    int literal = proof.normalizer().literal(formula);
    Fact opposite = known.get(Normalizer.not(literal));
    if (isClosed() || literal == Normalizer.TRUE || known.putIfAbsent(literal, fact) != null) {
      return false;
    }
    changes++;
    hasGoal |= origin.kind() == Origin.Kind.GOAL;
    if (literal == Normalizer.FALSE || opposite != null) {
      close(opposite == null ? fact : proof.logic(Terms.FALSE, fact, opposite));
    } else if (!Formulas.halves(formula).isEmpty()) {
      // A conjunction with a trivial half has the literal of the other half.
      known.remove(literal);
      Formulas.halves(formula).forEach(half -> addConsequence(half, fact, origin));
      known.putIfAbsent(literal, fact);
    } else {
      addIndivisible(proof.logic(formula, fact), literal, origin);
    }
    return true;
  }

  private void addConsequence(Term formula, Fact reason, Origin origin) {
    if (proof.normalizer().literal(formula) != Normalizer.TRUE && lookUp(formula).isEmpty()) {
      add(proof.logic(formula, reason), origin);
    }
  }

  private void addIndivisible(Fact fact, int literal, Origin origin) {
    Term formula = fact.formula();
    Term core = Formulas.core(formula);
    if (origin.kind() != Origin.Kind.QUIET) {
      instances.pool().addParts(formula, origin.generation());
    }
    if (core.head() instanceof Binder) {
      addQuantified(fact, origin);
      return;
    }
    Optional<Term> call =
        core.head() instanceof Definition predicate && !Notions.staysFolded(predicate)
            ? Optional.of(core)
            : Formulas.findCall(core, setting.transparent());
    // One that stays folded counts once its arguments are spelled as they are everywhere else.
    if (core.head() instanceof Definition && call.orElse(core).equals(core)) {
      predicates.add(fact);
      instances.addAtom(core, origin.generation());
      if (call.isEmpty()) {
        return;
      }
    }
    if (call.isPresent()) {
      known.remove(literal);
      add(proof.unfold(fact, call.get()), origin);
      known.putIfAbsent(literal, fact);
    } else if (core.isRelation()) {
      addRelation(fact, origin);
    } else if (core.is(Op.INTEGER)) {
      atoms.register(proof.atoms().polynomial(core.body()), origin);
      integrality.add(this, fact, origin);
    } else {
      known.remove(literal);
      addDisjunction(fact, origin);
      known.putIfAbsent(literal, fact);
    }
  }

  private void addDisjunction(Fact fact, Origin origin) {
    List<Term> options = new ArrayList<>(Formulas.disjuncts(fact.formula()));
    options.removeIf(option -> proof.normalizer().literal(option) == Normalizer.FALSE);
    if (options.size() == 1) {
      addConsequence(options.get(0), fact, origin);
    } else {
      clauses.add(new Clause(List.of(fact), options, origin));
    }
  }

  private void addQuantified(Fact fact, Origin origin) {
    Term formula = fact.formula();
    evaluateGoal(formula, origin);
    if (Formulas.isUniversal(formula)) {
      // Once here, and not in each instance.
      Fact universal =
          setting.unfolded(proof.logic(Formulas.asForall(formula), fact), Notions::isWrapper);
      instances.addUniversal(universal, origin);
      integrality.addUniversal(universal);
      Notions.certainParts(universal.formula())
          .forEach(
              part ->
                  addConsequence(part, proof.instantiate(universal, List.of(Terms.ZERO)), origin));
      // What is granted under this fact as a guard has it with its defs unfolded.
      if (Formulas.findCall(
              formula,
              definition ->
                  definition.signature().isPresent() && setting.transparent().test(definition))
          .isPresent()) {
        note(setting.unfolded(fact));
      }
    } else {
      NamedWitnesses.Choice choice = choices.choose(fact, origin.generation());
      choices.offer(choice);
      add(choice.property(), origin);
    }
  }

  private void addRelation(Fact fact, Origin origin) {
    Constraint constraint = Constraint.of(proof, fact).orElseThrow();
    evaluateGoal(fact.formula(), origin);
    atoms.register(constraint.value(), origin);
    if (origin.kind() == Origin.Kind.GOAL) {
      goals.add(constraint);
    }
    if (!isClosed() && !closeBy(arithmetic.add(constraint)) && constraint.sign() == Sign.NONZERO) {
      clauses.add(Entailment.trichotomy(proof, constraint, origin));
    }
  }

  private void evaluateGoal(Term denial, Origin origin) {
    if (!denial.hasVariables() && origin.kind() == Origin.Kind.GOAL) {
      proof
          .evaluateRoughly(Terms.not(denial), EVALUATION_WORK)
          .ifPresent(opposite -> add(opposite, origin));
    }
  }

  /** Adds a relation that a tactic derived, without taking a step for it unless it is used. */
  public void add(Constraint constraint, Origin origin) {
    if (!isClosed()) {
      changes++;
      atoms.register(constraint.value(), origin);
      closeBy(arithmetic.add(constraint));
    }
  }

  /** Adds an instance of a standard lemma, if that may be used. */
  public void add(Standard lemma, Origin origin, Term... values) {
    proof.lemmas().standard(lemma, values).ifPresent(instance -> add(instance, origin));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("open case:");
    for (Constraint constraint : arithmetic.constraints()) {
      text.append("\n  ").append(proof.atoms().relation(constraint.value(), constraint.sign()));
    }
    clauses.forEach(clause -> text.append("\n  one of ").append(clause.options()));
    return text.toString();
  }
}
