package org.hardplus.prover.theory.sums;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Splits a sum at the index where a piecewise term changes its rule. */
final class Cuts {
  private final LemmaInstances findings;
  private final Proof proof;
  private final Series series;
  private final Index index;

  Cuts(LemmaInstances findings, Series series) {
    this.findings = findings;
    this.proof = findings.proof();
    this.series = series;
    this.index = new Index(proof);
  }

  /** A comparison of the index with a constant singles out one term, or cuts the range. */
  void split() {
    Term body = index.inside(series.term());
    Formulas.find(body, part -> part.isClosed() && condition(part).flatMap(this::place).isPresent())
        .flatMap(Cuts::condition)
        .ifPresent(condition -> split(body, condition));
  }

  private void split(Term body, Term condition) {
    Polynomial place = place(condition).orElseThrow();
    Term ifTrue = index.function(decided(body, condition, 1));
    Term ifFalse = index.function(decided(body, condition, 2));
    if (condition.is(Op.EQUAL) || condition.is(Op.UNEQUAL)) {
      Term elsewhere = condition.is(Op.EQUAL) ? ifFalse : ifTrue;
      findings.apply(
          Standard.SUM_EXCEPT_ONE, series, proof.atoms().term(place), series.summand(), elsewhere);
      return;
    }
    if (findings.apply(Standard.SUM_CONGRUENT, series, series.summand(), ifTrue)
        || findings.apply(Standard.SUM_CONGRUENT, series, series.summand(), ifFalse)) {
      return;
    }
    Combination.Signed read = Combination.read(proof.normalizer(), condition).orElseThrow();
    boolean trueFirst =
        Polynomials.coefficientOf(read.value(), Monomial.of(index.atom())).signum() < 0;
    boolean inFirst = trueFirst == (read.sign() == Sign.NONNEGATIVE);
    Term at = proof.atoms().term(place);
    Term last =
        findings.branch().entails(Op.INTEGER.of(at)).isPresent()
            ? proof.atoms().term(inFirst ? place : place.subtract(Polynomial.ONE))
            : withinRange(inFirst ? Op.FLOOR.of(at) : Op.SUBTRACT.of(Op.CEIL.of(at), Terms.ONE));
    findings.apply(
        Standard.SUM_PIECEWISE,
        series,
        last,
        series.summand(),
        trueFirst ? ifTrue : ifFalse,
        trueFirst ? ifFalse : ifTrue);
  }

  private Term withinRange(Term cut) {
    return Op.MIN.of(series.to(), Op.MAX.of(Op.SUBTRACT.of(series.from(), Terms.ONE), cut));
  }

  private Optional<Polynomial> place(Term condition) {
    return condition.isRelation()
        ? index.root(proof.normalizer().difference(condition))
        : Optional.empty();
  }

  private static Optional<Term> condition(Term term) {
    return pieces(term).map(pieces -> pieces.get(0));
  }

  /** The condition of a piecewise term, and its values where that holds and where it fails. */
  private static Optional<List<Term>> pieces(Term term) {
    Optional<Term> meaning =
        term.head() instanceof Op op
            ? Axioms.named(op.symbol() + "_definition").map(axiom -> rightSide(axiom, term))
            : Optional.empty();
    return meaning.or(() -> Optional.of(term)).filter(each -> each.is(Op.IF)).map(Term::arguments);
  }

  private static Term rightSide(Claim definition, Term call) {
    Statement equation = definition.statement();
    return Substitution.replace(
        equation.goal().argument(1), equation.freeVariables(), call.arguments());
  }

  /** The term with one piece in place of each part that depends on the condition. */
  private static Term decided(Term term, Term condition, int position) {
    return pieces(term)
        .filter(pieces -> pieces.get(0).equals(condition))
        .map(pieces -> decided(pieces.get(position), condition, position))
        .orElseGet(
            () ->
                Term.of(
                    term.head(),
                    term.arguments().stream()
                        .map(part -> decided(part, condition, position))
                        .toList()));
  }
}
