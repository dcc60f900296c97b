package org.hardplus.prover.theory.series;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.theory.sums.Factors;
import org.hardplus.prover.theory.sums.Index;

/** Shows that a series converges by splitting it into known ones, and adds its value or bounds. */
public final class SeriesValues {
  /** So many terms of a series of numbers are added up before its tail is bounded. */
  static final Polynomial LEADING_TERMS = Polynomials.constant(24);

  private static final String SUMMED = "summed";
  private static final int MAX_PARTS = 8;
  private static final int MAX_DEGREE = 4;
  private static final Polynomial GENEROUS = Polynomials.constant(1_000_000);

  private final SeriesFacts facts;
  private final Atoms atoms;
  private final Index index;

  SeriesValues(SeriesFacts facts) {
    this.facts = facts;
    this.atoms = facts.atoms();
    this.index = facts.index();
  }

  public static void collect(SeriesFacts facts) {
    List<InfiniteSum> fresh = facts.unseen("values");
    List<InfiniteSum> all = facts.all();
    SeriesValues values = new SeriesValues(facts);
    for (InfiniteSum series : fresh) {
      all.stream()
          .filter(other -> !other.equals(series))
          .forEach(other -> values.relate(other, series));
    }
    fresh.forEach(values::sum);
    fresh.forEach(values::afterFiniteSums);
  }

  /** Brings in what is left of the series after each finite sum of its first terms. */
  private void afterFiniteSums(InfiniteSum series) {
    for (Term sum : facts.branch().atoms().given()) {
      if (sum.is(Binder.Kind.SUM)
          && series.equals(
              new InfiniteSum(
                  atoms.polynomial(sum.argument(0)), atoms.polynomial(index.inside(sum))))) {
        facts.apply(
            Standard.SERIES_SPLIT,
            series.start(),
            atoms.polynomial(sum.argument(1)).add(Polynomial.ONE),
            series.summand());
      }
    }
  }

  /** Whether the series has been split into known ones. */
  static boolean isSummed(SeriesFacts facts, InfiniteSum series) {
    return facts.hasMark(SUMMED, series);
  }

  /** Where the terms of one series are those of another that converges, perhaps shifted. */
  private void relate(InfiniteSum known, InfiniteSum series) {
    Polynomial gap = known.start().subtract(series.start());
    if (!facts.converges(known)) {
      return;
    }
    if (known.summand().equals(series.summand())) {
      facts.split(known, series.start());
      return;
    }
    for (Polynomial shift :
        new LinkedHashSet<>(List.of(gap, Polynomial.ONE, Polynomial.ONE.negate()))) {
      Polynomial shifted = facts.shifted(known.summand(), shift);
      if (shifted.equals(series.summand())) {
        shift(known, shift, series);
      } else if (shift.equals(Polynomial.ONE)
          && shifted.size() == 1
          && !facts.isExplicit(known)
          && index.calls(shifted).equals(index.calls(series.summand()))) {
        discount(known, series);
      }
    }
  }

  /**
   * Where the next term of one series is a multiple of the term of the other, as in Bellman's
   * equation.
   */
  private void discount(InfiniteSum known, InfiniteSum series) {
    Polynomial multiple =
        series.summand().multiply(Factors.of(atoms, index, known.summand().monomial(0)).ratio());
    InfiniteSum next = facts.auxiliary(series.of(facts.shifted(known.summand(), Polynomial.ONE)));
    if (facts.converges(series)
        && sum(series.of(multiple))
        && facts.apply(
            Standard.SERIES_BETWEEN,
            series.start(),
            series.start(),
            next.summand(),
            multiple,
            multiple)) {
      Polynomial start = series.start().add(Polynomial.ONE);
      if (facts.split(known, start)) {
        shift(known.from(start), Polynomial.ONE, next);
      }
    }
  }

  private boolean shift(InfiniteSum known, Polynomial amount, InfiniteSum series) {
    facts.auxiliary(series.from(known.start().subtract(amount)));
    return facts.apply(Standard.SERIES_SHIFT, known.start(), amount, known.summand())
        && facts.split(series, known.start().subtract(amount));
  }

  /** Adds what can be found out of the series, and returns whether it is known to converge. */
  boolean sum(InfiniteSum series) {
    if (facts.firstTime("sum", facts.auxiliary(series))
        && (bySplitting(series) || byParts(series))) {
      facts.firstTime(SUMMED, series);
    }
    return facts.converges(series);
  }

  private boolean bySplitting(InfiniteSum series) {
    if (series.summand().isZero()) {
      return facts.apply(Standard.SERIES_ZERO, series.start());
    }
    Telescoping parts = Telescoping.of(facts.branch().proof(), index, series.summand());
    boolean plain =
        index.collect(series.summand()).keySet().stream()
            .anyMatch(product -> Factors.of(atoms, index, product).isGeometric());
    Polynomial rate =
        index.at(parts.tail(), series.start()).pow(2).add(Polynomial.ONE).multiply(GENEROUS);
    return !plain
        && !parts.rest().equals(series.summand())
        && facts.isExplicit(series)
        && sum(series.of(parts.rest()))
        && facts.apply(
            Standard.SERIES_TELESCOPE,
            series.start(),
            rate,
            series.summand(),
            parts.rest(),
            parts.tail());
  }

  private boolean byParts(InfiniteSum series) {
    Map<Monomial, Polynomial> parts = index.collect(series.summand());
    if (parts.size() == 1 && parts.containsValue(Polynomial.ONE)) {
      return ofProduct(series, Factors.of(atoms, index, series.summand().monomial(0)));
    }
    if (parts.size() > MAX_PARTS
        || !parts.keySet().stream().allMatch(part -> sum(series.of(Polynomials.of(part))))) {
      return false;
    }
    InfiniteSum sofar = series.of(Polynomial.ZERO);
    sum(sofar);
    for (Map.Entry<Monomial, Polynomial> part : parts.entrySet()) {
      sofar = add(sofar, part.getValue(), Polynomials.of(part.getKey()));
    }
    return parts.keySet().stream()
        .allMatch(part -> isSummed(facts, series.of(Polynomials.of(part))));
  }

  private InfiniteSum add(InfiniteSum series, Polynomial factor, Polynomial terms) {
    InfiniteSum both = facts.auxiliary(series.of(series.summand().add(factor.multiply(terms))));
    facts.apply(Standard.SERIES_LINEAR, series.start(), factor, series.summand(), terms);
    return both;
  }

  private boolean ofProduct(InfiniteSum series, Factors factors) {
    if (!factors.others().equals(Polynomial.ONE) || factors.degree() > MAX_DEGREE) {
      return !factors.isGeometric() && factors.factorial().isEmpty() && ofPower(series);
    } else if (factors.factorial().isPresent()) {
      return exponential(series, factors, factors.factorial().get());
    }
    Polynomial power = index.value().pow(factors.degree());
    Polynomial increase =
        index
            .shifted(power, 1)
            .subtract(power)
            .multiply(factors.ratio())
            .multiply(factors.geometric());
    return factors.isGeometric()
        && sum(series.of(increase))
        && facts.apply(
            Standard.SERIES_GEOMETRIC, series.start(), factors.ratio(), series.summand(), increase);
  }

  /** A power of k times x^k/u! is a sum of such series with falling powers of u. */
  private boolean exponential(InfiniteSum series, Factors factors, Polynomial argument) {
    Polynomial falling =
        Polynomials.cofactor(series.summand(), Monomial.of(index.atom(), factors.degree()));
    for (int i = 0; i < factors.degree(); i++) {
      falling = falling.multiply(argument.subtract(Polynomials.constant(i)));
    }
    Polynomial first = index.value().subtract(argument).add(Polynomials.constant(factors.degree()));
    facts.auxiliary(new InfiniteSum(first, falling));
    if (!facts.apply(Standard.SERIES_EXPONENTIAL, first, factors.ratio(), falling)
        || !facts.split(facts.auxiliary(series.of(falling)), first)) {
      return false;
    }
    Polynomial lower = series.summand().subtract(falling);
    return lower.isZero()
        || (sum(series.of(lower))
            && facts.converges(add(series.of(falling), Polynomial.ONE, lower)));
  }

  /** The terms 1/(k + c)^p, however that is written. */
  private boolean ofPower(InfiniteSum series) {
    Set<Polynomial> bases = new LinkedHashSet<>();
    Polynomial exponent = exponent(atoms.term(series.summand()), bases).negate();
    Polynomial offset =
        bases.size() == 1 ? bases.iterator().next().subtract(index.value()) : index.value();
    if (index.varies(offset) || index.varies(exponent)) {
      return false;
    }
    Polynomial first = series.start().add(offset);
    if (exponent.equals(Polynomials.constant(2))
        && first.isConstant()
        && first.constantTerm().isInteger()
        && first.constantTerm().signum() > 0) {
      InfiniteSum squares =
          facts.auxiliary(
              new InfiniteSum(Polynomial.ONE, atoms.call(Op.DIVIDE, index.value()).pow(2)));
      if (facts.apply(Standard.BASEL) && shift(squares, offset, series)) {
        return true;
      }
    }
    Polynomial cut =
        first.isConstant() && exponent.isConstant()
            ? series.start().add(LEADING_TERMS)
            : series.start();
    facts.auxiliary(series.from(cut));
    return facts.apply(Standard.SERIES_OF_POWERS, cut, offset, exponent, series.summand())
        && facts.split(series, cut);
  }

  /** The sum of the exponents in a product of powers, whose bases are gathered. */
  private Polynomial exponent(Term term, Set<Polynomial> bases) {
    if (term.is(Op.MULTIPLY)) {
      return exponent(term.argument(0), bases).add(exponent(term.body(), bases));
    } else if (term.is(Op.DIVIDE)) {
      return exponent(term.body(), bases).negate();
    } else if (term.is(Op.POWER)) {
      return exponent(term.argument(0), bases).multiply(atoms.polynomial(term.body()));
    } else if (term.is(Op.SQRT)) {
      return exponent(term.body(), bases).scale(Rational.of(1, 2));
    }
    bases.add(atoms.polynomial(term));
    return Polynomial.ONE;
  }
}
