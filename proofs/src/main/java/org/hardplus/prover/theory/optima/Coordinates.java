package org.hardplus.prover.theory.optima;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.matching.Schema;

/** Reads a point, which is a vector or a number, as a polynomial: its entry at a general index. */
final class Coordinates {
  private static final Head.Variable INDEX = new Head.Variable("i#", 0);

  private Coordinates() {}

  static Term index() {
    return INDEX.term();
  }

  static Polynomial entry(Proof proof, Term point) {
    return proof
        .atoms()
        .polynomial(
            point.sort().arity() == 0
                ? point
                : Substitution.apply(Notions.uncut(point), List.of(index())));
  }

  /** The point of this sort with the entry. */
  static Term point(Sort sort, Term entry) {
    return sort.arity() == 0 ? entry : Terms.fun(INDEX, entry);
  }

  static boolean varies(Term term) {
    return term.mentions(INDEX);
  }

  static boolean isPoint(Sort sort) {
    return sort.equals(Sort.NUMBER) || sort.equals(Sort.function(1));
  }

  /**
   * The points at which the branch takes a function or a set, which is a function variable in one
   * of its arguments.
   */
  static List<Term> arguments(Branch branch, Term function) {
    Atoms atoms = branch.proof().atoms();
    Head.Variable unknown = Schema.unknown("point", function.sort().arguments().get(0));
    Term pattern = Substitution.apply(function, List.of(unknown.term()));
    Map<Polynomial, Term> points = new LinkedHashMap<>();
    for (Term call :
        Formulas.findAll(
            pattern,
            part ->
                part.head() instanceof Head.Variable
                    && !part.head().equals(unknown)
                    && part.isClosed()
                    && part.mentions(unknown))) {
      for (int atom : branch.atoms().withHead(call.head()::equals)) {
        Term term = atoms.term(atom);
        for (int i = 0; i < call.arguments().size() && branch.atoms().generation(atom) <= 1; i++) {
          if (Notions.uncut(call.argument(i)).equals(unknown.term())) {
            points.putIfAbsent(
                entry(branch.proof(), term.argument(i)), Notions.uncut(term.argument(i)));
          }
        }
      }
    }
    return List.copyOf(points.values());
  }

  /** The facts on the branch that call this predicate of the prelude. */
  static List<Fact> facts(Branch branch, String predicate) {
    return branch.predicates().stream()
        .filter(fact -> Notions.is(fact.formula().head(), predicate))
        .toList();
  }
}
