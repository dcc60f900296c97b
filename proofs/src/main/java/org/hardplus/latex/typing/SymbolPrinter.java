package org.hardplus.latex.typing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.Strangers;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/**
 * Prints symbols, bound variables and stand-ins, and collects what a claim must declare for them.
 */
final class SymbolPrinter {
  /** A bound variable, and the term that it prints as. */
  record Local(String name, PrintedTerm term, ValueType type) {}

  final Map<String, SymbolType> variables = new LinkedHashMap<>();
  final Set<String> symbols = new TreeSet<>();
  final Set<String> signature = new TreeSet<>();
  final Set<String> standIns = new LinkedHashSet<>();
  final Deque<Local> locals = new ArrayDeque<>();

  /** The bound variables that have been printed. */
  final Set<Local> used = new HashSet<>();

  /** Whether anything random has been printed outside an expectation. */
  boolean sawRandom;

  boolean underMean;
  private final ClaimPrinter printer;
  private final TypeTable table;
  private final StandInNames names;

  SymbolPrinter(ClaimPrinter printer, TypeTable table, StandInNames names) {
    this.printer = printer;
    this.table = table;
    this.names = names;
  }

  Optional<Local> local(String name) {
    return locals.stream().filter(local -> local.name().equals(name)).findFirst();
  }

  PrintedTerm mention(Syntax.Mention mention) {
    Optional<SymbolType> declared = table.lexicon().type(mention.name());
    Optional<Local> local =
        local(mention.name())
            .filter(
                one ->
                    mention.isBare()
                        || (declared.stream().allMatch(type -> type.domain().isEmpty())
                            && one.type().rank() == mention.parts().size()
                            && !table.ranks().of(mention.key()).isArray()));
    if (local.isPresent()) {
      used.add(local.get());
      return entry(local.get().term(), mention.parts());
    }
    if (mention.name().equals("…")) {
      throw new NotRead("the dots follow no plain rule", "Write it with \\sum or \\prod.");
    }
    if (table.lexicon().isExact()) {
      SymbolType type = declared.orElseThrow(() -> undeclared(mention));
      int slots = type.domain().size();
      if (mention.parts().size() < slots) {
        throw PrintedTerm.mismatch(
            mention.name()
                + " is declared as "
                + type
                + ", but has "
                + mention.parts().size()
                + " of its arguments");
      }
      return entry(
          applied(
              mention,
              ReservedWords.avoided(mention.name()),
              type,
              printer.terms(mention.parts().subList(0, slots))),
          mention.parts().subList(slots, mention.parts().size()));
    }
    Optional<ArrayEntry> picked = table.arrayOf(mention);
    if (picked.isPresent()) {
      return entry(mention(picked.get().array()), picked.get().indices());
    }
    List<PrintedTerm> parts = mention.parts().stream().map(this::argument).toList();
    String name = table.name(mention);
    List<ValueType> arguments =
        parts.stream()
            .skip(mention.indices().size())
            .map(part -> ValueType.array(part.sizes()))
            .toList();
    SymbolType type = variables.getOrDefault(name, table.type(mention, arguments));
    if (RankInference.isBold(mention) && type.value().rank() == 0) {
      printer.choices.add(name + " is bold, but is read as a number.");
    }
    if (type.value().rank() == 2 && table.isUnsized(mention)) {
      printer.choices.add("A matrix of no stated size is read as square.");
    }
    return applied(mention, name, type, parts);
  }

  /** No function takes a set, so one that is given a set gets a number that stands for it. */
  private PrintedTerm argument(Syntax part) {
    if (!(part instanceof Syntax.Mention set) || !set.isBare() || !table.isSet(set)) {
      return printer.term(part);
    }
    String label = table.name(set) + "_label";
    declare(label, SymbolType.of(ValueType.REAL));
    return PrintedTerm.atom(label, List.of());
  }

  private static NotRead undeclared(Syntax.Mention mention) {
    String name = mention.name();
    String type = mention.indices().isEmpty() ? "real" : "int -> real";
    return new NotRead(
        name + " is not declared", "Add it to the %hp for, as in: %hp for " + name + ": " + type);
  }

  private PrintedTerm applied(
      Syntax.Mention mention, String name, SymbolType type, List<PrintedTerm> arguments) {
    if (arguments.size() != type.domain().size()) {
      throw PrintedTerm.mismatch(name + " is used in two ways");
    }
    for (int i = 0; i < arguments.size(); i++) {
      PrintedTerm argument = arguments.get(i);
      if (!argument.isZero()
          && (argument.row() || !argument.sizes().equals(type.domain().get(i).sizes()))) {
        throw PrintedTerm.mismatch(
            mention.name()
                + " takes a "
                + type.domain().get(i)
                + ", but is given "
                + argument.kind());
      }
    }
    symbols.add(mention.name());
    // Whether an index may be a fraction changes no formula that has whole ones.
    signature.add(
        mention.key()
            + ": "
            + type.domain().stream().skip(mention.indices().size()).toList()
            + type.value());
    declare(name, type);
    return PrintedTerm.call(name, arguments, type.value().sizes());
  }

  private void declare(String name, SymbolType type) {
    type.sizes().forEach(this::size);
    if (!variables.computeIfAbsent(name, fresh -> type).equals(type)) {
      throw PrintedTerm.mismatch(name + " is used in two ways");
    }
    sawRandom |= type.value().random();
  }

  /** Declares a dimension, and gives it back. */
  String size(String size) {
    if (!Character.isDigit(size.charAt(0))) {
      SymbolType type = table.lexicon().type(size).orElse(SymbolType.of(ValueType.number("nat")));
      if (!variables.computeIfAbsent(size, fresh -> type).equals(type)) {
        throw PrintedTerm.mismatch(size + " is a dimension, and also something else");
      }
    }
    return size;
  }

  /** With no indices, the array itself. */
  PrintedTerm entry(PrintedTerm array, List<Syntax> indices) {
    if (indices.isEmpty()) {
      return array;
    }
    if (indices.size() != array.rank()) {
      throw PrintedTerm.mismatch(
          array.text()
              + " is "
              + array.kind()
              + ", but has "
              + (indices.size() == 1 ? "an index" : indices.size() + " indices"));
    }
    List<PrintedTerm> printed = printer.terms(indices);
    for (int i = 0; i < printed.size(); i++) {
      printer.entered(printed.get(i).asNumber("an index"), array.sizes().get(i));
    }
    return PrintedTerm.call(array.within(PrintedTerm.Tightness.ATOM), printed, List.of());
  }

  /** An inverse or a root, as an unknown function of the matrix. */
  PrintedTerm matrixFunction(PrintedTerm matrix, String exponent) {
    if (!exponent.matches("[-\\d/.() ]+")) {
      throw new NotRead("the power " + exponent + " of a matrix cannot be stated");
    }
    SymbolType type =
        new SymbolType(List.of(ValueType.array(matrix.sizes())), ValueType.array(matrix.sizes()));
    String name =
        names.of(exponent + type, exponent.equals("-1") ? "opaque_inverse" : "opaque_power", true);
    standIns.add(matrix.within(PrintedTerm.Tightness.ATOM) + "^{" + exponent + "}");
    declare(name, type);
    return PrintedTerm.call(name, List.of(matrix), matrix.sizes());
  }

  PrintedTerm standIn(Syntax.Opaque part) {
    if (part.notion().equals("size")) {
      return unknown(part, "size", ValueType.number("nat"), List.of());
    }
    ValueType value =
        part.like().flatMap(printer::shape).orElseGet(() -> table.value(table.ranks().rank(part)));
    Set<String> letters = Spelled.letters(part.glyphs());
    boolean random =
        table.lexicon().isExact()
            ? table.lexicon().declared().entrySet().stream()
                    .anyMatch(
                        one ->
                            one.getValue().value().random()
                                && letters.contains(Spelled.root(one.getKey())))
                || (underMean && part.notion().matches("expectation|probability"))
            : underMean || table.hasRandom();
    PrintedTerm unknown = unknown(part, part.notion(), value.random(random), List.of());
    return part.notion().equals("norm") ? PrintedTerm.call("abs", unknown) : unknown;
  }

  /**
   * An unknown function of the bound variables and the integers in a part, and then of any further
   * arguments.
   */
  PrintedTerm unknown(
      Syntax.Opaque part, String notion, ValueType value, List<PrintedTerm> further) {
    if (part.glyphs().isEmpty()) {
      throw new NotRead("a part that cannot be stated varies");
    }
    Strangers.refuseUnsteady(part.glyphs(), table.lexicon());
    List<PrintedTerm> arguments = new ArrayList<>();
    List<ValueType> domain = new ArrayList<>();
    Map<String, String> slots = new HashMap<>();
    StringBuilder others = new StringBuilder();
    for (String letter : Spelled.letters(part.glyphs())) {
      symbols.add(letter);
      table.lexicon().declared().keySet().stream()
          .filter(name -> Spelled.root(name).equals(letter))
          .forEach(symbols::add);
      for (Local local :
          locals.stream()
              .filter(
                  one ->
                      Spelled.root(one.name()).equals(letter)
                          && local(one.name()).orElseThrow() == one)
              .toList()) {
        if (local.name().equals(letter) && local.type().isWhole()) {
          slots.put(letter, "#" + arguments.size());
        } else {
          others.append(' ').append(local.name());
        }
        used.add(local);
        arguments.add(local.term());
        domain.add(local.type().isWhole() ? ValueType.INT : local.type());
      }
      if (local(letter).isEmpty()
          && table.isWhole(letter)
          && !letter.equals("d")
          && !letter.equals(table.dimension())) {
        slots.put(letter, "#" + arguments.size());
        arguments.add(mention(Syntax.Mention.of(letter)));
        domain.add(ValueType.INT);
      }
    }
    arguments.addAll(further);
    further.forEach(index -> domain.add(ValueType.INT));
    SymbolType type = new SymbolType(domain, value);
    String key =
        Glyph.tex(part.glyphs(), letter -> slots.getOrDefault(letter.replace("\\", ""), letter))
            + others
            + ": "
            + type;
    Optional<String> set =
        Spelled.at(part.glyphs(), 0)
            .filter(symbol -> part.notion().equals("size") && !table.lexicon().isExact())
            .map(Spelled::name);
    String name =
        names.of(key, set.map(one -> one + "_" + notion).orElse("opaque_" + notion), set.isEmpty());
    if (set.isEmpty()) {
      standIns.add(Glyph.tex(part.glyphs()));
    }
    signature.add(name);
    declare(name, type);
    return PrintedTerm.call(name, arguments, value.sizes());
  }
}
