package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;

/**
 * A {@code combine} step, solved for the goal: the goal's greater side minus its lesser, times the
 * multiplier, is the sum. Multiples of the step's equations are 0, and are left out.
 *
 * @param multiplier empty if the facts contradict each other without the denial of a goal
 * @param settled whether the multiplier is positive and the sum has the sign that the goal needs
 */
record Balance(List<Addend> multiplier, List<Addend> sum, boolean settled) {
  private static final int MAX_ADDENDS = 24;
  private static final int MAX_RECIPE_SYMBOLS = 3_000;

  /** Stands for the denial, as no number's normal form is a constant base. */
  private static final Polynomial DENIED = Polynomial.ZERO;

  /** The facts are the step's premises other than the denial. */
  static Optional<Balance> of(
      Term goal, Inference step, Set<Inference> facts, Tidier tidier, Evidence evidence) {
    Term plain = Formulas.positive(goal);
    boolean denied = !facts.containsAll(step.premises);
    boolean ordered = plain.isRelation() && !plain.is(Op.EQUAL) && !plain.is(Op.UNEQUAL);
    if ((denied && !ordered) || step.terms.get(0).size() > MAX_RECIPE_SYMBOLS) {
      return Optional.empty();
    }
    Polynomial excess =
        denied ? tidier.normalizer.polynomial(Tidier.excess(plain)) : Polynomial.ZERO;
    Recipe recipe = new Recipe(step, facts, excess, tidier);
    List<Addend> multiplier = new ArrayList<>();
    List<Addend> sum = new ArrayList<>();
    for (Addend addend : recipe.addends(step.terms.get(0))) {
      Map<Polynomial, Integer> rest = new LinkedHashMap<>(addend.powers());
      Integer denials = rest.remove(DENIED);
      if (denials != null && denials > 1) {
        rest.merge(excess.negate(), denials - 1, Integer::sum);
      }
      Sign sign = denials != null && denials > 1 ? Sign.NONNEGATIVE : addend.sign();
      (denials == null ? sum : multiplier).add(new Addend(addend.coefficient(), rest, sign));
    }
    sum.add(Addend.constant(recipe.value(step.terms.get(0)).constantTerm().negate()));
    if (!recipe.readable
        || !Addend.signOfSum(sum).isNonnegative()
        || (denied && multiplier.isEmpty())) {
      return Optional.empty();
    }
    boolean strict = plain.is(Op.LESS) || plain.is(Op.GREATER);
    Polynomial factor =
        Polynomials.sum(multiplier.stream().map(addend -> addend.value(tidier)).toList());
    boolean positive =
        denied
            && (Addend.signOfSum(multiplier) == Sign.POSITIVE
                || evidence.sign(factor) == Sign.POSITIVE);
    boolean single = multiplier.size() == 1;
    if (!positive || (strict && Addend.signOfSum(sum) != Sign.POSITIVE)) {
      if (denied && Polynomials.direction(factor).equals(Polynomials.direction(excess))) {
        return Optional.empty();
      }
      List<Addend> whole =
          single || !denied ? multiplier : List.of(Addend.of(factor, Sign.ANY, tidier));
      return Optional.of(new Balance(whole, Addend.collected(sum), false));
    }
    Addend divisor = single ? multiplier.get(0) : Addend.of(factor, Sign.POSITIVE, tidier);
    return Optional.of(
        new Balance(
            List.of(Addend.constant(Rational.ONE)),
            Addend.products(sum, List.of(divisor.reciprocal())),
            true));
  }

  /** With a factor that occurs only to the first power replaced by its own settled balance. */
  Optional<Balance> with(Polynomial excess, Balance its, Tidier tidier) {
    Addend whole = Addend.of(excess, Sign.NONNEGATIVE, tidier);
    if (excess.size() < 2 || whole.powers().size() != 1 || !whole.powers().containsValue(1)) {
      return Optional.empty();
    }
    Polynomial base = whole.powers().keySet().iterator().next();
    List<Addend> replaced = new ArrayList<>();
    boolean found = false;
    for (Addend addend : sum) {
      int exponent = addend.powers().getOrDefault(base, 0);
      if (exponent == 1) {
        Addend rest = addend.times(whole.reciprocal());
        replaced.addAll(Addend.products(List.of(rest), its.sum));
        found = true;
      } else if (exponent == 0) {
        replaced.add(addend);
      } else {
        return Optional.empty();
      }
    }
    return found && multiplier.stream().noneMatch(addend -> addend.powers().containsKey(base))
        ? Optional.of(new Balance(multiplier, Addend.collected(replaced), settled))
        : Optional.empty();
  }

  /** Whether it only adds up multiples of facts, which a reader does without help. */
  boolean isLinear() {
    return multiplier.stream().allMatch(addend -> addend.powers().isEmpty())
        && sum.stream()
            .allMatch(
                addend ->
                    addend.powers().isEmpty()
                        || List.copyOf(addend.powers().values()).equals(List.of(1)));
  }

  /** Multiplies a recipe out. */
  private static final class Recipe {
    private final Map<Term, Combination.Signed> premises = new HashMap<>();
    private final Map<Term, Addend> denials = new HashMap<>();
    private final Normalizer normalizer;
    private final Tidier tidier;
    private boolean readable = true;

    Recipe(Inference step, Set<Inference> facts, Polynomial excess, Tidier tidier) {
      this.tidier = tidier;
      this.normalizer = tidier.normalizer;
      for (int i = 0; i < step.premises.size(); i++) {
        Inference premise = step.premises.get(i);
        Combination.Signed read = Combination.read(normalizer, premise.formula).orElseThrow();
        premises.put(Combination.premise(i), read);
        if (!facts.contains(premise)) {
          Polynomial value = read.value();
          readable &=
              !value.isZero()
                  && Polynomials.direction(value).equals(Polynomials.direction(excess.negate()));
          Rational scale =
              readable ? value.coefficient(0).divide(excess.coefficient(0)).negate() : Rational.ONE;
          denials.put(Combination.premise(i), new Addend(scale, Map.of(DENIED, 1), Sign.POSITIVE));
        }
      }
    }

    List<Addend> addends(Term part) {
      if (!readable || isZero(part)) {
        return List.of();
      }
      List<Addend> addends = new ArrayList<>();
      Combination.Signed premise = premises.get(part);
      if (denials.containsKey(part)) {
        addends.add(denials.get(part));
      } else if (premise != null) {
        addends.add(Addend.of(premise.value(), premise.sign(), tidier));
      } else if (part.is(Op.ADD)) {
        part.arguments().forEach(half -> addends.addAll(addends(half)));
      } else if (part.is(Op.MULTIPLY)) {
        addends.addAll(Addend.products(addends(part.argument(0)), addends(part.body())));
      } else if (isSquare(part)) {
        Combination.Signed base = premises.get(part.argument(0));
        Sign sign = base == null ? Sign.NONNEGATIVE : base.sign().squared();
        Addend root = Addend.of(value(part.argument(0)), Sign.ANY, tidier);
        Addend square = root.times(root);
        addends.add(
            new Addend(
                square.coefficient(),
                square.powers(),
                square.powers().isEmpty() ? square.sign() : sign));
      } else {
        addends.add(Addend.of(value(part), Sign.ANY, tidier));
      }
      readable &= addends.size() <= MAX_ADDENDS && Addend.signOfSum(addends).isNonnegative();
      return Addend.collected(addends);
    }

    private static boolean isSquare(Term part) {
      return part.is(Op.POWER) && part.body().equals(Terms.number(2));
    }

    private boolean isZero(Term part) {
      Combination.Signed premise = premises.get(part);
      if (premise != null) {
        return premise.sign() == Sign.ZERO || premise.value().isZero();
      } else if (part.is(Op.ADD)) {
        return isZero(part.argument(0)) && isZero(part.body());
      } else if (part.is(Op.MULTIPLY)) {
        return isZero(part.argument(0)) || isZero(part.body());
      }
      return isSquare(part) ? isZero(part.argument(0)) : part.equals(Terms.ZERO);
    }

    Polynomial value(Term part) {
      Combination.Signed premise = premises.get(part);
      if (premise != null) {
        return premise.value();
      } else if (part.is(Op.ADD)) {
        return value(part.argument(0)).add(value(part.body()));
      } else if (part.is(Op.MULTIPLY)) {
        return value(part.argument(0)).multiply(value(part.body()));
      }
      return isSquare(part) ? value(part.argument(0)).pow(2) : normalizer.polynomial(part);
    }
  }
}
