package org.hardplus.report.narration;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.SecondOpinion;
import org.hardplus.numeric.Undefinedness;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;

/** Explains a counterexample that the kernel accepted, so that a person can check it by hand. */
public final class Refutation {
  static final int DIGITS = 15;
  static final String ESTIMATED = "estimated outside the kernel";
  private static final int ESTIMATE_PLACES = 6;

  /** More than an enclosure shows, so that a reader sees apfloat's value lie inside it. */
  static final int OPINION_DIGITS = DIGITS + 5;

  /** Past this, an exact value tells a reader less than its leading digits do. */
  static final int MAX_EXACT_BITS = 200;

  record Quantity(String name, Term term) {}

  private final Statement statement;
  private final Certificate.Counterexample found;
  private final Witness witness;
  private final ReadBack reading;

  /** The position among the conditions of the one that fails, of those that the author wrote. */
  private final int position;

  /** For a line that is random, the position of the first outcome at which it fails. */
  private final OptionalInt outcome;

  private final Valuation valuation;

  private Refutation(Statement statement, Certificate.Counterexample found) {
    this.statement = statement;
    this.found = found;
    this.witness = new Witness(statement, found.point());
    this.reading = ReadBack.of(statement);
    Valuation point = new Valuation(statement.variables(), Points.parse(statement, found.point()));
    this.position = written(point);
    this.outcome =
        IntStream.range(0, witness.outcomes.size()).filter(i -> failsAt(at(point, i))).findFirst();
    this.valuation = outcome.isPresent() ? at(point, outcome.getAsInt()) : point;
  }

  /** What is undefined in a line is so first in the tacit assumption that stands before it. */
  private int written(Valuation point) {
    int failing = found.failure().condition() - 1;
    int assumptions = statement.assumptions().size();
    int next = failing;
    while (next < assumptions && Notions.isTacit(statement, next)) {
      next++;
    }
    List<Term> conditions = statement.conditions();
    return next == failing || next < assumptions
        ? next
        : IntStream.range(next, conditions.size())
            .filter(link -> point.isUndefined(conditions.get(link)))
            .findFirst()
            .orElse(next);
  }

  private Valuation at(Valuation point, int index) {
    return point.with(
        new Parameter(Background.OUTCOME.name(), Type.REAL), witness.outcomes.get(index));
  }

  private boolean failsAt(Valuation point) {
    Term line = statement.conditions().get(position);
    try {
      return line.is(Binder.Kind.FORALL)
          && reading.of(line).is(Notion.EVERYWHERE)
          && (isUndefined()
              ? point.isUndefined(opened(line))
              : point.truth(opened(line)) == Truth.FALSE);
    } catch (LimitException tooLarge) {
      return false;
    }
  }

  private static Term opened(Term line) {
    return Substitution.instantiate(line.body(), List.of(Background.OUTCOME.term()));
  }

  /** The point as it is shown. */
  public WitnessText values() {
    return new WitnessText(witness);
  }

  public static Optional<Refutation> of(Theorem theorem) {
    return theorem
        .counterexample()
        .map(found -> new Refutation(theorem.claim().statement(), found));
  }

  /** The point as the certificate has it. */
  Map<String, Certificate.Value> point() {
    return found.point();
  }

  public boolean isUndefined() {
    return found.failure().undefined();
  }

  /** The number of the link that fails, from 1, if the goal is a chain and the failure is in it. */
  public OptionalInt failingLink() {
    int link = position + 1 - statement.assumptions().size();
    return link >= 1 && statement.conditions().size() > statement.assumptions().size() + 1
        ? OptionalInt.of(link)
        : OptionalInt.empty();
  }

  /** The point, what fails there, and the values that show it. */
  public List<String> lines() {
    return lines((digits, term) -> "");
  }

  /** The same, with apfloat's value beside each that is not exact. */
  List<String> linesWithSecondOpinion() {
    return lines(
        (digits, term) ->
            SecondOpinion.beside(digits, term, OPINION_DIGITS)
                .map(
                    value ->
                        "  (apfloat: " + Digits.spell(value.round(new MathContext(DIGITS))) + ")")
                .orElse(""));
  }

  private List<String> lines(BiFunction<Digits, Term, String> remark) {
    List<String> lines = new ArrayList<>(values().lines());
    Term condition = condition();
    lines.add(failure() + ": " + reading.text(condition));
    try {
      lines.addAll(isUndefined() ? whyUndefined(condition) : whyFalse(condition, remark));
    } catch (LimitException tooLarge) {
      lines.add("the values are too large to show");
    }
    return lines;
  }

  Valuation valuation() {
    return valuation;
  }

  /** The assumption or the link of the goal that fails. */
  Term condition() {
    Term line = statement.conditions().get(position);
    return outcome.isPresent() ? opened(line) : line;
  }

  /** Such as "assumption 2 is undefined at outcome 1". */
  String failure() {
    return role()
        + (isUndefined() ? " is undefined" : " is false")
        + (outcome.isPresent() ? " at outcome " + (outcome.getAsInt() + 1) : "");
  }

  private String role() {
    if (position < statement.assumptions().size()) {
      return "assumption "
          + IntStream.rangeClosed(0, position)
              .filter(each -> !Notions.isTacit(statement, each))
              .count();
    }
    return failingLink().isPresent() ? "link " + failingLink().getAsInt() : "the goal";
  }

  /** Why the condition is undefined, if evaluation can tell. */
  Optional<Undefinedness> cause() {
    return Undefinedness.find(condition(), valuation)
        .or(() -> Undefinedness.ofSeries(condition(), valuation));
  }

  private List<String> whyUndefined(Term condition) {
    List<String> lines = new ArrayList<>();
    Optional<Undefinedness> cause = cause();
    if (cause.isPresent()) {
      Term part = asWritten(condition, cause.get().path());
      if (part.head() instanceof Definition
          && !part.equals(cause.get().subterm())
          && !Notion.isEncoding(part.head())) {
        lines.add("because " + reading.text(part) + " is undefined");
      }
      lines.add((lines.isEmpty() ? "because " : "  ") + cause.get().text(reading::text));
    }
    return lines;
  }

  /** Follows a path in the term at the point for as long as the term as written has its shape. */
  private static Term asWritten(Term term, List<Integer> path) {
    if (path.isEmpty()
        || term.argument(path.get(0)).sort().arity() > 0
        || term.head() instanceof Binder
        || term.head() instanceof Head.Variable) {
      return term;
    }
    return asWritten(term.argument(path.get(0)), path.subList(1, path.size()));
  }

  private List<String> whyFalse(Term condition, BiFunction<Digits, Term, String> remark) {
    List<String> lines = new ArrayList<>();
    Term part = valuation.falsePart(condition);
    if (!part.equals(condition)) {
      lines.add("because " + reading.text(part) + " is false");
    }
    for (Quantity quantity : quantities(part)) {
      valuation
          .digits(quantity.term(), DIGITS)
          .map(digits -> value(digits, quantity.term(), remark))
          .or(
              () ->
                  estimate(quantity.term())
                      .map(value -> "≈ " + Digits.spell(value) + "  (" + ESTIMATED + ")"))
          .ifPresent(value -> lines.add("  " + quantity.name() + " " + value));
    }
    if (part.is(Op.EQUAL)) {
      Difference.of(part)
          .ifPresent(
              difference -> lines.add("in general, left - right = " + reading.text(difference)));
    }
    return lines;
  }

  /** For a series or a supremum, which evaluation cannot enclose. */
  Optional<BigDecimal> estimate(Term number) {
    return LimitEstimates.of(valuation.evaluable(number))
        .map(
            value ->
                new BigDecimal(value)
                    .setScale(ESTIMATE_PLACES, RoundingMode.HALF_EVEN)
                    .stripTrailingZeros())
        .map(value -> value.setScale(Math.max(0, value.scale())));
  }

  private String value(Digits digits, Term term, BiFunction<Digits, Term, String> remark) {
    if (digits.exact().filter(exact -> exact.bitLength() <= MAX_EXACT_BITS).isPresent()) {
      return "= " + digits;
    }
    return digits
            .rounded()
            .map(value -> "≈ " + Digits.spell(value))
            .orElseGet(() -> "lies " + digits)
        + remark.apply(digits, valuation.evaluable(term));
  }

  /** Whether the formula compares two numbers, as being in a set does for the kernel alone. */
  boolean hasSides(Term formula) {
    Term relation = formula.is(Op.NOT) ? formula.body() : formula;
    return relation.isRelation() && reading.of(relation) instanceof Form.Chain;
  }

  List<Quantity> quantities(Term formula) {
    Term relation = formula.is(Op.NOT) ? formula.body() : formula;
    if (!hasSides(formula)) {
      return compared(formula).stream()
          .distinct()
          .filter(term -> Terms.literal(term).isEmpty())
          .map(term -> new Quantity(reading.text(term), term))
          .toList();
    }
    Term left = relation.argument(0);
    Term right = relation.argument(1);
    return List.of(
        new Quantity("left side   ", left),
        new Quantity("right side  ", right),
        new Quantity("left - right", Op.SUBTRACT.of(left, right)));
  }

  /** The numbers that a formula compares outside its quantifiers. */
  private List<Term> compared(Term term) {
    if (!term.isFormula()) {
      return List.of(term);
    }
    return term.head() instanceof Op && (!term.isRelation() || hasSides(term))
        ? term.arguments().stream().flatMap(part -> compared(part).stream()).toList()
        : List.of();
  }
}
