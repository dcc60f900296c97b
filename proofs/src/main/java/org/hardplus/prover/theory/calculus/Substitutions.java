package org.hardplus.prover.theory.calculus;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Changes the variable so that an infinite end, or a root's branch point, becomes a smooth 0. */
final class Substitutions {
  private static final int MAX_ROOT = 12;

  private final RealLine line;
  private final PositivityProver signs;
  private final Reducer reducer;

  Substitutions(RealLine line, PositivityProver signs, Reducer reducer) {
    this.line = line;
    this.signs = signs;
    this.reducer = reducer;
  }

  /** With t = end + u^n, if the function has an nth root of something that is zero at the end. */
  Optional<Constraint> removingRoots(Polynomial f, OpenInterval range, Side side) {
    Place end = range.end(side);
    BigInteger order = end.isFinite() ? rootOrder(f, end) : BigInteger.ONE;
    if (order.equals(BigInteger.ONE) || order.compareTo(BigInteger.valueOf(MAX_ROOT)) > 0) {
      return Optional.empty();
    }
    Polynomial step = line.identity().pow(order.intValueExact()).scale(Rational.of(side.inward()));
    Term root =
        Op.POWER.of(
            line.term(line.distance(range, side).value()),
            Terms.number(Rational.of(order).reciprocal()));
    return substitute(f, range, side, line.polynomial(end.term()).add(step), root);
  }

  private BigInteger rootOrder(Polynomial f, Place end) {
    BigInteger order = BigInteger.ONE;
    for (Polynomial exponent : exponents(f)) {
      for (int atom : Polynomials.variables(exponent)) {
        if (line.is(atom, Op.LOG) && line.value(line.argument(atom), end.value()).sign() == 0) {
          BigInteger next = Polynomials.coefficientOf(exponent, Monomial.of(atom)).denominator();
          order = Polynomials.lcm(order, next);
        }
      }
    }
    return order;
  }

  private List<Polynomial> exponents(Polynomial f) {
    return line.curves().atomsIn(f).stream()
        .filter(atom -> line.is(atom, Op.EXP) && line.varies(atom))
        .map(line::argument)
        .toList();
  }

  /** With u = exp(-c|t|) if the function has such exps, or else with u = 1/|t|. */
  Optional<Constraint> fromInfinity(Polynomial f, OpenInterval range, Side side) {
    Polynomial size = line.identity().scale(Rational.of(-side.inward()));
    Optional<Rational> rate =
        exponents(f).stream()
            .map(exponent -> Polynomials.coefficientOf(exponent, Monomial.of(line.atom())).abs())
            .filter(coefficient -> !coefficient.isZero())
            .min(Comparator.naturalOrder());
    if (rate.isEmpty()) {
      Polynomial reciprocal = line.apply(Op.DIVIDE, size);
      return substitute(f, range, side, reciprocal, line.term(reciprocal));
    }
    Polynomial old =
        line.apply(Op.LOG, line.identity()).scale(Rational.of(side.inward()).divide(rate.get()));
    return substitute(f, range, side, old, Op.EXP.of(line.term(size.scale(rate.get().negate()))));
  }

  /** The old variable is given in terms of the new, and the new in terms of the old. */
  private Optional<Constraint> substitute(
      Polynomial f, OpenInterval range, Side side, Polynomial old, Term fresh) {
    Place far = range.end(side.other());
    OpenInterval image =
        new OpenInterval(
            Place.of(Rational.ZERO),
            far.isFinite() ? reducer.point(line.at(fresh, far.term())) : Place.FAR_RIGHT);
    Polynomial u = line.polynomial(fresh);
    Polynomial gap = line.at(old, fresh).subtract(line.identity());
    List<Optional<Constraint>> conditions =
        new ArrayList<>(
            List.of(
                reducer.vanishing(gap, range),
                reducer.vanishing(gap.negate(), range),
                signs.positive(u, range)));
    if (far.isFinite()) {
      conditions.add(signs.positive(line.polynomial(image.high().term()).subtract(u), range));
    }
    if (conditions.stream().anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    List<Constraint> known = conditions.stream().map(Optional::orElseThrow).toList();
    Term changed = line.at(line.relation(f, Sign.POSITIVE), line.term(old));
    return signs
        .positive(line.proof().normalizer().difference(changed), image)
        .map(
            shown ->
                line.following(
                    f,
                    Sign.POSITIVE,
                    () -> {
                      Proof proof = line.proof();
                      List<Fact> reasons =
                          new ArrayList<>(known.stream().map(c -> c.fact(proof)).toList());
                      reasons.add(
                          line.transfer(
                              proof.logic(changed, shown.fact(proof)),
                              line.assumptions(image),
                              fresh));
                      Fact equal =
                          line.equation(line.at(line.term(old), fresh), known.get(0), known.get(1));
                      Term formula = line.at(line.relation(f, Sign.POSITIVE), line.spare().term());
                      return List.of(proof.rewrite(equal, line.spare(), formula, reasons));
                    }));
  }
}
