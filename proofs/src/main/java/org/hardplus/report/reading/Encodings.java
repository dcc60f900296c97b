package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Notions;

/** Reads the calls of the prelude's defs in which the parser writes other notation. */
record Encodings(Reader reader) {
  /** Empty for a call that is read like that of any def. */
  Optional<Form> read(Term call) {
    String name = ((Definition) call.head()).name().replaceAll("_\\d+", "");
    return switch (name) {
      case "entry_of" -> Optional.of(entry(call));
      case "in_bounds" ->
          reader
              .binders
              .extremum(call, false)
              .or(
                  () ->
                      Optional.of(call.argument(0))
                          .filter(any -> reader.refolds)
                          .map(reader::read));
      case "is_dimension" -> Optional.of(reader.read(Op.AT_LEAST.of(call.body(), Terms.ONE)));
      case "sup_of" -> Optional.of(supremum(call.body()));
      case "has_sup" ->
          Optional.of(
              Form.of(
                  Notion.EXISTS,
                  reader
                      .binders
                      .extremum(Prelude.call("sup_of", call.body()), true)
                      .orElseGet(() -> supremum(call.body()))));
      case "limit_of" -> reader.binders.series(call, reader::read);
      case "has_limit" ->
          reader
              .binders
              .series(call, reader::read)
              .map(series -> Form.of(Notion.CONVERGES, series));
      case "is_expectation" -> Optional.of(Form.of(Notion.LAWS));
      case "are_independent" ->
          Optional.of(
              reader.binders.atOutcome(
                  call.body(), family -> independence(call.argument(2), call.argument(3), family)));
      case "deriv_of" -> derivative(call);
      case "deriv_power" ->
          Terms.literal(call.body())
              .filter(power -> reader.refolds && !power.isZero())
              .map(
                  power ->
                      reader.read(
                          Op.MULTIPLY.of(
                              call.body(),
                              power.equals(Rational.of(2))
                                  ? call.argument(0)
                                  : Op.POWER.of(
                                      call.argument(0),
                                      Terms.number(power.subtract(Rational.ONE))))));
      default -> Optional.empty();
    };
  }

  /** That of a matrix is an entry of an entry. */
  private Form entry(Term call) {
    Head.Variable row = reader.binders.hidden(call);
    Term inner = Substitution.apply(call.argument(1), List.of(row.term()));
    if (Notion.isCalled(inner.head(), "entry_of") && !inner.body().mentions(row)) {
      Form matrix =
          reader.arrays.whole(
              Terms.fun(row, inner.argument(1)), List.of(call.argument(0), inner.argument(0)));
      return new Form.Entry(matrix, reader.read(List.of(call.body(), inner.body())));
    }
    return new Form.Entry(
        reader.arrays.whole(call.argument(1), List.of(call.argument(0))),
        List.of(reader.read(call.body())));
  }

  /** Of the reals at which the function is positive. */
  Form supremum(Term function) {
    return reader
        .binders
        .extremum(Prelude.call("sup_of", function), false)
        .orElseGet(
            () -> {
              Form.Scoped set = reader.binders.set(function, Shape.plain(Type.REAL));
              return new Form.Scoped(
                  Form.Word.SUP,
                  set.variable(),
                  new Form.OfType(Shape.plain(Type.REAL), Optional.of(set.body())),
                  new Form.Name(set.variable()));
            });
  }

  private Form independence(Term first, Term last, Term family) {
    return reader.binders.opened(
        family,
        Shape.plain(Type.INT),
        (index, entries) -> {
          Term inside = entries.body();
          Term member =
              Notions.isCut(inside)
                      && inside.argument(0).equals(Terms.inRange(index.term(), first, last))
                  ? inside.argument(1)
                  : inside;
          Function<Term, Form> variable =
              entry -> variable(Term.of(entries.head(), List.of(entry)));
          List<Term> listed = first.equals(Terms.ONE) ? listed(member, index, last) : List.of();
          return listed.size() > 1
              ? new Form.Usage(Notion.INDEPENDENT, listed.stream().map(variable).toList())
              : new Form.Scoped(
                  Form.Word.INDEPENDENT,
                  ReadBack.plainName(index.name()),
                  new Form.Range(reader.read(List.of(first, last))),
                  variable.apply(member));
        });
  }

  /** The variables of independent(X, Y), which the parser has as cases on the index; or none. */
  private static List<Term> listed(Term member, Head.Variable index, Term last) {
    List<Term> variables = new ArrayList<>();
    Term rest = member;
    Rational position = Terms.literal(last).orElse(Rational.ZERO);
    while (rest.is(Op.IF)
        && rest.argument(0).equals(Op.EQUAL.of(index.term(), Terms.number(position)))) {
      variables.add(0, rest.argument(1));
      rest = rest.body();
      position = position.subtract(Rational.ONE);
    }
    variables.add(0, rest);
    return position.equals(Rational.ONE)
            && variables.stream().noneMatch(each -> each.mentions(index))
        ? variables
        : List.of();
  }

  /** All entries of a number are that number. */
  private Form variable(Term entries) {
    List<Term> sizes = ArrayReader.cutSizes(entries);
    if (entries.body().isClosed()) {
      return reader.read(entries.body());
    }
    return sizes.isEmpty() ? reader.read(entries) : reader.arrays.passed(entries, sizes);
  }

  private Optional<Form> derivative(Term call) {
    return Derivative.behind(call, reader.binders.hidden(call))
        .map(
            found ->
                reader.binders.opened(
                    found.function(),
                    Shape.plain(Type.REAL),
                    (x, body) ->
                        new Form.Scoped(
                            Form.Word.DERIV,
                            ReadBack.plainName(x.name()),
                            new Form.At(reader.read(found.point())),
                            reader.read(body))))
        .or(() -> Optional.of(call.body()).filter(any -> reader.refolds).map(reader::read));
  }
}
