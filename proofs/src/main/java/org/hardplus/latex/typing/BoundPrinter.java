package org.hardplus.latex.typing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MeantValues;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;
import org.hardplus.latex.tex.SourceLine;

/** Prints sums, extrema and quantifiers, and finds the range of an index that has none written. */
record BoundPrinter(ClaimPrinter printer) {
  /** A variable as it is bound. The binding is the text after the bracket, such as "k = 1..n". */
  private record Opened(
      SymbolPrinter.Local local, String variable, String binding, boolean ranged) {}

  /** Under a name that captures no function and no dimension. */
  SymbolPrinter.Local fresh(String name, ValueType type) {
    Lexicon lexicon = printer.table.lexicon();
    String printed =
        lexicon.isExact()
            ? ReservedWords.avoided(name)
            : printer.table.name(Syntax.Mention.of(name));
    boolean taken =
        printed.equals(printer.table.dimension())
            || lexicon.type(name).filter(one -> !one.domain().isEmpty()).isPresent()
            || lexicon.declared().values().stream()
                .flatMap(SymbolType::sizes)
                .anyMatch(name::equals);
    type.sizes().forEach(printer.symbols::size);
    return new SymbolPrinter.Local(
        name, PrintedTerm.atom(taken ? printed + "_bound" : printed, type.sizes()), type);
  }

  PrintedTerm print(Syntax.Bound bound) {
    Opened opened = open(bound);
    SymbolPrinter.Local local = opened.local();
    int outer = printer.guards.size();
    printer.symbols.locals.push(local);
    PrintedTerm condition =
        bound.extent().condition().map(printer::term).orElse(ConditionPrinter.TRUE);
    int inner = printer.guards.size();
    PrintedTerm body = printer.term(bound.body());
    printer.symbols.locals.pop();
    if (!printer.symbols.used.remove(local)
        && bound
            .body()
            .all()
            .anyMatch(
                part ->
                    part instanceof Syntax.Mention one
                        && one.name().equals(local.name())
                        && !one.isBare())) {
      throw PrintedTerm.mismatch(
          local.name() + " is bound as a single value, but is used with indices or arguments");
    }
    Pattern variable =
        Pattern.compile("(?<![\\w'∇])" + Pattern.quote(opened.variable()) + "(?![\\w'])");
    List<String> own =
        printer.guards.stream()
            .skip(inner)
            .filter(
                guard ->
                    variable.matcher(guard).find()
                        && !guard.equals("1 <= " + opened.binding().replace(" = 1..", " <= ")))
            .distinct()
            .toList();
    printer
        .guards
        .subList(outer, printer.guards.size())
        .removeIf(guard -> variable.matcher(guard).find());
    PrintedTerm defined =
        ConditionPrinter.all(
            own.stream()
                .map(guard -> PrintedTerm.number(guard, PrintedTerm.Tightness.RELATION))
                .toList());
    if (bound.word().equals("forall")) {
      return PrintedTerm.atom(
          "forall("
              + opened.binding()
              + ", "
              + ConditionPrinter.implication(
                      ConditionPrinter.all(List.of(condition, defined)), body)
                  .text()
              + ")",
          List.of());
    }
    if (!own.isEmpty() && opened.ranged()) {
      printer.guards.add(
          "forall("
              + opened.binding()
              + ", "
              + ConditionPrinter.implication(condition, defined).text()
              + ")");
    }
    if (bound.word().startsWith("m")
        && bound.extent().limits().size() == 2
        && !printer.table.lexicon().isExact()) {
      printer.guards.add(opened.binding().replaceFirst("^\\S+ = (.*?)\\.\\.", "$1 <= "));
    }
    return closed(bound.word(), opened, withInnerRange(bound, variable, condition, body), body);
  }

  /** In a maximum over i < j, the last i has no j, and so has no part in it. */
  private static PrintedTerm withInnerRange(
      Syntax.Bound bound, Pattern variable, PrintedTerm condition, PrintedTerm body) {
    boolean nested =
        bound.word().startsWith("m")
            && bound.body() instanceof Syntax.Bound inner
            && inner.word().equals(bound.word())
            && body.text().matches("(sup|inf)\\(.*");
    String range = nested ? ClaimWords.arguments(body.text(), "sup".length()).get(0) : "";
    // To leave out one value leaves others.
    if (!variable.matcher(range.replaceFirst("\\S+ != \\S+$", "")).find()) {
      return condition;
    }
    String exists =
        range.contains(" where ")
            ? range.replaceFirst(" where ", ", ")
            : range + ", " + ConditionPrinter.TRUE.text();
    return ConditionPrinter.all(
        List.of(condition, PrintedTerm.atom("exists(" + exists + ")", List.of())));
  }

  private PrintedTerm closed(String word, Opened opened, PrintedTerm condition, PrintedTerm body) {
    boolean always = condition.equals(ConditionPrinter.TRUE);
    String binding = opened.binding();
    if (word.equals("exists")) {
      return PrintedTerm.atom(
          "exists(" + binding + ", " + ConditionPrinter.all(List.of(condition, body)).text() + ")",
          List.of());
    }
    if (!word.equals("sum")) {
      body.asNumber("what stands under " + word);
    }
    if (word.startsWith("m") && !(opened.ranged() && always)) {
      String range =
          binding
              .replaceFirst("^(\\S+) = (.*?)\\.\\.(.*)", "$2 <= $1 <= $3")
              .replaceFirst(" <= inf$", "");
      String where =
          binding.contains(" = ")
              ? opened.variable()
                  + ": int where "
                  + range
                  + (always ? "" : " and " + condition.within(PrintedTerm.Tightness.CONJUNCTION))
              : condition.text().matches(Pattern.quote(opened.variable()) + " in [\\w']+")
                  ? condition.text()
                  : binding + (always ? "" : " where " + condition.text());
      return PrintedTerm.atom(
          (word.equals("max") ? "sup(" : "inf(") + where + ", " + body.text() + ")", List.of());
    }
    if (word.equals("prod") && binding.endsWith("..inf")) {
      throw new NotRead("an infinite product cannot be stated");
    }
    String summand =
        always
            ? body.text()
            : "if("
                + condition.text()
                + ", "
                + body.text()
                + (word.equals("sum") ? ", 0)" : ", 1)");
    return body.like(word + "(" + binding + ", " + summand + ")", PrintedTerm.Tightness.ATOM);
  }

  private Opened open(Syntax.Bound bound) {
    Syntax.Extent extent = bound.extent();
    String name = extent.variable();
    TypeTable table = printer.table;
    List<String> limits =
        extent.limits().stream().map(limit -> printer.number(limit, "a limit").text()).toList();
    boolean counted = bound.word().equals("sum") || bound.word().equals("prod");
    if (bound.word().equals("deriv")) {
      return opened(fresh(name, ValueType.REAL), " = " + limits.get(0), false);
    }
    if (limits.size() == 2) {
      return opened(fresh(name, ValueType.INT), " = " + limits.get(0) + ".." + limits.get(1), true);
    }
    if (limits.size() == 1) {
      boolean formula = bound.word().matches("forall|exists");
      Optional<String> last = counted ? dimension(bound) : Optional.empty();
      if (last.isPresent()) {
        return opened(fresh(name, ValueType.INT), " = " + limits.get(0) + ".." + last.get(), true);
      }
      return opened(
          fresh(name, ValueType.INT),
          formula
              ? ": int where " + fresh(name, ValueType.INT).term().text() + " >= " + limits.get(0)
              : " = " + limits.get(0) + "..inf",
          false);
    }
    if (extent.set().isPresent()) {
      return enumerated(bound, (Syntax.Opaque) extent.set().get());
    }
    ValueType usual =
        table
            .lexicon()
            .type(name)
            .filter(one -> one.domain().isEmpty())
            .map(one -> one.value().random(false))
            .orElseGet(() -> table.value(name));
    ValueType type = MeantValues.widened(extent, usual);
    Optional<String> size = type.rank() == 0 ? dimension(bound) : Optional.empty();
    if (size.isPresent()) {
      return opened(fresh(name, ValueType.INT), " = 1.." + size.get(), true);
    }
    boolean inSet =
        extent.condition().stream()
            .flatMap(Syntax::all)
            .anyMatch(part -> part.is(Syntax.Verb.MEMBER) || part instanceof Syntax.OfType);
    if (counted
        || (bound.word().startsWith("m")
            && type.isWhole()
            && !inSet
            && extent.condition().isEmpty())) {
      boolean indexes =
          bound
              .body()
              .all()
              .anyMatch(
                  part ->
                      part instanceof Syntax.Mention one
                              && one.indices().stream().anyMatch(index -> index.mentions(name))
                          || part instanceof Syntax.Opaque && part.mentions(name));
      if (counted || indexes || table.lexicon().isExact()) {
        return unlimited(bound, type);
      }
      printer.choices.add(name + " has no limits, and is read as running over all reals.");
      return opened(fresh(name, ValueType.REAL), ": real", false);
    }
    return opened(fresh(name, type), ": " + type, false);
  }

  private static Opened opened(SymbolPrinter.Local local, String values, boolean ranged) {
    return new Opened(local, local.term().text(), local.term().text() + values, ranged);
  }

  /** The dimension of which the variable is an index. */
  private Optional<String> dimension(Syntax.Bound bound) {
    ClaimPrinter trial = printer.trial();
    SymbolPrinter.Local local =
        new BoundPrinter(trial).fresh(bound.extent().variable(), ValueType.INT);
    trial.symbols.locals.push(local);
    Syntax body = bound.body();
    while (body instanceof Syntax.Bound inner
        && inner.extent().limits().isEmpty()
        && inner.extent().set().isEmpty()
        && !inner.extent().variable().equals(local.name())
        && inner.word().equals(bound.word())) {
      trial.bind(inner.extent().variable(), ValueType.INT);
      body = inner.body();
    }
    printer.tried(trial, body);
    Set<String> sizes = trial.dimensions.getOrDefault(local.term().text(), Set.of());
    if (sizes.size() > 1) {
      throw PrintedTerm.mismatch(
          local.name() + " runs over the different dimensions " + String.join(" and ", sizes));
    }
    return sizes.stream().findFirst().map(printer.symbols::size);
  }

  /** An index with no limits has those that it has nearby, or else runs over some finite range. */
  private Opened unlimited(Syntax.Bound bound, ValueType type) {
    String name = bound.extent().variable();
    // In a sum over i < j, or over j != i, both have one range.
    String kin =
        bound.extent().condition().filter(Syntax.Comparison.class::isInstance).stream()
            .flatMap(condition -> condition.parts().stream())
            .flatMap(
                side ->
                    side instanceof Syntax.Mention one
                            && one.isBare()
                            && printer.symbols.local(one.name()).isPresent()
                        ? Stream.of(one.name())
                        : Stream.empty())
            .findFirst()
            .orElse(name);
    Optional<List<Syntax>> usual =
        printer
            .table
            .usualLimits(kin)
            .or(() -> printer.table.usualLimits(name).filter(own -> !own.get(1).mentions(kin)))
            .filter(limits -> type.rank() == 0);
    if (usual.isPresent()) {
      Opened opened =
          open(
              new Syntax.Bound(
                  bound.word(),
                  new Syntax.Extent(name, usual.get(), Optional.empty(), Optional.empty()),
                  bound.body()));
      printer.choices.add(
          "An index with no limits is read with those that it has nearby: "
              + opened.binding()
              + ".");
      return opened;
    }
    if (printer.table.lexicon().isExact()) {
      throw new NotRead(
          "the range of " + name + " is not known",
          "Write the limits, as in \\sum_{" + name + "=1}^{n}.");
    }
    Syntax.Opaque values =
        Syntax.Opaque.number(
            "size",
            List.of(
                Glyph.of(
                    Glyph.Kind.WORD,
                    "all" + Spelled.root(printer.table.firstAlike(kin)),
                    new SourceLine("", 0))));
    if (!type.isWhole()) {
      return enumerated(bound, values);
    }
    printer.choices.add("An index with no limits is read as running from 1 to some number.");
    return opened(
        fresh(name, ValueType.INT), " = 1.." + printer.symbols.standIn(values).text(), true);
  }

  /** The members of a finite set are the values of some sequence. */
  private Opened enumerated(Syntax.Bound bound, Syntax.Opaque set) {
    String name = bound.extent().variable();
    ValueType type = printer.table.value(name);
    String counter = name + "_no";
    String size = printer.symbols.standIn(set).text();
    PrintedTerm member =
        printer.symbols.unknown(set, "member", type, List.of(PrintedTerm.atom(counter, List.of())));
    printer.choices.add("The values of " + name + " are read as a finite list.");
    return new Opened(
        new SymbolPrinter.Local(name, member, type), counter, counter + " = 1.." + size, true);
  }
}
