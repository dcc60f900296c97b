package org.hardplus.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** The kernel keeps these in hash maps, so a grid of like values must not collide. */
class HashingTest {
  private static void assertSpread(BiFunction<Integer, Integer, Object> grid) {
    Set<Object> values = new HashSet<>();
    for (int i = 1; i <= 20; i++) {
      for (int j = 1; j <= 20; j++) {
        values.add(grid.apply(i, j));
        assertThat(grid.apply(i, j)).hasSameHashCodeAs(grid.apply(i, j));
      }
    }
    assertThat(values.stream().map(Object::hashCode)).doesNotHaveDuplicates();
  }

  @Test
  void rationals() {
    assertSpread((i, j) -> Rational.of(i, j));
    assertSpread((i, j) -> Rational.of((1L << 40) + i, (1L << 41) + j));
  }

  @Test
  void monomials() {
    assertSpread((i, j) -> Monomial.of(0, i).multiply(Monomial.of(1, j)));
  }

  @Test
  void polynomials() {
    assertSpread((i, j) -> Polynomial.of(Monomial.of(i), Rational.of(j)));
  }
}
