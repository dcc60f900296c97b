package org.hardplus.prover;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Ledger;
import org.hardplus.prover.proof.Method;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Plan;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.run.Library;

/**
 * A proof in progress under the assumptions of a small statement, for tests of the prover's parts.
 */
public final class Bench {
  private static final List<Claim> STANDARD =
      Library.standard().stream().flatMap(file -> file.claims().stream()).toList();

  public final Ledger ledger = new Ledger();
  public final Proof proof = new Proof(STANDARD, new Fuel(Duration.ofMinutes(10), ledger));
  public final Automation automation = new Automation(proof);
  public final Statement statement;
  public final List<Fact> facts;

  /** The text runs from "for" to the goal. */
  public Bench(String text) {
    statement = claim(text).statement();
    facts = new Frame(proof, statement).assumingAll().facts();
  }

  private static Claim claim(String text) {
    return FileParser.parse(new Source("test", "claim c " + text)).claims().get(0);
  }

  /** The whole prover on the statement and its script, with notes in the ledger. */
  public static Attempt attempt(String text, Ledger ledger) {
    return Prover.attempt(
        new Task(
            claim(text),
            Task.Aim.VERDICT,
            Scope.EMPTY,
            STANDARD,
            List.of(),
            Duration.ofMinutes(10),
            ledger));
  }

  public static List<Method> winners(Ledger ledger) {
    return ledger.accounts().stream()
        .filter(each -> each.wins() > 0)
        .map(Ledger.Account::method)
        .toList();
  }

  public Term term(String text) {
    return TermParser.parse(new Source("test", text), Scope.EMPTY.with(statement.variables()))
        .term();
  }

  public Optional<Fact> prove(List<Plan> plans) {
    return automation.prove(statement.goal(), Premises.of(facts), plans);
  }

  /** Whether the fact is the goal, and rests on nothing but the assumptions. */
  public boolean isGoal(Fact fact) {
    return fact.formula().equals(statement.goal())
        && facts.stream().map(Fact::formula).toList().containsAll(fact.assumptions());
  }
}
