package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;

/** Finds the points of the graph of exp that the atoms of a branch stand for. */
final class GraphPoints {
  private static final int MAX_POINTS = 24;

  private GraphPoints() {}

  static boolean isTranscendental(Head head) {
    return isValue(head) || isLog(head);
  }

  static boolean isValue(Head head) {
    return head == Op.EXP || head == Op.POWER;
  }

  static boolean isLog(Head head) {
    return head == Op.LOG || head == Op.SOFT;
  }

  /** Those with an atom in a goal, or all if no goal has one. */
  static List<GraphPoint> ofGoals(Branch branch) {
    Set<Integer> wanted = new TreeSet<>();
    Relations.goals(branch).forEach(goal -> wanted.addAll(Relations.atomsOf(branch, goal.value())));
    List<GraphPoint> all = of(branch);
    List<GraphPoint> some =
        all.stream()
            .filter(
                point ->
                    wanted.containsAll(
                        Polynomials.variables(
                            isLogarithm(branch, point) ? point.log() : point.value())))
            .toList();
    return some.isEmpty() ? all : some;
  }

  /**
   * Those of log and soft come first. Powers with whole exponents are left to induction, until an
   * attempt {@linkplain #includeWholePowers asks for them}.
   */
  static List<GraphPoint> of(Branch branch) {
    List<GraphPoint> points = new ArrayList<>();
    for (Op op : List.of(Op.LOG, Op.SOFT, Op.EXP, Op.POWER, Op.SQRT)) {
      for (int atom : branch.atoms().of(op)) {
        if (points.size() < MAX_POINTS && isWanted(branch, atom, op)) {
          ofAtom(branch, atom)
              .filter(
                  point -> op != Op.SQRT || hasPowers(branch) || isFamiliar(branch, point.log()))
              .ifPresent(points::add);
        }
      }
    }
    return points;
  }

  static void includeWholePowers(Branch branch) {
    branch.firstTime("whole powers");
  }

  static boolean hasWholePowers(Branch branch) {
    return branch.hasMark("whole powers");
  }

  private static boolean isWanted(Branch branch, int atom, Op op) {
    if (op == Op.SQRT) {
      return hasPowers(branch) || branch.atoms().has(Op.LOG);
    }
    return op != Op.POWER
        || hasWholePowers(branch)
        || !branch.arithmetic().integers().covers(branch.proof().atoms().arguments(atom).get(1));
  }

  private static boolean hasPowers(Branch branch) {
    return branch.atoms().of(Op.POWER).stream()
        .anyMatch(power -> isWanted(branch, power, Op.POWER));
  }

  /** Whether the polynomial has only atoms that are on the branch. */
  static boolean isFamiliar(Branch branch, Polynomial value) {
    return Polynomials.variables(value).stream().allMatch(branch.atoms()::contains);
  }

  static Optional<GraphPoint> ofAtom(Branch branch, int atom) {
    ExpGraph curve = new ExpGraph(branch.proof());
    Atoms atoms = branch.proof().atoms();
    if (atoms.head(atom) == Op.LOG) {
      return Conditions.positiveArgument(branch, atoms.argument(atom)).map(curve::log);
    }
    return atoms.head(atom) == Op.SOFT
        ? curve.soft(atoms.argument(atom))
        : new LogOfProduct(branch).ofAtom(atom);
  }

  /** Whether the point comes from an atom log(u) or soft(y). */
  static boolean isLogarithm(Branch branch, GraphPoint point) {
    OptionalInt atom = Polynomials.asVariable(point.log());
    Head head = atom.isPresent() ? branch.proof().atoms().head(atom.getAsInt()) : Op.EXP;
    return isLog(head) && !point.equation().value().isZero();
  }
}
