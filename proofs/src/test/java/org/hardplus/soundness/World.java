package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Term;

/**
 * Values for the variables of {@link NotionClaims}, on a finite probability space.
 *
 * @param weights the probability of each outcome
 */
record World(Map<String, Value> values, Map<Integer, Bounds> weights) {
  /** The reals that stand for all. Sets, outcomes and indices lie among them. */
  static final List<Bounds> WINDOW =
      Stream.of("-1", "0", "1", "2", "3", "4", "1/2")
          .map(text -> Bounds.exactly(Fraction.parse(text)))
          .toList();

  /** The vectors that stand for all. They suffice for the round quadratics that are drawn for f. */
  static final List<Value> PROBES =
      Stream.of(
              List.of(0, 0, 0),
              List.of(1, 0, 0),
              List.of(0, 1, -1),
              List.of(1, -1, 2),
              List.of(-2, -1, 1))
          .<Value>map(
              entries -> at -> Bounds.of(entries.get(Math.floorMod(whole(at.get(0)) - 1, 3))))
          .toList();

  /** A function of numbers and functions. A number takes nothing. */
  interface Value {
    Bounds apply(List<Value> arguments);

    static Value of(Bounds number) {
      return none -> number;
    }

    default Bounds at(int... indices) {
      return apply(IntStream.of(indices).mapToObj(index -> of(Bounds.of(index))).toList());
    }
  }

  /** Outside its dimensions a vector has entries too, which must never count. */
  static World draw(Dice dice) {
    Map<String, Value> values = new HashMap<>();
    int n = dice.oneIn(12) ? 0 : dice.between(1, 3);
    values.put("n", Value.of(Bounds.of(n)));
    values.put("m", Value.of(Bounds.of(dice.below(4))));
    values.put("j", Value.of(Bounds.of(dice.between(-1, 3))));
    for (String name : "a b s x y A B W".split(" ", -1)) {
      values.put(name, table(dice));
    }
    Value members = dice.oneIn(6) ? Value.of(Bounds.ZERO) : table(dice);
    values.put(
        "C",
        at ->
            Bounds.of(
                WINDOW.contains(at.get(0).at())
                    ? members.at(WINDOW.indexOf(at.get(0).at())).sign()
                    : 0));
    addQuadratic(values, n, number(dice), number(dice));
    return new World(values, addRandomVariables(values, dice));
  }

  private static Bounds number(Dice dice) {
    return Bounds.exactly(Fraction.parse(dice.word("0 0 1 1 1 2 -1 -1 3 -2 1/2 -1/2 1/3")));
  }

  private static Value table(Dice dice) {
    List<Bounds> entries = Stream.generate(() -> number(dice)).limit(17).toList();
    return at ->
        entries.get(
            Math.floorMod(
                at.stream().mapToInt(World::whole).reduce(0, (left, right) -> 4 * left + right),
                entries.size()));
  }

  private static int whole(Value index) {
    return index.at().floor().whole().orElseThrow();
  }

  /** f(u) is curvature/2*norm(u)^2 + slope*u(1) and g its gradient, unless u is not cut off. */
  private static void addQuadratic(
      Map<String, Value> values, int n, Bounds curvature, Bounds slope) {
    Function<Value, Bounds> outside = u -> u.at(0).abs().plus(u.at(n + 1).abs());
    values.put(
        "f",
        at -> {
          Value u = at.get(0);
          Bounds square =
              Grid.total(IntStream.rangeClosed(1, n).mapToObj(i -> u.at(i).times(u.at(i))));
          return square
              .times(curvature)
              .times(Bounds.of(2).inverse())
              .plus(slope.times(u.at(1)))
              .plus(outside.apply(u));
        });
    values.put(
        "g",
        at -> {
          int i = whole(at.get(1));
          return at.get(0)
              .at(i)
              .times(curvature)
              .plus(i == 1 ? slope : Bounds.ZERO)
              .plus(outside.apply(at.get(0)));
        });
  }

  /**
   * Two coins give four outcomes. A variable may see only one coin, so that some are independent.
   */
  private static Map<Integer, Bounds> addRandomVariables(Map<String, Value> values, Dice dice) {
    for (String name : List.of("X", "Y", "V", "Z")) {
      Value table = table(dice);
      int coins = dice.between(1, 3);
      values.put(
          name,
          at ->
              table.apply(
                  Stream.concat(
                          Stream.of(Value.of(Bounds.of(whole(at.get(0)) & coins))),
                          at.stream().skip(1))
                      .toList()));
    }
    Bounds p = Bounds.exactly(Fraction.parse(dice.word("1/2 1/3 1/4 1")));
    Bounds q = Bounds.exactly(Fraction.parse(dice.word("1/2 2/3 1/10")));
    Map<Integer, Bounds> weights = new TreeMap<>();
    for (int outcome = 0; outcome < 4; outcome++) {
      weights.put(
          outcome,
          (outcome % 2 == 0 ? p : Bounds.ONE.minus(p))
              .times(outcome < 2 ? q : Bounds.ONE.minus(q)));
    }
    return weights;
  }

  /** The point of a certificate. Throws {@link Bounds.Unsure} if the window is too small for it. */
  static World of(Statement statement, Map<String, Certificate.Value> point) {
    List<Term> terms = Points.parse(statement, point);
    FiniteModel model = new FiniteModel(new World(Map.of(), Map.of()));
    Map<String, Value> values = new HashMap<>();
    for (int i = 0; i < terms.size(); i++) {
      values.put(statement.variables().get(i).name(), model.value(terms.get(i)));
    }
    Value mean = values.get(Background.EXPECTATION.name());
    Map<Integer, Bounds> weights = new TreeMap<>();
    for (int outcome = -1; outcome <= 9; outcome++) {
      Bounds here = Bounds.of(outcome);
      Value indicator = at -> Bounds.of(at.get(0).at().equals(here) ? 1 : 0);
      weights.put(outcome, mean == null ? indicator.at(1) : mean.apply(List.of(indicator)));
    }
    Value set = values.getOrDefault("C", Value.of(Bounds.ZERO));
    boolean beyond =
        IntStream.rangeClosed(-120, 120)
            .mapToObj(k -> Bounds.exactly(Fraction.of(k, 12)))
            .anyMatch(t -> !WINDOW.contains(t) && set.apply(List.of(Value.of(t))).sign() > 0);
    if (beyond || !Grid.total(weights.values().stream()).equals(Bounds.ONE)) {
      throw new Bounds.Unsure();
    }
    return new World(values, weights);
  }

  Value get(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  Grid mean(IntFunction<Grid> variable) {
    return weights.entrySet().stream()
        .map(each -> variable.apply(each.getKey()).times(Grid.of(each.getValue())))
        .reduce(Grid::plus)
        .orElseThrow();
  }

  /** Each joint value that the variables can have is as likely as the product of its parts. */
  boolean areIndependent(List<IntFunction<Grid>> variables) {
    List<Map<Integer, Grid>> tables = new ArrayList<>();
    for (IntFunction<Grid> variable : variables) {
      tables.add(
          weights.keySet().stream().collect(Collectors.toMap(outcome -> outcome, variable::apply)));
    }
    return factors(tables, outcome -> true, Bounds.ONE);
  }

  private boolean factors(List<Map<Integer, Grid>> rest, IntPredicate event, Bounds product) {
    if (rest.isEmpty()) {
      return probability(event).minus(product).sign() == 0;
    }
    Map<Integer, Grid> table = rest.get(0);
    return table.values().stream()
        .distinct()
        .allMatch(
            value -> {
              IntPredicate taken = outcome -> table.get(outcome).minus(value).isZero();
              return factors(
                  rest.subList(1, rest.size()),
                  event.and(taken),
                  product.times(probability(taken)));
            });
  }

  private Bounds probability(IntPredicate event) {
    return mean(outcome -> Grid.of(Bounds.of(event.test(outcome) ? 1 : 0))).at(1, 1);
  }
}
