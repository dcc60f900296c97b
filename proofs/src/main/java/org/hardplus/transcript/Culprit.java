package org.hardplus.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;

/**
 * Finds the smallest part of a statement that is to blame at a point. Where evaluation does not
 * settle which part that is, the answer is a larger one.
 */
final class Culprit {
  private static final int MAX_INSTANCES = 2_000;

  private final Statement statement;
  private final List<Term> point;
  private long workLeft = Value.WORK;

  Culprit(Statement statement, List<Term> point) {
    this.statement = statement;
    this.point = point;
  }

  Term atPoint(Term term) {
    return Substitution.replace(term, statement.freeVariables(), point);
  }

  /** The part of a false formula that makes it false. */
  Term falsePart(Term formula) {
    List<Term> parts = List.of();
    if (formula.is(Op.AND)) {
      parts = formula.arguments();
    } else if (formula.is(Op.IMPLIES)) {
      parts = List.of(formula.body());
    } else if (formula.is(Binder.Kind.FORALL)) {
      parts = instances(formula);
    } else if (formula.head() instanceof Definition definition) {
      parts = List.of(definition.unfold(formula.arguments()));
    }
    return first(parts, part -> truth(part) == Truth.FALSE).map(this::falsePart).orElse(formula);
  }

  /** The innermost part of an undefined term that is undefined. */
  Term undefinedPart(Term term) {
    return first(evaluatedParts(term), part -> truth(statement.defined(part)) == Truth.FALSE)
        .map(this::undefinedPart)
        .orElse(term);
  }

  private static Optional<Term> first(List<Term> parts, Predicate<Term> guilty) {
    return parts.stream().filter(guilty).findFirst();
  }

  /** In the order of evaluation, so that the first undefined one is reached. */
  private List<Term> evaluatedParts(Term term) {
    if (term.is(Op.IF)) {
      Term condition = term.argument(0);
      return switch (truth(condition)) {
        case TRUE -> List.of(condition, term.argument(1));
        case FALSE -> List.of(condition, term.argument(2));
        case UNDECIDED -> List.of(condition);
      };
    }
    List<Term> parts = new ArrayList<>(term.arguments());
    if (term.head() instanceof Binder) {
      parts.remove(parts.size() - 1);
      parts.addAll(instances(term));
    } else if (term.head() instanceof Definition definition) {
      parts.removeIf(part -> !part.sort().equals(Sort.NUMBER));
      parts.add(definition.unfold(term.arguments()));
    }
    return parts;
  }

  /** The body of a binder at the first indices of its range. */
  private List<Term> instances(Term binding) {
    List<Term> instances = new ArrayList<>();
    if (((Binder) binding.head()).ranged()) {
      Optional<Rational> first = whole(binding.argument(0));
      Optional<Rational> last = whole(binding.argument(1));
      if (first.isPresent() && last.isPresent()) {
        for (Rational k = first.get();
            k.compareTo(last.get()) <= 0 && instances.size() < MAX_INSTANCES;
            k = k.add(Rational.ONE)) {
          instances.add(Substitution.instantiate(binding.body(), List.of(Terms.number(k))));
        }
      }
    }
    return instances;
  }

  private Optional<Rational> whole(Term term) {
    return Value.of(atPoint(term))
        .map(Value::enclosure)
        .filter(value -> value.isPoint() && value.lower().isInteger())
        .map(value -> value.lower());
  }

  private Truth truth(Term formula) {
    Truth truth = Truth.UNDECIDED;
    for (int bits = Value.FIRST_BITS;
        bits <= Value.LAST_BITS && truth == Truth.UNDECIDED && workLeft > 0;
        bits *= 4) {
      Evaluator evaluator = new Evaluator(Map.of(), bits, workLeft);
      try {
        truth = evaluator.truth(atPoint(formula));
        workLeft -= evaluator.work();
      } catch (LimitException tooCostly) {
        workLeft = 0;
      }
    }
    return truth;
  }
}
