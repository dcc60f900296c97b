package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** The relations of a branch as a polynomial system: equations solved, denominators cleared. */
public final class Algebra {
  private static final int MAX_COMPARED_ATOMS = 14;

  private final Proof proof;
  private final LinearArithmetic arithmetic;
  private final List<Constraint> constraints;
  private final Elimination elimination;
  private final Denominators denominators;

  public Algebra(Branch branch) {
    this(branch, atom -> true);
  }

  /** Solves equations only for the atoms that pass the test. */
  public Algebra(Branch branch, IntPredicate removable) {
    this(branch, removable, Integer.MAX_VALUE);
  }

  /** Solves only the equations up to a degree. */
  Algebra(Branch branch, IntPredicate removable, int degree) {
    this.proof = branch.proof();
    this.arithmetic = branch.arithmetic();
    this.constraints = withImpliedEquations();
    this.elimination =
        new Elimination(
            proof,
            constraints.stream()
                .filter(constraint -> constraint.value().degree() <= degree)
                .toList(),
            removable);
    this.denominators = new Denominators(proof, reciprocals(branch));
  }

  private List<Constraint> withImpliedEquations() {
    List<Constraint> all = new ArrayList<>();
    for (Constraint constraint : arithmetic.constraints()) {
      boolean tight =
          constraint.sign() == Sign.NONNEGATIVE
              && arithmetic.value(constraint.value()).signum() == 0;
      all.add(
          tight
              ? arithmetic.entailed(constraint.value(), Sign.ZERO).orElse(constraint)
              : constraint);
    }
    return all;
  }

  private List<Denominators.Reciprocal> reciprocals(Branch branch) {
    List<Denominators.Reciprocal> reciprocals = new ArrayList<>();
    for (int atom : branch.atoms().of(Op.DIVIDE)) {
      Polynomial denominator = proof.atoms().argument(atom);
      Polynomial product = proof.atoms().inverseLaw(atom);
      Optional<Constraint> sign =
          arithmetic
              .signOf(denominator)
              .filter(known -> known.sign().isNonzero())
              .or(() -> arithmetic.entailed(denominator, Sign.NONZERO));
      Optional<Constraint> equation =
          sign.flatMap(known -> arithmetic.entailed(product, Sign.ZERO));
      if (sign.isPresent() && equation.isPresent()) {
        reciprocals.add(
            new Denominators.Reciprocal(
                atom, elimination.reduce(equation.get()), elimination.reduce(sign.get())));
      }
    }
    Collections.reverse(reciprocals);
    return reciprocals;
  }

  /** The constraint with solved atoms replaced, but with its denominators as they are. */
  public Constraint substitute(Constraint constraint) {
    return elimination.reduce(constraint);
  }

  public Constraint simplify(Constraint constraint) {
    return denominators.clear(elimination.reduce(constraint));
  }

  /** The relations as they stand, with the bounds that linear reasoning gives their factors. */
  public List<Constraint> unsimplified() {
    List<Constraint> all = new ArrayList<>(constraints);
    all.addAll(bounds());
    return all;
  }

  /** The simplified relations, without trivial and repeated ones. */
  public List<Constraint> simplified(List<Constraint> relations) {
    List<Constraint> system = relations.stream().map(this::simplify).toList();
    List<Constraint> factors = factors(system);
    List<Constraint> forms =
        system.stream()
            .flatMap(each -> Stream.of(each, Denominators.cancel(proof, each, factors)))
            .toList();
    return PolynomialSystem.of(List.of(), forms).facts();
  }

  /** The simplified relations, with those that come from these goals set apart. */
  PolynomialSystem problem(List<Constraint> goals) {
    List<Constraint> facts = simplified(unsimplified());
    List<Constraint> factors = factors(facts);
    List<Constraint> denials =
        goals.stream().map(goal -> Denominators.cancel(proof, simplify(goal), factors)).toList();
    return PolynomialSystem.of(denials, facts);
  }

  private static List<Constraint> factors(List<Constraint> system) {
    return system.stream()
        .filter(factor -> factor.sign().isNonzero() && factor.value().size() <= 2)
        .toList();
  }

  /** A contradiction that needs no product of inequalities, only the equations. */
  public Optional<Constraint> refuteByEquations() {
    List<Constraint> system = simplified(constraints);
    List<Constraint> reduced = new ArrayList<>(system);
    if (system.stream().anyMatch(Constraint::isEquation)) {
      reduced.addAll(new Ideal(system, 0, proof.fuel()).reduce(system));
    }
    return Farkas.refute(reduced, proof.fuel());
  }

  /** That the polynomial is zero, if it simplifies to zero. */
  public Optional<Constraint> vanishes(Polynomial polynomial) {
    return Constraint.byContradiction(
        proof,
        polynomial,
        Sign.ZERO,
        nonzero -> Optional.of(simplify(nonzero)).filter(Constraint::isAbsurd));
  }

  /** How the factors of nonlinear monomials compare with 0, with 1 and with each other. */
  private List<Constraint> bounds() {
    List<Polynomial> factors =
        arithmetic.nonlinearAtoms().stream().map(Polynomial::variable).toList();
    List<Constraint> bounds = new ArrayList<>();
    for (int i = 0; i < factors.size(); i++) {
      Polynomial factor = factors.get(i);
      List<Polynomial> others = new ArrayList<>(List.of(Polynomial.ZERO, Polynomial.ONE));
      others.addAll(factors.subList(0, factors.size() <= MAX_COMPARED_ATOMS ? i : 0));
      for (Polynomial other : others) {
        boolean implied =
            other != Polynomial.ZERO && other != Polynomial.ONE && isImpliedBySigns(factor, other);
        if (!implied) {
          arithmetic
              .signOf(factor.subtract(other))
              .filter(bound -> bound.sign() != Sign.NONZERO)
              .ifPresent(bounds::add);
        }
      }
    }
    return bounds;
  }

  private boolean isImpliedBySigns(Polynomial first, Polynomial second) {
    return arithmetic.value(first).signum() * arithmetic.value(second).signum() < 0;
  }
}
