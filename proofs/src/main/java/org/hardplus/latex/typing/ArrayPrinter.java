package org.hardplus.latex.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Syntax;

/**
 * Prints products, transposes and norms, which mean different things for numbers, vectors and
 * matrices.
 */
record ArrayPrinter(ClaimPrinter printer) {
  private static final PrintedTerm.Tightness PRODUCT = PrintedTerm.Tightness.PRODUCT;

  PrintedTerm compound(Syntax.Compound term) {
    List<Syntax> parts = term.parts();
    return switch (term.verb()) {
      case PRODUCT, TIMES -> product(term);
      case TRANSPOSE -> {
        PrintedTerm operand = printer.term(parts.get(0));
        if (operand.rank() == 0
            && !printer.table.lexicon().isExact()
            && !operand.text().contains("dot(")) {
          throw PrintedTerm.mismatch(
              operand.text() + " is transposed, but is also used as a number");
        }
        yield transposed(operand);
      }
      case RAISED_T -> raisedT(parts);
      case PRIMED -> {
        if (!printer.table.ranks().transposes(term)) {
          yield printer.term(parts.get(1));
        }
        printer.choices.add("A prime on a vector or a matrix is read as a transpose.");
        yield transposed(printer.term(parts.get(0)));
      }
      case INNER -> inner(new Neighbours(printer).print(parts));
      case HADAMARD -> {
        List<PrintedTerm> pair = printer.terms(parts);
        PrintedTerm shape = ClaimPrinter.alike(pair, "multiplied by entries");
        if (shape.rank() != 1) {
          throw PrintedTerm.mismatch("\\odot is read for vectors only");
        }
        yield shape.like(
            overEntries("vec", shape, entry(pair.get(0)) + "*" + entry(pair.get(1))),
            PrintedTerm.Tightness.ATOM);
      }
      case ABS ->
          PrintedTerm.call("abs", printer.number(parts.get(0), "what stands between single bars"));
      case NORM_ONE, NORM_MAX ->
          printer.table.ranks().rank(parts.get(0)) == Rank.MATRIX
              ? printer.term(parts.get(1))
              : PrintedTerm.call(
                  term.is(Syntax.Verb.NORM_ONE) ? "norm1" : "norminf", printer.term(parts.get(0)));
      case FROBENIUS, TRACE -> {
        PrintedTerm operand = printer.term(parts.get(0));
        boolean trace = term.is(Syntax.Verb.TRACE);
        yield trace && operand.rank() == 0 && operand.text().startsWith("dot(")
            ? operand
            : PrintedTerm.call(
                trace ? "trace" : operand.rank() == 2 ? "frobenius" : "norm", operand);
      }
      case IDENTITY -> identity(term);
      default -> {
        String size = openSize();
        yield PrintedTerm.atom("vec(i_ = 1.." + size + ", 1)", List.of(size));
      }
    };
  }

  private String openSize() {
    return printer.sizeBeside.orElseGet(() -> printer.symbols.size(printer.table.dimension()));
  }

  static String entry(PrintedTerm vector) {
    return vector.rank() == 0 ? vector.text() : vector.within(PrintedTerm.Tightness.ATOM) + "(i_)";
  }

  static String overEntries(String word, PrintedTerm vector, String body) {
    return word + "(i_ = 1.." + vector.sizes().get(0) + ", " + body + ")";
  }

  private PrintedTerm identity(Syntax.Compound term) {
    if (term.parts().isEmpty() && printer.table.ranks().rank(term) != Rank.MATRIX) {
      return printer.term(Syntax.Mention.of("I"));
    }
    if (term.parts().isEmpty()
        && printer.table.lexicon().isExact()
        && printer.table.lexicon().declared().values().stream()
            .noneMatch(type -> type.value().rank() > 0)) {
      return printer.term(Syntax.Mention.of("I"));
    }
    String size = term.parts().isEmpty() ? openSize() : printer.term(term.parts().get(0)).text();
    return PrintedTerm.atom("identity(" + size + ")", List.of(size, size));
  }

  private PrintedTerm raisedT(List<Syntax> parts) {
    PrintedTerm base = printer.term(parts.get(0));
    boolean number = printer.table.lexicon().standsAlone("T");
    if (number && (base.rank() == 2 || !printer.table.lexicon().isExact())) {
      printer.choices.add(
          "The raised T after "
              + base.text()
              + " is read as a "
              + (base.rank() > 0 ? "transpose." : "power."));
    }
    return base.rank() > 0 ? transposed(base) : printer.power(base, printer.term(parts.get(1)));
  }

  private static PrintedTerm transposed(PrintedTerm term) {
    return term.rank() == 2
        ? PrintedTerm.call(
            "transpose", List.of(term), List.of(term.sizes().get(1), term.sizes().get(0)))
        : new PrintedTerm(
            term.text(), term.tightness(), term.sizes(), term.rank() == 1 && !term.row());
  }

  private static PrintedTerm inner(List<PrintedTerm> pair) {
    return ClaimPrinter.alike(pair, "the parts of an inner product").rank() == 2
        ? PrintedTerm.call("trace", times(transposed(pair.get(0)), pair.get(1)))
        : PrintedTerm.call("dot", pair, List.of());
  }

  /**
   * A row takes the matrices and the vector after it first. What is left is multiplied from left to
   * right.
   */
  private PrintedTerm product(Syntax.Compound product) {
    List<PrintedTerm> factors = new ArrayList<>();
    for (PrintedTerm next : new Neighbours(printer).print(product.parts())) {
      int start = factors.size() - 1;
      while (start >= 0 && factors.get(start).rank() != 1) {
        start--;
      }
      if (next.rank() == 1
          && !next.row()
          && start >= 0
          && (factors.get(start).row() || product.is(Syntax.Verb.TIMES))) {
        List<PrintedTerm> taken = factors.subList(start, factors.size());
        PrintedTerm right =
            Stream.concat(taken.stream().skip(1), Stream.of(next))
                .reduce(ArrayPrinter::times)
                .orElseThrow();
        PrintedTerm left = taken.get(0).row() ? transposed(taken.get(0)) : taken.get(0);
        taken.clear();
        factors.add(inner(List.of(left, right)));
      } else {
        factors.add(next);
      }
    }
    Optional<String> capital =
        IntStream.range(0, product.parts().size() - 1)
            .filter(i -> product.parts().get(i + 1) instanceof Syntax.Mention)
            .mapToObj(product.parts()::get)
            .filter(
                part ->
                    part instanceof Syntax.Mention one
                        && one.isBare()
                        && one.name().matches("([ABGHMPQSUVWX]|Phi|Sigma)(_.*)?")
                        && !printer.table.lexicon().isExact()
                        && printer.table.ranks().rank(part) != Rank.MATRIX)
            .map(part -> ((Syntax.Mention) part).name())
            .findFirst();
    capital.ifPresent(
        name ->
            printer.choices.add(name + " is read as a factor of its own, and not as a matrix."));
    return factors.stream().reduce(ArrayPrinter::times).orElseThrow();
  }

  private static PrintedTerm times(PrintedTerm left, PrintedTerm right) {
    boolean plain =
        right.tightness() == PRODUCT && !right.text().contains("/") && right.rank() == 0;
    String text =
        left.within(PRODUCT) + "*" + right.within(plain ? PRODUCT : PrintedTerm.Tightness.POWER);
    if (left.rank() == 0 || right.rank() == 0) {
      return (left.rank() == 0 ? right : left).like(text, PRODUCT);
    }
    if (left.rank() == 1 && !left.row() && right.row()) {
      return PrintedTerm.call(
          "outer", List.of(left, right), List.of(left.sizes().get(0), right.sizes().get(0)));
    }
    boolean fits = left.sizes().get(left.rank() - 1).equals(right.sizes().get(0));
    if (fits && left.row() && right.rank() == 2) {
      return transposed(times(transposed(right), transposed(left)));
    }
    if (!fits || left.rank() != 2 || right.row()) {
      throw PrintedTerm.mismatch(
          left.text()
              + " is "
              + left.kind()
              + " and "
              + right.text()
              + " is "
              + right.kind()
              + ", so they cannot be multiplied");
    }
    return new PrintedTerm(
        text,
        PRODUCT,
        Stream.concat(left.sizes().stream().limit(1), right.sizes().stream().skip(1)).toList(),
        false);
  }

  PrintedTerm norm(Syntax.Normed norm) {
    KnownRanks ranks = printer.table.ranks();
    if (ranks.rank(norm.inside()) == Rank.MATRIX) {
      return printer.symbols.standIn(norm.whole());
    }
    if (norm.subscript().isEmpty()) {
      if (!printer.table.lexicon().isExact() && RankInference.endsInCapital(norm.inside())) {
        printer.choices.add(
            Glyph.tex(norm.whole().glyphs())
                + " is read as the norm of a vector, not of a matrix.");
      }
      return PrintedTerm.call("norm", printer.term(norm.inside()));
    }
    Syntax by = norm.subscript().get();
    boolean exponent =
        by instanceof Syntax.Numeral
            ? !by.equals(Syntax.Numeral.ZERO)
            : by instanceof Syntax.Mention one && one.name().matches("[pq]") && one.isBare();
    if (ranks.rank(norm.inside()) != Rank.VECTOR || (!exponent && ranks.rank(by) != Rank.MATRIX)) {
      return printer.symbols.standIn(norm.whole());
    }
    PrintedTerm vector = printer.term(norm.inside());
    PrintedTerm weight = printer.term(by);
    if (exponent) {
      return PrintedTerm.number(
          overEntries("sum", vector, "abs(" + entry(vector) + ")^" + weight.text())
              + "^(1/"
              + weight.text()
              + ")",
          PrintedTerm.Tightness.POWER);
    }
    printer.choices.add(
        Glyph.tex(norm.whole().glyphs()) + " is read as the root of the matrix's quadratic form.");
    return PrintedTerm.call("sqrt", inner(List.of(vector, times(weight, vector))));
  }
}
