package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.theory.squares.FormSquares;
import org.hardplus.prover.theory.squares.FormSupport;
import org.hardplus.prover.theory.squares.QuadraticForm;

/** Refutes a branch by the positive semidefinite forms among its atoms, such as inner products. */
public final class FormSearch {
  private static final int SAMPLES = 8;
  private static final int MAX_PARAMETERS = 8;

  private final Branch branch;
  private final Proof proof;
  private final Set<Integer> entries = new TreeSet<>();
  private final Algebra algebra;
  private final Elimination amongEntries;
  private final List<Elimination.Solved> roots = new ArrayList<>();
  private final List<QuadraticForm> forms;
  private final List<Constraint> system = new ArrayList<>();

  public FormSearch(Branch branch, List<QuadraticForm> given) {
    this.branch = branch;
    this.proof = branch.proof();
    given.forEach(form -> form.atoms().stream().filter(this::isHeavy).forEach(entries::add));
    this.algebra =
        new Algebra(branch, atom -> !entries.contains(atom) && proof.atoms().head(atom) != Op.SQRT);
    List<Constraint> known =
        Stream.concat(branch.goals().stream(), branch.arithmetic().constraints().stream())
            .distinct()
            .toList();
    // Equations among the entries are solved last, so that no entry is written in other atoms.
    this.amongEntries =
        new Elimination(
            proof,
            known.stream()
                .filter(Constraint::isEquation)
                .map(algebra::substitute)
                .filter(
                    equation ->
                        equation.value().degree() == 1
                            && entries.containsAll(Polynomials.variables(equation.value())))
                .toList(),
            atom -> true);
    this.forms = given.stream().map(form -> form.rewritten(this::substituted)).toList();
    for (Constraint relation : known) {
      Radicals.asRoot(
              substituted(relation), atom -> proof.atoms().head(atom) == Op.SQRT && isHeavy(atom))
          .ifPresent(roots::add);
    }
    for (Constraint relation : known) {
      system.add(simplified(relation));
      if (roots.stream()
          .anyMatch(
              root -> Polynomials.degreeIn(relation.value(), root.pivot().variable(0)) == 1)) {
        SquaredSides.of(branch, relation).map(this::simplified).ifPresent(system::add);
      }
    }
  }

  private Constraint substituted(Constraint relation) {
    return amongEntries.reduce(algebra.substitute(relation));
  }

  private Constraint simplified(Constraint relation) {
    return algebra.simplify(Elimination.reduce(proof, substituted(relation), roots));
  }

  /** Whether the atom is no parameter: it has a sum in it, or a call of a function. */
  private boolean isHeavy(int atom) {
    return Formulas.find(proof.atoms().term(atom), part -> part.head() instanceof Binder)
        .isPresent();
  }

  /** Returns whether it closed the branch, or ruled out that a parameter is at its bound. */
  public boolean advance(Search search) {
    Set<Integer> parameters = parameters(system);
    List<Constraint> distinct = PolynomialSystem.of(List.of(), system).facts();
    if (branch.closeBy(distinct.stream().filter(Constraint::isAbsurd).findFirst())
        || parameters.size() > MAX_PARAMETERS) {
      return branch.isClosed();
    }
    List<Constraint> bounds =
        Farkas.irredundant(
            proof,
            distinct.stream()
                .filter(each -> parameters.containsAll(Polynomials.variables(each.value())))
                .toList());
    List<Constraint> relations = relations(distinct, parameters);
    List<Map<Integer, Rational>> samples =
        Sampler.points(bounds, parameters, parameters.isEmpty() ? 1 : SAMPLES, proof.fuel());
    return !samples.isEmpty()
        && new FormSupport(proof, forms, parameters)
            .of(relations, samples)
            .filter(support -> conclude(support, bounds, parameters, search))
            .isPresent();
  }

  /** The atoms by which a quantity that is no parameter is multiplied. */
  private Set<Integer> parameters(List<Constraint> relations) {
    Set<Integer> parameters = new TreeSet<>();
    Stream<Polynomial> values =
        Stream.concat(
            relations.stream().map(Constraint::value),
            forms.stream().flatMap(form -> form.entries().stream()).flatMap(List::stream));
    values
        .flatMap(value -> Polynomials.monomials(value).stream())
        .map(Polynomials::variables)
        .filter(factors -> factors.stream().anyMatch(this::isHeavy))
        .forEach(
            factors -> factors.stream().filter(atom -> !isHeavy(atom)).forEach(parameters::add));
    return parameters;
  }

  /** As inequalities, with the signs of the quantities in them that are not entries. */
  private List<Constraint> relations(List<Constraint> distinct, Set<Integer> parameters) {
    List<Constraint> relations = new ArrayList<>();
    Set<Monomial> quantities = new TreeSet<>();
    for (Constraint relation : distinct) {
      if (relation.sign() != Sign.NONZERO
          && !parameters.containsAll(Polynomials.variables(relation.value()))) {
        relations.addAll(relation.sides(proof));
        quantities.addAll(
            Polynomials.collect(relation.value(), atom -> !parameters.contains(atom)).keySet());
      }
    }
    quantities.stream()
        .filter(quantity -> quantity.degree() > 1)
        .map(branch.arithmetic()::signOf)
        .filter(Constraint::isInequality)
        .forEach(relations::add);
    return relations;
  }

  private boolean conclude(
      List<Constraint> support, List<Constraint> bounds, Set<Integer> parameters, Search search) {
    Set<Integer> used = new TreeSet<>(Polynomials.variables(support));
    used.retainAll(parameters);
    List<Constraint> near =
        bounds.stream()
            .filter(bound -> !Collections.disjoint(used, Polynomials.variables(bound.value())))
            .toList();
    used.addAll(Polynomials.variables(near));
    List<Constraint> linked =
        bounds.stream()
            .filter(bound -> used.containsAll(Polynomials.variables(bound.value())))
            .toList();
    List<Constraint> found = new FormSquares(proof, linked, forms, used).consequences(support);
    if (found.isEmpty() || found.get(0).isAbsurd()) {
      return branch.closeBy(found.stream().findFirst());
    }
    // The multiple of the denied goal vanishes at a bound, so that case is taken by itself.
    for (Constraint bound : linked) {
      if (bound.sign() == Sign.NONNEGATIVE
          && branch.firstTime("at its bound", bound.value())
          && Search.exclude(
              branch,
              proof.atoms().relation(bound.value().negate(), Sign.NONNEGATIVE),
              Origin.GIVEN,
              search::refute)) {
        return true;
      }
    }
    return false;
  }
}
