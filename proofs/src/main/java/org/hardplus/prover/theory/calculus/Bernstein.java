package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Shows a sign in one step, as a sum of products of exps and of distances from the ends. */
final class Bernstein {
  private static final int MAX_DEGREE = 60;

  private Bernstein() {}

  static Optional<Constraint> positive(RealLine line, Polynomial f, OpenInterval range) {
    List<Constraint> parts = new ArrayList<>();
    for (Map.Entry<Monomial, Polynomial> group :
        Polynomials.collect(f, atom -> atom != line.atom()).entrySet()) {
      List<Integer> atoms = Polynomials.variables(group.getKey());
      Optional<Constraint> part =
          atoms.stream().allMatch(atom -> line.is(atom, Op.EXP))
              ? polynomial(line, group.getValue(), range)
              : Optional.empty();
      if (part.isEmpty()) {
        return part;
      }
      Constraint product = part.get();
      for (int atom : atoms) {
        int exponent = Polynomials.exponentOf(group.getKey(), atom);
        product = product.times(line.positiveExp(line.argument(atom)).power(exponent));
      }
      parts.add(product);
    }
    return Optional.of(Constraint.sum(parts)).filter(sum -> sum.sign() == Sign.POSITIVE);
  }

  private static Optional<Constraint> polynomial(RealLine line, Polynomial p, OpenInterval range) {
    if (p.isConstant() || p.degree() > MAX_DEGREE) {
      return Optional.of(Constraint.plain(p)).filter(Constraint::isInequality);
    }
    Span span = Span.whole(line.atom());
    for (Side side : Side.values()) {
      if (range.end(side).rational().isPresent()) {
        span = span.with(line.distance(range, side));
      }
    }
    Fuel fuel = line.proof().fuel();
    boolean signed =
        (span.lower() != null || span.upper() != null)
            && span.expand(p, p.degree(), fuel).stream()
                .allMatch(weight -> weight.constantTerm().signum() >= 0);
    return signed ? Optional.of(span.sum(p, Constraint::plain, fuel)) : Optional.empty();
  }
}
