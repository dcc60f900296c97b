package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;

/**
 * Reads signs off the goal as it is written. Multiplying out hides squares and products that are
 * plain to see, and finding them again can be hard.
 */
final class WrittenSigns {

  private final Branch branch;
  private final Proof proof;
  private final List<Constraint> found = new ArrayList<>();

  WrittenSigns(Branch branch) {
    this.branch = branch;
    this.proof = branch.proof();
  }

  Optional<Constraint> refute() {
    for (Constraint goal : branch.goals()) {
      Formulas.core(goal.fact(proof).formula()).arguments().forEach(this::collect);
    }
    if (found.isEmpty()) {
      return Optional.empty();
    }
    found.addAll(branch.arithmetic().constraints());
    return Farkas.refute(found, proof.fuel());
  }

  /** Notes the sign of each summand that does not multiply out to a single term. */
  private void collect(Term term) {
    if (term.is(Op.ADD) || term.is(Op.SUBTRACT) || term.is(Op.NEGATE)) {
      term.arguments().forEach(this::collect);
    } else if (polynomial(term).size() > 1) {
      Constraint signed = signed(term);
      if (signed.isInequality()) {
        found.add(signed);
      }
    }
  }

  private Polynomial polynomial(Term term) {
    return proof.atoms().polynomial(term);
  }

  /** A constraint on the term or its negation, whose sign may be unknown. */
  private Constraint signed(Term term) {
    Polynomial value = polynomial(term);
    proof.fuel().spend(4L * value.size());
    if (value.size() > 1) {
      Optional<Constraint> composed = composed(term, value).filter(Constraint::isInequality);
      if (composed.isPresent()) {
        return composed.get();
      }
    }
    return branch.arithmetic().signOf(value).orElseGet(() -> Constraint.plain(value));
  }

  private Optional<Constraint> composed(Term term, Polynomial value) {
    if (term.is(Op.NEGATE)) {
      return Optional.of(signed(term.body()));
    }
    if (term.is(Op.MULTIPLY)) {
      return Optional.of(signed(term.argument(0)).times(signed(term.argument(1))));
    }
    if (term.is(Op.DIVIDE) && !polynomial(term.argument(0)).isConstant()) {
      Term reciprocal = Op.DIVIDE.of(Terms.ONE, term.argument(1));
      return Optional.of(signed(term.argument(0)).times(signed(reciprocal)));
    }
    if (term.is(Op.ADD)) {
      return Optional.of(signed(term.argument(0)).plus(signed(term.argument(1))))
          .filter(sum -> sum.value().equals(value) || sum.value().equals(value.negate()));
    }
    return term.is(Op.POWER) ? power(term, value) : Optional.empty();
  }

  private Optional<Constraint> power(Term term, Polynomial value) {
    Polynomial exponent = polynomial(term.argument(1));
    Rational count = exponent.constantTerm();
    boolean expanded =
        exponent.isConstant()
            && count.isInteger()
            && count.signum() > 0
            && count.compareTo(Rational.of(value.degree())) <= 0;
    return expanded
        ? Optional.of(signed(term.argument(0)).power(count.intValueExact()))
        : Optional.empty();
  }
}
