package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;

/** Lays out the unknown identity: which products of constraints, and with which squares. */
record Ansatz(List<Constraint> system, Ideal ideal, Scales scales, Fuel fuel) {
  private static final int MAX_PRODUCTS = 160;
  private static final int MAX_BASIS = 130;

  private record Product(Constraint value, int next, int factors) {}

  /** Empty if a basis would be too large. */
  List<GramBlock> blocks(Squares.Level level) {
    List<Monomial> monomials = monomials(level.degree() / 2);
    if (monomials.size() > MAX_BASIS) {
      return List.of();
    }
    // Each degree of an identity between forms is an identity by itself.
    boolean forms =
        system.stream()
            .map(Constraint::value)
            .allMatch(value -> value.monomial(0).degree() == value.degree());
    List<GramBlock> blocks = new ArrayList<>();
    for (Constraint product : products(level)) {
      int room = level.degree() - product.value().degree();
      List<Polynomial> basis =
          monomials.stream()
              .filter(member -> forms ? 2 * member.degree() == room : 2 * member.degree() <= room)
              .map(scales::unit)
              .toList();
      if (!basis.isEmpty()) {
        blocks.add(GramBlock.of(product, Optional.empty(), basis, ideal::remainder, fuel));
      }
    }
    return blocks;
  }

  /** By rising degree, and only as many as show that there are too many. */
  private List<Monomial> monomials(int degree) {
    Set<Integer> variables = Polynomials.variables(system);
    Set<Monomial> monomials = new TreeSet<>(List.of(Monomial.ONE));
    for (int d = 0; d < degree && monomials.size() <= MAX_BASIS; d++) {
      for (Monomial lower : List.copyOf(monomials)) {
        fuel.spend(3L * variables.size());
        variables.stream()
            .map(variable -> lower.multiply(Monomial.of(variable)))
            .filter(ideal::isStandard)
            .forEach(monomials::add);
      }
    }
    return List.copyOf(monomials);
  }

  /** The products of distinct constraints, those of few factors first. */
  private List<Constraint> products(Squares.Level level) {
    List<Constraint> factors =
        system.stream()
            .filter(constraint -> !constraint.isEquation())
            .map(constraint -> constraint.isInequality() ? constraint : constraint.squared())
            .toList();
    List<Product> products = new ArrayList<>();
    products.add(new Product(Constraint.plain(Polynomial.ONE), 0, 0));
    Set<Polynomial> seen = new HashSet<>();
    for (int p = 0; p < products.size() && products.get(p).factors() < level.factors(); p++) {
      Product partial = products.get(p);
      for (int i = partial.next(); i < factors.size() && products.size() < MAX_PRODUCTS; i++) {
        Polynomial value = factors.get(i).value();
        if (partial.value().value().degree() + value.degree() <= level.degree()) {
          fuel.spend(4L * partial.value().value().size() * value.size());
          Constraint product = scales.balanced(ideal.reduce(partial.value().times(factors.get(i))));
          if (seen.add(product.value()) || product.sign().isNonzero()) {
            products.add(new Product(product, i + 1, partial.factors() + 1));
          }
        }
      }
    }
    return products.stream().map(Product::value).toList();
  }
}
