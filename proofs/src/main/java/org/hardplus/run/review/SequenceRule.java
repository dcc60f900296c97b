package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.ValueLaw;

/**
 * An equation that gives a member of a sequence at every index.
 *
 * @param member the call on its left side
 * @param position which argument of that call counts
 * @param inputs its right side and its conditions
 */
record SequenceRule(Term member, int position, List<Term> inputs) {
  private static final Head.Variable INDEX = ValueLaw.variable(0);

  static Optional<SequenceRule> of(Term formula) {
    return ValueLaw.of(formula).flatMap(SequenceRule::of);
  }

  /** Its first quantifier counts. */
  private static Optional<SequenceRule> of(ValueLaw law) {
    ValueLaw.Opened opened = law.opened();
    Term member = opened.call();
    if (!opened.variables().stream()
        .skip(1)
        .allMatch(other -> member.arguments().contains(other.term()))) {
      return Optional.empty();
    }
    List<Term> inputs = new ArrayList<>(opened.conditions());
    inputs.add(opened.value());
    List<Integer> counting =
        IntStream.range(0, member.arguments().size())
            .filter(i -> member.argument(i).mentions(INDEX))
            .boxed()
            .toList();
    return counting.size() == 1 && gap(member.argument(counting.get(0)), INDEX.term()).isPresent()
        ? Optional.of(new SequenceRule(member, counting.get(0), inputs))
        : Optional.empty();
  }

  /** The first less the second, if that is a whole number. */
  static Optional<Integer> gap(Term first, Term second) {
    return Optional.of(new Normalizer().polynomial(Op.SUBTRACT.of(first, second)))
        .filter(Polynomial::isConstant)
        .map(Polynomial::constantTerm)
        .filter(gap -> gap.isInteger() && gap.bitLength() < Short.SIZE)
        .map(gap -> gap.intValueExact());
  }

  Head.Variable sequence() {
    return (Head.Variable) member.head();
  }

  Term index() {
    return member.argument(position);
  }

  /** The value of its variable at which it gives the member of this index. */
  Term reaching(Term index) {
    boolean shifted =
        (index.is(Op.ADD) || index.is(Op.SUBTRACT)) && gap(index, index.argument(0)).isPresent();
    Term base = shifted ? index.argument(0) : index;
    int shift = gap(index, base).orElseThrow() - gap(index(), INDEX.term()).orElseThrow();
    return shift == 0
        ? base
        : (shift > 0 ? Op.ADD : Op.SUBTRACT).of(base, Terms.number(Math.abs(shift)));
  }
}
