package org.hardplus.prover.counterexample;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;

/**
 * What some formulas ask of their function variables, which decides the form that each is given.
 *
 * @param everywhere the functions of which they speak at infinitely many reals or vectors
 * @param endless the sequences of which they speak at infinitely many indices
 * @param potentials for each function that serves as a gradient, the one of which it is that
 */
record FunctionRoles(
    Set<Parameter> everywhere, Set<Parameter> endless, Map<Parameter, Parameter> potentials) {
  static FunctionRoles in(List<Parameter> variables, List<Term> formulas) {
    FunctionRoles roles =
        new FunctionRoles(new HashSet<>(), new HashSet<>(), new LinkedHashMap<>());
    Map<Head.Variable, Parameter> functions = new HashMap<>();
    variables.stream()
        .filter(variable -> !domain(variable).isEmpty() && !Notions.isTacit(variable))
        .forEach(variable -> functions.put(variable.variable(), variable));
    for (Term formula : formulas) {
      for (Term part :
          Formulas.findAll(
              formula, each -> Problem.isUnbounded(each) || SeriesEstimate.isAbout(each))) {
        List<Parameter> mentioned =
            part.variables().stream()
                .flatMap(each -> Stream.ofNullable(functions.get(each)))
                .toList();
        if (!(part.head() instanceof Binder binder)) {
          roles.endless.addAll(mentioned);
        } else if (!binder.name().equals(Background.OUTCOME.name())) {
          boolean whole = binder.type().arity() == 0 && !binder.type().equals(Type.REAL);
          mentioned.stream()
              .filter(function -> takesBound(function, part))
              .forEach((whole ? roles.endless : roles.everywhere)::add);
          if (!whole && !formula.is(Op.NOT)) {
            roles.pair(mentioned, Problem.isUnbounded(part.body()) || binder.type().arity() > 0);
          }
        }
      }
    }
    return roles;
  }

  /** The arguments that a text gives to the variable, if it is a function. */
  static List<Shape> domain(Parameter variable) {
    Shape shape =
        variable.shape().kind() == Shape.Kind.RANDOM ? variable.shape().last() : variable.shape();
    return shape.kind() == Shape.Kind.ARRAY || shape.kind() == Shape.Kind.SET
        ? List.of()
        : shape.domain();
  }

  private static boolean takesBound(Parameter function, Term quantified) {
    Head.Variable bound = new Head.Variable("?bound", ((Binder) quantified.head()).type().sort());
    int first = function.shape().kind() == Shape.Kind.RANDOM ? 1 : 0;
    return Formulas.find(
            Substitution.instantiate(quantified.body(), List.of(bound.term())),
            part ->
                part.head().equals(function.variable())
                    && part.arguments().subList(first, first + domain(function).size()).stream()
                        .anyMatch(each -> each.mentions(bound)))
        .isPresent();
  }

  /**
   * In a law such as f(y) >= f(x) + g(x)*(y - x), a function that fits is taken for the gradient.
   */
  private void pair(List<Parameter> mentioned, boolean likelyLaw) {
    for (Parameter function : likelyLaw ? mentioned : List.<Parameter>of()) {
      for (Parameter gradient : mentioned) {
        if (!function.equals(gradient)
            && isFree(function)
            && isFree(gradient)
            && fits(function.shape(), gradient.shape())) {
          potentials.put(gradient, function);
        }
      }
    }
  }

  private boolean isFree(Parameter function) {
    return !potentials.containsKey(function)
        && !potentials.containsValue(function)
        && function.shape().kind() != Shape.Kind.RANDOM;
  }

  private static boolean fits(Shape function, Shape gradient) {
    return function.last().type().equals(Type.REAL)
        && function.domain().equals(gradient.domain())
        && gradient.last().type().result().equals(Type.REAL)
        && gradient.domain().contains(gradient.last());
  }

  /** Whether a table of values will not do for the variable, because of a real or a vector. */
  boolean needsProfile(Parameter variable) {
    return variable.type().result().equals(Type.REAL)
        && !Notions.isTacit(variable)
        && domain(variable).stream()
            .anyMatch(
                part ->
                    part.type().arity() > 0
                        || (part.type().equals(Type.REAL) && everywhere.contains(variable)));
  }

  boolean needsTrend(Parameter variable) {
    return endless.contains(variable) && !needsProfile(variable);
  }
}
