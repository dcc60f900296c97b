package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Shows a goal that is linear in sums over one range by showing it for each index.
 *
 * @param fuel for each claim about one index
 * @param forms the relations to refute, from {@link GoalForms}
 */
public record Termwise(long fuel, Function<Branch, List<Constraint>> forms) implements Tactic {
  /** A polynomial as rest + the sum of coefficient*series, all the series having one range. */
  private record Linear(Series range, Map<Series, Polynomial> coefficients, Polynomial rest) {}

  @Override
  public boolean advance(Branch branch, Search search) {
    if (Series.active(branch).isEmpty() || !branch.proof().lemmas().has(Standard.SUM_POSITIVE)) {
      return false;
    }
    for (Constraint goal : forms.apply(branch)) {
      for (Linear linear : readings(branch.proof(), goal.value())) {
        if (!goal.isEquation()
            && branch.firstTime(
                "termwise " + goal.sign(),
                goal.value(),
                linear.coefficients().keySet().stream()
                    .map(Series::value)
                    .reduce(Polynomial.ZERO, Polynomial::add))
            && refute(branch, search, goal, linear)) {
          return true;
        }
      }
    }
    return false;
  }

  /** One reading for each range; where a monomial has several such sums, one for each end. */
  private static List<Linear> readings(Proof proof, Polynomial value) {
    List<Linear> readings = new ArrayList<>();
    List<Series> sums =
        Polynomials.variables(value).stream().flatMap(atom -> sum(proof, atom).stream()).toList();
    for (Series range : Series.ranges(sums)) {
      readings.add(read(proof, value, range, true));
      readings.add(read(proof, value, range, false));
    }
    readings.sort(Comparator.comparingInt(linear -> linear.rest().size()));
    return readings;
  }

  private static Optional<Series> sum(Proof proof, int atom) {
    return proof.atoms().head(atom) instanceof Binder binder && binder.kind() == Binder.Kind.SUM
        ? Optional.of(Series.of(proof, atom))
        : Optional.empty();
  }

  private static Linear read(Proof proof, Polynomial value, Series range, boolean first) {
    Map<Series, Polynomial> coefficients = new LinkedHashMap<>();
    Polynomial rest = Polynomial.ZERO;
    for (int i = 0; i < value.size(); i++) {
      Monomial monomial = value.monomial(i);
      List<Series> sums =
          Polynomials.variables(monomial).stream()
              .flatMap(atom -> sum(proof, atom).stream())
              .filter(range::hasRangeOf)
              .toList();
      if (sums.isEmpty()) {
        rest = rest.add(Polynomials.term(value, i));
      } else {
        Series chosen = sums.get(first ? 0 : sums.size() - 1);
        Polynomial cofactor =
            Polynomials.cofactor(Polynomials.term(value, i), Monomial.of(chosen.atom()));
        coefficients.merge(chosen, cofactor, Polynomial::add);
      }
    }
    return new Linear(range, coefficients, rest);
  }

  /** Spreads the rest evenly over the range if it can, and otherwise bounds the sums alone. */
  private boolean refute(Branch branch, Search search, Constraint goal, Linear linear) {
    Polynomial length = linear.range().length();
    Optional<Polynomial> share = Powers.exactQuotient(linear.rest(), length, branch.fuel());
    Sign sign = goal.isInequality() ? Sign.NONNEGATIVE : Sign.ZERO;
    if (share.isPresent()) {
      return (goal.sign() == Sign.NONNEGATIVE
              && show(branch, search, linear, Polynomial.ONE, share.get(), Sign.POSITIVE))
          || show(branch, search, linear, Polynomial.ONE, share.get(), sign);
    }
    boolean inhabited = branch.entails(length, Sign.POSITIVE).isPresent();
    boolean onlySums =
        Polynomials.variables(linear.rest()).stream()
            .noneMatch(atom -> sum(branch.proof(), atom).isPresent());
    return show(branch, search, linear, Polynomial.ONE, Polynomial.ZERO, sign)
        || (inhabited && onlySums && show(branch, search, linear, length, linear.rest(), sign));
  }

  /** Shows that minus (scale*the summands + share) has the sign at each index, and so in sum. */
  private boolean show(
      Branch branch, Search search, Linear linear, Polynomial scale, Polynomial share, Sign sign) {
    Proof proof = branch.proof();
    Series range = linear.range();
    LinearSum whole = new LinearSum(proof, range, share.negate());
    linear
        .coefficients()
        .forEach((series, factor) -> whole.add(factor.multiply(scale).negate(), series.summand()));
    Term body = whole.summand().body();
    Op relation = (Op) proof.atoms().relation(Polynomial.ZERO, sign).head();
    Optional<Fact> termwise =
        Series.proveAside(
            branch, range.throughout(relation.of(body, Terms.ZERO)), fuel, search::refute);
    if (termwise.isEmpty()) {
      return false;
    }
    int before = branch.changes();
    Standard lemma =
        sign == Sign.ZERO
            ? Standard.SUM_VANISHES
            : sign == Sign.POSITIVE ? Standard.SUM_POSITIVE : Standard.SUM_NONNEGATIVE;
    Fact instance = proof.lemmas().standard(lemma, range.limitsAnd(whole.summand())).orElseThrow();
    Term inhabited =
        sign == Sign.POSITIVE
            ? Op.AND.of(range.wholeLimits(), Op.AT_MOST.of(range.from(), range.to()))
            : range.wholeLimits();
    branch.add(
        proof.logic(Op.IMPLIES.of(inhabited, instance.formula().body()), instance, termwise.get()),
        Origin.QUIET);
    whole.linearity().forEach(fact -> branch.add(fact, Origin.QUIET));
    return branch.changes() != before;
  }
}
