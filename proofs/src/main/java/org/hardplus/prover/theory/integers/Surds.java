package org.hardplus.prover.theory.integers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Doubles;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Gives a constant root its plainest form, such as 4*sqrt(5) or 3 + sqrt(43). Doubles guess it, and
 * a power of both sides proves it.
 */
public record Surds(long fuel) implements Tactic {
  private static final int MAX_DENOMINATOR = 36;
  private static final int MAX_NUMERATOR = 200;
  private static final int MAX_RADICAND = 100_000;
  private static final int MAX_ROOTS = 10;
  private static final double TOLERANCE = 1e-11;

  /** A positive constant, of which this power has a root less. */
  private record Root(Polynomial value, int degree) {}

  @Override
  public boolean advance(Branch branch, Search search) {
    Atoms atoms = branch.proof().atoms();
    List<Root> roots =
        branch.atoms().all().stream()
            .sorted()
            .filter(branch.atoms()::isGiven)
            .flatMap(atom -> root(atoms, atom).stream())
            .limit(MAX_ROOTS)
            .toList();
    if (branch.goals().stream().allMatch(Constraint::isInequality)
        || !branch.proof().lemmas().has(Standard.EQUAL_BY_POWERS)
        || roots.isEmpty()
        || !branch.firstTime("surds")) {
      return false;
    }
    Set<Integer> radicands = new TreeSet<>(Set.of(1));
    roots.forEach(
        root ->
            Optional.of(atoms.term(root.value()))
                .filter(term -> term.is(Op.SQRT))
                .flatMap(term -> Folding.rational(term.body()))
                .ifPresent(square -> radicands.addAll(squareFreeDivisors(square))));
    int before = branch.changes();
    for (Root root : roots) {
      Term term = atoms.term(root.value());
      if (term.is(Op.POWER)) {
        branch.add(
            Standard.REAL_POWER_OF_POWER,
            Origin.GIVEN,
            term.argument(0),
            term.body(),
            Terms.number(root.degree()));
      }
      if (!simplify(branch, root, radicands)) {
        roots.stream()
            .takeWhile(other -> other != root)
            .filter(other -> other.degree() == root.degree())
            .forEach(
                other ->
                    simplify(
                        branch,
                        new Root(root.value().multiply(other.value()), root.degree()),
                        Set.of(1)));
      }
    }
    return branch.changes() != before;
  }

  private static Optional<Root> root(Atoms atoms, int atom) {
    Term term = atoms.term(atom);
    Optional<Rational> exponent =
        term.hasVariables()
            ? Optional.empty()
            : term.is(Op.SQRT)
                ? Optional.of(Rational.of(1, 2))
                : term.is(Op.POWER) ? Folding.rational(term.body()) : Optional.empty();
    return exponent
        .filter(value -> !value.isInteger() && value.bitLength() <= 3)
        .map(value -> new Root(Polynomial.variable(atom), value.denominator().intValueExact()));
  }

  private static List<Integer> squareFreeDivisors(Rational square) {
    BigInteger whole = square.numerator().multiply(square.denominator());
    int number =
        whole.signum() > 0 && whole.compareTo(BigInteger.valueOf(MAX_RADICAND)) <= 0
            ? whole.intValueExact()
            : 1;
    List<Integer> divisors = new ArrayList<>(List.of(1));
    for (int prime = 2; number > 1; prime++) {
      int count = 0;
      for (; number % prime == 0; number /= prime) {
        count++;
      }
      int factor = prime;
      divisors.addAll(
          count % 2 == 1 ? divisors.stream().map(each -> each * factor).toList() : List.of());
    }
    return divisors;
  }

  private boolean simplify(Branch branch, Root root, Set<Integer> radicands) {
    Proof proof = branch.proof();
    Term term = proof.atoms().term(root.value());
    Optional<Fact> law =
        Evaluations.enclose(term, 64, fuel)
            .flatMap(value -> guess(Doubles.near(value.upper()), radicands, proof.fuel()))
            .filter(plain -> !proof.atoms().polynomial(plain).equals(root.value()))
            .flatMap(
                plain ->
                    proof
                        .lemmas()
                        .standard(
                            Standard.EQUAL_BY_POWERS, term, plain, Terms.number(root.degree())));
    List<Fact> premises = new ArrayList<>(law.stream().toList());
    for (Term condition :
        law.map(fact -> Formulas.conjuncts(fact.formula().argument(0))).orElse(List.of())) {
      Optional<Fact> shown = branch.setting().forSigns().prove(branch, condition, fuel);
      if (shown.isEmpty()) {
        return false;
      }
      premises.add(shown.get());
    }
    return law.isPresent()
        && branch.add(proof.logic(law.get().formula().body(), premises), Origin.GIVEN);
  }

  /** As (u*sqrt(d) + v*sqrt(e))/q, with few and small numbers. */
  private static Optional<Term> guess(double value, Set<Integer> radicands, Fuel fuel) {
    for (int most : List.of(0, MAX_NUMERATOR)) {
      for (int q = 1; q <= MAX_DENOMINATOR; q++) {
        for (int d : radicands) {
          for (int e : radicands) {
            fuel.spend(1 + most / 8);
            for (int v = -most; v <= most && (d < e || most == 0); v++) {
              double u = (value * q - v * Math.sqrt(e)) / Math.sqrt(d);
              if (Math.abs(u - Math.rint(u)) < TOLERANCE && Math.abs(u) < 1e5) {
                return Optional.of(
                    Folding.of(
                        Op.DIVIDE.of(
                            Op.ADD.of(multiple(Math.round(u), d), multiple(v, e)),
                            Terms.number(q))));
              }
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Term multiple(long factor, int radicand) {
    return Op.MULTIPLY.of(Terms.number(factor), Op.SQRT.of(Terms.number(radicand)));
  }
}
