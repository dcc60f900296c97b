package org.hardplus.prover.theory.polynomial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.algebra.SignCases;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * Shows that a form is not negative where its coordinates are not. In each order of the
 * coordinates, it is written in their differences, and so on, until no coefficient is negative.
 * That ends if the form is positive, and mostly if its zeros are simple points.
 */
final class Differences {
  private static final int MAX_DEPTH = 5;
  private static final int MAX_CELLS = 200;

  /** The form on a part of the region, and that part's own parts unless the form's sign shows. */
  private record Cell(Polynomial form, Map<List<Integer>, Cell> byOrder) {}

  private final Proof proof;
  private final Fuel fuel;
  private final Constraint denial;
  private final List<Integer> names;
  private int cells;

  private Differences(Proof proof, Constraint denial, List<Integer> names) {
    this.proof = proof;
    this.fuel = proof.fuel();
    this.denial = denial;
    this.names = names;
  }

  static Optional<Constraint> refute(Proof proof, Constraint denial, List<Constraint> facts) {
    return Orthant.of(proof, denial.value().negate(), facts)
        .flatMap(
            orthant -> {
              Differences search =
                  new Differences(proof, denial, List.copyOf(orthant.coordinates().keySet()));
              return search
                  .plan(orthant.form(), 0)
                  .flatMap(cell -> search.refute(cell, orthant.coordinates()));
            });
  }

  private Optional<Cell> plan(Polynomial form, int depth) {
    Polynomial negative = form.subtract(Polynomials.positivePart(form));
    if (negative.isZero()) {
      return Optional.of(new Cell(form, Map.of()));
    }
    boolean negativeAtACorner =
        Polynomials.monomials(negative).stream().anyMatch(monomial -> monomial.size() <= 1);
    if (negativeAtACorner || depth == MAX_DEPTH || cells > MAX_CELLS) {
      return Optional.empty();
    }
    Map<List<Integer>, Cell> parts = new HashMap<>();
    for (List<Integer> order : orders(names)) {
      cells++;
      Polynomial shifted = form;
      for (int i = 0; i + 1 < order.size(); i++) {
        shifted =
            Powers.substitute(
                shifted,
                order.get(i),
                Polynomial.variable(order.get(i)).add(Polynomial.variable(order.get(i + 1))),
                fuel);
      }
      Optional<Cell> part = plan(shifted, depth + 1);
      if (part.isEmpty()) {
        return part;
      }
      parts.put(order, part.get());
    }
    return Optional.of(new Cell(form, parts));
  }

  private static List<List<Integer>> orders(List<Integer> items) {
    return items.isEmpty()
        ? List.of(List.of())
        : items.stream()
            .flatMap(
                last ->
                    orders(items.stream().filter(other -> !other.equals(last)).toList()).stream()
                        .map(order -> SignCases.with(order, last)))
            .toList();
  }

  private Optional<Constraint> refute(Cell cell, Map<Integer, Constraint> coordinates) {
    fuel.spend((long) cell.form().size() * cell.form().degree());
    return cell.byOrder().isEmpty()
        ? Optional.of(denial.plus(horner(cell.form(), coordinates, 0))).filter(Constraint::isAbsurd)
        : sort(cell, coordinates, names.subList(0, 1), 0, Map.of());
  }

  /**
   * Sorts by insertion, so that any two neighbours have been compared. The next name goes at the
   * place or after it.
   */
  private Optional<Constraint> sort(
      Cell cell,
      Map<Integer, Constraint> coordinates,
      List<Integer> order,
      int place,
      Map<List<Integer>, Constraint> gaps) {
    if (order.size() == names.size()) {
      Map<Integer, Constraint> inner = new HashMap<>(coordinates);
      IntStream.range(1, order.size())
          .forEach(
              i ->
                  inner.put(
                      order.get(i - 1),
                      Objects.requireNonNull(gaps.get(order.subList(i - 1, i + 1)))));
      return refute(Objects.requireNonNull(cell.byOrder().get(order)), inner);
    }
    int next = names.get(order.size());
    List<Integer> inserted = new ArrayList<>(order);
    inserted.add(place, next);
    if (place == order.size()) {
      return sort(cell, coordinates, inserted, 0, gaps);
    }
    int other = order.get(place);
    Polynomial lead =
        Objects.requireNonNull(coordinates.get(next))
            .value()
            .subtract(Objects.requireNonNull(coordinates.get(other)).value());
    return SignCases.bySide(
        proof,
        lead,
        side -> {
          boolean ahead = side.value().equals(lead);
          Map<List<Integer>, Constraint> more = new HashMap<>(gaps);
          more.put(ahead ? List.of(next, other) : List.of(other, next), side);
          return ahead
              ? sort(cell, coordinates, inserted, 0, more)
              : sort(cell, coordinates, order, place + 1, more);
        });
  }

  private Constraint horner(Polynomial form, Map<Integer, Constraint> coordinates, int position) {
    if (form.isConstant()) {
      return Constraint.plain(form);
    }
    List<Polynomial> coefficients = Powers.of(form, names.get(position));
    Constraint coordinate = Objects.requireNonNull(coordinates.get(names.get(position)));
    Constraint value = horner(coefficients.get(coefficients.size() - 1), coordinates, position + 1);
    for (int power = coefficients.size() - 2; power >= 0; power--) {
      value = value.times(coordinate);
      if (!coefficients.get(power).isZero()) {
        value = value.plus(horner(coefficients.get(power), coordinates, position + 1));
      }
    }
    return value;
  }
}
