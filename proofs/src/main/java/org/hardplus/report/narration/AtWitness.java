package org.hardplus.report.narration;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Notion;

/**
 * A formula with a counterexample's values put in, its defs opened and its short sums written out.
 */
final class AtWitness {
  private static final int MAX_STEPS = 2_000;
  private static final int MAX_TERMS = 5;
  private static final int MAX_BITS = 40;
  private static final int MAX_RELATION_SYMBOLS = 60;
  private static final int MAX_SYMBOLS = 150;

  /** A relation keeps its arithmetic, so that the reader can do it; a quantifier is simplified. */
  private final boolean calculates;

  private int steps;

  private AtWitness(boolean calculates) {
    this.calculates = calculates;
  }

  /** Empty if the result is long, or says nothing new. It is only for display. */
  static Optional<Term> of(Term formula, Valuation point) {
    boolean relation = (formula.is(Op.NOT) ? formula.body() : formula).isRelation();
    return Optional.of(new AtWitness(!relation).opened(point.evaluable(formula)))
        .filter(
            term ->
                !term.equals(formula)
                    && Formulas.find(
                            term, part -> part.is(Op.SUP) || Notion.isEncoding(part.head()))
                        .isEmpty()
                    && term.size() <= (relation ? MAX_RELATION_SYMBOLS : MAX_SYMBOLS));
  }

  /** The term with all calculated that its literals allow. */
  static Term simplified(Term term) {
    return new AtWitness(true).opened(term);
  }

  private Term opened(Term term) {
    if (++steps > MAX_STEPS || term.size() > MAX_STEPS) {
      return term;
    }
    if (calculates || term.is(Op.IF) || term.head() instanceof Named) {
      Optional<Rational> value = value(term);
      if (value.isPresent()) {
        return Terms.number(value.get());
      }
    }
    if (term.head() instanceof Definition definition && !Notions.staysFolded(definition)) {
      return opened(definition.unfold(term.arguments()));
    }
    Optional<Term> plainer = term.is(Op.IF) ? branch(term) : writtenOut(term);
    if (plainer.isPresent()) {
      return opened(plainer.get());
    }
    Term rebuilt = Term.of(term.head(), term.arguments().stream().map(this::opened).toList());
    return calculates ? tidied(rebuilt) : rebuilt;
  }

  private static Optional<Rational> value(Term term) {
    if (!term.isClosed()
        || term.hasVariables()
        || !term.sort().equals(Sort.NUMBER)
        || !Approximation.isQuick(term)) {
      return Optional.empty();
    }
    return Digits.exactly(term).filter(exact -> exact.bitLength() <= MAX_BITS);
  }

  private static Optional<Term> branch(Term cases) {
    Term condition = settled(cases.argument(0));
    if (condition.is(Op.TRUE) || condition.is(Op.FALSE)) {
      return Optional.of(cases.argument(condition.is(Op.TRUE) ? 1 : 2));
    }
    return Optional.of(Op.IF.of(condition, cases.argument(1), cases.body()))
        .filter(shorter -> !shorter.equals(cases));
  }

  /** The condition without those of its conjuncts that have a known truth. */
  private static Term settled(Term condition) {
    if (condition.is(Op.AND)) {
      List<Term> parts = condition.arguments().stream().map(AtWitness::settled).toList();
      return parts.contains(Terms.FALSE) ? Terms.FALSE : Terms.all(parts);
    }
    return value(Op.IF.of(condition, Terms.ONE, Terms.ZERO))
        .map(taken -> taken.signum() > 0 ? Terms.TRUE : Terms.FALSE)
        .orElse(condition);
  }

  private static Optional<Term> writtenOut(Term term) {
    boolean sum = term.is(Binder.Kind.SUM);
    if (!sum && !term.is(Binder.Kind.PROD)) {
      return Optional.empty();
    }
    Optional<Rational> first = value(term.argument(0));
    Optional<Rational> last = value(term.argument(1));
    if (first.isEmpty()
        || last.isEmpty()
        || last.get().subtract(first.get()).compareTo(Rational.of(MAX_TERMS)) >= 0) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.iterate(
                first.get(),
                index -> index.compareTo(last.get()) <= 0,
                index -> index.add(Rational.ONE))
            .map(index -> Substitution.instantiate(term.body(), List.of(Terms.number(index))))
            .reduce((sum ? Op.ADD : Op.MULTIPLY)::of)
            .orElse(sum ? Terms.ZERO : Terms.ONE));
  }

  /** Without the 0 + and the 1 * that the values leave behind, and with x - 1 for x + -1. */
  private static Term tidied(Term term) {
    if ((term.is(Op.IF) && term.argument(1).equals(term.body()))
        || (term.is(Op.SUBTRACT) && term.hasVariables() && term.body().equals(Terms.ZERO))) {
      return term.argument(term.is(Op.IF) ? 1 : 0);
    } else if (!term.is(Op.ADD) && !term.is(Op.MULTIPLY)) {
      return term;
    } else if (term.is(Op.MULTIPLY)
        && term.hasVariables()
        && term.arguments().contains(Terms.ZERO)) {
      return Terms.ZERO;
    } else if (term.is(Op.MULTIPLY)
        && term.hasVariables()
        && term.argument(0).equals(Terms.number(-1))) {
      return Op.NEGATE.of(term.body());
    }
    Term left = term.argument(0);
    Term right = term.argument(1);
    Term neutral = term.is(Op.ADD) ? Terms.ZERO : Terms.ONE;
    if (left.equals(neutral) || right.equals(neutral)) {
      return left.equals(neutral) ? right : left;
    }
    return Terms.literal(right)
        .filter(value -> term.is(Op.ADD) && value.signum() < 0)
        .map(value -> Op.SUBTRACT.of(left, Terms.number(value.abs())))
        .orElse(term);
  }
}
