package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** Sums polynomial, geometric and simple rational terms by telescoping, or else bounds the sum. */
public final class ClosedForms {
  private static final int MAX_DEGREE = 8;
  private static final int MAX_GAP = 12;

  /** So many terms of a convergent series are added up before its tail is bounded. */
  private static final int LEADING_TERMS = 24;

  private final LemmaInstances findings;
  private final Proof proof;
  private final Atoms atoms;
  private final Series series;
  private final Index index;

  private ClosedForms(LemmaInstances findings, Series series) {
    this.findings = findings;
    this.proof = findings.proof();
    this.atoms = proof.atoms();
    this.series = series;
    this.index = new Index(proof);
  }

  public static void collect(LemmaInstances findings) {
    for (Series series : Series.unseen(findings.branch(), "closed form")) {
      if (series.isSum() && series.body().equals(Polynomial.ONE)) {
        findings.apply(Standard.SUM_CONSTANT, series, Terms.ONE);
      } else if (series.isSum() && series.body().size() == 1 && series.term().hasVariables()) {
        new ClosedForms(findings, series).find();
      }
    }
  }

  private void find() {
    Polynomial summand = index.summand(series);
    if (!List.copyOf(index.collect(summand).values()).equals(List.of(Polynomial.ONE))) {
      return;
    }
    int degree = Polynomials.degreeIn(summand, index.atom());
    Polynomial plain = index.value().pow(degree);
    Monomial rest = Polynomials.coefficientOf(summand, index.atom(), degree).monomial(0);
    if (degree > MAX_DEGREE) {
      return;
    }
    if (rest.degree() == 0) {
      telescope(antidifference(plain));
    } else if (!geometric(plain, rest)) {
      rational(degree, rest);
    }
  }

  private void telescope(Polynomial partialSum) {
    findings.apply(Standard.SUM_CLOSED_FORM, series, series.summand(), index.function(partialSum));
  }

  private Polynomial difference(Polynomial value) {
    return index.shifted(value, 1).subtract(value);
  }

  private Polynomial antidifference(Polynomial value) {
    if (value.isZero()) {
      return value;
    }
    int degree = Polynomials.degreeIn(value, index.atom());
    Polynomial leading =
        Polynomials.coefficientOf(value, index.atom(), degree)
            .multiply(index.value().pow(degree + 1))
            .scale(Rational.of(1, degree + 1L));
    return leading.add(antidifference(value.subtract(difference(leading))));
  }

  /** Returns whether the powers change by a constant ratio from each index to the next. */
  private boolean geometric(Polynomial factor, Monomial powers) {
    Polynomial rising = Polynomial.ONE;
    Polynomial falling = Polynomial.ONE;
    for (int atom : Polynomials.variables(powers)) {
      boolean inverted = atoms.head(atom) == Op.DIVIDE;
      Term power = inverted ? atoms.term(atom).body() : atoms.term(atom);
      if (!power.is(Op.POWER) || index.varies(atoms.polynomial(power.argument(0)))) {
        return false;
      }
      Polynomial slope = difference(atoms.polynomial(power.body()));
      if (!slope.isConstant()
          || !slope.constantTerm().isInteger()
          || slope.constantTerm().bitLength() > 3) {
        return false;
      }
      int steps = slope.constantTerm().intValueExact() * Polynomials.exponentOf(powers, atom);
      Polynomial change = atoms.polynomial(power.argument(0)).pow(Math.abs(steps));
      rising = (steps > 0) != inverted ? rising.multiply(change) : rising;
      falling = (steps > 0) == inverted ? falling.multiply(change) : falling;
    }
    if (!rising.equals(falling)) {
      // With t(k + 1)*falling = t(k)*rising, the partial sums are q(k)*t(k)*falling.
      Polynomial scale = atoms.call(Op.DIVIDE, rising.subtract(falling));
      List<Polynomial> parts = new ArrayList<>();
      for (Polynomial part = factor.multiply(scale);
          !part.isZero();
          part = difference(part).multiply(rising).multiply(scale).negate()) {
        parts.add(part);
      }
      Polynomial term = Polynomials.of(powers);
      boolean backwards = rising.equals(Polynomial.ONE) && !falling.isConstant();
      telescope(
          Polynomials.sum(parts)
              .multiply(backwards ? index.shifted(term, -1) : term.multiply(falling)));
    }
    return true;
  }

  /** A power of k times reciprocals 1/(k - root), and 1/sqrt(k - root). */
  private void rational(int degree, Monomial product) {
    List<Polynomial> roots = new ArrayList<>();
    for (int atom : Polynomials.variables(product)) {
      if (atoms.head(atom) != Op.DIVIDE) {
        return;
      }
      Polynomial divisor = atoms.argument(atom);
      Term term = atoms.term(divisor);
      if (term.is(Op.SQRT) && product.degree() == 1 && degree == 0) {
        index
            .root(atoms.polynomial(term.body()))
            .ifPresent(
                root ->
                    findings.apply(
                        Standard.SUM_OF_INVERSE_ROOTS, series, atoms.term(root.negate())));
      }
      Optional<Polynomial> root = index.root(divisor);
      if (root.isEmpty()) {
        return;
      }
      roots.addAll(Collections.nCopies(Polynomials.exponentOf(product, atom), root.get()));
    }
    if (roots.size() >= degree + 2 && areFewStepsApart(roots)) {
      partialFractions(degree, roots);
    } else if (degree == 0 && roots.size() == 1) {
      if (findings.branch().atoms().has(Op.LOG)) {
        findings.apply(Standard.HARMONIC_SUM, series, atoms.term(roots.get(0).negate()));
      }
    } else if (degree == 0 && roots.size() <= MAX_DEGREE) {
      boundTail(roots);
    }
  }

  private static boolean areFewStepsApart(List<Polynomial> roots) {
    return Set.copyOf(roots).size() == roots.size()
        && roots.stream()
            .map(root -> root.subtract(roots.get(0)))
            .allMatch(
                gap ->
                    gap.isConstant()
                        && gap.constantTerm().isInteger()
                        && gap.constantTerm().abs().compareTo(Rational.of(MAX_GAP)) <= 0);
  }

  /**
   * The residues add up to 0, so each fraction can be taken against that of the greatest root, and
   * telescopes.
   */
  private void partialFractions(int degree, List<Polynomial> roots) {
    Polynomial greatest = Collections.max(roots, Comparator.comparing(Polynomial::constantTerm));
    List<Polynomial> parts = new ArrayList<>();
    for (Polynomial root : roots) {
      Rational spread =
          roots.stream()
              .filter(other -> !other.equals(root))
              .map(other -> root.subtract(other).constantTerm())
              .reduce(Rational.ONE, Rational::multiply);
      for (int i = 0; i < greatest.subtract(root).constantTerm().intValueExact(); i++) {
        parts.add(
            atoms
                .call(Op.DIVIDE, index.value().subtract(greatest).add(Polynomials.constant(i)))
                .multiply(root.pow(degree))
                .scale(spread.reciprocal()));
      }
    }
    telescope(Polynomials.sum(parts));
  }

  /** By convexity a term is at most the integral over the unit interval around its index. */
  private void boundTail(List<Polynomial> roots) {
    Polynomial mean = Polynomials.sum(roots).scale(Rational.of(1, roots.size()));
    boolean equal = roots.stream().allMatch(mean::equals);
    Polynomial margin = Polynomial.constant(equal ? Rational.of(1, 2) : Rational.ONE);
    Polynomial tail =
        atoms
            .call(Op.DIVIDE, index.value().subtract(mean).subtract(margin))
            .pow(roots.size() - 1)
            .scale(Rational.of(1, roots.size() - 1L));
    boolean numeric = series.first().isConstant() && mean.isConstant();
    Polynomial cut = series.first().add(Polynomials.constant(numeric ? LEADING_TERMS : -1));
    findings.apply(
        Standard.SUM_BELOW_TAIL, series, atoms.term(cut), series.summand(), index.function(tail));
  }
}
