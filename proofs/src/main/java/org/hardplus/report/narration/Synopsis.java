package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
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
    claim.finding().ifPresent(blocks::add);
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
    blocks.addAll(granted(claim));
    subjects
        .repairOf(claim, "")
        .map(name -> claim.repair().map(repair -> described(name, claim, repair)).orElse(name))
        .ifPresent(repair -> blocks.add(Line.of("Repair: ").then(repair)));
    return blocks;
  }

  private static Line described(Line name, Subject claim, Subject repair) {
    Statement before = claim.claim().statement();
    Statement after = repair.claim().statement();
    // A changed goal is too long for a list, where the repair's title can stand for it.
    Optional<Line> edits =
        new Amendment(before, after).edits().filter(any -> before.goal().equals(after.goal()));
    return edits
        .or(() -> Optional.of(repair.heading()).filter(any -> !repair.claim().title().isBlank()))
        .map(what -> name.text(": ").then(what))
        .orElse(name);
  }

  /** A claim with no title is known by what it says. */
  public static List<Block> goal(Subject subject) {
    List<Block> blocks = new ArrayList<>();
    if (subject.claim().title().isBlank()) {
      Wording.brief(subject.claim().statement()).ifPresent(blocks::add);
    }
    blocks.addAll(granted(subject));
    return blocks;
  }

  private static List<Block> granted(Subject subject) {
    return Remarks.granted(subject.claim().statement()).stream()
        .<Block>map(remark -> new Block.Note(Remarks.capitalised(remark) + "."))
        .toList();
  }
}
