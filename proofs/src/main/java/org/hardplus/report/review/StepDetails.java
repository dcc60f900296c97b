package org.hardplus.report.review;

import j2html.tags.DomContent;
import j2html.tags.UnescapedText;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.report.narration.Excerpt;

/** Typesets each step as soon as it has its status, while other threads decide the later ones. */
public final class StepDetails {
  private final Map<SourceLine, String> anchors = new HashMap<>();
  private final Map<String, String> html = new HashMap<>();
  private final Map<String, StepFinding> findings = new HashMap<>();

  /** Steps come in the order of the paper. */
  public void add(ReviewedStep step) {
    String id = step.step().id();
    anchors.putIfAbsent(step.step().place(), id);
    Optional<Excerpt> excerpt = step.outcome().map(Excerpt::new);
    Optional<StepFinding> finding =
        excerpt.filter(any -> step.isFinding()).map(claim -> StepFinding.of(step, claim));
    finding.ifPresent(found -> findings.put(id, found));
    html.put(id, new StepDetail(step, excerpt, finding, anchors).write().withId(id).render());
  }

  DomContent html(ReviewedStep step) {
    return new UnescapedText(Objects.requireNonNull(html.get(step.step().id())));
  }

  StepFinding finding(ReviewedStep step) {
    return Objects.requireNonNull(findings.get(step.step().id()));
  }
}
