package org.hardplus.prover.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Notions;

/** Reads the lines at the top of a script by which a lemma applies without being named. */
public final class Triggers {
  private static final Map<Token, List<Trigger>> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** The lemma applies where all the terms are met; if late, only in a thorough search. */
  public record Trigger(List<Term> terms, boolean late) {}

  private Triggers() {}

  static List<Trigger> of(Claim lemma) {
    List<Token> script = lemma.script();
    if (script.size() < 2 || !(script.get(1).is("trigger") || script.get(1).is("late"))) {
      return List.of();
    }
    return KNOWN.computeIfAbsent(
        lemma.name(), name -> parse(lemma, new Tokens(script.subList(1, script.size()))));
  }

  public static List<Trigger> parse(Claim lemma, Tokens tokens) {
    Map<String, Set<Named>> definitions = new HashMap<>();
    for (Term condition : lemma.statement().conditions()) {
      condition.visit(
          part -> {
            if (part.head() instanceof Named named) {
              // The prelude has a def of this name for each kind of argument.
              if (!Notions.is(named, named.name())) {
                definitions.put(named.name(), Set.of(named));
              }
            }
          });
    }
    TermParser parser =
        new TermParser(
            tokens, new Scope(definitions, Map.of()).with(lemma.statement().variables()));
    List<Trigger> triggers = new ArrayList<>();
    while (tokens.peek().is("trigger") || tokens.peek().is("late")) {
      boolean late = tokens.accept("late");
      Token start = tokens.expect("trigger");
      List<Term> terms = new ArrayList<>();
      do {
        terms.add(parser.operand().term());
      } while (tokens.accept(","));
      for (Head.Variable variable : lemma.statement().freeVariables()) {
        if (terms.stream().noneMatch(term -> term.mentions(variable))) {
          throw start.error(
              "this trigger does not mention "
                  + variable.name()
                  + ", so it cannot give it a value");
        }
      }
      triggers.add(new Trigger(terms, late));
    }
    return triggers;
  }
}
