package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/** The facts in force at one place in a proof, oldest first. */
public record Context(List<Entry> entries) {
  public static final Context EMPTY = new Context(List.of());

  /** The false assumption on which a step rests if it was passed over. Nothing discharges it. */
  static final Term MISSING_PROOF = Op.NOT.of(Op.AND.of(Terms.TRUE, Terms.TRUE));

  /** A fact, under a name that may be empty. */
  public record Entry(String name, Fact fact, boolean assumed) {}

  public Context assuming(Proof proof, String name, Term assumption) {
    return plus(new Entry(name, proof.assume(assumption), true));
  }

  public Context with(String name, Fact fact) {
    return plus(new Entry(name, fact, false));
  }

  public Context withAll(String name, List<Fact> facts) {
    List<Entry> more = new ArrayList<>(entries);
    facts.forEach(fact -> more.add(new Entry(name, fact, false)));
    return new Context(more);
  }

  private Context plus(Entry entry) {
    List<Entry> more = new ArrayList<>(entries);
    more.add(entry);
    return new Context(more);
  }

  public List<Fact> facts() {
    return entries.stream().map(Entry::fact).toList();
  }

  public List<Term> assumptions() {
    return entries.stream().filter(Entry::assumed).map(entry -> entry.fact().formula()).toList();
  }

  /** The part that rests on these assumptions alone. */
  public Context restingOn(Set<Term> assumptions) {
    return new Context(
        entries.stream()
            .filter(
                entry ->
                    entry.fact().assumptions().stream()
                        .allMatch(open -> assumptions.contains(open) || open.equals(MISSING_PROOF)))
            .toList());
  }

  public boolean has(String name) {
    return entries.stream().anyMatch(entry -> entry.name().equals(name));
  }

  Fact named(String name) {
    return entries.stream()
        .filter(entry -> entry.name().equals(name))
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .fact();
  }
}
