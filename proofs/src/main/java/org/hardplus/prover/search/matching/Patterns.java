package org.hardplus.prover.search.matching;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;

/** Picks the parts of a formula by which its useful instances can be recognised. */
public final class Patterns {
  private Patterns() {}

  /** Whether the term applies something other than arithmetic or logic to arguments. */
  public static boolean isAnchor(Term term) {
    if (term.head() instanceof Op op) {
      return switch (op) {
        case ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, IF -> false;
        case POWER -> Terms.literal(term.body()).filter(exponent -> exponent.isInteger()).isEmpty();
        default -> !term.isFormula();
      };
    }
    boolean call = term.head() instanceof Named || term.head() instanceof Head.Variable;
    return Formulas.isSeries(term) || (call && !term.arguments().isEmpty());
  }

  /**
   * The anchors that mention an unknown, the most telling first. A built-in function of a plain
   * unknown matches too much, so it counts only where nothing better mentions that unknown.
   */
  public static List<Term> of(List<Term> formulas, List<Head.Variable> unknowns) {
    Set<Term> anchors = new LinkedHashSet<>();
    for (Term formula : formulas) {
      anchors.addAll(
          Formulas.findAll(formula, part -> isAnchor(part) && count(part, unknowns) > 0));
    }
    addTwins(anchors, unknowns);
    List<Term> patterns = new ArrayList<>(anchors);
    List<Term> strong =
        patterns.stream()
            .filter(
                pattern -> !(pattern.head() instanceof Op) && !unknowns.contains(pattern.head()))
            .toList();
    patterns.removeIf(
        pattern ->
            pattern.head() instanceof Op
                && unknowns.stream()
                    .filter(pattern::mentions)
                    .allMatch(
                        unknown -> strong.stream().anyMatch(other -> other.mentions(unknown))));
    patterns.sort(
        Comparator.comparingLong(
            pattern -> unknowns.contains(pattern.head()) ? 0 : -count(pattern, unknowns)));
    return patterns;
  }

  /** An inner product is slow to match, and the vectors in it are matched wherever it would be. */
  static List<Term> withoutInnerProducts(
      Proof proof, List<Term> patterns, List<Head.Variable> unknowns) {
    List<Term> calls =
        patterns.stream()
            .filter(
                pattern ->
                    pattern.head() instanceof Head.Variable && !unknowns.contains(pattern.head()))
            .toList();
    Predicate<Term> isOfVectors =
        pattern ->
            proof.isOverCoordinates(pattern)
                || (proof.hasDimensions()
                    && Notions.isOfPrelude(pattern.head())
                    && pattern.arguments().stream()
                        .anyMatch(part -> proof.dimensions().contains(part)));
    return patterns.stream()
        .filter(
            pattern ->
                !isOfVectors.test(pattern)
                    || !unknowns.stream()
                        .filter(pattern::mentions)
                        .allMatch(
                            unknown -> calls.stream().anyMatch(call -> call.mentions(unknown))))
        .toList();
  }

  /** With f(x), f(y) and g(x), also g(y): a point at which only g is taken will do for y too. */
  private static void addTwins(Set<Term> anchors, List<Head.Variable> unknowns) {
    List<Term> calls =
        anchors.stream()
            .filter(
                anchor ->
                    anchor.head() instanceof Head.Variable
                        && !unknowns.contains(anchor.head())
                        && count(anchor, unknowns) == 1)
            .toList();
    for (Head.Variable x : unknowns) {
      for (Head.Variable y : unknowns) {
        List<Term> twins =
            calls.stream()
                .filter(call -> x.sort().equals(y.sort()) && call.mentions(x))
                .map(call -> Substitution.replace(call, x, y.term()))
                .toList();
        if (!Collections.disjoint(twins, calls)) {
          anchors.addAll(twins);
        }
      }
    }
  }

  private static long count(Term term, List<Head.Variable> unknowns) {
    return unknowns.stream().filter(term::mentions).count();
  }
}
