package org.hardplus.report.argument;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.jspecify.annotations.Nullable;

/** The variables and the facts at one place of a proof. Facts are told apart by normal form. */
final class Knowledge {
  final Normalizer normalizer;
  final Set<Head.Variable> variables;

  /** Steps that rest on nothing but what is known, and can be told when they are needed. */
  final Map<Integer, Inference> available;

  private final Map<Integer, Deduction> facts;

  /** Copied steps have equal formulas, which the normalizer would compare in full each time. */
  private final IdentityHashMap<Term, Integer> literals;

  private @Nullable Evidence evidence;

  Knowledge(Normalizer normalizer, Collection<Head.Variable> variables) {
    this(normalizer, variables, new IdentityHashMap<>());
  }

  private Knowledge(
      Normalizer normalizer,
      Collection<Head.Variable> variables,
      IdentityHashMap<Term, Integer> literals) {
    this.literals = literals;
    this.normalizer = normalizer;
    this.variables = new HashSet<>(variables);
    this.available = new HashMap<>();
    this.facts = new LinkedHashMap<>();
    learn(new Deduction.Routine(Terms.TRUE, Set.of(), false));
  }

  /** What is known inside a part of the proof that supposes the condition. */
  Knowledge supposing(Term condition, Optional<Ground> ground) {
    Knowledge inner = new Knowledge(normalizer, variables, literals);
    inner.available.putAll(available);
    inner.facts.putAll(facts);
    inner.assume(condition, ground);
    return inner;
  }

  /** What is known once the variable is arbitrary. */
  Knowledge freeing(Head.Variable variable) {
    Knowledge inner = supposing(Terms.TRUE, Optional.empty());
    inner.available.clear();
    inner.facts.values().removeIf(fact -> fact.formula().mentions(variable));
    inner.facts.putIfAbsent(Normalizer.TRUE, new Deduction.Routine(Terms.TRUE, Set.of(), false));
    inner.variables.add(variable);
    return inner;
  }

  void assume(Term condition, Optional<Ground> ground) {
    evidence = null;
    learn(new Deduction.Given(condition, ground));
    if (Formulas.conjuncts(condition).size() > 1) {
      Formulas.halves(condition).forEach(half -> assume(half, ground));
    }
  }

  void learn(Deduction fact) {
    facts.putIfAbsent(literal(fact.formula()), fact);
  }

  Evidence evidence() {
    if (evidence == null) {
      List<Term> assumed =
          facts.values().stream()
              .filter(fact -> fact instanceof Deduction.Given given && given.ground().isEmpty())
              .map(Deduction::formula)
              .toList();
      evidence = new Evidence(normalizer, assumed);
    }
    return evidence;
  }

  int literal(Term formula) {
    return literals.computeIfAbsent(formula, normalizer::literal);
  }

  boolean knows(int literal) {
    return facts.containsKey(literal);
  }

  Optional<Deduction> fact(Term formula) {
    return Optional.ofNullable(facts.get(literal(formula)));
  }

  /** A variable for a reader, in place of one that the prover numbered. */
  Head.Variable unused(String wanted, Sort sort) {
    String stem = wanted.replaceAll("(_\\d+)+$", "");
    Predicate<String> taken = name -> variables.stream().anyMatch(it -> it.name().equals(name));
    List<String> others =
        List.of("i", "j", "k", "l").contains(stem)
            ? List.of("k", "j", "i", "l")
            : sort.arity() > 0 ? List.of("u", "v", "w") : List.of("s", "u", "v", "w");
    String name =
        Stream.concat(Stream.of(stem), others.stream())
            .filter(taken.negate())
            .findFirst()
            .orElseGet(() -> Printer.unusedName(stem, taken));
    return new Head.Variable(name, sort);
  }
}
