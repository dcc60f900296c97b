package org.hardplus.latex.typing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/** Prints relations, connectives and cases. */
record ConditionPrinter(ClaimPrinter printer) {
  /** What only gives a type, and so says nothing more once the variables are declared. */
  static final PrintedTerm TRUE = PrintedTerm.number("0 = 0", PrintedTerm.Tightness.RELATION);

  PrintedTerm comparison(Syntax.Comparison comparison) {
    List<PrintedTerm> sides = new Neighbours(printer).print(comparison.parts());
    PrintedTerm shape = ClaimPrinter.alike(sides, "compared");
    PrintedTerm left = sides.get(0);
    PrintedTerm right = sides.get(1);
    String sign = comparison.sign();
    if (sign.startsWith("p") && shape.rank() == 2) {
      String gap =
          left.isZero()
              ? right.text()
              : (right.isZero() ? "-" : right.text() + " - ")
                  + left.within(PrintedTerm.Tightness.PRODUCT);
      String vector = ValueType.array(shape.sizes().subList(0, 1)).toString();
      return PrintedTerm.number(
          "psd("
              + gap
              + ")"
              + (sign.equals("pd")
                  ? " and forall(u_: " + vector + ", u_ != 0 implies dot(u_, (" + gap + ")*u_) > 0)"
                  : ""),
          PrintedTerm.Tightness.CONJUNCTION);
    }
    if (sign.startsWith("p") && shape.rank() == 0) {
      throw PrintedTerm.mismatch("\\preceq stands between numbers");
    }
    if (shape.rank() == 0 || sign.matches("!?=")) {
      return PrintedTerm.number(
          left.text() + " " + sign + " " + right.text(), PrintedTerm.Tightness.RELATION);
    }
    if (shape.rank() == 2) {
      throw new NotRead(
          "'" + sign + "' stands between matrices", "Write \\preceq for the semidefinite order.");
    }
    printer.choices.add("The inequality of vectors is read entry by entry.");
    String order = sign.equals("psd") ? "<=" : sign.equals("pd") ? "<" : sign;
    return PrintedTerm.atom(
        ArrayPrinter.overEntries(
            "forall",
            shape,
            ArrayPrinter.entry(left) + " " + order + " " + ArrayPrinter.entry(right)),
        List.of());
  }

  PrintedTerm ofType(Syntax.OfType type) {
    if (type.base().equals("random") || type.sizes().contains("")) {
      return TRUE;
    }
    PrintedTerm subject = printer.term(type.subject());
    if (subject.rank() != type.sizes().size()) {
      throw PrintedTerm.mismatch(
          subject.text() + " is " + subject.kind() + ", which its set does not hold");
    }
    Optional<String> known =
        printer
            .symbols
            .local(subject.text())
            .map(SymbolPrinter.Local::type)
            .or(
                () ->
                    Optional.ofNullable(printer.symbols.variables.get(subject.text()))
                        .map(SymbolType::value))
            .map(ValueType::base);
    if (type.base().equals("real")
        || known.filter(base -> base.equals("nat") || base.equals(type.base())).isPresent()) {
      return TRUE;
    }
    return PrintedTerm.number(
        "integer("
            + subject.text()
            + ")"
            + (type.base().equals("nat") ? " and " + subject.text() + " >= 0" : ""),
        PrintedTerm.Tightness.CONJUNCTION);
  }

  static PrintedTerm all(List<PrintedTerm> parts) {
    return joined(
        parts.stream().filter(part -> !part.equals(TRUE)).distinct().toList(),
        " and ",
        PrintedTerm.Tightness.CONJUNCTION);
  }

  private static PrintedTerm joined(
      List<PrintedTerm> parts, String word, PrintedTerm.Tightness tightness) {
    return parts.size() <= 1
        ? parts.stream().findFirst().orElse(TRUE)
        : PrintedTerm.number(
            parts.stream().map(part -> part.within(tightness)).collect(Collectors.joining(word)),
            tightness);
  }

  static PrintedTerm implication(PrintedTerm condition, PrintedTerm conclusion) {
    return condition.equals(TRUE)
        ? conclusion
        : PrintedTerm.number(
            condition.within(PrintedTerm.Tightness.DISJUNCTION)
                + " implies "
                + conclusion.within(PrintedTerm.Tightness.DISJUNCTION),
            PrintedTerm.Tightness.IMPLICATION);
  }

  PrintedTerm compound(Syntax.Compound term) {
    int guards = printer.guards.size();
    List<PrintedTerm> parts = printer.terms(term.parts());
    // What is only reached under a condition need not be defined everywhere.
    if (!term.is(Syntax.Verb.AND) && !term.is(Syntax.Verb.MEMBER)) {
      printer.guards.subList(guards, printer.guards.size()).clear();
    }
    return switch (term.verb()) {
      case AND -> all(parts);
      case OR -> joined(parts, " or ", PrintedTerm.Tightness.DISJUNCTION);
      case NOT ->
          PrintedTerm.number(
              "not " + parts.get(0).within(PrintedTerm.Tightness.RELATION),
              PrintedTerm.Tightness.CONJUNCTION);
      case IMPLIES -> implication(parts.get(0), parts.get(1));
      case IFF ->
          PrintedTerm.number(
              joined(parts, " iff ", PrintedTerm.Tightness.DISJUNCTION).text(),
              PrintedTerm.Tightness.IMPLICATION);
      case MEMBER ->
          PrintedTerm.number(
              parts.get(0).text() + " in " + parts.get(1).text(), PrintedTerm.Tightness.RELATION);
      default -> cases(parts);
    };
  }

  /** Where no case applies it is undefined. */
  private PrintedTerm cases(List<PrintedTerm> parts) {
    int last = parts.size() - 1;
    PrintedTerm shape =
        ClaimPrinter.alike(
            IntStream.rangeClosed(0, last)
                .filter(i -> i % 2 == 1 || i == last)
                .mapToObj(parts::get)
                .toList(),
            "cases of one term");
    String text =
        last % 2 == 0
            ? parts.get(last).text()
            : (shape.rank() == 0 ? "1" : shape.within(PrintedTerm.Tightness.PRODUCT)) + "/0";
    if (last % 2 == 1) {
      printer.guards.add(
          joined(
                  IntStream.range(0, last).filter(i -> i % 2 == 0).mapToObj(parts::get).toList(),
                  " or ",
                  PrintedTerm.Tightness.DISJUNCTION)
              .within(PrintedTerm.Tightness.RELATION));
    }
    for (int i = (last - 1) / 2 * 2; i >= 0 && last > 0; i -= 2) {
      text = "if(" + parts.get(i).text() + ", " + parts.get(i + 1).text() + ", " + text + ")";
    }
    return shape.like(text, last == 0 ? shape.tightness() : PrintedTerm.Tightness.ATOM);
  }
}
