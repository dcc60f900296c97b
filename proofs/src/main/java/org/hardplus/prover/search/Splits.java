package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.search.linear.LinearArithmetic;
import org.hardplus.prover.search.linear.Value;

/** Chooses the formula on which to split a branch. */
final class Splits {
  private static final int MAX_ROUNDINGS_OF_ONE = 6;
  private static final Rational SMALL_RANGE = Rational.of(16);

  /** The first case assumes the formula, and the second its negation. */
  record Split(Term formula, Origin origin) {}

  private Splits() {}

  /** A split that rules out the current linear model. */
  static Optional<Split> needed(Branch branch) {
    for (Clause clause : byUrgency(branch)) {
      if (clause.options().stream().noneMatch(option -> Entailment.satisfied(branch, option))) {
        return Optional.of(on(clause));
      }
    }
    return Optional.empty();
  }

  static boolean hasFraction(Branch branch) {
    return branch.arithmetic().integers().atoms().stream()
        .anyMatch(atom -> !branch.arithmetic().value(Polynomial.variable(atom)).isInteger());
  }

  /** A split that rules out a model with a fraction for an integer, or two values for one call. */
  static Optional<Split> refining(Branch branch) {
    for (int atom : branch.arithmetic().integers().atoms()) {
      Polynomial variable = Polynomial.variable(atom);
      Value value = branch.arithmetic().value(variable);
      for (int round = 0; !value.isInteger() && round < MAX_ROUNDINGS_OF_ONE; round++) {
        if (branch.firstTime("rounding", variable, Polynomials.constant(round))) {
          return Optional.of(atMost(branch, atom, value.floor()));
        }
      }
    }
    return Congruence.undecidedEquation(branch).map(equation -> new Split(equation, Origin.GIVEN));
  }

  /** A split that the model does not call for, but that gives nonlinear methods more to go on. */
  static Optional<Split> speculative(Branch branch) {
    Set<Integer> nonlinear = branch.arithmetic().nonlinearAtoms();
    Set<Integer> relevant = withNamesakes(branch, nonlinear);
    for (Clause clause : byUrgency(branch)) {
      if (clause.options().stream().anyMatch(option -> branch.entails(option).isPresent())) {
        branch.clauses().remove(clause);
      } else if (isWorthSplitting(branch, clause, relevant)) {
        return Optional.of(on(clause));
      }
    }
    for (int atom : nonlinear) {
      Optional<Split> split =
          branch.arithmetic().integers().atoms().contains(atom)
              ? onInteger(branch, atom)
              : Optional.empty();
      if (split.isPresent()) {
        return split;
      }
    }
    return Optional.empty();
  }

  /** These atoms and those that are equated with one, as an {@code if} is with a {@code max}. */
  private static Set<Integer> withNamesakes(Branch branch, Set<Integer> atoms) {
    Set<Integer> all = new HashSet<>(atoms);
    for (int before = 0; before != all.size(); ) {
      before = all.size();
      for (Constraint constraint : branch.arithmetic().constraints()) {
        if (constraint.isEquation() && constraint.value().size() == 2) {
          Set<Integer> sides = Polynomials.variables(constraint.value());
          if (!Collections.disjoint(sides, all)) {
            all.addAll(sides);
          }
        }
      }
    }
    return all;
  }

  /** Newer clauses come first within a kind: they are closer to the goal at hand. */
  private static List<Clause> byUrgency(Branch branch) {
    List<Clause> clauses = new ArrayList<>(branch.clauses());
    Collections.reverse(clauses);
    clauses.sort(
        Comparator.comparing((Clause clause) -> clause.origin().generation() > 1)
            .thenComparing(clause -> clause.origin().kind()));
    return clauses;
  }

  private static Split on(Clause clause) {
    return new Split(clause.options().get(0), clause.origin());
  }

  private static boolean isWorthSplitting(Branch branch, Clause clause, Set<Integer> nonlinear) {
    List<Term> options = clause.options();
    Origin.Kind kind = clause.origin().kind();
    if (kind == Origin.Kind.GOAL) {
      return true;
    }
    if (options.stream()
        .anyMatch(
            option ->
                option.is(Op.NOT)
                    && option.body().is(Op.INTEGER)
                    && branch.entails(option.body()).isEmpty())) {
      return false;
    }
    if (kind == Origin.Kind.AUTOMATIC) {
      return clause.origin().generation() <= 1
          && options.subList(0, options.size() - 1).stream()
              .anyMatch(option -> isBeyondModel(branch, option, Set.of()));
    }
    return options.stream().anyMatch(option -> isBeyondModel(branch, option, nonlinear));
  }

  /** Whether the linear model may be wrong about the formula. */
  private static boolean isBeyondModel(Branch branch, Term formula, Set<Integer> nonlinear) {
    Term core = Formulas.core(formula);
    if (!core.isRelation()) {
      return core.head() instanceof Binder
          || core.head() instanceof Definition
          || core.arguments().stream()
              .anyMatch(part -> part.isFormula() && isBeyondModel(branch, part, nonlinear));
    }
    Polynomial value = branch.proof().normalizer().difference(core);
    return value.degree() > 1
        || Polynomials.variables(value).stream()
            .anyMatch(
                atom ->
                    nonlinear.contains(atom)
                        || !branch.atoms().contains(atom)
                        || branch.proof().atoms().head(atom) == Op.DIVIDE
                        || branch.proof().atoms().head(atom) instanceof Binder);
  }

  /** Takes the values of an integer one by one if they are few, or else settles its sign. */
  private static Optional<Split> onInteger(Branch branch, int atom) {
    LinearArithmetic arithmetic = branch.arithmetic();
    Polynomial variable = Polynomial.variable(atom);
    Rational now = arithmetic.value(variable).floor();
    boolean few =
        arithmetic.isAtMost(variable, now.add(SMALL_RANGE))
            && arithmetic.isAtMost(variable.negate(), SMALL_RANGE.subtract(now));
    List<Rational> cuts =
        few ? List.of(now, now.subtract(Rational.ONE)) : List.of(Rational.ZERO, Rational.MINUS_ONE);
    for (Rational cut : cuts) {
      if (!arithmetic.isAtMost(variable, cut)
          && !arithmetic.isAtMost(variable.negate(), cut.add(Rational.ONE).negate())) {
        return Optional.of(atMost(branch, atom, cut));
      }
    }
    return Optional.empty();
  }

  private static Split atMost(Branch branch, int atom, Rational bound) {
    return new Split(
        Op.AT_MOST.of(branch.proof().atoms().term(atom), Terms.number(bound)), Origin.GIVEN);
  }
}
