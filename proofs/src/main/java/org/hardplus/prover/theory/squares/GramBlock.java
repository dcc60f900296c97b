package org.hardplus.prover.theory.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fuel;

/**
 * A constraint times an unknown sum of squares of combinations of a basis.
 *
 * @param form that of whose rows the members are combinations, if they are not numbers
 * @param products at (i, j) with j &le; i, the reduced product of the constraint and two members
 */
record GramBlock(
    Constraint factor,
    Optional<QuadraticForm> form,
    List<Polynomial> basis,
    List<List<Polynomial>> products) {
  static GramBlock of(
      Constraint factor,
      Optional<QuadraticForm> form,
      List<Polynomial> basis,
      UnaryOperator<Polynomial> reduced,
      Fuel fuel) {
    List<List<Polynomial>> products = new ArrayList<>();
    for (int i = 0; i < basis.size(); i++) {
      Polynomial partial = factor.value().multiply(basis.get(i));
      List<Polynomial> row = new ArrayList<>();
      for (Polynomial member : basis.subList(0, i + 1)) {
        fuel.spend(2 + 2L * partial.size() * member.size());
        row.add(
            reduced.apply(
                form.isPresent() ? form.get().between(partial, member) : partial.multiply(member)));
      }
      products.add(row);
    }
    return new GramBlock(factor, form, basis, products);
  }

  int size() {
    return basis.size();
  }

  Polynomial product(int i, int j) {
    return products.get(i).get(j);
  }

  /** The block with only the members at these ascending positions. */
  GramBlock restrictedTo(List<Integer> positions) {
    return new GramBlock(
        factor,
        form,
        positions.stream().map(basis::get).toList(),
        positions.stream()
            .map(i -> positions.stream().filter(j -> j <= i).map(j -> product(i, j)).toList())
            .toList());
  }
}
