package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;

/** What the front page says of a claim, below its title. */
public final class Synopsis {
  private Synopsis() {}

  /** For a claim that does not hold, or may say nothing. */
  public static List<Block> finding(Subjects subjects, Subject claim) {
    List<Block> blocks = new ArrayList<>();
    Wording wording = new Wording(claim.claim().statement());
    claim
        .certified
        .flatMap(certified -> Refutation.of(certified.theorem()))
        .ifPresent(found -> blocks.add(CounterexampleSection.summary(found, wording).text(".")));
    claim.whereDefined().ifPresent(remark -> blocks.add(ClaimDocument.sentence(remark)));
    if (claim.outcome.orElseThrow().mayBeEmpty()) {
      blocks.add(ClaimDocument.sentence(Remarks.MAY_BE_EMPTY));
    } else if (claim.verdict() == Verdict.VACUOUS) {
      blocks.add(Line.of("The assumptions contradict each other."));
    } else if (claim.outcome.orElseThrow() instanceof Outcome.Unknown unknown) {
      blocks.addAll(ClaimDocument.attempts(unknown));
    }
    if (claim.outcome.flatMap(Outcome::repair).isPresent()) {
      Optional<Subject> repair = subjects.repairOf(claim);
      blocks.add(
          Line.of("Repair: ")
              .then(
                  repair
                      .map(Synopsis::repair)
                      .orElseGet(() -> Line.of(claim.notes().repair() + claim.unlistedRepair()))));
    }
    return blocks;
  }

  private static Line repair(Subject repair) {
    String title = repair.claim().title();
    return Line.of(Subjects.link("", repair, repair.id()))
        .text(" (" + repair.verdict() + ")" + (title.isBlank() ? "" : ": " + title));
  }

  /** A claim with no title is known by what it says. */
  public static List<Block> goal(Subject subject) {
    return subject.claim().title().isBlank()
        ? Wording.brief(subject.claim().statement()).stream().map(Block.class::cast).toList()
        : List.of();
  }
}
