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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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

  /**
   * Few relations that seem absurd at these values of the parameters, if all of them do. That costs
   * little, and makes the exact search small. Later relations are given up first.
   */
  public Optional<List<Constraint>> support(
      List<Constraint> relations, Map<Integer, Rational> values) {
    Map<Constraint, GramBlock> blocks = new HashMap<>();
    UnaryOperator<Polynomial> there = value -> at(value, values);
    Scales scales = new Scales(List.of(), proof.fuel());
    for (Constraint relation : relations) {
      Polynomial scaled = scales.balanced(Constraint.plain(there.apply(relation.value()))).value();
      blocks.put(
          relation,
          new GramBlock(
              relation, Optional.empty(), List.of(Polynomial.ONE), List.of(List.of(scaled))));
    }
    List<GramBlock> always =
        new ArrayList<>(
            List.of(
                GramBlock.of(ONE, Optional.empty(), List.of(Polynomial.ONE), there, proof.fuel())));
    forms.forEach(
        form ->
            always.add(
                GramBlock.of(
                    ONE,
                    Optional.of(form),
                    rows(form, List.of(Monomial.ONE)),
                    there,
                    proof.fuel())));
    Function<List<Constraint>, Optional<List<Constraint>>> used =
        some -> used(Stream.concat(always.stream(), some.stream().map(blocks::get)).toList());
    return used.apply(relations)
        .map(
            all -> {
              List<Constraint> kept = all;
              for (int width = Math.max(1, kept.size() / 2); width > 0; width /= 2) {
                for (int end = kept.size(); end > 0; end = Math.min(kept.size(), end - width)) {
                  List<Constraint> fewer = new ArrayList<>(kept);
                  fewer.subList(Math.max(0, end - width), end).clear();
                  kept = used.apply(fewer).orElse(kept);
                }
              }
              return kept;
            });
  }

  /** The relations with a weight in an identity, if a strict one has any. */
  private Optional<List<Constraint>> used(List<GramBlock> all) {
    // Pruning would drop a relation that is a false constant at these values.
    Optional<GramBlock> absurd =
        all.stream()
            .filter(
                block ->
                    block.factor().sign() == Sign.POSITIVE
                        && block.product(0, 0).isZero()
                        && block.form().isEmpty())
            .findFirst();
    List<GramBlock> blocks = Pruning.prune(all, proof.fuel());
    if (absurd.isPresent() || blocks.stream().noneMatch(FormSquares::isStrict)) {
      return absurd.map(block -> List.of(block.factor()));
    }
    return squares()
        .solve(blocks)
        .flatMap(
            solution -> {
              List<GramBlock> weighted =
                  IntStream.range(0, blocks.size())
                      .filter(b -> blocks.get(b).form().isEmpty())
                      .filter(
                          b ->
                              solution.definite()
                                  || !Faces.isVanishing(
                                      solution.matrices().get(b)[0][0],
                                      solution.earlier().get(b)[0][0]))
                      .mapToObj(blocks::get)
                      .toList();
              return Optional.of(weighted)
                  .filter(some -> some.stream().anyMatch(FormSquares::isStrict))
                  .map(
                      some ->
                          some.stream()
                              .map(GramBlock::factor)
                              .filter(factor -> factor != ONE)
                              .toList());
            });
  }

  private static boolean isStrict(GramBlock block) {
    return block.form().isEmpty() && block.factor().sign() == Sign.POSITIVE;
  }

  private Squares squares() {
    return new Squares(
        proof, new Ideal(bounds, 0, proof.fuel()), new Scales(List.of(), proof.fuel()));
  }

  private Polynomial at(Polynomial value, Map<Integer, Rational> values) {
    List<Polynomial> parts = new ArrayList<>();
    Polynomials.collect(value, parameters::contains)
        .forEach(
            (monomial, rest) -> {
              Rational factor = Rational.ONE;
              for (int i = 0; i < monomial.size(); i++) {
                factor =
                    factor.multiply(
                        values
                            .getOrDefault(monomial.variable(i), Rational.ONE)
                            .pow(monomial.exponent(i)));
              }
              parts.add(rest.scale(factor));
            });
    proof.fuel().spend(8L * value.size());
    return Polynomials.sum(parts);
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
            form.map(rows -> rows(rows, monomials))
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

  private static List<Polynomial> rows(QuadraticForm form, List<Monomial> monomials) {
    return monomials.stream()
        .flatMap(
            monomial ->
                IntStream.range(0, form.entries().size())
                    .mapToObj(j -> QuadraticForm.row(j).multiply(Polynomials.of(monomial))))
        .toList();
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
