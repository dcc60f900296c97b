package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Fractions;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.theory.signs.SignCondition.Junction;
import org.jspecify.annotations.Nullable;

/** Builds a point one variable at a time, trying each root and a number from each gap between. */
final class Lifting {
  private static final Rational CLOSE = Rational.of(1, 256);
  private static final Rational FAR = Rational.of(1000);
  private static final int APPROXIMATION_BITS = 80;

  /** Coordinates of rational points on the most common conics. */
  private static final List<Rational> ON_CONICS =
      Stream.of("3/5", "4/5", "5/13", "12/13", "1/5", "7/5", "3/4", "5/4", "3", "4")
          .map(Rational::parse)
          .flatMap(number -> Stream.of(number, number.negate()))
          .toList();

  private final List<Integer> order;
  private final Map<Integer, List<Polynomial>> projected;
  private final BiPredicate<Integer, Coordinate> allowed;
  private final Fuel fuel;
  private final Map<Integer, Coordinate> point = new HashMap<>();

  Lifting(
      List<Integer> order,
      Map<Integer, List<Polynomial>> projected,
      BiPredicate<Integer, Coordinate> allowed,
      Fuel fuel) {
    this.order = order;
    this.projected = projected;
    this.allowed = allowed;
    this.fuel = fuel;
  }

  Optional<Map<Integer, Coordinate>> satisfy(SignCondition condition) {
    return extend(condition, 0) ? Optional.of(point) : Optional.empty();
  }

  private boolean extend(SignCondition condition, int level) {
    if (condition.equals(Junction.TRUE) || condition.equals(Junction.FALSE)) {
      return condition.equals(Junction.TRUE);
    }
    int variable = order.get(level);
    List<SignCondition.Relation> relations = condition.relations();
    if (relations.stream().allMatch(each -> Polynomials.degreeIn(each.value(), variable) == 0)) {
      return attempt(condition, level, Coordinate.of(Rational.ZERO), Set.of());
    }
    List<SignCondition.Relation> own =
        relations.stream().filter(each -> isOnlyIn(each.value(), variable)).toList();
    boolean fixed = condition.equations().stream().anyMatch(each -> isOnlyIn(each, variable));
    Set<Polynomial> polynomials = new LinkedHashSet<>();
    own.forEach(relation -> polynomials.add(relation.value()));
    if (!fixed) {
      polynomials.addAll(projectedHere(level));
    }
    List<Root> roots = Root.isolate(List.copyOf(polynomials), fuel);
    List<Rational> samples = new ArrayList<>();
    if (!fixed) {
      samples.addAll(samples(roots, level + 1 < order.size()));
      if (condition.equations().stream()
          .anyMatch(each -> each.degree() == 2 && Polynomials.degreeIn(each, variable) == 2)) {
        samples.addAll(ON_CONICS);
      }
    }
    for (Rational sample : samples) {
      if (attempt(condition, level, Coordinate.of(sample), Set.of())) {
        return true;
      }
    }
    boolean open = relations.stream().allMatch(relation -> relation.sign().isNonzero());
    return !open && roots.stream().anyMatch(root -> attemptRoot(condition, level, root, own));
  }

  private static boolean isOnlyIn(Polynomial polynomial, int variable) {
    return Polynomials.variables(polynomial).equals(Set.of(variable));
  }

  private List<Polynomial> projectedHere(int level) {
    List<Polynomial> polynomials =
        new ArrayList<>(projected.getOrDefault(order.get(level), List.of()));
    for (int earlier : order.subList(0, level)) {
      Coordinate value = point.getOrDefault(earlier, Coordinate.of(Rational.ZERO));
      Polynomial number = Polynomial.constant(value.number());
      polynomials.replaceAll(each -> Powers.substitute(each, earlier, number, fuel));
    }
    return polynomials;
  }

  /**
   * Where the projection may have missed a change, numbers near the ends of a gap make up for it.
   */
  private List<Rational> samples(List<Root> roots, boolean nearEnds) {
    List<Rational> plain = new ArrayList<>();
    List<Rational> further = new ArrayList<>();
    for (int i = 0; i <= roots.size(); i++) {
      Root below = i == 0 ? null : roots.get(i - 1);
      Root above = i == roots.size() ? null : roots.get(i);
      Rational gap =
          below == null || above == null ? Rational.ONE : above.low().subtract(below.high());
      Rational width = gap.min(Rational.ONE).multiply(CLOSE);
      Rational low = below == null ? null : below.within(width, fuel).high();
      Rational high = above == null ? null : above.within(width, fuel).low();
      fuel.spend(40 + width.bitLength());
      plain.add(Fractions.simplest(low, high));
      if (below != null && below.isExact()) {
        plain.add(below.low());
      }
      if (nearEnds) {
        further.addAll(spread(low, high, width));
      }
    }
    plain.sort(Comparator.comparingInt(Rational::bitLength).thenComparing(each -> -each.signum()));
    further.sort(Comparator.comparingInt(Rational::bitLength));
    plain.addAll(further);
    return plain.stream().distinct().toList();
  }

  private static List<Rational> spread(
      @Nullable Rational low, @Nullable Rational high, Rational width) {
    Rational middle = Fractions.middle(low, high);
    Rational far = middle.abs().ceil().add(Rational.ONE).multiply(FAR);
    return List.of(
        Fractions.middle(low, middle),
        Fractions.middle(middle, high),
        low == null ? far.negate() : Fractions.simplest(low, low.add(width)),
        high == null ? far : Fractions.simplest(high.subtract(width), high));
  }

  private boolean attemptRoot(
      SignCondition condition, int level, Root root, List<SignCondition.Relation> own) {
    int variable = order.get(level);
    List<SignCondition.Relation> vanishing =
        own.stream().filter(each -> vanishes(each, root, level)).toList();
    Set<SignCondition.Relation> zeros = Set.copyOf(vanishing);
    SignCondition onRoot =
        condition.map(each -> zeros.contains(each) ? each.with(Polynomial.ZERO) : each);
    Polynomial inside = Polynomial.constant(root.low().add(root.high()).shiftLeft(-1));
    SignCondition possible =
        onRoot.map(
            each ->
                own.contains(each)
                    ? each.with(Powers.substitute(each.value(), variable, inside, fuel))
                    : Junction.TRUE);
    if (possible.equals(Junction.FALSE)) {
      return false;
    }
    Root sharp = root.recognized(fuel).within(Rational.ONE.shiftLeft(-APPROXIMATION_BITS), fuel);
    Rational near = sharp.isExact() ? sharp.low() : Fractions.simplest(sharp.low(), sharp.high());
    Optional<Polynomial> blurred =
        vanishing.stream()
            .map(SignCondition.Relation::original)
            .filter(original -> isBlurred(original, level))
            .map(original -> withoutLater(original, level))
            .findFirst();
    Coordinate value =
        blurred.isEmpty() && sharp.isExact()
            ? Coordinate.of(near)
            : Coordinate.solving(
                blurred.orElseGet(() -> root.polynomial().in(variable)),
                variable,
                near,
                point,
                fuel);
    return attempt(condition, level, value, zeros);
  }

  /** Equations that share a root miss each other slightly once an approximation is put in. */
  private boolean vanishes(SignCondition.Relation relation, Root root, int level) {
    DensePolynomial polynomial = DensePolynomial.of(relation.value());
    if (root.isRootOf(polynomial, fuel)) {
      return true;
    }
    if (relation.sign() != Sign.ZERO || !isBlurred(relation.original(), level)) {
      return false;
    }
    Rational slack = Rational.ONE.shiftLeft(-APPROXIMATION_BITS * 3 / 4);
    Root near = root.within(slack, fuel);
    return polynomial.signAt(near.low().subtract(slack), fuel)
        != polynomial.signAt(near.high().add(slack), fuel);
  }

  /** Later variables have dropped out of the polynomial at this point, so any value will do. */
  private Polynomial withoutLater(Polynomial original, int level) {
    return Polynomials.freeOf(original, order.subList(level + 1, order.size())::contains);
  }

  /** Whether an approximate value has been put into the polynomial. */
  private boolean isBlurred(Polynomial original, int level) {
    return order.subList(0, level).stream()
        .anyMatch(
            earlier ->
                Polynomials.degreeIn(original, earlier) > 0
                    && !point.getOrDefault(earlier, Coordinate.of(Rational.ZERO)).exact());
  }

  private boolean attempt(
      SignCondition condition, int level, Coordinate value, Set<SignCondition.Relation> zeros) {
    int variable = order.get(level);
    if (!allowed.test(variable, value)) {
      return false;
    }
    Polynomial number = Polynomial.constant(value.number());
    SignCondition narrowed =
        condition.map(
            each -> {
              fuel.spend(2 + each.value().size());
              return isOnlyIn(each.value(), variable)
                  ? each.with(
                      Polynomials.constant(
                          zeros.contains(each)
                              ? 0
                              : DensePolynomial.of(each.value()).signAt(value.number(), fuel)))
                  : each;
            });
    point.put(variable, value);
    boolean found =
        extend(
            narrowed.map(
                each -> each.with(Powers.substitute(each.value(), variable, number, fuel))),
            level + 1);
    if (!found) {
      point.remove(variable);
    }
    return found;
  }
}
