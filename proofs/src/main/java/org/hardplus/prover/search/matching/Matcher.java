package org.hardplus.prover.search.matching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Finds values for the unknowns of a pattern that make it a given term, up to calculation. A match
 * only suggests an instance, so it may be generous.
 */
public final class Matcher {
  private final Proof proof;
  private final List<Head.Variable> unknowns;

  public Matcher(Proof proof, List<Head.Variable> unknowns) {
    this.proof = proof;
    this.unknowns = unknowns;
  }

  /** The values, extended. A loose bound variable of the pattern matches anything. */
  public Optional<Map<Head.Variable, Term>> match(
      Term pattern, Term term, Map<Head.Variable, Term> values) {
    Map<Head.Variable, Term> extended = new HashMap<>(values);
    return match(pattern, term, 0, extended) ? Optional.of(extended) : Optional.empty();
  }

  public List<Head.Variable> open(Term pattern, Map<Head.Variable, Term> values) {
    List<Head.Variable> open = new ArrayList<>();
    for (Head.Variable unknown : unknowns) {
      if (!values.containsKey(unknown) && pattern.mentions(unknown)) {
        open.add(unknown);
      }
    }
    return open;
  }

  public Term fill(Term pattern, Map<Head.Variable, Term> values) {
    List<Head.Variable> known =
        unknowns.stream()
            .filter(unknown -> values.containsKey(unknown) && pattern.mentions(unknown))
            .toList();
    return known.isEmpty()
        ? pattern
        : Substitution.replace(pattern, known, known.stream().map(values::get).toList());
  }

  private boolean match(Term pattern, Term term, int depth, Map<Head.Variable, Term> values) {
    proof.fuel().spend(4);
    List<Head.Variable> open = open(pattern, values);
    boolean wild = pattern.reach() > depth;
    if (open.isEmpty() && !wild) {
      return same(fill(pattern, values), term);
    }
    if (pattern.head() instanceof Head.Variable unknown && unknowns.contains(unknown)) {
      return open.contains(unknown)
          ? bind(unknown, pattern, term, depth, values)
          : match(fill(pattern, values), term, depth, values);
    }
    if (pattern.head().equals(term.head())) {
      Map<Head.Variable, Term> attempt = new HashMap<>(values);
      if (matchArguments(pattern, term, depth, attempt)) {
        values.putAll(attempt);
        return true;
      }
    }
    if (wild) {
      return open.isEmpty() && !Patterns.isAnchor(pattern);
    }
    return open.size() == 1 && solve(open.get(0), fill(pattern, values), term, values);
  }

  private boolean same(Term first, Term second) {
    if (first.isFormula()) {
      return proof.normalizer().literal(first) == proof.normalizer().literal(second);
    }
    return first.equals(second)
        || proof.atoms().polynomial(first).equals(proof.atoms().polynomial(second));
  }

  /** Small arguments go first: they settle unknowns on which the larger ones depend. */
  private boolean matchArguments(
      Term pattern, Term term, int depth, Map<Head.Variable, Term> values) {
    int count = pattern.arguments().size();
    List<Integer> order =
        IntStream.range(0, count)
            .boxed()
            .sorted(Comparator.comparingInt(i -> pattern.argument(i).size()))
            .toList();
    for (int i : order) {
      int inner = pattern.head() instanceof Binder && i == count - 1 ? depth + 1 : depth;
      if (!match(pattern.argument(i), term.argument(i), inner, values)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A function unknown is found only where it is applied to distinct bound variables. A vector
   * among them may be cut off, as the argument of every function of vectors is.
   */
  private static boolean bind(
      Head.Variable unknown, Term pattern, Term term, int depth, Map<Head.Variable, Term> values) {
    List<Head.Variable> parameters = new ArrayList<>();
    Map<Integer, Term> standIns = new HashMap<>();
    for (Term argument : pattern.arguments()) {
      if (!(Terms.plainHead(Notions.uncut(argument)).orElse(Op.FALSE) instanceof Head.Bound bound)
          || bound.index() >= depth
          || standIns.containsKey(bound.index())) {
        return true;
      }
      parameters.add(new Head.Variable("#" + bound.index(), bound.sort()));
      standIns.put(bound.index(), parameters.get(parameters.size() - 1).term());
    }
    List<Term> filling = new ArrayList<>();
    for (int index = depth - 1; index >= 0; index--) {
      if (!standIns.containsKey(index) && usesBound(term, index)) {
        return false;
      }
      filling.add(standIns.getOrDefault(index, Terms.ZERO));
    }
    Term value = Substitution.instantiate(term, filling);
    for (int i = parameters.size() - 1; i >= 0; i--) {
      Head.Variable parameter = parameters.get(i);
      Binder binder =
          Binder.typed(
              Binder.Kind.FUN,
              String.valueOf((char) ('i' + i)),
              Type.unrestricted(parameter.sort()));
      value = Terms.bind(binder, parameter, Notions.uncut(value, parameter));
    }
    values.put(unknown, value);
    return true;
  }

  /** Solves a*unknown + b = term, where a divides what is left. */
  private boolean solve(
      Head.Variable unknown, Term pattern, Term term, Map<Head.Variable, Term> values) {
    if (unknown.sort().arity() > 0 || pattern.isFormula() || pattern.sort().arity() > 0) {
      return false;
    }
    int atom = Polynomials.asVariable(proof.atoms().polynomial(unknown.term())).orElseThrow();
    Polynomial gap = proof.atoms().polynomial(pattern).subtract(proof.atoms().polynomial(term));
    Polynomial slope = Polynomials.coefficientOf(gap, atom, 1);
    Optional<Polynomial> quotient =
        Polynomials.degreeIn(gap, atom) == 1
            ? Powers.exactQuotient(
                Polynomials.coefficientOf(gap, atom, 0).negate(), slope, proof.fuel())
            : Optional.empty();
    if (quotient.isEmpty()) {
      return false;
    }
    Polynomial solution = quotient.get();
    for (int other : Polynomials.variables(solution)) {
      Term origin = proof.normalizer().origin(other);
      if (!origin.isClosed() || origin.mentions(unknown)) {
        return false;
      }
    }
    values.put(unknown, proof.atoms().term(solution));
    return true;
  }

  static boolean usesBound(Term term, int index) {
    if (term.reach() <= index) {
      return false;
    }
    boolean used = term.head() instanceof Head.Bound bound && bound.index() == index;
    int count = term.arguments().size();
    for (int i = 0; !used && i < count; i++) {
      boolean underBinder = term.head() instanceof Binder && i == count - 1;
      used = usesBound(term.argument(i), underBinder ? index + 1 : index);
    }
    return used;
  }
}
