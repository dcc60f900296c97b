package org.hardplus.prover.theory.signs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random systems must get a proof that the kernel accepts or else a point, and never both. */
@Tag("slow")
class SystemsTest {
  private static final List<Sign> SIGNS =
      List.of(
          Sign.POSITIVE,
          Sign.POSITIVE,
          Sign.NONNEGATIVE,
          Sign.NONNEGATIVE,
          Sign.ZERO,
          Sign.NONZERO);

  private final Random random = new Random(1);

  @Test
  void decidesEverySystemInOneVariable() {
    for (int round = 0; round < 100; round++) {
      Proof proof = new Proof(List.of(), new Fuel(Duration.ofDays(1)));
      List<Polynomial> atoms = atoms(proof, 1);
      List<Polynomial> factors = List.of(any(atoms, 1), any(atoms, 2), any(atoms, 4));
      List<Constraint> system = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        Polynomial product = Polynomials.constant(random.nextBoolean() ? 1 : -1);
        for (Polynomial factor : factors) {
          product = product.multiply(factor.pow(random.nextInt(3)));
        }
        system.add(assumed(proof, product));
      }
      assertThat(isAccepted(proof, Univariate.refute(proof, system, null)))
          .as("%s", system)
          .isNotEqualTo(hasPoint(proof, system));
    }
  }

  @Test
  void decidesNearlyEverySmallSystem() {
    int rounds = 200;
    int open = 0;
    for (int round = 0; round < rounds; round++) {
      Proof proof = new Proof(List.of(), new Fuel(Duration.ofDays(1)));
      List<Polynomial> atoms = atoms(proof, 2 + round % 2);
      List<Constraint> system = new ArrayList<>();
      for (int degree : List.of(1, 1, 1, 2, 2, 3)) {
        system.add(assumed(proof, any(atoms, degree)));
      }
      Systems systems = new Systems(proof, new LinearArithmetic(proof).integers(), 300_000);
      Optional<Constraint> found = proof.fuel().within(1_200_000, () -> systems.refute(system));
      boolean refuted = isAccepted(proof, found);
      boolean satisfied = hasPoint(proof, system);
      assertThat(refuted && satisfied).as("%s", system).isFalse();
      open += refuted || satisfied ? 0 : 1;
    }
    assertThat(open).isLessThan(rounds / 50);
  }

  private static List<Polynomial> atoms(Proof proof, int count) {
    List<Polynomial> atoms = new ArrayList<>();
    while (atoms.size() < count) {
      atoms.add(proof.atoms().polynomial(proof.fresh("x", 0).term()));
    }
    return atoms;
  }

  private Polynomial any(List<Polynomial> atoms, int degree) {
    Polynomial sum = Polynomial.ZERO;
    for (int i = 0; i <= degree + 1; i++) {
      Polynomial term = Polynomials.constant(random.nextInt(7) - 3);
      for (int j = Math.min(i, degree); j > 0; j--) {
        term = term.multiply(atoms.get(random.nextInt(atoms.size())));
      }
      sum = sum.add(term);
    }
    return sum.isConstant() ? any(atoms, degree) : sum;
  }

  private Constraint assumed(Proof proof, Polynomial value) {
    Sign sign = SIGNS.get(random.nextInt(SIGNS.size()));
    return Constraint.of(proof, proof.assume(proof.atoms().relation(value, sign))).orElseThrow();
  }

  private static boolean isAccepted(Proof proof, Optional<Constraint> absurd) {
    absurd.ifPresent(
        each -> assertThat(each.contradiction(proof).formula()).isEqualTo(Terms.FALSE));
    return absurd.isPresent();
  }

  private static boolean hasPoint(Proof proof, List<Constraint> system) {
    return new AlgebraicSearch(SignCondition.allOf(system), proof.fuel())
        .find(AlgebraicSearch.LOOK, (atom, value) -> true)
        .isPresent();
  }
}
