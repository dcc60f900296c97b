package org.hardplus.sums;

import java.util.List;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Term;
import org.hardplus.derive.Formulas;
import org.hardplus.derive.Proof;
import org.hardplus.exact.Polynomial;
import org.hardplus.solver.Branch;

/** An atom that is a sum or a product, with the normal forms of its limits and body. */
record Series(int atom, Term term, Polynomial first, Polynomial last, Polynomial body) {
  static Series of(Proof proof, int atom) {
    List<Polynomial> parts = proof.atoms().arguments(atom);
    return new Series(atom, proof.atoms().term(atom), parts.get(0), parts.get(1), parts.get(2));
  }

  static List<Series> on(Branch branch) {
    return branch.atoms().withHead(Binder.class::isInstance).stream()
        .map(atom -> of(branch.proof(), atom))
        .toList();
  }

  boolean isSum() {
    return term.is(Binder.Kind.SUM);
  }

  /** "sum" or "prod", with which the names of its lemmas start. */
  String kind() {
    return ((Binder) term.head()).kind().symbol();
  }

  Polynomial value() {
    return Polynomial.variable(atom);
  }

  Polynomial length() {
    return last.subtract(first).add(Polynomial.ONE);
  }

  boolean hasRangeOf(Series other) {
    return first.equals(other.first) && last.equals(other.last);
  }

  Term from() {
    return term.argument(0);
  }

  Term to() {
    return term.argument(1);
  }

  Term summand() {
    return Formulas.summand(term);
  }

  /** That a formula, in which the loose bound variable is the index, holds over this range. */
  Term throughout(Term formula) {
    return Term.of(
        Binder.ranged(Binder.Kind.FORALL, ((Binder) term.head()).name()),
        List.of(from(), to(), formula));
  }
}
