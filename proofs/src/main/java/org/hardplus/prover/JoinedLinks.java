package org.hardplus.prover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.script.Context;

/**
 * Replaces the links of an assumed chain by the relation between its ends, which is what a paper
 * goes on from.
 */
record JoinedLinks(Proof proof) {
  /** Nothing if the context has no such chain. */
  Optional<Restatement> restate(Term goal, Context context) {
    List<Context.Entry> entries = new ArrayList<>();
    List<Context.Entry> parts = context.entries().stream().flatMap(this::conjuncts).toList();
    for (Context.Entry entry : parts) {
      if (!entry.assumed() || !extendsChain(entries, entry.fact(), goal)) {
        entries.add(entry);
      }
    }
    return entries.size() == parts.size()
        ? Optional.empty()
        : Optional.of(new Restatement(goal, new Context(entries), UnaryOperator.identity()));
  }

  /** Other assumptions may stand between two links, such as that an expectation exists. */
  private boolean extendsChain(List<Context.Entry> entries, Fact link, Term goal) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Optional<Fact> joined =
          entries.get(i).assumed() ? joined(entries.get(i).fact(), link, goal) : Optional.empty();
      if (joined.isPresent()) {
        entries.set(i, new Context.Entry("", joined.get(), true));
        return true;
      }
    }
    return false;
  }

  private Stream<Context.Entry> conjuncts(Context.Entry entry) {
    List<Term> parts = Formulas.conjuncts(entry.fact().formula());
    return entry.assumed() && parts.size() > 1 && parts.stream().anyMatch(Formulas::isUniversal)
        ? proof.conjuncts(entry.fact()).stream()
            .map(part -> new Context.Entry(entry.name(), part, true))
        : Stream.of(entry);
  }

  private Optional<Fact> joined(Fact first, Fact second, Term goal) {
    return first.formula().is(Binder.Kind.FORALL) || endsInDetour(first.formula(), goal)
        ? ends(first.formula(), second.formula()).map(ends -> shown(ends, first, second))
        : Optional.empty();
  }

  /** Whether its right side has a sum or a call of which the goal does not speak. */
  private static boolean endsInDetour(Term link, Term goal) {
    return link.isRelation()
        && Formulas.find(
                link.body(),
                part ->
                    !(part.head() instanceof Op)
                        && !part.arguments().isEmpty()
                        && part.isClosed()
                        && Formulas.find(goal, part::equals).isEmpty())
            .isPresent();
  }

  private static Optional<Term> ends(Term first, Term second) {
    if (first.isRelation() && second.isRelation()) {
      List<Head> signs =
          Stream.of(first.head(), second.head())
              .filter(sign -> sign != Op.EQUAL)
              .distinct()
              .toList();
      Head sign = signs.isEmpty() ? Op.EQUAL : signs.get(0);
      return first.body().equals(second.argument(0)) && signs.size() < 2 && sign != Op.UNEQUAL
          ? Optional.of(Term.of(sign, List.of(first.argument(0), second.body())))
          : Optional.empty();
    }
    boolean alike =
        (first.is(Binder.Kind.FORALL) || first.is(Op.IMPLIES))
            && first.head().equals(second.head())
            && Formulas.withBody(second, first.body()).equals(first);
    return alike
        ? ends(first.body(), second.body()).map(core -> Formulas.withBody(first, core))
        : Optional.empty();
  }

  private Fact shown(Term ends, Fact first, Fact second) {
    if (ends.isRelation()) {
      return proof.logic(ends, constraint(first, ends).plus(constraint(second, ends)).fact(proof));
    } else if (ends.is(Op.IMPLIES)) {
      Fact condition = proof.assume(ends.argument(0));
      Fact inner =
          shown(
              ends.body(),
              proof.logic(first.formula().body(), first, condition),
              proof.logic(second.formula().body(), second, condition));
      return proof.logic(ends, proof.discharge(inner, List.of(ends.argument(0))));
    }
    Binder binder = (Binder) ends.head();
    Head.Variable index = proof.fresh(binder.name(), binder.type().sort());
    Term guard = Formulas.guardAt(ends, index.term());
    Fact inner =
        shown(
            Substitution.instantiate(ends.body(), List.of(index.term())),
            proof.instance(first, index.term(), proof.assume(guard)),
            proof.instance(second, index.term(), proof.assume(guard)));
    return proof.logic(ends, proof.generalize(proof.discharge(inner, List.of(guard)), index));
  }

  /** An equation is turned the way of the chain. */
  private Constraint constraint(Fact link, Term ends) {
    Constraint gap = Constraint.of(proof, link).orElseThrow();
    boolean falling = ends.is(Op.AT_LEAST) || ends.is(Op.GREATER);
    Term rise = Op.SUBTRACT.of(link.formula().body(), link.formula().argument(0));
    boolean rising = gap.value().equals(proof.atoms().polynomial(rise));
    return link.formula().is(Op.EQUAL) && rising == falling ? gap.negate() : gap;
  }
}
