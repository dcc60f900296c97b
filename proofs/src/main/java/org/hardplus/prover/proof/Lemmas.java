package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** The axioms and earlier claims that a proof may use, and their instances. */
public final class Lemmas {
  private record Instance(String id, boolean axiom, List<Term> values) {}

  private final Proof proof;
  private final Map<String, Claim> available = new LinkedHashMap<>();
  private final Map<Instance, Fact> instances = new HashMap<>();

  Lemmas(Proof proof, List<Claim> lemmas) {
    this.proof = proof;
    lemmas.forEach(lemma -> available.put(lemma.id(), lemma));
  }

  public Collection<Claim> all() {
    return available.values();
  }

  public Optional<Claim> find(String id) {
    return Optional.ofNullable(available.get(id));
  }

  public boolean has(Standard lemma) {
    return available.containsKey(lemma.id());
  }

  /** Whether this is an axiom or one of the lemmas that may be used. */
  public boolean offers(Claim lemma) {
    return available.get(lemma.id()) == lemma || Axioms.named(lemma.id()).orElse(null) == lemma;
  }

  /** An axiom at these values: its types and assumptions imply its goal. */
  public Fact axiom(String name, Term... values) {
    return instance(Axioms.named(name).orElseThrow(), List.of(values));
  }

  /** The axiom that defines a piecewise function, at these arguments. */
  public Fact definition(Op op, List<Term> arguments) {
    return axiom(op.symbol() + "_definition", arguments.toArray(Term[]::new));
  }

  /** Likewise a lemma of the standard library, which is missing while that library is proved. */
  public Optional<Fact> standard(Standard name, Term... values) {
    return find(name.id()).map(lemma -> instance(lemma, List.of(values)));
  }

  /** The goal of a standard lemma that may be used, from facts that give all its conditions. */
  public Fact conclude(Standard name, List<Fact> given, Term... values) {
    Fact instance = standard(name, values).orElseThrow();
    Statement statement = find(name.id()).orElseThrow().statement();
    Term goal = Substitution.replace(statement.goal(), statement.freeVariables(), List.of(values));
    return proof.logic(goal, Stream.concat(Stream.of(instance), given.stream()).toList());
  }

  /** A lemma or axiom at these values, without what it says of definedness. */
  public Fact instance(Claim lemma, List<Term> values) {
    Instance key = new Instance(lemma.id(), isAxiom(lemma), values);
    Fact instance = instances.get(key);
    if (instance == null) {
      Statement statement = lemma.statement();
      List<Term> conditions = new ArrayList<>();
      statement
          .variables()
          .forEach(
              variable -> conditions.add(variable.type().contains(variable.variable().term())));
      conditions.addAll(statement.assumptions());
      Term general = Terms.implies(Terms.all(conditions), statement.goal());
      instance =
          proof.logic(
              Substitution.replace(general, statement.freeVariables(), values),
              whole(lemma, values));
      instances.put(key, instance);
    }
    return instance;
  }

  /** A lemma or axiom at these values, with what it says of definedness. */
  public Fact whole(Claim lemma, List<Term> values) {
    Fact general =
        proof.apply(isAxiom(lemma) ? Rule.AXIOM : Rule.LEMMA, List.of(), List.of(), lemma.id());
    return values.isEmpty() ? general : proof.instantiate(general, values);
  }

  private boolean isAxiom(Claim lemma) {
    return available.get(lemma.id()) != lemma;
  }
}
