package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/**
 * The sum of one product with every sum in that product moved to the front, as in the sum over i
 * and j of x(i)*A(i, j)*y(j). All orders of its indices are given one of them as their normal form.
 */
final class NestedSum {
  private static final int MAX_INDICES = 5;

  private final Proof proof;
  private final Atoms atoms;
  private final List<SumIndex> indices = new ArrayList<>();
  private final List<Supplier<Fact>> steps = new ArrayList<>();
  private final Term original;
  private Polynomial product;

  NestedSum(Expansion.Inside outermost, Monomial factors) {
    this.proof = outermost.index().proof();
    this.atoms = proof.atoms();
    this.product = Polynomials.of(factors);
    this.original = outermost.index().sum(atoms.term(product));
    indices.add(outermost.index());
    Optional<Expansion> innermost = Optional.of(outermost.expansion());
    while (innermost.isPresent() && indices.size() < MAX_INDICES) {
      innermost = absorb(innermost.get());
    }
  }

  List<SumIndex> indices() {
    return indices;
  }

  /** The factors, each as often as it occurs. */
  List<Term> factors() {
    List<Term> factors = new ArrayList<>();
    for (int atom : Polynomials.variables(product)) {
      factors.addAll(Collections.nCopies(Polynomials.degreeIn(product, atom), atoms.term(atom)));
    }
    return factors;
  }

  /** Takes the other factors into a sum among them, and gives the expansion inside that. */
  private Optional<Expansion> absorb(Expansion expansion) {
    for (int atom : Polynomials.variables(product)) {
      Term sum = atoms.term(atom);
      boolean rectangular =
          sum.is(Binder.Kind.SUM)
              && indices.stream()
                  .map(SumIndex::variable)
                  .noneMatch(
                      index -> sum.argument(0).mentions(index) || sum.argument(1).mentions(index));
      Optional<Expansion.Inside> inside = rectangular ? expansion.inside(sum) : Optional.empty();
      if (inside.isPresent()) {
        SumIndex index = inside.get().index();
        Term others = atoms.term(Polynomials.cofactor(product, Monomial.of(atom)));
        Term body = index.inside(sum);
        List<SumIndex> outer = List.copyOf(indices);
        steps.add(
            () ->
                SumIndex.summed(
                    outer, index.by(Standard.SUM_SCALED, List.of(), others, index.function(body))));
        product = atoms.polynomial(Op.MULTIPLY.of(others, body));
        indices.add(index);
        return Optional.of(inside.get().expansion());
      }
    }
    return Optional.empty();
  }

  /** The equation between the sum as it was given and its normal form. */
  Constraint ordered(Expansion expansion) {
    Term body = atoms.term(product);
    List<SumIndex> best =
        Collections.min(
            orders(indices),
            Comparator.comparingInt(
                order ->
                    Polynomials.asVariable(atoms.polynomial(SumIndex.sum(order, body)))
                        .orElseThrow()));
    return expansion.equal(
        original,
        SumIndex.sum(best, body),
        () -> {
          List<Fact> equations = new ArrayList<>(steps.stream().map(Supplier::get).toList());
          List<SumIndex> order = new ArrayList<>(indices);
          for (int place = 0; place < best.size(); place++) {
            for (int at = order.indexOf(best.get(place)); at > place; at--) {
              equations.add(swapped(order, at - 1, body));
              Collections.swap(order, at - 1, at);
            }
          }
          return Constraint.sum(
                  equations.stream().map(fact -> Constraint.of(proof, fact).orElseThrow()).toList())
              .fact(proof);
        });
  }

  /** Those with the coordinates innermost, so that a sum over time is one of inner products. */
  private static List<List<SumIndex>> orders(List<SumIndex> left) {
    List<List<SumIndex>> orders = new ArrayList<>(left.isEmpty() ? List.of(List.of()) : List.of());
    List<SumIndex> others = left.stream().filter(index -> !index.isCoordinate()).toList();
    for (SumIndex first : others.isEmpty() ? left : others) {
      for (List<SumIndex> rest : orders(left.stream().filter(index -> index != first).toList())) {
        orders.add(Stream.concat(Stream.of(first), rest.stream()).toList());
      }
    }
    return orders;
  }

  private static Fact swapped(List<SumIndex> order, int position, Term body) {
    SumIndex outer = order.get(position);
    SumIndex inner = order.get(position + 1);
    Term both =
        outer.function(
            inner.function(SumIndex.sum(order.subList(position + 2, order.size()), body)));
    return SumIndex.summed(
        order.subList(0, position),
        outer.by(Standard.SUM_SWAP, List.of(inner.whole()), inner.first(), inner.last(), both));
  }
}
