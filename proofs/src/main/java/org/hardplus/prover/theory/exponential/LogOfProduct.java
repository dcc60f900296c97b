package org.hardplus.prover.theory.exponential;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.Branch;

/** Writes the logarithm of a positive polynomial as a sum over its positive factors. */
final class LogOfProduct {
  private static final int LARGEST_TRIAL_DIVISOR = 100;
  private static final int MAX_EXPONENT = 64;

  private final Branch branch;
  private final Atoms atoms;
  private final ExpGraph curve;

  LogOfProduct(Branch branch) {
    this.branch = branch;
    this.atoms = branch.proof().atoms();
    this.curve = new ExpGraph(branch.proof());
  }

  /** The point whose value is exactly this positive polynomial. A sum stays as it was written. */
  GraphPoint of(Constraint positive) {
    Polynomial value = positive.value();
    branch.fuel().spend(10L * value.size());
    if (value.isConstant()) {
      return ofConstant(value.constantTerm());
    }
    OptionalInt atom = Polynomials.asVariable(value);
    return orOpaque(
        atom.isPresent() ? ofAtom(atom.getAsInt()) : byFactor(positive, plainFactors(value)),
        positive);
  }

  /** Likewise, but a sum is put over its denominator and divided by other logs' arguments. */
  GraphPoint expanded(Constraint positive) {
    Polynomial value = positive.value();
    if (value.size() == 1) {
      return of(positive);
    }
    List<Polynomial> candidates = new ArrayList<>(plainFactors(value));
    candidates.addAll(knownFactors(value));
    return orOpaque(byFactor(positive, candidates).or(() -> overDenominator(positive)), positive);
  }

  private GraphPoint orOpaque(Optional<GraphPoint> found, Constraint positive) {
    return found
        .filter(point -> point.value().equals(positive.value()))
        .orElseGet(() -> curve.log(positive));
  }

  Optional<GraphPoint> ifPositive(Polynomial value) {
    return Conditions.positiveArgument(branch, value).map(this::of);
  }

  /** The point of an atom whose logarithm is simpler than log of it. */
  Optional<GraphPoint> ofAtom(int atom) {
    if (!(atoms.head(atom) instanceof Op op)) {
      return Optional.empty();
    }
    List<Polynomial> arguments = atoms.arguments(atom);
    Optional<GraphPoint> point =
        switch (op) {
          case EXP -> Optional.of(curve.exp(arguments.get(0)));
          case DIVIDE -> ifPositive(arguments.get(0)).map(curve::inverse);
          case SQRT -> ifPositive(arguments.get(0)).map(curve::root);
          case POWER ->
              ifPositive(arguments.get(0)).map(base -> curve.realPower(base, arguments.get(1)));
          default -> Optional.empty();
        };
    return point.filter(found -> found.value().equals(Polynomial.variable(atom)));
  }

  private GraphPoint ofConstant(Rational value) {
    GraphPoint above = ofInteger(value.numerator());
    return value.isInteger()
        ? above
        : curve.times(above, curve.inverse(ofInteger(value.denominator())));
  }

  private GraphPoint ofInteger(BigInteger number) {
    GraphPoint product = curve.origin();
    BigInteger rest = number;
    for (int trial = 2; trial <= LARGEST_TRIAL_DIVISOR && rest.bitLength() > 1; trial++) {
      BigInteger divisor = BigInteger.valueOf(trial);
      int count = 0;
      for (; rest.mod(divisor).signum() == 0; count++) {
        branch.fuel().spend(1 + rest.bitLength() / 64);
        rest = rest.divide(divisor);
      }
      if (count > 0) {
        product = curve.times(product, curve.power(opaque(divisor), count));
      }
    }
    return rest.equals(BigInteger.ONE) ? product : curve.times(product, opaque(rest));
  }

  private GraphPoint opaque(BigInteger number) {
    return curve.log(Constraint.plain(Polynomial.constant(Rational.of(number))));
  }

  private Optional<GraphPoint> byFactor(Constraint positive, List<Polynomial> candidates) {
    Polynomial value = positive.value();
    for (Polynomial candidate : candidates) {
      Optional<Polynomial> quotient = Powers.exactQuotient(value, candidate, branch.fuel());
      Optional<Constraint> factor =
          quotient
              .flatMap(found -> branch.arithmetic().signOf(candidate))
              .filter(known -> known.sign() == Sign.POSITIVE && !known.value().equals(value));
      if (factor.isPresent()) {
        Polynomial rest =
            factor.get().value().equals(candidate)
                ? quotient.orElseThrow()
                : quotient.orElseThrow().negate();
        return Optional.of(
            curve.times(
                of(factor.get()), of(positive.divided(branch.proof(), factor.get(), rest))));
      }
    }
    return Optional.empty();
  }

  /** The coefficient of a single term, and the atoms that may divide every term. */
  private static List<Polynomial> plainFactors(Polynomial value) {
    List<Polynomial> candidates = new ArrayList<>();
    if (value.size() == 1 && !Polynomials.content(value).equals(Rational.ONE)) {
      candidates.add(Polynomial.constant(Polynomials.content(value)));
    }
    if (value.degree() > 1 && value.degree() <= MAX_EXPONENT) {
      Polynomials.variables(value.monomial(0))
          .forEach(atom -> candidates.add(Polynomial.variable(atom)));
    }
    return candidates;
  }

  /** The rational content, and the sums whose logarithms are on the branch. */
  private List<Polynomial> knownFactors(Polynomial value) {
    List<Polynomial> candidates = new ArrayList<>();
    if (!Polynomials.content(value).equals(Rational.ONE)) {
      candidates.add(Polynomial.constant(Polynomials.content(value)));
    }
    for (int atom : branch.atoms().of(Op.LOG)) {
      Polynomial other = atoms.argument(atom);
      if (other.size() > 1 && other.degree() < value.degree()) {
        candidates.add(other.scale(Polynomials.content(other).reciprocal()));
      }
    }
    return candidates;
  }

  /** With r = 1/p, reads a + b*r as (a*p + b)*r. */
  private Optional<GraphPoint> overDenominator(Constraint positive) {
    Polynomial value = positive.value();
    for (int atom :
        Polynomials.variables(value).stream().sorted(Comparator.reverseOrder()).toList()) {
      if (atoms.head(atom) != Op.DIVIDE) {
        continue;
      }
      Polynomial reciprocal = Polynomial.variable(atom);
      Polynomial free = Polynomials.coefficientOf(value, atom, 0);
      Optional<Constraint> signed =
          branch
              .arithmetic()
              .signOf(atoms.argument(atom))
              .filter(known -> known.sign() == Sign.POSITIVE);
      if (signed.isPresent()) {
        Constraint denominator = signed.get();
        GraphPoint inverse = curve.inverse(of(denominator));
        if (inverse.value().equals(reciprocal) || inverse.value().equals(reciprocal.negate())) {
          Constraint unit = curve.reciprocal(denominator);
          Polynomial cofactor =
              Powers.exactQuotient(value.subtract(free), inverse.value(), branch.fuel())
                  .orElseThrow();
          Constraint numerator = positive.times(denominator).plus(unit.times(cofactor.negate()));
          return numerator.value().isZero() || numerator.isAbsurd()
              ? Optional.empty()
              : Optional.of(curve.revalued(curve.times(of(numerator), inverse), unit.times(free)));
        }
      }
    }
    return Optional.empty();
  }
}
