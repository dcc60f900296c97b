package org.hardplus.checker.statement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.checker.term.Wording;
import org.hardplus.exact.Rational;

/** Prints a statement as text that stands alone: each definition once, before its first use. */
public final class StatementPrinter {
  /** A def of one of these names would hide the word from what is printed after it. */
  private static final String WORDS =
      "real int nat bit vector matrix set random in where defined iff ind deriv vec sup inf E Pr independent";

  private final Map<Named, String> names = new LinkedHashMap<>();

  /** Two defs can mean the same to the kernel, and yet be called in different ways. */
  private final IdentityHashMap<Named, String> printed = new IdentityHashMap<>();

  /**
   * Those printed that a text calls as the kernel does. Only these can serve the {@link Printer}.
   */
  private final Set<Named> plain = new HashSet<>();

  private final Set<String> taken = new HashSet<>();
  private final Printer printer = new Printer(names);

  /** The definitions, then the claim. The keyword is {@code claim} or {@code cite}. */
  public String print(String keyword, String name, String title, Statement statement) {
    statement.variables().forEach(variable -> taken.add(variable.name()));
    StringBuilder text = new StringBuilder();
    Optional<String> written = statement.wording().map(wording -> spelled(wording, text));
    text.append(definitions(statement.conditions()));
    text.append(keyword).append(' ').append(name);
    text.append(title.isEmpty() && !keyword.equals("cite") ? "" : " " + quoted(title));
    if (written.isPresent()) {
      return text + written.get();
    } else if (!statement.variables().isEmpty()) {
      text.append("\n  for ").append(declarations(statement.variables()));
    }
    for (Term assumption : statement.assumptions()) {
      text.append("\n  assume ").append(printer.print(assumption));
    }
    return text.append("\n  show ").append(printer.print(statement.goal())).toString();
  }

  /** The definitions that the terms need and that this printer has not printed yet. */
  public String definitions(List<Term> terms) {
    StringBuilder text = new StringBuilder();
    terms.forEach(term -> define(term, text));
    return text.toString();
  }

  /** The name under which each definition was printed; two that share a name are told apart. */
  public Map<Named, String> names() {
    return Collections.unmodifiableMap(names);
  }

  /** A backslash at the very end would escape the closing mark. */
  private static String quoted(String title) {
    return "\"" + title.replace("\"", "\\\"") + (title.endsWith("\\") ? " \"" : "\"");
  }

  private static String declarations(List<Parameter> variables) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < variables.size(); i++) {
      Parameter variable = variables.get(i);
      boolean last = i == variables.size() - 1;
      boolean shared = !last && variables.get(i + 1).type().equals(variable.type());
      text.append(variable.name())
          .append(shared ? ", " : ": " + variable.type() + (last ? "" : "; "));
    }
    return text.toString();
  }

  private void define(Term term, StringBuilder text) {
    term.visit(
        part -> {
          if (part.head() instanceof Named named
              && !(named.isWorded() ? names.keySet() : plain).contains(named)) {
            define(named, text);
          }
        });
  }

  private String define(Named named, StringBuilder text) {
    if (!printed.containsKey(named)) {
      String rest = named instanceof Table table ? table(table) : rest((Definition) named, text);
      String name = Printer.unusedName(named.name(), taken::contains);
      taken.add(name);
      if (named.isWorded() ? !names.containsKey(named) : plain.add(named)) {
        names.put(named, name);
      }
      printed.put(named, name);
      text.append("def ").append(name).append(rest).append('\n');
    }
    return Objects.requireNonNull(printed.get(named));
  }

  /** The words, after the defs that they name. A local name gives way to that of a def. */
  private String spelled(Wording wording, StringBuilder definitions) {
    taken.addAll(List.of(WORDS.split(" ")));
    Set<String> called = new HashSet<>();
    Set<String> used = new HashSet<>();
    for (Wording.Word word : wording.words()) {
      word.called().ifPresent(named -> called.add(define(named, definitions)));
      used.add(word.text());
    }
    used.addAll(called);
    Map<String, String> renamed = new HashMap<>();
    called.forEach(name -> renamed.put(name, Printer.unusedName(name, used::contains)));
    StringBuilder text = new StringBuilder();
    for (Wording.Word word : wording.words()) {
      String local = renamed.getOrDefault(word.text(), word.text());
      text.append(word.space()).append(word.called().map(printed::get).orElse(local));
    }
    return text.toString();
  }

  /** What follows the name of a def, after the defs that it needs. */
  private String rest(Definition definition, StringBuilder text) {
    Optional<String> written = definition.signature().map(found -> spelled(found.wording(), text));
    define(definition.body(), text);
    return written.orElseGet(() -> function(definition));
  }

  private String function(Definition definition) {
    Set<String> used = new HashSet<>();
    Term body = definition.namelessBody();
    body.visit(part -> used.add(part.head() instanceof Named named ? names.get(named) : ""));
    List<String> declared = new ArrayList<>();
    List<Term> renamed = new ArrayList<>();
    for (Parameter parameter : definition.parameters()) {
      String name = Printer.unusedName(parameter.name(), used::contains);
      used.add(name);
      declared.add(parameter.type().equals(Type.REAL) ? name : name + ": " + parameter.type());
      renamed.add(new Parameter(name, parameter.type()).variable().term());
    }
    String head = declared.isEmpty() ? "" : "(" + String.join(", ", declared) + ")";
    return head + " = " + printer.print(Substitution.instantiate(body, renamed));
  }

  private static String table(Table table) {
    String start = table.firstIndex() == 1 ? "" : " from " + table.firstIndex();
    return " = " + rows(table.shape(), table.entries()) + start;
  }

  private static String rows(List<Integer> shape, List<Rational> entries) {
    if (shape.size() == 1) {
      return entries.stream().map(Rational::toString).collect(Collectors.joining(", ", "[", "]"));
    }
    List<String> rows = new ArrayList<>();
    int width = entries.size() / shape.get(0);
    for (int row = 0; row < shape.get(0); row++) {
      rows.add(
          rows(shape.subList(1, shape.size()), entries.subList(row * width, (row + 1) * width)));
    }
    return "[" + String.join(",\n  ", rows) + "]";
  }
}
