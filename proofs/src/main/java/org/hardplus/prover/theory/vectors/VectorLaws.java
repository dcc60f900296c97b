package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.matching.Matcher;
import org.hardplus.prover.search.matching.Schema;

/** The equations between vectors or matrices on a branch. Most of them are solved for one. */
final class VectorLaws {
  /**
   * An equation at every entry.
   *
   * @param pivot the entry for which it is solved, in the unknown indices
   */
  record Entrywise(Fact fact, List<Head.Variable> indices, Optional<Term> pivot) {}

  private final Proof proof;
  private final List<Entrywise> all = new ArrayList<>();

  /** Those whose solutions are being expanded, which must not be used on themselves. */
  private final Set<Entrywise> inUse = new HashSet<>();

  VectorLaws(Branch branch) {
    this.proof = branch.proof();
    for (Fact universal : branch.instances().universals()) {
      List<Head.Variable> indices = new ArrayList<>();
      Term body = universal.formula();
      while (body.is(Binder.Kind.FORALL) && proof.isOverCoordinates(body)) {
        indices.add(Schema.unknown("entry" + indices.size(), Sort.NUMBER));
        body =
            Substitution.instantiate(body.body(), List.of(indices.get(indices.size() - 1).term()));
      }
      if (!indices.isEmpty() && body.is(Op.EQUAL)) {
        Fact open = branch.setting().unfolded(universal);
        Term equation = Formulas.unfolded(body, branch.setting().transparent());
        all.add(
            new Entrywise(
                open, indices, givesMean(equation) ? Optional.empty() : pivot(equation, indices)));
      }
    }
  }

  /** The methods for expectations solve such an equation for the expectation. */
  private static boolean givesMean(Term equation) {
    Head.Variable mean = Background.EXPECTATION.variable();
    List<Term> sides = equation.arguments().stream().filter(side -> side.mentions(mean)).toList();
    return sides.size() == 1
        && sides.stream()
            .map(side -> Notions.isCut(side) ? side.argument(1) : side)
            .allMatch(
                side ->
                    side.head().equals(mean) && side.body().body().head() instanceof Head.Variable);
  }

  List<Entrywise> all() {
    return all;
  }

  /**
   * The first entry of a variable that occurs once, as a term of its own, and is not solved for
   * yet.
   */
  private Optional<Term> pivot(Term equation, List<Head.Variable> indices) {
    Polynomial gap = proof.normalizer().difference(equation);
    List<Term> tail = indices.stream().map(Head.Variable::term).toList();
    Predicate<Term> isEntry =
        part ->
            (part.head() instanceof Head.Variable || Notions.is(part.head(), "matrix_power"))
                && part.arguments().size() >= tail.size();
    Function<Term, List<Term>> front =
        entry -> entry.arguments().subList(0, entry.arguments().size() - tail.size());
    Set<Term> entries = Formulas.findAll(equation, isEntry);
    return entries.stream()
        .filter(
            entry ->
                entry.isClosed()
                    && entry.arguments().containsAll(tail)
                    && front.apply(entry).stream()
                        .noneMatch(part -> indices.stream().anyMatch(part::mentions)))
        .filter(
            entry ->
                entries.stream()
                    .noneMatch(
                        other ->
                            !other.equals(entry)
                                && other.head().equals(entry.head())
                                && front.apply(other).equals(front.apply(entry))
                                && !isUnderCall(equation, other)))
        .filter(entry -> all.stream().noneMatch(law -> law.pivot().equals(Optional.of(entry))))
        .filter(
            entry ->
                isSolvable(
                    gap, Polynomials.asVariable(proof.atoms().polynomial(entry)).orElseThrow()))
        .findFirst();
  }

  /** The argument of a function is not expanded, so the entry may occur there too. */
  private static boolean isUnderCall(Term term, Term entry) {
    return !term.equals(entry)
        && (Expansion.takesFunction(term)
            || term.arguments().stream().allMatch(part -> isUnderCall(part, entry)));
  }

  private static boolean isSolvable(Polynomial gap, int atom) {
    return Polynomials.degreeIn(gap, atom) == 1
        && Polynomials.coefficientOf(gap, atom, 1).isConstant();
  }

  /** The law at indices that the branch knows to be in range. */
  Optional<Constraint> at(Entrywise law, Branch branch, List<Term> indices) {
    Fact instance = proof.instantiate(law.fact(), indices);
    Term formula = instance.formula();
    return branch
        .entails(formula.argument(0))
        .flatMap(within -> Constraint.of(proof, proof.logic(formula.body(), instance, within)));
  }

  /** The normal form of an entry for which a law is solved. */
  Optional<Constraint> equation(Expansion expansion, Term entry) {
    for (Entrywise law : all) {
      Optional<Constraint> instance =
          law.pivot()
              .filter(pivot -> pivot.head().equals(entry.head()) && !inUse.contains(law))
              .flatMap(pivot -> new Matcher(proof, law.indices()).match(pivot, entry, Map.of()))
              .flatMap(
                  values ->
                      at(
                          law,
                          expansion.branch(),
                          law.indices().stream().map(values::get).toList()));
      Polynomial value = proof.atoms().polynomial(entry);
      Rational slope =
          instance
              .map(found -> Polynomials.coefficientOf(found.value(), value.monomial(0)))
              .orElse(Rational.ZERO);
      if (!slope.isZero()) {
        inUse.add(law);
        Constraint solved =
            expansion.continued(value, instance.orElseThrow().scale(slope.reciprocal()));
        inUse.remove(law);
        return Optional.of(solved)
            .filter(
                equation ->
                    isSolvable(equation.value(), value.monomial(0).variable(0))
                        && Polynomials.coefficientOf(equation.value(), value.monomial(0))
                            .equals(Rational.ONE));
      }
    }
    return Optional.empty();
  }
}
