package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;

/**
 * The Positivstellensatz: finds sums of squares which, multiplied by products of constraints, add
 * up to zero modulo the equations. If a summand is positive that is absurd. If none is, each is
 * zero, which gives new equations.
 */
public final class Squares {
  private static final int MAX_EQUATIONS = 500;
  private static final int MAX_FACES = 8;

  /** The degree of the identity, and how many constraints may be multiplied together. */
  public record Level(int degree, int factors) {}

  private final Proof proof;
  private final Fuel fuel;
  private final Ideal ideal;
  private final Scales scales;

  Squares(Proof proof, Ideal ideal, Scales scales) {
    this.scales = scales;
    this.proof = proof;
    this.fuel = proof.fuel();
    this.ideal = ideal;
  }

  /** One absurd constraint, or equations that follow, or nothing. No constraint may be constant. */
  public static List<Constraint> consequences(Proof proof, List<Constraint> system, Level level) {
    Ideal ideal = new Ideal(system, level.degree() + 1, proof.fuel());
    Optional<Constraint> absurd =
        ideal.reduce(system).stream().filter(Constraint::isAbsurd).findFirst();
    if (absurd.isPresent()) {
      return List.of(absurd.get());
    }
    Scales scales = new Scales(system, proof.fuel());
    Squares squares = new Squares(proof, ideal, scales);
    return squares
        .identity(new Ansatz(system, ideal, scales, proof.fuel()).blocks(level))
        .map(squares::conclude)
        .orElse(List.of());
  }

  Optional<List<Summand>> identity(List<GramBlock> ansatz) {
    List<GramBlock> blocks = Pruning.prune(ansatz, fuel);
    for (int face = 0; face < MAX_FACES && !blocks.isEmpty(); face++) {
      Optional<Semidefinite.Solution> solution = solve(blocks);
      if (solution.isEmpty()) {
        break;
      }
      List<GramBlock> smaller = solution.get().definite() ? blocks : reduce(blocks, solution.get());
      if (Pruning.order(smaller) == Pruning.order(blocks)) {
        return GramRounding.exactly(blocks, solution.get().matrices(), fuel);
      }
      blocks = Pruning.prune(smaller, fuel);
    }
    return Optional.empty();
  }

  Optional<Semidefinite.Solution> solve(List<GramBlock> blocks) {
    Map<Monomial, Integer> equations = new HashMap<>();
    List<SparseBlock.Builder> builders = new ArrayList<>();
    for (GramBlock block : blocks) {
      SparseBlock.Builder builder = new SparseBlock.Builder(block.size());
      for (int i = 0; i < block.size(); i++) {
        for (int j = 0; j <= i; j++) {
          Polynomial product = block.product(i, j);
          fuel.spend(3L * product.size());
          for (int k = 0; k < product.size(); k++) {
            int equation = equations.computeIfAbsent(product.monomial(k), key -> equations.size());
            builder.add(
                equation,
                i,
                j,
                Doubles.near(product.coefficient(k).multiply(scales.size(product.monomial(k)))));
          }
        }
      }
      builders.add(builder);
    }
    return equations.size() > MAX_EQUATIONS
        ? Optional.empty()
        : Semidefinite.solve(builders, equations.size(), fuel);
  }

  private List<GramBlock> reduce(List<GramBlock> blocks, Semidefinite.Solution solution) {
    List<GramBlock> smaller = new ArrayList<>();
    for (int b = 0; b < blocks.size(); b++) {
      GramBlock block = blocks.get(b);
      long size = block.size();
      fuel.spend(size * size * (size + 8));
      List<Polynomial> range =
          Faces.range(block.basis(), solution.matrices().get(b), solution.earlier().get(b));
      smaller.add(
          range.size() == size
              ? block
              : GramBlock.of(block.factor(), block.form(), range, ideal::remainder, fuel));
    }
    return smaller;
  }

  List<Constraint> conclude(List<Summand> summands) {
    List<Constraint> parts = summands.stream().map(Summand::constraint).toList();
    Constraint sum = Constraint.sum(parts);
    Constraint cancelling = ideal.cancelling(sum.value());
    Constraint total = sum.plus(cancelling);
    if (total.isAbsurd()) {
      return List.of(total);
    }
    List<Constraint> equations = new ArrayList<>();
    for (int i = 0; i < summands.size(); i++) {
      List<Constraint> others = new ArrayList<>(parts);
      others.set(i, cancelling);
      equations.addAll(vanishing(summands.get(i), Constraint.sum(others)));
    }
    equations.sort(Comparator.comparingInt(equation -> equation.value().degree()));
    return equations;
  }

  /** The equations that hold because the summand's negation is not negative. */
  private List<Constraint> vanishing(Summand summand, Constraint negation) {
    // One step states the bound, so that each equation need not repeat the whole identity.
    Constraint bound =
        Constraint.given(negation.value(), negation.sign(), () -> negation.fact(proof));
    Constraint factor = summand.factor();
    List<Constraint> equations = new ArrayList<>();
    for (Summand.Square square :
        summand.form().isPresent() ? List.<Summand.Square>of() : summand.squares()) {
      fuel.spend(8L * negation.value().size() * summand.squares().size());
      if (factor.sign() == Sign.POSITIVE) {
        equations.add(
            Constraint.implied(
                proof,
                square.base(),
                Sign.ZERO,
                nonzero -> summand.constraint(nonzero).plus(bound)));
      } else if (square.base().isConstant()) {
        UnaryOperator<Constraint> refuter =
            nonzero ->
                new Summand(factor.strictly(proof, nonzero), summand.form(), summand.squares())
                    .constraint()
                    .plus(bound);
        equations.add(Constraint.implied(proof, factor.value(), Sign.ZERO, refuter));
      }
    }
    return equations;
  }
}
