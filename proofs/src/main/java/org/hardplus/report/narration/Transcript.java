package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Term;
import org.hardplus.report.Outcome;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.store.Certified;

/** The plain-text account of a claim. Its mathematics comes from the theorem that was checked. */
public final class Transcript {
  private static final String HEADING = "Hardplus transcript of ";

  private static final Pattern LONG_TABLE =
      Pattern.compile("(?m)^(def \\S+ = \\[[-0-9/,\\[\\] \\n]{200})[-0-9/,\\[\\] \\n]{2000,}\\]");

  private static final Pattern DEFINITION = Pattern.compile("(?m)^def ([^\\s(]+).*\\n(?: .*\\n)*+");

  private final Certified certified;
  private final Theorem theorem;
  private final Statement statement;
  private final StatementPrinter statements = new StatementPrinter();
  private final StringBuilder text = new StringBuilder();

  private Transcript(Certified certified) {
    this.certified = certified;
    this.theorem = certified.theorem();
    this.statement = theorem.claim().statement();
  }

  /** For an outcome that has a certificate. */
  static String of(Outcome outcome) {
    return new Transcript(outcome.certified().orElseThrow()).write(outcome);
  }

  private String write(Outcome outcome) {
    Claim.Notes notes = outcome.claim().notes();
    text.append(HEADING).append(theorem.id()).append('\n');
    section("Place", notes.place().isEmpty() ? List.of() : List.of(notes.place()));
    section("Statement", List.of(readable(theorem.claim().text(statements), statements)));
    section("Taken to exist", Remarks.granted(statement).stream().toList());
    section("Verdict", List.of(theorem.verdict() + ": " + meaning(theorem.verdict())));
    section("Finding", Remarks.finding(outcome).stream().toList());
    section(
        "Cited, and so taken on trust",
        theorem.citations().stream().map(Transcript::citation).toList());
    Refutation.of(theorem)
        .ifPresent(refutation -> section("Counterexample", refutation.linesWithSecondOpinion()));
    section("Elsewhere", outcome.whereDefined().map(Remarks::whereDefined).stream().toList());
    section("Diagnosis", Remarks.diagnosis(outcome.diagnosis()));
    section("Caution", outcome.mayBeEmpty() ? List.of(Remarks.MAY_BE_EMPTY) : List.of());
    section(
        "Repair",
        outcome.repair().flatMap(Outcome.Repair::outcome).stream()
            .map(repair -> notes.repair() + " (" + repair.verdict() + ")")
            .toList());
    theorem
        .example()
        .filter(example -> !WitnessText.of(statement, example.point()).line().isEmpty())
        .ifPresent(
            example ->
                section(
                    "A point that meets the assumptions",
                    List.of(WitnessText.of(statement, example.point()).line())));
    section(
        "Lemmas used", certified.lemmas().stream().map(lemma -> lemma(lemma.theorem())).toList());
    proof();
    int total = certified.stepsByRule().values().stream().mapToInt(Integer::intValue).sum();
    List<String> counts = new ArrayList<>();
    certified.stepsByRule().forEach((rule, count) -> counts.add(rule + " " + count));
    section("Kernel steps", List.of(total + " in all: " + String.join(", ", counts)));
    section(
        "To replay, if the output folder is out",
        List.of(Subjects.replay(Subjects.certificate("", theorem.id()))));
    return text.toString();
  }

  /** With long tables cut, and without the defs of standard notation that the printer gave. */
  private static String readable(String printed, StatementPrinter printer) {
    Set<String> unsaid = new HashSet<>();
    printer
        .names()
        .forEach(
            (named, name) -> {
              if (Notion.isEncoding(named)
                  || Notion.isCalled(named, "tends_to")
                  || (Notion.needsNoDefinition(named) && name.equals(named.name()))) {
                unsaid.add(name);
              }
            });
    String kept =
        DEFINITION
            .matcher(printed)
            .replaceAll(found -> unsaid.contains(found.group(1)) ? "" : "$0");
    return LONG_TABLE.matcher(kept).replaceAll("$1 ... (the certificate has the whole table)");
  }

  static String meaning(Verdict verdict) {
    return switch (verdict) {
      case PROVED -> "the kernel accepted a proof from the axioms alone.";
      case CONDITIONAL -> "the kernel accepted a proof from the axioms and the cited statements.";
      case REFUTED -> "the kernel accepted that the claim fails at the point below.";
      case VACUOUS -> "the kernel accepted that the assumptions contradict each other.";
      case UNKNOWN -> "neither a proof nor a counterexample was found.";
    };
  }

  private static String citation(Theorem.Citation citation) {
    StatementPrinter printer = new StatementPrinter();
    return citation.id()
        + "\n"
        + Display.block("  ", readable(citation.claim().text(printer), printer));
  }

  private static String lemma(Theorem lemma) {
    String title = lemma.claim().title();
    return lemma.id() + " (" + lemma.verdict() + ")" + (title.isEmpty() ? "" : ": " + title);
  }

  private void proof() {
    Set<Term> own = new HashSet<>();
    theorem.claim().statement().assumptions().forEach(assumption -> addConjuncts(assumption, own));
    theorem
        .claim()
        .statement()
        .variables()
        .forEach(
            variable -> addConjuncts(variable.type().contains(variable.variable().term()), own));
    List<String> steps = new ArrayList<>();
    List<Term> shown = new ArrayList<>();
    for (Theorem.Milestone milestone : theorem.milestones()) {
      shown.add(milestone.shown().formula());
      shown.addAll(milestone.shown().assumptions());
    }
    String definitions =
        readable(statements.definitions(shown.stream().distinct().toList()), statements);
    section(
        "Further definitions in the proof",
        definitions.isEmpty() ? List.of() : List.of(definitions));
    ReadBack reading =
        new ReadBack(
                statement.variables(),
                named -> statements.names().getOrDefault(named, named.name()),
                Printer::unusedName)
            .about(statement);
    for (Theorem.Milestone milestone : theorem.milestones()) {
      steps.add(
          "step "
              + milestone.step()
              + ", "
              + milestone.label()
              + ": "
              + reading.text(milestone.shown().formula()));
      for (Term assumption : milestone.shown().assumptions()) {
        if (!own.contains(assumption)) {
          steps.add("    given " + reading.text(assumption));
        }
      }
    }
    section("Proof, under the claim's assumptions", steps);
  }

  private static void addConjuncts(Term formula, Set<Term> conjuncts) {
    conjuncts.add(formula);
    if (formula.is(Op.AND)) {
      formula.arguments().forEach(part -> addConjuncts(part, conjuncts));
    }
  }

  private void section(String heading, List<String> entries) {
    if (!entries.isEmpty()) {
      text.append('\n').append(heading).append('\n');
      entries.forEach(entry -> text.append(Display.block("  ", entry)).append('\n'));
    }
  }
}
