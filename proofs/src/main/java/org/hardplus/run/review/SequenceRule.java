package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;

/**
 * An equation that gives a member of a sequence at every index.
 *
 * @param member the call on its left side
 * @param position which argument of that call counts
 * @param inputs its right side and its conditions
 */
record SequenceRule(Term member, int position, List<Term> inputs) {
  /** The variable of its quantifier. */
  static final Head.Variable INDEX = new Head.Variable("#t", 0);

  static Optional<SequenceRule> of(Term law) {
    List<Term> inputs = new ArrayList<>();
    List<Term> others = new ArrayList<>();
    boolean counted = false;
    Term rest = law;
    while (rest.is(Binder.Kind.FORALL) || rest.is(Op.IMPLIES)) {
      inputs.addAll(rest.arguments().subList(0, rest.arguments().size() - 1));
      if (rest.head() instanceof Binder binder) {
        boolean counts =
            !counted && !binder.ranged() && List.of(Type.INT, Type.NAT).contains(binder.type());
        Term variable =
            (counts ? INDEX : new Head.Variable("#" + others.size(), binder.type().sort())).term();
        others.addAll(counts ? List.of() : List.of(variable));
        counted |= counts;
        rest = Substitution.instantiate(rest.body(), List.of(variable));
      } else {
        rest = rest.body();
      }
    }
    if (!rest.is(Op.EQUAL)
        || !(rest.argument(0).head() instanceof Head.Variable)
        || !rest.argument(0).arguments().containsAll(others)) {
      return Optional.empty();
    }
    Term member = rest.argument(0);
    inputs.add(rest.body());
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
