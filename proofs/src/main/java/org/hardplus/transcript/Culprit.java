package org.hardplus.transcript;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Refinement;

/** Finds the smallest part of a false formula that evaluation at a point shows to be to blame. */
record Culprit(Statement statement, List<Term> point) {
  Term atPoint(Term term) {
    return Substitution.replace(term, statement.freeVariables(), point);
  }

  Term falsePart(Term formula) {
    return suspects(formula).stream()
        .filter(this::isFalse)
        .findFirst()
        .map(this::falsePart)
        .orElse(formula);
  }

  private boolean isFalse(Term formula) {
    return Refinement.truth(atPoint(formula)) == Truth.FALSE;
  }

  private List<Term> suspects(Term formula) {
    if (formula.is(Op.AND)) {
      return formula.arguments();
    } else if (formula.is(Op.IMPLIES)) {
      return List.of(formula.body());
    } else if (formula.head() instanceof Definition definition) {
      return List.of(definition.unfold(formula.arguments()));
    } else if (formula.head() instanceof Binder binder
        && binder.ranged()
        && formula.is(Binder.Kind.FORALL)) {
      return exact(formula.argument(0))
          .flatMap(first -> exact(formula.argument(1)).map(last -> halves(formula, first, last)))
          .orElse(List.of());
    }
    return List.of();
  }

  /** A "for all" over each half of its range, or its body if only one index is left. */
  private static List<Term> halves(Term forall, Rational first, Rational last) {
    if (first.compareTo(last) >= 0) {
      return List.of(Substitution.instantiate(forall.body(), List.of(Terms.number(first))));
    }
    Rational middle = first.add(last).shiftLeft(-1).floor();
    return List.of(over(forall, first, middle), over(forall, middle.add(Rational.ONE), last));
  }

  private static Term over(Term forall, Rational first, Rational last) {
    return Term.of(forall.head(), List.of(Terms.number(first), Terms.number(last), forall.body()));
  }

  private Optional<Rational> exact(Term term) {
    return digits(term, 1).flatMap(Digits::exact);
  }

  Optional<Digits> digits(Term term, int count) {
    try {
      return Optional.of(Digits.of(atPoint(term), count));
    } catch (ArithmeticException noEnclosure) {
      return Optional.empty();
    }
  }
}
