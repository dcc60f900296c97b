package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.polynomial.SquaredSides;
import org.hardplus.prover.theory.squares.Discriminant;
import org.hardplus.prover.theory.sums.Series;

/**
 * Adds what relates the norms on a branch: Cauchy-Schwarz, the norm of a multiple, the triangle
 * inequality, and that an entry is at most the norm.
 */
public record Norms(Expansion.Operation further) implements Tactic {
  private static final int MAX_NORMS = 8;
  private static final int MAX_SUMMANDS = 3;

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
    if (all.stream().anyMatch(normed -> normed.space().indices().size() == 2)) {
      spaces
          .all()
          .forEach(space -> space.basis().forEach(member -> addImage(branch, space, member)));
    }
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
      addTriangles(branch, normed, List.of(), others);
      normed
          .space()
          .parts(normed.member())
          .keySet()
          .forEach(
              part -> addTerms(branch, normed.space(), proof.atoms().term(Polynomials.of(part))));
    }
    List<Spaces.Normed> given =
        all.stream()
            .filter(
                normed ->
                    rooted.contains(normed)
                        || branch.atoms().isGiven(atom(branch, normed.squared())))
            .limit(MAX_NORMS)
            .toList();
    for (int i = 0; i < given.size(); i++) {
      addEntries(branch, given.get(i));
      for (Spaces.Normed other : given.subList(0, i)) {
        if (other.space() == given.get(i).space()) {
          addPair(
              branch, other, given.get(i), rooted.contains(other) && rooted.contains(given.get(i)));
        }
      }
    }
    for (Constraint goal : rooted.isEmpty() ? List.<Constraint>of() : List.copyOf(branch.goals())) {
      if (Linearity.isEntrywise(branch) && branch.firstTime("squared goal", goal.value())) {
        SquaredSides.of(branch, goal)
            .ifPresent(squared -> branch.add(squared.fact(proof), Origin.GOAL));
      }
    }
    return branch.changes() != before;
  }

  private static int atom(Branch branch, Term term) {
    return Polynomials.asVariable(branch.proof().atoms().polynomial(term)).orElseThrow();
  }

  private static boolean isOn(Branch branch, Term term) {
    return branch.atoms().contains(atom(branch, term));
  }

  private static void add(Branch branch, Constraint relation) {
    if (!relation.value().isZero() && branch.firstTime("norm law", relation.value())) {
      Linearity.add(branch, relation, 1);
    }
  }

  /** The norm of a sum of vectors is at most the sum of their norms. */
  private static void addTerms(Branch branch, Space space, Term entry) {
    Proof proof = branch.proof();
    if (space.indices().size() == 1
        && entry.is(Binder.Kind.SUM)
        && !proof.isOverCoordinates(entry)
        && branch.firstTime("norm of sum", proof.atoms().polynomial(space.sum(entry)))) {
      SumIndex index = space.indices().get(0);
      Head.Variable time = proof.fresh("t", 0);
      Term vectors =
          Terms.fun(
              time, index.function(Substitution.instantiate(entry.body(), List.of(time.term()))));
      branch.add(
          Standard.NORM_OF_SUM,
          Origin.GIVEN,
          index.last(),
          entry.argument(0),
          entry.argument(1),
          vectors);
    }
  }

  /** A matrix times a vector or a matrix is at most the product of their norms. */
  private static void addImage(Branch branch, Space space, Polynomial member) {
    Proof proof = branch.proof();
    Term product = proof.atoms().term(member);
    Optional<Expansion.Inside> inside =
        product.is(Binder.Kind.SUM) ? space.within().inside(product) : Optional.empty();
    if (inside.isEmpty()) {
      return;
    }
    SumIndex row = space.indices().get(0);
    SumIndex inner = inside.get().index();
    Polynomial body = proof.atoms().polynomial(inner.inside(product));
    Polynomials.collect(body, row::varies)
        .forEach(
            (matrix, vector) -> {
              Term entry = row.function(inner.function(proof.atoms().term(Polynomials.of(matrix))));
              Term[] values = {
                row.last(), inner.last(), entry, inner.function(proof.atoms().term(vector))
              };
              Fact bound =
                  proof
                      .lemmas()
                      .conclude(
                          Standard.IMAGE_BELOW_FROBENIUS,
                          List.of(row.whole(), inner.whole()),
                          values);
              Constraint each = Constraint.of(proof, bound).orElseThrow();
              Constraint all =
                  space.indices().size() == 1
                      ? each
                      : space.indices().get(1).summedSign(proof.atoms().term(each.value()), each);
              if (inner.isCoordinate()) {
                add(branch, all.plus(space.outside().equation(all.value()).negate()));
              }
            });
  }

  private static void addPair(
      Branch branch, Spaces.Normed left, Spaces.Normed right, boolean rooted) {
    Discriminant discriminant = discriminant(left, right);
    List<Constraint> bounds = new ArrayList<>(rooted ? discriminant.byRoots() : List.of());
    boolean multiplied =
        branch.arithmetic().constraints().stream()
            .flatMap(each -> Polynomials.monomials(each.value()).stream())
            .anyMatch(
                monomial ->
                    Polynomials.variables(monomial).stream()
                            .filter(atom -> branch.proof().atoms().head(atom) instanceof Binder)
                            .mapToInt(atom -> Polynomials.exponentOf(monomial, atom))
                            .sum()
                        > 1);
    bounds.addAll(multiplied ? List.of(discriminant.squared()) : List.of());
    bounds.forEach(bound -> add(branch, bound));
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

  /**
   * Tries to write the member as a combination of these and of further ones among the candidates.
   */
  private static void addTriangles(
      Branch branch,
      Spaces.Normed whole,
      List<Spaces.Normed> chosen,
      List<Spaces.Normed> candidates) {
    Optional<List<Polynomial>> factors =
        chosen.isEmpty()
            ? Optional.empty()
            : Combinations.solve(
                whole.space(), whole.member(), chosen.stream().map(Spaces.Normed::member).toList());
    if (factors.isPresent()) {
      if (factors.get().stream().noneMatch(Polynomial::isZero)) {
        add(
            branch,
            triangle(
                whole,
                IntStream.range(0, chosen.size())
                    .mapToObj(i -> new Part(factors.get().get(i), chosen.get(i)))
                    .toList()));
      }
      return;
    }
    for (int i = 0; i < candidates.size() && chosen.size() < MAX_SUMMANDS; i++) {
      addTriangles(
          branch,
          whole,
          Stream.concat(chosen.stream(), Stream.of(candidates.get(i))).toList(),
          candidates.subList(i + 1, candidates.size()));
    }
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

  /**
   * The square of an entry is at most the sum of all squares, at each index that the branch has.
   */
  private static void addEntries(Branch branch, Spaces.Normed normed) {
    Proof proof = branch.proof();
    Space space = normed.space();
    Set<List<Term>> places = new LinkedHashSet<>();
    for (Term entry :
        Formulas.findAll(
            normed.squared(),
            part ->
                part.head() instanceof Head.Variable
                    && part.arguments().size() >= space.indices().size())) {
      for (int atom : branch.atoms().withHead(entry.head()::equals)) {
        List<Term> arguments = proof.atoms().term(atom).arguments();
        places.add(arguments.subList(arguments.size() - space.indices().size(), arguments.size()));
      }
    }
    for (List<Term> place : places) {
      Term sum = normed.squared();
      for (Term index : place) {
        Expansion.Inside inside = space.outside().inside(sum).orElseThrow();
        Term body = inside.index().inside(sum);
        if (branch.firstTime(
            "entry", proof.atoms().polynomial(sum), proof.atoms().polynomial(index))) {
          branch.note(
              inside
                  .index()
                  .throughout(
                      Op.AT_LEAST.of(body, Terms.ZERO),
                      inside.expansion().sign(body).orElseThrow().fact(proof)));
          branch.add(
              Standard.SUM_TERM,
              new Origin(Origin.Kind.INSTANCE, 1),
              sum.argument(0),
              sum.argument(1),
              index,
              Formulas.summand(sum));
        }
        sum = Substitution.instantiate(sum.body(), List.of(index));
      }
    }
  }
}
