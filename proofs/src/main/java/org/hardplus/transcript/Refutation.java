package org.hardplus.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;

/** Explains a counterexample that the kernel accepted, so that a person can check it by hand. */
public final class Refutation {
  private final Statement statement;
  private final Certificate.Counterexample found;

  private Refutation(Statement statement, Certificate.Counterexample found) {
    this.statement = statement;
    this.found = found;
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

  /** The point, what fails there, and the values that show it, each followed by its remark. */
  public List<String> lines(Function<Value, String> remark) {
    List<String> lines = new ArrayList<>();
    if (!point().isEmpty()) {
      lines.add("at " + Display.point(point()));
    }
    Term condition = statement.conditions().get(found.failure().condition() - 1);
    lines.add(role() + (isUndefined() ? " is undefined: " : " is false: ") + condition);
    Culprit culprit = new Culprit(statement, Points.parse(statement, point()));
    try {
      Term part = isUndefined() ? culprit.undefinedPart(condition) : culprit.falsePart(condition);
      if (!part.equals(condition)) {
        lines.add("because " + part + (isUndefined() ? " is undefined" : " is false"));
      }
      for (Quantity quantity : isUndefined() ? arguments(part) : sides(part)) {
        Value.of(culprit.atPoint(quantity.term()))
            .ifPresent(
                value -> lines.add("  " + quantity.name() + " " + value + remark.apply(value)));
      }
    } catch (LimitException tooLarge) {
      lines.add("the values are too large to show");
    }
    return lines;
  }

  private String role() {
    if (found.failure().condition() <= statement.assumptions().size()) {
      return "assumption " + found.failure().condition();
    }
    return failingLink().isPresent() ? "link " + failingLink().getAsInt() : "the goal";
  }

  private record Quantity(String name, Term term) {}

  private static List<Quantity> sides(Term formula) {
    Term relation = formula.is(Op.NOT) ? formula.body() : formula;
    if (!relation.isRelation()) {
      List<Term> compared = new ArrayList<>();
      collectCompared(formula, compared);
      return named(compared);
    }
    Term left = relation.argument(0);
    Term right = relation.argument(1);
    return List.of(
        new Quantity("left side   ", left),
        new Quantity("right side  ", right),
        new Quantity("left - right", Op.SUBTRACT.of(left, right)));
  }

  private static void collectCompared(Term formula, List<Term> compared) {
    if (formula.head() instanceof Op) {
      for (Term part : formula.arguments()) {
        if (part.isFormula()) {
          collectCompared(part, compared);
        } else {
          compared.add(part);
        }
      }
    }
  }

  private static List<Quantity> arguments(Term term) {
    return named(
        term.arguments().stream()
            .filter(part -> part.isClosed() && part.sort().equals(Sort.NUMBER))
            .toList());
  }

  private static List<Quantity> named(List<Term> terms) {
    return terms.stream()
        .distinct()
        .filter(term -> Terms.literal(term).isEmpty())
        .map(term -> new Quantity(term.toString(), term))
        .toList();
  }
}
