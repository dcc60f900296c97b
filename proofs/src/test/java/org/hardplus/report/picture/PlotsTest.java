package org.hardplus.report.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.Commands;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Valuation;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.plots.NetworkPlots;
import org.hardplus.report.picture.Plot.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlotsTest {
  private static List<Point> points(Plot plot, int series) {
    return plot.series().get(series).points();
  }

  private static List<Plot> around(String claim, String witness) {
    Statement statement =
        FileParser.parse(new Source("test", "claim c " + claim)).claims().get(0).statement();
    Valuation point =
        new Valuation(statement.variables(), List.of(Terms.number(Rational.parse(witness))));
    return WitnessPlots.of(statement, point, statement.goal());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5, 1000})
  void theOutputOfTheBlocksIsTheTarget(int n) {
    Plot output = NetworkPlots.of(Constants.of(Targets.parity(n))).get(2);
    assertThat(points(output, 0)).isNotEmpty().isEqualTo(points(output, 1));
  }

  @Test
  void aSoftplusNetworkIsDrawnFromItsWeightsWithItsError() {
    List<Rational> row = List.of(Rational.ONE, Rational.ONE);
    Network both =
        Network.of(
            Activation.SOFTPLUS, 2, List.of(row), List.of(Rational.MINUS_ONE), Rational.ZERO);
    List<Point> errors = points(NetworkPlots.of(both, Targets.majority(2)).get(2), 0);
    assertThat(errors.get(1).y()).isCloseTo(Math.log(2), within(1e-12));
    assertThat(errors.get(2).y()).isCloseTo(Math.log(1 + Math.E) - 1, within(1e-12));
  }

  @Test
  void aNarrowFailureFillsThePicture() {
    Plot sides = around("for x: real show (x - 5)^2 > 1e-8", "5").get(0);
    assertThat(points(sides, 0).stream().filter(point -> point.y() <= 1e-8))
        .hasSizeBetween(40, 200);
  }

  @Test
  void aQuantifierIsDrawnOverItsIndexAndWithinItsRange() {
    Plot sides = around("for n: int show forall(k = 1..n, k^2 <= 3*n)", "4").get(0);
    assertThat(sides.variable()).isEqualTo("k");
    assertThat(sides.caption()).contains("n = 4");
    assertThat(points(sides, 0))
        .filteredOn(Point::isFinite)
        .extracting(Point::y)
        .containsExactly(1.0, 4.0, 9.0, 16.0);
  }

  @Test
  void nothingIsDrawnWhereAnImplicationHoldsForWantOfItsCondition() {
    Plot sides = around("for x: real show x > 1 implies x^2 > 3*x", "2").get(0);
    assertThat(points(sides, 0))
        .filteredOn(Point::isFinite)
        .isNotEmpty()
        .allMatch(point -> point.x() > 1);
  }

  @Test
  void fastGrowthDoesNotHideASmallGap() {
    List<Plot> plots = around("for n: int assume n >= 0 show 2^n >= n^2", "3");
    assertThat(points(plots.get(0), 0)).allMatch(point -> point.y() <= 32);
    assertThat(points(plots.get(1), 0))
        .extracting(Point::y)
        .containsExactly(1.0, 0.0, -1.0, 0.0, 7.0);
  }

  @Test
  void nothingIsDrawnWhereTheAssumptionsFail() {
    Plot sides = around("for x: real assume x > 0 show x^2 >= x", "1/2").get(0);
    assertThat(points(sides, 0))
        .filteredOn(Point::isFinite)
        .isNotEmpty()
        .allMatch(point -> point.x() > 0);
    assertThat(around("for x: real assume x = 1 show x > 2", "1")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-320, 1e-200, 7, 1e200, Double.MAX_VALUE, Double.NaN})
  void anyValueCanBeDrawnAndALabelStaysText(double value) {
    Plot plot =
        new Plot(
            "<script>",
            "<x>",
            List.of(new Plot.Series("</svg>", Plot.Style.LINE, Plot.sample(0, 1, x -> x * value))));
    assertThat(Svg.file(plot)).containsOnlyOnce("</svg>").doesNotContain("<script", "<x>", "NaN");
  }

  @Test
  void eachListedLibraryClaimGetsItsPlots(@TempDir Path out) throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("audit", "--out", out));
    arguments.addAll(LibraryPlots.ids());
    assertThat(Commands.run(arguments.toArray()).exit()).isZero();
    for (String id : LibraryPlots.ids()) {
      assertThat(Files.readString(out.resolve("transcripts/" + id + "-1.svg")))
          .containsPattern("points=\"[^\"]{2000}");
    }
  }
}
