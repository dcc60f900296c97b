package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.theory.squares.QuadraticForm;

/**
 * The vectors of one dimension, or the matrices of one size. A member is a polynomial in normal
 * form, which is its entry at the indices.
 */
final class Space {
  private static final int MAX_BASIS = 12;

  private final Expansion outside;
  private final Expansion within;
  private final Proof proof;
  private final List<SumIndex> indices;
  private final Set<Monomial> basis = new LinkedHashSet<>();
  private final Map<Monomial, Polynomial> sums = new HashMap<>();

  Space(Expansion outside, List<Expansion.Inside> insides) {
    this.outside = outside;
    this.within = insides.get(insides.size() - 1).expansion();
    this.proof = outside.branch().proof();
    this.indices = insides.stream().map(Expansion.Inside::index).toList();
  }

  Expansion outside() {
    return outside;
  }

  Expansion within() {
    return within;
  }

  List<SumIndex> indices() {
    return indices;
  }

  Polynomial normal(Term entry) {
    return within.normal(proof.atoms().polynomial(entry));
  }

  /** The member with this entry. Its parts join the basis. */
  Polynomial member(Term entry) {
    Polynomial member = normal(entry);
    parts(member).keySet().stream().filter(part -> basis.size() < MAX_BASIS).forEach(basis::add);
    return member;
  }

  /** The coefficient of each product that depends on the indices. */
  Map<Monomial, Polynomial> parts(Polynomial member) {
    return Polynomials.collect(
        member, atom -> indices.stream().anyMatch(index -> index.varies(atom)));
  }

  List<Polynomial> basis() {
    return basis.stream().map(Polynomials::of).toList();
  }

  /** The member as a function of its indices. */
  Term function(Polynomial member) {
    Term function = proof.atoms().term(member);
    for (int i = indices.size() - 1; i >= 0; i--) {
      function = indices.get(i).function(function);
    }
    return function;
  }

  Term sum(Term entry) {
    return SumIndex.sum(indices, entry);
  }

  Term written(Polynomial left, Polynomial right) {
    return sum(Op.MULTIPLY.of(proof.atoms().term(left), proof.atoms().term(right)));
  }

  /** That a term is its normal form. */
  Constraint equation(Term number) {
    return outside.equation(proof.atoms().polynomial(number));
  }

  /** The normal form of the inner product. */
  Polynomial between(Polynomial left, Polynomial right) {
    List<Polynomial> terms = new ArrayList<>();
    parts(left.multiply(right))
        .forEach(
            (product, factor) ->
                terms.add(
                    factor.multiply(
                        sums.computeIfAbsent(
                            product,
                            key ->
                                outside.normal(
                                    proof
                                        .atoms()
                                        .polynomial(
                                            sum(proof.atoms().term(Polynomials.of(key)))))))));
    return Polynomials.sum(terms);
  }

  /** That the normal form of the squared norm is not negative. */
  Constraint square(Polynomial member) {
    Term written = written(member, member);
    return outside.sign(written).orElseThrow().plus(equation(written).negate());
  }

  /** The matrix of the inner products in the basis. */
  QuadraticForm form() {
    List<Polynomial> members = basis();
    return form((j, k) -> between(members.get(j), members.get(k)), this::square);
  }

  /** The matrix in the basis of another form that is not negative. */
  QuadraticForm form(
      BiFunction<Integer, Integer, Polynomial> entry, Function<Polynomial, Constraint> square) {
    List<Polynomial> members = basis();
    return new QuadraticForm(
        IntStream.range(0, members.size())
            .mapToObj(
                j -> IntStream.range(0, members.size()).mapToObj(k -> entry.apply(j, k)).toList())
            .toList(),
        factors ->
            square.apply(
                Polynomials.sum(
                    IntStream.range(0, members.size())
                        .mapToObj(j -> members.get(j).multiply(factors.get(j)))
                        .toList())));
  }
}
