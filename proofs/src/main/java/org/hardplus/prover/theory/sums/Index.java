package org.hardplus.prover.theory.sums;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.matching.Matcher;

/** A variable that stands for the index of a sum, so that its terms are ordinary polynomials. */
final class Index {
  private final Proof proof;
  private final Atoms atoms;
  private final Head.Variable variable;

  Index(Proof proof) {
    this.proof = proof;
    this.atoms = proof.atoms();
    this.variable = proof.fresh("k", 0);
  }

  Term term() {
    return variable.term();
  }

  Polynomial value() {
    return atoms.polynomial(term());
  }

  int atom() {
    return Polynomials.asVariable(value()).orElseThrow();
  }

  /** The body of a binder, at this index. */
  Term inside(Term binding) {
    proof.fuel().spend(binding.size());
    return Substitution.instantiate(binding.body(), List.of(term()));
  }

  Polynomial summand(Series series) {
    return atoms.polynomial(inside(series.term()));
  }

  Term function(Term value) {
    return Terms.bind(Binder.typed(Binder.Kind.FUN, "k", Type.REAL), variable, value);
  }

  Term function(Polynomial value) {
    return function(atoms.term(value));
  }

  Term sum(Series range, Polynomial value) {
    return Terms.bind(
        Binder.ranged(Binder.Kind.SUM, "k"), variable, atoms.term(value), range.from(), range.to());
  }

  boolean varies(int atom) {
    return atoms.term(atom).mentions(variable);
  }

  boolean varies(Polynomial value) {
    return !varying(value).isEmpty();
  }

  List<Integer> varying(Polynomial value) {
    return Polynomials.variables(value).stream().filter(this::varies).toList();
  }

  /** The polynomial at another index. */
  Polynomial at(Polynomial value, Polynomial index) {
    Term term = atoms.term(value);
    proof.fuel().spend(4L * term.size());
    return atoms.polynomial(Substitution.replace(term, variable, atoms.term(index)));
  }

  Polynomial shifted(Polynomial value, long steps) {
    return at(value, value().add(Polynomials.constant(steps)));
  }

  /** The polynomial as products of varying atoms, each with its constant coefficient. */
  Map<Monomial, Polynomial> collect(Polynomial value) {
    Map<Monomial, Polynomial> parts = new LinkedHashMap<>();
    for (int i = 0; i < value.size(); i++) {
      Monomial monomial = value.monomial(i);
      Monomial varying = Monomial.ONE;
      for (int atom : varying(Polynomials.of(monomial))) {
        varying = varying.multiply(Monomial.of(atom, Polynomials.exponentOf(monomial, atom)));
      }
      parts.merge(
          varying,
          Polynomial.of(Polynomials.quotient(monomial, varying), value.coefficient(i)),
          Polynomial::add);
    }
    return parts;
  }

  /** The index at which a polynomial of the first degree in it is zero. */
  Optional<Polynomial> root(Polynomial value) {
    Polynomial slope = Polynomials.coefficientOf(value, atom(), 1);
    if (slope.isZero() || !slope.isConstant()) {
      return Optional.empty();
    }
    Polynomial root = value().subtract(value.scale(slope.constantTerm().reciprocal()));
    return varies(root) ? Optional.empty() : Optional.of(root);
  }

  /** The calls of function variables in the polynomial that depend on the index. */
  List<Term> calls(Polynomial value) {
    Set<Term> calls = new LinkedHashSet<>();
    atoms
        .term(value)
        .visit(
            part -> {
              if ((part.head() instanceof Head.Variable || part.head() instanceof Named)
                  && !part.isFormula()
                  && !part.arguments().isEmpty()
                  && part.isClosed()
                  && part.mentions(variable)) {
                calls.add(part);
              }
            });
    return List.copyOf(calls);
  }

  /** The indices at which one of the calls in the polynomial is among the terms. */
  Set<Polynomial> places(Polynomial value, List<Term> terms) {
    Matcher matcher = new Matcher(proof, List.of(variable));
    Set<Polynomial> places = new LinkedHashSet<>();
    for (Term call : calls(value)) {
      for (Term term : terms) {
        if (term.head().equals(call.head())) {
          matcher
              .match(call, term, Map.of())
              .map(values -> values.get(variable))
              .ifPresent(place -> places.add(atoms.polynomial(place)));
        }
      }
    }
    return places;
  }
}
