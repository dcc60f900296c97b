package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.Value;

/** Equates two atoms that differ only in parts that are equal. */
public final class Congruence {
  private static final int MAX_EXPONENT_BITS = 6;

  /** Two terms as one template, whose holes hold the parts in which they differ. */
  private record Difference(Term template, List<Hole> holes) {}

  private record Hole(Head.Variable variable, Term left, Term right) {}

  /** Two atoms with the same head. */
  private record Pair(int first, int second) {
    Polynomial gap() {
      return Polynomial.variable(first).subtract(Polynomial.variable(second));
    }
  }

  private Congruence() {}

  private static List<Pair> pairs(Branch branch) {
    Map<Head, List<Integer>> groups = new HashMap<>();
    List<Pair> pairs = new ArrayList<>();
    for (int atom : branch.atoms().all()) {
      Head head = branch.proof().atoms().head(atom);
      if (head != Op.IF && head != Op.DIVIDE) {
        List<Integer> group = groups.computeIfAbsent(head, key -> new ArrayList<>());
        group.forEach(earlier -> pairs.add(new Pair(earlier, atom)));
        group.add(atom);
      }
    }
    return pairs;
  }

  /** Adds the equations that follow, given a way to show that a polynomial is zero. */
  public static boolean close(Branch branch, Function<Polynomial, Optional<Constraint>> vanishes) {
    Proof proof = branch.proof();
    int before = branch.changes();
    for (Pair pair : pairs(branch)) {
      if (!branch.isClosed() && !branch.hasMark("congruent", pair.gap())) {
        Optional<Fact> equation =
            equate(
                proof,
                proof.atoms().term(pair.first()),
                proof.atoms().term(pair.second()),
                vanishes);
        if (equation.isPresent()) {
          branch.firstTime("congruent", pair.gap());
          branch.add(equation.get(), Origin.GIVEN);
        }
      }
    }
    return branch.changes() != before;
  }

  static boolean closeLinearly(Branch branch) {
    Function<Polynomial, Optional<Constraint>> vanishes = gap -> branch.entails(gap, Sign.ZERO);
    return close(branch, vanishes) || expandPowers(branch, vanishes);
  }

  /** Equates a power whose exponent has a known small value with the product that it then is. */
  private static boolean expandPowers(
      Branch branch, Function<Polynomial, Optional<Constraint>> vanishes) {
    Proof proof = branch.proof();
    int before = branch.changes();
    for (int atom : branch.atoms().of(Op.POWER)) {
      Term power = proof.atoms().term(atom);
      Value exponent = branch.arithmetic().value(proof.atoms().polynomial(power.body()));
      if (exponent.isInteger() && exponent.standard().bitLength() <= MAX_EXPONENT_BITS) {
        Term known = Op.POWER.of(power.argument(0), Terms.number(exponent.standard()));
        equate(proof, power, known, vanishes)
            .ifPresent(equation -> branch.add(equation, Origin.GIVEN));
      }
    }
    return branch.changes() != before;
  }

  /** An equation between arguments that the model meets, though it gives their atoms two values. */
  static Optional<Term> undecidedEquation(Branch branch) {
    Proof proof = branch.proof();
    for (Pair pair : pairs(branch)) {
      if (!(proof.atoms().head(pair.first()) instanceof Op)
          && branch.arithmetic().value(pair.gap()).signum() != 0) {
        List<Polynomial> gaps =
            difference(proof, proof.atoms().term(pair.first()), proof.atoms().term(pair.second()))
                .map(found -> gaps(proof, found))
                .orElse(List.of());
        if (gaps.stream().allMatch(gap -> branch.arithmetic().value(gap).signum() == 0)) {
          for (Polynomial gap : gaps) {
            if (branch.entails(gap, Sign.ZERO).isEmpty()
                && branch.firstTime("same arguments", gap)) {
              return Optional.of(proof.atoms().relation(gap, Sign.ZERO));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Fact> equate(
      Proof proof, Term first, Term second, Function<Polynomial, Optional<Constraint>> vanishes) {
    Optional<Difference> found = difference(proof, first, second);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Difference difference = found.get();
    List<Constraint> equations = new ArrayList<>();
    for (Polynomial gap : gaps(proof, difference)) {
      Optional<Constraint> zero = gap.isConstant() ? Optional.empty() : vanishes.apply(gap);
      if (zero.isEmpty()) {
        return Optional.empty();
      }
      equations.add(zero.get());
    }
    List<Head.Variable> variables = difference.holes().stream().map(Hole::variable).toList();
    List<Term> filling = new ArrayList<>(difference.holes().stream().map(Hole::left).toList());
    Fact sofar = proof.logic(Op.EQUAL.of(first, first));
    for (int i = 0; i < equations.size(); i++) {
      Hole hole = difference.holes().get(i);
      Fact equation =
          proof.logic(Op.EQUAL.of(hole.left(), hole.right()), equations.get(i).fact(proof));
      filling.set(i, hole.variable().term());
      Term formula =
          Op.EQUAL.of(first, Substitution.replace(difference.template(), variables, filling));
      sofar = proof.rewrite(equation, hole.variable(), formula, List.of(sofar));
      filling.set(i, hole.right());
    }
    // A denominator that was written in other factors can leave the two sides apart.
    return proof.atoms().polynomial(sofar.formula().body()).equals(proof.atoms().polynomial(second))
        ? Optional.of(sofar)
        : Optional.empty();
  }

  private static List<Polynomial> gaps(Proof proof, Difference difference) {
    return difference.holes().stream()
        .map(hole -> proof.atoms().polynomial(Op.SUBTRACT.of(hole.left(), hole.right())))
        .toList();
  }

  private static Optional<Difference> difference(Proof proof, Term first, Term second) {
    List<Hole> holes = new ArrayList<>();
    return descend(proof, first, second, holes).map(template -> new Difference(template, holes));
  }

  private static Optional<Term> descend(Proof proof, Term first, Term second, List<Hole> holes) {
    proof.fuel().spend(3);
    if (!first.head().equals(second.head())) {
      return Optional.empty();
    }
    List<Term> arguments = new ArrayList<>();
    for (int i = 0; i < first.arguments().size(); i++) {
      Optional<Term> argument = template(proof, first.argument(i), second.argument(i), holes);
      if (argument.isEmpty()) {
        return argument;
      }
      arguments.add(argument.get());
    }
    return Optional.of(Term.of(first.head(), arguments));
  }

  private static Optional<Term> template(Proof proof, Term first, Term second, List<Hole> holes) {
    if (first.equals(second)
        || (!first.isFormula()
            && proof.atoms().polynomial(first).equals(proof.atoms().polynomial(second)))) {
      return Optional.of(first);
    }
    if (!first.isClosed() || !second.isClosed() || !first.sort().equals(Sort.NUMBER)) {
      return descend(proof, first, second, holes);
    }
    Head.Variable hole = new Head.Variable("$hole" + holes.size(), 0);
    holes.add(new Hole(hole, first, second));
    return Optional.of(hole.term());
  }
}
