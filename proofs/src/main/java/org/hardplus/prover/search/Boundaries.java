package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Inversion;
import org.hardplus.prover.proof.Formulas;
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
    for (Term relation : Formulas.findAll(instance, part -> part.isRelation() && part.isClosed())) {
      if (found.size() < MAX_BOUNDARIES) {
        solve(proof, relation, variable).map(proof.atoms()::polynomial).ifPresent(found::add);
      }
    }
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

  /** Multiplying out may gather the variable in one place, but may also scatter it. */
  private static Optional<Term> solve(Proof proof, Term relation, Head.Variable variable) {
    Term normal = proof.atoms().term(proof.normalizer().difference(relation));
    return Stream.of(normal, Term.of(Op.SUBTRACT, relation.arguments()))
        .filter(difference -> difference.mentions(variable))
        .flatMap(difference -> Inversion.zeros(difference, variable).stream())
        .findFirst();
  }
}
