package org.hardplus.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Interval;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Oracle;
import org.hardplus.prover.Prover;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.LimitEstimates;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.store.StoredCertificates;

/**
 * Finds the values of series and suprema for {@code eval}. It guesses, and a guess counts once the
 * kernel has accepted a proof of it.
 */
public final class ProvedValues implements Oracle {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final double TOLERANCE = 1e-8;
  private static final int MAX_GUESS_BITS = 10;
  private static final long MAX_WORK = 30_000_000;
  private static final Parameter INDEX = new Parameter("k", Type.INT);

  /** From the index on, each term is in size at most the ratio times the one before. */
  private record Decay(Rational from, Rational ratio) {}

  private final Map<Term, Optional<Term>> values = new HashMap<>();
  private final Map<Term, Optional<Decay>> decays = new HashMap<>();

  /** As the claim language has it. */
  public static String text(Term term) {
    return ReadBack.ofNotation(List.of()).text(term);
  }

  @Override
  public Optional<Term> equal(Term closed) {
    if (!values.containsKey(closed)) {
      values.put(closed, closed.isFormula() ? truth(closed) : value(closed));
    }
    return Objects.requireNonNull(values.get(closed));
  }

  private Optional<Term> truth(Term formula) {
    boolean converges = Notion.isCalled(formula.head(), "has_limit");
    Term series = converges ? Prelude.call("limit_of", formula.body()) : formula;
    if (converges && (equal(series).isPresent() || decay(series).isPresent())) {
      return Optional.of(Terms.TRUE);
    }
    // A claim about a series that has no sum is undefined.
    return decide(List.of(), converges ? Op.EQUAL.of(series, series) : formula)
        .filter(
            outcome ->
                outcome.isTrue()
                    || (outcome.verdict() == Verdict.REFUTED && outcome.isUndefined() == converges))
        .map(outcome -> outcome.isTrue() ? Terms.TRUE : Terms.FALSE);
  }

  private static Optional<Term> value(Term limit) {
    return LimitEstimates.of(limit).stream()
        .flatMap(estimate -> guesses(estimate).stream().limit(1))
        .filter(guess -> isValue(limit, guess))
        .findFirst();
  }

  /**
   * A supremum that is attained is found sooner in a counterexample, which shows that it exists
   * too.
   */
  private static boolean isValue(Term limit, Term guess) {
    return (!Notion.isCalled(limit.head(), "limit_of")
            && decide(List.of(), Op.UNEQUAL.of(limit, guess))
                .filter(outcome -> outcome.verdict() == Verdict.REFUTED && !outcome.isUndefined())
                .isPresent())
        || proves(List.of(), Op.EQUAL.of(limit, guess));
  }

  /** A short fraction, its product with π², or its root. */
  private static List<Term> guesses(double estimate) {
    List<Term> guesses = new ArrayList<>();
    fraction(estimate).ifPresent(guesses::add);
    fraction(estimate / (Math.PI * Math.PI))
        .ifPresent(
            factor ->
                guesses.add(
                    Op.MULTIPLY.of(factor, Op.POWER.of(Prelude.call("pi"), Terms.number(2)))));
    fraction(estimate * estimate)
        .map(Op.SQRT::of)
        .ifPresent(root -> guesses.add(estimate < 0 ? Op.NEGATE.of(root) : root));
    return guesses;
  }

  private static Optional<Term> fraction(double value) {
    double slack = TOLERANCE * Math.max(1, Math.abs(value));
    return Optional.of(Fractions.simplestWithin(value - slack, value + slack))
        .filter(found -> found.denominator().bitLength() <= MAX_GUESS_BITS)
        .map(Terms::number);
  }

  private static boolean proves(List<Parameter> variables, Term formula) {
    return decide(variables, formula).filter(Outcome::isTrue).isPresent();
  }

  /** Nothing if the suprema that the claim takes to exist are not shown to. */
  private static Optional<Outcome> decide(List<Parameter> variables, Term formula) {
    String declared =
        variables.stream()
            .map(each -> " for " + each.name() + ": " + each.shape())
            .collect(Collectors.joining());
    Selection selection;
    try {
      selection =
          Selection.ofText(
              "value",
              "claim value" + declared + " show " + ReadBack.ofNotation(variables).text(formula));
    } catch (SourceError unsayable) {
      return Optional.empty();
    }
    // The text came from untrusted code, so it is held against the formula.
    Normalizer normalizer = new Normalizer();
    return Optional.of(selection)
        .filter(
            any ->
                normalizer.literal(selection.claims().get(0).statement().goal())
                    == normalizer.literal(formula))
        .map(
            any ->
                new Engine(
                        selection,
                        new Settings(Prover::attempt, TIMEOUT, false),
                        StoredCertificates.none())
                    .decide(selection.claims(), outcome -> {})
                    .get(0))
        .filter(outcome -> !outcome.mayBeEmpty());
  }

  /** The first terms, and a geometric series for the rest. */
  @Override
  public Optional<Interval> enclosure(Term series, int bits) {
    return decay(series)
        .map(
            decay -> {
              Evaluator kernel = new Evaluator(Map.of(), bits + 16, MAX_WORK);
              for (Rational more = Rational.ONE; ; more = more.shiftLeft(1)) {
                Rational last = decay.from().add(more);
                Interval head = kernel.enclose(partialSum(series, last));
                Rational rest =
                    kernel
                        .enclose(size(series, Terms.number(last)))
                        .upper()
                        .divide(Rational.ONE.subtract(decay.ratio()));
                if (rest.shiftLeft(bits).compareTo(head.abs().upper()) <= 0) {
                  return head.add(new Interval(rest.negate(), rest)).rounded(bits);
                }
              }
            });
  }

  private static Term partialSum(Term series, Rational last) {
    return Substitution.apply(series.body(), List.of(Terms.number(last)));
  }

  private static Term size(Term series, Term index) {
    return Op.ABS.of(
        Substitution.instantiate(partialSum(series, Rational.ZERO).body(), List.of(index)));
  }

  private Optional<Decay> decay(Term series) {
    Term sum = series.body().body();
    boolean plain =
        sum.is(Binder.Kind.SUM) && sum.argument(0).isClosed() && sum.body().reach() <= 1;
    return decays.computeIfAbsent(
        series,
        key ->
            (plain ? Digits.exactly(sum.argument(0)) : Optional.<Rational>empty())
                .flatMap(
                    first ->
                        Stream.of(32, 1024)
                            .flatMap(
                                skipped ->
                                    decayFrom(
                                        series, first.max(Rational.ZERO).add(Rational.of(skipped)))
                                        .stream())
                            .findFirst()));
  }

  /** The ratio is guessed as halfway from those at two places to 1. */
  private static Optional<Decay> decayFrom(Term series, Rational from) {
    Rational ratio = Rational.ZERO;
    try {
      for (Rational index : List.of(from, from.shiftLeft(2))) {
        Term quotient =
            Op.DIVIDE.of(
                size(series, Terms.number(index.add(Rational.ONE))),
                size(series, Terms.number(index)));
        ratio = ratio.max(Digits.of(quotient, 6).enclosure().upper());
      }
    } catch (ArithmeticException | LimitException noRatio) {
      return Optional.empty();
    }
    Decay decay = new Decay(from, ratio.add(Rational.ONE).shiftLeft(7).ceil().shiftLeft(-8));
    Term k = INDEX.variable().term();
    Term falls =
        Op.AT_MOST.of(
            size(series, Op.ADD.of(k, Terms.ONE)),
            Op.MULTIPLY.of(Terms.number(decay.ratio()), size(series, k)));
    return Optional.of(decay)
        .filter(
            any ->
                decay.ratio().compareTo(Rational.ONE) < 0
                    && proves(
                        List.of(INDEX),
                        Op.IMPLIES.of(Op.AT_LEAST.of(k, Terms.number(from)), falls)));
  }
}
