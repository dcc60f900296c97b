package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/** Closed values for variables, through which terms are judged while they stay as written. */
public record Valuation(List<Parameter> variables, List<Term> values, Oracle oracle) {
  static final Valuation NONE = new Valuation(List.of(), List.of());

  public Valuation(List<Parameter> variables, List<Term> values) {
    this(variables, values, Oracle.NONE);
  }

  public Term at(Term term) {
    return Substitution.replace(term, variables.stream().map(Parameter::variable).toList(), values);
  }

  /** The term at the point, in a form that the kernel's evaluator can run through. */
  public Term evaluable(Term term) {
    return Evaluable.of(at(term), oracle);
  }

  public Valuation with(Parameter variable, Term value) {
    return new Valuation(
        Stream.concat(variables.stream(), Stream.of(variable)).toList(),
        Stream.concat(values.stream(), Stream.of(value)).toList(),
        oracle);
  }

  public Truth truth(Term formula) {
    return Refinement.truth(evaluable(formula), oracle);
  }

  public boolean isUndefined(Term term) {
    return truth(Definedness.of(term, variables)) == Truth.FALSE;
  }

  /** Empty if the number has no enclosure. */
  public Optional<Digits> digits(Term number, int count) {
    try {
      return Optional.of(Digits.of(evaluable(number), count, oracle));
    } catch (ArithmeticException noEnclosure) {
      return Optional.empty();
    }
  }

  /** The smallest part of a false formula that evaluation shows to be to blame. */
  public Term falsePart(Term formula) {
    return suspects(formula).stream()
        .filter(this::isFalse)
        .findFirst()
        .map(this::falsePart)
        .orElse(formula);
  }

  private boolean isFalse(Term formula) {
    return truth(formula) == Truth.FALSE;
  }

  private List<Term> suspects(Term formula) {
    if (formula.is(Op.AND)) {
      return formula.arguments();
    } else if (formula.is(Op.IMPLIES)) {
      return List.of(formula.body());
    } else if (formula.head() instanceof Definition definition) {
      return List.of(definition.unfold(formula.arguments()));
    } else if (formula.is(Binder.Kind.FORALL)) {
      return firstFalseIndex(formula).stream()
          .map(index -> Substitution.instantiate(formula.body(), List.of(Terms.number(index))))
          .toList();
    }
    return List.of();
  }

  /** Where a false {@code forall} first fails; empty unless its range is finite. */
  public Optional<Rational> firstFalseIndex(Term forall) {
    return firstIndex(forall, this::isFalse);
  }

  /** Halves the finite range of a faulty sum or quantifier until only its first fault is left. */
  Optional<Rational> firstIndex(Term binding, Predicate<Term> faulty) {
    Binder binder = (Binder) binding.head();
    if (binder.type() instanceof Type.Range range) {
      return Optional.of(firstIndex(binding, faulty, range.least(), range.greatest()));
    }
    return binder.ranged()
        ? exact(binding.argument(0))
            .flatMap(
                first ->
                    exact(binding.argument(1))
                        .map(last -> firstIndex(binding, faulty, first, last)))
        : Optional.empty();
  }

  private static Rational firstIndex(
      Term binding, Predicate<Term> faulty, Rational first, Rational last) {
    if (first.compareTo(last) >= 0) {
      return first;
    }
    Binder binder = (Binder) binding.head();
    Rational middle = first.add(last).shiftLeft(-1).floor();
    Term firstHalf =
        Term.of(
            Binder.ranged(binder.kind(), binder.name()),
            List.of(Terms.number(first), Terms.number(middle), binding.body()));
    return faulty.test(firstHalf)
        ? firstIndex(binding, faulty, first, middle)
        : firstIndex(binding, faulty, middle.add(Rational.ONE), last);
  }

  private Optional<Rational> exact(Term number) {
    return digits(number, 1).flatMap(Digits::exact);
  }
}
