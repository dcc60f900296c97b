package org.hardplus.prover.theory.exponential;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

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
    if (branch.atoms().contains(Polynomials.asVariable(atoms.call(Op.LOG, value)).orElseThrow())) {
      return new LogOfProduct(branch)
          .ifPositive(value).map(point -> curve.tangent(base, point)).stream().toList();
    }
    return onCurve(base, atom);
  }

  List<Constraint> ofSoft(int base, int atom) {
    return atoms.head(atom) != Op.SOFT || atom == base
        ? List.of()
        : Conditions.lemma(
                branch, Standard.SOFT_TANGENT, atoms.argument(base), atoms.argument(atom))
            .stream()
            .toList();
  }

  private boolean isOtherPower(int atom, Polynomial base) {
    return atoms.head(atom) == Op.POWER && !atoms.argument(atom).equals(base);
  }

  /** The chord of x^r from 0 to a larger base, which shows a power to be sub- or superadditive. */
  List<Constraint> onRay(Polynomial base, int atom) {
    return Stream.of(Standard.POWER_BELOW_RAY, Standard.POWER_ABOVE_RAY)
        .filter(lemma -> isOtherPower(atom, base))
        .map(
            lemma ->
                Conditions.linearLemma(branch, lemma, atoms.argument(atom), base, exponent(atom)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The tangent of x^r as a function of x. */
  List<Constraint> ofPower(Polynomial base, int atom) {
    return Stream.of(Standard.POWER_ABOVE_TANGENT, Standard.POWER_BELOW_TANGENT)
        .filter(lemma -> isOtherPower(atom, base))
        .map(lemma -> Conditions.lemma(branch, lemma, base, atoms.argument(atom), exponent(atom)))
        .flatMap(Optional::stream)
        .limit(1)
        .toList();
  }

  private Polynomial exponent(int power) {
    return atoms.arguments(power).get(1);
  }
}
