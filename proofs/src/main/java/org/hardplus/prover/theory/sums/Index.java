package org.hardplus.prover.theory.sums;

import java.util.Collection;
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
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.matching.Matcher;

/** A variable that stands for the index of a sum, so that its terms are ordinary polynomials. */
public final class Index {
  private final Proof proof;
  private final Atoms atoms;
  private final Head.Variable variable;

  public Index(Proof proof) {
    this.proof = proof;
    this.atoms = proof.atoms();
    this.variable = proof.fresh("k", 0);
  }

  public Term term() {
    return variable.term();
  }

  public Polynomial value() {
    return atoms.polynomial(term());
  }

  public int atom() {
    return Polynomials.asVariable(value()).orElseThrow();
  }

  /** The body of a binder, at this index. */
  public Term inside(Term binding) {
    proof.fuel().spend(binding.size());
    return Substitution.instantiate(binding.body(), List.of(term()));
  }

  Polynomial summand(Series series) {
    return atoms.polynomial(inside(series.term()));
  }

  public Term function(Term value) {
    return Terms.bind(Binder.typed(Binder.Kind.FUN, "k", Type.REAL), variable, value);
  }

  public Term function(Polynomial value) {
    return function(atoms.term(value));
  }

  Polynomial sum(Series range, Polynomial value) {
    Binder binder = Binder.ranged(Binder.Kind.SUM, "k");
    return atoms.polynomial(Terms.bind(binder, variable, atoms.term(value), range.limitsAnd()));
  }

  public boolean varies(int atom) {
    return atoms.term(atom).mentions(variable);
  }

  public boolean varies(Polynomial value) {
    return !varying(value).isEmpty();
  }

  public List<Integer> varying(Polynomial value) {
    return Polynomials.variables(value).stream().filter(this::varies).toList();
  }

  /** The polynomial at another index. */
  public Polynomial at(Polynomial value, Polynomial index) {
    Term term = atoms.term(value);
    proof.fuel().spend(4L * term.size());
    return atoms.polynomial(Substitution.replace(term, variable, atoms.term(index)));
  }

  public Polynomial shifted(Polynomial value, long steps) {
    return at(value, value().add(Polynomials.constant(steps)));
  }

  /** The polynomial as products of varying atoms, each with its constant coefficient. */
  public Map<Monomial, Polynomial> collect(Polynomial value) {
    return Polynomials.collect(value, this::varies);
  }

  /** The index at which a polynomial of the first degree in it is zero. */
  public Optional<Polynomial> root(Polynomial value) {
    return Powers.root(value, atom()).filter(root -> !varies(root));
  }

  /** The calls of function variables in the polynomial that depend on the index. */
  public Set<Term> calls(Polynomial value) {
    return Formulas.findAll(
        atoms.term(value),
        part ->
            (part.head() instanceof Head.Variable || part.head() instanceof Named)
                && !part.isFormula()
                && !part.arguments().isEmpty()
                && part.isClosed()
                && part.mentions(variable));
  }

  /** The indices at which one of the calls in the polynomial is among the terms. */
  public Set<Polynomial> places(Polynomial value, Collection<Term> terms) {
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
