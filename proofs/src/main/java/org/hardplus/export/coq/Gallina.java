package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;

/** Writes terms as a Coq user would, over {@code R} and the operations of Operations.v. */
final class Gallina {
  // The levels of Coq's notations. A part needs brackets where its level is above that of its
  // place.
  private static final int ATOM = 0;
  private static final int APPLICATION = 10;
  private static final int POWER = 30;
  private static final int NEGATION = 35;
  private static final int PRODUCT = 40;
  private static final int SUM = 50;
  private static final int RELATION = 70;
  private static final int NOT = 75;
  private static final int AND = 80;
  private static final int OR = 85;
  private static final int IMPLIES = 99;
  private static final int BINDER = 200;

  /** As in {@code display} of Replay.v. */
  private static final Rational MAX_PLAIN_EXPONENT = Rational.of(100);

  private static final String NEW_LINE = "\n  ";

  private record Text(String words, int level) {
    String within(int place) {
      return level > place ? "(" + words + ")" : words;
    }
  }

  private final DefTable defs;
  private final CoqNames names;
  private final List<String> bound = new ArrayList<>();

  /** No variable may hide a def that the terms call. */
  private Gallina(DefTable defs, List<Term> terms) {
    Set<String> called = new HashSet<>();
    terms.forEach(
        term ->
            term.visit(
                part -> {
                  if (part.head() instanceof Named def) {
                    called.add(defs.identifier(def));
                  }
                }));
    this.defs = defs;
    this.names = new CoqNames(called);
  }

  static String statement(Assertion assertion, DefTable defs) {
    Gallina writer =
        new Gallina(
            defs,
            Stream.concat(Stream.of(assertion.formula()), assertion.values().stream()).toList());
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < assertion.values().size(); i++) {
      Term value = assertion.values().get(i);
      String written = writer.term(value).words();
      text.append(
          "let %s : %s := %s in%s"
              .formatted(
                  writer.bind(assertion.variables().get(i).name()),
                  type(value.sort()),
                  written,
                  NEW_LINE));
    }
    return text + writer.lines(assertion.formula()).words();
  }

  /** What follows the name of a def. */
  static String definition(Definition def, DefTable defs) {
    Gallina writer = new Gallina(defs, List.of(def.namelessBody()));
    StringBuilder text = new StringBuilder();
    def.parameters()
        .forEach(
            each ->
                text.append(
                    " (" + writer.bind(each.name()) + " : " + type(each.type().sort()) + ")"));
    return text
        + " : "
        + type(def.resultSort())
        + " :="
        + NEW_LINE
        + writer.lines(def.namelessBody()).words();
  }

  static String table(Table table) {
    String indices =
        IntStream.range(0, table.shape().size())
            .mapToObj(axis -> "i" + axis)
            .collect(Collectors.joining(" "));
    return " ("
        + indices
        + " : R) : R :="
        + NEW_LINE
        + TermData.nested(
            table,
            entry -> literal(entry).words(),
            (axis, entries) ->
                "entry %d [%s] i%d"
                    .formatted(
                        table.firstIndex(),
                        String.join(
                            axis < table.shape().size() - 1 ? ";" + NEW_LINE : "; ", entries),
                        axis));
  }

  private static String type(Sort sort) {
    StringBuilder text = new StringBuilder();
    sort.arguments()
        .forEach(
            argument ->
                text.append(argument.arity() == 0 ? "R" : "(" + type(argument) + ")")
                    .append(" -> "));
    return text + (sort.isFormula() ? "Prop" : "R");
  }

  private String bind(String name) {
    String identifier = names.fresh(name);
    bound.add(identifier);
    return identifier;
  }

  /** With a line for each assumption and each conjunct of the outermost formula. */
  private Text lines(Term formula) {
    if (formula.is(Binder.Kind.FORALL)) {
      return under(formula, Terms.matrix(formula), "forall", ",", true);
    }
    if (formula.is(Op.IMPLIES) || (formula.is(Op.AND) && !isChain(formula))) {
      int level = formula.is(Op.AND) ? AND : IMPLIES;
      String left = term(formula.argument(0)).within(level - 1);
      return new Text(
          left
              + (formula.is(Op.AND) ? " /\\" : " ->")
              + NEW_LINE
              + lines(formula.body()).within(formula.is(Op.AND) ? AND : BINDER),
          level);
    }
    return term(formula);
  }

  private Text term(Term term) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return literal(literal.value());
    }
    if (head instanceof Op op) {
      return operation(op, term);
    }
    if (head instanceof Binder binder) {
      return binder(binder, term);
    }
    return applied(
        head instanceof Named def ? defs.identifier(def) : name((Head.Bound) head),
        term.arguments());
  }

  private String name(Head.Bound variable) {
    return bound.get(bound.size() - 1 - variable.index());
  }

  private static Text literal(Rational value) {
    Text whole = new Text(value.numerator().toString(), value.signum() < 0 ? SUM : ATOM);
    return value.isInteger()
        ? whole
        : new Text(whole.words() + " / " + value.denominator(), Math.max(whole.level(), PRODUCT));
  }

  private Text applied(String function, List<Term> arguments) {
    StringBuilder text = new StringBuilder(function);
    arguments.forEach(argument -> text.append(' ').append(term(argument).within(ATOM)));
    return new Text(text.toString(), arguments.isEmpty() ? ATOM : APPLICATION);
  }

  private Text binder(Binder binder, Term term) {
    return switch (binder.kind()) {
      case FORALL, EXISTS -> under(term, Terms.matrix(term), binder.kind().symbol(), ",", false);
      case SUM, PROD ->
          new Text(
              applied(
                          binder.kind() == Binder.Kind.SUM ? "Sum" : "Prod",
                          term.arguments().subList(0, 2))
                      .words()
                  + " "
                  + under(term, term.body(), "fun", " =>", false).within(ATOM),
              APPLICATION);
      case FUN ->
          Terms.plainHead(term).orElse(Op.FALSE) instanceof Head.Bound variable
                  && variable.index() >= 0
              ? new Text(name(variable), ATOM)
              : under(term, term.body(), "fun", " =>", false);
    };
  }

  private Text under(Term binding, Term body, String keyword, String separator, boolean broken) {
    Binder binder = (Binder) binding.head();
    List<String> variables = new ArrayList<>(List.of(bind(binder.name())));
    Term last = binding;
    Term rest = body;
    while (rest.equals(last.body()) && rest.head().equals(binder) && !binder.ranged()) {
      last = rest;
      variables.add(bind(((Binder) last.head()).name()));
      rest = last.isFormula() ? Terms.matrix(last) : last.body();
    }
    String inside = (broken ? lines(rest) : term(rest)).words();
    variables.forEach(any -> names.release(bound.remove(bound.size() - 1)));
    String space = broken && rest.equals(last.body()) ? NEW_LINE : " ";
    return new Text(
        keyword
            + " "
            + String.join(" ", variables)
            + " : "
            + type(binder.type().sort())
            + separator
            + space
            + inside,
        BINDER);
  }

  private Text operation(Op op, Term term) {
    List<Term> arguments = term.arguments();
    return switch (op) {
      case ADD, SUBTRACT -> infix(term, op.symbol(), SUM, SUM, SUM - 1);
      case MULTIPLY, DIVIDE -> infix(term, op.symbol(), PRODUCT, PRODUCT, PRODUCT - 1);
      case POWER ->
          isPlainExponent(term.body())
              ? infix(term, "^", POWER, POWER - 1, POWER)
              : applied("power", arguments);
      case NEGATE -> negation(term(term.body()));
      case EXP, SQRT, FLOOR, CEIL, SOFT, HARD, THRESH, INTEGER -> applied(op.symbol(), arguments);
      case ABS, MIN, MAX -> applied("R" + op.symbol(), arguments);
      case LOG -> applied("ln", arguments);
      case IF -> applied("If", arguments);
      case SUP -> applied("Sup", arguments);
      case EQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> infix(term, op.symbol(), RELATION, SUM, SUM);
      case UNEQUAL -> infix(term, "<>", RELATION, SUM, SUM);
      case TRUE -> new Text("True", ATOM);
      case FALSE -> new Text("False", ATOM);
      case NOT -> new Text("~ " + term(term.body()).within(APPLICATION), NOT);
      case AND ->
          isChain(term)
              ? chain(term.argument(0), term.body())
              : infix(term, "/\\", AND, AND - 1, AND);
      case OR -> infix(term, "\\/", OR, OR - 1, OR);
      case IMPLIES -> infix(term, "->", IMPLIES, IMPLIES - 1, BINDER);
    };
  }

  private Text infix(Term term, String sign, int level, int left, int right) {
    return new Text(
        term(term.argument(0)).within(left) + " " + sign + " " + term(term.body()).within(right),
        level);
  }

  private static boolean isPlainExponent(Term exponent) {
    return Terms.literal(exponent)
        .filter(n -> n.isInteger() && n.signum() > 0 && n.compareTo(MAX_PLAIN_EXPONENT) <= 0)
        .isPresent();
  }

  /** Coq would read a minus before a digit as part of the number. */
  private static Text negation(Text operand) {
    return new Text(
        "- " + operand.within(Character.isDigit(operand.words().charAt(0)) ? ATOM - 1 : POWER),
        NEGATION);
  }

  /** Whether Coq has a notation such as {@code a <= b < c} for it. */
  private static boolean isChain(Term both) {
    return both.arguments().stream().allMatch(link -> link.is(Op.LESS) || link.is(Op.AT_MOST))
        && both.argument(0).body().equals(both.body().argument(0));
  }

  private Text chain(Term first, Term second) {
    return new Text(
        term(first).words()
            + " "
            + ((Op) second.head()).symbol()
            + " "
            + term(second.body()).within(SUM),
        RELATION);
  }
}
