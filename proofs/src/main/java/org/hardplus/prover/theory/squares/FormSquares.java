package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Refutes relations that are linear in the entries of semidefinite forms and in other quantities,
 * with coefficients that are polynomials in a few parameters. The multipliers and the coefficients
 * of the squares are then polynomials in the parameters alone.
 *
 * @param bounds what is known of the parameters
 */
public record FormSquares(
    Proof proof, List<Constraint> bounds, List<QuadraticForm> forms, Set<Integer> parameters) {
  private static final int MAX_EXTRA_DEGREE = 3;
  private static final int MAX_PRODUCTS = 120;
  private static final int MAX_MONOMIALS = 60;
  private static final Constraint ONE = Constraint.plain(Polynomial.ONE);

  private Squares squares() {
    return new Squares(
        proof, new Ideal(bounds, 0, proof.fuel()), new Scales(List.of(), proof.fuel()));
  }

  /** One absurd constraint, or equations that follow, or nothing. */
  public List<Constraint> consequences(List<Constraint> relations) {
    Grading grading = grading(relations);
    int least = relations.stream().mapToInt(relation -> degree(relation.value())).max().orElse(0);
    Map<Polynomial, Integer> tried = new HashMap<>();
    List<Constraint> equations = List.of();
    for (int degree = least;
        degree <= least + (parameters.isEmpty() ? 0 : MAX_EXTRA_DEGREE) && equations.isEmpty();
        degree++) {
      List<Map.Entry<Polynomial, List<GramBlock>>> grades =
          new ArrayList<>(blocks(relations, degree, grading).entrySet());
      grades.sort(Comparator.comparingInt(grade -> Pruning.order(grade.getValue())));
      for (var grade : grades) {
        List<GramBlock> blocks = Pruning.prune(grade.getValue(), proof.fuel());
        boolean promising =
            blocks.stream()
                .anyMatch(
                    block ->
                        !isOfParameters(block.factor())
                            || relations.stream().allMatch(each -> each.sign() != Sign.POSITIVE));
        if (promising
            && !Objects.equals(
                tried.put(grade.getKey(), Pruning.order(blocks)), Pruning.order(blocks))) {
          Squares squares = squares();
          List<Constraint> found =
              squares.identity(blocks).map(squares::conclude).orElse(List.of());
          if (!found.isEmpty() && found.get(0).isAbsurd()) {
            return found;
          }
          equations =
              equations.isEmpty() && found.stream().anyMatch(each -> isOfStrict(each, relations))
                  ? found
                  : equations;
        }
      }
    }
    return equations;
  }

  /** Whether the equation says that a multiple of a strict relation is zero. */
  private boolean isOfStrict(Constraint equation, List<Constraint> relations) {
    return relations.stream()
        .anyMatch(
            each ->
                each.sign() == Sign.POSITIVE
                    && Powers.exactQuotient(equation.value(), each.value(), proof.fuel())
                        .isPresent());
  }

  private boolean isOfParameters(Constraint constraint) {
    return parameters.containsAll(Polynomials.variables(constraint.value()));
  }

  private int degree(Polynomial value) {
    return Polynomials.collect(value, parameters::contains).keySet().stream()
        .mapToInt(Monomial::degree)
        .max()
        .orElse(0);
  }

  private Grading grading(List<Constraint> relations) {
    Grading grading = new Grading();
    Stream.concat(relations.stream(), bounds.stream())
        .forEach(each -> grading.makeHomogeneous(each.value()));
    for (QuadraticForm form : forms) {
      List<List<Polynomial>> entries = form.entries();
      for (int j = 0; j < entries.size(); j++) {
        for (int k = 0; k <= j; k++) {
          Polynomial entry = entries.get(j).get(k);
          Polynomial diagonal = entries.get(j).get(j).multiply(entries.get(k).get(k));
          grading.makeHomogeneous(entry.multiply(entry).add(diagonal.scale(Rational.of(7))));
        }
      }
    }
    return grading;
  }

  /** The blocks up to a degree in the parameters, by their weight. An identity needs only one. */
  private Map<Polynomial, List<GramBlock>> blocks(
      List<Constraint> relations, int degree, Grading grading) {
    Map<Polynomial, List<GramBlock>> blocks = new LinkedHashMap<>();
    Ideal ideal = new Ideal(bounds, 0, proof.fuel());
    Scales scales = new Scales(List.of(), proof.fuel());
    for (Constraint product : products(degree)) {
      List<Optional<QuadraticForm>> kinds =
          new ArrayList<>(Collections.nCopies(relations.size() + 1, Optional.empty()));
      forms.forEach(form -> kinds.add(Optional.of(form)));
      for (int i = 0; i < kinds.size(); i++) {
        Constraint factor =
            scales.balanced(i < relations.size() ? product.times(relations.get(i)) : product);
        Optional<QuadraticForm> form = kinds.get(i);
        List<Monomial> monomials = monomials(degree - degree(factor.value()));
        Map<Polynomial, List<Polynomial>> members = new LinkedHashMap<>();
        for (Polynomial member :
            form.map(rows -> rows.rows(monomials))
                .orElseGet(() -> monomials.stream().map(Polynomials::of).toList())) {
          Polynomial square =
              form.map(rows -> rows.between(member, member))
                  .orElseGet(() -> member.multiply(member));
          proof.fuel().spend(20);
          members
              .computeIfAbsent(
                  grading.weight(square).add(grading.weight(factor.value())),
                  key -> new ArrayList<>())
              .add(member);
        }
        members.forEach(
            (weight, basis) ->
                blocks
                    .computeIfAbsent(weight, key -> new ArrayList<>())
                    .add(GramBlock.of(factor, form, basis, ideal::remainder, proof.fuel())));
      }
    }
    return blocks;
  }

  /** Those whose squares have at most this degree. */
  private List<Monomial> monomials(int degree) {
    Set<Monomial> monomials = new TreeSet<>(degree < 0 ? List.of() : List.of(Monomial.ONE));
    for (int d = 0; d < degree / 2 && monomials.size() < MAX_MONOMIALS; d++) {
      for (Monomial lower : List.copyOf(monomials)) {
        parameters.forEach(parameter -> monomials.add(lower.multiply(Monomial.of(parameter))));
      }
    }
    return List.copyOf(monomials);
  }

  /** The products of distinct bounds. */
  private List<Constraint> products(int degree) {
    List<Constraint> products = new ArrayList<>(List.of(ONE));
    for (Constraint bound : bounds) {
      Constraint factor = bound.sign() == Sign.NONZERO ? bound.squared() : bound;
      for (int p = 0, known = products.size();
          p < known && !bound.isEquation() && products.size() < MAX_PRODUCTS;
          p++) {
        if (products.get(p).value().degree() + factor.value().degree() <= degree) {
          products.add(products.get(p).times(factor));
        }
      }
    }
    return products;
  }
}
