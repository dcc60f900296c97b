package org.hardplus.prover.theory.signs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Cuts the polyhedron of a system's linear inequalities into towers, and refutes it on each. */
final class Regions {
  private final Proof proof;
  private final List<Integer> order;
  private final Systems.Refuter onFace;

  /** A face of the polyhedron goes back to the caller, as a system with one more equation. */
  Regions(Proof proof, List<Integer> order, Systems.Refuter onFace) {
    this.proof = proof;
    this.order = order;
    this.onFace = onFace;
  }

  Optional<LazyContradiction> refute(List<Constraint> system) {
    return build(system, List.of());
  }

  private Optional<LazyContradiction> build(List<Constraint> system, List<Region.Level> levels) {
    LinearArithmetic linear = new LinearArithmetic(proof);
    Optional<Constraint> absurd = SignCases.addLinear(linear, system);
    if (absurd.isPresent()) {
      return Optional.of(absurd::get);
    }
    if (levels.size() == order.size()) {
      return new RegionSubdivision(proof, onFace).refute(new Region(levels), system);
    }
    int atom = order.get(levels.size());
    SignCases.Refuter again = side -> build(SignCases.with(system, side), levels);
    Span range = Span.whole(atom);
    for (Constraint bound : system) {
      if (isBoundAt(bound, levels.size())) {
        Span own = Span.whole(atom).with(bound);
        Constraint fresh = own.lower() != null ? own.lower() : own.upper();
        Constraint old = own.lower() != null ? range.lower() : range.upper();
        if (old == null || fresh == null) {
          range = range.with(bound);
          continue;
        }
        Polynomial gain = old.value().subtract(fresh.value());
        if (gain.isZero() ? Span.isStrict(fresh) : follows(linear, gain)) {
          range = range.with(bound);
        } else if (!follows(linear, gain.negate())) {
          return SignCases.bySide(proof, gain, again);
        }
      }
    }
    if (range.lower() == null && range.upper() == null) {
      return SignCases.bySide(proof, Polynomial.variable(atom), again);
    }
    return stack(system, levels, range, linear);
  }

  private static boolean follows(LinearArithmetic linear, Polynomial value) {
    return linear.entailed(value, Sign.NONNEGATIVE).isPresent();
  }

  private boolean isBoundAt(Constraint constraint, int level) {
    return constraint.value().degree() == 1
        && Span.isBound(constraint, order.get(level))
        && order
            .subList(level, order.size())
            .containsAll(Polynomials.variables(constraint.value()));
  }

  private Optional<LazyContradiction> stack(
      List<Constraint> system, List<Region.Level> levels, Span range, LinearArithmetic linear) {
    Constraint width = range.width().orElseGet(() -> Constraint.plain(Polynomial.ONE));
    return linear
        .entailed(width.value(), Sign.POSITIVE)
        .or(
            () ->
                SignCases.show(
                    proof,
                    width.value(),
                    true,
                    thin -> onFace.apply(SignCases.with(system, flat(range, thin)))))
        .flatMap(
            thickness ->
                build(
                    SignCases.with(system, thickness),
                    SignCases.with(levels, new Region.Level(range, thickness))));
  }

  /** The atom equals its lower bound, if the upper one is no greater. */
  private Constraint flat(Span range, Constraint thin) {
    return SignCases.zero(
        proof,
        Objects.requireNonNull(range.lower()),
        Objects.requireNonNull(range.upper()).plus(thin));
  }
}
