package org.hardplus.prover.theory.series;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.NamedWitnesses;
import org.hardplus.prover.search.Origin;

/**
 * A strict inequality that holds of some series holds of their late partial sums, so the methods
 * for finite sums may refute that instead.
 */
public final class PartialSums {
  private static final int MAX_SERIES = 4;

  private final SeriesFacts facts;
  private final Proof proof;
  private final Atoms atoms;

  /** The convergent series that the branch has the values of, by their atoms. */
  private final Map<Integer, InfiniteSum> byAtom = new TreeMap<>();

  private PartialSums(SeriesFacts facts) {
    this.facts = facts;
    this.proof = facts.branch().proof();
    this.atoms = facts.atoms();
    for (InfiniteSum series : facts.all()) {
      int atom = Polynomials.asVariable(facts.value(series)).orElseThrow();
      if (facts.converges(series)
          && !facts.hasMark("auxiliary", series)
          && facts.branch().atoms().contains(atom)) {
        byAtom.put(atom, series);
      }
    }
  }

  public static void collect(SeriesFacts facts) {
    Branch branch = facts.branch();
    PartialSums method = new PartialSums(facts);
    for (Constraint goal : List.copyOf(branch.goals())) {
      if (goal.sign() == Sign.POSITIVE && branch.firstTime("partial sums", goal.value())) {
        method.forms(goal).stream().filter(form -> !branch.isClosed()).forEach(method::refute);
      }
    }
  }

  private List<InfiniteSum> seriesIn(Polynomial value) {
    return Polynomials.variables(value).stream()
        .filter(byAtom::containsKey)
        .map(byAtom::get)
        .toList();
  }

  /**
   * Where weights add up to 1, the goal with its other terms spread by those weights comes first.
   */
  private List<Constraint> forms(Constraint goal) {
    List<Constraint> forms = new ArrayList<>();
    Polynomial rest = Polynomials.freeOf(goal.value(), byAtom::containsKey);
    for (int atom : byAtom.keySet()) {
      Polynomial excess = Polynomial.variable(atom).subtract(Polynomial.ONE);
      facts
          .branch()
          .entails(excess, Sign.ZERO)
          .ifPresent(total -> forms.add(goal.plus(total.times(rest))));
    }
    forms.add(goal);
    forms.removeIf(
        form ->
            seriesIn(form.value()).size() > MAX_SERIES
                || seriesIn(form.value()).stream()
                    .allMatch(
                        series ->
                            SeriesValues.isSummed(facts, series)
                                && seriesIn(form.value()).size() == 1));
    return forms;
  }

  private void refute(Constraint goal) {
    Fact limit = limit(goal.value());
    Term late = atoms.term(lateIndex(seriesIn(goal.value())));
    Fact instance =
        lemma(Standard.LIMIT_POSITIVE, limit.formula().argument(0), limit.formula().body(), late);
    Optional<Fact> whole = facts.show(Op.INTEGER.of(late));
    if (whole.isPresent()) {
      Fact someIndex =
          proof.logic(instance.formula().body(), instance, limit, whole.get(), goal.fact(proof));
      facts
          .branch()
          .closeWith(
              facts.prove(Terms.FALSE, child -> open(child, someIndex, seriesIn(goal.value()))));
    }
  }

  private void open(Branch child, Fact someIndex, List<InfiniteSum> inGoal) {
    NamedWitnesses.Choice last = child.choices().choose(someIndex, 0);
    List<Term> parts = Formulas.conjuncts(last.property().formula());
    for (int i = 0; i < parts.size(); i++) {
      child.add(
          proof.logic(parts.get(i), last.property()),
          i == parts.size() - 1 ? Origin.GOAL : Origin.GIVEN);
    }
    for (InfiniteSum series : byAtom.values()) {
      if (!inGoal.contains(series) && facts.isNonnegative(series)) {
        Fact instance =
            lemma(
                Standard.SERIES_ABOVE_PARTIAL,
                atoms.term(series.start()),
                last.variable().term(),
                facts.index().function(series.summand()));
        child.add(instance, Origin.GIVEN);
      }
    }
  }

  /** One beyond the starts, the limits of finite sums and the places of single terms. */
  private Polynomial lateIndex(List<InfiniteSum> all) {
    Set<Polynomial> places = new LinkedHashSet<>();
    List<Term> given = facts.branch().atoms().given();
    for (InfiniteSum series : all) {
      places.add(series.start());
      places.addAll(facts.index().places(series.summand(), given));
    }
    given.stream()
        .filter(term -> term.is(Binder.Kind.SUM))
        .forEach(sum -> places.add(atoms.polynomial(sum.argument(1))));
    return places.stream()
        .limit(MAX_SERIES)
        .reduce(this::greater)
        .orElseThrow()
        .add(Polynomial.ONE);
  }

  private Polynomial greater(Polynomial first, Polynomial second) {
    if (facts.branch().entails(first.subtract(second), Sign.NONNEGATIVE).isPresent()) {
      return first;
    }
    return facts.branch().entails(second.subtract(first), Sign.NONNEGATIVE).isPresent()
        ? second
        : atoms.polynomial(Op.MAX.of(atoms.term(first), atoms.term(second)));
  }

  /** That the polynomial, with partial sums in the place of the series, tends to its value. */
  private Fact limit(Polynomial value) {
    Optional<Integer> atom =
        Polynomials.variables(value).stream().filter(byAtom::containsKey).findFirst();
    if (atom.isEmpty()) {
      return lemma(Standard.LIMIT_CONSTANT, atoms.term(value));
    }
    Fact product =
        combine(
            Standard.LIMIT_PRODUCT,
            limit(seriesIn(Polynomial.variable(atom.get())).get(0)),
            limit(Polynomials.cofactor(value, Monomial.of(atom.get()))));
    return combine(
        Standard.LIMIT_SUM, product, limit(Polynomials.coefficientOf(value, atom.get(), 0)));
  }

  /** The partial sums end where the sequence in their terms reaches the same index. */
  private Fact limit(InfiniteSum series) {
    Fact reached = lemma(Standard.LIMIT_REACHED, facts.partialSums(series));
    Fact limit =
        proof.logic(reached.formula().body(), reached, facts.convergence(series).orElseThrow());
    List<Polynomial> offsets =
        facts.index().calls(series.summand()).stream()
            .filter(call -> call.body().sort().equals(Sort.NUMBER))
            .map(call -> facts.index().value().subtract(atoms.polynomial(call.body())))
            .distinct()
            .toList();
    if (offsets.size() != 1
        || !offsets.get(0).isConstant()
        || offsets.get(0).isZero()
        || !offsets.get(0).constantTerm().isInteger()) {
      return limit;
    }
    Fact shifted =
        lemma(
            Standard.LIMIT_SHIFTED,
            limit.formula().argument(0),
            limit.formula().body(),
            atoms.term(offsets.get(0)));
    return proof.logic(shifted.formula().body(), shifted, limit);
  }

  private Fact combine(Standard law, Fact first, Fact second) {
    Fact instance =
        lemma(
            law,
            first.formula().argument(0),
            second.formula().argument(0),
            first.formula().body(),
            second.formula().body());
    return proof.logic(instance.formula().body(), instance, first, second);
  }

  private Fact lemma(Standard lemma, Term... values) {
    return proof.lemmas().standard(lemma, values).orElseThrow();
  }
}
