package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/** The atoms that the relations on a branch speak of, with the atoms in their arguments. */
public final class AtomIndex {
  private final Proof proof;
  private final List<Integer> atoms = new ArrayList<>();
  private final Map<Integer, Integer> generations = new HashMap<>();
  private int taken;

  AtomIndex(Proof proof) {
    this.proof = proof;
  }

  AtomIndex(AtomIndex other) {
    this.proof = other.proof;
    atoms.addAll(other.atoms);
    generations.putAll(other.generations);
    this.taken = other.taken;
  }

  /** Each atom comes after those in its arguments. */
  public List<Integer> all() {
    return Collections.unmodifiableList(atoms);
  }

  public List<Integer> withHead(Predicate<Head> wanted) {
    return atoms.stream().filter(atom -> wanted.test(proof.atoms().head(atom))).toList();
  }

  public List<Integer> of(Op op) {
    return withHead(head -> head == op);
  }

  public boolean has(Op op) {
    return !of(op).isEmpty();
  }

  /** Whether the claim itself speaks of the atom, and no instance brought it in. */
  public boolean isGiven(int atom) {
    return contains(atom) && generation(atom) == 0;
  }

  public List<Term> given() {
    return atoms.stream().filter(this::isGiven).map(proof.atoms()::term).toList();
  }

  public boolean contains(int atom) {
    return generations.containsKey(atom);
  }

  public int generation(int atom) {
    return generations.getOrDefault(atom, 0);
  }

  public void register(Polynomial polynomial, Origin origin) {
    if (origin.kind() == Origin.Kind.QUIET) {
      return;
    }
    for (int atom : Polynomials.variables(polynomial)) {
      if (generations.putIfAbsent(atom, origin.generation()) == null) {
        numberArguments(proof, atom).forEach(argument -> register(argument, origin));
        atoms.add(atom);
      }
    }
  }

  /** The arguments that are always evaluated: not a branch of an if, a body or a function. */
  public static List<Polynomial> numberArguments(Proof proof, int atom) {
    Head head = proof.atoms().head(atom);
    List<Polynomial> arguments = proof.atoms().arguments(atom);
    if (head == Op.IF || head == Op.DIVIDE) {
      return head == Op.IF ? List.of() : arguments;
    }
    if (head instanceof Binder) {
      return arguments.subList(0, 2);
    }
    Term term = proof.atoms().term(atom);
    List<Polynomial> numbers = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (term.argument(i).sort().arity() == 0) {
        numbers.add(arguments.get(i));
      }
    }
    return numbers;
  }

  /** The atoms that were registered since this was last called. */
  List<Integer> takeNew() {
    List<Integer> fresh = List.copyOf(atoms.subList(taken, atoms.size()));
    taken = atoms.size();
    return fresh;
  }
}
