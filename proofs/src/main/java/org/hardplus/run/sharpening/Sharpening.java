package org.hardplus.run.sharpening;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Type;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Stated;
import org.hardplus.run.Engine;
import org.hardplus.run.OutputFolder;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.run.diagnosis.ClaimText;

/**
 * What was found about the values of one variable for which a claim holds.
 *
 * @param ignored the assumptions on that variable alone, if they were left out since they admit no
 *     value that fails
 * @param tried the verdicts of the first tries, by value
 * @param setAside the new names of the user's files that stood in the way
 */
public record Sharpening(
    List<Threshold> thresholds,
    List<String> ignored,
    SortedMap<BigDecimal, Verdict> tried,
    List<Path> setAside) {
  private static final String REALS = "-1000000 -100 -1 0 0.001 0.1 0.5 1 2 10 1000 1000000000";
  private static final String INTEGERS = "-1000 -1 0 1 2 3 4 6 10 30 1000 1000000";

  /** Writes the certificates and pages of what it finds to the folder. */
  public static Sharpening run(
      Selection selection, String id, String name, int digits, Settings settings, Path folder) {
    Claim claim = named(selection.claims(), Claim::id, id, "no claim is named '" + id + "'");
    Parameter variable =
        named(
            Stated.variables(claim.statement()).stream()
                .filter(each -> Set.of(Type.REAL, Type.INT, Type.NAT).contains(each.type()))
                .toList(),
            Parameter::name,
            name,
            id + " has no number variable '" + name + "'");
    OutputFolder output = new OutputFolder(folder, List.of(), false);
    Engine engine = new Engine(selection, settings, output.earlier());
    ClaimText text = ClaimText.of(claim);
    ValueClaims claims = new ValueClaims(engine, claim, text, variable);
    SortedMap<BigDecimal, Verdict> tried = firstTries(claims, variable);
    List<String> ignored =
        tried.containsValue(Verdict.REFUTED) ? List.of() : assumptionsOn(variable, claim, text);
    if (!ignored.isEmpty()) {
      claims =
          new ValueClaims(
              engine,
              claim,
              text.withAssumptions(
                  text.assumptions().stream().filter(line -> !ignored.contains(line)).toList()),
              variable);
      tried = firstTries(claims, variable);
    }
    List<Threshold> thresholds = thresholds(claims, tried, digits);
    List<Outcome> ends =
        thresholds.stream()
            .flatMap(found -> found.certified().stream())
            .map(Sharpening::asExpected)
            .toList();
    ends.forEach(output::add);
    return new Sharpening(thresholds, ignored, tried, output.finish(ends, List.of()));
  }

  private static <T> T named(List<T> all, Function<T, String> name, String wanted, String lack) {
    return all.stream()
        .filter(each -> name.apply(each).equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new InputError(
                    lack
                        + (all.isEmpty()
                            ? ""
                            : all.stream()
                                .map(name)
                                .collect(Collectors.joining(", ", "; there are ", "")))));
  }

  private static List<String> assumptionsOn(Parameter variable, Claim claim, ClaimText text) {
    Set<String> others =
        claim.statement().variables().stream()
            .filter(other -> !other.equals(variable))
            .map(Parameter::name)
            .collect(Collectors.toSet());
    return text.assumptions().stream()
        .filter(
            line ->
                ClaimText.names(line).contains(variable.name())
                    && Collections.disjoint(ClaimText.names(line), others))
        .toList();
  }

  private static SortedMap<BigDecimal, Verdict> firstTries(ValueClaims claims, Parameter variable) {
    SortedMap<BigDecimal, Verdict> tried = new TreeMap<>();
    for (String value : (claims.isWhole() ? INTEGERS : REALS).split(" ")) {
      if (!(variable.type().equals(Type.NAT) && value.startsWith("-"))) {
        Outcome outcome = claims.briefly(value);
        tried.put(new BigDecimal(value), outcome.isTrue() ? Verdict.PROVED : outcome.verdict());
      }
    }
    return tried;
  }

  /**
   * From the last rise from false to true, and the first fall. A value that is open may be true, if
   * none is proved.
   */
  private static List<Threshold> thresholds(
      ValueClaims claims, SortedMap<BigDecimal, Verdict> tried, int digits) {
    Verdict good = tried.containsValue(Verdict.PROVED) ? Verdict.PROVED : Verdict.UNKNOWN;
    List<BigDecimal> values =
        tried.keySet().stream()
            .filter(value -> tried.get(value) == good || tried.get(value) == Verdict.REFUTED)
            .toList();
    Optional<Bisection> rise = Optional.empty();
    Optional<Bisection> fall = Optional.empty();
    for (int i = 1; i < values.size(); i++) {
      BigDecimal low = values.get(i - 1);
      BigDecimal high = values.get(i);
      if (tried.get(low) != good && tried.get(high) == good) {
        rise = Optional.of(new Bisection(claims, low, high, digits));
      } else if (tried.get(low) == good && tried.get(high) != good && fall.isEmpty()) {
        fall = Optional.of(new Bisection(claims, high, low, digits));
      }
    }
    return Stream.of(rise, fall)
        .flatMap(Optional::stream)
        .map(Bisection::find)
        .flatMap(Optional::stream)
        .toList();
  }

  /** So that its page does not call a refutation unexpected. */
  private static Outcome asExpected(Outcome outcome) {
    Claim claim = outcome.claim();
    return new Outcome.Decided(
        new Claim(
            claim.kind(),
            claim.id(),
            claim.name(),
            claim.title(),
            claim.statement(),
            outcome.verdict(),
            claim.notes(),
            claim.script()),
        outcome.cost(),
        outcome.certified().orElseThrow());
  }
}
