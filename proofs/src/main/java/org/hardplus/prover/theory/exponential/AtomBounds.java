package org.hardplus.prover.theory.exponential;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Linear bounds on one atom, in which it stands alone with the coefficient 1 or -1. */
final class AtomBounds {
  private final Branch branch;
  private final Atoms atoms;
  private final ExpGraph curve;

  AtomBounds(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new ExpGraph(branch.proof());
  }

  /** From the tangent of exp at the base. A log is bounded on both sides. */
  List<Constraint> onCurve(GraphPoint base, int atom) {
    Optional<GraphPoint> found =
        GraphPoints.isTranscendental(atoms.head(atom))
            ? GraphPoints.ofAtom(branch, atom)
            : Optional.empty();
    if (found.isEmpty()
        || found.get().log().equals(base.log())
        || !ExpTangents.isVariable(branch, found.get())) {
      return List.of();
    }
    GraphPoint point = found.get();
    return GraphPoints.isLogarithm(branch, point)
        ? Stream.of(
                curve.law(Standard.EXP_VALUES_LOG_TANGENT, base, point),
                curve.law(Standard.EXP_VALUES_LOG_TANGENT, point, base))
            .flatMap(Optional::stream)
            .toList()
        : List.of(ExpTangents.tangent(branch, base, point));
  }

  /** Reads the base of a power, too, as exp of its logarithm. */
  List<Constraint> asValue(GraphPoint base, int atom) {
    Polynomial value = Polynomial.variable(atom);
    if (branch.atoms().contains(Polynomials.asVariable(curve.call(Op.LOG, value)).orElseThrow())) {
      return new LogOfProduct(branch)
          .ifPositive(value).map(point -> curve.tangent(base, point)).stream().toList();
    }
    return onCurve(base, atom);
  }

  List<Constraint> ofSoft(int base, int atom) {
    return atoms.head(atom) != Op.SOFT || atom == base
        ? List.of()
        : curve
            .lemma(
                Standard.SOFT_TANGENT,
                List.of(atoms.arguments(base).get(0), atoms.arguments(atom).get(0)))
            .stream()
            .toList();
  }

  private boolean isOtherPower(int atom, Polynomial base) {
    return atoms.head(atom) == Op.POWER && !atoms.arguments(atom).get(0).equals(base);
  }

  /** The chord of x^r from 0 to a larger base, which shows a power to be sub- or superadditive. */
  List<Constraint> onRay(Polynomial base, int atom) {
    if (!isOtherPower(atom, base)) {
      return List.of();
    }
    Polynomial argument = atoms.arguments(atom).get(0);
    Polynomial exponent = atoms.arguments(atom).get(1);
    LinearArithmetic arithmetic = branch.arithmetic();
    Optional<Constraint> positive = arithmetic.entailed(argument, Sign.POSITIVE);
    Optional<Constraint> within = arithmetic.entailed(base.subtract(argument), Sign.NONNEGATIVE);
    if (positive.isEmpty() || within.isEmpty()) {
      return List.of();
    }
    List<Polynomial> values = List.of(argument, base, exponent);
    Polynomial excess = exponent.subtract(Polynomial.ONE);
    return Stream.of(
            arithmetic
                .entailed(excess, Sign.NONNEGATIVE)
                .flatMap(
                    large ->
                        curve.lemma(
                            Standard.POWER_BELOW_RAY, values, positive.get(), within.get(), large)),
            arithmetic
                .entailed(excess.negate(), Sign.NONNEGATIVE)
                .flatMap(
                    small ->
                        curve.lemma(
                            Standard.POWER_ABOVE_RAY, values, positive.get(), within.get(), small)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The tangent of x^r as a function of x. */
  List<Constraint> ofPower(Polynomial base, int atom) {
    if (!isOtherPower(atom, base)) {
      return List.of();
    }
    Polynomial argument = atoms.arguments(atom).get(0);
    Polynomial exponent = atoms.arguments(atom).get(1);
    Optional<Constraint> from = Conditions.show(branch, base, Sign.POSITIVE);
    Optional<Constraint> to = Conditions.show(branch, argument, Sign.POSITIVE);
    if (from.isEmpty() || to.isEmpty()) {
      return List.of();
    }
    List<Polynomial> values = List.of(base, argument, exponent);
    Polynomial curvature = exponent.multiply(exponent.subtract(Polynomial.ONE));
    return Conditions.show(branch, curvature, Sign.NONNEGATIVE)
        .flatMap(
            convex ->
                curve.lemma(Standard.POWER_ABOVE_TANGENT, values, from.get(), to.get(), convex))
        .or(
            () ->
                Conditions.show(branch, curvature.negate(), Sign.NONNEGATIVE)
                    .flatMap(
                        concave ->
                            curve.lemma(
                                Standard.POWER_BELOW_TANGENT,
                                values,
                                from.get(),
                                to.get(),
                                concave)))
        .stream()
        .toList();
  }
}
