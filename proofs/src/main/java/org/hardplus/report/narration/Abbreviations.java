package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.script.Script;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.reading.Notion;

/**
 * The short names of a proof: its script's {@code let}s, and each def without the arguments that
 * never change. A name stands only for the very term that introduces it on the page.
 */
final class Abbreviations {
  private static final int LEAST_CALLS = 2;
  private static final int LEAST_SYMBOLS = 3;
  private static final int MAX_NAMES = 60;
  private static final int MAX_SYMBOLS = 5_000;

  final Wording wording;

  private final Set<Head.Variable> declared;

  /** The largest first, so that a name hides as much as it can. */
  private final List<Script.Let> all = new ArrayList<>();

  private final Set<Script.Let> introduced = new HashSet<>();

  /** The formulas are all that the proof shows. */
  Abbreviations(Statement statement, List<Term> formulas, Wording wording, List<Script.Let> lets) {
    this.wording = wording;
    this.declared = Set.copyOf(statement.freeVariables());
    List<Term> shown =
        formulas.stream().filter(formula -> formula.size() <= MAX_SYMBOLS).distinct().toList();
    Set<String> taken = new HashSet<>();
    Stream.concat(shown.stream(), statement.conditions().stream())
        .forEach(formula -> formula.visit(part -> nameOf(part.head()).ifPresent(taken::add)));
    declared.forEach(variable -> taken.add(variable.name()));
    for (Script.Let let : lets) {
      Term body = Terms.insideFunction(let.value());
      boolean usable =
          !body.isFormula()
              && body.size() >= LEAST_SYMBOLS
              && let.value().sort().arity() == let.parameters().size();
      if (usable
          && all.size() < MAX_NAMES
          && all.stream().noneMatch(other -> other.value().equals(let.value()))) {
        String name = Printer.unusedName(let.name(), taken::contains);
        taken.add(name);
        all.add(new Script.Let(name, let.parameters(), let.value(), let.shape()));
      }
    }
    all.sort(Comparator.comparingInt(let -> -let.value().size()));
    Map<Definition, List<Term>> calls = new LinkedHashMap<>();
    Set<Script.Let> used = new LinkedHashSet<>();
    List<Term> rest = new ArrayList<>();
    shown.forEach(formula -> rest.add(shortened(formula, all::contains, used)));
    used.forEach(
        let -> rest.add(shortened(let.value(), other -> !other.equals(let), new HashSet<>())));
    for (Term formula : rest) {
      formula.visit(
          part -> {
            if (part.head() instanceof Definition definition
                && !part.isFormula()
                && definition.signature().isEmpty()
                && !Notion.needsNoDefinition(definition)) {
              calls.computeIfAbsent(definition, key -> new ArrayList<>()).add(part);
            }
          });
    }
    calls.values().forEach(each -> withoutFixedArguments(each).ifPresent(all::add));
  }

  private static Optional<String> nameOf(Head head) {
    if (head instanceof Named named) {
      return Optional.of(named.name());
    }
    return head instanceof Head.Variable variable ? Optional.of(variable.name()) : Optional.empty();
  }

  private Optional<Script.Let> withoutFixedArguments(List<Term> calls) {
    Term first = calls.get(0);
    Definition definition = (Definition) first.head();
    List<Parameter> kept = new ArrayList<>();
    List<Term> arguments = new ArrayList<>();
    for (int i = 0; i < first.arguments().size(); i++) {
      int position = i;
      Term argument = first.argument(i);
      Parameter parameter = definition.parameters().get(i);
      boolean fixed =
          !isIndex(parameter)
              && Terms.plainHead(argument).filter(declared::contains).isPresent()
              && calls.stream().allMatch(call -> call.argument(position).equals(argument));
      if (!fixed) {
        kept.add(parameter);
      }
      arguments.add(fixed ? argument : placeholder(parameter).term());
    }
    if (calls.size() < LEAST_CALLS
        || arguments.size() - kept.size() < 2
        || !kept.stream().allMatch(Abbreviations::isIndex)
        || all.stream().anyMatch(let -> let.name().equals(definition.name()))) {
      return Optional.empty();
    }
    Term value = Term.of(definition, arguments);
    for (int i = kept.size() - 1; i >= 0; i--) {
      value = Terms.fun(placeholder(kept.get(i)), value);
    }
    return Optional.of(
        new Script.Let(
            definition.name(), kept, value, Shape.plain(Type.unrestricted(value.sort()))));
  }

  /** By custom, as the types of a def's parameters are often left out. */
  private static boolean isIndex(Parameter parameter) {
    return parameter.type().arity() == 0 && parameter.name().matches("[ijl]");
  }

  private static Head.Variable placeholder(Parameter parameter) {
    return new Head.Variable("$" + parameter.name(), parameter.type().arity());
  }

  /** The formula with the names that the page has introduced so far. */
  Term shortened(Term formula) {
    return formula.size() > MAX_SYMBOLS
        ? formula
        : shortened(formula, introduced::contains, new HashSet<>());
  }

  Box formula(Term formula) {
    return wording.formula(shortened(formula));
  }

  /** The sentence for the new names in these formulas. At the top, a name has no local variable. */
  Optional<Line> introduce(Collection<Term> formulas, boolean atTop) {
    if (introduced.size() == all.size()) {
      return Optional.empty();
    }
    Predicate<Script.Let> usable = let -> !atTop || declared.containsAll(let.value().variables());
    Set<Script.Let> used = new LinkedHashSet<>();
    formulas.stream()
        .filter(formula -> formula.size() <= MAX_SYMBOLS)
        .forEach(formula -> shortened(formula, usable, used));
    List.copyOf(used)
        .forEach(let -> shortened(let.value(), usable.and(other -> !other.equals(let)), used));
    List<Line> clauses = new ArrayList<>();
    used.stream()
        .filter(let -> !introduced.contains(let))
        .sorted(Comparator.comparingInt(let -> let.value().size()))
        .forEachOrdered(let -> clauses.add(clause(let)));
    return clauses.isEmpty()
        ? Optional.empty()
        : Optional.of(Line.of("Write ").then(Line.joined(clauses, "; ")).text("."));
  }

  private Line clause(Script.Let let) {
    Set<String> taken = new HashSet<>();
    let.value().variables().forEach(variable -> taken.add(variable.name()));
    List<Term> arguments = new ArrayList<>();
    List<Type> domain = new ArrayList<>();
    for (Parameter parameter : let.parameters()) {
      String name = Printer.unusedName(parameter.name(), taken::contains);
      taken.add(name);
      arguments.add(new Head.Variable(name, 0).term());
      domain.add(parameter.name().matches("[i-n]") ? Type.INT : parameter.type());
    }
    if (!domain.isEmpty()) {
      wording.typesetter.declare(new Parameter(let.name(), new Type.Function(domain, Type.REAL)));
    }
    Box meaning = formula(Substitution.apply(let.value(), arguments));
    introduced.add(let);
    return Line.of(wording.formula(call(let, arguments))).text(" for ").formula(meaning);
  }

  private static Term call(Script.Let let, List<Term> arguments) {
    return Term.of(new Head.Variable(let.name(), arguments.size()), arguments);
  }

  private Term shortened(Term term, Predicate<Script.Let> usable, Set<Script.Let> used) {
    if (term.size() < LEAST_SYMBOLS) {
      return term;
    }
    for (Script.Let let : all) {
      Term pattern = Terms.insideFunction(let.value());
      if (pattern.head().equals(term.head()) && usable.test(let)) {
        Optional<List<Term>> arguments = match(let, term);
        if (arguments.isPresent()) {
          used.add(let);
          return call(
              let, arguments.get().stream().map(each -> shortened(each, usable, used)).toList());
        }
      }
    }
    return Term.of(
        term.head(), term.arguments().stream().map(each -> shortened(each, usable, used)).toList());
  }

  /** The arguments are guessed from where the parameters stand, and the guess is then checked. */
  private static Optional<List<Term>> match(Script.Let let, Term term) {
    Map<Integer, Term> found = new TreeMap<>(Comparator.reverseOrder());
    guess(Terms.insideFunction(let.value()), term, 0, found);
    List<Term> arguments = List.copyOf(found.values());
    return arguments.size() == let.parameters().size()
            && Substitution.apply(let.value(), arguments).equals(term)
        ? Optional.of(arguments)
        : Optional.empty();
  }

  private static void guess(Term pattern, Term term, int depth, Map<Integer, Term> found) {
    if (pattern.head() instanceof Head.Bound bound && bound.index() >= depth) {
      if (term.sort().equals(Sort.NUMBER)) {
        found.putIfAbsent(
            bound.index() - depth,
            Substitution.instantiate(term, Collections.nCopies(depth, Terms.ZERO)));
      }
    } else if (pattern.reach() > depth && pattern.head().equals(term.head())) {
      int count = pattern.arguments().size();
      for (int i = 0; i < count; i++) {
        boolean binds = pattern.head() instanceof Binder && i == count - 1;
        guess(pattern.argument(i), term.argument(i), binds ? depth + 1 : depth, found);
      }
    }
  }
}
