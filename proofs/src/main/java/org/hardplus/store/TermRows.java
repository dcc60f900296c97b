package org.hardplus.store;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;

/** Builds a certificate's table of terms, each part once, and the definitions that it needs. */
final class TermRows {
  private final StatementPrinter printer;
  private final StringBuilder definitions = new StringBuilder();
  private final Map<Certificate.Entry, Integer> rows = new LinkedHashMap<>();

  // By identity: comparing equal terms walks a shared part once for each of its uses.
  private final IdentityHashMap<Term, Integer> visited = new IdentityHashMap<>();

  /** The printer has printed the statement, and so knows its definitions. */
  TermRows(StatementPrinter printer) {
    this.printer = printer;
  }

  List<Integer> add(List<Term> terms) {
    List<Integer> numbers = new ArrayList<>(terms.size());
    for (Term term : terms) {
      Integer row = visited.get(term);
      if (row == null) {
        List<Integer> arguments = add(term.arguments());
        row =
            rows.computeIfAbsent(
                new Certificate.Entry(words(term), arguments), entry -> rows.size());
        visited.put(term, row);
      }
      numbers.add(row);
    }
    return numbers;
  }

  List<Certificate.Entry> entries() {
    return List.copyOf(rows.keySet());
  }

  String definitions() {
    return definitions.toString();
  }

  private List<String> words(Term term) {
    Head head = term.head();
    if (head instanceof Op op) {
      return List.of(op.symbol());
    } else if (head instanceof Head.Literal literal) {
      return List.of("number", literal.value().toString());
    } else if (head instanceof Head.Variable variable) {
      return List.of("variable", variable.name());
    } else if (head instanceof Head.Bound bound) {
      return List.of("bound", Integer.toString(bound.index()));
    } else if (head instanceof Binder binder) {
      return binder.ranged()
          ? List.of(binder.kind().symbol(), binder.name())
          : List.of(binder.kind().symbol(), binder.name(), binder.type().toString());
    }
    Named named = (Named) head;
    if (!printer.names().containsKey(named)) {
      definitions.append(printer.definitions(List.of(term)));
    }
    return List.of("call", Objects.requireNonNull(printer.names().get(named)));
  }
}
