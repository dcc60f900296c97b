package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.Function;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.IntegerAtoms;

/**
 * Refutes polynomial constraints in a few atoms: it removes the atoms that can be removed exactly,
 * and subdivides the region of the rest.
 */
final class Systems {
  private static final int MAX_ATOMS = 9;

  /** Looks for a contradiction in a system. */
  interface Refuter extends Function<List<Constraint>, Optional<LazyContradiction>> {}

  private final Proof proof;
  private final Fuel fuel;
  private final IntegerAtoms integers;
  private final long units;

  /** A single subdivision gets at most so many units of fuel. */
  Systems(Proof proof, IntegerAtoms integers, long units) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.integers = integers;
    this.units = units;
  }

  /** The constraints that have only one atom, by that atom, if one of them is not linear. */
  static Collection<List<Constraint>> groups(List<Constraint> system) {
    Map<Integer, List<Constraint>> groups = new TreeMap<>();
    for (Constraint constraint : system) {
      SortedSet<Integer> atoms = Polynomials.variables(constraint.value());
      if (atoms.size() == 1) {
        groups.computeIfAbsent(atoms.first(), atom -> new ArrayList<>()).add(constraint);
      }
    }
    groups.values().removeIf(group -> group.stream().allMatch(each -> each.value().degree() == 1));
    return groups.values();
  }

  /** The atoms, those of low degree first. */
  static List<Integer> atoms(List<Constraint> system) {
    Map<Integer, Integer> degrees = new TreeMap<>();
    for (Constraint constraint : system) {
      for (int atom : Polynomials.variables(constraint.value())) {
        degrees.merge(atom, Polynomials.degreeIn(constraint.value(), atom), Math::max);
      }
    }
    return degrees.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  Optional<LazyContradiction> refute(List<Constraint> given) {
    List<Constraint> system = Tidying.tidy(proof, given);
    Optional<LazyContradiction> easy = inOneAtom(system);
    List<Integer> atoms = atoms(system);
    if (easy.isPresent() || atoms.size() <= 1) {
      return easy;
    }
    List<LinearAtom> linear =
        atoms.stream()
            .flatMap(atom -> LinearAtom.of(atom, system).stream())
            .sorted(
                Comparator.comparingLong(LinearAtom::splits)
                    .thenComparing(each -> !each.isSolved())
                    .thenComparingInt(LinearAtom::degree)
                    .thenComparingLong(LinearAtom::growth))
            .toList();
    if (!linear.isEmpty() && linear.get(0).splits() == 0 && linear.get(0).growth() <= 2) {
      return linear.get(0).refute(proof, this::glance, this::refute);
    }
    if (atoms.size() > MAX_ATOMS || hasSolution(system)) {
      return Optional.empty();
    }
    List<Constraint> bounded = new ArrayList<>(system);
    for (List<Constraint> group : groups(ImpliedBounds.with(proof, system))) {
      Optional<LazyContradiction> found = Univariate.search(proof, group, integers);
      if (found.isPresent()) {
        return found;
      }
      bounded.addAll(Hull.bounds(proof, group));
    }
    return subdivide(bounded, atoms, units / 16)
        .or(() -> fuel.within(2 * units, () -> eliminate(system, atoms, linear)))
        .or(() -> subdivide(bounded, atoms, units));
  }

  private Optional<LazyContradiction> glance(List<Constraint> system) {
    return inOneAtom(Tidying.tidy(proof, system));
  }

  private Optional<LazyContradiction> inOneAtom(List<Constraint> system) {
    if (system.size() == 1 && system.get(0).isAbsurd()) {
      return Optional.of(() -> system.get(0));
    }
    for (List<Constraint> group : groups(system)) {
      Optional<LazyContradiction> found = Univariate.search(proof, group, integers);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private boolean hasSolution(List<Constraint> system) {
    AlgebraicSearch models = new AlgebraicSearch(SignCondition.allOf(system), fuel);
    return fuel.within(units / 8, () -> models.find(AlgebraicSearch.GLANCE, (atom, value) -> true))
        .isPresent();
  }

  private Optional<LazyContradiction> eliminate(
      List<Constraint> system, List<Integer> atoms, List<LinearAtom> linear) {
    if (!linear.isEmpty()) {
      return linear.get(0).refute(proof, this::glance, this::refute);
    }
    return atoms.stream()
        .flatMap(atom -> SquareRoot.of(atom, system).stream())
        .max(Comparator.comparingInt(root -> root.equation().value().size()))
        .map(root -> root.refute(proof, this::glance, this::refute))
        .orElseGet(
            () ->
                atoms.stream()
                    .flatMap(atom -> QuadraticAtom.of(atom, system).stream())
                    .findFirst()
                    .flatMap(parabola -> parabola.refute(proof, this::glance, this::refute)));
  }

  private Optional<LazyContradiction> subdivide(
      List<Constraint> system, List<Integer> atoms, long share) {
    List<Integer> reversed = new ArrayList<>(atoms);
    Collections.reverse(reversed);
    boolean box =
        system.stream()
            .allMatch(
                each ->
                    each.value().degree() > 1 || Polynomials.variables(each.value()).size() < 2);
    if (box) {
      return fuel.within(share, () -> new Regions(proof, atoms, this::refute).refute(system));
    }
    return fuel.within(share / 2, () -> new Regions(proof, atoms, this::refute).refute(system))
        .or(
            () ->
                fuel.within(
                    share / 2, () -> new Regions(proof, reversed, this::refute).refute(system)));
  }
}
