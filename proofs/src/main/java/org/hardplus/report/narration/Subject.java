package org.hardplus.report.narration;

import java.util.Optional;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Line;
import org.hardplus.store.Certified;

/**
 * A claim or a lemma that has a page. Equal to itself only: imported files may reuse an id.
 *
 * <p>Its path is from the output folder and has no extension.
 */
public final class Subject {
  public final String path;
  public final Optional<Certified> certified;

  /** Empty for a lemma that the run does not list. */
  public final Optional<Outcome> outcome;

  private final boolean bundled;

  Subject(String path, Optional<Certified> certified, Optional<Outcome> outcome) {
    this.path = path;
    this.certified = certified;
    this.outcome = outcome;
    int dot = id().indexOf('.');
    this.bundled = dot > 0 && Loader.isBundled(id().substring(0, dot));
  }

  /** As the kernel read it, if it did. */
  public Claim claim() {
    return certified.isPresent()
        ? certified.get().theorem().claim()
        : outcome.orElseThrow().claim();
  }

  public String id() {
    return certified.isPresent() ? certified.get().id() : claim().id();
  }

  public String title() {
    return claim().title().isBlank() ? id() : claim().title();
  }

  public boolean isBundled() {
    return bundled;
  }

  /** Words of its author. Those of a user stay as they were typed. */
  public Line said(String words) {
    return bundled ? TitleNotation.of(words) : Line.of(words);
  }

  public Line heading() {
    return claim().title().isBlank() ? Line.of(id()) : said(claim().title());
  }

  public Verdict verdict() {
    return certified.isPresent() ? certified.get().theorem().verdict() : Verdict.UNKNOWN;
  }

  public boolean isExpected() {
    return outcome.isEmpty() || outcome.get().isExpected();
  }

  /** Its kind and sentence, as in "Corner case. The text allows d = 0." */
  Optional<Line> finding() {
    return outcome
        .flatMap(Outcome::finding)
        .map(
            finding ->
                Line.strong(Remarks.capitalised(Remarks.name(finding.fault())) + ".")
                    .text(" ")
                    .then(said(Remarks.stopped(finding.sentence()))));
  }

  Optional<String> whereDefined() {
    return outcome.flatMap(Outcome::whereDefined).map(Remarks::whereDefined);
  }

  /** Its repair, with no page: the run may not list it. */
  Optional<Subject> repair() {
    return outcome
        .flatMap(Outcome::repair)
        .flatMap(Outcome.Repair::outcome)
        .map(repair -> new Subject("", repair.certified(), Optional.of(repair)));
  }

  public Claim.Notes notes() {
    return outcome.isPresent() ? outcome.get().claim().notes() : Outcome.NO_NOTES;
  }

  /** The library's name with its dot, or "". */
  public String library() {
    return id().substring(0, id().indexOf('.') + 1);
  }

  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The way from this page up to the output folder. */
  public String top() {
    return "../".repeat((int) path.chars().filter(character -> character == '/').count());
  }

  /** For a listed claim that has a certificate. */
  public String plainText() {
    return Transcript.of(outcome.orElseThrow());
  }
}
