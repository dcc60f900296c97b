package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** The vectors and matrices whose inner products a branch speaks of. */
final class Spaces {
  /**
   * A member whose squared norm is written on the branch.
   *
   * @param squared that sum, as it is written
   */
  record Normed(Space space, Polynomial member, Term squared) {}

  private final Expansion expansion;
  private final Proof proof;
  private final Map<List<SumIndex>, Space> spaces = new LinkedHashMap<>();
  private final List<Normed> normed = new ArrayList<>();
  private int mostIndices;

  Spaces(Expansion expansion) {
    this.expansion = expansion;
    this.proof = expansion.branch().proof();
    Set<Integer> products = new LinkedHashSet<>();
    for (int atom : expansion.branch().atoms().withHead(Binder.class::isInstance)) {
      Term sum = proof.atoms().term(atom);
      if (sum.is(Binder.Kind.SUM) && Expansion.isAboutVectors(proof, sum)) {
        addNormed(sum, sum, expansion, List.of());
        products.addAll(Polynomials.variables(expansion.normal(Polynomial.variable(atom))));
      }
    }
    products.stream()
        .map(proof.atoms()::term)
        .filter(product -> product.is(Binder.Kind.SUM))
        .forEach(this::addFactors);
  }

  Collection<Space> all() {
    return spaces.values();
  }

  /** How many sums are nested in one of the inner products. */
  int mostIndices() {
    return mostIndices;
  }

  List<Normed> normed() {
    return normed;
  }

  private void addNormed(Term whole, Term body, Expansion outer, List<Expansion.Inside> insides) {
    if (body.is(Binder.Kind.SUM) && proof.isOverCoordinates(body) && insides.size() < 2) {
      outer
          .inside(body)
          .ifPresent(
              inside ->
                  addNormed(
                      whole,
                      inside.index().inside(body),
                      inside.expansion(),
                      Stream.concat(insides.stream(), Stream.of(inside)).toList()));
    } else if (!insides.isEmpty()
        && (body.is(Op.POWER) || body.is(Op.MULTIPLY))
        && proof
            .atoms()
            .polynomial(body)
            .equals(proof.atoms().polynomial(Formulas.power(body.argument(0), 2)))) {
      Space space = space(insides);
      normed.add(new Normed(space, space.member(body.argument(0)), whole));
    }
  }

  private Space space(List<Expansion.Inside> insides) {
    return spaces.computeIfAbsent(
        insides.stream().map(Expansion.Inside::index).toList(),
        key -> new Space(expansion, insides));
  }

  /** The space whose indices run as these ranged binders do. */
  Optional<Space> over(List<Term> ranges) {
    List<Expansion.Inside> insides = new ArrayList<>();
    for (Term range : ranges) {
      (insides.isEmpty() ? expansion : insides.get(insides.size() - 1).expansion())
          .inside(range)
          .ifPresent(insides::add);
    }
    return insides.size() == ranges.size() ? Optional.of(space(insides)) : Optional.empty();
  }

  /** Reads a sum in normal form as an inner product, in every way that it is one. */
  private void addFactors(Term sum) {
    Optional<Expansion.Inside> inside = expansion.inside(sum);
    Polynomial body =
        inside.map(in -> proof.atoms().polynomial(in.index().inside(sum))).orElse(Polynomial.ZERO);
    if (body.size() == 1) {
      NestedSum nested = new NestedSum(inside.orElseThrow(), body.monomial(0));
      mostIndices = Math.max(mostIndices, nested.indices().size());
      List<SumIndex> coordinates =
          nested.indices().stream().filter(SumIndex::isCoordinate).toList();
      for (int i = 0; i < coordinates.size(); i++) {
        addFactors(nested, List.of(coordinates.get(i)));
        for (int j = 0; j < coordinates.size(); j++) {
          if (j != i) {
            addFactors(nested, List.of(coordinates.get(i), coordinates.get(j)));
          }
        }
      }
    }
  }

  private void addFactors(NestedSum nested, List<SumIndex> shared) {
    List<Term> parts = new ArrayList<>(nested.factors());
    for (SumIndex index : nested.indices()) {
      List<Term> linked =
          parts.stream()
              .filter(part -> !shared.contains(index) && part.mentions(index.variable()))
              .toList();
      parts.removeAll(linked);
      linked.stream()
          .reduce((left, right) -> Op.MULTIPLY.of(left, right))
          .map(index::sum)
          .ifPresent(parts::add);
    }
    List<Head.Variable> variables = shared.stream().map(SumIndex::variable).toList();
    boolean total =
        nested.indices().size() == 1 && parts.size() == 1 && !Expansion.takesFunction(parts.get(0));
    if ((parts.size() == 2 || total)
        && parts.stream().allMatch(part -> variables.stream().allMatch(part::mentions))) {
      parts.addAll(total ? List.of(Terms.ONE) : List.of());
      over(shared.stream().map(index -> index.sum(Terms.ZERO)).toList())
          .ifPresent(
              space ->
                  parts.forEach(
                      part ->
                          space.member(
                              Substitution.replace(
                                  part,
                                  variables,
                                  space.indices().stream().map(SumIndex::term).toList()))));
    }
  }
}
