package org.hardplus.prover.theory.calculus;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.numeric.Estimate;
import org.hardplus.numeric.Estimates;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Evaluates normal forms in floating point. */
final class NormalForms {
  private static final Set<Op> KNOWN =
      Set.of(
          Op.DIVIDE, Op.EXP, Op.LOG, Op.SQRT, Op.POWER, Op.SOFT, Op.ABS, Op.HARD, Op.THRESH, Op.MIN,
          Op.MAX, Op.IF);
  private static final Set<Op> ANALYTIC = Set.of(Op.EXP, Op.LOG, Op.SQRT, Op.POWER, Op.SOFT);
  private static final Estimates DOUBLES = Estimates.DOUBLES;

  private final Proof proof;
  private final Map<Polynomial, Estimate[]> coefficients = new HashMap<>();

  NormalForms(Proof proof) {
    this.proof = proof;
  }

  /** Whether the atom is a function that is understood here. Any other is a leaf. */
  boolean isFunction(int atom) {
    return proof.atoms().head(atom) instanceof Op op
        && KNOWN.contains(op)
        && (op != Op.IF || Formulas.core(proof.atoms().term(atom).argument(0)).isRelation());
  }

  /** The arguments of a function. For an if, the first is the difference that it tests. */
  List<Polynomial> arguments(int atom) {
    if (proof.atoms().head(atom) != Op.IF) {
      return proof.atoms().arguments(atom);
    }
    Term choice = proof.atoms().term(atom);
    return List.of(
        proof.normalizer().difference(Formulas.core(choice.argument(0))),
        proof.atoms().polynomial(choice.argument(1)),
        proof.atoms().polynomial(choice.argument(2)));
  }

  /** The atoms at every depth, each after those in its arguments. */
  Set<Integer> atomsIn(Polynomial polynomial) {
    Set<Integer> found = new LinkedHashSet<>();
    for (int atom : Polynomials.variables(polynomial)) {
      if (isFunction(atom)) {
        arguments(atom).forEach(argument -> found.addAll(atomsIn(argument)));
      }
      found.add(atom);
    }
    return found;
  }

  /** Whether an exp, a log, a root or a power of something unknown occurs. */
  boolean isAnalytic(Polynomial polynomial) {
    return atomsIn(polynomial).stream()
        .anyMatch(
            atom ->
                proof.atoms().head(atom) instanceof Op op
                    && ANALYTIC.contains(op)
                    && !leaves(Polynomial.variable(atom)).isEmpty());
  }

  /** The same function of other {@link #arguments}. */
  Term rebuilt(int atom, List<Term> arguments) {
    Head head = proof.atoms().head(atom);
    if (head != Op.IF) {
      return head == Op.DIVIDE
          ? Op.DIVIDE.of(Terms.ONE, arguments.get(0))
          : Term.of(head, arguments);
    }
    Term condition = Formulas.plain(proof.atoms().term(atom).argument(0));
    Term test = Term.of(Formulas.core(condition).head(), List.of(arguments.get(0), Terms.ZERO));
    return Op.IF.of(
        condition.is(Op.NOT) ? Op.NOT.of(test) : test, arguments.get(1), arguments.get(2));
  }

  SortedSet<Integer> leaves(Polynomial polynomial) {
    SortedSet<Integer> leaves = new TreeSet<>(atomsIn(polynomial));
    leaves.removeIf(this::isFunction);
    return leaves;
  }

  /** The map holds the values of the leaves, and gains those of other atoms. */
  Estimate value(Polynomial polynomial, Map<Integer, Estimate> values) {
    proof.fuel().spend(1 + polynomial.size() / 2);
    Estimate[] factors = coefficients.computeIfAbsent(polynomial, NormalForms::coefficients);
    Estimate sum = Estimate.of(0);
    for (int i = 0; i < factors.length; i++) {
      Estimate product = factors[i];
      Monomial monomial = polynomial.monomial(i);
      for (int j = 0; j < monomial.size(); j++) {
        Estimate factor = values.get(monomial.variable(j));
        if (factor == null) {
          factor = value(monomial.variable(j), values);
          values.put(monomial.variable(j), factor);
        }
        if (factor.isUndefined()) {
          return factor;
        }
        for (int k = 0; k < monomial.exponent(j); k++) {
          product = DOUBLES.multiply(product, factor);
        }
      }
      sum = DOUBLES.add(sum, product);
    }
    return sum;
  }

  private static Estimate[] coefficients(Polynomial polynomial) {
    return Polynomials.coefficients(polynomial).stream().map(DOUBLES::of).toArray(Estimate[]::new);
  }

  private Estimate value(int atom, Map<Integer, Estimate> values) {
    if (!isFunction(atom)) {
      return Estimate.UNKNOWN;
    }
    Op op = (Op) proof.atoms().head(atom);
    List<Polynomial> arguments = arguments(atom);
    Estimate u = value(arguments.get(0), values);
    if (op == Op.IF && u.isUndefined()) {
      return u;
    } else if (op == Op.IF) {
      return u.sign() == 0 && !arguments.get(0).isZero()
          ? Estimate.UNKNOWN
          : value(arguments.get(chosenBranch(atom, u.sign())), values);
    }
    Estimate v = arguments.size() == 2 ? value(arguments.get(1), values) : u;
    return op == Op.DIVIDE ? DOUBLES.apply(op, Estimate.of(1), u) : DOUBLES.apply(op, u, v);
  }

  /** The argument that an if takes when the difference that it tests has this sign. */
  int chosenBranch(int atom, int sign) {
    Term condition = Formulas.plain(proof.atoms().term(atom).argument(0));
    Term sample = Term.of(Formulas.core(condition).head(), List.of(Terms.number(sign), Terms.ZERO));
    return (proof.normalizer().literal(sample) == Normalizer.TRUE) != condition.is(Op.NOT) ? 1 : 2;
  }
}
