package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;

/** Goes between terms and the kernel's normal forms, whose variables are numbered atoms. */
public final class Atoms {
  private final Normalizer normalizer;
  private final Map<Polynomial, Term> terms = new HashMap<>();

  Atoms(Normalizer normalizer) {
    this.normalizer = normalizer;
  }

  public Polynomial polynomial(Term number) {
    return normalizer.polynomial(number);
  }

  /** The normal form of a built-in function at this argument, where DIVIDE is the reciprocal. */
  public Polynomial call(Op op, Polynomial argument) {
    return polynomial(op == Op.DIVIDE ? op.of(Terms.ONE, term(argument)) : op.of(term(argument)));
  }

  public Head head(int atom) {
    return normalizer.atom(atom).head();
  }

  /** The normal forms of an atom's arguments. A reciprocal has the head DIVIDE and one of them. */
  public List<Polynomial> arguments(int atom) {
    return normalizer.atom(atom).arguments();
  }

  /** The first or only one of them. */
  public Polynomial argument(int atom) {
    return arguments(atom).get(0);
  }

  public Term term(int atom) {
    List<Polynomial> arguments = arguments(atom);
    if (head(atom) == Op.DIVIDE) {
      return Op.DIVIDE.of(Terms.ONE, term(arguments.get(0)));
    }
    // exp(x - x) should look like the constant that it is.
    boolean constant =
        head(atom) instanceof Op op
            && op != Op.IF
            && arguments.stream().allMatch(Polynomial::isConstant);
    return constant
        ? Term.of(head(atom), arguments.stream().map(this::term).toList())
        : Formulas.closed(normalizer.origin(atom));
  }

  /** For an atom 1/p, the polynomial p*(1/p) - 1, which is zero unless p is. */
  public Polynomial inverseLaw(int reciprocal) {
    return argument(reciprocal).multiply(Polynomial.variable(reciprocal)).subtract(Polynomial.ONE);
  }

  /** A term with this normal form. */
  public Term term(Polynomial polynomial) {
    return spell(polynomial, this::term, terms);
  }

  /** Likewise with these spellings of the atoms. The map remembers the results. */
  public static Term spell(
      Polynomial polynomial, IntFunction<Term> atom, Map<Polynomial, Term> known) {
    Term term = known.get(polynomial);
    if (term == null) {
      List<Term> summands = new ArrayList<>();
      for (int i = polynomial.size() - 1; i >= 0; i--) {
        summands.add(spell(polynomial.monomial(i), polynomial.coefficient(i), atom));
      }
      term = sum(summands);
      known.put(polynomial, term);
    }
    return term;
  }

  private static Term spell(Monomial monomial, Rational coefficient, IntFunction<Term> atom) {
    Term product = coefficient.equals(Rational.ONE) ? null : Terms.number(coefficient);
    for (int i = 0; i < monomial.size(); i++) {
      Term factor = Formulas.power(atom.apply(monomial.variable(i)), monomial.exponent(i));
      product = product == null ? factor : Op.MULTIPLY.of(product, factor);
    }
    return product == null ? Terms.ONE : product;
  }

  /** Balanced, so that a long sum stays shallow. */
  public static Term sum(List<Term> summands) {
    if (summands.size() <= 1) {
      return summands.isEmpty() ? Terms.ZERO : summands.get(0);
    }
    int half = (summands.size() + 1) / 2;
    return Op.ADD.of(sum(summands.subList(0, half)), sum(summands.subList(half, summands.size())));
  }

  /** The formula that gives a polynomial this sign. */
  public Term relation(Polynomial polynomial, Sign sign) {
    Op relation =
        switch (sign) {
          case ZERO -> Op.EQUAL;
          case POSITIVE -> Op.GREATER;
          case NONNEGATIVE -> Op.AT_LEAST;
          case NONZERO -> Op.UNEQUAL;
          case ANY ->
              throw new IllegalArgumentException("no relation says that the sign is unknown");
        };
    return relation.of(term(polynomial), Terms.ZERO);
  }
}
