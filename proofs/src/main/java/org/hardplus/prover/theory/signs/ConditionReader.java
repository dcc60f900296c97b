package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.theory.signs.SignCondition.Junction;

/**
 * Turns a formula into a condition on polynomials that implies it. Variables are numbered by their
 * position, and each square root or choice between two numbers gets a further one.
 */
final class ConditionReader {
  private static final Rational MAX_EXPONENT = Rational.of(200);

  private record Fraction(Polynomial top, Polynomial bottom) {
    static Fraction of(Polynomial whole) {
      return new Fraction(whole, Polynomial.ONE);
    }

    Fraction negate() {
      return new Fraction(top.negate(), bottom);
    }
  }

  private final Fuel fuel;
  private final Map<Term, Optional<Fraction>> numbers = new HashMap<>();
  private final Map<Term, SignCondition> formulas = new HashMap<>();
  private final List<SignCondition> sideConditions = new ArrayList<>();
  private final Set<Integer> integers = new HashSet<>();
  private int count;

  ConditionReader(List<Head.Variable> variables, Fuel fuel) {
    this.fuel = fuel;
    for (Head.Variable variable : variables) {
      Fraction value = Fraction.of(Polynomial.variable(count++));
      if (variable.argumentSorts().isEmpty()) {
        numbers.put(variable.term(), Optional.of(value));
      }
    }
  }

  SignCondition read(Term formula) {
    sideConditions.add(condition(formula));
    return SignCondition.join(true, sideConditions);
  }

  /** The variables that the formula wants to be integers. */
  Set<Integer> integers() {
    return integers;
  }

  private SignCondition condition(Term formula) {
    SignCondition condition = formulas.get(formula);
    fuel.spend(formula.size());
    if (condition == null) {
      condition = translate(formula);
      formulas.put(formula, condition);
    }
    return condition;
  }

  private SignCondition translate(Term formula) {
    if (Formulas.core(formula).isRelation()) {
      Formulas.Gap gap = Formulas.gap(formula);
      return number(gap.difference())
          .map(value -> signed(value, gap.sign()))
          .orElse(Junction.FALSE);
    }
    List<Term> all = Formulas.conjuncts(formula);
    List<Term> parts = all.size() > 1 ? all : Formulas.disjuncts(formula);
    if (parts.size() > 1) {
      return SignCondition.join(all.size() > 1, parts.stream().map(this::condition).toList());
    }
    Term plain = Formulas.plain(formula);
    boolean trivial = plain.is(Op.TRUE) || Terms.not(plain).is(Op.FALSE);
    return plain.is(Op.INTEGER) ? whole(plain.body()) : trivial ? Junction.TRUE : Junction.FALSE;
  }

  private SignCondition whole(Term term) {
    Optional<Fraction> value = number(term).filter(each -> each.bottom().equals(Polynomial.ONE));
    if (value.isEmpty()) {
      return Junction.FALSE;
    }
    Polynomial polynomial = value.get().top();
    integers.addAll(Polynomials.variables(polynomial));
    return Polynomials.content(polynomial).isInteger() ? Junction.TRUE : Junction.FALSE;
  }

  private SignCondition signed(Fraction difference, Sign sign) {
    Polynomial top = difference.top();
    if (sign == Sign.ZERO || sign == Sign.NONZERO) {
      return SignCondition.of(top, sign);
    }
    Polynomial bottom = difference.bottom();
    return either(
        List.of(SignCondition.of(bottom, Sign.POSITIVE), SignCondition.of(top, sign)),
        List.of(
            SignCondition.of(bottom.negate(), Sign.POSITIVE),
            SignCondition.of(top.negate(), sign)));
  }

  private static SignCondition either(List<SignCondition> first, List<SignCondition> second) {
    return SignCondition.join(
        false, List.of(SignCondition.join(true, first), SignCondition.join(true, second)));
  }

  private Optional<Fraction> number(Term term) {
    Optional<Fraction> value = numbers.get(term);
    if (value == null) {
      value =
          Terms.literal(term)
              .map(literal -> Fraction.of(Polynomial.constant(literal)))
              .or(() -> term.head() instanceof Op op ? calculate(op, term) : Optional.empty());
      numbers.put(term, value);
    }
    return value;
  }

  private Optional<Fraction> calculate(Op op, Term term) {
    List<Term> parts = term.arguments();
    Term first = parts.get(0);
    Term last = parts.get(parts.size() - 1);
    Term notNegative = first.isFormula() ? first : Op.AT_LEAST.of(first, Terms.ZERO);
    return switch (op) {
      case NEGATE -> number(first).map(Fraction::negate);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER ->
          number(first).flatMap(left -> number(last).flatMap(right -> apply(op, left, right)));
      case ABS -> choice(notNegative, first, Op.NEGATE.of(first));
      case HARD -> choice(notNegative, first, Terms.ZERO);
      case THRESH -> choice(notNegative, Terms.ONE, Terms.ZERO);
      case MIN -> choice(Op.AT_MOST.of(first, last), first, last);
      case MAX -> choice(Op.AT_MOST.of(first, last), last, first);
      case IF -> choice(first, parts.get(1), last);
      case SQRT -> number(first).map(square -> defined(root -> isRoot(root, square)));
      default -> Optional.empty();
    };
  }

  private Optional<Fraction> apply(Op op, Fraction left, Fraction right) {
    return switch (op) {
      case ADD -> Optional.of(add(left, right));
      case SUBTRACT -> Optional.of(add(left, right.negate()));
      case MULTIPLY -> Optional.of(multiply(left, right));
      case DIVIDE -> reciprocal(right).map(inverse -> multiply(left, inverse));
      default -> power(left, right);
    };
  }

  private Fraction add(Fraction left, Fraction right) {
    if (left.bottom().equals(right.bottom())) {
      return new Fraction(Powers.add(left.top(), right.top(), fuel), left.bottom());
    }
    return new Fraction(
        Powers.multiply(left.top(), right.bottom(), fuel)
            .add(Powers.multiply(right.top(), left.bottom(), fuel)),
        Powers.multiply(left.bottom(), right.bottom(), fuel));
  }

  private Fraction multiply(Fraction left, Fraction right) {
    return new Fraction(
        Powers.multiply(left.top(), right.top(), fuel),
        Powers.multiply(left.bottom(), right.bottom(), fuel));
  }

  private Optional<Fraction> reciprocal(Fraction value) {
    Polynomial top = value.top();
    if (top.isZero()) {
      return Optional.empty();
    }
    sideConditions.add(SignCondition.of(top, Sign.NONZERO));
    return Optional.of(
        top.isConstant()
            ? Fraction.of(value.bottom().scale(top.constantTerm().reciprocal()))
            : new Fraction(value.bottom(), top));
  }

  private Optional<Fraction> power(Fraction base, Fraction exponent) {
    Rational times = exponent.top().constantTerm();
    if (!exponent.top().isConstant()
        || !exponent.bottom().equals(Polynomial.ONE)
        || !times.isInteger()
        || times.abs().compareTo(MAX_EXPONENT) > 0) {
      return Optional.empty();
    }
    Fraction product = Fraction.of(Polynomial.ONE);
    for (int i = times.abs().intValueExact(); i > 0; i--) {
      product = multiply(product, base);
    }
    return times.signum() < 0 ? reciprocal(product) : Optional.of(product);
  }

  private Optional<Fraction> choice(Term test, Term ifTrue, Term ifFalse) {
    Optional<Fraction> first = number(ifTrue);
    Optional<Fraction> second = number(ifFalse);
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        defined(
            value ->
                either(
                    List.of(condition(test), equal(value, first.get())),
                    List.of(condition(Terms.not(test)), equal(value, second.get())))));
  }

  private SignCondition isRoot(Fraction root, Fraction square) {
    return SignCondition.join(
        true,
        List.of(
            SignCondition.of(root.top(), Sign.NONNEGATIVE), equal(multiply(root, root), square)));
  }

  private SignCondition equal(Fraction left, Fraction right) {
    return SignCondition.of(add(left, right.negate()).top(), Sign.ZERO);
  }

  private Fraction defined(Function<Fraction, SignCondition> definition) {
    Fraction variable = Fraction.of(Polynomial.variable(count++));
    sideConditions.add(definition.apply(variable));
    return variable;
  }
}
