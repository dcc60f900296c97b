package org.hardplus.latex.typing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/**
 * Prints one formula in the claim language. It refuses whatever does not have the types that it
 * needs.
 */
public final class ClaimPrinter {
  /** What a formula prints as that only gives a type. */
  public static final String NOTHING = ConditionPrinter.TRUE.text();

  final TypeTable table;
  final SymbolPrinter symbols;
  final List<String> guards = new ArrayList<>();
  final Set<String> choices = new LinkedHashSet<>();

  /** For each index as printed, the dimensions that it has run over. */
  final Map<String, Set<String>> dimensions = new HashMap<>();

  /** The size that the terms beside it give to an identity matrix or a vector of ones. */
  Optional<String> sizeBeside = Optional.empty();

  private int work;

  public ClaimPrinter(TypeTable table, StandInNames names) {
    this.table = table;
    this.symbols = new SymbolPrinter(this, table, names);
  }

  /** Lets a name that only a clause introduces be a variable of the claim. */
  public void admit(String name) {
    if (table.lexicon().isExact()
        && table.lexicon().type(name).filter(type -> type.domain().isEmpty()).isEmpty()) {
      SymbolPrinter.Local local = new BoundPrinter(this).fresh(name, table.value(name));
      symbols.locals.push(local);
      symbols.variables.put(local.term().text(), SymbolType.of(local.type()));
    }
  }

  /** Lets a name be used that the text around the term binds. */
  public void bind(String name, ValueType type) {
    symbols.locals.push(new SymbolPrinter.Local(name, PrintedTerm.atom(name, type.sizes()), type));
  }

  public PrintedFormula print(Syntax formula) {
    return printed(term(formula).text());
  }

  /** A term or a formula that can stand within any other. */
  public PrintedFormula printPart(Syntax part) {
    return printed(term(part).within(PrintedTerm.Tightness.ATOM));
  }

  /** Whether anything printed so far is random. */
  public boolean isRandom() {
    return symbols.sawRandom;
  }

  private PrintedFormula printed(String text) {
    List<String> random =
        symbols.variables.entrySet().stream()
            .filter(one -> one.getValue().value().random() && !one.getKey().startsWith("opaque"))
            .map(Map.Entry::getKey)
            .toList();
    if (!table.lexicon().isExact() && !random.isEmpty()) {
      choices.add(
          "Of its symbols, only "
              + String.join(", ", random)
              + (random.size() == 1 ? " is" : " are")
              + " taken to be random.");
    }
    symbols.variables.keySet().stream()
        .filter(name -> table.isTakenAsWhole(name))
        .forEach(name -> choices.add(name + " is read as an integer, since it is used as one."));
    return new PrintedFormula(
        text,
        new LinkedHashMap<>(symbols.variables),
        Set.copyOf(symbols.symbols),
        Set.copyOf(symbols.signature),
        guards.stream().distinct().toList(),
        List.copyOf(choices),
        List.copyOf(symbols.standIns));
  }

  List<PrintedTerm> terms(List<Syntax> terms) {
    return terms.stream().map(this::term).toList();
  }

  /** A printer for a trial, with the same variables bound. */
  ClaimPrinter trial() {
    ClaimPrinter trial = new ClaimPrinter(table, new StandInNames());
    trial.symbols.locals.addAll(symbols.locals);
    trial.symbols.underMean = symbols.underMean;
    trial.work = work;
    return trial;
  }

  /** Prints for a trial, whose work counts. */
  Optional<PrintedTerm> tried(ClaimPrinter trial, Syntax term) {
    try {
      return Optional.of(trial.term(term));
    } catch (NotRead failure) {
      return Optional.empty();
    } finally {
      work = trial.work;
    }
  }

  Optional<ValueType> shape(Syntax term) {
    return tried(trial(), term).map(printed -> ValueType.array(printed.sizes()));
  }

  void entered(PrintedTerm index, String size) {
    if (!table.lexicon().isExact() && index.text().matches("-\\d+|0")) {
      throw new NotRead("no entry has the index " + index.text());
    }
    dimensions.computeIfAbsent(index.text(), text -> new LinkedHashSet<>()).add(size);
    guards.add("1 <= " + index.text() + " <= " + size);
  }

  private void guard(PrintedTerm term, String condition) {
    if (!term.text().matches("([-\\d.+*/() ]|pi)+|exp\\([^()]*\\)")) {
      guards.add(term.text() + condition);
    }
  }

  PrintedTerm number(Syntax term, String place) {
    return term(term).asNumber(place);
  }

  PrintedTerm term(Syntax term) {
    if (++work > 100_000) {
      throw new NotRead("it is too intricate to state");
    }
    if (term instanceof Syntax.Numeral numeral) {
      return PrintedTerm.atom(numeral.digits(), List.of());
    }
    if (term instanceof Syntax.Mention mention) {
      return symbols.mention(mention);
    }
    if (term instanceof Syntax.Opaque opaque) {
      return symbols.standIn(opaque);
    }
    if (term instanceof Syntax.Builtin builtin) {
      return builtin(builtin);
    }
    if (term instanceof Syntax.Raised power) {
      PrintedTerm base = term(power.base());
      boolean form =
          power.base() instanceof Syntax.Normed
              && base.text().startsWith("sqrt(")
              && power.exponent().equals(new Syntax.Numeral("2"));
      return form
          ? base.like(
              base.text().substring("sqrt(".length(), base.text().length() - 1),
              PrintedTerm.Tightness.ATOM)
          : power(base, number(power.exponent(), "an exponent"));
    }
    if (term instanceof Syntax.Normed norm) {
      return new ArrayPrinter(this).norm(norm);
    }
    if (term instanceof Syntax.Averaged mean) {
      return mean(mean);
    }
    if (term instanceof Syntax.Bound bound) {
      return new BoundPrinter(this).print(bound);
    }
    if (term instanceof Syntax.Comparison comparison) {
      return new ConditionPrinter(this).comparison(comparison);
    }
    if (term instanceof Syntax.OfType type) {
      return new ConditionPrinter(this).ofType(type);
    }
    Syntax.Compound compound = (Syntax.Compound) term;
    List<Syntax> parts = term.parts();
    return switch (compound.verb()) {
      case SUM -> sum(parts);
      case NEGATE -> {
        PrintedTerm operand = term(parts.get(0));
        yield operand.like(
            "-" + operand.within(PrintedTerm.Tightness.PRODUCT), PrintedTerm.Tightness.SUM);
      }
      case DIVIDE -> {
        PrintedTerm above = term(parts.get(0));
        PrintedTerm below = number(parts.get(1), "a divisor");
        guard(below, " != 0");
        yield above.like(
            above.within(PrintedTerm.Tightness.PRODUCT)
                + "/"
                + below.within(PrintedTerm.Tightness.POWER),
            PrintedTerm.Tightness.PRODUCT);
      }
      case EULER -> PrintedTerm.atom("exp(1)", List.of());
      case PI ->
          PrintedTerm.atom(
              table.lexicon().isExact() || table.name(Syntax.Mention.of("pi")).equals("pi")
                  ? "pi"
                  : "π",
              List.of());
      case ENTRY -> symbols.entry(term(parts.get(0)), parts.subList(1, parts.size()));
      case INDICATOR -> PrintedTerm.call("ind", term(parts.get(0)));
      case CASES, AND, OR, NOT, IMPLIES, IFF, MEMBER ->
          new ConditionPrinter(this).compound(compound);
      default -> new ArrayPrinter(this).compound(compound);
    };
  }

  /** The shape that terms share, where 0 has any. */
  static PrintedTerm alike(List<PrintedTerm> terms, String place) {
    PrintedTerm first =
        terms.stream().filter(term -> !term.isZero()).findFirst().orElse(terms.get(0));
    for (PrintedTerm term : terms) {
      if (!term.isZero() && (!term.sizes().equals(first.sizes()) || term.row() != first.row())) {
        throw PrintedTerm.mismatch(
            first.text()
                + " is "
                + first.kind()
                + " and "
                + term.text()
                + " is "
                + term.kind()
                + ", so they cannot be "
                + place);
      }
    }
    return first;
  }

  private PrintedTerm sum(List<Syntax> parts) {
    StringBuilder text = new StringBuilder();
    List<PrintedTerm> terms =
        new Neighbours(this)
            .print(
                parts.stream()
                    .map(part -> part.is(Syntax.Verb.NEGATE) ? part.parts().get(0) : part)
                    .toList());
    for (int i = 0; i < parts.size(); i++) {
      boolean minus = parts.get(i).is(Syntax.Verb.NEGATE);
      text.append(i == 0 ? minus ? "-" : "" : minus ? " - " : " + ")
          .append(terms.get(i).within(PrintedTerm.Tightness.PRODUCT));
    }
    return alike(terms, "added").like(text.toString(), PrintedTerm.Tightness.SUM);
  }

  PrintedTerm power(PrintedTerm base, PrintedTerm exponent) {
    boolean literal = exponent.text().matches("\\d+");
    if (base.rank() == 2 && !literal && !exponent.text().matches("[a-zA-Z]( [-+] ([a-z]|\\d))*")) {
      return symbols.matrixFunction(base, exponent.text());
    }
    if (base.rank() == 1) {
      throw PrintedTerm.mismatch(base.text() + " is a vector, and has no power");
    }
    if (base.rank() == 0 && !literal && !table.isWhole(exponent.text())) {
      guard(base, exponent.text().matches("-\\d+") ? " != 0" : " > 0");
    }
    return base.like(
        base.within(PrintedTerm.Tightness.ATOM) + "^" + exponent.within(PrintedTerm.Tightness.ATOM),
        PrintedTerm.Tightness.POWER);
  }

  private PrintedTerm builtin(Syntax.Builtin call) {
    if (FunctionProperties.NAMES.contains(call.name())) {
      return new FunctionProperties(this).print(call);
    }
    List<PrintedTerm> arguments =
        call.parts().stream().map(part -> number(part, "an argument of " + call.name())).toList();
    if (call.name().matches("log.*|sqrt")) {
      guard(arguments.get(0), call.name().equals("sqrt") ? " >= 0" : " > 0");
    }
    return PrintedTerm.call(call.name(), arguments, List.of());
  }

  private PrintedTerm mean(Syntax.Averaged mean) {
    if (!isOurs(mean)) {
      return symbols.standIn(mean.whole());
    }
    boolean outerRandom = symbols.sawRandom;
    boolean outerMean = symbols.underMean;
    ClaimPrinter trial = trial();
    trial.symbols.underMean = true;
    // Where nothing is declared, an expectation of nothing random averages over something that was
    // not understood.
    if (!table.lexicon().isExact()
        && tried(trial, mean.parts().get(0)).isPresent()
        && !trial.symbols.sawRandom) {
      return symbols.standIn(mean.whole());
    }
    symbols.underMean = true;
    List<PrintedTerm> parts = terms(mean.parts());
    symbols.underMean = outerMean;
    symbols.sawRandom = outerRandom;
    if (!mean.word().equals("E")) {
      parts.forEach(part -> part.asNumber("an argument of " + mean.word()));
    }
    if (mean.word().equals("Cov") && parts.size() != 2) {
      throw new NotRead("Cov has one argument");
    }
    if (!mean.measure().isEmpty()) {
      choices.add(
          "Each expectation or probability marked "
              + mean.measure().strip()
              + " is read as the plain one of a single probability space.");
    }
    symbols.signature.add("E " + table.measure());
    return parts
        .get(0)
        .like(PrintedTerm.call(mean.word(), parts, List.of()).text(), PrintedTerm.Tightness.ATOM);
  }

  /** Whether it is taken over the claim's one probability space. */
  private boolean isOurs(Syntax.Averaged mean) {
    Set<String> letters =
        Spelled.letters(
            Stream.concat(mean.subscript().stream(), mean.condition().stream()).toList());
    if (symbols.locals.stream().anyMatch(local -> letters.contains(Spelled.root(local.name())))) {
      return false;
    }
    if (!table.lexicon().isExact() || mean.measure().isEmpty()) {
      return mean.measure().equals(table.measure())
          && (mean.measure().isEmpty() || !symbols.underMean);
    }
    List<String> random =
        mean.all()
            .filter(Syntax.Mention.class::isInstance)
            .map(part -> ((Syntax.Mention) part).name())
            .filter(
                name ->
                    table.lexicon().type(name).filter(type -> type.value().random()).isPresent())
            .toList();
    Set<String> named =
        Glyph.split(mean.subscript(), ",").stream()
            .flatMap(item -> Spelled.whole(item).stream())
            .collect(Collectors.toSet());
    return mean.condition().isEmpty() && !random.isEmpty() && named.containsAll(random);
  }
}
