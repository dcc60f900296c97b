package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Numerals;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.Stated;

/** Puts statements, points and definitions into words and formulas, and gives each def once. */
final class Wording {
  private static final int LINE_WIDTH = 70;
  private static final int MAX_LINES = 200;

  private static final int MAX_BRIEF_SYMBOLS = 80;
  private static final int MAX_DEFINITIONS = 60;

  final Typesetter typesetter;

  private final Statement statement;
  private final Set<Named> met = new HashSet<>();
  private final List<Named> undefined = new ArrayList<>();
  private final Set<Op> metActivations = new HashSet<>();
  private final List<Op> activations = new ArrayList<>();

  Wording(Statement statement) {
    this.statement = statement;
    this.typesetter = new Typesetter(statement);
  }

  Box formula(Term term) {
    meet(term);
    return typesetter.of(term);
  }

  private void meet(Term term) {
    term.visit(
        part -> {
          if (part.head() instanceof Named named
              && !Notion.needsNoDefinition(named)
              && met.add(named)) {
            undefined.add(named);
          } else if (part.head() instanceof Op op
              && Activations.NAMES.contains(op)
              && metActivations.add(op)) {
            activations.add(op);
          }
        });
  }

  List<Block> statement() {
    List<Block> blocks = new ArrayList<>();
    List<Term> assumptions = Stated.assumptions(statement);
    List<Parameter> variables = Stated.variables(statement);
    boolean assumes = !assumptions.isEmpty();
    if (!variables.isEmpty()) {
      blocks.add(Line.of("For all ").then(declarations(variables)).text(assumes ? " with" : ":"));
    } else if (assumes) {
      blocks.add(Line.of("Assuming"));
    }
    assumptions.forEach(each -> blocks.addAll(displayed(each)));
    if (assumes) {
      blocks.add(Line.of("the claim is that"));
    }
    blocks.addAll(displayed(statement.goal()));
    List<Box> sizes =
        Notions.dimensions(variables).stream()
            .filter(Term::hasVariables)
            .map(typesetter::of)
            .toList();
    if (!sizes.isEmpty()) {
      blocks.add(
          Line.of(sizes.size() == 1 ? "The dimension " : "The dimensions ")
              .then(Line.joined(sizes.stream().map(Line::of).toList(), ", "))
              .text(sizes.size() == 1 ? " is at least 1." : " are at least 1."));
    }
    Remarks.granted(statement).ifPresent(remark -> blocks.add(ClaimDocument.sentence(remark)));
    return blocks;
  }

  private Form read(Term formula) {
    return typesetter.read(formula, Shape.plain(Type.REAL));
  }

  /** Whether it is shown with an "and", and not as a chain or an equivalence. */
  private boolean isConjunction(Term formula) {
    if (!formula.is(Op.AND)) {
      return false;
    }
    Form form = read(formula);
    return !Typesetter.isChain(form) && !(form instanceof Form.Usage);
  }

  /** A long conjunction is broken between its parts, and a long chain between its links. */
  List<Block> displayed(Term formula) {
    Box whole = formula(formula);
    if (isLongChain(formula)) {
      return List.of(chain(formula));
    } else if (!isLong(formula) || !isConjunction(formula)) {
      return List.of(new Block.Displayed(whole));
    } else if (conjuncts(formula).stream()
        .anyMatch(part -> isLongChain(part.is(Op.IMPLIES) ? part.body() : part))) {
      return itemized(conjuncts(formula));
    }
    List<Block> lines = new ArrayList<>();
    List<Box> line = new ArrayList<>();
    for (Term conjunct : conjuncts(formula)) {
      if (lines.size() == MAX_LINES) {
        lines.add(Line.of("The certificate has the rest."));
        return lines;
      }
      Box part = typesetter.conjunct(read(conjunct));
      if (!line.isEmpty()) {
        if (new Box.Row(line).width() + part.width() > LINE_WIDTH) {
          lines.add(new Block.Displayed(new Box.Row(List.copyOf(line))));
          line.clear();
        }
        line.add(Box.prose("and"));
      }
      line.add(part);
    }
    lines.add(new Block.Displayed(new Box.Row(List.copyOf(line))));
    return lines;
  }

  private boolean isLong(Term formula) {
    Form form = read(formula);
    return form instanceof Form.Omitted
        || form.size() > Typesetter.MAX_SYMBOLS
        || typesetter.of(form).width() > LINE_WIDTH;
  }

  private boolean isLongChain(Term formula) {
    return Terms.links(formula).size() > 2 && Typesetter.isChain(read(formula)) && isLong(formula);
  }

  private Block chain(Term formula) {
    List<Term> links = Terms.links(formula);
    return new Block.Chain(
        typesetter.of(links.get(0).argument(0)),
        links.stream()
            .map(
                link ->
                    new Block.Link(
                        Typesetter.relation((Op) link.head()),
                        typesetter.of(link.body()),
                        Line.EMPTY))
            .toList());
  }

  private List<Block> itemized(List<Term> parts) {
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Term part = parts.get(i);
      Line lead = Line.strong("Part " + (i + 1) + " of " + parts.size() + ".");
      boolean conditional = part.is(Op.IMPLIES) && isLongChain(part.body());
      blocks.add(
          conditional
              ? lead.text(" If ").formula(typesetter.of(part.argument(0))).text(", then")
              : lead);
      blocks.addAll(displayed(conditional ? part.body() : part));
    }
    return blocks;
  }

  private List<Term> conjuncts(Term formula) {
    if (!isConjunction(formula)) {
      return List.of(formula);
    }
    return formula.arguments().stream().flatMap(part -> conjuncts(part).stream()).toList();
  }

  Line declarations(List<Parameter> variables) {
    List<Line> groups = new ArrayList<>();
    List<String> names = new ArrayList<>();

    for (int i = 0; i < variables.size(); i++) {
      Shape type = variables.get(i).shape();
      names.add(variables.get(i).name());
      if (i + 1 == variables.size() || !variables.get(i + 1).shape().equals(type)) {
        groups.add(Line.of(typesetter.declaration(names, type)));
        names.clear();
      }
    }
    return Line.joined(groups, "; ");
  }

  /** The defs that the formulas since the last call need, each before those that it calls. */
  List<Block> definitions() {
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < Math.min(undefined.size(), MAX_DEFINITIONS); i++) {
      Named named = undefined.get(i);
      blocks.add(new Block.Displayed(typesetter.definition(named)));
      if (named instanceof Definition definition) {
        meet(definition.body());
      } else {
        blocks.add(Line.of(describe((Table) named)));
      }
    }
    if (undefined.size() > MAX_DEFINITIONS) {
      blocks.add(Line.of("The certificate has the other definitions."));
    }
    activations.forEach(op -> blocks.add(new Block.Displayed(Activations.definition(op))));
    activations.clear();
    undefined.clear();
    return blocks;
  }

  private static String describe(Table table) {
    return "A table of "
        + table.shape().stream().map(String::valueOf).collect(Collectors.joining(" × "))
        + (Numerals.isShownWhole(table)
            ? " numbers."
            : " numbers, all of which are in the certificate.")
        + " Indices start at "
        + table.firstIndex()
        + ", and the value outside the table is 0.";
  }

  /** On one line. */
  Line point(Map<String, Certificate.Value> point) {
    return witness(point).line();
  }

  WitnessWording witness(Map<String, Certificate.Value> point) {
    return new WitnessWording(new Witness(statement, point), this);
  }

  /** The assumptions and the goal as one formula, if that is short, with each type but real. */
  static Optional<Line> brief(Statement statement) {
    Term said =
        Stated.assumptions(statement).stream()
            .reduce(Op.AND::of)
            .map(assumed -> Op.IMPLIES.of(assumed, statement.goal()))
            .orElse(statement.goal());
    Wording wording = new Wording(statement);
    Form form = wording.read(said);
    if (form instanceof Form.Omitted
        || (statement.wording().isPresent() ? form.size() : said.size()) > MAX_BRIEF_SYMBOLS) {
      return Optional.empty();
    }
    Line formula = Line.of(wording.formula(said));
    List<Parameter> restricted =
        Stated.variables(statement).stream()
            .filter(each -> !each.type().equals(Type.REAL))
            .toList();
    return Optional.of(
        restricted.isEmpty()
            ? formula
            : formula.text(", for ").then(wording.declarations(restricted)));
  }
}
