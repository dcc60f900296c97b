package org.hardplus.cli;

import static org.hardplus.report.narration.Remarks.counted;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Remarks;
import org.hardplus.run.Selection;
import org.hardplus.store.Certified;

/** Prints outcomes as they come: a line for each claim under its section, then a summary. */
final class TextReport {
  private static final int VERDICT_WIDTH = 13;
  private static final int MAX_ID_WIDTH = 44;
  private static final int TIME_WIDTH = 12;
  private static final int MAX_NAMED = 12;
  private static final String TITLE = " ".repeat(VERDICT_WIDTH);
  private static final String DETAIL = TITLE + "  ";

  private final Lines lines;
  private final Selection selection;
  private final boolean timing;
  private final int idWidth;

  /** The columns that are left on a claim's line, after its id. */
  private final int room;

  /** Whether titles stand below their ids, as all do once one is too long to stand beside it. */
  private final boolean stacked;

  private String section = "";
  private boolean started;

  TextReport(Lines lines, Selection selection, boolean timing) {
    this.lines = lines;
    this.selection = selection;
    this.timing = timing;
    List<Claim> listed =
        selection.claims().stream()
            .filter(claim -> timing || !selection.quiet().contains(claim.id()))
            .toList();
    this.idWidth =
        listed.stream()
            .mapToInt(claim -> Math.min(Lines.columns(claim.id()), MAX_ID_WIDTH))
            .max()
            .orElse(0);
    this.room = lines.width() - VERDICT_WIDTH - idWidth - 2 - (timing ? TIME_WIDTH : 0);
    this.stacked = listed.stream().anyMatch(claim -> Lines.columns(about(claim)) > room);
  }

  private static String place(Claim claim) {
    return claim.notes().place().isEmpty() ? "" : "[" + claim.notes().place() + "]";
  }

  private static String about(Claim claim) {
    return (claim.title() + " " + place(claim)).strip();
  }

  void add(Outcome outcome) {
    if (!selection.lists(outcome) && !timing) {
      return;
    }
    Claim claim = outcome.claim();
    if (!claim.notes().section().equals(section)) {
      section = claim.notes().section();
      if (started) {
        lines.print("");
      }
      if (!section.isEmpty()) {
        lines.wrap("", "", Colours.BOLD, section);
      }
    }
    started = true;
    headline(outcome);
    if (timing) {
      fuel(outcome.cost());
    }

    String where = "UNEXPECTED: " + claim.name().source().name() + ":" + claim.name().line() + " ";
    outcome.objection().ifPresent(objection -> detail(Colours.ALARM, where + objection));
    if (selection.lists(outcome)) {
      Optional<String> prose = Remarks.finding(outcome);
      for (String line : Remarks.explain(outcome)) {
        if (prose.filter(line::equals).isPresent()) {
          lines.wrap(DETAIL, DETAIL + "  ", Colours.PLAIN, line);
        } else {
          detail(Colours.PLAIN, line);
        }
      }
    }
  }

  private void headline(Outcome outcome) {
    Claim claim = outcome.claim();
    String verdict = outcome.verdict().toString();
    Colours style = outcome.isExpected() ? Colours.of(outcome.verdict()) : Colours.ALARM;
    String time =
        timing ? String.format(Locale.ROOT, "%7d ms  ", outcome.cost().time().toMillis()) : "";
    boolean placeFits = Lines.columns(place(claim)) <= room;
    String title = stacked ? "" : lines.part(Colours.PLAIN, claim.title());
    String place = placeFits ? lines.part(Colours.FAINT, place(claim)) : "";
    lines.print(
        (lines.part(style, verdict)
                + Lines.filler(verdict, VERDICT_WIDTH)
                + lines.part(Colours.BOLD, claim.id())
                + Lines.filler(claim.id(), idWidth)
                + "  "
                + time
                + (title + " " + place).strip())
            .stripTrailing());
    String below = placeFits ? claim.title() : about(claim);
    if (stacked && !below.isBlank()) {
      lines.wrap(TITLE, TITLE, Colours.PLAIN, below);
    }
  }

  private void fuel(Cost cost) {
    List<String> shares = new ArrayList<>();
    for (Ledger.Account account : cost.notable()) {
      shares.add(account.method() + " " + 100 * account.fuel() / cost.fuel() + "%");
    }
    if (!shares.isEmpty()) {
      String total = String.format(Locale.ROOT, "fuel %,d: ", cost.fuel());
      lines.wrap(DETAIL, DETAIL + "  ", Colours.FAINT, total + String.join(", ", shares));
    }
  }

  private void detail(Colours style, String text) {
    lines.print(DETAIL + lines.part(style, text));
  }

  void finish(List<Outcome> outcomes, Path folder) {
    List<Outcome> listed = outcomes.stream().filter(selection::lists).toList();
    List<String> counts = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      long count = listed.stream().filter(outcome -> outcome.verdict() == verdict).count();
      counts.add(
          lines.part(
              count == 0 ? Colours.PLAIN : Colours.of(verdict), Remarks.count(verdict, listed)));
    }
    lines.print("");
    lines.print(Colours.PLAIN, "Report: " + folder.resolve("index.html"));
    lines.print(Colours.PLAIN, "Certificates: " + folder.resolve("certificates"));
    reused(listed);
    lines.print(counted(listed.size(), "claim") + ": " + String.join(", ", counts) + ".");
    Remarks.findings(listed).ifPresent(kinds -> lines.print("Findings: " + kinds + "."));
    if (outcomes.size() > listed.size()) {
      lines.print(
          "Also checked: " + counted(outcomes.size() - listed.size(), "supporting lemma") + ".");
    }
    long mayBeEmpty = listed.stream().filter(Outcome::mayBeEmpty).count();
    if (mayBeEmpty > 0) {
      lines.print(
          "No point that meets the assumptions was found for "
              + counted(mayBeEmpty, "claim")
              + ".");
    }
    long unexpected = listed.stream().filter(outcome -> !outcome.isExpected()).count();
    if (unexpected == 0) {
      boolean allHold = listed.stream().allMatch(Outcome::isTrue);
      lines.print(allHold ? Colours.GREEN : Colours.PLAIN, "Every verdict is the expected one.");
    } else {
      lines.print(Colours.ALARM, counted(unexpected, "unexpected verdict") + ".");
    }
    Set<String> cited = new TreeSet<>();
    outcomes.stream()
        .flatMap(outcome -> outcome.certified().stream())
        .flatMap(certified -> certified.theorem().citations().stream())
        .forEach(citation -> cited.add(citation.id() + ": " + citation.claim().title()));
    lines.print(cited.isEmpty() ? "Nothing is cited." : "Cited, and so taken on trust:");
    cited.forEach(citation -> lines.wrap("  ", "    ", Colours.PLAIN, citation));
  }

  /** Names the reused claims or, if those are many, the others. */
  private void reused(List<Outcome> listed) {
    List<String> reused = new ArrayList<>();
    List<String> searched = new ArrayList<>();
    for (Outcome outcome : listed) {
      boolean isReused = outcome.certified().filter(Certified::isReused).isPresent();
      (isReused ? reused : searched).add(outcome.claim().id());
    }
    if (reused.isEmpty()) {
      return;
    }
    String which = String.join(", ", reused);
    if (reused.size() > MAX_NAMED && searched.size() < reused.size()) {
      which = searched.isEmpty() ? "all" : "all but " + String.join(", ", searched);
    }
    String count = counted(reused.size(), "stored certificate");
    lines.wrap(
        "", "  ", Colours.PLAIN, "Reused " + count + ", replayed by the kernel: " + which + ".");
  }
}
