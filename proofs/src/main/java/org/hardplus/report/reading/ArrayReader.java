package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Notions;

/** Reads a vector or a matrix from the term for its entries. */
final class ArrayReader {
  /** An index of an array, and the dimension through which it runs. */
  record Axis(Head.Variable index, Term size) {}

  private final Reader reader;

  ArrayReader(Reader reader) {
    this.reader = reader;
  }

  Form whole(Term function, List<Term> sizes) {
    List<Axis> axes = axes(function, sizes);
    return of(Substitution.apply(function, indices(axes)), axes);
  }

  /** The argument of a function, which the parser has cut off outside its dimensions. */
  Form passed(Term function, List<Term> sizes) {
    List<Axis> axes = axes(function, sizes);
    Term entry = Substitution.apply(function, indices(axes));
    return of(uncut(entry, axes).orElse(entry), axes);
  }

  private List<Axis> axes(Term function, List<Term> sizes) {
    List<Axis> axes = new ArrayList<>();
    for (int number = 0; axes.size() < sizes.size(); number++) {
      Head.Variable index = new Head.Variable("#" + number, 0);
      if (!function.mentions(index)) {
        axes.add(new Axis(index, sizes.get(axes.size())));
      }
    }
    return axes;
  }

  private static List<Term> indices(List<Axis> axes) {
    return axes.stream().map(axis -> axis.index().term()).toList();
  }

  private static List<Term> sizes(List<Axis> axes) {
    return axes.stream().map(Axis::size).toList();
  }

  /** The dimensions at which a function is cut off; none if it is not. */
  static List<Term> cutSizes(Term function) {
    List<Term> sizes = new ArrayList<>();
    Term entry = Terms.insideFunction(function);
    for (int outer = function.sort().arity() - 1; outer >= 0; outer--) {
      Head index = new Head.Bound(outer, Sort.NUMBER);
      Optional<Term> size =
          cut(entry)
              .filter(span -> span.index().head().equals(index))
              .map(Notions.Span::greatest)
              .filter(Term::isClosed);
      if (size.isEmpty()) {
        return List.of();
      }
      sizes.add(size.get());
      entry = entry.argument(1);
    }
    return sizes;
  }

  private static Optional<Notions.Span> cut(Term entry) {
    if (!entry.is(Op.IF) || !entry.body().equals(Terms.ZERO)) {
      return Optional.empty();
    }
    Term condition = entry.argument(0);
    boolean guarded =
        condition.is(Op.AND)
            && (Notion.isCalled(condition.argument(0).head(), "is_dimension")
                || condition.argument(0).equals(Op.EQUAL.of(Terms.ZERO, Terms.ZERO)));
    return Notions.span(guarded ? condition.body() : condition)
        .filter(span -> span.least().equals(Terms.ONE));
  }

  /**
   * In a proof, an entry is spoken of only within its dimension, so the cut goes without saying.
   */
  Term inside(Term entry) {
    return cut(entry)
        .filter(
            span ->
                reader.page.dimensions.contains(span.greatest())
                    || !entry.argument(0).argument(0).is(Op.INTEGER))
        .map(span -> inside(entry.argument(1)))
        .orElse(entry);
  }

  private static Optional<Term> uncut(Term entry, List<Axis> axes) {
    Optional<Term> inside = Optional.of(entry);
    for (Axis axis : axes) {
      Optional<Notions.Span> span =
          Optional.of(new Notions.Span(axis.index().term(), Terms.ONE, axis.size()));
      inside = inside.filter(term -> cut(term).equals(span)).map(term -> term.argument(1));
    }
    return inside;
  }

  static boolean varies(Term term, List<Axis> axes) {
    return axes.stream().anyMatch(axis -> term.mentions(axis.index()));
  }

  /** The array, unless some part of it has to be given entry by entry. */
  Optional<Form> named(Term entry, List<Axis> axes) {
    return Optional.of(of(entry, axes))
        .filter(form -> form.all().noneMatch(part -> part.is(Form.Word.VEC)));
  }

  private Form of(Term entry, List<Axis> axes) {
    if (axes.isEmpty() || entry.equals(Terms.ZERO)) {
      return reader.read(entry);
    }
    Optional<Term> inside = uncut(entry, axes.subList(0, 1));
    if (inside.isPresent()) {
      // The parser also cuts off the expectation and the series of an array.
      return uncut(entry, axes)
          .filter(
              term ->
                  reader.refolds
                      || term.head().equals(Background.EXPECTATION.variable())
                      || Notion.isCalled(term.head(), "limit_of"))
          .flatMap(term -> named(term, axes))
          .orElseGet(() -> byEntries(inside.get(), axes));
    }
    if (reader.refolds && !inside(entry).equals(entry)) {
      return of(inside(entry), axes);
    }
    return (reader.refolds ? new Refolding(reader).array(entry, axes) : Optional.<Form>empty())
        .or(
            () ->
                entry.head() instanceof Op op ? operation(op, entry, axes) : compound(entry, axes))
        .orElseGet(() -> byEntries(entry, axes));
  }

  private Form byEntries(Term entry, List<Axis> axes) {
    Binder binder =
        Binder.typed(
            Binder.Kind.FUN,
            Stream.of("i", "j", "k", "l")
                .filter(name -> !reader.taken.contains(name))
                .findFirst()
                .orElse("i"),
            Type.REAL);
    Form.Range range = new Form.Range(reader.read(List.of(Terms.ONE, axes.get(0).size())));
    return reader.binders.opened(
        Terms.bind(binder, axes.get(0).index(), entry),
        Shape.plain(Type.INT),
        (index, row) ->
            new Form.Scoped(
                Form.Word.VEC,
                ReadBack.plainName(index.name()),
                range,
                of(row, axes.subList(1, axes.size()))));
  }

  private Optional<Form> operation(Op op, Term entry, List<Axis> axes) {
    int numberAt =
        switch (op) {
          case IF -> 0;
          case MULTIPLY -> varies(entry.argument(0), axes) ? 1 : 0;
          case DIVIDE -> 1;
          default -> -1;
        };
    boolean linear =
        numberAt < 0
            ? op == Op.ADD || op == Op.SUBTRACT || op == Op.NEGATE
            : !varies(entry.argument(numberAt), axes);
    if (!linear) {
      return Optional.empty();
    }
    List<Form> operands = new ArrayList<>();
    entry
        .arguments()
        .forEach(part -> operands.add(of(part, operands.size() == numberAt ? List.of() : axes)));
    return Optional.of(new Form.Operation(op, operands));
  }

  private Optional<Form> compound(Term entry, List<Axis> axes) {
    if (entry.head().equals(Background.EXPECTATION.variable())) {
      return Optional.of(
          Form.of(
              Notion.EXPECTATION,
              reader.binders.atOutcome(entry.body(), inside -> of(inside, axes))));
    } else if (Notion.isCalled(entry.head(), "limit_of")) {
      return reader
          .binders
          .series(entry, summand -> of(summand, axes))
          .filter(any -> !varies(entry.body().body().argument(0), axes));
    } else if (entry.head() instanceof Binder) {
      return Optional.of(entry)
          .filter(
              sum ->
                  sum.is(Binder.Kind.SUM)
                      && !varies(sum.argument(0), axes)
                      && !varies(sum.argument(1), axes))
          .map(sum -> reader.binders.scoped(Form.Word.SUM, sum, summand -> of(summand, axes)));
    } else if (reader.refolds
        && (Notion.isCalled(entry.head(), "entry_of")
            || Notion.isCalled(entry.head(), "in_bounds"))) {
      return Optional.of(of(((Definition) entry.head()).unfold(entry.arguments()), axes));
    }
    return call(entry, axes)
        .or(
            () ->
                Optional.of(axes)
                    .filter(both -> reader.refolds && both.size() == 2)
                    .flatMap(both -> call(entry, List.of(both.get(1), both.get(0))))
                    .map(matrix -> Form.of(Notion.TRANSPOSE, matrix)));
  }

  /** Of a variable or a def whose last arguments are the indices. */
  private Optional<Form> call(Term entry, List<Axis> axes) {
    List<Term> arguments = entry.arguments();
    int leading = arguments.size() - axes.size();
    if (leading < 0
        || !arguments.subList(leading, arguments.size()).equals(indices(axes))
        || arguments.subList(0, leading).stream().anyMatch(part -> varies(part, axes))) {
      return Optional.empty();
    }
    reader.calls.learnValue(entry, sizes(axes));
    return Optional.of(entry)
        .filter(call -> reader.calls.valueShape(call).sizes().equals(sizes(axes)))
        .map(call -> reader.calls.partial(call).form());
  }
}
