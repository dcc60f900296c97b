package org.hardplus.prover.theory.vectors;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/**
 * A variable that runs from one limit to another, and the steps that carry what holds at it over to
 * sums.
 *
 * @param whole that the limits are integers
 */
public record SumIndex(Proof proof, Head.Variable variable, Term first, Term last, Fact whole) {
  public Term term() {
    return variable.term();
  }

  public Term guard() {
    return Terms.inRange(term(), first, last);
  }

  /** The body of a binder, at this index. */
  public Term inside(Term binding) {
    proof.fuel().spend(binding.size());
    return Substitution.instantiate(binding.body(), List.of(term()));
  }

  public Term sum(Term body) {
    proof.fuel().spend(body.size());
    return Terms.bind(Binder.ranged(Binder.Kind.SUM, "i"), variable, body, first, last);
  }

  /** The sums over these indices, the first outermost. */
  public static Term sum(List<SumIndex> indices, Term body) {
    return indices.isEmpty()
        ? body
        : indices.get(0).sum(sum(indices.subList(1, indices.size()), body));
  }

  public Term function(Term body) {
    return Terms.bind(Binder.typed(Binder.Kind.FUN, "i", Type.REAL), variable, body);
  }

  public boolean isCoordinate() {
    return proof.isOverCoordinates(sum(Terms.ZERO));
  }

  public boolean varies(int atom) {
    return proof.atoms().term(atom).mentions(variable);
  }

  /** That the formula holds over the range, from a fact that gives it at this index. */
  public Fact throughout(Term formula, Fact fact) {
    Term all = Terms.bind(Binder.ranged(Binder.Kind.FORALL, "i"), variable, formula, first, last);
    Fact implication = proof.discharge(proof.logic(formula, fact), List.of(guard()));
    return proof.logic(all, proof.generalize(implication, variable));
  }

  /** The goal of a lemma whose first two variables are the limits. */
  public Fact by(Standard lemma, List<Fact> given, Term... values) {
    return proof
        .lemmas()
        .conclude(
            lemma,
            Stream.concat(Stream.of(whole), given.stream()).toList(),
            Stream.concat(Stream.of(first, last), Stream.of(values)).toArray(Term[]::new));
  }

  /** That the sums of the two sides of an equation are equal. */
  public Fact summed(Fact equation) {
    Term both = equation.formula();
    return by(
        Standard.SUM_CONGRUENT,
        List.of(throughout(both, equation)),
        function(both.argument(0)),
        function(both.body()));
  }

  static Fact summed(List<SumIndex> indices, Fact equation) {
    return indices.isEmpty()
        ? equation
        : indices.get(0).summed(summed(indices.subList(1, indices.size()), equation));
  }

  /** That the sum of a term is not negative, given that of the term. */
  public Constraint summedSign(Term body, Constraint sign) {
    return Constraint.shown(
        proof,
        proof.atoms().polynomial(sum(body)),
        Sign.NONNEGATIVE,
        () -> {
          Constraint weak = sign.sign() == Sign.NONNEGATIVE ? sign : sign.weakly(proof);
          Fact each = throughout(Op.AT_LEAST.of(body, Terms.ZERO), weak.fact(proof));
          return by(Standard.SUM_NONNEGATIVE, List.of(each), function(body));
        });
  }
}
