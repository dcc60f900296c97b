package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;

/** A number times factors as they are written. A factor of the denominator is 1/x. */
record WrittenProduct(Rational coefficient, List<Term> factors) {
  static WrittenProduct of(Term term) {
    Optional<Rational> literal = Terms.literal(term);
    if (literal.isPresent()) {
      return new WrittenProduct(literal.get(), List.of());
    } else if (term.is(Op.NEGATE)) {
      return of(term.body()).scale(Rational.MINUS_ONE);
    } else if (term.is(Op.MULTIPLY)) {
      return of(term.argument(0)).times(of(term.body()));
    } else if (term.is(Op.DIVIDE)) {
      return of(term.argument(0)).times(reciprocal(term.body()));
    }
    return new WrittenProduct(Rational.ONE, List.of(term));
  }

  /** It splits a denominator just where the kernel's normal form does. */
  private static WrittenProduct reciprocal(Term term) {
    if (term.is(Op.MULTIPLY)) {
      return reciprocal(term.argument(0)).times(reciprocal(term.body()));
    } else if (term.is(Op.DIVIDE)) {
      return reciprocal(term.argument(0)).times(of(term.body()));
    }
    return Terms.literal(term)
        .filter(value -> !value.isZero())
        .map(value -> new WrittenProduct(value.reciprocal(), List.of()))
        .orElseGet(() -> new WrittenProduct(Rational.ONE, List.of(Op.DIVIDE.of(Terms.ONE, term))));
  }

  static List<WrittenProduct> summands(Term term) {
    WrittenProduct whole = of(term);
    if (whole.factors.size() != 1 || !isSum(whole.factors.get(0))) {
      return List.of(whole);
    }
    Term sum = whole.factors.get(0);
    Rational sign = sum.is(Op.ADD) ? Rational.ONE : Rational.MINUS_ONE;
    return Stream.concat(
            summands(sum.argument(0)).stream(),
            summands(sum.body()).stream().map(part -> part.scale(sign)))
        .map(part -> part.scale(whole.coefficient))
        .toList();
  }

  static boolean isSum(Term term) {
    return term.is(Op.ADD) || term.is(Op.SUBTRACT);
  }

  static Term sum(List<WrittenProduct> parts) {
    return parts.stream().map(WrittenProduct::term).reduce(Op.ADD::of).orElse(Terms.ZERO);
  }

  WrittenProduct scale(Rational factor) {
    return new WrittenProduct(coefficient.multiply(factor), factors);
  }

  WrittenProduct times(WrittenProduct other) {
    return new WrittenProduct(
        coefficient.multiply(other.coefficient),
        Stream.concat(factors.stream(), other.factors.stream()).toList());
  }

  WrittenProduct without(Term factor) {
    List<Term> rest = new ArrayList<>(factors);
    rest.remove(factor);
    return new WrittenProduct(coefficient, rest);
  }

  WrittenProduct only(Predicate<Term> kept) {
    return new WrittenProduct(Rational.ONE, factors.stream().filter(kept).toList());
  }

  /** The only factor, if there is nothing else. */
  Optional<Term> single() {
    return coefficient.equals(Rational.ONE) && factors.size() == 1
        ? Optional.of(factors.get(0))
        : Optional.empty();
  }

  Term term() {
    Stream<Term> number =
        coefficient.equals(Rational.ONE) ? Stream.of() : Stream.of(Terms.number(coefficient));
    Term above =
        Stream.concat(number, factors.stream().filter(factor -> !factor.is(Op.DIVIDE)))
            .reduce(Op.MULTIPLY::of)
            .orElse(Terms.ONE);
    return factors.stream()
        .filter(factor -> factor.is(Op.DIVIDE))
        .map(Term::body)
        .reduce(Op.MULTIPLY::of)
        .map(below -> Op.DIVIDE.of(above, below))
        .orElse(above);
  }
}
