package org.hardplus.export.smtlib;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/**
 * A term of SMT-LIB.
 *
 * @param value the number that it is, where that is plain. It settles limits, exponents and indices
 * @param ground whether it is free of quantified variables, and so can be given a name
 */
record SExpression(String text, Sort sort, Optional<Rational> value, boolean ground) {
  static final SExpression TRUE = symbol("true", Sort.BOOL);
  static final SExpression FALSE = symbol("false", Sort.BOOL);

  private static final int MAX_LENGTH = 16 << 20;

  /** The sorts of SMT-LIB. */
  enum Sort {
    BOOL("Bool"),
    INT("Int"),
    REAL("Real");

    private final String spelling;

    Sort(String spelling) {
      this.spelling = spelling;
    }

    static Sort of(Type type) {
      return type.result().equals(Type.REAL) ? REAL : INT;
    }

    @Override
    public String toString() {
      return spelling;
    }
  }

  static void limitLength(long characters) {
    if (characters > MAX_LENGTH) {
      throw new Unstatable("written out, it has over " + MAX_LENGTH + " characters");
    }
  }

  static SExpression symbol(String name, Sort sort) {
    return new SExpression(name, sort, Optional.empty(), true);
  }

  static SExpression bound(String name, Sort sort) {
    return new SExpression(name, sort, Optional.empty(), false);
  }

  /** A fraction is real, whatever sort is asked for. */
  static SExpression number(Rational value, Sort preferred) {
    Sort sort = value.isInteger() ? preferred : Sort.REAL;
    String point = sort == Sort.REAL ? ".0" : "";
    String text = value.numerator().abs() + point;
    if (value.signum() < 0) {
      text = "(- " + text + ")";
    }
    if (!value.denominator().equals(BigInteger.ONE)) {
      text = "(/ " + text + " " + value.denominator() + point + ")";
    }
    return new SExpression(text, sort, Optional.of(value), true);
  }

  static SExpression call(String function, Sort sort, SExpression... arguments) {
    return call(function, sort, List.of(arguments));
  }

  static SExpression call(String function, Sort sort, List<SExpression> arguments) {
    limitLength(arguments.stream().mapToLong(argument -> argument.text.length()).sum());
    StringBuilder text = new StringBuilder("(").append(function);
    arguments.forEach(argument -> text.append(' ').append(argument.text));
    boolean ground = arguments.stream().allMatch(SExpression::ground);
    return new SExpression(text.append(')').toString(), sort, Optional.empty(), ground);
  }

  /** SMT-LIB's associative operators take no fewer than two arguments. */
  static SExpression join(String operator, List<SExpression> parts, SExpression neutral) {
    if (parts.size() <= 1) {
      return parts.isEmpty() ? neutral : parts.get(0);
    }
    return call(operator, parts.get(0).sort, parts);
  }

  SExpression withValue(Optional<Rational> known) {
    return new SExpression(text, sort, known, ground);
  }

  SExpression spelled(String other) {
    return new SExpression(other, sort, value, ground);
  }

  boolean isLiteral() {
    return value.isPresent() && text.equals(number(value.get(), sort).text);
  }

  /** From real to int this rounds down; definedness says that there is nothing to round. */
  SExpression as(Sort wanted) {
    if (sort == wanted) {
      return this;
    }
    Optional<Rational> converted = wanted == Sort.INT ? value.map(Rational::floor) : value;
    if (isLiteral() && converted.equals(value)) {
      return number(value.orElseThrow(), wanted);
    }
    return call(wanted == Sort.INT ? "to_int" : "to_real", wanted, this).withValue(converted);
  }

  /** The numbers in one sort: Int if one is, and the others are too or are whole literals. */
  static List<SExpression> alike(List<SExpression> numbers) {
    boolean whole =
        numbers.stream().anyMatch(number -> number.sort == Sort.INT)
            && numbers.stream().allMatch(SExpression::fitsInt);
    return numbers.stream().map(number -> number.as(whole ? Sort.INT : Sort.REAL)).toList();
  }

  private boolean fitsInt() {
    return sort == Sort.INT || (isLiteral() && value.orElseThrow().isInteger());
  }
}
