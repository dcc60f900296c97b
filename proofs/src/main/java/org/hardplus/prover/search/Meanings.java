package org.hardplus.prover.search;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;

/** Adds what the axioms say of each new atom. What else is known of it is in the library. */
public final class Meanings {
  private static final int BITS = 40;
  private static final int MAX_BOUND_BITS = 400;
  private static final long WORK = 1_000_000;

  private static final Set<Op> DEFINED =
      Set.of(Op.ABS, Op.MIN, Op.MAX, Op.CEIL, Op.HARD, Op.THRESH);

  private Meanings() {}

  static void explain(Branch branch, int atom) {
    Proof proof = branch.proof();
    Term term = proof.atoms().term(atom);
    int generation = branch.atoms().generation(atom);
    Origin origin = new Origin(Origin.Kind.MEANING, generation);
    if (!term.hasVariables() && addValue(branch, term, origin)) {
      return;
    }
    branch.instances().addAtom(term, generation);
    branch.integrality().learn(branch, atom);
    if (term.head() instanceof Op op) {
      meaning(proof, op, term).ifPresent(fact -> branch.add(fact, origin));
    } else if (term.head() instanceof Binder binder) {
      Fact empty =
          proof.lemmas().axiom(binder.kind().symbol() + "_empty", Formulas.limitsAndSummand(term));
      branch.add(empty, new Origin(Origin.Kind.AUTOMATIC, generation));
    }
  }

  private static Optional<Fact> meaning(Proof proof, Op op, Term term) {
    return switch (op) {
      case IF -> Optional.of(proof.apply(Rule.BRANCHES, List.of(), term));
      case DIVIDE -> Optional.of(proof.lemmas().axiom("inverse", term.body()));
      case FLOOR -> Optional.of(proof.lemmas().axiom("floor_bounds", term.body()));
      case SQRT -> Optional.of(proof.lemmas().axiom("sqrt_square", term.body()));
      default -> definition(proof, term);
    };
  }

  /** The equation that defines a piecewise built-in function, at this term. */
  static Optional<Fact> definition(Proof proof, Term term) {
    return term.head() instanceof Op op && DEFINED.contains(op)
        ? Optional.of(proof.lemmas().definition(op, term.arguments()))
        : Optional.empty();
  }

  /** Bounds a constant by evaluating it. Returns whether that gave its exact value. */
  public static boolean addValue(Branch branch, Term constant, Origin origin) {
    Optional<Interval> enclosure = Evaluations.enclose(constant, BITS, WORK);
    if (enclosure.isEmpty()
        || (!enclosure.get().isPoint() && enclosure.get().lower().bitLength() > MAX_BOUND_BITS)) {
      return false;
    }
    Term lower = Terms.number(enclosure.get().lower());

    boolean exact = enclosure.get().isPoint();
    Term bounds = exact ? Op.EQUAL.of(constant, lower) : Formulas.within(constant, enclosure.get());
    if (exact && enclosure.get().lower().isInteger()) {
      bounds = Op.AND.of(bounds, Op.INTEGER.of(constant));
    }
    branch.add(branch.proof().evaluated(bounds, BITS), origin);
    return exact;
  }
}
