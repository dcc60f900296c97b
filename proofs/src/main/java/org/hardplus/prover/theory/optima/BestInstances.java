package org.hardplus.prover.theory.optima;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.search.matching.Schema;

/**
 * Uses an inequality that holds of all numbers or vectors, and passes them to no function, where it
 * is tightest: at a stationary point, at the edge of its condition, or at 0.
 *
 * @param ofSuprema whether it takes the facts about suprema, which seldom have another use, or the
 *     rest
 */
public record BestInstances(boolean ofSuprema) implements Tactic {
  private static final int MAX_POINTS = 6;

  @Override
  public boolean advance(Branch branch, Search search) {
    if (ofSuprema && !branch.atoms().has(Op.SUP) && branch.predicates().isEmpty()) {
      return false;
    }
    int before = branch.changes();
    for (Fact universal : branch.instances().universals()) {
      Term formula = universal.formula();
      Binder binder = (Binder) formula.head();
      if (!binder.ranged()
          && Coordinates.isPoint(binder.type().sort())
          && !formula.body().is(Binder.Kind.FORALL)
          && Formulas.find(formula, part -> part.is(Op.SUP)).isPresent() == ofSuprema
          && branch.firstTime("best instance " + universal.step())) {
        Origin origin = new Origin(Origin.Kind.INSTANCE, 1);
        points(branch, formula)
            .forEach(
                point -> branch.add(branch.proof().instantiate(universal, List.of(point)), origin));
      }
    }
    return branch.changes() != before;
  }

  private static List<Term> points(Branch branch, Term universal) {
    Proof proof = branch.proof();
    Head.Variable x = Schema.unknown("best", ((Binder) universal.head()).type().sort());
    Term body = Formulas.unfolded(Formulas.at(universal, x.term()), branch.setting().transparent());
    List<Term> relations =
        Formulas.disjuncts(body).stream()
            .flatMap(option -> Formulas.conjuncts(option).stream())
            .filter(part -> Formulas.core(part).isRelation() && part.mentions(x))
            .toList();
    boolean passed =
        Formulas.find(
                body,
                part ->
                    part.head() instanceof Head.Variable
                        && !part.head().equals(x)
                        && part.mentions(x))
            .isPresent();
    if (passed
        || relations.isEmpty()
        || Formulas.find(body, Op.INTEGER.of(x.sort().arity() == 0 ? x.term() : Terms.ZERO)::equals)
            .isPresent()) {
      return List.of();
    }
    List<Term> gaps =
        relations.stream().map(relation -> Formulas.gap(relation).difference()).toList();
    Term objective = gaps.get(gaps.size() - 1);
    List<Term> conditions = gaps.subList(0, gaps.size() - 1);
    List<Term> points =
        x.sort().arity() == 0
            ? numbers(proof, x, objective, conditions)
            : vectors(proof, x, objective, conditions);
    Map<Polynomial, Term> distinct = new LinkedHashMap<>();
    points.forEach(point -> distinct.putIfAbsent(proof.atoms().polynomial(point), point));
    return distinct.values().stream().limit(MAX_POINTS).toList();
  }

  private static List<Term> numbers(
      Proof proof, Head.Variable x, Term objective, List<Term> conditions) {
    List<Term> points = new ArrayList<>(Stationary.points(proof, objective, x));
    conditions.forEach(condition -> points.addAll(Inversion.zeros(condition, x)));
    points.add(Terms.ZERO);
    return points;
  }

  /**
   * Sums over coordinates are optimised entry by entry. On a ball, the steepest direction goes to
   * the edge.
   */
  private static List<Term> vectors(
      Proof proof, Head.Variable x, Term objective, List<Term> conditions) {
    Atoms atoms = proof.atoms();
    Head.Variable entry = Schema.unknown("entry", Sort.NUMBER);
    List<Polynomial> parts = new ArrayList<>();
    Polynomials.collect(
            withoutSquaredRoots(proof, atoms.polynomial(objective)),
            atom -> atoms.term(atom).mentions(x))
        .forEach(
            (product, factor) -> {
              Term sum = atoms.term(Polynomials.of(product));
              if (sum.is(Binder.Kind.SUM)) {
                Term summand = Substitution.instantiate(sum.body(), List.of(Coordinates.index()));
                parts.add(
                    factor.multiply(
                        atoms.polynomial(
                            Substitution.replace(
                                summand, x, Coordinates.point(x.sort(), entry.term())))));
              }
            });
    Term atEntry = atoms.term(Polynomials.sum(parts));
    List<Term> entries = new ArrayList<>(Stationary.points(proof, atEntry, entry));
    Term steepest =
        Stationary.slope(proof, atEntry, entry)
            .map(
                slope ->
                    atoms.term(
                        atoms.polynomial(
                            Substitution.replace(atoms.term(slope.negate()), entry, Terms.ZERO))))
            .orElse(Terms.ZERO);
    conditions.forEach(condition -> entries.addAll(onEdge(x, condition, steepest)));
    if (entries.isEmpty()) {
      entries.add(steepest);
    }
    entries.add(Terms.ZERO);
    return entries.stream().map(value -> Coordinates.point(x.sort(), value)).toList();
  }

  private static Polynomial withoutSquaredRoots(Proof proof, Polynomial value) {
    Polynomial rest = value;
    for (int atom : Polynomials.variables(value)) {
      if (proof.atoms().head(atom) == Op.SQRT) {
        Polynomial law = Polynomial.variable(atom).pow(2).subtract(proof.atoms().argument(atom));
        rest =
            rest.subtract(
                law.multiply(Polynomials.quotient(rest, law, Monomial.of(atom, 2), proof.fuel())));
      }
    }
    return rest;
  }

  /** The entry of the vector on the edge of a ball that goes farthest in a direction. */
  private static List<Term> onEdge(Head.Variable x, Term condition, Term direction) {
    Optional<Term> size =
        Formulas.find(
            condition,
            part ->
                part.mentions(x)
                    && (part.is(Op.SQRT) || part.is(Op.SUP) || part.is(Binder.Kind.SUM)));
    Optional<Term> entry =
        size.flatMap(
            term ->
                Formulas.find(
                    term, part -> part.is(Op.ABS) || part.is(Op.POWER) || part.is(Op.MULTIPLY)));
    if (entry.isEmpty()) {
      return List.of();
    }
    Head.Variable unknown = Schema.unknown("size", Sort.NUMBER);
    Term equation = Formulas.replaced(condition, size.get(), unknown.term());
    Optional<Term> bound =
        equation.mentions(x)
            ? Optional.empty()
            : Inversion.zeros(equation, unknown).stream().findFirst();
    if (size.get().is(Op.SUP)) {
      return bound
          .map(
              radius ->
                  Op.IF.of(Op.AT_LEAST.of(direction, Terms.ZERO), radius, Op.NEGATE.of(radius)))
          .stream()
          .toList();
    }
    Term sum = size.get().is(Op.SQRT) ? size.get().body() : size.get();
    if (entry.get().is(Op.ABS) || !sum.is(Binder.Kind.SUM)) {
      return List.of();
    }
    Term squares =
        Term.of(
            sum.head(),
            List.of(
                sum.argument(0),
                sum.argument(1),
                Coordinates.point(x.sort(), Formulas.power(direction, 2)).body()));
    Term offset =
        Substitution.replace(
            Substitution.instantiate(entry.get().argument(0), List.of(Coordinates.index())),
            x,
            Formulas.zero(x.sort().arguments()));
    return bound
        .map(value -> size.get().is(Op.SQRT) ? value : Op.SQRT.of(value))
        .map(
            radius ->
                Op.SUBTRACT.of(
                    Op.DIVIDE.of(Op.MULTIPLY.of(radius, direction), Op.SQRT.of(squares)), offset))
        .filter(Term::isClosed)
        .stream()
        .toList();
  }
}
