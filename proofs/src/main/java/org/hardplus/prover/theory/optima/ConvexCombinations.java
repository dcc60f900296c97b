package org.hardplus.prover.theory.optima;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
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
import org.hardplus.prover.theory.sums.Index;
import org.hardplus.prover.theory.vectors.Expansion;

/**
 * Where a convex function or set is taken at a point that combines others, adds what convexity says
 * of it: for two or three points, for a sum of any number, and for a number between two others.
 *
 * @param fuel for each condition on the weights
 */
public record ConvexCombinations(Expansion.Operation further, long fuel) implements Tactic {
  private static final int MAX_POINTS = 6;
  private static final String ASIDE = "weights of a combination";

  @Override
  public boolean advance(Branch branch, Search search) {
    int before = branch.changes();
    if (!branch.hasMark(ASIDE)) {
      Convex.recognise(branch, search.routineOnly());
    }
    for (String name :
        branch.hasMark(ASIDE) || !branch.hasGoal()
            ? List.<String>of()
            : List.of("convex", "convex_set", "subgradient")) {
      for (Fact fact : Coordinates.facts(branch, name)) {
        Convex.of(branch, fact)
            .ifPresent(convex -> combine(branch, search, convex, name.equals("subgradient")));
      }
    }
    return branch.changes() != before;
  }

  private void combine(Branch branch, Search search, Convex convex, boolean hasTangents) {
    Proof proof = branch.proof();
    List<Term> points =
        Coordinates.arguments(branch, convex.function()).stream().limit(MAX_POINTS).toList();
    Polynomial subject = proof.atoms().polynomial(convex.function());
    for (Term point : points) {
      if (branch.isClosed()
          || !branch.firstTime("combination", subject, Coordinates.entry(proof, point))) {
        continue;
      }
      Polynomial entry = expanded(branch, convex, point);
      Function<Term, Optional<Fact>> prover =
          condition ->
              branch
                  .entails(condition)
                  .or(
                      () ->
                          branch
                              .fuel()
                              .within(
                                  fuel,
                                  () ->
                                      branch.prove(
                                          condition,
                                          child -> {
                                            child.firstTime(ASIDE);
                                            return search.refute(child);
                                          })));
      if (!ofSum(branch, convex, entry, prover)
          && !ofFew(branch, convex, entry, prover)
          && !ofTwo(branch, convex, entry, points)
          && convex.isOfNumbers()
          && !hasTangents) {
        between(branch, convex, point, points);
      }
    }
  }

  /**
   * The entry of a point, with the equations that the branch has for a plain variable worked in.
   */
  private Polynomial expanded(Branch branch, Convex convex, Term point) {
    Proof proof = branch.proof();
    Polynomial entry = Coordinates.entry(proof, point);
    if (Polynomials.asVariable(entry).isEmpty()) {
      return entry;
    }
    if (convex.isOfNumbers()) {
      int atom = Polynomials.asVariable(entry).getAsInt();
      return branch.arithmetic().constraints().stream()
          .filter(Constraint::isEquation)
          .flatMap(known -> Powers.root(known.value(), atom).stream())
          .findFirst()
          .orElse(entry);
    }
    Term range =
        Term.of(
            Binder.ranged(Binder.Kind.SUM, "i"),
            List.of(Terms.ONE, convex.fact().formula().argument(0), point.body()));
    return new Expansion(branch, further)
        .inside(range)
        .map(
            inside ->
                inside
                    .index()
                    .function(
                        proof
                            .atoms()
                            .term(
                                inside
                                    .expansion()
                                    .normal(
                                        proof.atoms().polynomial(inside.index().inside(range))))))
        .map(normal -> Coordinates.entry(proof, normal))
        .orElse(entry);
  }

  /** Whether an atom of an entry is a point, and no part of a weight. */
  private static boolean isPoint(Branch branch, Convex convex, int atom) {
    Term term = branch.proof().atoms().term(atom);
    return convex.isOfNumbers()
        ? Coordinates.arguments(branch, convex.function()).contains(term)
        : Coordinates.varies(term);
  }

  /** Two or three points, each with its coefficient as its weight. */
  private static boolean ofFew(
      Branch branch, Convex convex, Polynomial entry, Function<Term, Optional<Fact>> prover) {
    Atoms atoms = branch.proof().atoms();
    Map<Monomial, Polynomial> parts =
        Polynomials.collect(entry, atom -> isPoint(branch, convex, atom));
    if (parts.size() < 2
        || parts.size() > 3
        || parts.keySet().stream().anyMatch(part -> part.degree() != 1)) {
      return false;
    }
    List<Term> weights = parts.values().stream().map(atoms::term).toList();
    List<Term> conditions = new ArrayList<>(List.of(Op.EQUAL.of(Atoms.sum(weights), Terms.ONE)));
    weights.forEach(weight -> conditions.add(Op.AT_LEAST.of(weight, Terms.ZERO)));
    Optional<Fact> shown =
        parts.containsValue(Polynomial.ONE)
            ? Optional.empty()
            : prover.apply(Terms.all(conditions));
    shown.ifPresent(
        fact -> {
          branch.add(fact, Origin.QUIET);
          convex.combine(
              branch,
              parts.keySet().stream()
                  .map(part -> Coordinates.point(convex.sort(), atoms.term(Polynomials.of(part))))
                  .toList(),
              weights);
        });
    return shown.isPresent();
  }

  /** A point on the line through two others that the branch has. */
  private static boolean ofTwo(Branch branch, Convex convex, Polynomial entry, List<Term> points) {
    Proof proof = branch.proof();
    int before = branch.changes();
    for (int i = 0; i < points.size(); i++) {
      Polynomial first = Coordinates.entry(proof, points.get(i));
      for (Term other : points.subList(0, i)) {
        Polynomial second = Coordinates.entry(proof, other);
        List<Term> ends = List.of(points.get(i), other);
        Powers.exactQuotient(entry.subtract(second), first.subtract(second), proof.fuel())
            .filter(weight -> !weight.isZero() && !weight.equals(Polynomial.ONE))
            .map(proof.atoms()::term)
            .filter(weight -> !Coordinates.varies(weight))
            .ifPresent(
                weight ->
                    convex.combine(
                        branch, ends, List.of(weight, Op.SUBTRACT.of(Terms.ONE, weight))));
      }
    }
    return branch.changes() != before;
  }

  private static void between(Branch branch, Convex convex, Term point, List<Term> points) {
    for (Term left : points) {
      for (Term right : points) {
        if (left != point
            && right != point
            && left != right
            && branch
                .entails(Op.AND.of(Op.AT_MOST.of(left, point), Op.AT_MOST.of(point, right)))
                .isPresent()) {
          convex.add(
              branch,
              convex.instance(
                  branch.proof(),
                  convex.isSet() ? Standard.CONVEX_SET_BETWEEN : Standard.CONVEX_CHORD,
                  left,
                  point,
                  right),
              branch::entails);
        }
      }
    }
  }

  /** A multiple of a sum, each of whose terms is a weight times a point. */
  private static boolean ofSum(
      Branch branch, Convex convex, Polynomial entry, Function<Term, Optional<Fact>> prover) {
    Proof proof = branch.proof();
    Atoms atoms = proof.atoms();
    for (int atom : Polynomials.variables(entry)) {
      Term sum = atoms.term(atom);
      Polynomial factor = Polynomials.coefficientOf(entry, atom, 1);
      if (!sum.is(Binder.Kind.SUM)
          || !factor.multiply(Polynomial.variable(atom)).equals(entry)
          || (!convex.isOfNumbers() && !Coordinates.varies(sum))) {
        continue;
      }
      Index index = new Index(proof);
      Polynomial summand = atoms.polynomial(index.inside(sum));
      Polynomial point =
          convex.isOfNumbers()
              ? summedNumber(branch, convex, index, summand)
              : Polynomials.of(
                  Polynomials.collect(summand, each -> Coordinates.varies(atoms.term(each)))
                      .keySet()
                      .iterator()
                      .next());
      Optional<Polynomial> weight =
          Powers.exactQuotient(summand, point, proof.fuel())
              .filter(found -> !Coordinates.varies(atoms.term(found)));
      Standard ofSet =
          convex.isOfNumbers() ? Standard.CONVEX_SET_SUM_ON_NUMBERS : Standard.CONVEX_SET_SUM;
      Standard ofFunction =
          convex.isOfNumbers() ? Standard.CONVEX_SUM_ON_NUMBERS : Standard.CONVEX_SUM;
      Term points =
          index.function(
              Coordinates.point(convex.sort(), atoms.term(weight.isPresent() ? point : summand)));
      convex.add(
          branch,
          convex.instance(
              proof,
              convex.isSet() ? ofSet : ofFunction,
              sum.argument(0),
              sum.argument(1),
              atoms.term(factor),
              index.function(weight.orElse(Polynomial.ONE)),
              points),
          prover);
      return true;
    }
    return false;
  }

  /** What the function is taken at under a sum or a quantifier, or else the whole summand. */
  private static Polynomial summedNumber(
      Branch branch, Convex convex, Index index, Polynomial summand) {
    Head head = convex.function().body().head();
    Stream<Term> binders =
        Stream.concat(
            branch.atoms().given().stream(),
            branch.instances().universals().stream().map(Fact::formula));
    return binders
        .filter(term -> term.head() instanceof Binder binder && binder.ranged())
        .flatMap(
            term ->
                Formulas.find(
                    index.inside(term), part -> part.head().equals(head) && part.isClosed())
                    .stream())
        .map(call -> branch.proof().atoms().polynomial(call.body()))
        .filter(index::varies)
        .findFirst()
        .orElse(summand);
  }
}
