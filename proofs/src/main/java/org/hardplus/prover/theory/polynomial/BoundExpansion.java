package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.Span;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Shows exactly that a polynomial is not negative, one atom at a time: in powers of the distance to
 * a bound, in Bernstein's form between two bounds, or by completing the square. The coefficients
 * are free of that atom, and are treated in the same way.
 */
final class BoundExpansion {
  private static final int MAX_DEGREE = 40;

  private record Question(Polynomial value, Set<Integer> removed) {}

  private final Proof proof;
  private final Fuel fuel;
  private final List<Constraint> facts;
  private final Map<Polynomial, Constraint> byDirection = new HashMap<>();
  private final Map<Integer, List<Constraint>> bounds = new HashMap<>();
  private final Map<Question, Optional<Constraint>> answers = new HashMap<>();

  private BoundExpansion(Proof proof, List<Constraint> facts) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.facts = facts;
    for (Constraint fact : facts) {
      fuel.spend(2L * fact.value().size());
      byDirection.merge(
          Polynomials.direction(fact.value()),
          fact,
          (known, other) -> known.sign() == Sign.POSITIVE ? known : other);
    }
  }

  /** Refutes one inequality by showing its opposite from the others. */
  static Optional<Constraint> refute(Proof proof, Constraint target, List<Constraint> system) {
    if (!target.isInequality()) {
      return Optional.empty();
    }
    List<Constraint> facts =
        system.stream().filter(fact -> fact != target && fact.isInequality()).toList();
    Sign wanted = target.sign() == Sign.POSITIVE ? Sign.NONNEGATIVE : Sign.POSITIVE;
    return new BoundExpansion(proof, facts)
        .search(target.value().negate(), Set.of(), wanted)
        .map(target::plus);
  }

  private Optional<Constraint> show(Polynomial value, Set<Integer> removed) {
    Question question = new Question(value, removed);
    Optional<Constraint> answer = answers.get(question);
    if (answer == null) {
      answer = search(value, removed, Sign.NONNEGATIVE);
      answers.put(question, answer);
    }
    return answer;
  }

  private static boolean meets(Constraint shown, Sign wanted) {
    return wanted == Sign.POSITIVE ? shown.sign() == wanted : shown.sign().isNonnegative();
  }

  private Optional<Constraint> search(Polynomial value, Set<Integer> removed, Sign wanted) {
    fuel.spend(10 + 6L * value.size());
    if (value.isConstant()) {
      return Optional.of(Constraint.plain(value)).filter(shown -> meets(shown, wanted));
    }
    Constraint known = byDirection.get(Polynomials.direction(value));
    if (known != null && meets(known, wanted)) {
      return Optional.of(known.scale(value.coefficient(0).divide(known.value().coefficient(0))));
    }
    List<Integer> atoms = new ArrayList<>(Polynomials.variables(value));
    atoms.sort(Comparator.comparingInt(atom -> boundsOf(atom).size()));
    for (int atom : atoms) {
      Optional<Constraint> shown = along(value, atom, removed, wanted);
      if (shown.isPresent()) {
        return shown;
      }
      if (boundsOf(atom).isEmpty() && Polynomials.degreeIn(value, atom) <= 2) {
        // For an atom without bounds there was no choice, so another order would hardly help.
        break;
      }
    }
    return byFactor(value, removed, wanted);
  }

  private Optional<Constraint> byFactor(Polynomial value, Set<Integer> removed, Sign wanted) {
    for (Constraint fact : facts) {
      if (fact.value().degree() < value.degree() && meets(fact, wanted)) {
        Optional<Polynomial> quotient = Powers.exactQuotient(value, fact.value(), fuel);
        if (quotient.isPresent()) {
          return search(quotient.get(), removed, wanted).map(fact::times);
        }
      }
    }
    return Optional.empty();
  }

  /** The facts of the form x - L or U - x, where L and U are free of the atom x. */
  private List<Constraint> boundsOf(int atom) {
    return bounds.computeIfAbsent(
        atom,
        key -> {
          List<Constraint> found = new ArrayList<>();
          for (Constraint fact : facts) {
            fuel.spend(1 + fact.value().size() / 2);
            if (Span.isBound(fact, atom)) {
              found.add(Span.unit(fact, atom));
            }
          }
          return found;
        });
  }

  private Optional<Constraint> along(Polynomial value, int atom, Set<Integer> before, Sign wanted) {
    int degree = Polynomials.degreeIn(value, atom);
    if (degree > MAX_DEGREE) {
      return Optional.empty();
    }
    fuel.spend((2L + degree) * value.size());
    List<Polynomial> coefficients = Powers.of(value, atom);
    Set<Integer> removed = new HashSet<>(before);
    removed.add(atom);
    List<Constraint> usable =
        boundsOf(atom).stream()
            .filter(
                bound ->
                    before.stream()
                        .allMatch(gone -> Polynomials.degreeIn(bound.value(), gone) == 0))
            .toList();
    Polynomial x = Polynomial.variable(atom);
    Optional<Constraint> shown = Optional.empty();
    for (int i = 0; i < usable.size() && shown.isEmpty(); i++) {
      Constraint bound = usable.get(i);
      shown =
          series(
                  Span.whole(atom).with(bound).expand(value, degree, fuel),
                  bound,
                  Constraint.plain(Polynomial.ONE),
                  removed)
              .filter(found -> meets(found, wanted));
    }
    shown =
        shown.or(() -> bySquares(coefficients, x, removed).filter(found -> meets(found, wanted)));
    for (Constraint lower : usable) {
      for (Constraint upper : usable) {
        if (shown.isEmpty() && Span.isLower(lower, atom) && !Span.isLower(upper, atom)) {
          shown = between(value, atom, lower, upper, removed).filter(found -> meets(found, wanted));
        }
      }
    }
    return shown;
  }

  /** The sum of c_k * rising^k * falling^(n - k), if no c_k is negative. */
  private Optional<Constraint> series(
      List<Polynomial> coefficients, Constraint rising, Constraint falling, Set<Integer> removed) {

    for (Polynomial coefficient :
        coefficients.stream().sorted(Comparator.comparingInt(Polynomial::size)).toList()) {
      if (show(coefficient, removed).isEmpty()) {
        return Optional.empty();
      }
    }
    List<Constraint> signs =
        coefficients.stream().map(each -> show(each, removed).orElseThrow()).toList();
    return Optional.of(Span.series(signs, rising, falling, fuel));
  }

  /** Bernstein's form gives the sign of a power of the width times the value. */
  private Optional<Constraint> between(
      Polynomial value, int atom, Constraint lower, Constraint upper, Set<Integer> removed) {
    Constraint sum = lower.plus(upper);
    Optional<Constraint> width =
        (sum.sign() == Sign.POSITIVE ? Optional.of(sum) : show(sum.value(), removed))
            .filter(shown -> shown.sign() == Sign.POSITIVE);
    if (width.isEmpty()) {
      return Optional.empty();
    }
    int degree = Polynomials.degreeIn(value, atom);
    List<Polynomial> form = new Span(atom, lower, upper).expand(value, degree, fuel);
    Constraint divisor = width.get().power(degree);
    return series(form, lower, upper, removed).map(shown -> divided(shown, divisor));
  }

  private Optional<Constraint> bySquares(
      List<Polynomial> coefficients, Polynomial x, Set<Integer> removed) {
    int size = coefficients.size();
    if (IntStream.range(0, size).allMatch(k -> k % 2 == 0 || coefficients.get(k).isZero())) {
      List<Polynomial> even =
          IntStream.range(0, size).filter(k -> k % 2 == 0).mapToObj(coefficients::get).toList();
      return series(even, Constraint.square(x), Constraint.plain(Polynomial.ONE), removed);
    }
    if (size != 3) {
      return Optional.empty();
    }
    // a*(a*x^2 + b*x + c) = (a*x + b/2)^2 + (a*c - b^2/4)
    Polynomial a = coefficients.get(2);
    Polynomial half = coefficients.get(1).scale(Rational.of(1, 2));
    return show(a, removed)
        .flatMap(
            leading -> {
              Optional<Polynomial> vertex = Powers.exactQuotient(half, a, fuel);
              if (vertex.isPresent()) {
                return show(
                        coefficients.get(0).subtract(Powers.multiply(half, vertex.get(), fuel)),
                        removed)
                    .map(leading.times(Constraint.square(x.add(vertex.get())))::plus);
              }
              return leading.sign() != Sign.POSITIVE
                  ? Optional.empty()
                  : show(
                          Powers.multiply(a, coefficients.get(0), fuel)
                              .subtract(Powers.multiply(half, half, fuel)),
                          removed)
                      .map(Constraint.square(Powers.multiply(a, x, fuel).add(half))::plus)
                      .map(shown -> divided(shown, leading));
            });
  }

  private Constraint divided(Constraint multiple, Constraint positive) {
    Polynomial divisor = positive.value();
    return divisor.isConstant()
        ? multiple.scale(divisor.constantTerm().reciprocal())
        : multiple.divided(
            proof, positive, Powers.exactQuotient(multiple.value(), divisor, fuel).orElseThrow());
  }
}
