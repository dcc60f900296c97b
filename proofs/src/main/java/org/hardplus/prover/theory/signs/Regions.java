package org.hardplus.prover.theory.signs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Cuts the polyhedron of a system's linear inequalities into towers, and refutes it on each. */
final class Regions {
  private final Systems systems;
  private final Proof proof;
  private final List<Integer> order;

  /** A face of the polyhedron goes back to the caller, as a system with one more equation. */
  Regions(Systems systems, List<Integer> order) {
    this.systems = systems;
    this.proof = systems.proof();
    this.order = order;
  }

  Optional<Constraint> refute(List<Constraint> system) {
    return build(system, List.of());
  }

  private Optional<Constraint> build(List<Constraint> system, List<Region.Level> levels) {
    LinearArithmetic linear = new LinearArithmetic(proof);
    Optional<Constraint> absurd = linear.addLinear(system);
    if (absurd.isPresent()) {
      return absurd;
    }
    if (levels.size() == order.size()) {
      return new RegionSubdivision(systems).refute(new Region(levels), system);
    }
    int atom = order.get(levels.size());
    SignCases.Refuter again = side -> build(SignCases.with(system, side), levels);
    Span range = Span.whole(atom);
    for (Constraint bound : system) {
      if (isBoundAt(bound, levels.size())) {
        Constraint old = range.onSideOf(bound);
        Polynomial gain =
            old == null ? Polynomial.ZERO : old.value().subtract(Span.unit(bound, atom).value());
        if (old == null
            || (gain.isZero()
                ? Span.isStrict(bound)
                : linear.isAtMost(gain.negate(), Rational.ZERO))) {
          range = range.with(bound);
        } else if (!linear.isAtMost(gain, Rational.ZERO)) {
          return SignCases.bySide(proof, gain, again);
        }
      }
    }
    if (range.lower() == null && range.upper() == null) {
      return SignCases.bySide(proof, Polynomial.variable(atom), again);
    }
    return stack(system, levels, range, linear);
  }

  private boolean isBoundAt(Constraint constraint, int level) {
    return constraint.value().degree() == 1
        && Span.isBound(constraint, order.get(level))
        && order
            .subList(level, order.size())
            .containsAll(Polynomials.variables(constraint.value()));
  }

  private Optional<Constraint> stack(
      List<Constraint> system, List<Region.Level> levels, Span range, LinearArithmetic linear) {
    Constraint width = range.width().orElseGet(() -> Constraint.plain(Polynomial.ONE));
    return linear
        .entailed(width.value(), Sign.POSITIVE)
        .or(
            () ->
                Constraint.byContradiction(
                    proof,
                    width.value(),
                    Sign.POSITIVE,
                    thin -> systems.refute(SignCases.with(system, flat(range, thin)))))
        .flatMap(
            thickness ->
                build(
                    SignCases.with(system, thickness),
                    SignCases.with(levels, new Region.Level(range, thickness))));
  }

  /** The atom equals its lower bound, if the upper one is no greater. */
  private Constraint flat(Span range, Constraint thin) {
    return Objects.requireNonNull(range.lower())
        .zero(proof, Objects.requireNonNull(range.upper()).plus(thin));
  }
}
