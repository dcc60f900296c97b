package org.hardplus.prover.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;

/**
 * A parsed proof script.
 *
 * @param definedness what helps to show that the claim's terms are defined
 */
public record Script(
    Block body,
    Hints definedness,
    Optional<Map<String, Certificate.Value>> counterexample,
    Optional<Map<String, Certificate.Value>> example) {

  /** How a goal is to be shown. */
  public sealed interface Justification {}

  /** By automation, with these to go on. The token is where a failure is reported. */
  public record Hints(
      Token place, List<FactUse> facts, List<LemmaUse> lemmas, Set<Definition> unfold)
      implements Justification {
    static Hints none(Token place) {
      return new Hints(place, List.of(), List.of(), Set.of());
    }

    boolean namesNothing() {
      return facts.isEmpty() && lemmas.isEmpty();
    }
  }

  /** An earlier step, at these values if it is universal. */
  public record FactUse(Token name, List<Term> values) {}

  /** A lemma, with the values given to its variables and those that share a name with them. */
  public record LemmaUse(
      Token name, Claim lemma, Map<String, Term> given, Map<String, Term> namesakes) {}

  /** By moves, each of which adds a fact or changes the goal, and then by automation. */
  public record Block(List<Move> moves, Hints finish) implements Justification {}

  /** An abbreviation. Its value is a function if it has parameters. */
  public record Let(String name, List<Parameter> parameters, Term value, Shape shape) {
    Typed typed() {
      return new Typed(value, shape);
    }
  }

  /** One line of a block. */
  public sealed interface Move {}

  /** The goal is "for all": show it of this variable. */
  public record Fix(Head.Variable variable) implements Move {}

  /** The goal is an implication: suppose its condition. */
  public record Suppose() implements Move {}

  /** The goal is a defined predicate: show its body. */
  public record Open() implements Move {}

  /** Shows a formula. The name may be empty. */
  public record Have(String name, Term formula, Justification justification) implements Move {}

  /** Shows each link of a chain, and so the relation between its ends. */
  public record Calc(String name, List<Have> links, Term conclusion) implements Move {}

  /** Shows that values with a property exist, and names them. */
  public record Obtain(
      String name, List<Parameter> variables, Term property, Justification justification)
      implements Move {}

  /** Shows the goal where the condition holds; the rest of the block does the other case. */
  public record Case(Term condition, Justification justification) implements Move {}

  /** Shows the goal up to the start; the rest of the block may use it one step earlier. */
  public record Induct(
      Token place,
      Head.Variable variable,
      Term start,
      boolean downward,
      List<Head.Variable> general,
      Justification base)
      implements Move {}

  /** The goal is "there is": show it of this value. */
  public record Witness(Token place, Term value) implements Move {}

  /** Supposes that the goal is false, to show {@code false}. */
  public record Contradiction() implements Move {}
}
