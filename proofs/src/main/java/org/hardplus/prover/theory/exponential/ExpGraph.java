package org.hardplus.prover.theory.exponential;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/** The laws of the graph of exp. No step is taken until a result is used. */
final class ExpGraph {
  private final Proof proof;
  private final Atoms atoms;

  ExpGraph(Proof proof) {
    this.proof = proof;
    this.atoms = proof.atoms();
  }

  /** False while the lemmas about the graph are themselves being proved. */
  static boolean isAvailable(Proof proof) {
    return proof.lemmas().has(Standard.EXP_VALUES_TANGENT);
  }

  /** The relation that a standard lemma shows, from premises that are exactly its assumptions. */
  Optional<Constraint> lemma(Standard name, List<Polynomial> values, Constraint... premises) {
    return proof.lemmas().find(name.id()).map(lemma -> apply(lemma, values, premises));
  }

  /** Likewise, with each assumption shown in the given way. */
  Optional<Constraint> lemma(
      Standard name,
      List<Polynomial> values,
      BiFunction<Polynomial, Sign, Optional<Constraint>> show) {
    if (!proof.lemmas().has(name)) {
      return Optional.empty();
    }
    Claim lemma = proof.lemmas().find(name.id()).orElseThrow();
    List<Constraint> premises = new ArrayList<>();
    Statement statement = lemma.statement();
    List<Term> conditions =
        statement.assumptions().stream()
            .flatMap(each -> Formulas.conjuncts(each).stream())
            .toList();
    for (Term condition : conditions) {
      Term instance =
          Substitution.replace(
              condition, statement.freeVariables(), values.stream().map(atoms::term).toList());
      Optional<Constraint> premise =
          Combination.read(proof.normalizer(), instance)
              .flatMap(wanted -> show.apply(wanted.value(), wanted.sign()));
      if (premise.isEmpty()) {
        return premise;
      }
      premises.add(premise.get());
    }
    return Optional.of(apply(lemma, values, premises.toArray(Constraint[]::new)));
  }

  private Constraint axiom(String name, Polynomial value, Constraint... premises) {
    return apply(Axioms.named(name).orElseThrow(), List.of(value), premises);
  }

  private Constraint apply(Claim lemma, List<Polynomial> values, Constraint... premises) {
    proof.fuel().spend(30);
    List<Term> terms = values.stream().map(atoms::term).toList();
    Term goal =
        Substitution.replace(lemma.statement().goal(), lemma.statement().freeVariables(), terms);
    Combination.Signed shown = Combination.read(proof.normalizer(), goal).orElseThrow();
    return Constraint.given(
        shown.value(),
        shown.sign(),
        () -> conclude(goal, proof.lemmas().instance(lemma, terms), premises));
  }

  private Fact conclude(Term conclusion, Fact instance, Constraint... premises) {
    List<Fact> facts = new ArrayList<>(List.of(instance));
    Arrays.stream(premises).forEach(premise -> facts.add(premise.fact(proof)));
    return proof.logic(conclusion, facts);
  }

  GraphPoint origin() {
    return point(Polynomial.ZERO, lemma(Standard.EXP_ZERO, List.of()).orElseThrow());
  }

  GraphPoint exp(Polynomial log) {
    return point(log, Constraint.plain(Polynomial.ZERO));
  }

  GraphPoint log(Constraint positive) {
    return point(
        atoms.call(Op.LOG, positive.value()), axiom("exp_log", positive.value(), positive));
  }

  Optional<GraphPoint> soft(Polynomial argument) {
    return lemma(Standard.EXP_SOFT, List.of(argument))
        .map(equation -> point(atoms.call(Op.SOFT, argument), equation));
  }

  private GraphPoint point(Polynomial log, Constraint equation) {
    return new GraphPoint(log, atoms.call(Op.EXP, log).subtract(equation.value()), equation);
  }

  /** The same point, given that its value minus another polynomial is zero. */
  GraphPoint revalued(GraphPoint point, Constraint difference) {
    return point(point.log(), point.equation().plus(difference));
  }

  Constraint positive(GraphPoint point) {
    return law(Standard.EXP_VALUE_POSITIVE, point);
  }

  /** Says p*(1/p) - 1 = 0. */
  Constraint reciprocal(Constraint nonzero) {
    Polynomial value = nonzero.value();
    return axiom("inverse", value, nonzero.nonzero(proof, value));
  }

  GraphPoint inverse(GraphPoint point) {
    return point(point.log().negate(), law(Standard.EXP_VALUE_INVERTED, point));
  }

  GraphPoint root(GraphPoint point) {
    return point(point.log().scale(Rational.of(1, 2)), law(Standard.EXP_VALUE_ROOT, point));
  }

  GraphPoint realPower(GraphPoint base, Polynomial exponent) {
    return point(
        base.log().multiply(exponent),
        lemma(
                Standard.EXP_VALUE_POWER,
                List.of(base.log(), base.value(), exponent),
                base.equation())
            .orElseThrow());
  }

  GraphPoint times(GraphPoint first, GraphPoint second) {
    if (first.value().equals(Polynomial.ONE) && first.isOrigin()) {
      return second;
    }
    proof.fuel().spend(4L * first.value().size() * second.value().size());
    return point(
        first.log().add(second.log()),
        law(Standard.EXP_VALUES_MULTIPLY, first, second).orElseThrow());
  }

  GraphPoint power(GraphPoint base, int exponent) {
    if (exponent <= 0) {
      return exponent == 0 ? origin() : power(inverse(base), -exponent);
    }
    if (exponent == 1) {
      return base;
    }
    GraphPoint half = power(base, exponent / 2);
    GraphPoint even = times(half, half);
    return exponent % 2 == 0 ? even : times(even, base);
  }

  /** From the sign of first.log - second.log, the same sign for the difference of the values. */
  Constraint compareValues(GraphPoint first, GraphPoint second, Constraint logs) {
    return ordered(first, second, logs, first.value().subtract(second.value()));
  }

  /** From the sign of first.value - second.value, the same sign for the difference of the logs. */
  Constraint compareLogs(GraphPoint first, GraphPoint second, Constraint values) {
    return ordered(first, second, values, first.log().subtract(second.log()));
  }

  private Constraint ordered(
      GraphPoint first, GraphPoint second, Constraint known, Polynomial gap) {
    return Constraint.given(
        gap,
        known.sign(),
        () -> {
          Term[] values = coordinates(first, second).stream().map(atoms::term).toArray(Term[]::new);
          return conclude(
              atoms.relation(gap, known.sign()),
              proof.lemmas().standard(Standard.EXP_VALUES_ORDERED, values).orElseThrow(),
              first.equation(),
              second.equation(),
              known);
        });
  }

  /** That a point lies above the tangent at the base. */
  Constraint tangent(GraphPoint base, GraphPoint point) {
    return law(Standard.EXP_VALUES_TANGENT, base, point).orElseThrow();
  }

  /** A lemma about two points, which may have a further premise. */
  Optional<Constraint> law(
      Standard name, GraphPoint first, GraphPoint second, Constraint... further) {
    List<Constraint> premises = new ArrayList<>(List.of(first.equation(), second.equation()));
    premises.addAll(List.of(further));
    return lemma(name, coordinates(first, second), premises.toArray(Constraint[]::new));
  }

  private Constraint law(Standard name, GraphPoint point) {
    return lemma(name, List.of(point.log(), point.value()), point.equation()).orElseThrow();
  }

  private static List<Polynomial> coordinates(GraphPoint first, GraphPoint second) {
    return List.of(first.log(), first.value(), second.log(), second.value());
  }
}
