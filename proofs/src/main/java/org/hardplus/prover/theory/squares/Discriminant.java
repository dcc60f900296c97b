package org.hardplus.prover.theory.squares;

import java.util.List;
import java.util.function.BiFunction;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/**
 * Three terms for which a^2*A + 2*a*b*B + b^2*C is never negative.
 *
 * @param nonnegative shows that for given a and b
 */
public record Discriminant(
    Proof proof,
    Term first,
    Term mixed,
    Term second,
    BiFunction<Polynomial, Polynomial, Constraint> nonnegative) {
  /** That A and C are not negative, B^2 &le; A*C, and B lies within the product of their roots. */
  public Fact bounds() {
    Head.Variable a = proof.fresh("a", 0);
    Head.Variable b = proof.fresh("b", 0);
    Fact form =
        nonnegative
            .apply(proof.atoms().polynomial(a.term()), proof.atoms().polynomial(b.term()))
            .fact(proof);
    return proof
        .lemmas()
        .conclude(
            Standard.NONNEGATIVE_FORM,
            List.of(proof.generalize(proof.generalize(form, b), a)),
            first,
            mixed,
            second);
  }

  /** B^2 &le; A*C. */
  public Constraint squared() {
    return bound(Op.SUBTRACT.of(Op.MULTIPLY.of(first, second), Formulas.power(mixed, 2)));
  }

  /** The two bounds by the roots. */
  public List<Constraint> byRoots() {
    Term roots = Op.MULTIPLY.of(Op.SQRT.of(first), Op.SQRT.of(second));
    return List.of(bound(Op.SUBTRACT.of(roots, mixed)), bound(Op.ADD.of(roots, mixed)));
  }

  private Constraint bound(Term gap) {
    return Constraint.shown(proof, proof.atoms().polynomial(gap), Sign.NONNEGATIVE, this::bounds);
  }
}
