package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.sums.Series;

/** Equates the values of a function at two vectors that are written differently, but are equal. */
public record EqualVectors(Expansion.Operation further) implements Tactic {
  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    if (!Series.hasVectors(branch)
        || !proof.lemmas().has(Standard.EQUAL_ENTRIES)
        || !branch.isFresh("equal vectors")) {
      return false;
    }
    int before = branch.changes();
    Expansion expansion = new Expansion(branch, further);
    Map<List<Term>, Optional<Fact>> equalities = new HashMap<>();
    for (List<Term> calls : branch.instances().pool().byHead()) {
      for (int i = 0; i < calls.size() && Expansion.takesFunction(calls.get(i)); i++) {
        for (Term earlier : calls.subList(0, i)) {
          equate(
              branch,
              calls.get(i),
              earlier,
              (left, right) ->
                  equalities.computeIfAbsent(
                      List.of(left, right), key -> equality(expansion, left, right)));
        }
      }
    }
    return branch.changes() != before;
  }

  /** Where the two calls differ in one argument only, which is a vector. */
  private static void equate(
      Branch branch, Term first, Term second, BiFunction<Term, Term, Optional<Fact>> equality) {
    Proof proof = branch.proof();
    List<Integer> differing =
        IntStream.range(0, first.arguments().size())
            .filter(
                i ->
                    !proof
                        .atoms()
                        .polynomial(first.argument(i))
                        .equals(proof.atoms().polynomial(second.argument(i))))
            .boxed()
            .toList();
    Polynomial gap = proof.atoms().polynomial(Op.SUBTRACT.of(first, second));
    if (differing.size() != 1 || branch.hasMark("equal vectors", gap)) {
      return;
    }
    int position = differing.get(0);
    equality
        .apply(first.argument(position), second.argument(position))
        .ifPresent(
            same -> {
              branch.firstTime("equal vectors", gap);
              Head.Variable hole = proof.fresh("u", first.argument(position).sort());
              List<Term> formulas =
                  new ArrayList<>(List.of(Op.EQUAL.of(first, with(first, position, hole.term()))));
              // The search knows a vector by its entry at 0.
              if (first.body().equals(Terms.ZERO)) {
                Head.Variable index = proof.fresh("i", 0);
                Term entry = with(first, first.arguments().size() - 1, index.term());
                Term equal = Op.EQUAL.of(entry, with(entry, position, hole.term()));
                proof
                    .dimensions()
                    .forEach(
                        size ->
                            formulas.add(
                                Terms.bind(
                                    Binder.ranged(Binder.Kind.FORALL, "i"),
                                    index,
                                    equal,
                                    Terms.ONE,
                                    size)));
              }
              formulas.forEach(
                  formula ->
                      branch.add(
                          proof.rewrite(same, hole, formula, List.of()),
                          new Origin(Origin.Kind.INSTANCE, 1)));
            });
  }

  private static Term with(Term call, int position, Term argument) {
    List<Term> arguments = new ArrayList<>(call.arguments());
    arguments.set(position, argument);
    return Term.of(call.head(), arguments);
  }

  /** That two cut-off vectors agree everywhere. */
  private static Optional<Fact> equality(Expansion expansion, Term left, Term right) {
    Proof proof = expansion.branch().proof();
    if (!left.is(Binder.Kind.FUN)
        || !Notions.isCut(left.body())
        || !Notions.isCut(right.body())
        || !left.body().argument(0).equals(right.body().argument(0))) {
      return Optional.empty();
    }
    Notions.Span span = Notions.span(left.body().argument(0)).orElseThrow();
    Term range =
        Term.of(
            Binder.ranged(Binder.Kind.SUM, "i"),
            List.of(span.least(), span.greatest(), Terms.ZERO));
    return Optional.of(range)
        .filter(Term::isClosed)
        .flatMap(expansion::inside)
        .flatMap(
            inside -> {
              SumIndex index = inside.index();
              Term same =
                  Op.EQUAL.of(index.inside(left).argument(1), index.inside(right).argument(1));
              Polynomial gap = proof.normalizer().difference(same);
              Constraint equation = inside.expansion().equation(gap);
              return vanishes(expansion.branch(), index, gap.subtract(equation.value()))
                  .map(
                      rest ->
                          index.by(
                              Standard.EQUAL_ENTRIES,
                              List.of(index.throughout(same, equation.plus(rest).fact(proof))),
                              index.function(same.argument(0)),
                              index.function(same.body())));
            });
  }

  /** That the coefficient of each vector in it is zero. */
  private static Optional<Constraint> vanishes(Branch branch, SumIndex index, Polynomial entry) {
    List<Constraint> parts = new ArrayList<>();
    for (var part : Polynomials.collect(entry, index::varies).entrySet()) {
      Optional<Constraint> zero =
          part.getValue().isConstant()
              ? Optional.empty()
              : branch.entails(part.getValue(), Sign.ZERO);
      if (zero.isEmpty()) {
        return zero;
      }
      parts.add(zero.get().times(Polynomials.of(part.getKey())));
    }
    return Optional.of(Constraint.sum(parts));
  }
}
