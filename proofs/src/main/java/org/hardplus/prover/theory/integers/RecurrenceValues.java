package org.hardplus.prover.theory.integers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Tactic;

/** Runs a recurrence forward, term by term, to an index that the claim gives as a number. */
public final class RecurrenceValues {
  private static final Rational NEAREST = Rational.of(4);
  private static final Rational FURTHEST = Rational.of(5_000);
  private static final int MAX_TERMS = 12;
  private static final int MAX_BITS = 4_000;

  private final Branch branch;
  private final Proof proof;
  private final Head sequence;

  /** For an entry, the equation that gives it in terms of the first ones. */
  private final Map<Integer, Constraint> solved = new HashMap<>();

  private RecurrenceValues(Branch branch, Head sequence) {
    this.branch = branch;
    this.proof = branch.proof();
    this.sequence = sequence;
  }

  public static Tactic tactic(long fuel) {
    return (branch, search) ->
        branch.isChangedBy(
            () ->
                branch.atoms().given().stream()
                    .map(Term::head)
                    .distinct()
                    .filter(
                        head ->
                            head instanceof Head.Variable variable
                                && variable.sort().equals(Sort.function(1)))
                    .toList()
                    .forEach(
                        head ->
                            branch
                                .fuel()
                                .within(
                                    fuel,
                                    () ->
                                        Optional.of(new RecurrenceValues(branch, head).unroll()))));
  }

  private Optional<Rational> index(int atom) {
    return proof.atoms().head(atom).equals(sequence)
        ? Optional.of(proof.atoms().argument(atom))
            .filter(Polynomial::isConstant)
            .map(Polynomial::constantTerm)
            .filter(Rational::isInteger)
        : Optional.empty();
  }

  private boolean unroll() {
    List<Integer> entries =
        branch.atoms().withHead(sequence::equals).stream()
            .filter(atom -> index(atom).isPresent())
            .toList();
    Rational last =
        entries.stream()
            .filter(branch.atoms()::isGiven)
            .flatMap(atom -> index(atom).stream())
            .reduce(Rational.ZERO, Rational::max);
    List<Fact> laws =
        branch.instances().universals().stream()
            .filter(
                law ->
                    ((Binder) law.formula().head()).type().arity() == 0
                        && Formulas.findAll(law.formula(), part -> part.head().equals(sequence))
                                .size()
                            > 1)
            .toList();
    if (laws.isEmpty()
        || last.compareTo(NEAREST) < 0
        || last.compareTo(FURTHEST) > 0
        || !branch.firstTime("unrolled " + sequence)) {
      return false;
    }
    for (int atom : entries) {
      branch
          .entails(
              Polynomial.variable(atom)
                  .subtract(
                      Polynomial.constant(
                          branch.arithmetic().value(Polynomial.variable(atom)).standard())),
              Sign.ZERO)
          .ifPresent(value -> solved.put(atom, value));
    }
    for (int k = 0; k <= last.intValueExact(); k++) {
      for (Fact law : laws) {
        step(law, Terms.number(k));
      }
    }
    entries.stream()
        .filter(solved::containsKey)
        .map(solved::get)
        .forEach(equation -> branch.add(equation, Origin.GIVEN));
    return true;
  }

  private void step(Fact law, Term index) {
    Term core = Formulas.at(law.formula(), index);
    List<Fact> met = new ArrayList<>();
    for (; core.is(Op.IMPLIES); core = core.body()) {
      Optional<Fact> condition = branch.entails(core.argument(0));
      if (condition.isEmpty()) {
        return;
      }
      met.add(condition.get());
    }
    for (Term part : Formulas.conjuncts(core)) {
      if (part.is(Op.EQUAL)) {
        List<Fact> premises =
            Stream.concat(met.stream(), Stream.of(proof.instantiate(law, List.of(index)))).toList();
        Constraint.of(proof, evaluated(proof.logic(part, premises))).ifPresent(this::solve);
      }
    }
  }

  /** With constants such as max(0, 4) worked out. */
  private Fact evaluated(Fact equation) {
    return Formulas.find(
            equation.formula(),
            part ->
                Folding.rational(part).isPresent() && !proof.atoms().polynomial(part).isConstant())
        .map(
            constant -> {
              Head.Variable hole = proof.fresh("c", 0);
              Fact value = proof.evaluated(Op.EQUAL.of(constant, Folding.of(constant)), 64);
              return evaluated(
                  proof.rewrite(
                      value,
                      hole,
                      Formulas.replaced(equation.formula(), constant, hole.term()),
                      List.of(equation)));
            })
        .orElse(equation);
  }

  private void solve(Constraint equation) {
    Constraint reduced = equation;
    for (int atom : Polynomials.variables(equation.value())) {
      Constraint known = solved.get(atom);
      reduced = known == null ? reduced : reduced.reducedBy(known, Monomial.of(atom), proof.fuel());
    }
    Polynomial value = reduced.value();
    Optional<Integer> latest =
        Polynomials.variables(value).stream()
            .filter(atom -> index(atom).isPresent())
            .max(Comparator.comparing(atom -> index(atom).orElseThrow()));
    if (latest.isPresent()
        && !solved.containsKey(latest.get())
        && Polynomials.degreeIn(value, latest.get()) == 1
        && Polynomials.coefficientOf(value, latest.get(), 1).isConstant()
        && value.size() <= MAX_TERMS
        && value.constantTerm().bitLength() <= MAX_BITS) {
      // A step for each entry keeps the proof from nesting as deep as the recurrence is long.
      Fact fact = reduced.fact(proof);
      solved.put(latest.get(), Constraint.given(value, Sign.ZERO, () -> fact));
    }
  }
}
