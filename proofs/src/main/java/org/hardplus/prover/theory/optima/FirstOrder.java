package org.hardplus.prover.theory.optima;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.FourierMotzkin;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.search.matching.Schema;
import org.hardplus.prover.theory.polynomial.SquaredSides;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.Linearity;

/**
 * Derives the first-order condition at a minimiser p, towards another point z. At p + l*(z - p) the
 * known facts give a*l + b*l^2 &gt;= 0 for all l between 0 and 1, and so a &gt;= 0.
 *
 * @param fuel for each pair of points
 */
public record FirstOrder(Expansion.Operation further, long fuel) implements Tactic {
  private static final int MAX_POINTS = 5;
  private static final int MAX_RELATIONS = 40;

  @Override
  public boolean advance(Branch branch, Search search) {
    boolean convex =
        Stream.of("convex_set", "convex", "subgradient")
            .anyMatch(name -> !Coordinates.facts(branch, name).isEmpty());
    if (!convex
        || !branch.hasGoal()
        || branch.hasMark("on a step")
        || !branch.proof().lemmas().has(Standard.BELOW_ALL_FRACTIONS)) {
      return false;
    }
    int before = branch.changes();
    for (Fact universal : branch.instances().universals()) {
      Binder binder = (Binder) universal.formula().head();
      if (!binder.ranged()
          && Coordinates.isPoint(binder.type().sort())
          && branch.firstTime("first order " + universal.step())) {
        from(branch, search, universal);
      }
    }
    return branch.changes() != before;
  }

  private void from(Branch branch, Search search, Fact universal) {
    Proof proof = branch.proof();
    Head.Variable y = Schema.unknown("point", ((Binder) universal.formula().head()).type().sort());
    Term body =
        Formulas.unfolded(
            Formulas.at(universal.formula(), y.term()), branch.setting().transparent());
    Term relation = body.is(Op.IMPLIES) ? body.body() : body;
    if (!relation.isRelation() || relation.is(Op.EQUAL)) {
      return;
    }
    Term gap = Formulas.gap(relation).difference();
    List<Term> points =
        Coordinates.arguments(branch, Terms.fun(y, Op.IF.of(body, Terms.ONE, Terms.ZERO))).stream()
            .limit(MAX_POINTS)
            .toList();
    for (Term p : points) {
      if (proof.atoms().polynomial(Substitution.replace(gap, y, p)).isZero()) {
        for (Term z : points) {
          if (z != p && !branch.isClosed()) {
            branch
                .fuel()
                .within(fuel, () -> Optional.of(conditions(branch, search, universal, p, z)))
                .orElse(List.of())
                .forEach(
                    fact -> Linearity.add(branch, Constraint.of(proof, fact).orElseThrow(), 1));
          }
        }
      }
    }
  }

  private List<Fact> conditions(Branch branch, Search search, Fact universal, Term p, Term z) {
    Proof proof = branch.proof();
    Head.Variable l = proof.fresh("l", 0);
    Term range = Op.AND.of(Op.LESS.of(Terms.ZERO, l.term()), Op.AT_MOST.of(l.term(), Terms.ONE));
    List<Fact> conditions = new ArrayList<>();
    branch.suppose(
        range,
        Origin.GIVEN,
        child -> {
          child.firstTime("on a step");
          step(child, universal, p, z, l.term());
          search.settle(child);
          for (Constraint relation :
              child.isClosed() ? List.<Constraint>of() : onlyInStep(child, l)) {
            atZero(child, relation, l, range).ifPresent(conditions::add);
          }
          return Optional.empty();
        });
    return conditions;
  }

  /** Adds what is known at l*z + (1 - l)*p. */
  private static void step(Branch branch, Fact universal, Term p, Term z, Term l) {
    Proof proof = branch.proof();
    Polynomial start = Coordinates.entry(proof, p);
    Polynomial entry =
        start.add(
            proof.atoms().polynomial(l).multiply(Coordinates.entry(proof, z).subtract(start)));
    Term point = Coordinates.point(p.sort(), proof.atoms().term(entry));
    for (String name : List.of("convex_set", "convex", "subgradient")) {
      Coordinates.facts(branch, name).stream()
          .flatMap(fact -> Convex.of(branch, fact).stream())
          .filter(convex -> convex.sort().equals(p.sort()))
          .forEach(
              convex ->
                  convex.combine(branch, List.of(z, p), List.of(l, Op.SUBTRACT.of(Terms.ONE, l))));
    }
    branch.add(proof.instantiate(universal, List.of(point)), new Origin(Origin.Kind.INSTANCE, 1));
  }

  /** The inequalities in which the step stands in no atom, once those atoms are eliminated. */
  private List<Constraint> onlyInStep(Branch branch, Head.Variable l) {
    Atoms atoms = branch.proof().atoms();
    Expansion expansion = new Expansion(branch, further);
    List<Constraint> relations = new ArrayList<>();
    for (Constraint known : List.copyOf(branch.arithmetic().constraints())) {
      if (known.isInequality() && atoms.term(known.value()).mentions(l)) {
        Constraint squared = SquaredSides.of(branch, known).orElse(known);
        for (int root : branch.atoms().of(Op.SQRT)) {
          squared =
              branch.reduce(
                  squared,
                  Polynomial.variable(root).pow(2).subtract(atoms.argument(root)),
                  Monomial.of(root, 2));
        }
        relations.add(squared.plus(expansion.equation(squared.value()).negate()));
      }
    }
    for (int atom : Polynomials.variables(relations)) {
      if (atoms.term(atom).mentions(l) && !atoms.head(atom).equals(l)) {
        relations = without(branch, atom, relations);
      }
    }
    return relations;
  }

  private static List<Constraint> without(Branch branch, int atom, List<Constraint> relations) {
    List<Constraint> rest = new ArrayList<>();
    List<FourierMotzkin.Bound> bounds = new ArrayList<>();
    for (Constraint relation : relations) {
      Polynomial slope = Polynomials.coefficientOf(relation.value(), atom, 1);
      int degree = Polynomials.degreeIn(relation.value(), atom);
      if (degree == 0) {
        rest.add(relation);
      }
      for (boolean rising : degree == 1 ? List.of(true, false) : List.<Boolean>of()) {
        branch
            .entails(rising ? slope : slope.negate(), Sign.POSITIVE)
            .ifPresent(sign -> bounds.add(new FourierMotzkin.Bound(relation, sign, rising)));
      }
    }
    rest.addAll(FourierMotzkin.combine(bounds));
    return rest.stream().limit(MAX_RELATIONS).toList();
  }

  /** From a*l + b*l^2 &gt;= 0, that a &gt;= 0, free of the assumption on l. */
  private static Optional<Fact> atZero(
      Branch branch, Constraint relation, Head.Variable l, Term range) {
    Proof proof = branch.proof();
    Polynomial step = proof.atoms().polynomial(l.term());
    List<Polynomial> powers =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    Polynomials.coefficientOf(
                        relation.value(), Polynomials.asVariable(step).orElseThrow(), i))
            .toList();
    Polynomial quotient = powers.get(1).add(powers.get(2).multiply(step));
    if (powers.get(1).isConstant() || !quotient.multiply(step).equals(relation.value())) {
      return Optional.empty();
    }
    Term a = proof.atoms().term(powers.get(1).negate());
    Term b = proof.atoms().term(powers.get(2));
    Constraint weak = relation.sign() == Sign.POSITIVE ? relation.weakly(proof) : relation;
    Fact divided =
        weak.divided(proof, branch.entails(step, Sign.POSITIVE).orElseThrow(), quotient)
            .fact(proof);
    Fact each =
        proof.discharge(
            proof.logic(Op.AT_MOST.of(a, Op.MULTIPLY.of(l.term(), b)), divided), List.of(range));
    return each.assumptions().stream().anyMatch(assumption -> assumption.mentions(l))
        ? Optional.empty()
        : Optional.of(
            proof
                .lemmas()
                .conclude(Standard.BELOW_ALL_FRACTIONS, List.of(proof.generalize(each, l)), a, b));
  }
}
