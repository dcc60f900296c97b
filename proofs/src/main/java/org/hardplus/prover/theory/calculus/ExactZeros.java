package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.Inversion;

/** Finds the exact form of a zero that sampling has located. */
final class ExactZeros {
  private static final int MAX_GUESS_BITS = 24;

  private record Guess(Rational number, UnaryOperator<Term> form) {}

  private final RealLine line;
  private final Reducer reducer;

  ExactZeros(RealLine line, Reducer reducer) {
    this.line = line;
    this.reducer = reducer;
  }

  Optional<Place> exact(Polynomial f, Chart.Zero zero) {
    return Stream.concat(solved(f, zero), guesses(f, zero))
        .filter(zero::contains)
        .filter(point -> reducer.vanishing(line.at(f, point.term()), OpenInterval.LINE).isPresent())
        .findFirst();
  }

  private Stream<Place> solved(Polynomial f, Chart.Zero zero) {
    return Inversion.zeros(line.term(f), line.variable()).stream()
        .filter(root -> zero.contains(line.point(root)))
        .map(reducer::point);
  }

  private Stream<Place> guesses(Polynomial f, Chart.Zero zero) {
    double a = zero.from();
    double b = zero.to();
    List<Guess> guesses = new ArrayList<>();
    add(guesses, a, b, q -> q);
    add(guesses, StrictMath.exp(a), StrictMath.exp(b), Op.LOG::of);
    add(guesses, StrictMath.log(a), StrictMath.log(b), Op.EXP::of);
    add(guesses, a * a, b * b, q -> a < 0 ? Op.NEGATE.of(Op.SQRT.of(q)) : Op.SQRT.of(q));
    for (int atom : line.curves().atomsIn(f)) {
      if (!line.varies(atom)) {
        double constant = line.value(Polynomial.variable(atom), 0).value();
        Term term = line.term(atom);
        add(guesses, a / constant, b / constant, q -> Op.MULTIPLY.of(q, term));
        add(guesses, a * constant, b * constant, q -> Op.DIVIDE.of(q, term));
        add(guesses, a - constant, b - constant, q -> Op.ADD.of(q, term));
        add(guesses, a + constant, b + constant, q -> Op.SUBTRACT.of(q, term));
      }
    }
    return guesses.stream()
        .sorted(Comparator.comparingInt(guess -> bits(guess.number())))
        .limit(3)
        .map(guess -> line.point(guess.form().apply(Terms.number(guess.number()))));
  }

  private static int bits(Rational number) {
    return number.numerator().abs().bitLength() + number.denominator().bitLength();
  }

  private static void add(List<Guess> guesses, double a, double b, UnaryOperator<Term> form) {
    if (Double.isFinite(a) && Double.isFinite(b)) {
      Rational number = Fractions.simplestWithin(a, b);
      if (guesses.isEmpty() || bits(number) <= MAX_GUESS_BITS) {
        guesses.add(new Guess(number, form));
      }
    }
  }
}
