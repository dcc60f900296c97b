package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.argument.Glossary;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Outline.Kind;
import org.hardplus.report.narration.Outline.Node;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.reading.Transparent;

/**
 * Tells an outline as a proof. Each open assumption of a step is the claim's own, or is stated
 * above the step in its block or in one around it.
 */
final class Narration {
  /** All that is told of a proof that has no steps and names no lemma. */
  static final Line DIRECTLY = Line.of("The claim follows directly.");

  private static final int MAX_STEPS = 400;
  private static final int MAX_LEAD_SYMBOLS = 150;

  private final Abbreviations names;
  private final Wording wording;
  private final Function<String, Inline> lemmaNames;
  private final Map<Node, String> tags = new HashMap<>();
  private final Transparent transparent;
  private int numbered;
  private int told;

  private Narration(
      Abbreviations names, Function<String, Inline> lemmaNames, Transparent transparent) {
    this.transparent = transparent;
    this.names = names;
    this.wording = names.wording;
    this.lemmaNames = lemmaNames;
  }

  static List<Block> of(
      Outline outline,
      Statement statement,
      Abbreviations names,
      Function<String, Inline> lemmaNames) {
    Set<Term> given = new HashSet<>();
    statement.assumptions().forEach(assumption -> suppose(assumption, given));
    for (Parameter variable : statement.variables()) {
      suppose(variable.type().contains(variable.variable().term()), given);
    }
    Narration narration = new Narration(names, lemmaNames, new Transparent(statement));
    List<Term> formulas = new ArrayList<>();
    outline.root.children.forEach(node -> collect(node, statement.goal(), formulas));
    List<Block> blocks = new ArrayList<>(names.introduce(formulas, true).stream().toList());
    blocks.addAll(narration.block(outline.root.children, given, statement.goal()));
    if (narration.told > MAX_STEPS) {
      blocks.add(Line.of("The first " + MAX_STEPS + " steps are shown. The certificate has all."));
    }
    return blocks;
  }

  private static void collect(Node node, Term goal, List<Term> formulas) {
    formulas.addAll(shownBy(node, goal));
    node.children.forEach(child -> collect(child, goal, formulas));
  }

  private static List<Term> shownBy(Node node, Term goal) {
    List<Term> formulas = new ArrayList<>();
    if (!isClaim(node, goal) && !node.kind.isCase()) {
      formulas.add(node.formula());
    }
    node.uses.stream()
        .filter(used -> used.kind == Kind.LINK)
        .forEach(link -> formulas.add(link.formula()));
    return formulas;
  }

  private static void suppose(Term formula, Set<Term> given) {
    given.add(formula);
    if (formula.is(Op.AND)) {
      formula.arguments().forEach(part -> suppose(part, given));
    }
  }

  private List<Block> block(List<Node> nodes, Set<Term> outer, Term goal) {
    Set<Term> given = new HashSet<>(outer);
    List<Block> blocks = new ArrayList<>();
    for (Node node : nodes) {
      if (++told > MAX_STEPS) {
        break;
      }
      List<Term> supposed = new ArrayList<>(unstated(node, given));
      if (node.kind.isCase()) {
        supposed.removeIf(each -> nodes.stream().filter(other -> restsOn(other, each)).count() < 2);
      }
      if (!supposed.isEmpty()) {
        blocks.add(Line.of("Suppose ").then(conditions(supposed)).text("."));
        supposed.forEach(assumption -> suppose(assumption, given));
      }
      names.introduce(shownBy(node, goal), false).ifPresent(blocks::add);
      blocks.add(node.kind.isCase() ? branch(node, given, goal) : step(node, given, goal));
    }
    return blocks;
  }

  private static boolean restsOn(Node node, Term assumption) {
    return node.shown.assumptions().contains(assumption);
  }

  private static List<Term> unstated(Node node, Set<Term> given) {
    return node.shown.assumptions().stream().filter(each -> !given.contains(each)).toList();
  }

  private Line conditions(List<Term> formulas) {
    Term all = formulas.stream().map(Formulas::positive).reduce(Op.AND::of).orElseThrow();
    return Line.of(names.formula(all));
  }

  private Block branch(Node node, Set<Term> outer, Term goal) {
    List<Term> conditions = unstated(node, outer);
    Set<Term> given = new HashSet<>(outer);
    conditions.forEach(condition -> suppose(condition, given));
    Line lead =
        Line.strong(
            switch (node.kind) {
              case BASE -> "Base case";
              case STEP -> "Induction step";
              case OTHERWISE -> conditions.isEmpty() ? "Otherwise" : "Case";
              default -> conditions.isEmpty() ? "One case" : "Case";
            });
    if (!conditions.isEmpty()) {
      lead = lead.text(node.kind == Kind.STEP ? ", given " : " ").then(conditions(conditions));
    }
    List<Block> body = block(node.children, given, node.formula());
    if (!node.formula().equals(goal)) {
      body.add(hence(node.formula()).text(" ").then(reasons(node)));
    } else if (!endsInCases(node) || !reasons(node).isEmpty()) {
      body.add(ending("This case follows", node));
    }
    return new Block.Step(node.step, "", lead, Line.EMPTY, body);
  }

  private Line hence(Term formula) {
    return formula.is(Op.FALSE)
        ? Line.of("This is a contradiction")
        : Line.of("Hence ").formula(names.formula(formula));
  }

  private static boolean endsInCases(Node node) {
    return !node.children.isEmpty() && node.children.get(node.children.size() - 1).kind.isCase();
  }

  private Line ending(String words, Node node) {
    Line reasons = reasons(node);
    return Line.of(words + (reasons.isEmpty() ? " directly" : " ")).then(reasons).text(".");
  }

  private Block step(Node node, Set<Term> given, Term goal) {
    String tag = isClaim(node, goal) ? "" : tag(node);
    if (node.kind == Kind.CALC && isChain(node)) {
      List<Block> body = block(node.children, given, node.formula());
      body.add(chain(node));
      return new Block.Step(node.step, tag, Line.of("Calculate:"), Line.EMPTY, body);
    }
    if (isClaim(node, goal) && node.children.isEmpty()) {
      return reasons(node).isEmpty() ? DIRECTLY : ending("The claim follows", node);
    }
    Line lead = lead(node, goal);
    List<Block> body = block(node.children, given, node.formula());
    Term formula = names.shortened(node.formula());
    if (node.kind == Kind.HAVE && formula.size() > MAX_LEAD_SYMBOLS && formula.is(Op.AND)) {
      body.addAll(0, wording.displayed(formula));
      body.add(ending("This follows", node));
      return new Block.Step(node.step, tag, Line.of("We have"), Line.EMPTY, body);
    }
    if (node.kind == Kind.OBTAIN) {
      choose(node.formula(), given);
    }
    if (body.isEmpty() || endsInCases(node)) {
      return new Block.Step(node.step, tag, lead, reasons(node), body);
    }
    body.add(
        ending(node.kind == Kind.CONTRADICTION ? "A contradiction follows" : "It follows", node));
    return new Block.Step(node.step, tag, lead, Line.EMPTY, body);
  }

  private static boolean isClaim(Node node, Term goal) {
    return node.kind == Kind.SHOW && node.formula().equals(goal) && !goal.is(Op.FALSE);
  }

  private String tag(Node node) {
    String tag = "(" + (node.name.isEmpty() ? String.valueOf(++numbered) : node.name) + ")";
    tags.put(node, tag);
    return tag;
  }

  private Line lead(Node node, Term goal) {
    Line formula =
        isClaim(node, goal)
            ? Line.of(endsInCases(node) ? "The claim follows by cases." : "To show the claim:")
            : Line.of(names.formula(node.formula()));
    return switch (node.kind) {
      case OBTAIN -> Line.strong("Choose").text(" ").then(chosen(node.formula())).then(formula);
      case INDUCTION -> Line.strong("By induction").text(", ").then(formula);
      case CONTRADICTION -> Line.strong("By contradiction").text(", ").then(formula);
      default -> formula;
    };
  }

  private Line chosen(Term existence) {
    List<Line> values = new ArrayList<>();
    for (Term rest = existence;
        rest.head() instanceof Binder binder && binder.kind() == Binder.Kind.EXISTS;
        rest = rest.body()) {
      values.add(Line.of(wording.typesetter.name(binder.name())));
    }
    return values.isEmpty() ? Line.EMPTY : Line.joined(values, ", ").text(" as in ");
  }

  /** The later steps may assume what the chosen values satisfy, under the binders' own names. */
  private static void choose(Term existence, Set<Term> given) {
    if (existence.head() instanceof Binder binder && binder.kind() == Binder.Kind.EXISTS) {
      Term value = new Parameter(binder.name(), binder.type()).variable().term();
      Term body = Substitution.instantiate(existence.body(), List.of(value));
      suppose(Formulas.guardAt(existence, value), given);
      suppose(body, given);
      choose(body, given);
    }
  }

  /** The links in the order in which they lead from the left side; fewer if they do not. */
  private static List<Node> links(Node calc) {
    List<Node> left = new ArrayList<>(calc.uses);
    List<Node> links = new ArrayList<>();
    Term reached = calc.formula().argument(0);
    for (int i = 0; i < left.size(); i++) {
      Term link = left.get(i).formula();
      if (link.isRelation() && link.argument(0).equals(reached)) {
        links.add(left.remove(i));
        reached = link.body();
        i = -1;
      }
    }
    return reached.equals(calc.formula().body()) ? links : List.of();
  }

  private static boolean isChain(Node calc) {
    return calc.formula().isRelation() && !links(calc).isEmpty();
  }

  private Block chain(Node calc) {
    List<Block.Link> rows = new ArrayList<>();
    for (Node link : links(calc)) {
      rows.add(
          new Block.Link(
              Typesetter.relation((Op) link.formula().head()),
              names.formula(link.formula().body()),
              reasons(link)));
    }
    return new Block.Chain(names.formula(calc.formula().argument(0)), rows);
  }

  private Line reasons(Node node) {
    List<Line> reasons = new ArrayList<>();
    for (Node used : node.uses) {
      String tag = tags.get(used);
      if (tag != null) {
        reasons.add(Line.of(new Inline.Reference(used.step, tag)));
      }
    }
    node.lemmas.stream()
        .filter(id -> !Glossary.isBookkeeping(id))
        .sorted(Subjects.STANDARD_LAST)
        .map(id -> Glossary.phrase(id).map(Line::of).orElseGet(() -> Line.of(lemmaNames.apply(id))))
        .distinct()
        .forEach(reasons::add);
    node.unfolded.stream()
        .flatMap(name -> Glossary.unfolded(name).stream())
        .distinct()
        .map(Line::of)
        .forEach(reasons::add);
    List<Line> defs =
        node.unfolded.stream()
            .filter(name -> !transparent.has(name) && Glossary.unfolded(name).isEmpty())
            .map(name -> Line.of(wording.typesetter.name(name)))
            .toList();
    if (!defs.isEmpty()) {
      reasons.add(Line.of("unfolding ").then(Line.joined(defs, ", ")));
    }
    return reasons.isEmpty() ? Line.EMPTY : Line.of("by ").then(Line.joined(reasons, ", "));
  }
}
