package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * An equation that gives values of a variable, under quantifiers and conditions, as "forall(t, W(t)
 * = sum(...))" does.
 *
 * @param path the formulas from the outermost down to the equation, each a part of the one before
 */
public record ValueLaw(List<Term> path) {
  /** With a variable for each quantifier, outermost first. */
  public record Opened(
      List<Head.Variable> variables, List<Term> conditions, Term call, Term value) {}

  public static Stream<ValueLaw> in(Term formula) {
    return paths(formula)
        .map(ValueLaw::new)
        .filter(
            law ->
                law.call().head() instanceof Head.Variable
                    && law.call().sort().equals(Sort.NUMBER));
  }

  /** If the formula says nothing else. */
  public static Optional<ValueLaw> of(Term formula) {
    return in(formula)
        .filter(law -> law.path.stream().noneMatch(part -> part.is(Op.AND)))
        .findFirst();
  }

  private static Stream<List<Term>> paths(Term formula) {
    if (formula.is(Op.EQUAL)) {
      return Stream.of(List.of(formula));
    }
    boolean overNumbers =
        formula.is(Binder.Kind.FORALL) && ((Binder) formula.head()).type().arity() == 0;
    List<Term> parts =
        formula.is(Op.AND)
            ? formula.arguments()
            : overNumbers || formula.is(Op.IMPLIES) ? List.of(formula.body()) : List.of();
    return parts.stream()
        .flatMap(ValueLaw::paths)
        .map(rest -> Stream.concat(Stream.of(formula), rest.stream()).toList());
  }

  public Term formula() {
    return path.get(0);
  }

  public List<Term> quantifiers() {
    return path.stream().filter(part -> part.is(Binder.Kind.FORALL)).toList();
  }

  /** The left side, under the quantifiers. */
  public Term call() {
    return path.get(path.size() - 1).argument(0);
  }

  /** The right side, under the quantifiers. */
  public Term value() {
    return path.get(path.size() - 1).body();
  }

  public Head.Variable function() {
    return (Head.Variable) call().head();
  }

  /**
   * Whether each quantified variable is one argument of the call, which the value does not need.
   */
  public boolean isExplicit() {
    List<Term> open = call().arguments().stream().filter(each -> !each.isClosed()).toList();
    return open.stream().allMatch(each -> each.head() instanceof Head.Bound)
        && open.stream().distinct().count() == open.size()
        && open.size() == quantifiers().size()
        && !value().mentions(function());
  }

  /** Whether it is about one value of a function that has others. */
  public boolean isAtOnePlace() {
    return call().isClosed() && !call().arguments().isEmpty();
  }

  /** It stands for the quantifier at this depth. No claim can use its name. */
  public static Head.Variable variable(int depth) {
    return new Head.Variable("#" + depth, 0);
  }

  public Opened opened() {
    List<Head.Variable> variables = new ArrayList<>();
    UnaryOperator<Term> open =
        term ->
            Substitution.instantiate(term, variables.stream().map(Head.Variable::term).toList());
    List<Term> conditions = new ArrayList<>();
    for (Term part : path) {
      if (part.is(Binder.Kind.FORALL)) {
        variables.add(variable(variables.size()));
        conditions.add(open.apply(Terms.guard(part)));
      } else if (part.is(Op.IMPLIES)) {
        conditions.add(open.apply(part.argument(0)));
      }
    }
    return new Opened(variables, conditions, open.apply(call()), open.apply(value()));
  }
}
