package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Formulas;

/**
 * A function and a point. The parser keeps of a derivative only its value and its slope, so the two
 * are guessed, and a guess counts if the parser makes the same term of it.
 */
record Derivative(Term function, Term point) {
  private static final int MAX_GUESSES = 600;
  private static final int MAX_OCCURRENCES = 8;
  private static final Source TEXT = new Source("derivative", "deriv(x = a, f(x))");

  /** The variable is one that the call does not have. */
  static Optional<Derivative> behind(Term call, Head.Variable x) {
    Term value = call.argument(0);
    List<Term> points =
        Formulas.findAll(value, part -> part.isClosed() && part.sort().equals(Sort.NUMBER)).stream()
            .sorted(
                Comparator.comparing((Term part) -> !part.hasVariables())
                    .thenComparingInt(Term::size))
            .toList();
    List<Derivative> guesses = new ArrayList<>();
    points.stream()
        .limit(MAX_GUESSES / 2)
        .forEach(point -> guesses.add(guess(value, point, x, position -> true)));
    guesses.add(guess(value, Terms.ZERO, x, position -> false));
    for (Term point : points) {
      int count = Math.min(occurrences(value, point), MAX_OCCURRENCES);
      for (int chosen = 1; chosen < (1 << count) - 1 && guesses.size() < MAX_GUESSES; chosen++) {
        BitSet varied = BitSet.valueOf(new long[] {chosen});
        guesses.add(guess(value, point, x, varied::get));
      }
    }
    return guesses.stream().filter(guess -> guess.gives(call)).findFirst();
  }

  private static int occurrences(Term whole, Term part) {
    return whole.equals(part)
        ? 1
        : whole.arguments().stream().mapToInt(argument -> occurrences(argument, part)).sum();
  }

  /** The value, with the variable at the chosen occurrences of the point. */
  private static Derivative guess(Term value, Term point, Head.Variable x, IntPredicate chosen) {
    Term body = varied(value, point, x, chosen, new AtomicInteger());
    return new Derivative(
        Terms.bind(Binder.typed(Binder.Kind.FUN, "x", Type.REAL), x, body), point);
  }

  private static Term varied(
      Term term, Term point, Head.Variable x, IntPredicate chosen, AtomicInteger seen) {
    if (term.equals(point)) {
      return chosen.test(seen.getAndIncrement()) ? x.term() : term;
    }
    List<Term> arguments = new ArrayList<>();
    term.arguments().forEach(part -> arguments.add(varied(part, point, x, chosen, seen)));
    return Term.of(term.head(), arguments);
  }

  private boolean gives(Term call) {
    try {
      return TermParser.parse(
              TEXT, Scope.EMPTY.with("a", Typed.of(point)).with("f", Typed.of(function)))
          .term()
          .equals(call);
    } catch (SourceError notSmooth) {
      return false;
    }
  }
}
