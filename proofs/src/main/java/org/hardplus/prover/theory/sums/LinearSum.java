package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** A sum whose terms are a constant plus multiples of the terms of other sums over its range. */
final class LinearSum {
  private final Proof proof;
  private final Series range;
  private final List<Supplier<Fact>> steps = new ArrayList<>();
  private Term body;

  LinearSum(Proof proof, Series range, Polynomial constant) {
    this.proof = proof;
    this.range = range;
    this.body = proof.atoms().term(constant);
    steps.add(
        constant.isZero() ? instance(Standard.SUM_ZERO) : instance(Standard.SUM_CONSTANT, body));
  }

  /** The summand is a function of the index. */
  void add(Polynomial factor, Term summand) {
    Term number = proof.atoms().term(factor);
    steps.add(instance(Standard.SUM_LINEAR, number, summand(), summand));
    body = Op.ADD.of(body, Op.MULTIPLY.of(number, summand.body()));
  }

  Term summand() {
    return Term.of(Binder.typed(Binder.Kind.FUN, "k", Type.REAL), List.of(body));
  }

  /** The instances of lemmas that together split this sum into the others. */
  List<Fact> linearity() {
    return steps.stream().map(Supplier::get).toList();
  }

  private Supplier<Fact> instance(Standard lemma, Term... values) {
    return () -> proof.lemmas().standard(lemma, range.limitsAnd(values)).orElseThrow();
  }
}
