package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.reading.Form;

/** A point in words and formulas, with its probability space as a table. */
record WitnessWording(Witness witness, Wording wording) {
  private static final int MAX_VALUES = 24;

  /** The values that are not random. */
  Line fixed() {
    List<Line> values = new ArrayList<>();
    witness.given.forEach(
        (variable, value) -> {
          List<Witness.Item> items = witness.fixed.get(variable);
          if (items != null) {
            values.add(
                Line.joined(
                    items.stream().map(item -> said(item, 0, items.size() > 1)).toList(), ", "));
          } else if (!witness.isRandom(variable)) {
            values.add(
                value instanceof Certificate.Cases cases
                    ? cases(variable, cases.values())
                    : assignment(variable, parse(((Certificate.Expression) value).text())));
          }
        });
    return Line.joined(values, "; ");
  }

  /** All values, with a clause for each outcome. */
  Line line() {
    List<Line> parts = new ArrayList<>(List.of(fixed()));
    for (int i = 0; i < witness.outcomes.size() && !witness.random.isEmpty(); i++) {
      int outcome = i;
      parts.add(
          Line.joined(
                  witness.random.stream()
                      .map(item -> said(item, outcome, witness.hasCases(item)))
                      .toList(),
                  ", ")
              .text(" with probability ")
              .formula(wording.typesetter.value(witness.probabilities.get(i))));
    }
    return Line.joined(parts, "; ");
  }

  /** Nothing if no variable is random. */
  Optional<Block> table() {
    List<Line> headings = new ArrayList<>(List.of(Line.of("Outcome"), Line.of("Probability")));
    witness.random.forEach(
        item -> headings.add(Line.of(subject(item)).text(place(item, witness.hasCases(item)))));
    List<List<Line>> rows = new ArrayList<>();
    for (Form probability : witness.probabilities) {
      List<Line> cells =
          new ArrayList<>(
              List.of(
                  Line.of(String.valueOf(rows.size() + 1)),
                  Line.of(wording.typesetter.value(probability))));
      witness.random.forEach(
          item -> cells.add(Line.of(wording.typesetter.value(item.values().get(rows.size())))));
      rows.add(cells);
    }
    return witness.random.isEmpty()
        ? Optional.empty()
        : Optional.of(new Block.Table(headings, rows));
  }

  private Box subject(Witness.Item item) {
    Form name = new Form.Name(item.variable());
    return wording.typesetter.of(item.at().isEmpty() ? name : new Form.Call(name, item.at(), true));
  }

  private static String place(Witness.Item item, boolean hasCases) {
    return !item.elsewhere() ? "" : hasCases ? " elsewhere" : " everywhere";
  }

  private Line said(Witness.Item item, int outcome, boolean hasCases) {
    Form value = item.values().get(outcome);
    return Line.of(
            Box.row(
                subject(item),
                Box.infix(value.is(Form.Word.FUN) ? ":" : "="),
                wording.typesetter.value(value)))
        .text(place(item, hasCases));
  }

  private Line assignment(String variable, Term value) {
    Box name = wording.typesetter.name(variable);
    Term body = value;
    while (body.is(Binder.Kind.FUN)) {
      body = body.body();
    }
    if (!value.is(Binder.Kind.FUN)) {
      return equation(name, value);
    }
    return body.isClosed()
        ? equation(name, body).text(" everywhere")
        : Line.of(Box.row(name, Box.infix(":"), wording.formula(value)));
  }

  private Line cases(String variable, Map<String, String> cases) {
    List<Line> values = new ArrayList<>();
    cases.entrySet().stream()
        .filter(entry -> !entry.getKey().equals("else"))
        .limit(MAX_VALUES)
        .forEach(
            entry -> {
              List<Term> at =
                  Stream.of(entry.getKey().split(",")).map(WitnessWording::parse).toList();
              Term call = Term.of(new Head.Variable(variable, at.size()), at);
              values.add(equation(wording.formula(call), parse(entry.getValue())));
            });
    if (cases.size() > MAX_VALUES + 1) {
      values.add(Line.of("and more in the certificate"));
    } else {
      String where = values.isEmpty() ? " everywhere" : " elsewhere";
      values.add(
          equation(wording.typesetter.name(variable), parse(cases.getOrDefault("else", "0")))
              .text(where));
    }
    return Line.joined(values, ", ");
  }

  private static Term parse(String value) {
    return TermParser.parse(new Source("point", value), Scope.EMPTY).term();
  }

  private Line equation(Box left, Term value) {
    return Line.of(Box.row(left, Box.infix("="), wording.typesetter.value(value)));
  }
}
