package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Table;

/** The defs of a project: a Coq definition for each, and the table by which proofs call them. */
final class DefTable {
  /** Defs that mean the same are equal, but each keeps its own name. */
  private record Spelled(String name, Named def) {}

  private final CoqNames names;
  private final Map<Spelled, String> identifiers = new HashMap<>();
  private final Map<Named, Integer> numbers = new HashMap<>();
  private final List<Named> numbered = new ArrayList<>();
  private final StringBuilder definitions = new StringBuilder();

  DefTable(CoqNames names) {
    this.names = names;
  }

  /** Defines it if need be, after all that it calls. */
  String identifier(Named def) {
    Spelled key = new Spelled(def.name(), def);
    String identifier = identifiers.get(key);
    if (identifier == null) {
      String rest =
          def instanceof Table table
              ? Gallina.table(table)
              : Gallina.definition((Definition) def, this);
      identifier = names.fresh(def.name());
      identifiers.put(key, identifier);
      definitions.append("\nDefinition ").append(identifier).append(rest).append(".\n");
      if (numbers.putIfAbsent(def, numbered.size() + 1) == null) {
        numbered.add(def);
      }
    }
    return identifier;
  }

  /** From 1. */
  int number(Named def) {
    if (!numbers.containsKey(def)) {
      identifier(def);
    }
    return Objects.requireNonNull(numbers.get(def));
  }

  String definitions() {
    return definitions.toString();
  }

  /** The bodies as data, the Coq definitions, and the proof that they agree. */
  String table() {
    StringBuilder text = new StringBuilder();
    for (Named def : numbered) {
      text.append(
          "Definition def_%d := Defined %s %b %s. %s\n"
              .formatted(
                  number(def),
                  TermData.sort(def),
                  def instanceof Table,
                  new TermData(this).body(def),
                  CoqNames.comment(def.name())));
    }
    return text
        + "\nDefinition defs : tree definition :=\n"
        + tree(1, 0, def -> "def_" + number(def))
        + ".\n\nDefinition meanings : tree meant :=\n"
        + tree(
            1, 0, def -> "(Meant " + TermData.sort(def) + " Definitions." + identifier(def) + ")")
        + ".\n\nLemma agreement : agree meanings defs.\nProof. split; [exact_no_check (eq_refl meanings) | vm_cast_no_check (eq_refl true)]. Qed.\n";
  }

  /** A key's binary digits, lowest first and without the leading 1, are the way to its node. */
  private String tree(int width, int digits, Function<Named, String> entry) {
    int key = width + digits;
    if (key > numbered.size()) {
      return "Leaf";
    }
    return "(Node "
        + tree(2 * width, digits, entry)
        + "\n  (Some "
        + entry.apply(numbered.get(key - 1))
        + ") "
        + tree(2 * width, digits + width, entry)
        + ")";
  }
}
