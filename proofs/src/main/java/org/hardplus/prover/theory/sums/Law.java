package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;

/** A polynomial in an index that a universal fact says is not negative, on some range. */
record Law(Polynomial value) {
  /** An equation gives two laws, and so does a bound on an absolute value. */
  static List<Law> on(Branch branch, Index index) {
    Proof proof = branch.proof();
    return formulas(branch, index).stream()
        .flatMap(part -> Combination.read(proof.normalizer(), part).stream())
        .flatMap(read -> sides(proof, read).stream())
        .map(Law::new)
        .toList();
  }

  /** What the universal facts say at the index, without their conditions. */
  static List<Term> formulas(Branch branch, Index index) {
    List<Term> formulas = new ArrayList<>();
    for (Fact universal : branch.instances().universals()) {
      if (((Binder) universal.formula().head()).type().arity() == 0) {
        Term body =
            Formulas.unfolded(index.inside(universal.formula()), branch.setting().transparent());
        while (body.is(Op.IMPLIES)) {
          body = body.body();
        }
        formulas.addAll(Formulas.conjuncts(body));
      }
    }
    return formulas;
  }

  private static List<Polynomial> sides(Proof proof, Combination.Signed read) {
    Polynomial value = read.value();
    if (read.sign() == Sign.ZERO || read.sign() == Sign.NONZERO) {
      return read.sign() == Sign.ZERO ? List.of(value, value.negate()) : List.of();
    }
    for (int atom : Polynomials.variables(value)) {
      Rational coefficient = Polynomials.coefficientOf(value, Monomial.of(atom));
      if (proof.atoms().head(atom) == Op.ABS && coefficient.signum() < 0) {
        Polynomial rest = value.subtract(Polynomial.variable(atom).scale(coefficient));
        Polynomial inside = proof.atoms().argument(atom).scale(coefficient);
        return List.of(value, rest.add(inside), rest.subtract(inside));
      }
    }
    return List.of(value);
  }

  /** The terms with a call that the polynomial also has one index earlier. */
  static Polynomial laterTerms(Proof proof, Index index, Polynomial value) {
    List<Polynomial> calls = index.calls(value).stream().map(proof.atoms()::polynomial).toList();
    return Polynomials.part(
        value,
        term ->
            index.calls(Polynomials.of(term)).stream()
                .map(call -> index.shifted(proof.atoms().polynomial(call), -1))
                .anyMatch(calls::contains));
  }
}
