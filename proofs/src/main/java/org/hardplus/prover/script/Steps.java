package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Automation;
import org.hardplus.prover.schedule.Premises;
import org.hardplus.prover.schedule.Schedule;
import org.hardplus.prover.search.matching.Schemas;

/** Closes the steps of a script by automation, and keeps a list of those that it could not. */
public final class Steps {
  /** A formula that was passed over, so that the steps after it can still be tried. */
  public record Gap(
      int line,
      Optional<Term> formula,
      String words,
      Optional<Map<String, Certificate.Value>> falseAt) {
    public Gap(int line, String words) {
      this(line, Optional.empty(), words, Optional.empty());
    }

    Gap(int line, Term formula, Optional<Map<String, Certificate.Value>> falseAt) {
      this(line, Optional.of(formula), "", falseAt);
    }
  }

  /** Looks for a point that meets the assumptions in force, and at which a step is false. */
  public interface Critic {
    Optional<Map<String, Certificate.Value>> falseAt(Term step, Context context);
  }

  /** What is tried on a step when its hints do not suffice. */
  public interface Fallback {
    Optional<Fact> prove(Term goal, Context context, boolean definedness);
  }

  private final Automation automation;
  private final Critic critic;
  private final Fallback fallback;
  private final Proof proof;
  private final List<Gap> gaps = new ArrayList<>();
  private int line;

  public Steps(Automation automation, Critic critic, Fallback fallback) {
    this.critic = critic;
    this.automation = automation;
    this.fallback = fallback;
    this.proof = automation.proof();
  }

  Proof proof() {
    return proof;
  }

  /** If there are any, no fact that came from this script is part of a proof. */
  public List<Gap> gaps() {
    return gaps;
  }

  /** The line of the step that is being worked on. */
  public int line() {
    return line;
  }

  /** Shows the goal, one conjunct at a time, each of which may use those before it. */
  public Fact close(Term goal, Context context, Script.Hints hints, boolean definedness) {
    line = hints.place().line();
    List<Fact> parts = new ArrayList<>();
    Premises premises = premises(context, hints, definedness);
    for (Term part : Formulas.conjuncts(goal)) {
      // Listed until it is shown, in case the time runs out.
      gaps.add(new Gap(line, part, Optional.empty()));
      Optional<Fact> fact = automation.prove(part, premises, Schedule.SCRIPTED_FIRST);
      if (fact.isEmpty()) {
        Gap gap = new Gap(line, part, critic.falseAt(part, context));
        gaps.set(gaps.size() - 1, gap);
        if (gap.falseAt().isEmpty()) {
          fact =
              automation
                  .prove(part, premises, Schedule.SCRIPTED)
                  .or(() -> fallback.prove(part, context.withAll("", parts), definedness));
        }
      }
      fact.ifPresent(shown -> gaps.remove(gaps.size() - 1));
      parts.add(fact.orElseGet(() -> proof.logic(part, proof.assume(Context.MISSING_PROOF))));
      premises.focus().add(parts.get(parts.size() - 1));
    }
    return proof.logic(goal, parts);
  }

  private Premises premises(Context context, Script.Hints hints, boolean definedness) {
    List<Fact> focus = new ArrayList<>();
    List<Fact> rest = new ArrayList<>();
    List<Fact> named = hints.facts().stream().map(use -> context.named(use.name().text())).toList();
    for (Context.Entry entry : context.entries()) {
      boolean standing = entry.assumed() && entry.name().isEmpty();
      boolean onlyAtValues = named.contains(entry.fact());
      if (!onlyAtValues) {
        (standing
                    || hints.namesNothing()
                    || entry.name().isEmpty()
                    || isSimple(entry.fact().formula())
                ? focus
                : rest)
            .add(entry.fact());
      }
    }
    for (int i = 0; i < named.size(); i++) {
      focus.add(instance(named.get(i), hints.facts().get(i)));
      if (!hints.facts().get(i).values().isEmpty()) {
        rest.add(named.get(i));
      }
    }
    List<Schemas.Use> lemmas = new ArrayList<>();
    for (Script.LemmaUse use : hints.lemmas()) {
      if (proof.lemmas().offers(use.lemma())) {
        lemmas.add(
            new Schemas.Use(
                use.lemma(), use.given(), variable -> namesake(use, variable), definedness));
      } else {
        gaps.add(
            new Gap(use.name().line(), use.lemma().id() + ", which this step uses, is not proved"));
      }
    }
    return new Premises(focus, rest, lemmas, hints.unfold());
  }

  private static List<Term> namesake(Script.LemmaUse use, Parameter variable) {
    return Optional.ofNullable(use.namesakes().get(variable.name())).stream().toList();
  }

  private Fact instance(Fact fact, Script.FactUse use) {
    try {
      return use.values().isEmpty() ? fact : proof.instantiate(fact, use.values());
    } catch (Rejection misfit) {
      throw use.name()
          .error("these values do not fit " + use.name().quoted() + ": " + misfit.getMessage());
    }
  }

  /** Short linear bounds and integer facts cost little, so every step sees them. */
  private boolean isSimple(Term formula) {
    for (Term part : Formulas.conjuncts(formula)) {
      Term core = Formulas.core(part);
      boolean bound =
          core.isRelation()
              && !core.is(Op.EQUAL)
              && proof.normalizer().difference(core).degree() <= 1
              && proof.normalizer().difference(core).size() <= 3;
      if (!bound && !core.is(Op.INTEGER)) {
        return false;
      }
    }
    return true;
  }
}
