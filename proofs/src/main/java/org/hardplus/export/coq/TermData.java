package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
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

/**
 * Writes terms as values of the type {@code term} of Terms.v, each fit to be an argument. A term
 * that is shared is written once, as a row.
 */
final class TermData {
  private final DefTable defs;
  private final Map<Head.Variable, Integer> variables = new HashMap<>();
  private final Set<Term> seen = new HashSet<>();
  private final Set<Term> shared = new HashSet<>();
  private final Map<Term, Integer> rowNumbers = new HashMap<>();
  private final List<String> rows = new ArrayList<>();

  TermData(DefTable defs) {
    this.defs = defs;
  }

  /** Notes one use of a term that will be written later. Without this, nothing is shared. */
  void expect(Term term) {
    if (seen.add(term)) {
      parts(term).forEach(this::expect);
    } else if (!term.arguments().isEmpty()) {
      shared.add(term);
    }
  }

  /** A quantifier's range or type is part of its body. */
  private static List<Term> parts(Term term) {
    return term.head() instanceof Binder binder && binder.kind().isQuantifier()
        ? List.of(Terms.matrix(term))
        : term.arguments();
  }

  List<String> rows() {
    return rows;
  }

  int row(Term term) {
    Integer number = rowNumbers.get(term);
    if (number == null) {
      String text = spelledOut(term);
      number = rows.size();
      rows.add(text);
      rowNumbers.put(term, number);
    }
    return number;
  }

  int variable(Head.Variable variable) {
    return variables.computeIfAbsent(variable, any -> variables.size());
  }

  String of(Term term) {
    return "(" + (shared.contains(term) ? "r " + row(term) : spelledOut(term)) + ")";
  }

  String of(Assertion assertion) {
    String text = of(assertion.formula());
    for (int i = assertion.values().size() - 1; i >= 0; i--) {
      Term value = assertion.values().get(i);
      text = "(App " + sort(value.sort()) + " (Lam " + text + ") " + of(value) + ")";
    }
    return text;
  }

  String body(Named def) {
    int arity = def.argumentSorts().size();
    String inside =
        def instanceof Table table
            ? nested(
                table,
                entry -> "(" + literal(entry) + ")",
                (axis, entries) ->
                    "(entries (b %d) %d terms[ %s])"
                        .formatted(
                            arity - 1 - axis, table.firstIndex(), String.join("; ", entries)))
            : of(((Definition) def).namelessBody());
    return "(Lam ".repeat(arity) + inside + ")".repeat(arity);
  }

  /** Joins the entries of a table along its last axis, then along the one before, and so on. */
  static String nested(
      Table table,
      Function<Rational, String> entry,
      BiFunction<Integer, List<String>, String> alongAxis) {
    List<String> parts = table.entries().stream().map(entry).toList();
    for (int axis = table.shape().size() - 1; axis >= 0; axis--) {
      List<String> joined = new ArrayList<>();
      for (List<String> piece : pieces(parts, table.shape().get(axis))) {
        joined.add(alongAxis.apply(axis, piece));
      }
      parts = joined;
    }
    return parts.get(0);
  }

  static List<List<String>> pieces(List<String> all, int length) {
    List<List<String>> pieces = new ArrayList<>();
    for (int start = 0; start < all.size(); start += length) {
      pieces.add(all.subList(start, Math.min(all.size(), start + length)));
    }
    return pieces;
  }

  static String sort(Named def) {
    return sort(def.argumentSorts(), def.resultSort().isFormula());
  }

  static String sort(Sort sort) {
    return sort(sort.arguments(), sort.isFormula());
  }

  private static String sort(List<Sort> arguments, boolean formula) {
    StringBuilder text = new StringBuilder();
    arguments.forEach(argument -> text.append("(Fn ").append(sort(argument)).append(' '));
    return text + (formula ? "Form" : "Num") + ")".repeat(arguments.size());
  }

  private static String literal(Rational value) {
    String numerator =
        value.signum() < 0 ? "(" + value.numerator() + ")" : value.numerator().toString();
    return value.isInteger() ? "z " + numerator : "q " + numerator + " " + value.denominator();
  }

  private String spelledOut(Term term) {
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      return literal(literal.value());
    }
    if (head instanceof Op op) {
      StringBuilder text = new StringBuilder(constructor(op));
      term.arguments().forEach(argument -> text.append(' ').append(of(argument)));
      return text.toString();
    }
    if (head instanceof Binder binder) {
      return binder(binder, term);
    }
    String text =
        head instanceof Named def
            ? "d " + defs.number(def)
            : head instanceof Head.Bound bound
                ? "b " + bound.index()
                : "x " + variable((Head.Variable) head);
    for (Term argument : term.arguments()) {
      text = "App " + sort(argument.sort()) + " (" + text + ") " + of(argument);
    }
    return text;
  }

  private String binder(Binder binder, Term term) {
    String sort = sort(binder.type().sort());
    return switch (binder.kind()) {
      case FUN -> "Lam " + of(term.body());
      case SUM, PROD ->
          "Op3 %s %s %s (Lam %s)"
              .formatted(
                  binder.kind() == Binder.Kind.SUM ? "Total" : "Product",
                  of(term.argument(0)),
                  of(term.argument(1)),
                  of(term.body()));
      case EXISTS -> "Op1 (Exists " + sort + ") (Lam " + of(Terms.matrix(term)) + ")";
      case FORALL ->
          (Terms.guard(term).is(Op.TRUE) ? "Op1 (All " : "Op1 (AllIn ")
              + sort
              + ") (Lam "
              + of(Terms.matrix(term))
              + ")";
    };
  }

  private static String constructor(Op op) {
    return switch (op) {
      case ADD -> "Op2 Add";
      case SUBTRACT -> "Op2 Subtract";
      case MULTIPLY -> "Op2 Multiply";
      case DIVIDE -> "Op2 Divide";
      case POWER -> "Op2 Power";
      case MIN -> "Op2 Min";
      case MAX -> "Op2 Max";
      case EQUAL -> "Op2 Equal";
      case UNEQUAL -> "Op2 Unequal";
      case LESS -> "Op2 Less";
      case GREATER -> "Op2 Greater";
      case AND -> "Op2 And";
      case OR -> "Op2 Or";
      case IMPLIES -> "Op2 Implies";
      case AT_MOST -> "Op2 AtMost";
      case AT_LEAST -> "Op2 AtLeast";
      case NEGATE -> "Op1 Neg";
      case EXP -> "Op1 Exp";
      case LOG -> "Op1 Log";
      case SQRT -> "Op1 Sqrt";
      case ABS -> "Op1 Abs";
      case FLOOR -> "Op1 Floor";
      case CEIL -> "Op1 Ceil";
      case SOFT -> "Op1 Soft";
      case HARD -> "Op1 Hard";
      case THRESH -> "Op1 Thresh";
      case INTEGER -> "Op1 Integer";
      case NOT -> "Op1 Not";
      case SUP -> "Op1 Supremum";
      case IF -> "Op3 Branch";
      case TRUE -> "Truth true";
      case FALSE -> "Truth false";
    };
  }
}
