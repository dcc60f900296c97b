package org.hardplus.report.narration;

import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.SecondOpinion;
import org.hardplus.numeric.Undefinedness;
import org.hardplus.numeric.Valuation;

/** Explains a counterexample that the kernel accepted, so that a person can check it by hand. */
public final class Refutation {
  static final int DIGITS = 15;

  /** More than an enclosure shows, so that a reader sees apfloat's value lie inside it. */
  static final int OPINION_DIGITS = DIGITS + 5;

  /** Past this, an exact value tells a reader less than its leading digits do. */
  static final int MAX_EXACT_BITS = 200;

  record Quantity(String name, Term term) {}

  private final Statement statement;
  private final Certificate.Counterexample found;
  private final Valuation valuation;

  private Refutation(Statement statement, Certificate.Counterexample found) {
    this.statement = statement;
    this.found = found;
    this.valuation = new Valuation(statement.variables(), Points.parse(statement, found.point()));
  }

  public static Optional<Refutation> of(Theorem theorem) {
    return theorem
        .counterexample()
        .map(found -> new Refutation(theorem.claim().statement(), found));
  }

  public Map<String, Certificate.Value> point() {
    return found.point();
  }

  public boolean isUndefined() {
    return found.failure().undefined();
  }

  /** The number of the link that fails, from 1, if the goal is a chain and the failure is in it. */
  public OptionalInt failingLink() {
    int link = found.failure().condition() - statement.assumptions().size();
    return link >= 1 && Terms.links(statement.goal()).size() > 1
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
    List<String> lines = new ArrayList<>();
    if (!point().isEmpty()) {
      lines.add("at " + Display.point(point()));
    }
    Term condition = condition();
    lines.add(role() + (isUndefined() ? " is undefined: " : " is false: ") + condition);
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
    return statement.conditions().get(found.failure().condition() - 1);
  }

  String role() {
    if (found.failure().condition() <= statement.assumptions().size()) {
      return "assumption " + found.failure().condition();
    }
    return failingLink().isPresent() ? "link " + failingLink().getAsInt() : "the goal";
  }

  private List<String> whyUndefined(Term condition) {
    List<String> lines = new ArrayList<>();
    Optional<Undefinedness> cause = Undefinedness.find(condition, valuation);
    if (cause.isPresent()) {
      Term part = asWritten(condition, cause.get().path());
      if (part.head() instanceof Definition && !part.equals(cause.get().subterm())) {
        lines.add("because " + part + " is undefined");
      }
      lines.add((lines.isEmpty() ? "because " : "  ") + cause.get());
    }
    return lines;
  }

  /** Follows a path in the term at the point for as long as the term as written has its shape. */
  private static Term asWritten(Term term, List<Integer> path) {
    if (path.isEmpty() || term.head() instanceof Binder || term.head() instanceof Head.Variable) {
      return term;
    }
    return asWritten(term.argument(path.get(0)), path.subList(1, path.size()));
  }

  private List<String> whyFalse(Term condition, BiFunction<Digits, Term, String> remark) {
    List<String> lines = new ArrayList<>();
    Term part = valuation.falsePart(condition);
    if (!part.equals(condition)) {
      lines.add("because " + part + " is false");
    }
    for (Quantity quantity : quantities(part)) {
      valuation
          .digits(quantity.term(), DIGITS)
          .ifPresent(
              digits ->
                  lines.add("  " + quantity.name() + " " + value(digits, quantity.term(), remark)));
    }
    if (part.is(Op.EQUAL)) {
      Difference.of(part)
          .ifPresent(difference -> lines.add("in general, left - right = " + difference));
    }
    return lines;
  }

  private String value(Digits digits, Term term, BiFunction<Digits, Term, String> remark) {
    if (digits.exact().filter(exact -> exact.bitLength() <= MAX_EXACT_BITS).isPresent()) {
      return "= " + digits;
    }
    return digits
            .rounded()
            .map(value -> "≈ " + Digits.spell(value))
            .orElseGet(() -> "lies " + digits)
        + remark.apply(digits, valuation.at(term));
  }

  static List<Quantity> quantities(Term formula) {
    Term relation = formula.is(Op.NOT) ? formula.body() : formula;
    if (!relation.isRelation()) {
      return compared(formula).stream()
          .distinct()
          .filter(term -> Terms.literal(term).isEmpty())
          .map(term -> new Quantity(term.toString(), term))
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
  private static List<Term> compared(Term term) {
    if (!term.isFormula()) {
      return List.of(term);
    }
    return term.head() instanceof Op
        ? term.arguments().stream().flatMap(part -> compared(part).stream()).toList()
        : List.of();
  }
}
