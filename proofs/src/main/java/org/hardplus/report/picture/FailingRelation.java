package org.hardplus.report.picture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Approximation;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.proof.Formulas;

/**
 * The relation to blame for a false condition, as doubles see it.
 *
 * @param point the counterexample, after the indices at which the quantifiers on the way fail
 * @param indices how many of the point's variables are such indices
 * @param guards where these hold too, the condition fails if the relation does
 */
record FailingRelation(Term relation, Valuation point, int indices, List<Term> guards) {
  private static final int MAX_STEPS = 200;

  static Optional<FailingRelation> of(Term condition, Valuation point) {
    Optional<FailingRelation> found =
        Optional.of(new FailingRelation(condition, point, 0, List.of()));
    for (int i = 0; i < MAX_STEPS && found.isPresent() && !found.get().relation.isRelation(); i++) {
      found = found.get().inner();
    }
    return found.filter(last -> last.relation.isRelation());
  }

  private Optional<FailingRelation> inner() {
    if (relation.is(Op.AND)) {
      return relation.arguments().stream().filter(this::isFalse).findFirst().map(this::with);
    } else if (relation.is(Op.IMPLIES)) {
      return Optional.of(
          new FailingRelation(
              relation.body(), point, indices, joined(relation.argument(0), guards)));
    } else if (relation.is(Op.NOT) && relation.body().isRelation()) {
      return Optional.of(with(Formulas.positive(relation)));
    } else if (relation.head() instanceof Definition definition) {
      return Optional.of(with(definition.unfold(relation.arguments())));
    }
    return relation.is(Binder.Kind.FORALL)
        ? point.firstFalseIndex(relation).map(this::at)
        : Optional.empty();
  }

  private FailingRelation at(Rational value) {
    Binder binder = (Binder) relation.head();
    Set<String> taken = point.variables().stream().map(Parameter::name).collect(Collectors.toSet());
    Parameter index =
        new Parameter(Printer.unusedName(binder.name(), taken::contains), binder.type());
    Term variable = index.variable().term();
    return new FailingRelation(
        Substitution.instantiate(relation.body(), List.of(variable)),
        new Valuation(
            joined(index, point.variables()), joined(Terms.number(value), point.values())),
        indices + 1,
        joined(
            binder.ranged()
                ? Terms.inRange(variable, relation.argument(0), relation.argument(1))
                : index.type().contains(variable),
            guards));
  }

  private boolean isFalse(Term formula) {
    return Approximation.inDoubles(point.at(formula), Map.of()) == 0;
  }

  private FailingRelation with(Term part) {
    return new FailingRelation(part, point, indices, guards);
  }

  private static <T> List<T> joined(T first, List<T> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
