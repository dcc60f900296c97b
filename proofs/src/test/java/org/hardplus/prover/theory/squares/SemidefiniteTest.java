package org.hardplus.prover.theory.squares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Fuel;
import org.junit.jupiter.api.Test;

class SemidefiniteTest {
  private static final Polynomial X = Polynomial.variable(0);
  private static final Polynomial Y = Polynomial.variable(1);

  /** Asks for a Gram matrix of a multiple of x^2 + 2*b*x*y + c*y^2, with one equation twice. */
  private static Optional<Semidefinite.Solution> gram(double b, double c) {
    SparseBlock.Builder matrix =
        new SparseBlock.Builder(2).add(0, 0, 0, 1).add(1, 1, 0, 1).add(2, 1, 1, 1).add(3, 1, 1, 3);
    SparseBlock.Builder multiple =
        new SparseBlock.Builder(1)
            .add(0, 0, 0, -1)
            .add(1, 0, 0, -2 * b)
            .add(2, 0, 0, -c)
            .add(3, 0, 0, -3 * c);
    return Semidefinite.solve(List.of(matrix, multiple), 4, new Fuel(Duration.ofDays(1)));
  }

  @Test
  void findsTheMatrixOfADefiniteForm() {
    Semidefinite.Solution solution = gram(1, 2).orElseThrow();
    double[][] matrix = solution.matrices().get(0);
    assertThat(solution.definite()).isTrue();
    assertThat(matrix[0][1] / matrix[0][0]).isCloseTo(1, within(1e-9));
    assertThat(matrix[1][1] / matrix[0][0]).isCloseTo(2, within(1e-9));
  }

  @Test
  void findsNothingForAFormThatIsBarelyIndefinite() {
    assertThat(gram(1, 0.9999)).isEmpty();
  }

  @Test
  void recoversTheRationalRangeOfASingularForm() {
    Semidefinite.Solution solution = gram(-3.0 / 7, 9.0 / 49).orElseThrow();
    assertThat(solution.definite()).isFalse();
    assertThat(Faces.range(List.of(X, Y), solution.matrices().get(0), solution.earlier().get(0)))
        .containsExactly(X.subtract(Y.scale(Rational.of(3, 7))));
  }

  @Test
  void takesOnlyAConvincingFractionForADouble() {
    assertThat(Faces.recognise(-37.0 / 101 + 3e-9, 1e-8)).contains(Rational.of(-37, 101));
    assertThat(Faces.recognise(Math.sqrt(2), 1e-8)).isEmpty();
    assertThat(Faces.recognise(Double.NaN, 1e-8)).isEmpty();
  }
}
