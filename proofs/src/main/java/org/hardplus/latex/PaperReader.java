package org.hardplus.latex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.context.CaseAtHand;
import org.hardplus.latex.context.HpComments;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.Neighbourhood;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.context.ProseFacts;
import org.hardplus.latex.context.Reasons;
import org.hardplus.latex.layout.DisplayCutter;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.GlyphReader;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.layout.TexSigns;
import org.hardplus.latex.prose.Doubt;
import org.hardplus.latex.prose.ProseReader;
import org.hardplus.latex.prose.Pseudocode;
import org.hardplus.latex.prose.Supposition;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;
import org.hardplus.latex.typing.StandInNames;

/** Goes through a paper in order, keeps its scopes, and reads each step of each display. */
public final class PaperReader {
  private static final Set<String> STATUSES =
      TexSigns.words("holds needs fails vacuous unknown unread given skipped");
  private final List<Segment> segments;
  private final String name;
  private final Neighbourhood neighbourhood;
  private final ReasonReader reasonReader;
  private final StandInNames standIns = new StandInNames();
  private final Deque<PaperScope> scopes = new ArrayDeque<>(List.of(new PaperScope()));
  private final List<Paper.Display> displays = new ArrayList<>();
  private final List<Segment.Trouble> notices = new ArrayList<>();
  private final Map<Integer, Integer> stepsAtLine = new HashMap<>();
  private final Statements statements = new Statements();

  private final Conclusions conclusions = new Conclusions();
  private CaseAtHand inCase = CaseAtHand.NONE;

  /** What the prose supposes for the next display alone. */
  private List<KnownFact> forNext = List.of();

  private List<Glyph> lastSide = List.of();
  private Optional<Segment.Comment> pending = Optional.empty();
  private boolean off;

  private PaperReader(List<Segment> segments, String name) {
    this.segments = segments;
    this.name = name.replaceAll("[^A-Za-z0-9]+", "_").replaceFirst("^(?=\\d|$)", "paper_");
    this.neighbourhood = new Neighbourhood(segments);
    this.reasonReader =
        new ReasonReader(this::textAt, (asserted, index) -> facts(asserted, index, reach -> true));
  }

  /**
   * Reads a paper.
   *
   * @param name what the ids of its steps start with
   * @throws InputError if a %hp comment is malformed
   */
  public static Paper read(List<Segment> segments, String name) {
    PaperReader reader = new PaperReader(segments, name);
    IntStream.range(0, segments.size()).forEach(reader::segment);
    reader.pending.ifPresent(
        comment -> {
          throw HpComments.error(comment, "no display follows it");
        });
    return new Paper(
        reader.displays.stream().map(reader.conclusions::revised).toList(),
        List.copyOf(reader.notices));
  }

  private PaperScope scope() {
    return scopes.element();
  }

  private void segment(int index) {
    Segment segment = segments.get(index);
    if (segment instanceof Segment.Begin begin) {
      if (scope().narrates() && scope().inner(begin).concludes()) {
        scope().endChoices();
      }
      scopes.push(scope().inner(begin));
      conclusions.begin(scope(), statements.begin(scope()));
      lastSide = List.of();
      inCase = CaseAtHand.NONE;
      forNext = List.of();
      reasonReader.forget();
    } else if (segment instanceof Segment.End) {
      PaperScope ended = scopes.pop();
      scope().takeOver(ended);
      statements.end(ended);
      conclusions.end(ended);
      inCase = CaseAtHand.NONE;
      forNext = List.of();
      reasonReader.forget();
    } else if (segment instanceof Segment.Comment comment) {
      comment(comment);
    } else if (segment instanceof Segment.Text text) {
      text(text, index);
    } else if (segment instanceof Segment.Displayed display) {
      display(display, index);
    } else if (segment instanceof Segment.Trouble trouble) {
      trouble
          .displaySource()
          .ifPresentOrElse(
              source -> lost(trouble.place(), source, trouble.cause(), List.of()),
              () -> notices.add(trouble));
    }
  }

  private void comment(Segment.Comment comment) {
    if (comment.word().matches("given|skip|off|on") && comment.text().strip().matches("[^%#].*")) {
      throw HpComments.error(comment, "nothing may follow this word");
    }
    switch (comment.word()) {
      case "for" -> new HpComments(comment, scope(), standIns).declare();
      case "assume" -> new HpComments(comment, scope(), standIns).assume();
      case "given", "skip" -> pending = Optional.of(comment);
      case "off", "on" -> off = comment.word().equals("off");
      case "expect" ->
          throw HpComments.error(comment, "it must stand at the end of a line that has a step");
      default ->
          throw HpComments.error(
              comment, "no such comment; there are for, assume, given, skip, off, on and expect");
    }
  }

  private void text(Segment.Text text, int index) {
    statements.noteLabels(text, scope());
    // A chain goes on after a short remark, but "with probability >= 1 - d" is no part of it.
    if (text.tokens().size() > 200 || TexToken.spell(text.tokens()).contains("probab")) {
      lastSide = List.of();
    }
    if (scope().isExact() || off) {
      return;
    }
    if (index > 0 && segments.get(index - 1) instanceof Segment.Text) {
      inCase = CaseAtHand.NONE;
    }
    prose(text, index);
  }

  private void prose(Segment.Text text, int index) {
    boolean inStatement = scope().kind() == Segment.ScopeKind.STATEMENT;
    Doubt doubt = new Doubt(text, scope().kind());
    if (!inStatement && doubt.withdraws()) {
      scope().withdraw();
    }
    scope().dropRules(Pseudocode.updated(text));
    List<Supposition> all =
        ProseReader.suppositions(
            text,
            scope().supposes()
                ? ProseReader.Register.ASSUMPTION
                : inStatement ? ProseReader.Register.STATEMENT : ProseReader.Register.RUNNING_TEXT);
    ProseFacts.withoutListedCases(
            facts(
                all,
                index,
                reach ->
                    reach == Supposition.Reach.LASTING
                        || reach == Supposition.Reach.OWED
                        || (inStatement && !scope().supposes())),
            text)
        .forEach(scope()::add);
    if (!scope().supposes() && !text.inAlgorithm()) {
      scope().doubt(doubt);
    }
    inCase =
        inCase.after(
            doubt, facts(all, index, reach -> reach == Supposition.Reach.CASE && !inStatement));
    forNext = facts(all, index, reach -> reach == Supposition.Reach.UNIVERSAL && !inStatement);
    reasonReader.note(text, index);
  }

  private List<KnownFact> facts(
      List<Supposition> suppositions, int index, Predicate<Supposition.Reach> wanted) {
    return suppositions.stream()
        .filter(one -> wanted.test(one.reach()))
        .flatMap(
            one ->
                new ProseFacts(neighbourhood.lexicon(index, scope()), inArgument(index))
                    .of(one).stream())
        .toList();
  }

  /** Whether this text is in a proof, or speaks of an induction. */
  private boolean inArgument(int index) {
    return scope().kind() == Segment.ScopeKind.PROOF
        || textAt(index)
            .filter(text -> TexToken.spell(text.tokens()).contains("nduct"))
            .isPresent();
  }

  private Optional<Segment.Text> textAt(int index) {
    return index >= 0 && index < segments.size() && segments.get(index) instanceof Segment.Text text
        ? Optional.of(text)
        : Optional.empty();
  }

  private String heading() {
    List<String> titles =
        scopes.stream()
            .map(PaperScope::title)
            .filter(title -> !title.isEmpty())
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.reverse(titles);
    return String.join(" · ", titles);
  }

  private String id(SourceLine place) {
    return name + "_" + place.line() + "_" + stepsAtLine.merge(place.line(), 1, Integer::sum);
  }

  /** Uses up the comment that waits for a display. */
  private String mode() {
    String mode = off ? "skip" : pending.map(Segment.Comment::word).orElse("");
    pending = Optional.empty();
    return mode;
  }

  private void lost(SourceLine place, String source, String cause, List<Segment.Comment> comments) {
    Reading reading =
        mode().equals("skip")
            ? new Reading.Skipped()
            : new Reading.Unread(cause, "Mend the display, or put %hp skip before it.");
    Optional<String> expected =
        comments.stream()
            .filter(comment -> comment.word().equals("expect"))
            .findFirst()
            .map(PaperReader::expected);
    displays.add(
        new Paper.Display(
            place,
            heading(),
            source,
            List.of(new Paper.Step(id(place), place, "", false, "", reading, expected))));
    lastSide = List.of();
  }

  private static String expected(Segment.Comment comment) {
    String status = comment.text().replaceFirst("[%#].*", "").strip();
    if (!STATUSES.contains(status)) {
      throw HpComments.error(
          comment,
          "'"
              + status
              + "' is no status; there are holds, needs, fails, vacuous, unknown, unread, given and"
              + " skipped");
    }
    return status;
  }

  private void display(Segment.Displayed display, int index) {
    List<Segment.Comment> comments = new ArrayList<>(display.comments());
    List<Link> links;
    try {
      boolean exact = scope().isExact() || pending.isPresent();
      Predicate<String> mayRange = exact ? scope()::isOpenIndex : letter -> true;
      links = DisplayCutter.steps(GlyphReader.read(display.tokens()), lastSide, exact, mayRange);
    } catch (NotRead fault) {
      lost(display.place(), display.source(), fault.reason(), comments);
      return;
    }
    // A comment above the last step is about this display, and one after it is about what follows.
    int lastLine = links.stream().mapToInt(link -> link.sign().place().line()).max().orElse(0);
    comments.stream()
        .filter(comment -> !comment.word().equals("expect") && comment.place().line() <= lastLine)
        .forEach(this::comment);
    String mode = mode();
    List<Paper.Step> steps =
        mode.equals("skip")
            ? links.stream().map(link -> step(link, comments, id -> new Reading.Skipped())).toList()
            : steps(display, links, index, mode.equals("given"), comments);
    comments.stream()
        .filter(
            comment ->
                comment.word().equals("expect")
                    ? steps.stream().noneMatch(step -> step.place().equals(comment.place()))
                    : comment.place().line() > lastLine)
        .forEach(this::comment);
    displays.add(new Paper.Display(display.place(), heading(), display.source(), steps));
    if (scopes.stream().anyMatch(scope -> scope.kind() == Segment.ScopeKind.STATEMENT)) {
      statements.noteSteps(steps);
    }
    lastSide = links.isEmpty() ? List.of() : links.get(links.size() - 1).right();
    forNext = List.of();
  }

  private List<Paper.Step> steps(
      Segment.Displayed display,
      List<Link> links,
      int index,
      boolean given,
      List<Segment.Comment> comments) {
    DisplayPart whole = new DisplayPart(links, textAt(index - 1), textAt(index + 1), false);
    ChainEnds ends = new ChainEnds();
    List<Paper.Step> steps = new ArrayList<>();
    for (DisplayPart part : scope().isExact() ? List.of(whole) : whole.parted(display.tokens())) {
      part.before().filter(text -> part.interjected()).ifPresent(text -> prose(text, index));
      PartReader reader = reader(part, index, given);
      Optional<PaperScope> before = conclusions.before(scope());
      BiFunction<Link, String, Reading> reading = reader.in(scope(), ends);
      List<Paper.Step> read =
          part.links().stream()
              .map(link -> step(link, comments, id -> reading.apply(link, id)))
              .toList();
      conclusions.add(before, reader, read);
      steps.addAll(read);
    }
    return List.copyOf(steps);
  }

  private PartReader reader(DisplayPart part, int index, boolean given) {
    boolean exact = scope().isExact();
    List<KnownFact> after =
        part.after()
            .filter(text -> !exact)
            .map(text -> facts(ProseReader.afterthoughts(text), index + 1, reach -> true))
            .orElse(List.of());
    return new PartReader(
        part,
        given,
        inArgument(index - 1),
        exact
            ? List.of()
            : Stream.of(inCase.facts(), forNext, after).flatMap(List::stream).toList(),
        exact ? Reasons.NONE : reasonReader.of((Segment.Displayed) segments.get(index), index),
        neighbourhood.lexicon(index, scope()),
        exact ? List.of() : neighbourhood.evidence(index),
        standIns);
  }

  private Paper.Step step(
      Link link, List<Segment.Comment> comments, Function<String, Reading> reading) {
    SourceLine place = link.sign().place();
    String id = id(place);
    Optional<String> expected =
        comments.stream()
            .filter(comment -> comment.word().equals("expect") && comment.place().equals(place))
            .findFirst()
            .map(PaperReader::expected);
    return new Paper.Step(
        id,
        place,
        link.label(),
        link.continues(),
        Glyph.tex(link.glyphs()),
        reading.apply(id),
        expected);
  }
}
