package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** Guesses the telling values of a quantified variable from where its relations change. */
final class Boundaries {
  private static final int MAX_BOUNDARIES = 3;

  private Boundaries() {}

  /** The boundaries and values beside and between them, for a {@code forall} over numbers. */
  static List<Term> values(Proof proof, Term universal) {
    Head.Variable variable = proof.fresh("x", 0);
    Term instance = Formulas.at(universal, variable.term());
    Set<Polynomial> found = new LinkedHashSet<>();
    instance.visit(
        part -> {
          if (part.isRelation() && part.isClosed() && found.size() < MAX_BOUNDARIES) {
            solve(proof, proof.normalizer().difference(part), variable)
                .ifPresent(root -> found.add(proof.atoms().polynomial(root)));
          }
        });
    List<Term> roots = found.stream().map(proof.atoms()::term).toList();
    boolean whole = Formulas.find(instance, Op.INTEGER.of(variable.term())::equals).isPresent();
    boolean equation = Formulas.find(instance, part -> part.is(Op.EQUAL)).isPresent();
    List<Term> values = new ArrayList<>(roots);
    for (int i = 0; i < roots.size() && !(equation && roots.size() == 1); i++) {
      Term root = roots.get(i);
      if (whole && root.hasVariables()) {
        values.add(Op.FLOOR.of(root));
        values.add(Op.ADD.of(Op.FLOOR.of(root), Terms.ONE));
        values.add(Op.SUBTRACT.of(Op.FLOOR.of(root), Terms.ONE));
      } else if (!whole) {
        values.add(Op.ADD.of(root, Terms.ONE));
        values.add(Op.SUBTRACT.of(root, Terms.ONE));
        for (Term other : roots.subList(0, i)) {
          values.add(Op.DIVIDE.of(Op.ADD.of(root, other), Terms.number(2)));
        }
      }
    }
    return values;
  }

  /** Solves for the variable where it occurs once, under functions that can be undone. */
  private static Optional<Term> solve(Proof proof, Polynomial value, Head.Variable variable) {
    Atoms atoms = proof.atoms();
    List<Integer> varying =
        Polynomials.variables(value).stream()
            .filter(atom -> atoms.term(atom).mentions(variable))
            .toList();
    if (varying.size() != 1) {
      return Optional.empty();
    }
    int atom = varying.get(0);
    int degree = Polynomials.degreeIn(value, atom);
    if (degree > 2 || (degree == 2 && !Polynomials.coefficientOf(value, atom, 1).isZero())) {
      return Optional.empty();
    }
    Term ratio =
        Op.DIVIDE.of(
            atoms.term(Polynomials.coefficientOf(value, atom, 0).negate()),
            atoms.term(Polynomials.coefficientOf(value, atom, degree)));
    Term target = degree == 2 ? Op.SQRT.of(ratio) : ratio;
    Term term = atoms.term(atom);
    if (!(term.head() instanceof Op op)) {
      return term.equals(variable.term()) ? Optional.of(target) : Optional.empty();
    }
    return undo(op, target)
        .flatMap(
            inner -> solve(proof, atoms.polynomial(Op.SUBTRACT.of(term.body(), inner)), variable));
  }

  private static Optional<Term> undo(Op op, Term value) {
    return switch (op) {
      case DIVIDE -> Optional.of(Op.DIVIDE.of(Terms.ONE, value));
      case EXP -> Optional.of(Op.LOG.of(value));
      case LOG -> Optional.of(Op.EXP.of(value));
      case SQRT -> Optional.of(Op.MULTIPLY.of(value, value));
      case ABS -> Optional.of(value);
      default -> Optional.empty();
    };
  }
}
