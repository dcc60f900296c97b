package org.hardplus.report.pages;

import j2html.tags.specialized.InputTag;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.ClaimDocument;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.narration.Subject;
import org.hardplus.report.narration.Subjects;
import org.hardplus.report.narration.Synopsis;
import org.hardplus.report.notation.Element;
import org.hardplus.report.picture.Plot;

/** The front page: the counts, the findings, the claims by section, and what rests on what. */
final class IndexPage {
  private static final String TITLE = "Hardplus report";

  /** Up to this many rows, a graph shows the lemmas too. */
  private static final int SMALL_GRAPH = 40;

  private final Subjects subjects;
  private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
  private final Element main = Element.of("main", Element.of("h1", TITLE));

  IndexPage(Subjects subjects) {
    this.subjects = subjects;
    subjects.claims.forEach(claim -> counts.merge(claim.verdict(), 1, Integer::sum));
  }

  String write(List<Plot> plots) {
    main.with(Papers.of(subjects));
    counts();
    findings();
    cites();
    if (!plots.isEmpty()) {
      main.with(Element.of("h2", "Pictures"));
      plots.forEach(plot -> main.with(Html.block(new Block.Figure(plot, ""))));
    }
    claims();
    graph();
    return Html.page(TITLE, main);
  }

  private void counts() {

    List<Outcome> outcomes =
        subjects.claims.stream().map(claim -> claim.outcome.orElseThrow()).toList();
    Element tiles = Element.of("div").withClass("counts");
    counts.forEach(
        (verdict, count) ->
            tiles.with(
                Element.of("div", Element.of("b", count.toString()))
                    .withText(Remarks.count(verdict, outcomes).replaceFirst("\\d+ ", ""))
                    .withClass(verdict.toString())));
    main.with(
        Element.of("h2", "Verdicts"),
        Element.of(
                "p",
                Remarks.counted(subjects.claims.size(), "claim")
                    + ", with "
                    + Remarks.counted(subjects.lemmas.size(), "supporting lemma")
                    + ". ")
            .with(Element.of("strong", overall(outcomes))),
        tiles,
        Element.of(
                "p",
                Element.of("a", "All claims").attr("href", "#claims"),
                Element.of("span", " · "),
                Element.of("a", "What rests on what").attr("href", "#graph"))
            .withClass("faint"));
  }

  /** A verdict that a file expects is no good news, so each that is not a proof is named. */
  private static String overall(List<Outcome> outcomes) {
    List<String> sentences = new ArrayList<>();
    long unexpected = outcomes.stream().filter(outcome -> !outcome.isExpected()).count();
    if (unexpected > 0) {
      sentences.add(Remarks.counted(unexpected, "verdict") + " not as expected.");
    }
    for (Verdict verdict : Verdict.values()) {
      long count = outcomes.stream().filter(outcome -> outcome.verdict() == verdict).count();
      if (count > 0 && verdict != Verdict.PROVED) {
        Optional<String> kinds =
            Remarks.findings(outcomes).filter(any -> verdict == Verdict.REFUTED);
        sentences.add(
            count
                + (count == 1 ? " is " : " are ")
                + verdict
                + kinds.map(text -> ": " + text).orElse("")
                + ".");
      }
    }
    long mayBeEmpty = outcomes.stream().filter(Outcome::mayBeEmpty).count();
    if (mayBeEmpty > 0) {
      sentences.add(mayBeEmpty + " may say nothing.");
    }
    return sentences.isEmpty() ? "Every claim is proved." : String.join(" ", sentences);
  }

  private void findings() {
    Map<String, List<Subject>> groups = new LinkedHashMap<>();
    groups.put("Not as expected", where(claim -> !claim.isExpected()));
    for (Claim.Fault fault : Claim.Fault.values()) {
      groups.put(
          Remarks.capitalised(Remarks.name(fault)) + "s",
          where(claim -> claim.isExpected() && faultOf(claim).equals(Optional.of(fault))));
    }
    groups.put(
        "Others",
        where(claim -> claim.isExpected() && faultOf(claim).isEmpty() && isFinding(claim)));
    groups.values().removeIf(List::isEmpty);
    Element section = Element.of("section", Element.of("h2", "Findings")).withId("findings");
    groups.forEach(
        (heading, claims) -> {
          if (!groups.keySet().equals(Set.of("Others"))) {
            section.with(Element.of("h3", heading));
          }
          claims.forEach(claim -> section.with(entry(claim, Synopsis.finding(subjects, claim))));
        });
    if (!groups.isEmpty()) {
      main.with(section);
    }
  }

  private List<Subject> where(Predicate<Subject> test) {
    return subjects.claims.stream().filter(test).toList();
  }

  private static Optional<Claim.Fault> faultOf(Subject claim) {
    return claim.outcome.flatMap(Outcome::finding).map(Claim.Finding::fault);
  }

  private static boolean isFinding(Subject claim) {
    Outcome outcome = claim.outcome.orElseThrow();
    return !outcome.isTrue() || outcome.mayBeEmpty();
  }

  private static Line link(Subject claim) {
    return Line.of(Subjects.link("", claim, claim.id()));
  }

  private static Element entry(Subject claim, List<Block> more) {
    Element title =
        Html.line("a", claim.heading()).attr("href", Html.address(claim.path + ".html"));
    List<String> notes = new ArrayList<>(List.of(claim.id(), claim.notes().place()));
    notes.removeIf(note -> note.isEmpty() || note.equals(claim.title()));
    Element heading = Element.of("p", title);
    claim
        .outcome
        .flatMap(Outcome::objection)
        .ifPresent(what -> heading.with(Element.of("strong", " The file " + what + ".")));
    return Element.of(
            "div",
            Html.inline(new Inline.Badge(claim.verdict())),
            Html.blocks(
                Element.of(
                    "div", heading, Element.of("p", String.join(" · ", notes)).withClass("faint")),
                more))
        .withClass("entry " + claim.verdict());
  }

  private void cites() {
    Map<String, Line> sources = new TreeMap<>();
    Map<String, List<Line>> users = new TreeMap<>();
    for (Subject claim : subjects.claims) {
      for (Theorem.Citation cite :
          claim.certified.map(certified -> certified.theorem().citations()).orElse(List.of())) {
        String key = cite.id() + " " + cite.claim().title();
        sources.put(key, ClaimDocument.cite(cite));
        users.computeIfAbsent(key, unused -> new ArrayList<>()).add(link(claim));
      }
    }
    if (!sources.isEmpty()) {
      main.with(Element.of("h2", "Cited, and so taken on trust").withId("cited"));
      sources.forEach(
          (key, source) -> {
            Line resting = Line.joined(users.getOrDefault(key, List.of()), ", ");
            main.with(
                Html.block(source),
                Html.block(Line.of("Resting on it: ").then(resting)).withClass("displayed faint"));
          });
    }
  }

  /** The filter is radio buttons and style rules, so that the page needs no script. */
  private void claims() {
    Element all = Element.of("div", Element.of("h2", "Claims")).withId("claims");
    choice(all, "all", subjects.claims.size());
    counts.forEach((verdict, count) -> choice(all, verdict.toString(), count));
    Map<String, List<Subject>> sections = new LinkedHashMap<>();
    for (Subject claim : subjects.claims) {
      sections.computeIfAbsent(sectionOf(claim), key -> new ArrayList<>()).add(claim);
    }
    sections.forEach(
        (heading, claims) -> {
          Element section = Element.of("section", Html.line("h3", claims.get(0).said(heading)));
          claims.forEach(claim -> section.with(entry(claim, Synopsis.goal(claim))));
          all.with(
              section.withClass(
                  claims.stream()
                      .map(claim -> "has-" + claim.verdict())
                      .distinct()
                      .collect(Collectors.joining(" "))));
        });
    main.with(all);
  }

  private static String sectionOf(Subject claim) {
    String library = claim.library();
    String origin =
        library.isEmpty()
            ? fileName(claim.outcome.orElseThrow().claim().name().source().name())
            : library.substring(0, library.length() - 1);
    return claim.notes().section().isEmpty() ? origin : origin + ": " + claim.notes().section();
  }

  /** Without its folders, which differ from one machine to the next. */
  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static void choice(Element parent, String id, int count) {
    InputTag radio = new InputTag().withType("radio").withName("verdict").withId(id);
    parent.with(
        radio.withCondChecked(id.equals("all")),
        Element.of("label", id + " " + count).attr("for", id));
  }

  private void graph() {
    List<Subject> shown = new ArrayList<>(subjects.claims);
    if (shown.size() + subjects.lemmas.size() <= SMALL_GRAPH) {
      shown.addAll(subjects.lemmas);
    }
    main.with(
        Element.of("h2", "What rests on what").withId("graph"),
        Element.of("p", Graph.LEGEND).withClass("faint"),
        new Graph(subjects, shown, "").draw());
  }
}
