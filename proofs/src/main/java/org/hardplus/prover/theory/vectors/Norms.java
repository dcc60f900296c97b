package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.squares.Discriminant;
import org.hardplus.prover.theory.squares.QuadraticForm;
import org.hardplus.prover.theory.sums.Series;

/**
 * Adds what relates the norms on a branch: Cauchy-Schwarz, the norm of a multiple, the triangle
 * inequality, and the {@link NormBounds}.
 */
public record Norms(Expansion.Operation further) implements Tactic {
  private static final int MAX_NORMS = 8;

  /** A coefficient and a member. */
  private record Part(Polynomial factor, Spaces.Normed normed) {}

  /** The size of a coefficient, and the facts that say that it is that. */
  private record Size(Term term, Supplier<List<Fact>> facts) {}

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    if (!Series.hasVectors(branch)
        || !proof.lemmas().has(Standard.NORM_OF_COMBINATION)
        || !branch.isFresh("norms")) {
      return false;
    }
    int before = branch.changes();
    Spaces spaces = new Spaces(new Expansion(branch, further));
    List<Spaces.Normed> all = spaces.normed();
    List<Spaces.Normed> rooted =
        all.stream()
            .filter(normed -> isOn(branch, Op.SQRT.of(normed.squared())))
            .limit(MAX_NORMS)
            .toList();
    for (Spaces.Normed normed : rooted) {
      List<Spaces.Normed> others =
          rooted.stream()
              .filter(other -> other != normed && other.space() == normed.space())
              .toList();
      addTriangles(branch, normed, others);
    }
    List<Spaces.Normed> given =
        all.stream()
            .filter(
                normed ->
                    rooted.contains(normed)
                        || branch.atoms().isGiven(atom(branch, normed.squared())))
            .limit(MAX_NORMS)
            .toList();
    boolean multiplied =
        multipliesSums(branch)
            && branch.goals().stream().anyMatch(goal -> goal.value().degree() > 1);
    for (int i = 0; i < given.size(); i++) {

      for (Spaces.Normed other : given.subList(0, i)) {
        if (other.space() == given.get(i).space()) {
          Discriminant pair = discriminant(other, given.get(i));
          List<Constraint> bounds =
              new ArrayList<>(multiplied ? List.of(pair.squared()) : List.of());
          bounds.addAll(
              rooted.contains(other) && rooted.contains(given.get(i)) ? pair.byRoots() : List.of());
          bounds.forEach(bound -> add(branch, bound));
        }
      }
    }
    for (QuadraticForm form : multiplied ? InnerProducts.forms(spaces) : List.<QuadraticForm>of()) {
      for (int j = 0; j < form.entries().size(); j++) {
        for (int k = 0; k < j; k++) {
          if (isWritten(branch, form.entries().get(j).get(k))) {
            add(branch, form.discriminant(proof, j, k).squared());
          }
        }
      }
    }
    new NormBounds(branch, spaces).addFor(given);
    return branch.changes() != before;
  }

  /** Whether the entry is a sum that the claim has. */
  private static boolean isWritten(Branch branch, Polynomial entry) {
    return Polynomials.variables(entry).stream()
        .anyMatch(
            atom ->
                branch.arithmetic().constraints().stream()
                    .anyMatch(each -> Polynomials.degreeIn(each.value(), atom) > 0));
  }

  private static boolean multipliesSums(Branch branch) {
    IntPredicate isSum = atom -> branch.proof().atoms().head(atom) instanceof Binder;
    return branch.arithmetic().constraints().stream()
        .anyMatch(
            each ->
                Polynomials.collect(each.value(), isSum).keySet().stream()
                    .anyMatch(sums -> sums.degree() > 1));
  }

  private static int atom(Branch branch, Term term) {
    return Polynomials.asVariable(branch.proof().atoms().polynomial(term)).orElseThrow();
  }

  private static boolean isOn(Branch branch, Term term) {
    return branch.atoms().contains(atom(branch, term));
  }

  static void add(Branch branch, Constraint relation) {
    if (!relation.value().isZero() && branch.firstTime("norm law", relation.value())) {
      Linearity.add(branch, relation, 1);
    }
  }

  private static Discriminant discriminant(Spaces.Normed left, Spaces.Normed right) {
    Space space = left.space();
    Proof proof = space.outside().branch().proof();
    Term mixed = proof.atoms().term(space.between(left.member(), right.member()));
    return new Discriminant(
        proof,
        left.squared(),
        mixed,
        right.squared(),
        (a, b) ->
            space
                .square(left.member().multiply(a).add(right.member().multiply(b)))
                .plus(space.equation(left.squared()).times(a.pow(2)))
                .plus(space.equation(right.squared()).times(b.pow(2))));
  }

  private static void addTriangles(Branch branch, Spaces.Normed whole, List<Spaces.Normed> others) {
    Combinations.each(
        whole.space(),
        whole.member(),
        others,
        Spaces.Normed::member,
        (factors, parts) ->
            add(
                branch,
                triangle(
                    whole,
                    IntStream.range(0, parts.size())
                        .mapToObj(i -> new Part(factors.get(i), parts.get(i)))
                        .toList())));
  }

  /** The sum of the sizes of the parts, less the norm of the whole. For one part, it is zero. */
  private static Constraint triangle(Spaces.Normed whole, List<Part> parts) {
    Space space = whole.space();
    Proof proof = space.outside().branch().proof();
    Part first = parts.get(0);
    Size p = size(space.outside().branch(), first.factor());
    Term a = proof.atoms().term(first.factor());
    Term gap =
        Op.SUBTRACT.of(
            Op.MULTIPLY.of(p.term(), Op.SQRT.of(first.normed().squared())),
            Op.SQRT.of(whole.squared()));
    Constraint rest =
        space
            .equation(whole.squared())
            .plus(space.equation(first.normed().squared()).times(first.factor().pow(2).negate()));
    if (parts.size() == 1) {
      return Constraint.shown(
          proof,
          proof.atoms().polynomial(gap),
          Sign.ZERO,
          () ->
              proof
                  .lemmas()
                  .conclude(
                      Standard.NORM_OF_MULTIPLE,
                      with(p, sign(first.normed()), rest.fact(proof)),
                      whole.squared(),
                      first.normed().squared(),
                      a,
                      p.term()));
    }
    Polynomial others = whole.member().subtract(first.normed().member().multiply(first.factor()));
    Part second =
        parts.size() == 2
            ? parts.get(1)
            : new Part(
                Polynomial.ONE, new Spaces.Normed(space, others, space.written(others, others)));
    Size q = size(space.outside().branch(), second.factor());
    Discriminant pair = discriminant(first.normed(), second.normed());
    Constraint expanded =
        rest.plus(space.equation(pair.second()).times(second.factor().pow(2).negate()));
    Term bound = Op.ADD.of(gap, Op.MULTIPLY.of(q.term(), Op.SQRT.of(pair.second())));
    Constraint two =
        Constraint.shown(
            proof,
            proof.atoms().polynomial(bound),
            Sign.NONNEGATIVE,
            () -> {
              List<Fact> given = with(p, sign(whole), pair.bounds(), expanded.fact(proof));
              given.addAll(q.facts().get());
              return proof
                  .lemmas()
                  .conclude(
                      Standard.NORM_OF_COMBINATION,
                      given,
                      whole.squared(),
                      pair.first(),
                      pair.mixed(),
                      pair.second(),
                      a,
                      proof.atoms().term(second.factor()),
                      p.term(),
                      q.term());
            });
    return parts.size() == 2
        ? two
        : two.plus(triangle(second.normed(), parts.subList(1, parts.size())));
  }

  private static List<Fact> with(Size size, Fact... others) {
    List<Fact> facts = new ArrayList<>(size.facts().get());
    facts.addAll(List.of(others));
    return facts;
  }

  private static Fact sign(Spaces.Normed normed) {
    Expansion outside = normed.space().outside();
    return outside.sign(normed.squared()).orElseThrow().fact(outside.branch().proof());
  }

  private static Size size(Branch branch, Polynomial factor) {
    Proof proof = branch.proof();
    for (Polynomial signed : List.of(factor, factor.negate())) {
      Term term = proof.atoms().term(signed);
      Optional<Fact> sign = branch.entails(Op.AT_LEAST.of(term, Terms.ZERO));
      if (sign.isPresent()) {
        return new Size(term, () -> List.of(sign.get()));
      }
    }
    Term term = proof.atoms().term(factor);
    return new Size(
        Op.ABS.of(term),
        () -> List.of(proof.lemmas().conclude(Standard.ABS_SQUARED, List.of(), term)));
  }
}
