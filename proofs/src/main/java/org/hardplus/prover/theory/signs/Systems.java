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
import java.util.stream.Stream;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.IntegerAtoms;

/**
 * Refutes polynomial constraints in a few atoms: it removes the atoms that can be removed exactly,
 * and subdivides the region of the rest.
 *
 * @param units the most fuel that a single subdivision gets
 */
record Systems(Proof proof, IntegerAtoms integers, long units) {
  private static final int MAX_ATOMS = 9;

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
    Map<Integer, Integer> degrees = Powers.degrees(system.stream().map(Constraint::value).toList());
    return degrees.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The constraints that say p >= 0 or more, with each equation in both directions. */
  static List<Constraint> inequalities(List<Constraint> system) {
    return system.stream()
        .filter(each -> each.sign().isNonnegative() && !each.value().isConstant())
        .flatMap(each -> each.isEquation() ? Stream.of(each, each.negate()) : Stream.of(each))
        .toList();
  }

  Optional<Constraint> refute(List<Constraint> given) {
    List<Constraint> system = Tidying.tidy(proof, given);
    Optional<Constraint> easy = inOneAtom(system);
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
      return linear.get(0).refute(this);
    }
    if (atoms.size() > MAX_ATOMS || hasSolution(system)) {
      return Optional.empty();
    }
    List<Constraint> bounded = new ArrayList<>(system);
    for (List<Constraint> group : groups(ImpliedBounds.with(proof, system))) {
      Optional<Constraint> found = Univariate.refute(proof, group, integers);
      if (found.isPresent()) {
        return found;
      }
      bounded.addAll(Hull.bounds(proof, group));
    }
    return subdivide(bounded, atoms, units / 16)
        .or(() -> proof.fuel().within(2 * units, () -> eliminate(system, atoms, linear)))
        .or(() -> subdivide(bounded, atoms, units));
  }

  /** A cheap test that spares most impossible cases. */
  Optional<Constraint> glance(List<Constraint> system) {
    return inOneAtom(Tidying.tidy(proof, system));
  }

  private Optional<Constraint> inOneAtom(List<Constraint> system) {
    if (system.size() == 1 && system.get(0).isAbsurd()) {
      return Optional.of(system.get(0));
    }
    return groups(system).stream()
        .flatMap(group -> Univariate.refute(proof, group, integers).stream())
        .findFirst();
  }

  private boolean hasSolution(List<Constraint> system) {
    AlgebraicSearch models = new AlgebraicSearch(SignCondition.allOf(system), proof.fuel());
    return proof
        .fuel()
        .within(units / 8, () -> models.find(AlgebraicSearch.GLANCE, (atom, value) -> true))
        .isPresent();
  }

  private Optional<Constraint> eliminate(
      List<Constraint> system, List<Integer> atoms, List<LinearAtom> linear) {
    if (!linear.isEmpty()) {
      return linear.get(0).refute(this);
    }
    return atoms.stream()
        .flatMap(atom -> SquareRoot.of(atom, system).stream())
        .max(Comparator.comparingInt(root -> root.equation().value().size()))
        .map(root -> root.refute(this))
        .orElseGet(
            () ->
                atoms.stream()
                    .flatMap(atom -> QuadraticAtom.of(atom, system).stream())
                    .findFirst()
                    .flatMap(parabola -> parabola.refute(this)));
  }

  private Optional<Constraint> subdivide(List<Constraint> system, List<Integer> atoms, long share) {
    List<Integer> reversed = new ArrayList<>(atoms);
    Collections.reverse(reversed);
    boolean box =
        system.stream()
            .allMatch(
                each ->
                    each.value().degree() > 1 || Polynomials.variables(each.value()).size() < 2);
    List<List<Integer>> orders = box ? List.of(atoms) : List.of(atoms, reversed);
    return orders.stream()
        .map(order -> new Regions(this, order))
        .flatMap(
            regions ->
                proof.fuel().within(share / orders.size(), () -> regions.refute(system)).stream())
        .findFirst();
  }
}
