package org.hardplus.prover.counterexample;

import java.util.List;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;

/** A function of one coordinate, with a derivative or subgradient. The likeliest come first. */
enum Profile {
  QUADRATIC("x^2/2", "x"),
  ABSOLUTE("abs(x)", "if(x > 0, 1, if(x < 0, -1, 0))"),
  HUBER("if(abs(x) <= 1, x^2/2, abs(x) - 1/2)", "max(-1, min(x, 1))"),
  HALF_QUADRATIC("max(x, 0)^2/2", "max(x, 0)"),
  KINKED_QUADRATIC("x^2/2 + abs(x)", "x + if(x > 0, 1, if(x < 0, -1, 0))"),
  QUARTIC("x^4/4", "x^3"),
  EXPONENTIAL("exp(x)", "exp(x)"),
  CUBIC("x^3/3", "x^2"),
  STEP("thresh(x)", "0");

  private final String value;
  private final String slope;

  Profile(String value, String slope) {
    this.value = value;
    this.slope = slope;
  }

  Term at(Term x) {
    return parsed(value, x);
  }

  Term slopeAt(Term x) {
    return parsed(slope, x);
  }

  /** The value at x of a formula that calls its variable so. */
  static Term parsed(String formula, Term x) {
    Term function =
        TermParser.parse(new Source("template", "fun(x, " + formula + ")"), Scope.EMPTY).term();
    return Substitution.apply(function, List.of(x));
  }
}
