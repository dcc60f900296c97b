package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Notions;

/** Parses {@code by step, step(k), lemma, lemma(j := k), unfold gamma}. */
final class HintParser {
  private final Tokens tokens;
  private final Map<String, Claim> lemmas = new HashMap<>();

  HintParser(Tokens tokens, List<Claim> available) {
    this.tokens = tokens;
    for (List<Claim> group : List.of(Axioms.all(), available)) {
      for (Claim lemma : group) {
        lemmas.put(lemma.name().text(), lemma);
        lemmas.put(lemma.id(), lemma);
      }
    }
  }

  /** No hints, unless {@code by} comes next. */
  Script.Hints parse(Token place, ScriptScope names) {
    List<Script.FactUse> facts = new ArrayList<>();
    List<Script.LemmaUse> uses = new ArrayList<>();
    Set<Definition> unfold = new LinkedHashSet<>();
    for (boolean more = tokens.accept("by"); more; more = tokens.accept(",")) {
      Token name = tokens.expect(Token.Kind.NAME, "the name of a step or a lemma, or 'unfold'");
      Claim lemma = lemmas.get(name.text());
      if (name.is("unfold")) {
        unfold.add(definition(tokens.expect(Token.Kind.NAME, "the name of a def"), names));
      } else if (names.facts().contains(name.text())) {
        facts.add(new Script.FactUse(name, values(names)));
      } else if (lemma != null) {
        uses.add(lemmaUse(name, lemma, names));
      } else {
        boolean isDefinition = names.scope().definitions().containsKey(name.text());
        throw name.error(
            "there is no earlier step, claim or lemma "
                + name.quoted()
                + (isDefinition ? "; write 'unfold " + name.text() + "' to use the def" : ""));
      }
    }
    return new Script.Hints(place, facts, uses, unfold);
  }

  private static Definition definition(Token name, ScriptScope names) {
    if (names.scope().heads(name).get(0) instanceof Definition definition) {
      return definition;
    }
    throw name.error(name.quoted() + " is not a def with a body to unfold");
  }

  private List<Term> values(ScriptScope names) {
    List<Term> values = new ArrayList<>();
    if (tokens.accept("(")) {
      do {
        values.add(names.parser(tokens).expression().term());
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    return values;
  }

  private Script.LemmaUse lemmaUse(Token name, Claim lemma, ScriptScope names) {
    List<Parameter> variables = lemma.statement().variables();
    Map<String, Term> given = new HashMap<>();
    if (tokens.accept("(")) {
      do {
        Parameter variable = variable(lemma, given.size());
        Token start = tokens.peek();
        Typed value = names.parser(tokens).expression();
        given.put(
            variable.name(),
            ScriptScope.valueFor(variable, value)
                .orElseThrow(
                    () ->
                        start.error(
                            "expected "
                                + described(variable.shape(), variable.type().sort())
                                + ", but found "
                                + described(value.shape(), value.term().sort()))));
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    Map<String, Term> namesakes = new HashMap<>();
    for (Parameter variable : variables) {
      Optional.ofNullable(names.scope().locals().get(variable.name()))
          .flatMap(namesake -> ScriptScope.valueFor(variable, namesake))
          .ifPresent(namesake -> namesakes.put(variable.name(), namesake));
      if (Notions.isTacit(variable)) {
        given.put(variable.name(), variable.variable().term());
      }
    }
    return new Script.LemmaUse(name, lemma, given, namesakes);
  }

  private static String described(Shape shape, Sort sort) {
    return shape.kind() == Shape.Kind.PLAIN ? sort.toString() : shape.toString();
  }

  /** The variable that is named next with {@code :=}, or else the one at this position. */
  private Parameter variable(Claim lemma, int position) {
    List<Parameter> variables =
        lemma.statement().variables().stream()
            .filter(variable -> !Notions.isTacit(variable))
            .toList();
    String listed = String.join(", ", variables.stream().map(Parameter::name).toList());
    Token place = tokens.peek();
    if (tokens.peek(1).is(":=")) {
      tokens.next();
      tokens.next();
      return variables.stream()
          .filter(variable -> place.is(variable.name()))
          .findFirst()
          .orElseThrow(
              () ->
                  place.error(
                      lemma.id() + " has no variable " + place.quoted() + "; it has " + listed));
    }
    if (position >= variables.size()) {
      throw place.error("too many values: the variables of " + lemma.id() + " are " + listed);
    }
    return variables.get(position);
  }
}
