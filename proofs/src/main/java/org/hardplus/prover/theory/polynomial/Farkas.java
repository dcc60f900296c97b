package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.Simplex;

/** Looks for an absurd linear combination among many constraints, most of which are of no use. */
public final class Farkas {
  private Farkas() {}

  /** A constraint enters the tableau only once the current model violates it. */
  public static Optional<Constraint> refute(List<Constraint> constraints, Fuel fuel) {
    Optional<Constraint> absurd = constraints.stream().filter(Constraint::isAbsurd).findFirst();
    if (absurd.isPresent()) {
      return absurd;
    }
    List<Constraint> waiting = cancellable(constraints, fuel);
    waiting.sort(Comparator.comparingInt(constraint -> constraint.value().size()));
    Simplex simplex = new Simplex(fuel);
    for (int before = -1; before != waiting.size(); ) {
      before = waiting.size();
      List<Constraint> satisfied = new ArrayList<>();
      for (Constraint constraint : waiting) {
        if (simplex.value(constraint.value()).has(constraint.sign())) {
          satisfied.add(constraint);
        } else {
          Optional<Constraint> conflict = simplex.add(constraint);
          if (conflict.isPresent()) {
            return conflict;
          }
        }
      }
      waiting = satisfied;
    }
    return Optional.empty();
  }

  /** That the polynomial is positive or not negative, if it is a linear consequence. */
  static Optional<Constraint> entailed(
      Proof proof, List<Constraint> known, Polynomial value, Sign sign) {
    return Constraint.byContradiction(
        proof, value, sign, opposite -> refute(SignCases.with(known, opposite), proof.fuel()));
  }

  /** Without the inequalities that follow linearly from the others, dropping late ones first. */
  static List<Constraint> irredundant(Proof proof, List<Constraint> constraints) {
    List<Constraint> kept = new ArrayList<>(constraints);
    for (int i = kept.size() - 1; i >= 0; i--) {
      Constraint constraint = kept.remove(i);
      if (!constraint.isInequality()
          || entailed(proof, kept, constraint.value(), constraint.sign()).isEmpty()) {
        kept.add(i, constraint);
      }
    }
    return kept;
  }

  /** How many constraints can raise a monomial, how many can lower it, and how many have it. */
  private static final class Uses {
    private int raising;
    private int lowering;
    private int all;
  }

  /** Drops each constraint with a monomial that no other could cancel, until there is none. */
  private static List<Constraint> cancellable(List<Constraint> constraints, Fuel fuel) {
    Map<Monomial, Uses> uses = new HashMap<>();
    List<Constraint> kept = new ArrayList<>();
    for (Constraint constraint : constraints) {
      if (constraint.sign().isNonnegative() && !constraint.value().isConstant()) {
        kept.add(constraint);
        count(constraint, 1, uses);
      }
    }
    for (int before = -1; before != kept.size(); ) {
      before = kept.size();
      List<Constraint> remaining = new ArrayList<>();
      for (Constraint constraint : kept) {
        fuel.spend(constraint.value().size());
        if (canCancel(constraint.value(), uses)) {
          remaining.add(constraint);
        } else {
          count(constraint, -1, uses);
        }
      }
      kept = remaining;
    }
    return kept;
  }

  private static void count(Constraint constraint, int change, Map<Monomial, Uses> uses) {
    Polynomial value = constraint.value();
    boolean eitherWay = constraint.sign() == Sign.ZERO;
    for (int i = 0; i < value.size(); i++) {
      Uses use = uses.computeIfAbsent(value.monomial(i), monomial -> new Uses());
      use.raising += eitherWay || value.coefficient(i).signum() > 0 ? change : 0;
      use.lowering += eitherWay || value.coefficient(i).signum() < 0 ? change : 0;
      use.all += change;
    }
  }

  private static boolean canCancel(Polynomial value, Map<Monomial, Uses> uses) {
    for (int i = 0; i < value.size(); i++) {
      Uses use = uses.get(value.monomial(i));
      if (use != null
          && value.monomial(i).degree() > 0
          && (use.raising == 0 || use.lowering == 0 || use.all < 2)) {
        return false;
      }
    }
    return true;
  }
}
