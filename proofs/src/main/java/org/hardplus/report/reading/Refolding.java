package org.hardplus.report.reading;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;

/** Finds the notions again whose defs a proof has unfolded, such as an inner product in a sum. */
record Refolding(Reader reader) {
  private static final Head.Variable INDEX = new Head.Variable("#k", 0);
  private static final Term TWO = Terms.number(2);

  Optional<Form> of(Term term) {
    if (!reader.arrays.inside(term).equals(term)) {
      return Optional.of(reader.read(reader.arrays.inside(term)));
    } else if (term.is(Binder.Kind.FORALL)) {
      return equation(term, List.of());
    } else if (term.is(Op.SQRT) && term.body().is(Binder.Kind.SUM)) {
      return of(term.body()).filter(square -> square.is(Op.POWER)).map(square -> square.part(0));
    } else if (term.is(Op.SUP)) {
      return Optional.of(
          reader
              .binders
              .extremum(term, true)
              .map(least -> Form.of(Op.NEGATE, least))
              .orElseGet(() -> new Encodings(reader).supremum(term.body())));
    } else if (term.is(Binder.Kind.PROD)
        && term.argument(0).equals(Terms.ONE)
        && term.body().head().equals(new Head.Bound(0, Sort.NUMBER))) {
      return Optional.of(Form.of(Notion.FACTORIAL, reader.read(term.argument(1))));
    }
    return axis(term)
        .filter(any -> term.is(Binder.Kind.SUM))
        .flatMap(axis -> summed(at(term, axis), axis));
  }

  private static Term at(Term binding, ArrayReader.Axis axis) {
    return Substitution.instantiate(binding.body(), List.of(axis.index().term()));
  }

  /** That two vectors or matrices have the same entries. */
  private Optional<Form> equation(Term formula, List<ArrayReader.Axis> axes) {
    if (formula.is(Op.EQUAL)) {
      return both(
          formula.argument(0),
          axes,
          formula.body(),
          axes,
          (left, right) -> Form.relation(left, Op.EQUAL, right));
    }
    return axis(formula)
        .filter(any -> formula.is(Binder.Kind.FORALL) && axes.size() < 2 && !axes.contains(any))
        .flatMap(
            axis ->
                equation(
                    at(formula, axis), Stream.concat(axes.stream(), Stream.of(axis)).toList()));
  }

  /** If the binder runs through a dimension. */
  private Optional<ArrayReader.Axis> axis(Term term) {
    if (!(term.head() instanceof Binder binder) || binder.type().arity() > 0) {
      return Optional.empty();
    }
    // An equation of vectors that are cut off is stated of all indices.
    Optional<Term> size =
        binder.ranged()
            ? Optional.of(term.argument(1)).filter(any -> term.argument(0).equals(Terms.ONE))
            : Optional.of(term.body())
                .filter(body -> body.is(Op.EQUAL))
                .flatMap(
                    body ->
                        ArrayReader.cutSizes(
                                Term.of(
                                    Binder.typed(Binder.Kind.FUN, "i", Type.REAL),
                                    List.of(body.argument(0))))
                            .stream()
                            .findFirst());
    String name =
        Printer.unusedName(INDEX.name(), taken -> term.mentions(new Head.Variable(taken, 0)));
    return size.filter(reader.page.dimensions::contains)
        .map(found -> new ArrayReader.Axis(new Head.Variable(name, 0), found));
  }

  private Optional<Form> summed(Term summand, ArrayReader.Axis axis) {
    Term body = reader.arrays.inside(summand);
    List<ArrayReader.Axis> axes = List.of(axis);
    if (body.is(Op.ADD) || body.is(Op.SUBTRACT)) {
      return summed(body.argument(0), axis)
          .flatMap(
              left ->
                  summed(body.body(), axis).map(right -> Form.of((Op) body.head(), left, right)));
    } else if (body.is(Op.NEGATE)) {
      return summed(body.body(), axis).map(sum -> Form.of(Op.NEGATE, sum));
    } else if (body.is(Op.DIVIDE) && !body.body().mentions(axis.index())) {
      return summed(body.argument(0), axis)
          .map(sum -> Form.of(Op.DIVIDE, sum, reader.read(body.body())));
    } else if (body.is(Op.ABS)) {
      return reader.arrays.named(body.body(), axes).map(vector -> Form.of(Notion.NORM1, vector));
    } else if (body.is(Op.POWER) && body.body().equals(TWO)) {
      return reader
          .arrays
          .named(body.argument(0), axes)
          .map(vector -> squared(Notion.NORM, vector));
    } else if (body.is(Op.MULTIPLY)) {
      return product(factors(body), axis);
    }
    return ofMatrix(body, axis);
  }

  /** With no minus after another sign, as a negated minimum or inner product would leave. */
  static Form signed(Op op, List<Form> operands) {
    Form last = operands.isEmpty() ? Form.number(0) : operands.get(operands.size() - 1);
    if (last.is(Op.NEGATE) && (op == Op.NEGATE || op == Op.ADD || op == Op.SUBTRACT)) {
      return op == Op.NEGATE
          ? last.part(0)
          : Form.of(op == Op.ADD ? Op.SUBTRACT : Op.ADD, operands.get(0), last.part(0));
    }
    return new Form.Operation(op, operands);
  }

  private static Form squared(Notion norm, Form array) {
    return Form.of(Op.POWER, Form.of(norm, array), Form.number(2));
  }

  private static List<Term> factors(Term product) {
    return product.is(Op.MULTIPLY)
        ? product.arguments().stream().flatMap(part -> factors(part).stream()).toList()
        : List.of(product);
  }

  private Optional<Form> product(List<Term> factors, ArrayReader.Axis axis) {
    List<ArrayReader.Axis> axes = List.of(axis);
    List<Term> varying = factors.stream().filter(factor -> factor.mentions(axis.index())).toList();
    Optional<Form> sum =
        switch (varying.size()) {
          case 1 -> summed(varying.get(0), axis);
          case 2 ->
              both(
                  varying.get(0),
                  axes,
                  varying.get(1),
                  axes,
                  (left, right) ->
                      left.equals(right)
                          ? squared(Notion.NORM, left)
                          : Form.of(Notion.DOT, left, right));
          default -> Optional.empty();
        };
    Optional<Term> constant =
        factors.stream().filter(factor -> !varying.contains(factor)).reduce(Op.MULTIPLY::of);
    return constant.isEmpty()
        ? sum
        : sum.map(form -> Form.of(Op.MULTIPLY, reader.read(constant.get()), form));
  }

  /** A trace, or the square of a Frobenius norm. */
  private Optional<Form> ofMatrix(Term body, ArrayReader.Axis row) {
    Optional<ArrayReader.Axis> column =
        axis(body).filter(any -> body.is(Binder.Kind.SUM) && body.mentions(row.index()));
    if (column.isPresent()) {
      Term inside = at(body, column.get());
      return Optional.of(inside)
          .filter(square -> square.is(Op.POWER) && square.body().equals(TWO))
          .flatMap(square -> reader.arrays.named(square.argument(0), List.of(row, column.get())))
          .map(matrix -> squared(Notion.FROBENIUS, matrix));
    }
    List<Term> diagonal = List.of(row.index().term(), row.index().term());
    int leading = body.arguments().size() - 2;
    boolean trace =
        leading >= 0
            && body.arguments().subList(leading, leading + 2).equals(diagonal)
            && reader.calls.valueShape(body).sizes().equals(List.of(row.size(), row.size()))
            && body.arguments().subList(0, leading).stream()
                .noneMatch(part -> part.mentions(row.index()));
    return trace
        ? Optional.of(Form.of(Notion.TRACE, reader.calls.partial(body).form()))
        : Optional.empty();
  }

  /** A product of matrices and vectors, or an outer product. */
  Optional<Form> array(Term entry, List<ArrayReader.Axis> axes) {
    List<ArrayReader.Axis> rest = axes.subList(1, axes.size());
    if (axes.size() == 2
        && Reader.isIndicator(entry)
        && entry
            .argument(0)
            .equals(Op.EQUAL.of(axes.get(0).index().term(), axes.get(1).index().term()))) {
      return Optional.of(Form.of(Notion.IDENTITY, reader.read(axes.get(0).size())));
    } else if (entry.is(Op.MULTIPLY)
        && axes.size() == 2
        && !ArrayReader.varies(entry.argument(0), rest)
        && !entry.body().mentions(axes.get(0).index())) {
      return both(
          entry.argument(0),
          axes.subList(0, 1),
          entry.body(),
          rest,
          (left, right) -> Form.of(Notion.OUTER, left, right));
    }
    return axis(entry)
        .filter(
            inner ->
                entry.is(Binder.Kind.SUM)
                    && entry.body().is(Op.MULTIPLY)
                    && axes.stream().noneMatch(axis -> axis.index().equals(inner.index())))
        .flatMap(
            inner -> {
              Term product = at(entry, inner);
              int first = product.argument(0).mentions(axes.get(0).index()) ? 0 : 1;
              Term left = product.argument(first);
              Term right = product.argument(1 - first);
              return ArrayReader.varies(left, rest) || right.mentions(axes.get(0).index())
                  ? Optional.empty()
                  : both(
                      left,
                      List.of(axes.get(0), inner),
                      right,
                      Stream.concat(Stream.of(inner), rest.stream()).toList(),
                      CallReader::product);
            });
  }

  private Optional<Form> both(
      Term left,
      List<ArrayReader.Axis> leftAxes,
      Term right,
      List<ArrayReader.Axis> rightAxes,
      BinaryOperator<Form> join) {
    return reader
        .arrays
        .named(left, leftAxes)
        .flatMap(
            first ->
                reader.arrays.named(right, rightAxes).map(second -> join.apply(first, second)));
  }
}
