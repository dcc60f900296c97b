package org.hardplus.soundness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;

/** Compares our verdicts on random claims with z3's, and with direct evaluation at many points. */
final class DifferentialRun {
  private static final Duration SEARCH = Duration.ofMillis(400);
  private static final int BATCH = 250;
  private static final int POINTS = 200;

  private record Case(String name, RandomClaims.Family family, Problem problem, Dice dice) {
    String text() {
      return problem.text(name);
    }
  }

  final Tally byFamily = new Tally("Claims");
  final Tally byPeer = new Tally("z3");
  final Tally byEvaluation = new Tally("Direct evaluation");
  final List<String> disagreements = new ArrayList<>();
  final List<String> faults = new ArrayList<>();

  private final long seed;
  private final Function<Problem, Z3.Answer> peer;
  private final Consumer<String> log;
  private final Verdicts verdicts;
  private final Set<String> seen = new HashSet<>();
  private int drawn;

  DifferentialRun(long seed, Function<Problem, Z3.Answer> peer, Consumer<String> log) {
    this.seed = seed;
    this.peer = peer;
    this.log = log;
    this.verdicts = new Verdicts(SEARCH, text -> log.accept("overrun: " + text));
  }

  /** The arguments are the number of claims and the seed. A tenth as many then have notation. */
  public static void main(String[] arguments) {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20_000;
    long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 1;
    DifferentialRun run;
    try (Z3 z3 = new Z3()) {
      run = new DifferentialRun(seed, z3::decide, System.err::println);
      for (int done = 0; done < count; done += BATCH) {
        run.compare(Math.min(BATCH, count - done));
        System.err.println(run.summary());
      }
    }
    System.out.printf(
        "%s%n%s%n%s%n%s%n", run.byFamily, run.byPeer, run.byEvaluation, run.summary());
    boolean notationAgrees = NotionRun.run(count / 10, seed);
    System.exit(notationAgrees && run.disagreements.isEmpty() && run.faults.isEmpty() ? 0 : 1);
  }

  /** Takes so many further claims, all different. */
  void compare(int count) {
    List<Case> cases = new ArrayList<>();
    while (cases.size() < count) {
      Dice dice = new Dice(seed, ++drawn);
      RandomClaims maker = new RandomClaims(dice);
      RandomClaims.Family family = maker.family();
      Problem problem = maker.make(family);
      if (seen.add(problem.text(""))) {
        cases.add(new Case("c" + drawn, family, problem, dice));
      }
    }
    List<Outcome> outcomes = verdicts.decide(cases.stream().map(Case::text).toList());
    for (int i = 0; i < count; i++) {
      compare(cases.get(i), outcomes.get(i));
    }
  }

  int decidedByBoth() {
    return List.of("true", "false").stream()
        .mapToInt(answer -> byPeer.inRow(answer) - byPeer.count(answer, "unknown"))
        .sum();
  }

  String summary() {
    int all = byFamily.total();
    return "%d claims: %d decided by us, %d by both (%.1f%%), %d disagreements, %d faults"
        .formatted(
            all,
            all - byFamily.inColumn("unknown"),
            decidedByBoth(),
            100.0 * decidedByBoth() / all,
            disagreements.size(),
            faults.size());
  }

  private void compare(Case drawnCase, Outcome outcome) {
    Verdict verdict = outcome.verdict();
    Problem problem = drawnCase.problem();
    Problem asserted = verdict == Verdict.VACUOUS ? problem.vacuity() : problem;
    boolean calledTrue = verdict == Verdict.PROVED || verdict == Verdict.VACUOUS;
    byFamily.add(words(drawnCase.family()), verdict.toString());

    Z3.Answer answer = problem.isAlgebraic() ? peer.apply(asserted) : Z3.Answer.UNKNOWN;
    byPeer.add(problem.isAlgebraic() ? words(answer) : "not asked", verdict.toString());
    if (answer == Z3.Answer.FALSE ? calledTrue : answer == Z3.Answer.TRUE && isRefuted(outcome)) {
      disagree(drawnCase, verdict + ", but z3 finds it " + words(answer));
    }

    String evaluation;
    if (isRefuted(outcome)) {
      evaluation = checkCounterexample(drawnCase, outcome.certified().orElseThrow().theorem());
    } else {
      Optional<Map<String, Fraction>> point =
          Sampling.counterexample(asserted, POINTS, drawnCase.dice());
      evaluation = point.isPresent() ? "fails at a sampled point" : "fails at no sampled point";
      if (calledTrue && point.isPresent()) {
        disagree(drawnCase, verdict + ", but it fails at " + point.get());
      }
      outcome.certified().ifPresent(certified -> checkExample(drawnCase, certified.theorem()));
    }
    byEvaluation.add(evaluation, verdict.toString());

    if (outcome instanceof Outcome.Unknown unknown) {
      String note = drawnCase.text() + "  # " + unknown.why().reason();
      if (unknown.fault()) {
        faults.add(note);
      }
      log.accept(
          "%s: %s; z3: %s; %s"
              .formatted(unknown.fault() ? "FAULT" : "unknown", note, words(answer), evaluation));
    }
  }

  private String checkCounterexample(Case drawnCase, Theorem theorem) {
    Certificate.Counterexample found = theorem.counterexample().orElseThrow();
    Direct.Status status = status(drawnCase.problem(), found.point());
    if (status == Direct.Status.UNSURE) {
      return "cannot tell at our point";
    }
    if (status != (found.failure().undefined() ? Direct.Status.UNDEFINED : Direct.Status.FALSE)) {
      disagree(drawnCase, "refuted by " + found + ", but evaluation gives " + status);
    }
    return words(status) + " at our point";
  }

  private void checkExample(Case drawnCase, Theorem theorem) {
    Optional<Certificate.Example> example = theorem.example();
    if (example.isPresent()) {
      Direct.Status status = status(drawnCase.problem(), example.get().point());
      if (status != Direct.Status.HOLDS && status != Direct.Status.UNSURE) {
        disagree(drawnCase, "proved with " + example.get() + ", but evaluation gives " + status);
      }
    }
  }

  private static Direct.Status status(Problem problem, Map<String, Certificate.Value> given) {
    Map<String, Fraction> point = new HashMap<>();
    for (Variable variable : problem.variables()) {
      if (!(given.get(variable.name()) instanceof Certificate.Expression value)
          || !value.text().matches("-?\\d+(/\\d+)?")) {
        return Direct.Status.UNSURE;
      }
      Fraction number = Fraction.parse(value.text());
      if (!variable.holds(number)) {
        return Direct.Status.EXCLUDED;
      }
      point.put(variable.name(), number);
    }
    return new Direct(point).status(problem);
  }

  private static boolean isRefuted(Outcome outcome) {
    return outcome.verdict() == Verdict.REFUTED;
  }

  private void disagree(Case drawnCase, String how) {
    disagreements.add(drawnCase.text() + "  # " + how);
    log.accept("DISAGREEMENT: " + drawnCase.text() + "  # " + how);
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
