package org.hardplus.prover.theory.series;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Meanings;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.sums.Index;

/**
 * The series on a branch, and the application of lemmas to them once their conditions are shown.
 */
public final class SeriesFacts {
  private static final String ASIDE = "series set aside";
  private static final Head.Variable LAST = new Head.Variable("N#", 0);

  private final Branch branch;
  private final Search search;
  private final long fuel;
  private final Atoms atoms;
  private final Index index;
  private final Map<Integer, Optional<Fact>> conditions = new HashMap<>();

  private SeriesFacts(Branch branch, Search search, long fuel) {
    this.branch = branch;
    this.search = search;
    this.fuel = fuel;
    this.atoms = branch.proof().atoms();
    this.index = new Index(branch.proof());
  }

  /** The tactic of a method, given the fuel for each condition. It rests where no series occurs. */
  public static LongFunction<Tactic> tactic(Consumer<SeriesFacts> method) {
    return fuel ->
        (branch, search) ->
            !sequences(branch).isEmpty()
                && !branch.hasMark(ASIDE)
                && branch.proof().lemmas().has(Standard.BASEL)
                && branch.isChangedBy(() -> method.accept(new SeriesFacts(branch, search, fuel)));
  }

  /** The sequences of partial sums of which the branch has the limit, or says whether it exists. */
  private static List<Term> sequences(Branch branch) {
    Stream<Term> limits =
        branch.atoms().withHead(head -> head instanceof Definition).stream()
            .map(branch.proof().atoms()::term);
    return Stream.concat(
            branch.predicates().stream().map(fact -> Formulas.core(fact.formula())), limits)
        .filter(Notions::isSeries)
        .map(Term::body)
        .toList();
  }

  Branch branch() {
    return branch;
  }

  Atoms atoms() {
    return atoms;
  }

  Index index() {
    return index;
  }

  /** Every series on the branch, with those that lemmas brought in. */
  List<InfiniteSum> all() {
    return sequences(branch).stream().map(this::read).distinct().toList();
  }

  /** Those that no lemma brought in, and that a method has not met yet. They now count as met. */
  List<InfiniteSum> unseen(String method) {
    return all().stream()
        .filter(series -> !hasMark("auxiliary", series) && firstTime(method, series))
        .toList();
  }

  InfiniteSum read(Term sequence) {
    Term sum = Substitution.apply(sequence, List.of(Terms.ZERO));
    return new InfiniteSum(atoms.polynomial(sum.argument(0)), atoms.polynomial(index.inside(sum)));
  }

  Term partialSums(InfiniteSum series) {
    Term function = index.function(series.summand());
    Term sum =
        Term.of(
            Binder.ranged(Binder.Kind.SUM, "k"),
            List.of(atoms.term(series.start()), LAST.term(), function.body()));
    return Terms.fun(LAST, sum);
  }

  Polynomial value(InfiniteSum series) {
    return atoms.polynomial(Prelude.call("limit_of", partialSums(series)));
  }

  private Term hasLimit(InfiniteSum series) {
    return Prelude.call("has_limit", partialSums(series));
  }

  Optional<Fact> convergence(InfiniteSum series) {
    return branch.entails(hasLimit(series));
  }

  boolean converges(InfiniteSum series) {
    return convergence(series).isPresent();
  }

  boolean isSaidToDiverge(InfiniteSum series) {
    return branch.entails(Terms.not(hasLimit(series))).isPresent();
  }

  /** Whether its terms are given by a formula in the index, without sequences or definitions. */
  boolean isExplicit(InfiniteSum series) {
    return index.calls(series.summand()).isEmpty();
  }

  boolean firstTime(String what, InfiniteSum series) {
    return branch.firstTime(what, value(series));
  }

  boolean hasMark(String what, InfiniteSum series) {
    return branch.hasMark(what, value(series));
  }

  /** The series, which the methods will not take up by themselves unless the branch has it now. */
  InfiniteSum auxiliary(InfiniteSum series) {
    if (!all().contains(series)) {
      firstTime("auxiliary", series);
    }
    return series;
  }

  /** Shows a formula on a copy that starts with these steps, and on which no series is taken up. */
  Optional<Fact> prove(Term formula, Consumer<Branch> steps) {
    Function<Branch, Optional<Fact>> refuter =
        child -> {
          child.firstTime(ASIDE);
          steps.accept(child);
          return search.refute(child);
        };
    return branch.fuel().within(fuel, () -> branch.prove(formula, refuter));
  }

  Optional<Fact> show(Term formula) {
    boolean searched = Formulas.find(formula, Notions::isSeries).filter(Term::isFormula).isEmpty();
    return branch
        .entails(formula)
        .or(
            () ->
                searched
                    ? conditions.computeIfAbsent(
                        branch.proof().normalizer().literal(formula),
                        key -> prove(formula, child -> {}))
                    : Optional.empty());
  }

  /** That the polynomial is not negative at any index from the start on. */
  boolean isNonnegative(InfiniteSum series) {
    Term body =
        Op.IMPLIES.of(
            Op.AT_LEAST.of(index.function(index.term()).body(), atoms.term(series.start())),
            Op.AT_LEAST.of(index.function(series.summand()).body(), Terms.ZERO));
    return show(Term.of(Binder.typed(Binder.Kind.FORALL, "k", Type.INT), List.of(body)))
        .isPresent();
  }

  /** The conclusion of a lemma, if its conditions can be shown. Its functions are of the index. */
  Optional<Fact> conclusion(Standard lemma, Polynomial... values) {
    Proof proof = branch.proof();
    Optional<Claim> claim = proof.lemmas().find(lemma.id());
    if (claim.isEmpty() || branch.isClosed()) {
      return Optional.empty();
    }
    List<Term> terms = new ArrayList<>();
    for (Parameter variable : claim.get().statement().variables()) {
      Polynomial value = values[terms.size()];
      terms.add(variable.type().arity() > 0 ? index.function(value) : atoms.term(value));
    }
    Fact instance = proof.lemmas().instance(claim.get(), terms);
    if (!instance.formula().is(Op.IMPLIES)) {
      return Optional.of(instance);
    }
    List<Fact> premises = new ArrayList<>(List.of(instance));
    for (Term condition : Formulas.conjuncts(instance.formula().argument(0))) {
      Optional<Fact> holds = show(condition);
      if (holds.isEmpty()) {
        return holds;
      }
      premises.add(holds.get());
    }
    return Optional.of(proof.logic(instance.formula().body(), premises));
  }

  /** Adds that conclusion, and returns whether there is one. */
  boolean apply(Standard lemma, Polynomial... values) {
    Optional<Fact> conclusion = conclusion(lemma, values);
    conclusion.ifPresent(this::add);
    return conclusion.isPresent();
  }

  /**
   * With bounds on each product of constants, which linear arithmetic would take for an unknown.
   */
  private void add(Fact fact) {
    Origin origin = new Origin(Origin.Kind.INSTANCE, 1);
    branch.add(fact, origin);
    for (Term part : Formulas.conjuncts(fact.formula())) {
      Polynomial value =
          part.isRelation() ? branch.proof().normalizer().difference(part) : Polynomial.ZERO;
      Polynomials.monomials(value).stream()
          .filter(product -> product.degree() > 1)
          .map(product -> atoms.term(Polynomials.of(product)))
          .filter(
              product ->
                  !product.hasVariables()
                      && Formulas.findCall(product, definition -> true).isEmpty())
          .forEach(product -> Meanings.addValue(branch, product, origin));
    }
  }

  /** Relates a series to the same one from another start, if either is known to converge. */
  boolean split(InfiniteSum series, Polynomial other) {
    if (other.equals(series.start())) {
      return converges(series);
    }
    auxiliary(series.from(other));
    boolean later = branch.entails(other.subtract(series.start()), Sign.NONNEGATIVE).isPresent();
    return apply(
        Standard.SERIES_SPLIT,
        later ? series.start() : other,
        later ? other : series.start(),
        series.summand());
  }

  /** A polynomial in the index with the index moved on by an amount. */
  Polynomial shifted(Polynomial value, Polynomial amount) {
    return index.at(value, index.value().add(amount));
  }
}
