package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Type;

/** The points from which the search sets out. */
final class StartingPoints {
  private static final double[] SMALL = {
    0, 1, -1, 2, 0.5, -2, 3, -0.5, 4, 0.25, -3, 1.5, 5, 1.0 / 3, 0.75, 6, 7, 8, 0.1, 10, -10, 0.9
  };

  private final Landscape landscape;
  private final Random random;
  private final List<Double> constants;
  private final List<List<Double>> ladders = new ArrayList<>();

  /** The constants are those that the problem mentions. */
  StartingPoints(Landscape landscape, Random random, Collection<Double> constants) {
    this.landscape = landscape;
    this.random = random;
    this.constants = List.copyOf(constants);
    for (int variable = 0; variable < landscape.variables().size(); variable++) {
      Slot cell = Slot.of(variable);
      ladders.add(
          Stream.concat(Arrays.stream(SMALL).boxed(), constants.stream())
              .map(value -> landscape.fit(cell, value))
              .distinct()
              .toList());
    }
  }

  /** Up to so many points of small values, the smallest first. Functions are constant. */
  List<TrialPoint> small(int count) {
    List<TrialPoint> points = new ArrayList<>();
    int highest = ladders.stream().mapToInt(List::size).sum();
    for (int level = 0; level <= highest && points.size() < count; level++) {
      addSmall(new double[ladders.size()], 0, level, points, count);
    }
    return points;
  }

  /** Adds the points whose remaining positions on their ladders add up to the level. */
  private void addSmall(
      double[] values, int variable, int level, List<TrialPoint> points, int count) {
    landscape.machine().spend(1);
    if (variable == values.length) {
      if (level == 0) {
        double[] chosen = values.clone();
        points.add(new TrialPoint(values.clone(), cell -> chosen[cell.variable()]));
      }
      return;
    }
    List<Double> ladder = ladders.get(variable);
    int lowest = variable == values.length - 1 ? level : 0;
    for (int rung = lowest;
        rung <= level && rung < ladder.size() && points.size() < count;
        rung++) {
      values[variable] = ladder.get(rung);
      addSmall(values, variable + 1, level - rung, points, count);
    }
  }

  /** A point whose values are drawn in one style, or each in its own. */
  TrialPoint next() {
    int style = random.nextInt(10);
    boolean positive = random.nextBoolean();
    double[] numbers = new double[ladders.size()];
    List<ToDoubleFunction<Slot>> fillers = new ArrayList<>();
    for (int variable = 0; variable < numbers.length; variable++) {
      Slot cell = Slot.of(variable);
      boolean size = landscape.isWhole(cell) && random.nextInt(3) > 0;
      numbers[variable] = landscape.fit(cell, size ? 1 + random.nextInt(5) : draw(style, positive));
      fillers.add(filler(style, positive, numbers));
    }
    return new TrialPoint(
        numbers, cell -> landscape.fit(cell, fillers.get(cell.variable()).applyAsDouble(cell)));
  }

  private ToDoubleFunction<Slot> filler(int style, boolean positive, double[] numbers) {
    double level = draw(style, positive);
    return switch (random.nextInt(12)) {
      case 0 -> cell -> level;
      case 3, 4 -> cell -> 1 / length(numbers);
      case 1 -> cell -> level * cell.arguments().get(0);
      case 2 -> cell -> level / Math.max(1, Math.abs(cell.arguments().get(0)));
      default ->
          cell -> landscape.isWhole(cell) && style < 6 ? random.nextInt(2) : draw(style, positive);
    };
  }

  /** The first integer variable, which is usually the length of the sequences. */
  private double length(double[] numbers) {
    return IntStream.range(0, numbers.length)
        .filter(
            variable ->
                List.of(Type.INT, Type.NAT).contains(landscape.variables().get(variable).type()))
        .mapToDouble(variable -> Math.max(1, numbers[variable]))
        .findFirst()
        .orElse(1);
  }

  private double draw(int style, boolean positive) {
    double size =
        switch (style < 6 ? style : random.nextInt(8)) {
          case 0 -> Math.abs(SMALL[random.nextInt(8)]);
          case 1 -> Math.abs(SMALL[random.nextInt(SMALL.length)]);
          case 2 -> random.nextDouble();
          case 3 -> 4 * random.nextDouble();
          case 4 -> StrictMath.exp(2 * random.nextGaussian());
          case 5 -> StrictMath.pow(10, Math.rint(4 * random.nextGaussian()));
          case 6 -> nearConstant();
          default -> StrictMath.pow(10, random.nextGaussian() * (random.nextInt(4) == 0 ? 20 : 2));
        };
    return positive || random.nextBoolean() ? size : -size;
  }

  private double nearConstant() {
    double constant = constants.isEmpty() ? 1 : constants.get(random.nextInt(constants.size()));
    double offset = random.nextGaussian() * StrictMath.pow(10, -random.nextInt(8));
    return random.nextBoolean() ? constant : constant * (1 + offset);
  }
}
