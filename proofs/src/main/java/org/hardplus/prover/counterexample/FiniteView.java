package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Extremum;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.ValueLaw;

/**
 * Writes the formulas of a claim so that doubles can evaluate them at small sizes. A law for all
 * integers is cut down to the first few, and there are only a few outcomes, all equally likely.
 */
final class FiniteView {
  /** No integer variable may pass this, so that its neighbours lie within the cut laws. */
  static final int LARGEST_INTEGER = 3;

  private static final int LAST_INDEX = LARGEST_INTEGER + 2;
  private static final int OUTCOMES = 3;
  private static final List<Parameter> TACIT = List.of(Background.EXPECTATION, Background.FINITE);

  /** Each is one bit of the outcome. */
  private static final int COINS = LARGEST_INTEGER;

  private final FixedValues fixed;
  private final Set<Head> independent = new HashSet<>();
  private final List<Term> assumptions = new ArrayList<>();
  private final int outcomes;
  private final List<Term> tacitValues;

  FiniteView(Statement statement) {
    for (Term part : Formulas.conjuncts(Terms.all(statement.assumptions()))) {
      if (!Notions.is(part.head(), "is_expectation") && !notesIndependence(part)) {
        assumptions.add(part);
      }
    }
    outcomes = independent.isEmpty() ? OUTCOMES : 1 << COINS;
    FiniteSpace space =
        FiniteSpace.of(Collections.nCopies(outcomes - 1, Terms.number(Rational.of(1, outcomes))));
    tacitValues = TACIT.stream().map(space::value).toList();
    fixed = new FixedValues(statement.variables(), assumptions);
  }

  /** Whether it says that the members of one sequence are independent. */
  private boolean notesIndependence(Term formula) {
    if (!Notions.is(formula.head(), "are_independent")) {
      return false;
    }
    List<Term> place = IntStream.range(0, 3).mapToObj(i -> ValueLaw.variable(i).term()).toList();
    Set<Term> random =
        Formulas.findAll(
            Substitution.apply(formula.body(), place),
            part -> part.arguments().contains(place.get(0)));
    boolean sequence =
        random.stream()
            .allMatch(
                call ->
                    call.head() instanceof Head.Variable
                        && call.arguments().indexOf(place.get(1)) == 1);
    if (sequence) {
      random.forEach(call -> independent.add(call.head()));
    }
    return sequence;
  }

  /** Those that are left to choose. */
  List<Parameter> variables() {
    return fixed.others().stream().filter(each -> !Notions.isTacit(each)).toList();
  }

  /** Nothing if one of them is beyond this view, as a law for all vectors is. */
  Optional<List<Term>> assumptions() {
    return of(Terms.all(fixed.rest())).map(Formulas::conjuncts);
  }

  /** The variables of which something is assumed at more places than this view has. */
  Set<Head.Variable> endless() {
    return Formulas.findAll(Terms.all(fixed.rest()), Problem::isUnbounded).stream()
        .flatMap(law -> law.variables().stream())
        .collect(Collectors.toSet());
  }

  Optional<Term> of(Term formula) {
    Term finite =
        cut(
            Substitution.replace(
                Formulas.unfolded(fixed.withValues(formula), definition -> true),
                TACIT.stream().map(Parameter::variable).toList(),
                tacitValues));
    return Optional.of(finite).filter(all -> Formulas.find(all, FiniteView::isBeyond).isEmpty());
  }

  private static boolean isBeyond(Term part) {
    return Problem.isUnbounded(part)
        || part.is(Op.SUP) && Extremum.of(part).isEmpty()
        || part.head() instanceof Head.Variable
            && part.arguments().stream().anyMatch(argument -> argument.sort().arity() > 0);
  }

  private Term cut(Term term) {
    List<Term> parts = new ArrayList<>(term.arguments().stream().map(this::cut).toList());
    if (independent.contains(term.head())) {
      parts.set(0, coin(parts.get(0), parts.get(1)));
    } else if (term.is(Binder.Kind.FORALL) && Problem.isUnbounded(term)) {
      Binder binder = (Binder) term.head();
      Binder ranged = Binder.ranged(Binder.Kind.FORALL, binder.name());
      if (Notions.isAboutOutcomes(term)) {
        return Term.of(ranged, List.of(Terms.ONE, Terms.number(outcomes), parts.get(0)));
      } else if (List.of(Type.NAT, Type.INT).contains(binder.type())) {
        Term first = Terms.number(binder.type().equals(Type.NAT) ? 0 : -1);
        return Term.of(ranged, List.of(first, Terms.number(LAST_INDEX), parts.get(0)));
      }
    }
    return Term.of(term.head(), parts);
  }

  /** The bit of the outcome on which the member at this index depends. */
  private static Term coin(Term outcome, Term index) {
    Term weight = Op.POWER.of(Terms.number(2), remainder(index, COINS));
    return remainder(Op.FLOOR.of(Op.DIVIDE.of(outcome, weight)), 2);
  }

  private static Term remainder(Term whole, int divisor) {
    Term by = Terms.number(divisor);
    return Op.SUBTRACT.of(whole, Op.MULTIPLY.of(by, Op.FLOOR.of(Op.DIVIDE.of(whole, by))));
  }
}
