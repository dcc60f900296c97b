package org.hardplus.report.narration;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.SecondOpinion;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Numerals;

/** A table of closed terms, exact or with the kernel's enclosure beside apfloat's value. */
final class Values {
  private static final int MAX_CONSTANTS = 6;
  private static final int MAX_SYMBOLS = 40;
  private static final Set<Op> INEXACT = Set.of(Op.EXP, Op.LOG, Op.SQRT, Op.SOFT, Op.POWER);

  private final Wording wording;
  private final List<List<Line>> rows = new ArrayList<>();
  private boolean enclosed;

  Values(Wording wording) {
    this.wording = wording;
  }

  /** The irrational constants of some formulas. */
  static List<Block> ofConstants(List<Term> formulas, Wording wording) {
    Set<Term> constants = new LinkedHashSet<>();
    formulas.forEach(formula -> collect(formula, constants));
    Values values = new Values(wording);
    for (Term constant : constants.stream().limit(MAX_CONSTANTS).toList()) {
      digits(constant)
          .filter(digits -> digits.exact().isEmpty())
          .ifPresent(digits -> values.add(Line.of(wording.formula(constant)), constant, digits));
    }
    return values.table();
  }

  private static void collect(Term term, Set<Term> constants) {
    boolean constant =
        term.isClosed() && !term.hasVariables() && !term.isFormula() && term.sort().arity() == 0;
    if (!constant || term.size() > MAX_SYMBOLS) {
      term.arguments().forEach(part -> collect(part, constants));
    } else if (Formulas.find(term, Values::mayBeInexact).isPresent()
        && Approximation.isQuick(term)) {
      constants.add(term);
    }
  }

  private static boolean mayBeInexact(Term term) {
    return term.head() instanceof Op op
        && INEXACT.contains(op)
        && !(op == Op.POWER && Terms.literal(term.body()).filter(n -> n.isInteger()).isPresent());
  }

  private static Optional<Digits> digits(Term closed) {
    try {
      return Optional.of(Digits.of(closed, Refutation.DIGITS));
    } catch (ArithmeticException | LimitException noEnclosure) {
      return Optional.empty();
    }
  }

  /** The estimate stands in where there is no enclosure. */
  void add(Line name, Term closed, Supplier<Optional<BigDecimal>> estimate) {
    digits(closed)
        .ifPresentOrElse(
            digits -> add(name, closed, digits),
            () ->
                estimate
                    .get()
                    .ifPresent(
                        value ->
                            rows.add(
                                List.of(
                                    name,
                                    Line.of("about ")
                                        .formula(Numerals.decimal(value))
                                        .text(", " + Refutation.ESTIMATED),
                                    Line.EMPTY))));
  }

  private void add(Line name, Term closed, Digits digits) {
    Optional<Term> exact =
        digits.exact().filter(it -> it.bitLength() <= Refutation.MAX_EXACT_BITS).map(Terms::number);
    if (exact.isPresent()) {
      rows.add(List.of(name, Line.of(wording.typesetter.value(exact.get())), Line.EMPTY));
      return;
    }
    enclosed = true;
    Box comma = new Box.Symbol(Box.Kind.PUNCTUATION, ",");
    Box ends =
        Box.row(
            end(digits.lower(), RoundingMode.FLOOR),
            comma,
            end(digits.upper(), RoundingMode.CEILING));
    Line opinion =
        SecondOpinion.beside(digits, closed, Refutation.OPINION_DIGITS)
            .map(value -> Line.of(Numerals.decimal(value)))
            .orElseGet(() -> Line.of("does not settle"));
    rows.add(List.of(name, Line.of(new Box.Fenced("[", ends, "]")), opinion));
  }

  private static Box end(BigDecimal bound, RoundingMode outward) {
    return Numerals.decimal(bound.round(new MathContext(Refutation.DIGITS, outward)));
  }

  List<Block> table() {
    if (rows.isEmpty()) {
      return List.of();
    }
    return List.of(
        enclosed
            ? Block.Table.of(List.of("Term", "Value or enclosure", "apfloat"), rows)
            : Block.Table.of(
                List.of("Term", "Value"), rows.stream().map(row -> row.subList(0, 2)).toList()));
  }
}
