package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Splits by the condition of a piecewise function, where the point of change has no exact form. */
final class PiecewiseCases {
  private static final List<Op> PIECEWISE =
      List.of(Op.IF, Op.ABS, Op.MIN, Op.MAX, Op.HARD, Op.THRESH);

  private final RealLine line;
  private final Proof proof;

  PiecewiseCases(RealLine line) {
    this.line = line;
    this.proof = line.proof();
  }

  /** Refutes the constraints with each piece in the place of one of the subject's functions. */
  Optional<Supplier<Fact>> byCases(
      Constraint subject,
      List<Constraint> constraints,
      Function<List<Constraint>, Optional<Supplier<Fact>>> refuter) {
    Optional<Integer> found =
        Polynomials.variables(subject.value()).stream()
            .filter(atom -> PIECEWISE.stream().anyMatch(op -> line.is(atom, op)))
            .findFirst();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    int atom = found.get();
    Term term = line.term(atom);
    if (!term.is(Op.IF)) {
      Constraint definition =
          line.read(proof.lemmas().definition((Op) term.head(), term.arguments()));
      List<Constraint> defined = replaced(constraints, atom, definition);
      return byCases(defined.get(constraints.indexOf(subject)), defined, refuter);
    }
    Term condition = Formulas.core(term.argument(0));
    return refuter
        .apply(supposing(condition, atom, constraints))
        .flatMap(
            ifTrue ->
                refuter
                    .apply(supposing(Terms.not(condition), atom, constraints))
                    .map(ifFalse -> () -> line.either(condition, ifTrue.get(), ifFalse.get())));
  }

  private List<Constraint> supposing(Term condition, int atom, List<Constraint> constraints) {
    Term choice = line.term(atom);
    Constraint supposed = line.read(proof.assume(condition));
    Polynomial piece =
        line.curves().arguments(atom).get(choice.argument(0).equals(condition) ? 1 : 2);
    Constraint equation =
        line.following(
            Polynomial.variable(atom).subtract(piece),
            Sign.ZERO,
            () -> proof.apply(Rule.BRANCHES, List.of(), choice),
            supposed);
    List<Constraint> result = new ArrayList<>(replaced(constraints, atom, equation));
    result.addAll(supposed.sides(proof));
    return result;
  }

  private List<Constraint> replaced(List<Constraint> constraints, int atom, Constraint equation) {
    return constraints.stream()
        .map(each -> each.reducedBy(equation, Monomial.of(atom), proof.fuel()))
        .toList();
  }
}
