package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.checker.term.Wording;

/**
 * What a claim assumes without saying so: that its dimensions are at least 1, that E obeys the laws
 * of expectation, and that the expectations and suprema that it writes exist.
 */
public final class Background {
  private static final Shape FUNCTIONAL =
      Shape.plain(Type.unrestricted(Sort.function(List.of(Sort.function(1)))));

  // No text can spell these three names.
  public static final Head.Variable OUTCOME = new Head.Variable("ω#", 0);
  public static final Parameter EXPECTATION = new Parameter("E[·]", FUNCTIONAL);

  /** Positive at the functions of the outcome that have an expectation. */
  public static final Parameter FINITE = new Parameter("finite[·]", FUNCTIONAL);

  /** What a def takes beyond its own parameters, if its body speaks of them. */
  static final List<Parameter> SPACE =
      List.of(EXPECTATION, FINITE, new Parameter(OUTCOME.name(), Type.REAL));

  private final IdentityHashMap<Definition, Term> ofDefinitions = new IdentityHashMap<>();

  private Background() {}

  static Term expectation(Term number) {
    return Term.of(EXPECTATION.variable(), List.of(Terms.fun(OUTCOME, number)));
  }

  /** A line that is random holds at every outcome. */
  public static Term everywhere(Term formula) {
    return formula.mentions(OUTCOME) ? Terms.forall(OUTCOME, formula) : formula;
  }

  /** Whether the parameter stands under E or independent, in the def or in one that it calls. */
  static boolean averages(Definition definition, Parameter parameter) {
    return Prelude.named("are_independent").contains(definition)
        || averages(definition.body(), parameter);
  }

  private static boolean averages(Term term, Parameter parameter) {
    boolean found = false;
    for (int i = 0; i < term.arguments().size() && term.mentions(EXPECTATION.variable()); i++) {
      found |=
          term.argument(i).mentions(parameter.variable())
              && (term.head().equals(EXPECTATION.variable())
                  || averages(term.argument(i), parameter)
                  || (term.head() instanceof Definition inner
                      && averages(inner, inner.parameters().get(i))));
    }
    return found;
  }

  /** The statement with all that it leaves unsaid. */
  static Statement complete(List<Parameter> declared, List<Term> lines, Wording wording) {
    List<Parameter> variables = new ArrayList<>(declared);
    List<Term> conditions = new ArrayList<>();
    if (lines.stream().anyMatch(line -> line.mentions(EXPECTATION.variable()))) {
      variables.addAll(List.of(EXPECTATION, FINITE));
      conditions.add(
          Prelude.call("is_expectation", EXPECTATION.variable().term(), FINITE.variable().term()));
    }
    Stream<Term> sizes = variables.stream().flatMap(variable -> variable.shape().dimensions());
    for (Term size : sizes.filter(Term::hasVariables).distinct().toList()) {
      conditions.add(Op.AT_LEAST.of(size, Terms.ONE));
    }
    List<Term> granted = new ArrayList<>();
    for (Term line : lines) {
      Term existence =
          Definedness.throughout(everywhere(line), variables, new Background()::ofPart);
      if (!existence.is(Op.TRUE) && !granted.contains(existence)) {
        granted.add(existence);
        conditions.add(existence);
      }
      conditions.add(everywhere(line));
    }
    Term goal = conditions.remove(conditions.size() - 1);
    return new Statement(variables, conditions, goal, Optional.of(wording), granted);
  }

  /** That the part itself exists, and what stands in its body if it calls a def. */
  private Term ofPart(Term part) {
    if (part.head().equals(EXPECTATION.variable())) {
      return Op.GREATER.of(Term.of(FINITE.variable(), part.arguments()), Terms.ZERO);
    } else if (part.head() instanceof Named named && Prelude.named("sup_of").contains(named)) {
      return Prelude.call("has_sup", part.body());
    } else if (part.head() instanceof Definition definition) {
      Term inside = ofDefinitions.get(definition);
      if (inside == null) {
        inside = Definedness.throughout(definition.body(), definition.parameters(), this::ofPart);
        ofDefinitions.put(definition, inside);
      }
      List<Head.Variable> names =
          definition.parameters().stream().map(Parameter::variable).toList();
      return Substitution.replace(inside, names, part.arguments());
    }
    return Terms.TRUE;
  }
}
