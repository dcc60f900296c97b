package org.hardplus.prover.theory.signs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fuel;

/** Suggests points at which a formula about polynomials holds. The caller has to check them. */
public final class PolynomialPoints {
  private static final long READING_FUEL = 2_000_000;

  private PolynomialPoints() {}

  /**
   * A point, with a closed term for each variable: a rational number where one was found, or else
   * an expression with radicals. The formula may use arithmetic, whole powers, sqrt, abs, min, max,
   * if, and integer(x) to ask for a whole x. Any other relation is never relied on.
   *
   * <p>Easy points come first and the search ends by itself, after at most about 30 million units
   * of fuel. {@link Fuel#within} cuts it shorter.
   */
  public static Optional<Map<String, Term>> satisfying(
      Term formula, List<Head.Variable> variables, Fuel fuel) {
    ConditionReader reader = new ConditionReader(variables, fuel);
    return fuel.within(READING_FUEL, () -> Optional.of(reader.read(formula)))
        .flatMap(
            condition ->
                find(new AlgebraicSearch(condition, fuel), variables.size(), reader.integers()))
        .map(point -> named(point, variables));
  }

  private static Optional<Map<Integer, Coordinate>> find(
      AlgebraicSearch models, int named, Set<Integer> integers) {
    BiPredicate<Integer, Coordinate> written =
        (variable, value) ->
            integers.contains(variable)
                ? value.exact() && value.number().isInteger()
                : variable >= named || value.term().isPresent();
    BiPredicate<Integer, Coordinate> rational =
        written.and((variable, value) -> variable >= named || value.exact());
    for (AlgebraicSearch.Round round :
        List.of(AlgebraicSearch.GLANCE, AlgebraicSearch.LOOK, AlgebraicSearch.STUDY)) {
      Optional<Map<Integer, Coordinate>> point = models.find(round, written);
      if (point.isPresent()) {
        boolean plain =
            point.get().entrySet().stream()
                .allMatch(entry -> rational.test(entry.getKey(), entry.getValue()));
        return plain ? point : models.find(AlgebraicSearch.LOOK, rational).or(() -> point);
      }
    }
    return Optional.empty();
  }

  private static Map<String, Term> named(
      Map<Integer, Coordinate> point, List<Head.Variable> variables) {
    Map<String, Term> values = new LinkedHashMap<>();
    for (int i = 0; i < variables.size(); i++) {
      values.put(
          variables.get(i).name(),
          Optional.ofNullable(point.get(i)).flatMap(Coordinate::term).orElse(Terms.ZERO));
    }
    return values;
  }
}
