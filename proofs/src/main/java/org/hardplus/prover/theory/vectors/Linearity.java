package org.hardplus.prover.theory.vectors;

import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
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
import org.hardplus.prover.search.matching.Patterns;
import org.hardplus.prover.theory.sums.Series;

/**
 * Equates each sum about vectors with its normal form, and shows the search at which points the
 * functions in it are taken.
 */
public record Linearity(Expansion.Operation further) implements Tactic {
  private static final Set<Op> RING = Set.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.NEGATE);

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    if (!proof.lemmas().has(Standard.SUM_SCALED)
        || (!proof.hasDimensions() && branch.predicates().isEmpty())) {
      return false;
    }
    int before = branch.changes();
    int points = branch.instances().pool().size();
    String laws =
        "laws "
            + branch.instances().universals().stream()
                .filter(fact -> proof.isOverCoordinates(fact.formula()))
                .count();
    List<Integer> fresh =
        branch.atoms().all().stream()
            .filter(
                atom -> branch.firstTime(laws, Polynomial.variable(atom)) && isLinear(proof, atom))
            .toList();
    if (!fresh.isEmpty()) {
      Expansion expansion = new Expansion(branch, further);
      fresh.forEach(atom -> expand(expansion, atom));
      boolean entrywise = isEntrywise(branch);
      fresh.stream()
          .filter(
              atom ->
                  proof.isOverCoordinates(proof.atoms().term(atom))
                      && (!entrywise || branch.atoms().generation(atom) > 0))
          .forEach(atom -> Series.setAside(branch, atom));
    }
    for (Fact universal : branch.instances().universals()) {
      if (proof.isOverCoordinates(universal.formula())
          && branch.firstTime("points of " + universal.step())) {
        addPoints(
            branch, Formulas.unfolded(universal.formula(), branch.setting().transparent()), 1);
      }
    }
    return branch.changes() != before || branch.instances().pool().size() != points;
  }

  private static boolean isLinear(Proof proof, int atom) {
    Head head = proof.atoms().head(atom);
    return (head instanceof Binder || head instanceof Head.Variable)
        && Expansion.isAboutVectors(proof, proof.atoms().term(atom));
  }

  /**
   * Whether the branch says more of entries than inner products can, so that the methods for sums
   * may help.
   */
  static boolean isEntrywise(Branch branch) {
    Proof proof = branch.proof();
    return branch.atoms().has(Op.SUP)
        || branch.instances().universals().stream()
            .map(Fact::formula)
            .anyMatch(
                formula ->
                    proof.isOverCoordinates(formula)
                        && Formulas.find(
                                formula.body(),
                                part -> isOfVectors(part) || part.is(Binder.Kind.SUM))
                            .isEmpty())
        || branch.atoms().given().stream()
            .anyMatch(
                term ->
                    proof.isOverCoordinates(term)
                        && (!isEuclidean(term) || term.body().head() instanceof Head.Variable));
  }

  /** An equation that gives an entry or its size a number, as one for signs does, is none. */
  private static boolean isOfVectors(Term formula) {
    return formula.is(Op.EQUAL)
        && Terms.literal(formula.body()).filter(value -> !value.isZero()).isEmpty();
  }

  /** Whether it is made of entries by sums, products and squares alone. */
  private static boolean isEuclidean(Term term) {
    if (term.isClosed() && !term.is(Binder.Kind.SUM)) {
      return true;
    } else if (term.head() instanceof Op op) {
      List<Term> parts = Notions.isCut(term) ? List.of(term.argument(1)) : term.arguments();
      boolean polynomial =
          Notions.isCut(term)
              || RING.contains(op)
              || (op == Op.DIVIDE && term.body().isClosed())
              || (op == Op.POWER && term.body().equals(Terms.number(2)));
      return polynomial && parts.stream().allMatch(Linearity::isEuclidean);
    }
    return term.head() instanceof Head.Variable
        || (term.is(Binder.Kind.SUM) && isEuclidean(term.body()));
  }

  private static void expand(Expansion expansion, int atom) {
    Branch branch = expansion.branch();
    Proof proof = branch.proof();
    Term term = proof.atoms().term(atom);
    int generation = branch.atoms().generation(atom);
    addPoints(branch, term, generation);
    Constraint equation = expansion.equation(Polynomial.variable(atom));
    if (!equation.value().isZero()) {
      add(branch, equation, generation);
    }
    if (term.is(Binder.Kind.SUM)) {
      expansion.sign(term).ifPresent(sign -> branch.add(sign, Origin.QUIET));
    }
  }

  /** Adds a relation whose sums over coordinates are normal, and so need no further look. */
  public static void add(Branch branch, Constraint relation, int generation) {
    Proof proof = branch.proof();
    branch.add(relation, Origin.QUIET);
    for (int atom : Polynomials.variables(relation.value())) {
      if (!proof.isOverCoordinates(proof.atoms().term(atom))) {
        branch
            .atoms()
            .register(Polynomial.variable(atom), new Origin(Origin.Kind.MEANING, generation));
      }
    }
  }

  /**
   * Each vector in the term, at the index 0. A pattern for a vector matches that, and a fact about
   * its entries says nothing there.
   */
  private static void addPoints(Branch branch, Term term, int generation) {
    boolean vector =
        term.is(Binder.Kind.FUN) && (Notions.isCut(term.body()) || term.body().is(Binder.Kind.FUN));
    if (vector || branch.proof().isOverCoordinates(term)) {
      Term entry = Substitution.instantiate(term.body(), List.of(Terms.ZERO));
      Formulas.findAll(
              entry,
              part ->
                  part.isClosed()
                      && part.head() instanceof Head.Variable
                      && Patterns.isAnchor(part))
          .forEach(call -> branch.instances().pool().add(call, generation));
      addPoints(branch, entry, generation);
    } else if (!(term.head() instanceof Binder)) {
      term.arguments().forEach(part -> addPoints(branch, part, generation));
    }
  }
}
