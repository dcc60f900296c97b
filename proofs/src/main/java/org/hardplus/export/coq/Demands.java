package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.store.StepTerms;

/**
 * What a certificate asks of Coq, which calculates far more slowly than the kernel and shares less.
 *
 * @param excess the limit that it is past, if any
 * @param enclosures whether an evaluation may meet exp or log, for which Coq needs Interval
 */
record Demands(Optional<String> excess, boolean enclosures) {
  static final long MAX_OPERATIONS = 20_000_000;
  static final long MAX_SYMBOLS = 5_000_000;
  static final int MAX_BITS = 16_384;
  static final int MAX_TABLE_LENGTH = 4_096;

  static Demands of(Exhibit exhibit) {
    Survey survey = new Survey();
    try {
      survey.all(exhibit);
      return new Demands(Optional.empty(), survey.enclosures);
    } catch (LimitException limit) {
      return new Demands(Optional.of(String.valueOf(limit.getMessage())), false);
    }
  }

  /** The symbols of a term with its defs written out, and whether one may need an enclosure. */
  private record Weight(long symbols, boolean inexact) {}

  private static final class Survey {
    private final Map<Term, Weight> weights = new HashMap<>();
    private boolean enclosures;
    private long symbols;
    private long operations;

    void all(Exhibit exhibit) {
      for (Exhibit.Aim aim : exhibit.aims()) {
        weigh(aim.assertion().formula());
        aim.assertion().values().forEach(this::weigh);
      }
      StepTerms reader = new StepTerms(exhibit.certificate());
      for (Certificate.Line line : exhibit.certificate().steps()) {
        List<Term> terms = reader.of(line);
        for (Term term : terms) {
          weigh(term);
          symbols += term.size();
        }
        require(symbols <= MAX_SYMBOLS, "its steps have over %,d symbols", MAX_SYMBOLS);
        if (Rule.named(line.rule()).orElseThrow() == Rule.EVALUATE) {
          evaluation(
              terms.get(0),
              Terms.literal(terms.get(1)).orElseThrow().intValueExact(),
              !line.premises().isEmpty());
        }
      }
    }

    /** The kernel evaluates equal calls of a def once, and Coq each time. */
    private void evaluation(Term formula, int bits, boolean confined) {
      Weight weight = weigh(formula);
      enclosures |= weight.inexact();
      require(bits <= MAX_BITS, "it evaluates at over %,d bits", MAX_BITS);
      // Any point will do to count the operations on variables that premises confine.
      Map<Term, Interval> box = new HashMap<>();
      formula.variables().stream()
          .filter(variable -> confined && variable.sort().arity() == 0)
          .forEach(variable -> box.put(variable.term(), Interval.point(Rational.ONE)));
      Evaluator evaluator = new Evaluator(box, bits, MAX_OPERATIONS);
      try {
        evaluator.truth(formula);
        operations += Math.max(evaluator.work(), weight.symbols());
      } catch (LimitException tooLong) {
        operations = MAX_OPERATIONS + 1;
      }
      require(
          operations <= MAX_OPERATIONS, "its evaluations take over %,d operations", MAX_OPERATIONS);
    }

    private Weight weigh(Term term) {
      Weight known = weights.get(term);
      if (known == null) {
        requireSmall(term.head());
        List<Term> parts = new ArrayList<>(term.arguments());
        if (term.head() instanceof Definition def) {
          parts.add(def.namelessBody());
        }
        long size = 1;
        boolean inexact =
            term.is(Op.EXP)
                || term.is(Op.LOG)
                || term.is(Op.SOFT)
                || (term.is(Op.POWER)
                    && Terms.literal(term.body())
                        .filter(n -> n.shiftLeft(1).isInteger())
                        .isEmpty());
        for (Term part : parts) {
          Weight weight = weigh(part);
          size = Math.min(size + weight.symbols(), MAX_OPERATIONS + 1);
          inexact |= weight.inexact();
        }
        known = new Weight(size, inexact);
        weights.put(term, known);
      }
      return known;
    }

    private static void requireSmall(Head head) {
      List<Rational> numbers =
          head instanceof Head.Literal literal ? List.of(literal.value()) : List.of();
      if (head instanceof Table table) {
        require(
            Collections.max(table.shape()) <= MAX_TABLE_LENGTH,
            "it has a table with over %,d entries along an axis",
            MAX_TABLE_LENGTH);
        numbers = table.entries();
      }
      require(
          numbers.stream().allMatch(number -> number.bitLength() <= MAX_BITS),
          "it has a number of over %,d bits",
          MAX_BITS);
    }

    private static void require(boolean within, String reason, long limit) {
      if (!within) {
        throw new LimitException(String.format(Locale.ROOT, reason, limit));
      }
    }
  }
}
