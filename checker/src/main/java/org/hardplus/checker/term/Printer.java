package org.hardplus.checker.term;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** Prints a term in the claim language, so that parsing the text gives the same term. */
public final class Printer {
  /** How tightly a piece of text binds, loosest first. */
  private enum Level {
    IMPLICATION,
    DISJUNCTION,
    CONJUNCTION,
    NEGATION,
    RELATION,
    SUM,
    PRODUCT,
    SIGN,
    POWER,
    ATOM
  }

  private record Text(String text, Level level) {
    Text {
      Work.spend(20 + text.length() / 8);
    }
  }

  private static final BigInteger FIVE = BigInteger.valueOf(5);
  private static final double LOG2_OF_FIVE = 2.321928094887362;

  private final Map<Named, String> definitionNames;
  private final Set<String> freeNames = new HashSet<>();
  private final List<String> boundNames = new ArrayList<>();

  public Printer() {
    this(Map.of());
  }

  /** Prints the given definitions under other names than their own. */
  public Printer(Map<Named, String> definitionNames) {
    this.definitionNames = definitionNames;
  }

  /** The wanted name, or if that is taken the first of name_2, name_3, ... that is not. */
  public static String unusedName(String wanted, Predicate<String> taken) {
    String name = wanted;
    for (int suffix = 2; taken.test(name); suffix++) {
      Work.spend(20);
      name = wanted + "_" + suffix;
    }
    return name;
  }

  public String print(Term term) {
    freeNames.clear();
    term.visit(
        part -> {
          if (part.head() instanceof Head.Variable || part.head() instanceof Named) {
            freeNames.add(nameOf(part.head()));
          }
        });
    return text(term).text();
  }

  private String at(Level least, Term term) {
    Text text = text(term);
    return text.level().compareTo(least) >= 0 ? text.text() : "(" + text.text() + ")";
  }

  private Text text(Term term) {
    if (term.head() instanceof Head.Literal literal) {
      return number(literal.value());
    }
    if (term.head() instanceof Binder binder) {
      return new Text(binding(binder, term), Level.ATOM);
    }
    return term.head() instanceof Op op ? operation(op, term) : call(term);
  }

  /** A fraction, or a decimal where that is exact and shorter. */
  private static Text number(Rational value) {
    String text = value.toString();
    BigInteger denominator = value.denominator();
    int twos = denominator.getLowestSetBit();
    int fives = (int) Math.round((denominator.bitLength() - twos - 0.5) / LOG2_OF_FIVE);
    if (!value.isInteger() && FIVE.pow(fives).shiftLeft(twos).equals(denominator)) {
      int places = Math.max(twos, fives);
      BigInteger factor = FIVE.pow(places - fives).shiftLeft(places - twos);
      BigDecimal exact = new BigDecimal(value.numerator().multiply(factor), places);
      String decimal = exact.toString().replace('E', 'e');
      text = decimal.length() < text.length() ? decimal : text;
    }
    Level whole = value.signum() < 0 ? Level.SIGN : Level.ATOM;
    return new Text(text, text.contains("/") ? Level.PRODUCT : whole);
  }

  private Text operation(Op op, Term term) {
    return switch (op) {
      case ADD, SUBTRACT -> infix(term, " " + op.symbol() + " ", Level.SUM, Level.PRODUCT);
      case MULTIPLY, DIVIDE -> infix(term, op.symbol(), Level.PRODUCT, Level.SIGN);
      case NEGATE -> new Text("-" + at(Level.POWER, term.body()), Level.SIGN);
      case POWER -> infix(term, "^", Level.ATOM, Level.POWER);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> chain(List.of(term));
      case NOT -> new Text("not " + at(Level.NEGATION, term.body()), Level.NEGATION);
      case AND ->
          Terms.links(term).size() > 1
              ? chain(Terms.links(term))
              : infix(term, " and ", Level.CONJUNCTION, Level.NEGATION);
      case OR -> infix(term, " or ", Level.DISJUNCTION, Level.CONJUNCTION);
      case IMPLIES -> infix(term, " implies ", Level.DISJUNCTION, Level.IMPLICATION);
      case EXP, LOG, SQRT, SOFT, ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH -> call(term);
      case IF, SUP, INTEGER, TRUE, FALSE -> call(term);
    };
  }

  /** It binds as loosely as the side to which it groups. */
  private Text infix(Term term, String symbol, Level left, Level right) {
    String text = at(left, term.argument(0)) + symbol + at(right, term.argument(1));
    return new Text(text, Collections.min(List.of(left, right)));
  }

  private Text chain(List<Term> links) {
    StringBuilder text = new StringBuilder(at(Level.SUM, links.get(0).argument(0)));
    for (Term link : links) {
      text.append(' ').append(nameOf(link.head())).append(' ').append(at(Level.SUM, link.body()));
    }
    return new Text(text.toString(), Level.RELATION);
  }

  private Text call(Term term) {
    String arguments =
        term.arguments().stream().map(part -> text(part).text()).collect(Collectors.joining(", "));
    return new Text(
        nameOf(term.head()) + (arguments.isEmpty() ? "" : "(" + arguments + ")"), Level.ATOM);
  }

  private String binding(Binder binder, Term term) {
    if (binder.kind() == Binder.Kind.FUN) {
      return Terms.plainHead(term)
          .filter(head -> !(head instanceof Op))
          .map(this::nameOf)
          .orElseGet(() -> "fun(" + parametersAndBody(term) + ")");
    }
    String domain =
        binder.ranged()
            ? " = " + at(Level.SUM, term.argument(0)) + ".." + at(Level.SUM, term.argument(1))
            : ": " + binder.type();
    String name = enter(binder);
    String body = text(term.body()).text();
    boundNames.remove(boundNames.size() - 1);
    return binder.kind().symbol() + "(" + name + domain + ", " + body + ")";
  }

  private String parametersAndBody(Term function) {
    if (!function.is(Binder.Kind.FUN)) {
      return text(function).text();
    }
    Binder binder = (Binder) function.head();
    String type = binder.type().arity() == 0 ? "" : ": " + binder.type();
    String text = enter(binder) + type + ", " + parametersAndBody(function.body());
    boundNames.remove(boundNames.size() - 1);
    return text;
  }

  private String enter(Binder binder) {
    String name =
        unusedName(binder.name(), taken -> freeNames.contains(taken) || boundNames.contains(taken));
    boundNames.add(name);
    return name;
  }

  private String nameOf(Head head) {
    if (head instanceof Named named) {
      return definitionNames.getOrDefault(named, named.name());
    }
    if (head instanceof Head.Bound bound) {
      int position = boundNames.size() - 1 - bound.index();
      return position >= 0 ? boundNames.get(position) : "#" + (-1 - position);
    }
    return head instanceof Head.Variable variable ? variable.name() : ((Op) head).symbol();
  }
}
