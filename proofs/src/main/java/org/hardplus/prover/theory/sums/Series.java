package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/** An atom that is a sum or a product, with the normal forms of its limits and body. */
public record Series(int atom, Term term, Polynomial first, Polynomial last, Polynomial body) {
  private static final String ASIDE = "set aside";
  private static final String AT_A_COORDINATE = "at a coordinate";

  static Series of(Proof proof, int atom) {
    List<Polynomial> parts = proof.atoms().arguments(atom);
    return new Series(atom, proof.atoms().term(atom), parts.get(0), parts.get(1), parts.get(2));
  }

  static List<Series> on(Branch branch) {
    return branch.atoms().withHead(Binder.class::isInstance).stream()
        .map(atom -> of(branch.proof(), atom))
        .toList();
  }

  /**
   * Whether the branch is about whole vectors, and not about the terms of a sum over their entries.
   */
  public static boolean hasVectors(Branch branch) {
    return branch.proof().hasDimensions() && !branch.hasMark(AT_A_COORDINATE);
  }

  /** Keeps the methods for sums from working on the atom. */
  public static void setAside(Branch branch, int atom) {
    branch.firstTime(ASIDE, Polynomial.variable(atom));
  }

  /** The series that have not been set aside, and that are at most one lemma from the claim. */
  static List<Series> active(Branch branch) {
    return on(branch).stream()
        .filter(series -> !branch.hasMark(ASIDE, series.value()))
        .filter(series -> branch.atoms().generation(series.atom()) <= 1)
        .toList();
  }

  /** The active series that a method has not met yet. They now count as met. */
  static List<Series> unseen(Branch branch, String method) {
    return active(branch).stream()
        .filter(series -> branch.firstTime(method, series.value()))
        .toList();
  }

  /** One sum for each range that occurs. */
  static List<Series> ranges(List<Series> all) {
    List<Series> ranges = new ArrayList<>();
    for (Series series : all) {
      if (series.isSum() && ranges.stream().noneMatch(series::hasRangeOf)) {
        ranges.add(series);
      }
    }
    return ranges;
  }

  /** Shows a formula within so much fuel, without working on the series that are not part of it. */
  public static Optional<Fact> proveAside(
      Branch branch, Term formula, long fuel, Function<Branch, Optional<Fact>> refuter) {
    List<Polynomial> parts =
        Formulas.findAll(formula, part -> part.isClosed() && Formulas.isSeries(part)).stream()
            .map(branch.proof().atoms()::polynomial)
            .toList();
    Function<Branch, Optional<Fact>> focused =
        child -> {
          on(branch).stream()
              .filter(series -> !parts.contains(series.value()))
              .forEach(series -> child.firstTime(ASIDE, series.value()));
          if (branch.proof().isOverCoordinates(formula)) {
            child.firstTime(AT_A_COORDINATE);
          }
          return refuter.apply(child);
        };
    return branch
        .fuel()
        .within(fuel, () -> branch.entails(formula).or(() -> branch.prove(formula, focused)));
  }

  /** Whether its terms are given by a formula in the index, without sequences or definitions. */
  boolean isExplicit() {
    return Formulas.find(
            term.body(), part -> !part.arguments().isEmpty() && !(part.head() instanceof Op))
        .isEmpty();
  }

  boolean isSum() {
    return term.is(Binder.Kind.SUM);
  }

  Standard pick(Standard forSums, Standard forProducts) {
    return isSum() ? forSums : forProducts;
  }

  /** "sum" or "prod", with which the names of its axioms start. */
  String kind() {
    return ((Binder) term.head()).kind().symbol();
  }

  Polynomial value() {
    return Polynomial.variable(atom);
  }

  Polynomial length() {
    return last.subtract(first).add(Polynomial.ONE);
  }

  boolean hasRangeOf(Series other) {
    return first.equals(other.first) && last.equals(other.last);
  }

  Term from() {
    return term.argument(0);
  }

  Term to() {
    return term.argument(1);
  }

  Term summand() {
    return Formulas.summand(term);
  }

  /** The values for a lemma whose first two variables are the limits. */
  Term[] limitsAnd(Term... others) {
    return Stream.concat(Stream.of(from(), to()), Stream.of(others)).toArray(Term[]::new);
  }

  /** Likewise for one whose third variable is the summand. */
  Term[] partsAnd(Term... others) {
    return Stream.concat(Stream.of(from(), to(), summand()), Stream.of(others))
        .toArray(Term[]::new);
  }

  /** That a formula, in which the loose bound variable is the index, holds over this range. */
  Term throughout(Term formula) {
    return Term.of(
        Binder.ranged(Binder.Kind.FORALL, ((Binder) term.head()).name()),
        List.of(from(), to(), formula));
  }

  Term wholeLimits() {
    return Op.AND.of(Op.INTEGER.of(from()), Op.INTEGER.of(to()));
  }
}
