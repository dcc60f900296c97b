package org.hardplus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checking.Outcome;
import org.hardplus.checking.Selection;
import org.hardplus.prover.Attempt;
import org.hardplus.transcript.Refutation;

/** Prints outcomes as they come: a line for each claim under its section, then a summary. */
final class TextReport {
  private static final int VERDICT_WIDTH = 13;
  private static final int MAX_ID_WIDTH = 44;
  private static final String DETAIL = " ".repeat(VERDICT_WIDTH + 2);

  private final PrintWriter out;
  private final Selection selection;
  private final boolean timing;
  private final int idWidth;
  private String section = "";
  private boolean started;

  TextReport(PrintWriter out, Selection selection, boolean timing) {
    this.out = out;
    this.selection = selection;
    this.timing = timing;
    this.idWidth =
        selection.claims().stream()
            .filter(claim -> !selection.quiet().contains(claim.id()))
            .mapToInt(claim -> Math.min(claim.id().length(), MAX_ID_WIDTH))
            .max()
            .orElse(0);
  }

  void add(Outcome outcome) {
    if (!selection.lists(outcome) && !timing) {
      return;
    }
    Claim claim = outcome.claim();
    if (!claim.notes().section().equals(section)) {
      section = claim.notes().section();
      out.print((started ? "\n" : "") + (section.isEmpty() ? "" : Display.line(section) + "\n"));
    }
    started = true;
    out.println(Display.line(headline(outcome)));
    if (!outcome.isExpected()) {
      detail(
          "UNEXPECTED: "
              + claim.name().source().name()
              + ":"
              + claim.name().line()
              + " expects "
              + claim.expected());
    }
    if (outcome instanceof Outcome.Unknown unknown) {
      explain(unknown.why());
    }
    outcome.certified().ifPresent(certified -> explain(certified.theorem()));
    if (outcome.verdict() == Verdict.REFUTED && !claim.notes().repair().isEmpty()) {
      detail("repaired by " + claim.notes().repair());
    }
  }

  private String headline(Outcome outcome) {
    Claim claim = outcome.claim();
    String time = timing ? String.format(Locale.ROOT, "%7d ms  ", outcome.time().toMillis()) : "";
    String place = claim.notes().place().isEmpty() ? "" : "[" + claim.notes().place() + "]";
    String about = (claim.title() + " " + place).strip();
    return (padded(outcome.verdict().toString(), VERDICT_WIDTH)
            + padded(claim.id(), idWidth)
            + "  "
            + time
            + about)
        .stripTrailing();
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  private void explain(Attempt.GaveUp why) {
    detail(why.reason());
    if (!why.tried().isEmpty()) {
      detail("tried: " + String.join(", ", why.tried()));
    }
    why.open().forEach(goal -> detail("open at line " + goal.line() + ": " + goal.goal()));
  }

  private void explain(Theorem theorem) {
    Refutation.of(theorem).ifPresent(refutation -> refutation.lines().forEach(this::detail));
    boolean assumes = !theorem.claim().statement().assumptions().isEmpty();
    theorem
        .example()
        .filter(example -> assumes && !example.point().isEmpty())
        .ifPresent(example -> detail("applies at " + Display.point(example.point())));
    if (theorem.verdict() == Verdict.VACUOUS) {
      detail("the assumptions contradict each other");
    }
    if (!theorem.citations().isEmpty()) {
      detail(
          "cites "
              + String.join(", ", theorem.citations().stream().map(Theorem.Citation::id).toList()));
    }
  }

  private void detail(String text) {
    out.println(Display.block(DETAIL, text));
  }

  void finish(List<Outcome> outcomes, Path folder) {
    List<Outcome> listed = outcomes.stream().filter(selection::lists).toList();
    List<String> counts = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      counts.add(
          listed.stream().filter(outcome -> outcome.verdict() == verdict).count() + " " + verdict);
    }
    out.println();
    out.println(Display.line("Certificates and transcripts: " + folder));
    out.println(counted(listed.size(), "claim") + ": " + String.join(", ", counts) + ".");
    if (outcomes.size() > listed.size()) {
      out.println(
          "Also checked: " + counted(outcomes.size() - listed.size(), "supporting lemma") + ".");
    }
    long unexpected = listed.stream().filter(outcome -> !outcome.isExpected()).count();
    out.println(
        unexpected == 0
            ? "Every verdict is the expected one."
            : counted(unexpected, "unexpected verdict") + ".");
    Set<String> cited = new TreeSet<>();
    outcomes.stream()
        .flatMap(outcome -> outcome.certified().stream())
        .flatMap(certified -> certified.theorem().citations().stream())
        .forEach(citation -> cited.add(citation.id() + ": " + citation.claim().title()));
    out.println(cited.isEmpty() ? "Nothing is cited." : "Cited, and so taken on trust:");
    cited.forEach(citation -> out.println(Display.line("  " + citation)));
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
