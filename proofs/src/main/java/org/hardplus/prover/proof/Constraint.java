package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.jspecify.annotations.Nullable;

/**
 * A polynomial of known sign, with the recipe by which the rule {@code combine} would know it. No
 * step is taken until a recipe is used, so a search can make constraints freely.
 */
public final class Constraint {
  private sealed interface Recipe {}

  private static final class Given implements Recipe {
    private final Supplier<Fact> prover;
    private @Nullable Fact fact;

    Given(Supplier<Fact> prover) {
      this.prover = prover;
    }

    Fact fact() {
      if (fact == null) {
        fact = prover.get();
      }
      return fact;
    }
  }

  private record Plain() implements Recipe {}

  private record Sum(List<Constraint> parts) implements Recipe {}

  private record Product(Constraint left, Constraint right) implements Recipe {}

  private record Square(Constraint base) implements Recipe {}

  private record Deferred(Supplier<Constraint> absurd) implements Recipe {}

  private final Polynomial value;
  private final Sign sign;
  private final Recipe recipe;

  private Constraint(Polynomial value, Sign sign, Recipe recipe) {
    this.value = value;
    this.sign = sign;
    this.recipe = recipe;
  }

  /** What a fact says, if it is a relation or the negation of one. */
  public static Optional<Constraint> of(Proof proof, Fact fact) {
    return Combination.read(proof.normalizer(), fact.formula())
        .map(signed -> given(signed.value(), signed.sign(), () -> fact));
  }

  /** The fact, once asked for, must read as exactly this polynomial and sign. */
  public static Constraint given(Polynomial value, Sign sign, Supplier<Fact> fact) {
    return new Constraint(value, sign, new Given(fact));
  }

  /**
   * A fact that reads, by calculation, as a positive multiple of this polynomial with this sign.
   */
  public static Constraint shown(Proof proof, Polynomial value, Sign sign, Supplier<Fact> fact) {
    return given(value, sign, () -> proof.logic(proof.atoms().relation(value, sign), fact.get()));
  }

  /** Any polynomial. Its sign is known only if it is a constant. */
  public static Constraint plain(Polynomial value) {
    return new Constraint(
        value,
        value.isConstant() ? Sign.ofConstant(value.constantTerm().signum()) : Sign.ANY,
        new Plain());
  }

  public static Constraint square(Polynomial base) {
    return plain(base).squared();
  }

  public static Constraint sum(List<Constraint> parts) {
    Sign sign = Sign.ZERO;
    List<Polynomial> values = new ArrayList<>();
    for (Constraint part : parts) {
      sign = sign.plus(part.sign);
      values.add(part.value);
    }
    return new Constraint(Polynomials.sum(values), sign, new Sum(List.copyOf(parts)));
  }

  /** A contradiction that has been found, but is worked out only if the final proof uses it. */
  public static Constraint deferred(Supplier<Constraint> absurd) {
    return new Constraint(Polynomial.ZERO, Sign.POSITIVE, new Deferred(absurd));
  }

  /**
   * Shows that a polynomial has a sign by refuting the opposite. The refuter gets that opposite and
   * returns a {@linkplain #isAbsurd contradiction}.
   */
  public static Optional<Constraint> byContradiction(
      Proof proof,
      Polynomial value,
      Sign sign,
      Function<Constraint, Optional<Constraint>> refuter) {
    Supplier<Term> denial = () -> Op.NOT.of(proof.atoms().relation(value, sign));
    boolean ordered = sign == Sign.POSITIVE || sign == Sign.NONNEGATIVE;
    Constraint opposite =
        given(ordered ? value.negate() : value, opposite(sign), () -> proof.assume(denial.get()));
    return refuter
        .apply(opposite)
        .map(
            absurd ->
                given(value, sign, () -> proof.absurd(absurd.contradiction(proof), denial.get())));
  }

  /** Likewise where the refuter cannot fail, and so need not run until the result is used. */
  public static Constraint implied(
      Proof proof, Polynomial value, Sign sign, UnaryOperator<Constraint> refuter) {
    return byContradiction(
            proof, value, sign, opposite -> Optional.of(deferred(() -> refuter.apply(opposite))))
        .orElseThrow();
  }

  private static Sign opposite(Sign sign) {
    return switch (sign) {
      case ZERO -> Sign.NONZERO;
      case NONZERO -> Sign.ZERO;
      case POSITIVE -> Sign.NONNEGATIVE;
      case NONNEGATIVE -> Sign.POSITIVE;
      case ANY -> throw new IllegalArgumentException("an unknown sign has no opposite");
    };
  }

  public Polynomial value() {
    return value;
  }

  public Sign sign() {
    return sign;
  }

  public boolean isEquation() {
    return sign == Sign.ZERO;
  }

  public boolean isInequality() {
    return sign == Sign.POSITIVE || sign == Sign.NONNEGATIVE;
  }

  /** Whether this is a constant that cannot have its sign. */
  public boolean isAbsurd() {
    return value.isConstant() && !sign.admits(value.constantTerm().signum());
  }

  public Constraint plus(Constraint other) {
    return new Constraint(
        value.add(other.value), sign.plus(other.sign), new Sum(List.of(this, other)));
  }

  public Constraint times(Constraint other) {
    return new Constraint(
        value.multiply(other.value), sign.times(other.sign), new Product(this, other));
  }

  public Constraint times(Polynomial factor) {
    return factor.equals(Polynomial.ONE) ? this : times(plain(factor));
  }

  public Constraint scale(Rational factor) {
    return times(Polynomial.constant(factor));
  }

  public Constraint negate() {
    return scale(Rational.MINUS_ONE);
  }

  /** Plus the multiple of another constraint that cancels a monomial of that one. */
  public Constraint cancelling(Monomial monomial, Constraint other) {
    Rational ratio =
        Polynomials.coefficientOf(value, monomial)
            .divide(Polynomials.coefficientOf(other.value, monomial));
    return ratio.isZero() ? this : plus(other.scale(ratio.negate()));
  }

  /** Less the multiple of another constraint that has the same polynomial. */
  public Constraint cancelling(Constraint multiple) {
    return cancelling(value.monomial(0), multiple);
  }

  /** Less a multiple of the equation, so that the pivot divides no term. This, if none did. */
  public Constraint reducedBy(Constraint equation, Monomial pivot, Fuel fuel) {
    Polynomial quotient = Polynomials.quotient(value, equation.value, pivot, fuel);
    return quotient.isZero() ? this : plus(equation.times(quotient.negate()));
  }

  public Constraint squared() {
    return new Constraint(value.multiply(value), sign.squared(), new Square(this));
  }

  public Constraint power(int exponent) {
    if (exponent <= 1) {
      return exponent == 0 ? plain(Polynomial.ONE) : this;
    }
    Constraint even = power(exponent / 2).squared();
    return exponent % 2 == 1 ? even.times(this) : even;
  }

  /** That this nonnegative polynomial is positive, given that it is not zero. */
  public Constraint strictly(Proof proof, Constraint nonzero) {
    return implied(
        proof, value, Sign.POSITIVE, opposite -> times(opposite).plus(nonzero.squared()));
  }

  /** Only that this positive or zero polynomial is not negative. */
  public Constraint weakly(Proof proof) {
    return implied(proof, value, Sign.NONNEGATIVE, opposite -> opposite.plus(this));
  }

  /** An equation as two inequalities, and any other constraint as it is. */
  public List<Constraint> sides(Proof proof) {
    return isEquation() ? List.of(weakly(proof), negate().weakly(proof)) : List.of(this);
  }

  /** That this nonnegative polynomial is zero, given that its negation is not negative either. */
  public Constraint zero(Proof proof, Constraint negation) {
    return implied(proof, value, Sign.ZERO, nonzero -> times(negation).plus(nonzero.squared()));
  }

  /** That a multiple of this positive polynomial is not zero. */
  public Constraint nonzero(Proof proof, Polynomial multiple) {
    return implied(proof, multiple, Sign.NONZERO, this::cancelling);
  }

  /**
   * The same sign for the exact quotient by a factor that is positive, or not negative if this is
   * positive.
   */
  public Constraint divided(Proof proof, Constraint factor, Polynomial quotient) {
    return implied(proof, quotient, sign, opposite -> against(opposite.times(factor)));
  }

  /** The contradiction with a constraint that gives this polynomial the opposite sign. */
  private Constraint against(Constraint opposite) {
    return plus(isInequality() ? opposite : opposite.negate());
  }

  /** The relation between this polynomial and zero, as a fact. */
  public Fact fact(Proof proof) {
    return recipe instanceof Given given
        ? given.fact()
        : implied(proof, value, sign, this::against).fact(proof);
  }

  /** The fact {@code false}, from a constraint that {@linkplain #isAbsurd is absurd}. */
  public Fact contradiction(Proof proof) {
    List<Fact> premises = new ArrayList<>();
    Term term = spell(proof, premises, new IdentityHashMap<>());
    return proof.apply(Rule.COMBINE, premises, term);
  }

  private Term spell(Proof proof, List<Fact> premises, Map<Constraint, Term> spelled) {
    Term term = spelled.get(this);
    if (term != null) {
      return term;
    }
    if (recipe instanceof Given given) {
      premises.add(given.fact());
      term = Combination.premise(premises.size() - 1);
    } else if (recipe instanceof Sum sum) {
      term =
          Atoms.sum(
              sum.parts().stream().map(part -> part.spell(proof, premises, spelled)).toList());
    } else if (recipe instanceof Product product) {
      term =
          Op.MULTIPLY.of(
              product.left().spell(proof, premises, spelled),
              product.right().spell(proof, premises, spelled));
    } else if (recipe instanceof Square square) {
      term = Op.POWER.of(square.base().spell(proof, premises, spelled), Terms.number(2));
    } else if (recipe instanceof Deferred deferred) {
      term = deferred.absurd().get().spell(proof, premises, spelled);
    } else {
      term = proof.atoms().term(value);
    }
    spelled.put(this, term);
    return term;
  }
}
