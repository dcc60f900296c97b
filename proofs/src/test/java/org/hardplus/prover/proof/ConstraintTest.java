package org.hardplus.prover.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.Bench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConstraintTest {
  private final Bench bench = new Bench("for x, y: real show x = y");
  private final Proof proof = bench.proof;

  private Constraint assumed(String relation) {
    return Constraint.of(proof, proof.assume(bench.term(relation))).orElseThrow();
  }

  private Polynomial value(String number) {
    return proof.atoms().polynomial(bench.term(number));
  }

  /** Asking for the fact has the kernel's rules check the recipe. */
  private void assertShows(Constraint constraint, String relation) {
    assertThat(proof.normalizer().literal(constraint.fact(proof).formula()))
        .isEqualTo(proof.normalizer().literal(bench.term(relation)));
  }

  @ParameterizedTest
  @ValueSource(strings = {">", ">=", "=", "!="})
  void aQuotientByAPositiveFactorKeepsItsSign(String relation) {
    Constraint product = assumed("x*y " + relation + " 0");
    assertShows(product.divided(proof, assumed("x > 0"), value("y")), "y " + relation + " 0");
  }

  @Test
  void signsFollowFromEachOther() {
    assertShows(assumed("x >= y").zero(proof, assumed("y >= x")), "x = y");
    assertShows(assumed("x > y").nonzero(proof, value("2*y - 2*x")), "x != y");
    assertShows(assumed("x = y").sides(proof).get(1), "y >= x");
    assertShows(assumed("x > 1").cancelling(value("x").monomial(0), assumed("y >= 2*x")), "y > 2");
  }

  @Test
  void aDeferredContradictionIsWorkedOutOnlyWhenItIsUsed() {
    AtomicBoolean workedOut = new AtomicBoolean();
    Constraint absurd =
        Constraint.deferred(
            () -> {
              workedOut.set(true);
              return assumed("x > y").plus(assumed("y > x"));
            });
    assertThat(absurd.isAbsurd()).isTrue();
    assertThat(workedOut).isFalse();
    assertThat(absurd.contradiction(proof).formula()).isEqualTo(Terms.FALSE);
  }
}
