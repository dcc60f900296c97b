package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.MeanValue;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** Carries the sign of a function from an end of a range inwards, by the mean value theorem. */
final class Monotony {
  /** What is known at a finite end: the function is not negative, and is smooth there. */
  record Anchor(
      Polynomial function,
      OpenInterval range,
      Side side,
      Constraint start,
      List<Constraint> smoothThere,
      List<Constraint> smoothInside) {
    Place point() {
      return range.end(side);
    }
  }

  private final RealLine line;
  private final Proof proof;
  private final PositivityProver signs;

  Monotony(RealLine line, PositivityProver signs) {
    this.line = line;
    this.proof = line.proof();
    this.signs = signs;
  }

  private Term smooth(Polynomial f) {
    Term condition = MeanValue.derivative(line.function(f)).smooth();
    return Substitution.instantiate(condition, List.of(line.variable().term()));
  }

  Optional<Anchor> anchor(
      Polynomial f,
      OpenInterval range,
      Side side,
      Function<Polynomial, Optional<Constraint>> nonnegative) {
    Place end = range.end(side);
    if (!end.isFinite()) {
      return Optional.empty();
    }
    List<Constraint> there = new ArrayList<>();
    List<Constraint> inside = new ArrayList<>();
    for (Term condition : Formulas.conjuncts(smooth(f))) {
      if (proof.normalizer().literal(condition) != Normalizer.TRUE) {
        Optional<Constraint> atEnd = holds(line.at(condition, end.term()), OpenInterval.LINE);
        Optional<Constraint> within = atEnd.flatMap(unused -> holds(condition, range));
        if (within.isEmpty()) {
          return Optional.empty();
        }
        there.add(atEnd.orElseThrow());
        inside.add(within.get());
      }
    }
    return nonnegative
        .apply(line.at(f, end.term()))
        .map(start -> new Anchor(f, range, side, start, there, inside));
  }

  private Optional<Constraint> holds(Term condition, OpenInterval range) {
    Polynomial u = proof.normalizer().difference(condition);
    return condition.is(Op.GREATER)
        ? signs.positive(u, range)
        : signs.signed(u, range).map(signed -> signed.nonzero(proof, u));
  }

  /** The function's sign on the range, given that its inward slope is not negative there. */
  Constraint carry(Anchor anchor, Constraint slope) {
    boolean strict = slope.sign() == Sign.POSITIVE || anchor.start().sign() == Sign.POSITIVE;
    Sign sign = strict ? Sign.POSITIVE : Sign.NONNEGATIVE;
    return Constraint.given(anchor.function(), sign, () -> derive(anchor, slope, sign));
  }

  private Fact derive(Anchor anchor, Constraint slope, Sign sign) {
    Side side = anchor.side();
    Term t = line.variable().term();
    Term s = line.spare().term();
    Term a = side == Side.LOW ? anchor.point().term() : t;
    Term b = side == Side.LOW ? t : anchor.point().term();
    Constraint distance = line.distance(anchor.range(), side);
    Fact theorem = line.meanValue(anchor.function(), anchor.point(), side);
    Fact exists =
        proof.logic(
            theorem.formula().argument(1),
            theorem,
            distance.fact(proof),
            smoothBetween(anchor, a, b));

    Term property = Formulas.at(exists.formula(), s);
    Fact witness = proof.assume(property);
    List<Fact> parts =
        Formulas.conjuncts(property).stream().map(part -> proof.logic(part, witness)).toList();
    Term rising = line.relation(slope);
    List<Fact> reasons = new ArrayList<>(parts.subList(0, 2));
    reasons.add(
        line.transfer(proof.logic(rising, slope.fact(proof)), line.assumptions(anchor.range()), s));
    reasons.addAll(shortOfFarEnd(anchor, parts.get(side == Side.LOW ? 1 : 0)));
    Constraint rise = line.read(proof.logic(line.at(rising, s), reasons)).times(distance);
    Constraint value =
        line.read(parts.get(2)).scale(Rational.of(side.inward())).plus(rise).plus(anchor.start());

    Term denial = Op.NOT.of(line.relation(anchor.function(), sign));
    Fact falsehood = value.plus(line.read(proof.assume(denial))).contradiction(proof);
    return proof.absurd(proof.forgetWitness(falsehood, exists, line.spare(), property), denial);
  }

  /** The spare variable is short of the far end, as it is short of the variable. */
  private List<Fact> shortOfFarEnd(Anchor anchor, Fact shortOfVariable) {
    Side far = anchor.side().other();
    return anchor.range().end(far).isFinite()
        ? List.of(line.read(shortOfVariable).plus(line.distance(anchor.range(), far)).fact(proof))
        : List.of();
  }

  private Fact smoothBetween(Anchor anchor, Term a, Term b) {
    if (anchor.smoothInside().isEmpty()) {
      return proof.logic(Terms.TRUE);
    }
    Side side = anchor.side();
    Term t = line.variable().term();
    Term s = line.spare().term();
    Term smooth = smooth(anchor.function());
    Term open = RealLine.inside(side, anchor.point(), t);
    Term closed = Terms.not(RealLine.inside(side.other(), anchor.point(), t));
    Fact there = proof.logic(line.at(smooth, anchor.point().term()), facts(anchor.smoothThere()));
    Fact onClosed =
        proof.byCases(
            smooth,
            open,
            proof.logic(smooth, facts(anchor.smoothInside())),
            line.pinned(
                smooth,
                anchor.point(),
                there,
                proof.assume(closed),
                proof.assume(Terms.not(open))));
    List<Term> assumptions = new ArrayList<>(line.assumptions(anchor.range()));
    assumptions.set(assumptions.indexOf(open), closed);

    List<Term> between = List.of(Op.AT_MOST.of(a, s), Op.AT_MOST.of(s, b));
    List<Fact> reasons = new ArrayList<>(between.stream().map(proof::assume).toList());
    reasons.addAll(shortOfFarEnd(anchor, reasons.get(side == Side.LOW ? 1 : 0)));
    reasons.add(line.transfer(onClosed, assumptions, s));
    return proof.generalize(
        proof.discharge(proof.logic(line.at(smooth, s), reasons), between), line.spare());
  }

  private List<Fact> facts(List<Constraint> constraints) {
    return constraints.stream().map(constraint -> constraint.fact(proof)).toList();
  }
}
