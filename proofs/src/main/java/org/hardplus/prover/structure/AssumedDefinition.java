package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.ValueLaw;

/** An assumption that gives the values of a function variable, or that names a sum or a curve. */
record AssumedDefinition(Fact fact, ValueLaw law) {
  /**
   * An equation between vectors counts if it has a sum or gives shares, as their own methods miss.
   */
  static Stream<AssumedDefinition> in(Fact fact, Proof proof) {
    Stream<AssumedDefinition> byEntries =
        Formulas.findCall(fact.formula(), head -> Notions.is(head, "same_entries"))
            .filter(
                call ->
                    Formulas.find(call, part -> Formulas.isSeries(part) || isShare(part))
                        .isPresent())
            .stream()
            .flatMap(call -> all(proof.unfold(fact, call)))
            .filter(each -> each.hasSeries() || isShare(each.value()));
    return Stream.concat(all(fact), byEntries)
        .filter(each -> !each.law.call().isClosed() || each.hasSeries() || each.isAnalytic());
  }

  private static Stream<AssumedDefinition> all(Fact fact) {
    return ValueLaw.in(fact.formula()).map(law -> new AssumedDefinition(fact, law));
  }

  /** As w(i)/W is. */
  private static boolean isShare(Term term) {
    return term.is(Op.DIVIDE)
        && term.arguments().stream().allMatch(part -> part.head() instanceof Head.Variable)
        && term.body().isClosed()
        && !term.argument(0).isClosed();
  }

  private boolean hasSeries() {
    return Formulas.find(value(), part -> Formulas.isSeries(part) || part.is(Op.SUP)).isPresent();
  }

  /** The methods of calculus do not look behind a name. */
  private boolean isAnalytic() {
    return Formulas.find(
            value(), part -> (part.is(Op.EXP) || part.is(Op.LOG)) && part.hasVariables())
        .isPresent();
  }

  /** Whether it gives a value by others, as a Bellman equation or an update of weights does. */
  boolean isRecursive() {
    return (hasSeries() || isAnalytic()) && value().mentions(function());
  }

  /** Whether the other gives no value that this does not. */
  boolean covers(AssumedDefinition other) {
    return function().equals(other.function())
        && IntStream.range(0, law.call().arguments().size())
            .allMatch(
                i ->
                    !law.call().argument(i).isClosed()
                        || law.call().argument(i).equals(other.law.call().argument(i)));
  }

  Head.Variable function() {
    return law.function();
  }

  Term value() {
    return law.value();
  }

  /** The values of its variables at a closed call, outermost first. */
  private Optional<List<Term>> arguments(Term other) {
    if (!other.head().equals(function()) || !other.isClosed()) {
      return Optional.empty();
    }
    Map<Integer, Term> byIndex = new HashMap<>();
    for (int i = 0; i < other.arguments().size(); i++) {
      if (!matches(law.call().argument(i), other.argument(i), byIndex)) {
        return Optional.empty();
      }
    }
    if (byIndex.size() != law.quantifiers().size()) {
      return Optional.empty();
    }
    List<Term> values = new ArrayList<>();
    for (int index = byIndex.size() - 1; index >= 0; index--) {
      values.add(byIndex.get(index));
    }
    return Optional.of(values);
  }

  private static boolean matches(Term pattern, Term term, Map<Integer, Term> byIndex) {
    if (pattern.head() instanceof Head.Bound variable) {
      return byIndex.computeIfAbsent(variable.index(), index -> term).equals(term);
    }
    return pattern.is(Op.ADD) && term.is(Op.ADD) && pattern.body().equals(term.body())
        ? matches(pattern.argument(0), term.argument(0), byIndex)
        : pattern.equals(term);
  }

  Optional<Term> valueAt(Term other) {
    return arguments(other).map(values -> Substitution.instantiate(value(), values));
  }

  /** That a call has its value, if the conditions on the way can be shown. */
  Optional<Fact> equationAt(Term other, Situation situation) {
    Proof proof = situation.proof();
    List<Term> values = new ArrayList<>(arguments(other).orElseThrow());
    List<Term> path = law.path();
    Optional<Fact> reached = Optional.of(fact);
    for (int i = 0; i + 1 < path.size() && reached.isPresent(); i++) {
      Fact known = reached.get();
      Term formula = known.formula();
      if (formula.is(Op.AND)) {
        int side = path.get(i).arguments().indexOf(path.get(i + 1));
        reached = Optional.of(proof.logic(formula.argument(side), known));
      } else if (formula.is(Op.IMPLIES)) {
        reached =
            situation
                .aside(formula.argument(0))
                .map(met -> proof.logic(formula.body(), known, met));
      } else {
        reached = situation.instance(known, values.remove(0));
      }
    }
    return reached;
  }

  /** That its values stand in this relation to 0, wherever it gives any. */
  Term sign(Op relation) {
    return around(law.path().size() - 1, relation.of(law.call(), Terms.ZERO));
  }

  /** That its values add up to 1, if they are shares of something that does not vary with them. */
  Optional<Term> total() {
    List<Term> quantifiers = law.quantifiers();
    if (quantifiers.isEmpty()) {
      return Optional.empty();
    }
    Term last = quantifiers.get(quantifiers.size() - 1);
    Binder binder = (Binder) last.head();
    Head.Variable index = new Head.Variable("#index", 0);
    boolean isShare =
        binder.ranged()
            && Formulas.find(
                    Substitution.instantiate(value(), List.of(index.term())),
                    part ->
                        part.is(Op.DIVIDE)
                            && part.body().hasVariables()
                            && !part.body().mentions(index))
                .isPresent();
    if (!isShare) {
      return Optional.empty();
    }
    Term sum =
        Term.of(
            Binder.ranged(Binder.Kind.SUM, binder.name()),
            List.of(last.argument(0), last.argument(1), law.call()));
    return Optional.of(around(law.path().indexOf(last), Op.EQUAL.of(sum, Terms.ONE)));
  }

  /** Under its quantifiers so far, and its conditions but for those that keep a divisor from 0. */
  private Term around(int depth, Term core) {
    Term formula = core;
    for (int i = depth - 1; i >= 0; i--) {
      Term outer = law.path().get(i);
      if (outer.is(Binder.Kind.FORALL)
          || outer.is(Op.IMPLIES) && !outer.argument(0).is(Op.UNEQUAL)) {
        formula = Formulas.withBody(outer, formula);
      }
    }
    return formula;
  }
}
