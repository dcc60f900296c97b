package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.proof.Fuel;

/**
 * A real root of a polynomial in one atom: a rational number, or strictly between two.
 *
 * @param polynomial a square-free one with this root
 */
record Root(DensePolynomial polynomial, Rational low, Rational high, int signBelow) {
  private static final int MAX_DENOMINATOR_BITS = 32;

  /** The distinct roots of all the polynomials, ascending, in intervals that do not touch. */
  static List<Root> isolate(List<Polynomial> polynomials, Fuel fuel) {
    List<Root> roots = new ArrayList<>();
    for (DensePolynomial factor :
        DensePolynomial.coprimeBasis(
            polynomials.stream().map(DensePolynomial::of).toList(), fuel)) {
      if (factor.degree() == 1) {
        roots.add(exact(factor, Rational.of(factor.coefficient(0).negate(), factor.leading())));
      } else {
        Rational bound = bound(factor);
        collect(factor, bound.negate(), bound, roots, fuel);
      }
    }
    for (boolean touching = true; touching; ) {
      touching = false;
      fuel.spend(1 + 3L * roots.size());
      roots.sort(Comparator.comparing(Root::low));
      for (int i = 1; i < roots.size(); i++) {
        if (roots.get(i - 1).high.compareTo(roots.get(i).low) >= 0) {
          touching = true;
          roots.set(i - 1, roots.get(i - 1).halved(fuel));
          roots.set(i, roots.get(i).halved(fuel));
        }
      }
    }
    return roots;
  }

  private static Root exact(DensePolynomial polynomial, Rational value) {
    return new Root(polynomial, value, value, 0);
  }

  /** A power of two above Fujiwara's bound on the size of the roots. */
  private static Rational bound(DensePolynomial polynomial) {
    int bits = 0;
    for (int i = 0; i < polynomial.degree(); i++) {
      int excess =
          polynomial.coefficient(i).abs().bitLength() - polynomial.leading().abs().bitLength() + 1;
      bits = Math.max(bits, excess / (polynomial.degree() - i) + 1);
    }
    return Rational.TWO.shiftLeft(bits);
  }

  /** Descartes' rule: no change of sign means no root, and one change means one. */
  private static void collect(
      DensePolynomial polynomial, Rational low, Rational high, List<Root> roots, Fuel fuel) {
    int changes = 0;
    int last = 0;
    for (int sign : polynomial.signsBetween(low, high, fuel)) {
      changes += sign * last < 0 ? 1 : 0;
      last = sign == 0 ? last : sign;
    }
    if (changes == 1) {
      roots.add(new Root(polynomial, low, high, -last));
    } else if (changes > 1) {
      Rational middle = low.add(high).shiftLeft(-1);
      if (polynomial.signAt(middle, fuel) == 0) {
        roots.add(exact(polynomial, middle));
      }
      collect(polynomial, low, middle, roots, fuel);
      collect(polynomial, middle, high, roots, fuel);
    }
  }

  boolean isExact() {
    return low.equals(high);
  }

  private Root halved(Fuel fuel) {
    return isExact() ? this : cutAt(low.add(high).shiftLeft(-1), fuel);
  }

  private Root cutAt(Rational point, Fuel fuel) {
    fuel.spend(10);
    int sign = polynomial.signAt(point, fuel) * signBelow;
    return new Root(polynomial, sign >= 0 ? point : low, sign <= 0 ? point : high, signBelow);
  }

  /** The same root in an interval of at most this width. */
  Root within(Rational width, Fuel fuel) {
    Root root = this;
    while (root.high.subtract(root.low).compareTo(width) > 0) {
      root = root.halved(fuel);
    }
    return root;
  }

  /** The same root, exact if it is a rational number with a denominator of moderate size. */
  Root recognized(Fuel fuel) {
    int bits = Math.min(polynomial.leading().bitLength(), MAX_DENOMINATOR_BITS);
    Root root = within(Rational.ONE.shiftLeft(-2 * bits - 2), fuel);
    return root.isExact() ? root : root.cutAt(Fractions.simplest(root.low, root.high), fuel);
  }

  /** Whether it is a root of this polynomial, which was among those that were isolated. */
  boolean isRootOf(DensePolynomial other, Fuel fuel) {
    return isExact()
        ? other.signAt(low, fuel) == 0
        : other.degree() < 0 || polynomial.gcd(other, fuel).degree() > 0;
  }
}
