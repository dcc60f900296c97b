package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Schedule;

/** Goes under a function that both sides have at their top. */
record Wrappers(Situation situation, Comparison goal) {
  Optional<Fact> descend() {
    Optional<Term> left = goal.isOneOnOne() ? goal.lesser().get(0).single() : Optional.empty();
    Optional<Term> right = left.flatMap(term -> goal.greater().get(0).single());
    if (right.isEmpty()
        || !right.get().head().equals(left.orElseThrow().head())
        || right.get().arguments().isEmpty()) {
      return Optional.empty();
    }
    return goal.isEquation()
        ? equalArguments(left.orElseThrow(), right.get())
        : ordered(left.orElseThrow(), right.get());
  }

  /** The root of a sum is compared with the other side by their squares. */
  Optional<Fact> bySquaring() {
    return goal.isOneOnOne() && goal.relation() == Op.AT_MOST
        ? goal.lesser()
            .get(0)
            .single()
            .filter(root -> root.is(Op.SQRT) && Formulas.find(root, Formulas::isSeries).isPresent())
            .flatMap(
                root ->
                    situation.by(
                        Standard.SQRT_BELOW,
                        root.body(),
                        goal.greater().get(0).term(),
                        SumsOfRoots.power(goal.greater().get(0), 2)))
        : Optional.empty();
  }

  /** The log of a sum is compared with the other side by their exponentials. */
  Optional<Fact> byExponentials() {
    Term formula = goal.formula();
    if (goal.relation() != Op.AT_MOST) {
      return Optional.empty();
    } else if (isLogOfSum(formula.argument(0))) {
      return situation.by(Standard.LOG_BELOW, formula.argument(0).body(), formula.body());
    }
    return isLogOfSum(formula.body())
        ? situation.by(Standard.LOG_ABOVE, formula.body().body(), formula.argument(0))
        : Optional.empty();
  }

  private static boolean isLogOfSum(Term side) {
    return side.is(Op.LOG) && side.body().is(Binder.Kind.SUM);
  }

  /** The size of several sums is bounded from both sides, so that their terms can be compared. */
  Optional<Fact> fromBothSides() {
    return goal.lesser().stream()
        .filter(part -> part.factors().size() == 1 && !goal.isEquation())
        .filter(part -> part.factors().get(0).is(Op.ABS))
        .filter(part -> Formulas.find(part.term(), Formulas::isSeries).isPresent())
        .findFirst()
        .flatMap(
            part -> {
              Term size = part.factors().get(0);
              return Situation.all(
                  Stream.of(size.body(), Op.NEGATE.of(size.body()))
                      .map(signed -> Formulas.replaced(goal.formula(), size, signed))
                      .toList(),
                  situation::show);
            })
        .flatMap(both -> situation.from(both, goal.formula(), Schedule.EVIDENT));
  }

  private Optional<Fact> equalArguments(Term left, Term right) {
    if (left.is(Binder.Kind.PROD)
        && isSame(left.argument(0), right.argument(0))
        && isSame(left.argument(1), right.argument(1))) {
      return situation.by(
          Standard.PROD_CONGRUENT,
          left.argument(0),
          left.argument(1),
          Formulas.summand(left),
          Formulas.summand(right));
    }
    int count = left.head() instanceof Binder ? 2 : left.arguments().size();
    return IntStream.range(0, count)
        .filter(
            i ->
                left.argument(i).sort().equals(Sort.NUMBER)
                    && !isSame(left.argument(i), right.argument(i)))
        .boxed()
        .findFirst()
        .flatMap(
            place -> {
              Term same = Op.EQUAL.of(right.argument(place), left.argument(place));
              Proof proof = situation.proof();
              Head.Variable hole = proof.fresh("x", 0);
              Function<Term, Term> with =
                  value -> {
                    List<Term> arguments = new ArrayList<>(left.arguments());
                    arguments.set(place, value);
                    return Op.EQUAL.of(Term.of(left.head(), arguments), right);
                  };
              return !situation.isPlausible(same)
                  ? Optional.empty()
                  : situation
                      .show(same)
                      .flatMap(
                          equation ->
                              situation
                                  .show(with.apply(right.argument(place)))
                                  .map(
                                      rest ->
                                          proof.rewrite(
                                              equation,
                                              hole,
                                              with.apply(hole.term()),
                                              List.of(rest))));
            });
  }

  private boolean isSame(Term first, Term second) {
    return situation
        .proof()
        .atoms()
        .polynomial(first)
        .equals(situation.proof().atoms().polynomial(second));
  }

  private Optional<Fact> ordered(Term left, Term right) {
    boolean strict = goal.relation() == Op.LESS;
    if (left.is(Binder.Kind.PROD)
        && !strict
        && isSame(left.argument(0), right.argument(0))
        && isSame(left.argument(1), right.argument(1))) {
      return situation.by(
          Standard.PROD_MONOTONE,
          left.argument(0),
          left.argument(1),
          Formulas.summand(left),
          Formulas.summand(right));
    }
    if (!(left.head() instanceof Op op)) {
      return Optional.empty();
    }
    Term x = left.body();
    Term y = right.body();
    return switch (op) {
      case DIVIDE ->
          situation.by(
              strict ? Standard.RECIPROCAL_DECREASING : Standard.RECIPROCAL_ANTITONE, x, y);
      case SQRT -> situation.by(strict ? Standard.SQRT_INCREASING : Standard.SQRT_MONOTONE, x, y);
      case EXP -> situation.by(strict ? Standard.EXP_INCREASING : Standard.EXP_MONOTONE, x, y);
      case LOG -> situation.by(strict ? Standard.LOG_INCREASING : Standard.LOG_MONOTONE, x, y);
      case POWER -> strict ? Optional.empty() : powers(left.argument(0), x, right.argument(0), y);
      case MAX, MIN ->
          strict
              ? Optional.empty()
              : situation.by(Standard.PIECES_MONOTONE, left.argument(0), right.argument(0), x, y);
      case FLOOR, CEIL, HARD ->
          strict ? Optional.empty() : situation.by(Standard.ROUNDING_MONOTONE, x, y);
      default -> Optional.empty();
    };
  }

  private Optional<Fact> powers(Term a, Term r, Term b, Term s) {
    if (isSame(r, s)) {
      boolean rising = situation.aside(Op.AT_LEAST.of(r, Terms.ZERO)).isPresent();
      boolean whole = rising && situation.routine(Op.INTEGER.of(r)).isPresent();
      return whole
          ? situation.by(Standard.WHOLE_POWER_MONOTONE, a, b, r)
          : rising
              ? situation.by(Standard.POWER_BASE_MONOTONE, a, b, r)
              : situation.by(Standard.POWER_BASE_ANTITONE, b, a, r);
    }
    return !isSame(a, b)
        ? Optional.empty()
        : situation.aside(Op.AT_LEAST.of(a, Terms.ONE)).isPresent()
            ? situation.by(Standard.REAL_POWER_EXPONENT_MONOTONE, a, r, s)
            : situation.by(Standard.REAL_POWER_EXPONENT_ANTITONE, a, r, s);
  }
}
