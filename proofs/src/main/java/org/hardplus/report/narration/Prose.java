package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.report.argument.Ground;
import org.hardplus.report.argument.Passage;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;

/** Puts the passages of an argument into words. */
final class Prose {
  private static final String DEFINITION_OF = "the definition of ";
  private static final int MAX_INLINE_WIDTH = 40;
  private static final int MAX_DERIVATIVE_SYMBOLS = 45;

  private final Wording wording;
  private final Term claim;
  private final Function<String, Line> lemmaNames;

  /** Parts with no tag still need an anchor of their own. */
  private int lastAnchor = 1_000;

  Prose(Wording wording, Term claim, Function<String, Line> lemmaNames) {
    this.claim = claim;
    this.wording = wording;
    this.lemmaNames = lemmaNames;
  }

  /** The passages show the goal, which the reader has just seen. */
  List<Block> of(List<Passage> passages, Term goal) {
    List<Block> blocks = new ArrayList<>();
    Term aim = goal;
    for (Passage passage : passages) {
      blocks.addAll(blocks(passage, aim));
      aim = passage.kind() == Passage.Kind.REDUCTION ? passage.formula() : aim;
    }
    return blocks;
  }

  private List<Block> blocks(Passage passage, Term goal) {
    Term term = passage.formula();
    Line why = grounds(passage.grounds());
    Line by = why.isEmpty() ? why : Line.of("By ").then(why).text(", ");
    return switch (passage.kind()) {
      case FACT ->
          List.of(
              new Block.Step(
                  passage.tag(),
                  "(" + passage.tag() + ")",
                  formula(term),
                  why.isEmpty() ? why : Line.of("by ").then(why),
                  of(passage.body(), term)));
      case CONCLUSION -> List.of(conclusion(term, goal, why));
      case IDENTITY ->
          List.of(
              Line.of(
                  "The two sides agree once they are multiplied out and any denominators are cleared."));
      case DIFFERENCE -> displayed(opening(by, "the difference of the two sides is"), term);
      case EXCLUSION ->
          after(
              displayed(opening(by, "we have"), term),
              "Were the inequality false, the left side here would be less than the right.");
      case ABSURDITY ->
          after(
              displayed(opening(by, "we have"), term),
              "That is impossible, as the left side is positive.");
      case CASE -> part(Line.strong("Case").text(" ").then(formula(term)).text("."), passage, goal);
      case REDUCTION -> displayed(opening(by, "it is enough to show"), term);
      case INDUCTION -> List.of(Line.of("By induction on ").then(variables(passage)).text("."));
      case BASE ->
          part(
              Line.strong("Base case").text(" ").then(formula(term)).text("."),
              passage,
              Terms.TRUE);
      case STEP -> part(step(passage), passage, goal);
      case SUPPOSITION -> flat(supposition(passage, goal), passage, inner(passage, goal));
      case DENIAL ->
          flat(
              Line.of("Suppose instead that ").then(formula(term)).text("."), passage, Terms.FALSE);
      case NAMING -> List.of(naming(term));
      case CHOICE ->
          List.of(
              opening(by, "there is ")
                  .then(variables(passage))
                  .text(" with ")
                  .then(formula(term))
                  .text("."));
      case MEAN_VALUE ->
          List.of(
              Line.of("By the mean value theorem, ")
                  .then(formula(term.body()))
                  .text(" for some ")
                  .then(variables(passage))
                  .text(" with ")
                  .then(formula(term.argument(0)))
                  .text("."));
    };
  }

  private Line step(Passage passage) {
    Term variable = passage.variables().get(0).term();
    Line lead =
        Line.strong("Induction step")
            .text(" from ")
            .then(formula(Op.SUBTRACT.of(variable, Terms.ONE)))
            .text(" to ")
            .then(formula(variable));
    return (passage.formula().is(Op.TRUE)
            ? lead
            : lead.text(", where ").then(formula(passage.formula())))
        .text(".");
  }

  private static Line opening(Line by, String words) {
    return by.text(by.isEmpty() ? Remarks.capitalised(words) : words);
  }

  private List<Block> displayed(Line lead, Term term) {
    Box box = wording.formula(term);
    return box.width() <= MAX_INLINE_WIDTH
        ? List.of(lead.text(" ").formula(box).text("."))
        : List.of(lead, new Block.Displayed(box));
  }

  private static List<Block> after(List<Block> blocks, String sentence) {
    return blocks.size() == 1
        ? List.of(((Line) blocks.get(0)).text(" " + sentence))
        : Stream.concat(blocks.stream(), Stream.of(Line.of(sentence))).toList();
  }

  /** What is left of the goal under the supposition. */
  private static Term inner(Passage supposition, Term goal) {
    if (goal.is(Binder.Kind.FORALL) && supposition.variables().size() == 1) {
      return Substitution.instantiate(goal.body(), List.of(supposition.variables().get(0).term()));
    }
    return goal.is(Op.IMPLIES) ? goal.body() : Terms.TRUE;
  }

  private Line conclusion(Term term, Term goal, Line why) {
    Line reasons = why.isEmpty() ? Line.of(" directly") : Line.of(" from ").then(why);
    if (term.is(Op.FALSE)) {
      return Line.of("A contradiction follows").then(reasons).text(".");
    }
    return (term.equals(goal) ? Line.of(term.equals(claim) ? "The claim" : "This") : formula(term))
        .text(" follows")
        .then(reasons)
        .text(".");
  }

  private Line supposition(Passage passage, Term goal) {
    Line condition = formula(passage.formula());
    if (passage.variables().isEmpty()) {
      return Line.of("Suppose ").then(condition).text(".");
    }
    if (goal.head() instanceof Binder binder
        && binder.name().equals(passage.variables().get(0).name())) {
      return Line.of("Fix ").then(variables(passage)).text(".");
    }
    Line fixed = Line.of("Take any ").then(variables(passage));
    return (passage.formula().is(Op.TRUE) ? fixed : fixed.text(" with ").then(condition)).text(".");
  }

  /** A reader differentiates sooner than read a long derivative. */
  private Line naming(Term equations) {
    Line named = Line.of("Put ").then(formula(equations.argument(0)));
    return (equations.body().size() > MAX_DERIVATIVE_SYMBOLS
            ? named
            : named.text(", so ").then(formula(equations.body())))
        .text(".");
  }

  private List<Block> flat(Line lead, Passage passage, Term goal) {
    List<Block> blocks = of(passage.body(), goal);
    if (blocks.get(0) instanceof Line first) {
      blocks.set(0, lead.text(" ").then(first));
    } else {
      blocks.add(0, lead);
    }
    return blocks;
  }

  private List<Block> part(Line lead, Passage passage, Term goal) {
    List<Block> body = flat(lead, passage, goal);
    return List.of(new Block.Step(++lastAnchor, "", (Line) body.remove(0), Line.EMPTY, body));
  }

  private Line variables(Passage passage) {
    return Line.joined(
        passage.variables().stream()
            .map(each -> Line.of(wording.typesetter.name(each.name())))
            .toList(),
        ", ");
  }

  private Line formula(Term term) {
    return Line.of(wording.formula(term));
  }

  private Line grounds(List<Ground> grounds) {
    List<Line> lines = new ArrayList<>();
    List<Line> defined = new ArrayList<>();
    int place = 0;
    for (Ground ground : grounds) {
      Optional<Line> name = defined(ground);
      place = defined.isEmpty() ? lines.size() : place;
      name.ifPresentOrElse(defined::add, () -> lines.add(ground(ground)));
    }
    if (!defined.isEmpty()) {
      lines.add(
          place,
          Line.of(defined.size() == 1 ? DEFINITION_OF : "the definitions of ")
              .then(listed(defined)));
    }
    return listed(lines);
  }

  /** What the ground is the definition of. */
  private Optional<Line> defined(Ground ground) {
    if (ground instanceof Ground.Words words && words.text().startsWith(DEFINITION_OF)) {
      return Optional.of(Line.of(words.text().substring(DEFINITION_OF.length())));
    }
    return ground instanceof Ground.Unfolding unfolding
        ? Optional.of(Line.of(wording.typesetter.name(unfolding.name())))
        : Optional.empty();
  }

  private static Line listed(List<Line> lines) {
    int last = lines.size() - 1;
    return last < 1
        ? Line.joined(lines, "")
        : Line.joined(lines.subList(0, last), ", ").text(" and ").then(lines.get(last));
  }

  private Line ground(Ground ground) {
    if (ground instanceof Ground.Earlier earlier) {
      return Line.of(new Inline.Reference(earlier.tag(), "(" + earlier.tag() + ")"));
    } else if (ground instanceof Ground.Words words) {
      return Line.of(words.text()).then(words.at().map(this::formula).orElse(Line.EMPTY));
    }
    return ground instanceof Ground.Result result
        ? lemmaNames.apply(result.id())
        : formula(((Ground.Evident) ground).formula());
  }
}
