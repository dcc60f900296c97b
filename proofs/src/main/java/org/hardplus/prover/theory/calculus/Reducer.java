package org.hardplus.prover.theory.calculus;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;

/** Replaces a function by simpler ones of the same sign, or by ones with simpler derivatives. */
final class Reducer {
  /** The function is to be divided by the coefficient and by the exp of the exponent. */
  record Divisor(Polynomial coefficient, Polynomial exponent) {}

  private final RealLine line;
  private final PositivityProver signs;
  private final Rewriter rewriter;

  Reducer(RealLine line, PositivityProver signs) {
    this.line = line;
    this.signs = signs;
    this.rewriter = new Rewriter(line, signs);
  }

  /** The place of a constant, in its simplest form. */
  Place point(Term constant) {
    Reduction simple = rewritten(Reduction.of(line.polynomial(constant)), OpenInterval.LINE);
    return line.point(line.term(simple.value()));
  }

  private Reduction rewritten(Reduction f, OpenInterval range) {
    return f.minus(rewriter.rewrite(f.value(), range));
  }

  /** Rewrites, clears denominators and divides out factors of known sign. */
  Reduction reduce(Polynomial f, OpenInterval range) {
    Set<Polynomial> factors = new LinkedHashSet<>();
    Reduction result = cleared(f, range, factors);
    for (Side side : Side.values()) {
      if (range.end(side).isFinite()) {
        factors.add(line.distance(range, side).value());
      }
    }
    factors.addAll(Rewriter.commonAtoms(result.value()));
    for (Polynomial factor : factors) {
      result = divided(result, factor, range);
    }
    Map<Monomial, Polynomial> groups = Polynomials.collect(result.value(), this::isVaryingExp);
    if (!groups.isEmpty() && !groups.containsKey(Monomial.ONE)) {
      result = withoutExp(result, exponent(groups.keySet().iterator().next()), range);
      Reduction again = cleared(result.value(), range, factors);
      return result.then(again.value(), again.back());
    }
    return result;
  }

  private Reduction cleared(Polynomial f, OpenInterval range, Set<Polynomial> denominators) {
    Reduction result = rewritten(Reduction.of(f), range);
    for (Optional<Rewriter.Cleared> step = rewriter.clear(result.value(), range);
        step.isPresent();
        step = rewriter.clear(result.value(), range)) {
      denominators.add(step.get().factor().value());
      result = result.times(line, step.get().factor()).minus(step.get().equation());
    }
    Reduction merged = rewritten(Reduction.of(result.value()), range);
    if (merged.value().equals(result.value())) {
      return result;
    }
    for (Polynomial denominator : denominators) {
      result = divided(result, denominator, range);
    }
    Reduction again = cleared(result.value(), range, denominators);
    return result.then(again.value(), again.back());
  }

  private Reduction divided(Reduction f, Polynomial factor, OpenInterval range) {
    Optional<Polynomial> quotient =
        factor.isConstant() || factor.degree() >= f.value().degree()
            ? Optional.empty()
            : Powers.exactQuotient(f.value(), factor, line.proof().fuel());
    return quotient
        .flatMap(exact -> signs.signed(factor, range))
        .map(
            signed -> {
              Polynomial rest =
                  signed.value().equals(factor) ? quotient.get() : quotient.get().negate();
              return divided(f.then(rest, shown -> shown.times(signed)), factor, range);
            })
        .orElse(f);
  }

  /** That a function is positive, or else that it calculates to zero. */
  Optional<Constraint> nonnegative(Polynomial f, OpenInterval range) {
    return signs.positive(f, range).or(() -> vanishing(f, range));
  }

  /** That a function is not negative, because it calculates to zero. */
  Optional<Constraint> vanishing(Polynomial f, OpenInterval range) {
    return cleared(f, range, new LinkedHashSet<>())
        .by(rest -> Optional.of(rest).filter(Polynomial::isZero).map(Constraint::square))
        .map(shown -> shown.weakly(line.proof()));
  }

  private boolean isVaryingExp(int atom) {
    return line.is(atom, Op.EXP) && line.varies(atom);
  }

  boolean isTranscendental(int atom) {
    return atom != line.atom() && line.varies(atom);
  }

  private Polynomial exponent(Monomial monomial) {
    return Polynomials.sum(
        Polynomials.variables(monomial).stream()
            .filter(this::isVaryingExp)
            .map(line::argument)
            .toList());
  }

  private Reduction withoutExp(Reduction f, Polynomial exponent, OpenInterval range) {
    return exponent.isZero()
        ? f
        : rewritten(f.times(line, line.positiveExp(exponent.negate())), range);
  }

  /** After one of these divisions, a part of the function is lost or simpler in the derivative. */
  List<Divisor> divisors(Polynomial f) {
    Set<Divisor> divisors = new LinkedHashSet<>();
    divisors.add(new Divisor(Polynomial.ONE, Polynomial.ZERO));
    Map<Monomial, Polynomial> groups = Polynomials.collect(f, this::isTranscendental);
    if (groups.size() > 1) {
      groups.forEach(
          (monomial, coefficient) -> {
            divisors.add(new Divisor(Polynomial.ONE, exponent(monomial)));
            if (line.varies(coefficient)) {
              divisors.add(new Divisor(Polynomials.direction(coefficient), exponent(monomial)));
            }
          });
    }
    for (int atom : Polynomials.variables(f)) {
      Polynomial coefficient = Polynomials.coefficientOf(f, atom, Polynomials.degreeIn(f, atom));
      boolean isolable = atom == line.atom() || (line.is(atom, Op.LOG) && line.varies(atom));
      if (isolable && line.varies(coefficient)) {
        divisors.add(new Divisor(Polynomials.direction(coefficient), Polynomial.ZERO));
      }
    }
    return List.copyOf(divisors);
  }

  Optional<Reduction> divide(Polynomial f, Divisor divisor, OpenInterval range) {
    Reduction scaled = withoutExp(Reduction.of(f), divisor.exponent(), range);
    if (divisor.coefficient().isConstant()) {
      return Optional.of(scaled);
    }
    return signs
        .signed(divisor.coefficient(), range)
        .map(
            signed -> {
              Constraint one =
                  line.inverse(signed.value(), signed).plus(Constraint.plain(Polynomial.ONE));
              Polynomial reciprocal = line.apply(Op.DIVIDE, signed.value());
              return scaled.times(line, one.divided(line.proof(), signed, reciprocal));
            });
  }

  /** For a*exp(u) - b with a transcendental or rational u, the function log(a) + u - log(b). */
  Optional<Reduction> logarithms(Polynomial f, OpenInterval range) {
    Map<Monomial, Polynomial> groups = Polynomials.collect(f, this::isVaryingExp);
    Polynomial plain = groups.getOrDefault(Monomial.ONE, Polynomial.ZERO);
    if (groups.size() != 2
        || plain.isZero()
        || groups.keySet().stream()
            .noneMatch(monomial -> needsLogs(exponent(monomial), groups.values()))) {
      return Optional.empty();
    }
    Polynomial greater = signs.positive(plain, range).isPresent() ? plain : f.subtract(plain);
    Polynomial lesser = greater.subtract(f);
    Polynomial gap = line.apply(Op.LOG, greater).subtract(line.apply(Op.LOG, lesser));
    return signs
        .positive(lesser, range)
        .flatMap(unused -> signs.positive(greater, range))
        .map(
            positive ->
                new Reduction(
                    gap,
                    shown ->
                        line.following(
                            f,
                            shown.sign(),
                            () ->
                                line.lemma(
                                    shown.sign() == Sign.POSITIVE
                                        ? Standard.LOG_MONOTONE
                                        : Standard.LOG_INCREASING,
                                    greater,
                                    lesser),
                            positive,
                            shown)));
  }

  /** A root goes away in a derivative as it is, so it is not worth the log of a log. */
  private boolean needsLogs(Polynomial exponent, Collection<Polynomial> coefficients) {
    return hasTranscendental(exponent)
        && (exponent.degree() > 1 || coefficients.stream().noneMatch(this::hasTranscendental));
  }

  private boolean hasTranscendental(Polynomial f) {
    return Polynomials.variables(f).stream().anyMatch(this::isTranscendental);
  }

  /** Roughly, how many derivatives it takes to reach a polynomial. */
  long difficulty(Polynomial f) {
    long total = 0;
    for (Map.Entry<Monomial, Polynomial> group :
        Polynomials.collect(f, this::isTranscendental).entrySet()) {
      for (int atom : Polynomials.variables(group.getKey())) {
        total +=
            (line.is(atom, Op.EXP) ? 100L : 300L) * Polynomials.exponentOf(group.getKey(), atom);
      }
      total += 3L * Polynomials.degreeIn(group.getValue(), line.atom()) + group.getValue().size();
    }
    return total;
  }
}
