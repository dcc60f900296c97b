package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.search.matching.Schema;
import org.hardplus.prover.theory.sums.Series;

/**
 * Uses what is known of all vectors, or of all entries, at the vectors of a branch: an equation
 * that cannot be solved is multiplied by them, and a fact that no term calls for is taken at them.
 *
 * @param algebra gets a turn on the plainest instances, before the others crowd them out
 */
public record VectorInstances(Expansion.Operation further, Tactic algebra) implements Tactic {
  private static final int MAX_TESTS = 40;
  private static final int MAX_PLAIN = 4;

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    if (!Series.hasVectors(branch)
        || !proof.lemmas().has(Standard.SUM_SCALED)
        || branch.instances().universals().isEmpty()
        || !branch.isFresh("vector instances")) {
      return false;
    }
    int before = branch.changes();
    Expansion expansion = new Expansion(branch, further);
    Spaces spaces = new Spaces(expansion);
    if (branch.isChangedBy(() -> spaces.all().forEach(VectorInstances::addPlainForms))) {
      algebra.advance(branch, search);
      return true;
    }
    branch.instances().admitForms(branch);
    expansion.laws().all().stream()
        .filter(law -> law.pivot().isEmpty())
        .forEach(law -> test(law, spaces));
    for (Fact universal : branch.instances().universals()) {
      for (Spaces.Normed normed : spaces.normed()) {
        Polynomial sum = proof.atoms().polynomial(normed.squared());
        if (branch.atoms().isGiven(Polynomials.asVariable(sum).orElseThrow())
            && isAboutVectorsOf(normed.space(), universal)
            && !Notions.isQuadraticForm(universal.formula())
            && branch.firstTime("at vector " + universal.step(), sum)) {
          branch.add(
              proof.instantiate(universal, List.of(normed.space().function(normed.member()))),
              new Origin(Origin.Kind.INSTANCE, 1));
        }
      }
    }
    return branch.changes() != before;
  }

  /** Most steps want a form such as that of psd only at a vector that they name. */
  private static void addPlainForms(Space space) {
    Branch branch = space.outside().branch();
    Atoms atoms = branch.proof().atoms();
    List<Polynomial> plain =
        space.basis().stream().filter(member -> sums(space, member) == 0).limit(MAX_PLAIN).toList();
    for (Fact universal : List.copyOf(branch.instances().universals())) {
      if (Notions.isQuadraticForm(universal.formula()) && isAboutVectorsOf(space, universal)) {
        plain.stream()
            .filter(
                member ->
                    branch.firstTime(
                        "form " + universal.step(),
                        atoms.polynomial(space.written(member, member))))
            .flatMap(member -> InnerProducts.at(space, universal, member).stream())
            .forEach(form -> Linearity.add(branch, form, 1));
      }
    }
  }

  /** Whether the fact is about one vector of the space, and passes it to no function. */
  static boolean isAboutVectorsOf(Space space, Fact universal) {
    Term formula = universal.formula();
    Binder binder = (Binder) formula.head();
    if (binder.type().arity() != space.indices().size() || formula.body().is(Binder.Kind.FORALL)) {
      return false;
    }
    Head.Variable vector = Schema.unknown("vector", binder.type().sort());
    Term body =
        Formulas.unfolded(
            Substitution.instantiate(formula.body(), List.of(vector.term())), definition -> true);
    List<Term> sizes = space.indices().stream().map(SumIndex::last).toList();
    return Formulas.find(body, part -> Expansion.takesFunction(part) && part.mentions(vector))
            .isEmpty()
        && Notions.shape(binder, vector, body, Set.copyOf(sizes)).sizes().equals(sizes);
  }

  private static void test(VectorLaws.Entrywise law, Spaces spaces) {
    List<Term> ranges = new ArrayList<>();
    for (Term rest = law.fact().formula();
        ranges.size() < law.indices().size();
        rest = rest.body()) {
      ranges.add(rest);
    }
    spaces
        .over(ranges)
        .ifPresent(
            space -> {
              Branch branch = space.outside().branch();
              List<Polynomial> tests = new ArrayList<>(space.basis());
              tests.addAll(ranges.size() == 2 ? outerProducts(space, spaces, ranges) : List.of());
              Optional<Constraint> instance =
                  space
                      .outside()
                      .laws()
                      .at(
                          law,
                          space.within().branch(),
                          space.indices().stream().map(SumIndex::term).toList())
                      .map(entry -> entry.plus(space.within().equation(entry.value()).negate()));
              Polynomial gap = instance.map(Constraint::value).orElse(Polynomial.ZERO);
              // A product with more sums than any on the branch would only bring in new ones.
              tests.removeIf(
                  test ->
                      ranges.size() + sums(space, gap) + sums(space, test) > spaces.mostIndices());
              tests.addAll(ranges.size() == 1 ? List.of(gap) : List.of());
              for (Polynomial test :
                  instance.isEmpty()
                      ? List.<Polynomial>of()
                      : tests.subList(0, Math.min(tests.size(), MAX_TESTS))) {
                Constraint zero = summed(space, instance.orElseThrow().times(test));
                Constraint normal =
                    branch.firstTime("tested", zero.value())
                        ? zero.plus(space.outside().equation(zero.value()).negate())
                        : Constraint.plain(Polynomial.ZERO);
                if (!normal.value().isZero()) {
                  Linearity.add(branch, normal, 1);
                }
              }
            });
  }

  /** The most sums in one of its products. */
  private static int sums(Space space, Polynomial member) {
    Atoms atoms = space.outside().branch().proof().atoms();
    return space.parts(member).keySet().stream()
        .mapToInt(
            part ->
                Polynomials.variables(part).stream()
                    .mapToInt(
                        atom ->
                            Polynomials.exponentOf(part, atom)
                                * Formulas.findAll(atoms.term(atom), sum -> sum.is(Binder.Kind.SUM))
                                    .size())
                    .sum())
        .max()
        .orElse(0);
  }

  private static List<Polynomial> outerProducts(Space matrices, Spaces spaces, List<Term> ranges) {
    Atoms atoms = matrices.outside().branch().proof().atoms();
    List<Polynomial> products = List.of(Polynomial.ONE);
    for (int axis = 0; axis < 2; axis++) {
      Space vectors = spaces.over(List.of(ranges.get(axis))).orElseThrow();
      List<Term> index = List.of(matrices.indices().get(axis).term());
      products =
          products.stream()
              .flatMap(
                  product ->
                      vectors.basis().stream()
                          .map(
                              member ->
                                  product.multiply(
                                      atoms.polynomial(
                                          Substitution.apply(vectors.function(member), index)))))
              .toList();
    }
    return products;
  }

  /** That the sum of what is zero at every entry is zero. */
  private static Constraint summed(Space space, Constraint entry) {
    Proof proof = space.outside().branch().proof();
    Term body = proof.atoms().term(entry.value());
    return space
        .outside()
        .equal(
            space.sum(body),
            Terms.ZERO,
            () -> {
              Fact fact = entry.fact(proof);
              for (int i = space.indices().size() - 1; i >= 0; i--) {
                SumIndex index = space.indices().get(i);
                Term inner =
                    SumIndex.sum(space.indices().subList(i + 1, space.indices().size()), body);
                fact =
                    index.by(
                        Standard.SUM_VANISHES,
                        List.of(index.throughout(Op.EQUAL.of(inner, Terms.ZERO), fact)),
                        index.function(inner));
              }
              return fact;
            });
  }
}
