package org.hardplus.report.narration;

import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Typesetter;

/** The built-in functions that a reader may not know by their names. */
final class Activations {
  static final Set<Op> NAMES = Set.of(Op.SOFT, Op.HARD, Op.THRESH);

  private static final Term Y = new Head.Variable("y", 0).term();

  private Activations() {}

  private static Term meaning(Op activation) {
    return switch (activation) {
      case SOFT -> Op.LOG.of(Op.ADD.of(Terms.ONE, Op.EXP.of(Y)));
      case HARD -> Op.MAX.of(Terms.ZERO, Y);
      default -> Op.IF.of(Op.AT_LEAST.of(Y, Terms.ZERO), Terms.ONE, Terms.ZERO);
    };
  }

  static Box definition(Op activation) {
    Typesetter typesetter = new Typesetter(List.of());
    return Box.row(
        typesetter.of(activation.of(Y)), Box.infix("="), typesetter.of(meaning(activation)));
  }
}
