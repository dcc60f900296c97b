package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.export.smtlib.SExpression.Sort;

/** The commands that introduce the symbols of one query. None of them restricts a variable. */
final class Preamble {
  private final StringBuilder commands = new StringBuilder();
  private final Set<String> names = new HashSet<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private final Map<Table, Function<List<SExpression>, SExpression>> tables = new HashMap<>();

  /** The dollar keeps a name apart from those of every solver; bars alone would not. */
  String newName(String wish) {
    String name = "$" + wish;
    while (!names.add(name)) {
      name = "$" + wish + "." + lastNumbers.merge(wish, 1, Integer::sum);
    }
    return name.matches("[$\\w.]+") ? name : "|" + name + "|";
  }

  void add(String command) {
    commands.append(command).append('\n');
    SExpression.limitLength(commands.length());
  }

  void require(SExpression formula) {
    add("(assert " + formula.text() + ")");
  }

  /** Gives a ground term a name, so that its text stands once. */
  SExpression define(String wish, SExpression term) {
    String name = newName(wish);
    add("(define-fun " + name + " () " + term.sort() + " " + term.text() + ")");
    return term.spelled(name);
  }

  /** Declares a variable of the claim, and returns the way to apply it. */
  Function<List<SExpression>, SExpression> declare(Parameter variable) {
    String name = newName(variable.name());
    Sort sort = Sort.of(variable.type());
    List<Sort> domain = variable.type().domain().stream().map(Sort::of).toList();
    if (domain.isEmpty()) {
      add("(declare-const " + name + " " + sort + ")");
      if (variable.type() instanceof Type.Range range) {
        require(inRange(SExpression.symbol(name, sort), range));
      } else if (variable.type().equals(Type.NAT)) {
        require(isNatural(SExpression.symbol(name, sort)));
      }
      return none -> SExpression.symbol(name, sort);
    }
    String signature = String.join(" ", domain.stream().map(Sort::toString).toList());
    Type result = variable.type().result();
    if (result instanceof Type.Range || result.equals(Type.NAT)) {
      // Clamping a free function gives every function into the range, and needs no quantifier.
      String free = newName(variable.name() + ".free");
      add("(declare-fun " + free + " (" + signature + ") Int)");
      SExpression value = SExpression.call(free, sort, parameters(domain));
      SExpression clamped =
          result instanceof Type.Range range
              ? SExpression.call(
                  "ite",
                  sort,
                  inRange(value, range),
                  value,
                  SExpression.number(range.least(), sort))
              : SExpression.call("abs", sort, value);
      defineFunction(name, domain, clamped);
    } else {
      add("(declare-fun " + name + " (" + signature + ") " + sort + ")");
    }
    return application(name, domain, sort);
  }

  /** The table as a function that is 0 outside it. */
  Function<List<SExpression>, SExpression> table(Table table) {
    return tables.computeIfAbsent(table, this::defineTable);
  }

  private Function<List<SExpression>, SExpression> defineTable(Table table) {
    Sort sort = table.entries().stream().allMatch(Rational::isInteger) ? Sort.INT : Sort.REAL;
    List<Sort> domain = Collections.nCopies(table.shape().size(), Sort.INT);
    String name = newName(table.name());
    defineFunction(name, domain, lookUp(table, parameters(domain), List.of(), sort));
    return application(name, domain, sort);
  }

  private static SExpression lookUp(
      Table table, List<SExpression> indices, List<Rational> chosen, Sort sort) {
    int axis = chosen.size();
    if (axis == indices.size()) {
      return SExpression.number(table.at(chosen), sort);
    }
    List<SExpression> rows = new ArrayList<>(List.of(SExpression.number(Rational.ZERO, sort)));
    for (long i = 0; i < table.shape().get(axis); i++) {
      List<Rational> further = new ArrayList<>(chosen);
      further.add(Rational.of(table.firstIndex() + i));
      rows.add(lookUp(table, indices, further, sort));
    }
    rows.add(rows.get(0));
    return bisect(indices.get(axis), table.firstIndex() - 1L, rows);
  }

  /** The row that the index selects; the first and the last also serve all indices past them. */
  private static SExpression bisect(SExpression index, long first, List<SExpression> rows) {
    if (rows.size() == 1) {
      return rows.get(0);
    }
    int half = rows.size() / 2;
    SExpression middle = SExpression.number(Rational.of(first + half), Sort.INT);
    return SExpression.call(
        "ite",
        rows.get(0).sort(),
        SExpression.call("<", Sort.BOOL, index, middle),
        bisect(index, first, rows.subList(0, half)),
        bisect(index, first + half, rows.subList(half, rows.size())));
  }

  private void defineFunction(String name, List<Sort> domain, SExpression body) {
    List<String> declared =
        parameters(domain).stream()
            .map(each -> "(" + each.text() + " " + each.sort() + ")")
            .toList();
    add(
        "(define-fun "
            + name
            + " ("
            + String.join(" ", declared)
            + ") "
            + body.sort()
            + " "
            + body.text()
            + ")");
  }

  private static List<SExpression> parameters(List<Sort> domain) {
    List<SExpression> parameters = new ArrayList<>();
    domain.forEach(sort -> parameters.add(SExpression.bound("?" + parameters.size(), sort)));
    return parameters;
  }

  private static Function<List<SExpression>, SExpression> application(
      String name, List<Sort> domain, Sort sort) {
    return arguments -> {
      List<SExpression> converted = new ArrayList<>();
      arguments.forEach(argument -> converted.add(argument.as(domain.get(converted.size()))));
      return SExpression.call(name, sort, converted);
    };
  }

  private static SExpression isNatural(SExpression value) {
    return SExpression.call(">=", Sort.BOOL, value, SExpression.number(Rational.ZERO, Sort.INT));
  }

  private static SExpression inRange(SExpression value, Type.Range range) {
    return SExpression.call(
        "<=",
        Sort.BOOL,
        SExpression.number(range.least(), Sort.INT),
        value,
        SExpression.number(range.greatest(), Sort.INT));
  }

  @Override
  public String toString() {
    return commands.toString();
  }
}
