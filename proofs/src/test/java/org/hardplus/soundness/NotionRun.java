package org.hardplus.soundness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.report.Outcome;
import org.hardplus.soundness.Direct.Status;

/** Compares the translation and the verdicts of {@link NotionClaims} with direct evaluation. */
final class NotionRun {
  private static final Duration SEARCH = Duration.ofSeconds(1);
  private static final int POINTS = 100;
  private static final int POINTS_OF_TRANSLATION = 6;

  final Tally byTheme = new Tally("Claims with notation");
  final Tally byEvaluation = new Tally("Direct evaluation");
  final Tally byTranslation = new Tally("As written, and as translated");
  final List<String> failures = new ArrayList<>();

  private final long seed;
  private final Consumer<String> log;
  private final Set<String> seen = new HashSet<>();
  private int drawn;

  NotionRun(long seed, Consumer<String> log) {
    this.seed = seed;
    this.log = log;
  }

  /** So many further claims, all different. */
  List<NotionClaims.Drawn> draw(int count) {
    return Stream.generate(() -> NotionClaims.draw(new Dice(seed, ++drawn)))
        .filter(claim -> seen.add(claim.text("")))
        .limit(count)
        .toList();
  }

  /** The kernel's formulas must be true, false and undefined where the text is. */
  void translate(NotionClaims.Drawn claim) {
    Claim parsed = FileParser.parse(new Source("random", claim.text("c"))).claims().get(0);
    Claim reread =
        FileParser.parse(new Source("printed", parsed.text(new StatementPrinter())))
            .claims()
            .get(0);
    if (!reread.statement().meaning().equals(parsed.statement().meaning())) {
      fail(claim, "it is printed as another statement");
    }
    for (int i = 0; i < POINTS_OF_TRANSLATION; i++) {
      World world = World.draw(new Dice(claim.text("").hashCode(), i));
      Status written = Written.status(claim, world);
      Status translated = new FiniteModel(world).status(parsed.statement());
      byTranslation.add(words(written), words(translated));
      // Of a part that is undefined and a supremum that is missing, either may be met first.
      Set<Status> both = EnumSet.of(written, translated);
      if (both.size() > 1
          && !both.contains(Status.UNSURE)
          && !both.equals(EnumSet.of(Status.MISSING, Status.UNDEFINED))) {
        fail(
            claim,
            "at point " + i + " it is " + written + ", but its translation is " + translated);
      }
    }
  }

  void decide(List<NotionClaims.Drawn> claims, Verdicts verdicts) {
    List<Outcome> outcomes =
        verdicts.decide(
            IntStream.range(0, claims.size()).mapToObj(i -> claims.get(i).text("c" + i)).toList());
    for (int i = 0; i < claims.size(); i++) {
      Outcome outcome = outcomes.get(i);
      byTheme.add(claims.get(i).theme(), outcome.verdict().toString());
      byEvaluation.add(evaluate(claims.get(i), outcome), outcome.verdict().toString());
      if (outcome instanceof Outcome.Unknown unknown && unknown.fault()) {
        fail(claims.get(i), unknown.why().reason());
      }
    }
  }

  Verdicts verdicts() {
    return new Verdicts(SEARCH, text -> log.accept("overrun: " + text));
  }

  private String evaluate(NotionClaims.Drawn claim, Outcome outcome) {
    Verdict verdict = outcome.verdict();
    if (verdict == Verdict.REFUTED) {
      return atCounterexample(claim, outcome.certified().orElseThrow().theorem());
    }
    for (int i = 0; i < POINTS; i++) {
      World world = World.draw(new Dice(seed, i));
      Status status = Written.status(claim, world);
      boolean inhabited =
          World.WINDOW.stream()
              .anyMatch(t -> world.get("C").apply(List.of(World.Value.of(t))).sign() > 0);
      if (inhabited
          && (status.refutes() || (status == Status.HOLDS && verdict == Verdict.VACUOUS))) {
        if (verdict == Verdict.UNKNOWN) {
          log.accept("unknown, though " + words(status) + " at a point: " + lastLine(claim));
        } else {
          fail(claim, verdict + ", but at point " + i + " it is " + status);
        }
        return "fails at a sampled point";
      }
    }
    return "fails at no sampled point";
  }

  private String atCounterexample(NotionClaims.Drawn claim, Theorem theorem) {
    Certificate.Counterexample found = theorem.counterexample().orElseThrow();
    Status status;
    try {
      status = Written.status(claim, World.of(theorem.claim().statement(), found.point()));
    } catch (Bounds.Unsure unsure) {
      status = Status.UNSURE;
    }
    if (status == Status.UNSURE) {
      return "cannot tell at our point";
    } else if (!status.refutes()) {
      fail(claim, "refuted by " + found + ", but evaluation gives " + status);
    }
    return words(status) + " at our point";
  }

  String summary() {
    return "%d claims with notation: %d decided, %d points of translation, %d disagreements or faults"
        .formatted(
            byTheme.total(),
            byTheme.total() - byTheme.inColumn("unknown"),
            byTranslation.total(),
            failures.size());
  }

  private void fail(NotionClaims.Drawn claim, String how) {
    failures.add(lastLine(claim) + "  # " + how);
    log.accept("DISAGREEMENT: " + failures.get(failures.size() - 1));
  }

  private static String lastLine(NotionClaims.Drawn claim) {
    return claim.text("c").substring(claim.text("c").indexOf("claim"));
  }

  private static String words(Status status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  /** The arguments are the number of claims and the seed. */
  public static void main(String[] arguments) {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 2_000;
    System.exit(run(count, arguments.length > 1 ? Long.parseLong(arguments[1]) : 1) ? 0 : 1);
  }

  /** Prints the tables, and tells whether all went well. */
  static boolean run(int count, long seed) {
    NotionRun run = new NotionRun(seed, System.err::println);
    Verdicts verdicts = run.verdicts();
    for (int done = 0; done < count; done += 100) {
      List<NotionClaims.Drawn> claims = run.draw(Math.min(100, count - done));
      claims.forEach(run::translate);
      run.decide(claims, verdicts);
      System.err.println(run.summary());
    }
    System.out.printf(
        "%s%n%s%n%s%n%s%n", run.byTheme, run.byEvaluation, run.byTranslation, run.summary());
    return run.failures.isEmpty();
  }
}
