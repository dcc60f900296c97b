package org.hardplus.prover.theory.integers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.search.linear.IntegerAtoms;
import org.hardplus.prover.search.linear.LinearArithmetic;
import org.hardplus.prover.search.linear.Value;

/** Rounds what branching on single integers would never settle, as they are unbounded. */
public final class Floors implements Tactic {
  private static final int MAX_FLOORS = 8;

  @Override
  public boolean advance(Branch branch, Search search) {
    int before = branch.changes();
    roundEquations(branch);
    List<Integer> floors = branch.atoms().of(Op.FLOOR);
    floors.forEach(floor -> divideWhole(branch, floor));
    return branch.changes() != before
        || (floors.size() <= MAX_FLOORS
            && (splitBetweenFloors(branch, search, floors)
                || branch.isChangedBy(() -> compareRemainders(branch, floors))));
  }

  /**
   * Two remainders by a variable differ by a multiple of it, which is 0 or at least that far from
   * 0.
   */
  private static void compareRemainders(Branch branch, List<Integer> floors) {
    Atoms atoms = branch.proof().atoms();
    for (int inverse : branch.atoms().of(Op.DIVIDE)) {
      OptionalInt divisor = Polynomials.asVariable(atoms.argument(inverse));
      List<Polynomial> remainders = new ArrayList<>(List.of(Polynomial.ZERO));
      for (int floor : divisor.isPresent() ? floors : List.<Integer>of()) {
        Polynomial dividend = Polynomials.coefficientOf(atoms.argument(floor), inverse, 1);
        Polynomial multiple = atoms.argument(inverse).multiply(Polynomial.variable(floor));
        if (!dividend.isZero()
            && branch.atoms().isGiven(floor)
            && branch.goals().stream()
                .anyMatch(goal -> Polynomials.degreeIn(goal.value(), divisor.getAsInt()) > 0)) {
          Polynomial remainder = dividend.subtract(multiple);
          remainders.stream()
              .map(
                  other ->
                      Polynomials.coefficientOf(remainder.subtract(other), divisor.getAsInt(), 1))
              .filter(times -> branch.firstTime("multiple", atoms.argument(inverse), times))
              .forEach(
                  times ->
                      branch.add(
                          Standard.MULTIPLE_GAP,
                          new Origin(Origin.Kind.MEANING, 1),
                          atoms.term(atoms.argument(inverse)),
                          atoms.term(times)));
          remainders.add(remainder);
        }
      }
    }
  }

  /**
   * An equation has no solution if the divisor of its coefficients does not divide the constant.
   */
  private static void roundEquations(Branch branch) {
    LinearArithmetic arithmetic = branch.arithmetic();
    List<Constraint> equations =
        arithmetic.constraints().stream()
            .filter(Constraint::isEquation)
            .filter(known -> arithmetic.integers().coversAtomsOf(known.value()))
            .toList();
    if (equations.isEmpty()
        || !branch.firstTime("whole equations", Polynomials.constant(equations.size()))) {
      return;
    }
    List<Constraint> left = new ArrayList<>(equations);
    while (!left.isEmpty() && !branch.isClosed()) {
      Constraint next = left.remove(0);
      Constraint equation = next.scale(Polynomials.integralScale(next.value()));
      Polynomial value = equation.value();
      if (!value.constantTerm().isInteger()) {
        equation.sides(branch.proof()).forEach(side -> branch.add(side, Origin.GIVEN));
      }
      Polynomials.monomials(value).stream()
          .filter(
              term ->
                  term.degree() > 0
                      && Polynomials.coefficientOf(value, term).abs().equals(Rational.ONE))
          .findFirst()
          .ifPresent(pivot -> left.replaceAll(other -> other.cancelling(pivot, equation)));
    }
  }

  /**
   * For the floor of a quotient of integers, that the remainder is a whole unit below the divisor.
   */
  private static void divideWhole(Branch branch, int floor) {
    Proof proof = branch.proof();
    Polynomial quotient = proof.atoms().argument(floor);
    for (int atom : Polynomials.variables(quotient)) {
      if (proof.atoms().head(atom) != Op.DIVIDE) {
        continue;
      }
      Polynomial divisor = proof.atoms().argument(atom);
      Polynomial dividend =
          Polynomials.coefficientOf(quotient, atom, 1)
              .add(Polynomials.coefficientOf(quotient, atom, 0).multiply(divisor));
      IntegerAtoms integers = branch.arithmetic().integers();
      if (integers.covers(divisor)
          && integers.covers(dividend)
          && branch.firstTime("whole division", quotient)) {
        branch.add(
            Standard.FLOOR_DIVISION,
            new Origin(Origin.Kind.MEANING, 1),
            proof.atoms().term(dividend),
            proof.atoms().term(divisor));
      }
    }
  }

  /** Floors of proportional arguments have a bounded combination, on which branching ends. */
  private static boolean splitBetweenFloors(Branch branch, Search search, List<Integer> floors) {
    Proof proof = branch.proof();
    for (int first : floors) {
      for (int second : floors) {
        Optional<Polynomial> combination =
            first < second ? combination(proof, first, second) : Optional.empty();
        if (combination.isPresent() && !branch.hasMark("floors failed")) {
          Value value = branch.arithmetic().value(combination.get());
          Polynomial cut = Polynomial.constant(value.floor());
          if (!value.isInteger() && branch.firstTime("between floors", combination.get(), cut)) {
            Term below = proof.atoms().relation(cut.subtract(combination.get()), Sign.NONNEGATIVE);

            return Search.exclude(branch, below, Origin.GIVEN, search::refute)
                || !branch.firstTime("floors failed");
          }
        }
      }
    }
    return false;
  }

  private static Optional<Polynomial> combination(Proof proof, int first, int second) {
    Polynomial left = proof.atoms().argument(first);
    Polynomial right = proof.atoms().argument(second);
    if (left.isConstant() || right.isConstant()) {
      return Optional.empty();
    }
    Monomial leading = Polynomials.leading(left);
    Rational ratio =
        Polynomials.coefficientOf(right, leading).divide(Polynomials.coefficientOf(left, leading));
    Polynomial combination =
        Polynomial.variable(second).subtract(Polynomial.variable(first).scale(ratio));
    return right.subtract(left.scale(ratio)).isConstant()
        ? Optional.of(combination.scale(Polynomials.integralScale(combination)))
        : Optional.empty();
  }
}
