package org.hardplus.prover.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Schedule;

/**
 * Bounds a sum of square or cube roots by the inequality of Cauchy-Schwarz or Hölder, which leaves
 * a goal with no root. The weights are guessed from how the summands are written, each in the same
 * way.
 */
record SumsOfRoots(Situation situation, Comparison goal) {
  private static final int MAX_SEARCHED = 3;
  private static final int MAX_SUMMANDS = 4;

  Optional<Fact> byHolder(List<Plan> plans) {
    boolean above = goal.greater().size() > goal.lesser().size();
    List<WrittenProduct> roots = above ? goal.greater() : goal.lesser();
    List<WrittenProduct> bound = above ? goal.lesser() : goal.greater();
    int degree =
        roots.stream()
            .flatMap(part -> part.factors().stream())
            .mapToInt(SumsOfRoots::rootDegree)
            .max()
            .orElse(1);
    if (goal.relation() != Op.AT_MOST
        || situation.depth() > 1
        || degree == 1
            && !(above
                && roots.size() > 2
                && plans.get(0).effort() != Schedule.Effort.QUICK
                && roots.stream()
                    .allMatch(
                        part -> part.factors().stream().anyMatch(factor -> factor.is(Op.DIVIDE))))
        || roots.size() < 2
        || roots.size() > MAX_SUMMANDS
        || bound.isEmpty()
        || !roots.stream()
            .allMatch(
                part -> part.factors().stream().anyMatch(factor -> rootDegree(factor) == degree))
        || Formulas.find(goal.formula(), part -> part.head() instanceof Binder).isPresent()) {
      return Optional.empty();
    }
    WrittenProduct whole = WrittenProduct.of(WrittenProduct.sum(bound));
    List<List<Term>> guesses = roots.stream().map(SumsOfRoots::weights).toList();
    return IntStream.range(0, guesses.stream().mapToInt(List::size).min().orElseThrow())
        .mapToObj(choice -> guesses.stream().map(each -> each.get(choice)).toList())
        .distinct()
        .map(weights -> new Weighted(situation, above, degree, roots, weights, whole))
        .filter(weighted -> situation.isPlausible(weighted.rest()))
        .limit(MAX_SEARCHED)
        .flatMap(
            weighted ->
                situation.search(weighted.rest(), plans).flatMap(weighted::conclude).stream())
        .findFirst();
  }

  private static int rootDegree(Term factor) {
    if (factor.is(Op.DIVIDE)) {
      return rootDegree(factor.body());
    }
    return factor.is(Op.SQRT)
        ? 2
        : factor.is(Op.POWER)
                && Folding.rational(factor.body()).filter(Rational.of(1, 3)::equals).isPresent()
            ? 3
            : 1;
  }

  private static Term power(Term factor, int degree) {
    if (factor.is(Op.DIVIDE)) {
      return Op.DIVIDE.of(Terms.ONE, power(factor.body(), degree));
    }
    return degree > 1 && rootDegree(factor) == degree
        ? factor.argument(0)
        : Formulas.power(factor, degree);
  }

  static Term power(WrittenProduct product, int degree) {
    return product.factors().stream()
        .map(factor -> power(factor, degree))
        .reduce(Terms.number(product.coefficient().pow(degree)), Op.MULTIPLY::of);
  }

  /** Simple terms in the summand's variables, in the order in which it has them. */
  private static List<Term> weights(WrittenProduct root) {
    List<Term> names =
        List.copyOf(
            Formulas.findAll(
                root.term(),
                part -> part.head() instanceof Head.Variable && part.arguments().isEmpty()));
    List<Term> weights = new ArrayList<>(List.of(Terms.ONE));
    Term all = names.stream().reduce(Op.ADD::of).orElse(Terms.ONE);
    for (Term name : names) {
      Term others =
          names.stream().filter(other -> !other.equals(name)).reduce(Op.ADD::of).orElse(Terms.ONE);
      weights.addAll(
          List.of(
              name,
              others,
              Op.ADD.of(name, all),
              Op.ADD.of(others, all),
              Formulas.power(name, 2),
              Op.DIVIDE.of(Terms.ONE, name),
              Op.ADD.of(name, Terms.ONE)));
    }
    weights.add(
        names.stream()
            .map(name -> Op.ADD.of(name, Terms.ONE))
            .reduce(Op.MULTIPLY::of)
            .orElse(Terms.ONE));
    return weights;
  }

  private record Weighted(
      Situation situation,
      boolean above,
      int degree,
      List<WrittenProduct> roots,
      List<Term> weights,
      WrittenProduct bound) {
    private Term total() {
      return weights.stream().reduce(Op.ADD::of).orElseThrow();
    }

    private Term shares() {
      return IntStream.range(0, roots.size())
          .mapToObj(
              i ->
                  above
                      ? Op.DIVIDE.of(
                          Formulas.power(weights.get(i), degree + 1), power(roots.get(i), degree))
                      : Op.DIVIDE.of(
                          power(roots.get(i), degree), Formulas.power(weights.get(i), degree - 1)))
          .reduce(Op.ADD::of)
          .orElseThrow();
    }

    /** What is left to show. */
    Term rest() {
      return above
          ? Op.AT_MOST.of(
              Op.MULTIPLY.of(power(bound, degree), shares()), Formulas.power(total(), degree + 1))
          : Op.AT_MOST.of(
              Op.MULTIPLY.of(Formulas.power(total(), degree - 1), shares()), power(bound, degree));
    }

    Optional<Fact> conclude(Fact rest) {
      Proof proof = situation.proof();
      Term exponent = Terms.number(degree);
      List<Fact> tangents = new ArrayList<>();
      for (int i = 0; i < roots.size(); i++) {
        proof
            .lemmas()
            .standard(
                above ? Standard.ROOT_ABOVE_SHARE : Standard.ROOT_BELOW_SHARE,
                exponent,
                roots.get(i).term(),
                power(roots.get(i), degree),
                weights.get(i),
                Op.DIVIDE.of(bound.term(), total()))
            .flatMap(instance -> conclusion(instance, List.of()))
            .ifPresent(tangents::add);
      }
      return tangents.size() < roots.size()
          ? Optional.empty()
          : proof
              .lemmas()
              .standard(
                  above ? Standard.ROOTS_ABOVE : Standard.ROOTS_BELOW,
                  exponent,
                  WrittenProduct.sum(roots),
                  total(),
                  shares(),
                  bound.term(),
                  power(bound, degree))
              .flatMap(instance -> conclusion(instance, List.of(situation.added(tangents), rest)));
    }

    /** The conditions that are not among the known facts are signs, and the value of a power. */
    private Optional<Fact> conclusion(Fact instance, List<Fact> known) {
      Proof proof = situation.proof();
      return Situation.all(
              Formulas.conjuncts(instance.formula().argument(0)),
              condition ->
                  known.stream()
                      .filter(
                          fact ->
                              proof.normalizer().literal(fact.formula())
                                  == proof.normalizer().literal(condition))
                      .findFirst()
                      .or(
                          () ->
                              condition.is(Op.EQUAL)
                                  ? situation.search(condition, Schedule.SIDE_CONDITION)
                                  : situation.aside(condition)))
          .map(met -> proof.logic(instance.formula().body(), SignCases.with(met, instance)));
    }
  }
}
