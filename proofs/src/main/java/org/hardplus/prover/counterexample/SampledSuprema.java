package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.theory.suprema.ValueSet;

/** Estimates a supremum as the greatest value at some samples. */
public record SampledSuprema(Grounding grounding) {
  private static final Term LOWEST = Terms.number(-1_000_000_000);

  /** A value that a supremum is at least, if the guard holds. */
  private record Member(Term argument, Term guard, Term value) {}

  Term value(Term indicator) {
    return greatest(members(valueSet(indicator), true));
  }

  /** The supremum of a set without variables, if that seems to lie on the edge of an open guard. */
  public Optional<Term> onEdge(Term indicator) {
    ValueSet set = valueSet(indicator);
    Term approached = greatest(members(set, true));
    return Optional.of(approached)
        .filter(
            value ->
                Terms.literal(value).isPresent() && !value.equals(greatest(members(set, false))));
  }

  /** The sample at which a set without variables has its greatest member. */
  public Optional<Term> maximiser(ValueSet set) {
    Map<Term, Rational> heights = new LinkedHashMap<>();
    for (Member member : members(set, false)) {
      if (!grounding.isFalse(member.guard())) {
        Evaluations.enclose(member.value(), 128, 100_000)
            .ifPresent(value -> heights.put(member.argument(), value.upper()));
      }
    }
    return heights.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(
            best ->
                PointValues.chosen(List.of(best.getKey()), only -> grounding.number(only.get(0))));
  }

  private ValueSet valueSet(Term set) {
    return ValueSet.of(grounding.scratch(), set).orElseThrow(Grounding::beyondReach);
  }

  /** The edge of an open guard counts if the members may be only approached. */
  private List<Member> members(ValueSet set, boolean approached) {
    Head.Variable variable = grounding.fresh(set.binder().type().sort());
    Term guard = grounding.number(set.conditionAt(variable.term()));
    Term value = grounding.number(set.termAt(variable.term()));
    List<Term> arguments = new ArrayList<>();
    if (set.binder().ranged()) {
      arguments.addAll(
          grounding.range(set.binder(), set.quantifier()).orElseThrow(Grounding::beyondReach));
      return arguments.stream()
          .map(index -> new Member(index, Terms.TRUE, grounding.number(set.termAt(index))))
          .toList();
    }
    arguments.addAll(
        SampleValues.of(
            variable,
            set.binder().type(),
            Op.AND.of(guard, Op.EQUAL.of(value, Terms.ZERO)),
            SampleValues.Density.SOME));
    arguments.addAll(SampleValues.boundaries(variable, guard));
    arguments.addAll(SampleValues.onRim(variable, guard, value));
    if (Formulas.find(guard, SampleValues::isTest).isEmpty()) {
      arguments.add(SampleValues.stationary(variable, value));
    }
    return members(variable, approached ? closure(guard) : guard, value, arguments);
  }

  private List<Member> members(
      Head.Variable variable, Term guard, Term value, List<Term> arguments) {
    List<Member> members = new ArrayList<>();
    for (Term argument : arguments) {
      Term meets = grounding.instance(guard, variable, argument);
      Term height = meets.is(Op.FALSE) ? Terms.ZERO : grounding.instance(value, variable, argument);
      if (!meets.is(Op.FALSE) && !Grounding.isUndefined(meets) && !Grounding.isUndefined(height)) {
        members.add(new Member(argument, meets, height));
      }
    }
    return members;
  }

  private static Term closure(Term guard) {
    if (guard.is(Op.AND) || guard.is(Op.OR)) {
      return Term.of(
          guard.head(), guard.arguments().stream().map(SampledSuprema::closure).toList());
    }
    return guard.is(Op.LESS) || guard.is(Op.GREATER)
        ? Term.of(guard.is(Op.LESS) ? Op.AT_MOST : Op.AT_LEAST, guard.arguments())
        : guard;
  }

  private Term greatest(List<Member> members) {
    return grounding.number(
        Grounding.joined(
            Op.MAX,
            LOWEST,
            members.stream()
                .map(member -> grounding.number(Op.IF.of(member.guard(), member.value(), LOWEST)))
                .distinct()
                .toList()));
  }

  /** There is a member, and nothing is gained by going far out. */
  Term exists(Term indicator) {
    ValueSet set = valueSet(indicator);
    List<Member> near = members(set, true);
    List<Term> parts =
        new ArrayList<>(
            List.of(
                Grounding.joined(
                    Op.OR, Terms.FALSE, near.stream().map(Member::guard).distinct().toList())));
    Head.Variable variable = grounding.fresh(set.binder().type().sort());
    Term value = grounding.number(set.termAt(variable.term()));
    List<Term> far = SampleValues.extreme(variable, value);
    for (Member member :
        members(variable, grounding.number(set.conditionAt(variable.term())), value, far)) {
      parts.add(
          grounding.number(
              Op.IMPLIES.of(
                  member.guard(),
                  Op.AT_MOST.of(member.value(), Op.ADD.of(greatest(near), Terms.ONE)))));
    }
    return Grounding.joined(Op.AND, Terms.TRUE, parts);
  }
}
