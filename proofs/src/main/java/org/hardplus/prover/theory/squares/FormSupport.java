package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Ideal;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Picks few relations that seem absurd beside some semidefinite forms, at sample values of the
 * parameters. With numbers for coefficients that costs little, and it keeps the exact search small.
 */
public final class FormSupport {
  private static final Constraint ONE = Constraint.plain(Polynomial.ONE);

  private final Proof proof;
  private final List<QuadraticForm> forms;
  private final Set<Integer> parameters;
  private final Scales unscaled;

  public FormSupport(Proof proof, List<QuadraticForm> forms, Set<Integer> parameters) {
    this.proof = proof;
    this.forms = forms;
    this.parameters = parameters;
    this.unscaled = new Scales(List.of(), proof.fuel());
  }

  /** Empty if all the relations seem to be met at some sample. Later ones are given up first. */
  public Optional<List<Constraint>> of(
      List<Constraint> relations, List<Map<Integer, Rational>> values) {
    List<Sample> waiting = new ArrayList<>(values.stream().map(Sample::new).toList());
    List<Sample> heeded = new ArrayList<>();
    Optional<List<Constraint>> support = Optional.empty();
    for (Optional<Sample> next = Optional.of(waiting.get(0)); next.isPresent(); ) {
      waiting.remove(next.get());
      heeded.add(0, next.get());
      support = used(relations, heeded).map(all -> least(all, heeded));
      next =
          support.flatMap(
              kept -> waiting.stream().filter(sample -> sample.used(kept).isEmpty()).findFirst());
    }
    return support;
  }

  private static List<Constraint> least(List<Constraint> all, List<Sample> samples) {
    List<Constraint> kept = all;
    for (int width = Math.max(1, kept.size() / 2); width > 0; width /= 2) {
      for (int end = kept.size(); end > 0; end = Math.min(kept.size(), end - width)) {
        List<Constraint> fewer = new ArrayList<>(kept);
        fewer.subList(Math.max(0, end - width), end).clear();
        kept = used(fewer, samples).orElse(kept);
      }
    }
    return kept;
  }

  private static Optional<List<Constraint>> used(List<Constraint> relations, List<Sample> samples) {
    Set<Constraint> used = new HashSet<>();
    boolean absurd =
        samples.stream().allMatch(sample -> sample.used(relations).map(used::addAll).isPresent());
    return absurd
        ? Optional.of(relations.stream().filter(used::contains).toList())
        : Optional.empty();
  }

  private static boolean isStrict(GramBlock block) {
    return block.form().isEmpty() && block.factor().sign() == Sign.POSITIVE;
  }

  /** The problem at some values of the parameters. */
  private final class Sample {
    private final Map<Integer, Rational> values;
    private final Map<Constraint, GramBlock> known = new HashMap<>();
    private final List<GramBlock> always = new ArrayList<>();

    Sample(Map<Integer, Rational> values) {
      this.values = values;
    }

    private GramBlock block(Constraint relation) {
      return known.computeIfAbsent(
          relation,
          key ->
              new GramBlock(
                  relation,
                  Optional.empty(),
                  List.of(Polynomial.ONE),
                  List.of(
                      List.of(unscaled.balanced(Constraint.plain(at(relation.value()))).value()))));
    }

    /** The relations with a weight in an identity, if a strict one has any. */
    Optional<List<Constraint>> used(List<Constraint> relations) {
      if (always.isEmpty()) {
        always.add(block(ONE));
        forms.forEach(
            form ->
                always.add(
                    GramBlock.of(
                        ONE,
                        Optional.of(form),
                        form.rows(List.of(Monomial.ONE)),
                        this::at,
                        proof.fuel())));
      }
      List<GramBlock> blocks =
          Pruning.prune(
              Stream.concat(always.stream(), relations.stream().map(this::block)).toList(),
              proof.fuel());
      if (blocks.stream().noneMatch(FormSupport::isStrict)) {
        return Optional.empty();
      }
      return new Squares(proof, new Ideal(List.of(), 0, proof.fuel()), unscaled)
          .solve(blocks)
          .map(
              solution ->
                  IntStream.range(0, blocks.size())
                      .filter(
                          b ->
                              solution.definite()
                                  || !Faces.isVanishing(
                                      solution.matrices().get(b)[0][0],
                                      solution.earlier().get(b)[0][0]))
                      .mapToObj(blocks::get)
                      .toList())
          .filter(weighted -> weighted.stream().anyMatch(FormSupport::isStrict))
          .map(weighted -> weighted.stream().map(GramBlock::factor).toList());
    }

    private Polynomial at(Polynomial value) {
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
  }
}
