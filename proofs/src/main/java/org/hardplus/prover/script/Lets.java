package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;

/** Reads the abbreviations of a script. */
public final class Lets {
  private Lets() {}

  /** What follows the word {@code let}. */
  static Script.Let parse(Tokens tokens, ScriptScope outer) {
    Token name = Declarations.newName(tokens);
    List<Parameter> parameters = Declarations.parameters(tokens, earlier -> outer.scope());
    ScriptScope names = outer;
    List<Head.Variable> variables = new ArrayList<>();
    for (Parameter parameter : parameters) {
      Head.Variable variable = names.unusedVariable(parameter.name(), parameter.type().sort());
      names = names.withVariable(parameter.name(), variable, parameter.shape());
      variables.add(variable);
    }
    tokens.expect("=");
    Token start = tokens.peek();
    Typed body = names.parser(tokens).expression();
    Term value = body.term();
    if (!variables.isEmpty() && value.isFormula()) {
      throw start.error("expected a number, but found a formula");
    }
    for (int i = variables.size() - 1; i >= 0; i--) {
      value = Terms.fun(variables.get(i), value);
    }
    Shape shape =
        variables.isEmpty()
            ? body.shape()
            : Shape.function(parameters.stream().map(Parameter::shape).toList(), body.shape());
    return new Script.Let(name.text(), parameters, value, shape);
  }

  /** Those that speak only of a certificate's defs and variables, and so can occur in it. */
  public static List<Script.Let> in(
      List<Token> script, Scope definitions, Collection<Head.Variable> variables) {
    ScriptScope names = ScriptScope.of(definitions, List.of());
    for (Head.Variable variable : variables) {
      names =
          names.withVariable(
              variable.name(), variable, Shape.plain(Type.unrestricted(variable.sort())));
    }
    List<Script.Let> lets = new ArrayList<>();
    for (int i = 0; i + 1 < script.size(); i++) {
      Optional<Script.Let> let =
          script.get(i).is("let")
              ? known(script.subList(i + 1, script.size()), names)
              : Optional.empty();
      if (let.isPresent()) {
        lets.add(let.get());
        names = names.withValue(let.get().name(), let.get().typed());
      }
    }
    return lets;
  }

  private static Optional<Script.Let> known(List<Token> rest, ScriptScope names) {
    try {
      return Optional.of(parse(new Tokens(rest), names));
    } catch (SourceError unknownName) {
      return Optional.empty();
    }
  }
}
