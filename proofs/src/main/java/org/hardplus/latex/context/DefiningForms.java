package org.hardplus.latex.context;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.Offsets;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.Syntax;

/** Tells from its form what an equation of a paper defines. */
public final class DefiningForms {
  private static final Map<String, String> DENIALS =
      Map.of("<", ">=", "<=", ">", ">", "<=", ">=", "<");
  private static final Map<String, String> MIRRORED =
      Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=");

  private DefiningForms() {}

  /** The lone symbol on the left of an equation. */
  public static Optional<Syntax.Mention> subject(Syntax formula) {
    if (formula instanceof Syntax.Bound bound) {
      return subject(bound.body());
    }
    return formula instanceof Syntax.Comparison equation
            && equation.sign().equals("=")
            && equation.left() instanceof Syntax.Mention symbol
        ? Optional.of(symbol)
        : Optional.empty();
  }

  /** Whether it gives a lone symbol a number. */
  public static boolean fixesValue(Syntax formula) {
    return subject(formula).filter(Syntax.Mention::isBare).isPresent()
        && formula.parts().get(formula.parts().size() - 1) instanceof Syntax.Numeral;
  }

  /** Whether it gives a member of a sequence by what came earlier, in that sequence or another. */
  public static boolean isUpdate(Syntax formula) {
    return formula instanceof Syntax.Comparison equation
        && subject(formula).filter(DefiningForms::hasOnlyParameters).stream()
            .flatMap(symbol -> symbol.indices().stream())
            .anyMatch(
                index ->
                    equation
                        .right()
                        .mentions()
                        .flatMap(member -> member.indices().stream())
                        .anyMatch(earlier -> Offsets.between(earlier, index).orElse(0) > 0));
  }

  /** Whether its indices count, as those of x_{t+1} do and that of x_θ does not. */
  public static boolean isMember(Syntax.Mention symbol) {
    return !symbol.indices().isEmpty()
        && symbol.indices().stream()
            .allMatch(
                index -> Offsets.counter(index).filter(Lexicon::isNamedLikeIndex).isPresent());
  }

  /** Whether its indices and arguments stand for any value, as in f(x) and x_{t+1}. */
  public static boolean hasOnlyParameters(Syntax.Mention symbol) {
    return symbol.parts().stream()
                .flatMap(part -> Offsets.counter(part).stream())
                .filter(Asserted::mayBeParameter)
                .distinct()
                .count()
            == symbol.parts().size()
        && !symbol.name().startsWith("∇");
  }

  /** The symbol, if this side of an equation is one alone, at most with plain parameters. */
  public static Optional<String> loneSymbol(List<Glyph> side) {
    return Spelled.at(side, 0)
        .filter(
            one ->
                one.end() == side.size()
                    || (one.end() + 1 == side.size()
                        && (side.get(one.end()).is("()") || side.get(one.end()).is("[]"))
                        && side.get(one.end()).inside().stream().noneMatch(Glyph::isOperator)))
        .map(Spelled::name)
        .filter(
            symbol ->
                !symbol.matches(
                    "∇.*|[EP](_b[bf])?|Pr|Prob|[Vv]ar|[Cc]ov|log|ln|exp|[Tt]r|trace|det|max|min"));
  }

  /** The same for a name that is spelled out, such as "regret", on one side of an equation. */
  public static Optional<String> loneWord(Syntax equation, boolean onTheRight) {
    return equation instanceof Syntax.Comparison sides
            && (onTheRight ? sides.right() : sides.left()) instanceof Syntax.Mention symbol
            && symbol.name().matches("[A-Za-z]{2,}.*")
            && !(onTheRight ? sides.left() : sides.right()).mentions(symbol.name())
        ? Optional.of(symbol.name())
        : Optional.empty();
  }

  /**
   * A definition of a sequence or a sum. An equation such as h = 1/L is only a choice for the
   * matter at hand.
   */
  static boolean introduces(Syntax formula) {
    return subject(formula)
            .filter(
                symbol ->
                    isMember(symbol)
                            && symbol.parts().stream().noneMatch(Syntax.Numeral.class::isInstance)
                        || formula
                            .all()
                            .anyMatch(
                                part ->
                                    part instanceof Syntax.Bound bound && bound.word().equals("sum")
                                        || part instanceof Syntax.Averaged))
            .isPresent()
        || nextMembers(formula).findAny().isPresent();
  }

  /** The x_{t+1} on the left of an equation, alone or in a term. */
  static Stream<Syntax.Mention> nextMembers(Syntax formula) {
    if (formula instanceof Syntax.Bound law) {
      return nextMembers(law.body());
    }
    return formula instanceof Syntax.Comparison equation && equation.sign().equals("=")
        ? equation
            .left()
            .mentions()
            .filter(use -> isMember(use) && Offsets.offset(use.indices().get(0)) > 0)
        : Stream.empty();
  }

  /** Whether they are two cases. Nobody says that x = b by supposing x <= b and x >= b. */
  static boolean areOpposite(Syntax first, Syntax second) {
    if (!(first instanceof Syntax.Comparison one && second instanceof Syntax.Comparison other)) {
      return false;
    }
    boolean mirrored = one.parts().equals(List.of(other.right(), other.left()));
    String sign = mirrored ? MIRRORED.getOrDefault(other.sign(), other.sign()) : other.sign();
    return (mirrored || one.parts().equals(other.parts()))
        && Stream.of(one.sign() + " " + sign, sign + " " + one.sign())
            .anyMatch(signs -> signs.matches("= (!=|<|>)|<=? >=?"));
  }

  /** The constant of which it says that it is positive, or at least some number that is. */
  static Optional<Syntax.Mention> positive(Syntax formula) {
    if (!(formula instanceof Syntax.Comparison bound) || !bound.sign().matches("[<>]=?")) {
      return Optional.empty();
    }
    boolean falls = bound.sign().startsWith(">");
    return (falls ? bound.right() : bound.left()) instanceof Syntax.Numeral
            && (falls ? bound.left() : bound.right()) instanceof Syntax.Mention constant
            && constant.isBare()
        ? Optional.of(constant)
        : Optional.empty();
  }

  /** As "b > 0" is before a definition of f(x) that has b. It is no case of that. */
  public static boolean isDomainOf(Syntax condition, Syntax definition) {
    return subject(definition)
        .flatMap(
            symbol ->
                positive(condition)
                    .filter(
                        constant ->
                            !symbol.mentions(constant.name())
                                && definition.mentions(constant.name())))
        .isPresent();
  }

  static boolean mayLackValue(Syntax term) {
    boolean varies = term.is(Syntax.Verb.DIVIDE) || term instanceof Syntax.Raised;
    return varies && !(term.parts().get(1) instanceof Syntax.Numeral)
        || term instanceof Syntax.Builtin function && !function.name().matches("exp|max|min");
  }

  /** That of an inequality. */
  static Optional<Syntax> denial(Syntax formula) {
    return formula instanceof Syntax.Comparison bound
        ? Optional.ofNullable(DENIALS.get(bound.sign()))
            .map(sign -> new Syntax.Comparison(sign, bound.left(), bound.right()))
        : Optional.empty();
  }

  static boolean isSame(Syntax.Mention first, Syntax.Mention second) {
    return first.equals(second)
        || (first.key().equals(second.key())
            && hasOnlyParameters(first)
            && hasOnlyParameters(second));
  }
}
