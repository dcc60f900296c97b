package org.hardplus.prover.theory.integers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Goes through the remainders of a power such as 2^n by a small number, which repeat as n grows.
 */
public final class PowerRemainders implements Tactic {
  private static final BigInteger MAX_MODULUS = BigInteger.valueOf(1_000);
  private static final int MAX_PERIOD = 24;

  /** From this exponent on, the remainders have this period. */
  private record Cycle(int start, int period) {
    static Optional<Cycle> of(BigInteger base, BigInteger modulus) {
      List<BigInteger> seen = new ArrayList<>();
      BigInteger next = BigInteger.ONE;
      while (!seen.contains(next) && seen.size() <= MAX_PERIOD) {
        seen.add(next);
        next = next.multiply(base).mod(modulus);
      }
      return seen.contains(next)
          ? Optional.of(new Cycle(seen.indexOf(next), seen.size() - seen.indexOf(next)))
          : Optional.empty();
    }
  }

  @Override
  public boolean advance(Branch branch, Search search) {
    Atoms atoms = branch.proof().atoms();
    BigInteger modulus =
        branch.atoms().of(Op.FLOOR).stream()
            .filter(floor -> !branch.hasMark("quotient", Polynomial.variable(floor)))
            .flatMap(floor -> Polynomials.coefficients(atoms.argument(floor)).stream())
            .map(Rational::denominator)
            .reduce(BigInteger.ONE, Polynomials::lcm);
    if (modulus.equals(BigInteger.ONE)
        || modulus.compareTo(MAX_MODULUS) > 0
        || branch.hasMark("cycles failed")
        || !branch.proof().lemmas().has(Standard.POWER_REMAINDER)) {
      return false;
    }
    for (int atom : branch.atoms().of(Op.POWER)) {
      Polynomial base = atoms.argument(atom);
      Polynomial exponent = atoms.arguments(atom).get(1);
      Optional<Cycle> cycle =
          base.isConstant()
                  && base.constantTerm().isInteger()
                  && branch.arithmetic().integers().covers(exponent)
                  && branch.entails(exponent, Sign.NONNEGATIVE).isPresent()
              ? Cycle.of(base.constantTerm().numerator(), modulus)
              : Optional.empty();
      if (cycle.isPresent() && !branch.hasMark("cycle", Polynomial.variable(atom))) {
        return byCycle(branch, search, atom, Rational.of(modulus), cycle.get())
            || !branch.firstTime("cycles failed");
      }
    }
    return false;
  }

  private static boolean byCycle(
      Branch branch, Search search, int atom, Rational modulus, Cycle cycle) {
    Proof proof = branch.proof();
    Term power = proof.atoms().term(atom);
    Term late = Op.AT_LEAST.of(power.body(), Terms.number(cycle.start()));
    if (branch.entails(late).isEmpty()) {
      return Search.exclude(
          branch,
          Terms.not(late),
          Origin.GIVEN,
          child -> {
            child.firstTime("cycle", Polynomial.variable(atom));
            return search.refute(child);
          });
    }
    branch.firstTime("cycle", Polynomial.variable(atom));
    Term period = Terms.number(cycle.period());
    Term turns = Op.FLOOR.of(Op.DIVIDE.of(Op.SUBTRACT.of(power.body(), late.body()), period));
    branch.firstTime("quotient", proof.atoms().polynomial(turns));
    return SmallRanges.refuteEach(
        branch,
        Op.SUBTRACT.of(power.body(), Op.MULTIPLY.of(period, turns)),
        Rational.of(cycle.start()),
        cycle.period(),
        (child, equation) -> {
          Term rest = equation.formula().body();
          Term multiple =
              Op.DIVIDE.of(
                  Op.SUBTRACT.of(power, Op.POWER.of(power.argument(0), rest)),
                  Terms.number(modulus));
          Head.Variable hole = proof.fresh("n", 0);
          Fact law =
              proof
                  .lemmas()
                  .standard(
                      Standard.POWER_REMAINDER,
                      power.argument(0),
                      Terms.number(modulus),
                      period,
                      rest,
                      turns)
                  .orElseThrow();
          Search.saturate(child);
          child
              .entails(law.formula().argument(0))
              .ifPresent(
                  given -> {
                    Fact whole =
                        proof.rewrite(
                            proof.logic(
                                Op.EQUAL.of(
                                    Op.ADD.of(rest, Op.MULTIPLY.of(period, turns)), power.body()),
                                equation),
                            hole,
                            Op.INTEGER.of(
                                Formulas.replaced(
                                    multiple, power, Op.POWER.of(power.argument(0), hole.term()))),
                            List.of(proof.logic(law.formula().body(), law, given)));
                    Fact floor =
                        proof
                            .lemmas()
                            .conclude(Standard.FLOOR_OF_INTEGER, List.of(whole), multiple);
                    child.firstTime("quotient", proof.atoms().polynomial(Op.FLOOR.of(multiple)));
                    child.add(floor, Origin.GIVEN);
                    Search.saturate(child);
                    Residues.substitute(child, Constraint.of(proof, floor).orElseThrow(), atom);
                  });
          return search.refute(child);
        });
  }
}
