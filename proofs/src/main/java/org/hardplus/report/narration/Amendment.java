package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.Stated;

/** What differs between a refuted claim and its repair, found by comparing the two statements. */
final class Amendment {
  /** Past this many changes, a list of them tells less than the new statement does. */
  private static final int MAX_CHANGES = 4;

  private final Statement before;
  private final Statement after;
  private final Wording wording;
  private final List<Term> added;
  private final List<Term> dropped;
  private final List<Parameter> retyped;

  private record Change(Term from, Term to) {}

  Amendment(Statement before, Statement after) {
    this.before = before;
    this.after = after;
    this.wording = new Wording(after);
    this.added = onlyIn(after, before);
    this.dropped = onlyIn(before, after);
    this.retyped =
        Stated.variables(after).stream()
            .filter(each -> !before.variables().contains(each))
            .toList();
  }

  private static List<Term> assumed(Statement statement) {
    return Stated.assumptions(statement).stream()
        .flatMap(each -> Formulas.conjuncts(each).stream())
        .distinct()
        .toList();
  }

  private static List<Term> onlyIn(Statement one, Statement other) {
    List<Term> others = assumed(other);
    return assumed(one).stream().filter(each -> !others.contains(each)).toList();
  }

  Line describe() {
    return edits()
        .map(edits -> Line.strong("What changes:").text(" ").then(edits).text(". In full:"))
        .orElseGet(() -> Line.of("It is another statement, and no small change to this one:"));
  }

  /** Such as "add the assumption d > 0"; empty unless a few edits turn the one into the other. */
  Optional<Line> edits() {
    Change goal = narrowed(new Change(before.goal(), after.goal()));
    boolean sameGoal = before.goal().equals(after.goal());
    boolean wholeGoal = !sameGoal && goal.from().equals(before.goal());
    int changes = added.size() + dropped.size() + retyped.size() + (sameGoal ? 0 : 1);
    if (changes == 0 || changes > MAX_CHANGES || (wholeGoal && changes > 1)) {
      return Optional.empty();
    }
    List<Line> edits = new ArrayList<>();
    for (Parameter variable : retyped) {
      edits.add(
          Line.of("take ")
              .formula(
                  new Typesetter(after.variables())
                      .declaration(List.of(variable.name()), variable.shape())));
    }
    if (!added.isEmpty() && !dropped.isEmpty()) {
      edits.add(Line.of("assume ").then(all(added)).text(" in place of ").then(all(dropped)));
    } else if (!added.isEmpty() || !dropped.isEmpty()) {
      edits.add(
          Line.of(added.isEmpty() ? "drop" : "add")
              .text(" the assumption ")
              .then(all(added.isEmpty() ? dropped : added)));
    }
    if (wholeGoal) {
      edits.add(Line.of("claim instead that ").formula(wording.formula(goal.to())));
    } else if (!sameGoal) {
      edits.add(
          Line.of("write ")
              .formula(wording.formula(goal.to()))
              .text(" in place of ")
              .formula(wording.formula(goal.from()))
              .text(" in the goal"));
    }
    return Optional.of(Line.joined(edits, ", and "));
  }

  private Line all(List<Term> formulas) {
    return Line.of(wording.formula(Terms.all(formulas)));
  }

  /** Goes down to the part that changes, for as long as a reader can tell which part is meant. */
  private Change narrowed(Change change) {
    Term from = change.from();
    Term to = change.to();
    if (!from.head().equals(to.head())) {
      return change;
    }
    List<Change> parts =
        IntStream.range(0, from.arguments().size())
            .mapToObj(i -> new Change(from.argument(i), to.argument(i)))
            .filter(part -> !part.from().equals(part.to()))
            .toList();
    if (parts.size() != 1
        || !parts.get(0).from().isClosed()
        || !parts.get(0).to().isClosed()
        || !parts.get(0).from().sort().arguments().isEmpty()
        || Notion.isEncoding(from.head())
        || from.head() instanceof Binder) {
      return change;
    }
    Term part = parts.get(0).from();
    return part.size() > 1 && occurrences(part, before.goal()) == 1
        ? narrowed(parts.get(0))
        : change;
  }

  private static int occurrences(Term part, Term whole) {
    if (whole.size() <= part.size()) {
      return whole.equals(part) ? 1 : 0;
    }
    return whole.arguments().stream().mapToInt(argument -> occurrences(part, argument)).sum();
  }
}
