package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.rules.MeanValue;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.report.argument.Passage.Kind;

/** Names the functions to which an argument applies the mean value theorem. */
final class NamedFunctions {
  private final Tidier tidier;
  private final Set<String> taken;

  NamedFunctions(Tidier tidier, Set<String> taken) {
    this.tidier = tidier;
    this.taken = new HashSet<>(taken);
  }

  /** The terms are those of the kernel's step: the function, and the ends of the interval. */
  List<Passage> meanValue(Head.Variable variable, List<Term> terms) {
    Term function = terms.get(0);
    Term from = tidier.of(terms.get(1));
    Term to = tidier.of(terms.get(2));
    Term at = variable.term();
    String name =
        Stream.of("g", "h", "F", "G", "H")
            .filter(it -> !taken.contains(it))
            .findFirst()
            .orElse("g_" + taken.size());
    taken.add(name);
    Head.Variable named = new Head.Variable(name, 1);
    Term derivative = Term.of(new Head.Variable(name + "'", 1), List.of(at));
    Term slope = Substitution.instantiate(MeanValue.derivative(function).slope(), List.of(at));
    Term naming =
        Op.AND.of(
            Op.EQUAL.of(
                Term.of(named, List.of(at)), tidier.of(Substitution.apply(function, List.of(at)))),
            Op.EQUAL.of(derivative, tidier.of(slope)));
    name(slope, derivative);
    List<Term> ends = new ArrayList<>();
    for (int end = 1; end <= 2; end++) {
      ends.add(Term.of(named, List.of(end == 1 ? from : to)));
      name(Substitution.apply(function, List.of(terms.get(end))), ends.get(end - 1));
    }
    Term length = from.equals(Terms.ZERO) ? to : tidier.of(Op.SUBTRACT.of(to, from));
    Term property =
        Op.AND.of(
            Op.AND.of(Op.LESS.of(from, at), Op.LESS.of(at, to)),
            Op.EQUAL.of(
                Op.SUBTRACT.of(ends.get(1), ends.get(0)), Op.MULTIPLY.of(length, derivative)));
    return List.of(
        new Passage(Kind.NAMING, 0, List.of(variable), naming, List.of(), List.of()),
        new Passage(Kind.MEAN_VALUE, 0, List.of(variable), property, List.of(), List.of()));
  }

  private void name(Term number, Term name) {
    Polynomial value = tidier.withPlainValues(tidier.normalizer.polynomial(number));
    if (value.size() > 1) {
      tidier.names.put(value, name);
    }
  }
}
