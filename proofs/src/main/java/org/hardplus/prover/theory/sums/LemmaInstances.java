package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;

/**
 * Instances of library lemmas that are gathered for a branch. They are added together at the end,
 * so that the search for one's conditions is not slowed by the others.
 */
public final class LemmaInstances {
  private static final long CONDITION_FUEL = 120_000;
  private static final String IN_CONDITION = "in a lemma's condition";

  /** A method that looks for instances. */
  public record Finder(Method method, Consumer<LemmaInstances> collector) {}

  private final Branch branch;
  private final Search search;
  private final Proof proof;
  private final List<Fact> found = new ArrayList<>();
  private final Map<Term, Optional<Fact>> conditions = new HashMap<>();

  private LemmaInstances(Branch branch, Search search) {
    this.branch = branch;
    this.search = search;
    this.proof = branch.proof();
  }

  /** The tactic that adds what these methods find. */
  public static Tactic tactic(List<Finder> finders) {
    return (branch, search) -> {
      LemmaInstances findings = new LemmaInstances(branch, search);
      int before = branch.changes();
      finders.forEach(findings::gather);
      findings.found.forEach(fact -> branch.add(fact, new Origin(Origin.Kind.INSTANCE, 1)));
      return branch.changes() != before;
    };
  }

  private void gather(Finder finder) {
    int before = found.size();
    int changes = branch.changes();
    proof
        .fuel()
        .ledger()
        .wins(
            finder.method(),
            () -> {
              finder.collector().accept(this);
              return found.size() > before || branch.changes() > changes;
            });
  }

  Branch branch() {
    return branch;
  }

  Proof proof() {
    return proof;
  }

  /** Whether this branch belongs to the search for a condition. */
  boolean isNested() {
    return branch.hasMark(IN_CONDITION);
  }

  /** Whether the formula can be shown with little effort. If so, it is kept as a finding. */
  boolean establish(Term formula) {
    Optional<Fact> shown = show(formula, CONDITION_FUEL);
    shown.ifPresent(found::add);
    return shown.isPresent();
  }

  private Optional<Fact> show(Term formula, long fuel) {
    return conditions.computeIfAbsent(
        formula,
        key ->
            Series.proveAside(
                branch,
                formula,
                fuel,
                child -> {
                  child.firstTime(IN_CONDITION);
                  return search.refute(child);
                }));
  }

  /**
   * Keeps an instance of a lemma if its universal conditions can be shown, and returns whether they
   * can. Its other conditions are left to the search.
   */
  boolean apply(Standard lemma, Term... values) {
    return applyWithin(CONDITION_FUEL, lemma, values);
  }

  /** The same with so much fuel for each condition. */
  boolean applyWithin(long fuel, Standard lemma, Term... values) {
    Optional<Fact> instance = proof.lemmas().standard(lemma, values);
    if (instance.isEmpty() || branch.isClosed()) {
      return false;
    }
    Term formula = instance.get().formula();
    List<Fact> premises = new ArrayList<>(List.of(instance.get()));
    List<Term> left = new ArrayList<>();
    for (Term condition : Formulas.conjuncts(formula.argument(0))) {
      Optional<Fact> holds =
          Formulas.isUniversal(condition) ? show(condition, fuel) : branch.entails(condition);
      if (holds.isEmpty() && Formulas.isUniversal(condition)) {
        return false;
      }
      holds.ifPresentOrElse(premises::add, () -> left.add(condition));
    }
    found.add(proof.logic(Terms.implies(Terms.all(left), formula.body()), premises));
    return true;
  }

  /** Likewise a lemma whose first two variables are the limits of the series. */
  boolean apply(Standard lemma, Series range, Term... others) {
    return apply(lemma, range.limitsAnd(others));
  }
}
