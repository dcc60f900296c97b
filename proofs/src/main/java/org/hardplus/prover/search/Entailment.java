package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** What follows on a branch without a split, and what that leaves of its clauses. */
final class Entailment {
  private Entailment() {}

  static Optional<Fact> entails(Branch branch, Term formula) {
    Proof proof = branch.proof();
    proof.fuel().spend(5);
    int literal = proof.normalizer().literal(formula);
    if (literal == Normalizer.TRUE || literal == Normalizer.FALSE) {
      return literal == Normalizer.TRUE ? Optional.of(proof.logic(formula)) : Optional.empty();
    }
    Optional<Fact> known = branch.lookUp(formula);
    if (known.isPresent() || branch.lookUp(Terms.not(formula)).isPresent()) {
      return known;
    }
    Term plain = Formulas.plain(formula);
    List<Term> halves = Formulas.halves(plain);
    if (!halves.isEmpty()) {
      return entails(branch, halves.get(0))
          .flatMap(
              first ->
                  entails(branch, halves.get(1))
                      .map(second -> proof.logic(formula, first, second)));
    }
    List<Term> denials = Formulas.halves(Terms.not(plain));
    if (!denials.isEmpty()) {
      return entails(branch, Terms.not(denials.get(0)))
          .or(() -> entails(branch, Terms.not(denials.get(1))))
          .map(either -> proof.logic(formula, either));
    }
    if (plain.is(Op.INTEGER)) {
      return branch.integrality().prove(branch, plain.body());
    }
    return Combination.read(proof.normalizer(), plain)
        .flatMap(signed -> branch.entails(signed.value(), signed.sign()))
        .map(constraint -> constraint.fact(proof));
  }

  /** Whether the linear model makes the formula true. It has no say on quantifiers. */
  static boolean satisfied(Branch branch, Term formula) {
    if (branch.lookUp(formula).isPresent() || branch.lookUp(Terms.not(formula)).isPresent()) {
      return branch.lookUp(formula).isPresent();
    }
    Term plain = Formulas.plain(formula);
    List<Term> halves = Formulas.halves(plain);
    if (!halves.isEmpty()) {
      return satisfied(branch, halves.get(0)) && satisfied(branch, halves.get(1));
    }
    List<Term> denials = Formulas.halves(Terms.not(plain));
    if (!denials.isEmpty()) {
      return satisfied(branch, Terms.not(denials.get(0)))
          || satisfied(branch, Terms.not(denials.get(1)));
    }
    if (Formulas.core(plain).is(Op.INTEGER)) {
      return branch
              .arithmetic()
              .integers()
              .covers(branch.proof().atoms().polynomial(Formulas.core(plain).body()))
          != plain.is(Op.NOT);
    }
    return Combination.read(branch.proof().normalizer(), plain)
        .map(signed -> branch.arithmetic().value(signed.value()).has(signed.sign()))
        .orElse(branch.proof().normalizer().literal(plain) == Normalizer.TRUE);
  }

  /** Strikes out the options that are refuted, and adds the last one that a clause has left. */
  static void propagate(Branch branch) {
    List<Clause> clauses = branch.clauses();
    for (int i = 0; i < clauses.size() && !branch.isClosed(); ) {
      Clause clause = clauses.get(i);
      if (clause.options().stream().anyMatch(option -> branch.lookUp(option).isPresent())) {
        clauses.remove(i);
        continue;
      }
      Clause narrowed = narrow(branch, clause);
      if (narrowed.options().size() > 1) {
        clauses.set(i++, narrowed);
      } else {
        clauses.remove(i);
        Term last = narrowed.options().isEmpty() ? Terms.FALSE : narrowed.options().get(0);
        branch.add(branch.proof().logic(last, narrowed.reasons()), clause.origin());
      }
    }
  }

  private static Clause narrow(Branch branch, Clause clause) {
    List<Fact> reasons = new ArrayList<>(clause.reasons());
    List<Term> options = new ArrayList<>();
    for (int i = 0; i < clause.options().size(); i++) {
      Term option = clause.options().get(i);
      boolean onlyOneLeft = options.isEmpty() && i == clause.options().size() - 1;
      Optional<Fact> refutation =
          options.size() > 1 || onlyOneLeft ? Optional.empty() : entails(branch, Terms.not(option));
      if (refutation.isPresent()) {
        reasons.add(refutation.get());
      } else if (options.stream()
          .noneMatch(
              other ->
                  branch.proof().normalizer().literal(other)
                      == branch.proof().normalizer().literal(option))) {
        options.add(option);
      }
    }
    return new Clause(reasons, options, clause.origin());
  }

  /** What is not zero is positive or negative. */
  static Clause trichotomy(Proof proof, Constraint nonzero, Origin origin) {
    Term above = proof.atoms().relation(nonzero.value(), Sign.POSITIVE);
    Term below = proof.atoms().relation(nonzero.value().negate(), Sign.POSITIVE);
    Constraint notAbove = Constraint.of(proof, proof.assume(Terms.not(above))).orElseThrow();
    Constraint notBelow = Constraint.of(proof, proof.assume(Terms.not(below))).orElseThrow();
    Fact falsehood = notAbove.times(notBelow).plus(nonzero.squared()).contradiction(proof);
    Fact either = proof.discharge(falsehood, List.of(Terms.not(above), Terms.not(below)));
    return new Clause(List.of(either), List.of(above, below), origin);
  }
}
