package org.hardplus.checker.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Term;

/** A growing list of checked steps. */
public final class Derivation {
  private final Function<String, Optional<Term>> lemmas;
  private final Normalizer normalizer = new Normalizer();
  private final List<Sequent> shown = new ArrayList<>();

  /** The steps are valid given the formulas that {@code lemmas} returns for the names they use. */
  public Derivation(Function<String, Optional<Term>> lemmas) {
    this.lemmas = lemmas;
  }

  public Normalizer normalizer() {
    return normalizer;
  }

  /** What the step with this number showed. */
  public Sequent shown(int step) {
    Rejection.unless(step >= 0 && step < shown.size(), () -> "there is no earlier step " + step);
    return shown.get(step);
  }

  /** Checks a step and returns what it shows. */
  public Sequent add(Step step) {
    List<Term> terms = step.terms();
    List<Sequent> premises = step.premises().stream().map(this::shown).toList();
    step.rule().requireCounts(step);
    for (Term term : terms) {
      Rejection.unless(
          term.isClosed(), () -> "a bound variable stands outside its binder in " + term);
    }
    Sequent result = apply(step, premises, terms);
    shown.add(result);
    return result;
  }

  private Sequent apply(Step step, List<Sequent> premises, List<Term> terms) {
    return switch (step.rule()) {
      case AXIOM ->
          use("axiom", step, Axioms.named(step.name()).map(Claim::statement).map(Statement::truth));
      case LEMMA -> use("lemma", step, lemmas.apply(step.name()));
      case ASSUME -> Propositions.assume(terms.get(0));
      case ABSURD -> Propositions.absurd(normalizer, premises.get(0), terms.get(0));
      case LOGIC -> Propositions.logic(normalizer, premises, terms.get(0));
      case INSTANTIATE -> Quantifiers.instantiate(premises.get(0), terms);
      case GENERALIZE -> Quantifiers.generalize(premises.get(0), terms.get(0));
      case INDUCT ->
          Quantifiers.induct(normalizer, premises.get(0), terms.get(0), terms.get(1), terms.get(2));
      case UNFOLD -> Equalities.unfold(terms.get(0), terms.get(1));
      case BRANCHES -> Equalities.branches(terms.get(0));
      case CONGRUENCE -> Equalities.congruence(premises.get(0), terms.get(0), terms.get(1));
      case COMBINE -> Combination.combine(normalizer, premises, terms.get(0));
      case EVALUATE -> Evaluation.evaluate(premises, terms.get(0), terms.get(1));
      case MEAN_VALUE -> MeanValue.theorem(terms.get(0), terms.get(1), terms.get(2));
    };
  }

  private static Sequent use(String kind, Step step, Optional<Term> formula) {
    Rejection.unless(formula.isPresent(), () -> "there is no " + kind + " " + step.name());
    return Sequent.from(List.of(), formula.orElseThrow());
  }
}
