package org.hardplus.rbm.construction;

import java.util.Map;
import org.hardplus.checker.InputError;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Evaluations;

/** A user's expression in y, such as {@code y^2 - 1} or {@code y >= 3}, with rational values. */
public record Formula(Source source) {
  /** A relation gives 1 where it holds, and 0 elsewhere. */
  public Rational at(Rational y) {
    Term parsed = TermParser.parse(source, Scope.EMPTY.with("y", Typed.of(Terms.number(y)))).term();
    if (parsed.sort().arity() > 0) {
      throw new InputError(source.name() + " must be a number or a relation in y, such as y^2");
    }
    Term term = parsed.isFormula() ? Op.IF.of(parsed, Terms.ONE, Terms.ZERO) : parsed;
    Evaluator evaluator = new Evaluator(Map.of(), 256, Evaluator.MAX_WORK);
    if (evaluator.truth(Definedness.ofValue(term, Type.REAL)) != Truth.TRUE) {
      throw new InputError(source.name() + " is undefined at y = " + y + ", a value of w·x");
    }
    return Evaluations.exactValue(term, 256, Evaluator.MAX_WORK)
        .orElseThrow(
            () ->
                new InputError(
                    source.name()
                        + " has no exact rational value at y = "
                        + y
                        + "; round it, as in floor(1000*exp(y))/1000"));
  }
}
