package org.hardplus.prover.script;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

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

  Head.Variable unusedVariable(String name, int arity) {
    return new Head.Variable(Printer.unusedName(name, variables::contains), arity);
  }

  ScriptScope withVariable(String name, Head.Variable variable) {
    return new ScriptScope(
        scope.with(name, variable.term()), plus(variables, variable.name()), facts);
  }

  ScriptScope withValue(String name, Term value) {
    return new ScriptScope(scope.with(name, value), variables, facts);
  }

  ScriptScope withFact(String name) {
    return new ScriptScope(scope, variables, plus(facts, name));
  }

  Head.Variable variable(Token name) {
    Term meaning = scope.locals().get(name.text());
    if (meaning != null
        && Terms.plainHead(meaning).orElse(Op.FALSE) instanceof Head.Variable variable) {
      return variable;
    }
    throw name.error("expected a variable, but found " + name.quoted());
  }

  private static Set<String> plus(Set<String> names, String name) {
    Set<String> more = new HashSet<>(names);
    more.add(name);
    return more;
  }
}
