package org.hardplus.exponential;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.derive.Atoms;
import org.hardplus.derive.Polynomials;
import org.hardplus.solver.Branch;

/** Finds the points of the graph of exp that the atoms of a branch stand for. */
final class Points {
  private static final int MAX_POINTS = 24;

  private Points() {}

  static boolean isTranscendental(Head head) {
    return head == Op.EXP || head == Op.LOG || head == Op.SOFT || head == Op.POWER;
  }

  /**
   * Those of log and soft come first. Powers with whole exponents are left to induction, until an
   * attempt {@linkplain #includeWholePowers asks for them}.
   */
  static List<Point> of(Branch branch) {
    List<Point> points = new ArrayList<>();
    for (Op op : List.of(Op.LOG, Op.SOFT, Op.EXP, Op.POWER, Op.SQRT)) {
      for (int atom : branch.atoms().withHead(head -> head == op)) {
        if (points.size() < MAX_POINTS && isWanted(branch, atom, op)) {
          ofAtom(branch, atom).ifPresent(points::add);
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
      return branch.atoms().withHead(head -> head == Op.POWER).stream()
          .anyMatch(power -> isWanted(branch, power, Op.POWER));
    }
    return op != Op.POWER
        || hasWholePowers(branch)
        || !branch.arithmetic().integers().covers(branch.proof().atoms().arguments(atom).get(1));
  }

  static Optional<Point> ofAtom(Branch branch, int atom) {
    Curve curve = new Curve(branch.proof());
    Atoms atoms = branch.proof().atoms();
    if (atoms.head(atom) == Op.LOG) {
      return Conditions.show(branch, atoms.arguments(atom).get(0), Sign.POSITIVE).map(curve::log);
    }
    return atoms.head(atom) == Op.SOFT
        ? curve.soft(atoms.arguments(atom).get(0))
        : new Logarithms(branch).ofAtom(atom);
  }

  /** Whether the point comes from an atom log(u) or soft(y). */
  static boolean isLogarithm(Branch branch, Point point) {
    OptionalInt atom = Polynomials.asVariable(point.log());
    Head head = atom.isPresent() ? branch.proof().atoms().head(atom.getAsInt()) : Op.EXP;
    return (head == Op.LOG || head == Op.SOFT) && !point.equation().value().isZero();
  }
}
