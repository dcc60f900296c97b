package org.hardplus.prover.theory.calculus;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.rules.MeanValue;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Estimate;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Normal forms as functions of one variable, and the relations between them. */
final class RealLine {
  private final Proof proof;
  private final NormalForms curves;
  private final Head.Variable variable;
  private final Head.Variable spare;
  private final int atom;
  private final Map<Polynomial, Term> terms = new HashMap<>();
  private final Map<Integer, Boolean> varying = new HashMap<>();

  RealLine(Proof proof) {
    this(proof, proof.fresh("t", 0));
  }

  RealLine(Proof proof, Head.Variable variable) {
    this.proof = proof;
    this.curves = new NormalForms(proof);
    this.variable = variable;
    this.spare = proof.fresh("s", 0);
    this.atom = Polynomials.asVariable(polynomial(variable.term())).orElseThrow();
  }

  Proof proof() {
    return proof;
  }

  NormalForms curves() {
    return curves;
  }

  Head.Variable variable() {
    return variable;
  }

  /** A second variable, on which no finished fact rests. */
  Head.Variable spare() {
    return spare;
  }

  int atom() {
    return atom;
  }

  Polynomial identity() {
    return Polynomial.variable(atom);
  }

  Polynomial polynomial(Term term) {
    return proof.atoms().polynomial(term);
  }

  boolean is(int candidate, Op op) {
    return proof.atoms().head(candidate) == op;
  }

  Polynomial argument(int function) {
    return curves.arguments(function).get(0);
  }

  Polynomial apply(Op op, Polynomial argument) {
    return polynomial(op == Op.DIVIDE ? op.of(Terms.ONE, term(argument)) : op.of(term(argument)));
  }

  boolean varies(int candidate) {
    return varying.computeIfAbsent(
        candidate, key -> curves.atomsIn(Polynomial.variable(key)).contains(atom));
  }

  boolean varies(Polynomial f) {
    return Polynomials.variables(f).stream().anyMatch(this::varies);
  }

  /** Spelled from the normal form alone, so that it has no part that cancels. */
  Term term(Polynomial f) {
    return Atoms.spell(f, this::term, terms);
  }

  Term term(int factor) {
    return curves.isFunction(factor)
        ? curves.rebuilt(factor, curves.arguments(factor).stream().map(this::term).toList())
        : proof.atoms().term(factor);
  }

  Term at(Term term, Term value) {
    return Substitution.replace(term, variable, value);
  }

  Polynomial at(Polynomial f, Term value) {
    return polynomial(at(term(f), value));
  }

  Term function(Polynomial f) {
    return Terms.fun(variable, term(f));
  }

  boolean isSmooth(Polynomial f) {
    return curves.atomsIn(f).stream()
        .filter(part -> part != atom && varies(part))
        .allMatch(
            part ->
                Stream.of(Op.EXP, Op.LOG, Op.DIVIDE, Op.SQRT, Op.POWER, Op.SOFT)
                    .anyMatch(op -> is(part, op)));
  }

  Polynomial slope(Polynomial f) {
    proof.fuel().spend(40L * f.size());
    Term slope = MeanValue.derivative(function(f)).slope();
    return polynomial(Substitution.instantiate(slope, List.of(variable.term())));
  }

  /** The derivative in the direction away from an end. */
  Polynomial inwardSlope(Polynomial f, Side side) {
    return slope(f).scale(Rational.of(side.inward()));
  }

  /** The mean value theorem between an end and the variable. */
  Fact meanValue(Polynomial f, Place end, Side side) {
    Term t = variable.term();
    return side == Side.LOW
        ? proof.apply(Rule.MEAN_VALUE, List.of(), function(f), end.term(), t)
        : proof.apply(Rule.MEAN_VALUE, List.of(), function(f), t, end.term());
  }

  Estimate value(Polynomial f, double x) {
    Map<Integer, Estimate> values = new HashMap<>();
    values.put(atom, Estimate.of(x));
    return curves.value(f, values);
  }

  Place point(Term constant) {
    Polynomial normal = polynomial(constant);
    return new Place(term(normal), value(normal, 0).value());
  }

  Term relation(Polynomial f, Sign sign) {
    Head comparison = proof.atoms().relation(Polynomial.ZERO, sign).head();
    return Term.of(comparison, List.of(term(f), Terms.ZERO));
  }

  Term relation(Constraint constraint) {
    return relation(constraint.value(), constraint.sign());
  }

  Constraint read(Fact relation) {
    return Constraint.of(proof, relation).orElseThrow();
  }

  /** A sign that follows by logic from facts, which are derived only if it is used. */
  Constraint following(Polynomial f, Sign sign, Supplier<List<Fact>> reasons) {
    return Constraint.given(f, sign, () -> proof.logic(relation(f, sign), reasons.get()));
  }

  /** Likewise from one fact and the conditions that it has. */
  Constraint following(Polynomial f, Sign sign, Supplier<Fact> law, Constraint... conditions) {
    return following(
        f,
        sign,
        () ->
            Stream.concat(Stream.of(law.get()), Stream.of(conditions).map(c -> c.fact(proof)))
                .toList());
  }

  Fact lemma(Standard lemma, Polynomial... values) {
    return proof.lemmas().standard(lemma, terms(values)).orElseThrow();
  }

  Fact axiom(String name, Polynomial... values) {
    return proof.lemmas().axiom(name, terms(values));
  }

  private Term[] terms(Polynomial... values) {
    return Stream.of(values).map(this::term).toArray(Term[]::new);
  }

  Constraint positiveExp(Polynomial exponent) {
    return following(
        apply(Op.EXP, exponent),
        Sign.POSITIVE,
        () -> List.of(lemma(Standard.EXP_POSITIVE, exponent)));
  }

  /** The equation f*(1/f) - 1 = 0, given that f or -f is positive. */
  Constraint inverse(Polynomial f, Constraint signed) {
    Polynomial equation = f.multiply(apply(Op.DIVIDE, f)).subtract(Polynomial.ONE);
    return following(equation, Sign.ZERO, () -> axiom("inverse", f), signed.nonzero(proof, f));
  }

  /** The assumption that a term is on the inner side of a finite end. */
  static Term inside(Side side, Place end, Term x) {
    return side == Side.LOW ? Op.LESS.of(end.term(), x) : Op.LESS.of(x, end.term());
  }

  List<Term> assumptions(OpenInterval range) {
    return Stream.of(Side.values())
        .filter(side -> range.end(side).isFinite())
        .map(side -> inside(side, range.end(side), variable.term()))
        .toList();
  }

  /** That the distance from a finite end is positive. */
  Constraint distance(OpenInterval range, Side side) {
    Term inside = inside(side, range.end(side), variable.term());
    return Constraint.given(
        proof.normalizer().difference(inside).negate(), Sign.POSITIVE, () -> proof.assume(inside));
  }

  /** That the assumptions imply the fact, with another term for the variable. */
  Fact transfer(Fact fact, List<Term> assumptions, Term value) {
    return proof.instantiate(
        proof.generalize(proof.discharge(fact, assumptions), variable), List.of(value));
  }

  /** That a term equals the variable, as neither of their differences is negative. */
  Fact equation(Term value, Constraint oneWay, Constraint otherWay) {
    Constraint equal = oneWay.zero(proof, otherWay);
    return proof.logic(Op.EQUAL.of(value, variable.term()), equal.fact(proof));
  }

  /** A formula from its truth at a point, given that the variable is neither above nor below. */
  Fact pinned(Term formula, Place point, Fact there, Fact notBelow, Fact notAbove) {
    Fact equation = equation(point.term(), read(notBelow), read(notAbove));
    return proof.rewrite(equation, spare, at(formula, spare.term()), List.of(there));
  }

  /** The sign that a function has below a cut, at it and above it. */
  Constraint join(Place cut, Constraint below, Constraint there, Constraint above) {
    Term formula = relation(below);
    return following(
        below.value(),
        below.sign(),
        () ->
            List.of(
                join(
                    formula,
                    cut,
                    below.fact(proof),
                    above.fact(proof),
                    (notBelow, notAbove) ->
                        pinned(formula, cut, there.fact(proof), notBelow, notAbove))));
  }

  /** A formula from its proofs below and above a cut, and from the two sides being excluded. */
  Fact join(Term formula, Place cut, Fact below, Fact above, BiFunction<Fact, Fact, Fact> at) {
    Term isBelow = inside(Side.HIGH, cut, variable.term());
    Term isAbove = inside(Side.LOW, cut, variable.term());
    Fact there = at.apply(proof.assume(Terms.not(isBelow)), proof.assume(Terms.not(isAbove)));
    Term denial = Op.NOT.of(formula);
    boolean absurd = formula.is(Op.FALSE);
    UnaryOperator<Fact> denied =
        fact -> absurd ? fact : proof.logic(Terms.FALSE, fact, proof.assume(denial));
    Fact notBelow = either(isAbove, denied.apply(above), denied.apply(there));
    Fact falsehood = either(isBelow, denied.apply(below), notBelow);
    return absurd ? falsehood : proof.absurd(falsehood, denial);
  }

  /** A contradiction from one where the condition holds and one where it does not. */
  Fact either(Term condition, Fact ifTrue, Fact ifFalse) {
    return proof.logic(
        Terms.FALSE, proof.absurd(ifTrue, condition), proof.absurd(ifFalse, Terms.not(condition)));
  }
}
