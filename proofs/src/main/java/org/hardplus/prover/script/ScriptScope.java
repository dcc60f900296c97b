package org.hardplus.prover.script;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Notions;

/**
 * What a script can refer to at one place.
 *
 * @param variables the kernel's names of all variables in force, hidden ones too
 * @param facts the names of earlier steps
 */
record ScriptScope(Scope scope, Set<String> variables, Set<String> facts) {
  static ScriptScope of(Scope definitions, List<Parameter> variables) {
    return new ScriptScope(
        definitions.with(variables),
        Set.copyOf(variables.stream().map(Parameter::name).toList()),
        Set.of());
  }

  TermParser parser(Tokens tokens) {
    return new TermParser(tokens, scope);
  }

  Head.Variable unusedVariable(String name, Sort sort) {
    return new Head.Variable(Printer.unusedName(name, variables::contains), sort);
  }

  ScriptScope withVariable(String name, Head.Variable variable, Shape shape) {
    return new ScriptScope(
        scope.with(name, Typed.of(variable, shape).onEntriesAlone()),
        plus(variables, variable.name()),
        facts);
  }

  ScriptScope withValue(String name, Typed value) {
    return new ScriptScope(scope.with(name, value), variables, facts);
  }

  ScriptScope withFact(String name) {
    return new ScriptScope(scope, variables, plus(facts, name));
  }

  Head.Variable variable(Token name) {
    Typed meaning = scope.locals().get(name.text());
    if (meaning != null
        && Terms.plainHead(meaning.term()).orElse(Op.FALSE) instanceof Head.Variable variable) {
      return variable;
    }
    throw name.error("expected a variable, but found " + name.quoted());
  }

  /** What is random holds at every outcome, unless the block is about one outcome already. */
  Term closed(Term formula) {
    return variables.contains(Background.OUTCOME.name()) ? formula : Background.everywhere(formula);
  }

  /** The value as a lemma's variable takes it, if it has the right sort. */
  static Optional<Term> valueFor(Parameter variable, Typed value) {
    Term term = value.term();
    if (variable.shape().kind() == Shape.Kind.RANDOM && !term.isFormula()) {
      term = Terms.fun(Background.OUTCOME, term);
    }
    return Optional.of(uncut(term, 0)).filter(found -> found.sort().equals(variable.type().sort()));
  }

  /** A lemma cuts off the vectors that it passes to a function itself. */
  private static Term uncut(Term function, int position) {
    if (!(function.head() instanceof Binder binder) || binder.kind() != Binder.Kind.FUN) {
      return function;
    }
    Head.Variable argument = new Head.Variable("#" + position, binder.type().sort());
    Term body = Substitution.instantiate(function.body(), List.of(argument.term()));
    return Terms.bind(binder, argument, uncut(Notions.uncut(body, argument), position + 1));
  }

  private static Set<String> plus(Set<String> names, String name) {
    Set<String> more = new HashSet<>(names);
    more.add(name);
    return more;
  }
}
