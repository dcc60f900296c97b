package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Derivation;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Transparent;
import org.hardplus.store.StepTerms;

/**
 * The steps of an accepted certificate as {@link Inference}s. A fact that is shown for all t and
 * then used at a value is shown at that value instead, as a reader would have it.
 */
final class Inferences {
  private static final int MAX_COPIES = 20_000;

  private final Certificate certificate;
  private final StepTerms terms;
  private final Map<String, Term> lemmas;
  private final Map<Integer, Inference> read = new HashMap<>();
  private final Transparent transparent;

  /** The formulas of the steps as the kernel has them, with no def unfolded. */
  private final Map<Integer, Term> formulas = new HashMap<>();

  private int copies;

  Inferences(
      Certificate certificate, StepTerms terms, Map<String, Term> lemmas, Transparent transparent) {
    this.transparent = transparent;
    this.certificate = certificate;
    this.terms = terms;
    this.lemmas = lemmas;
  }

  Inference at(int number) {
    Inference known = read.get(number);
    if (known == null) {
      Certificate.Line line = certificate.steps().get(number);
      Rule rule = Rule.named(line.rule()).orElseThrow();
      List<Inference> premises = new ArrayList<>();
      for (int premise : line.premises()) {
        premises.add(at(premise));
      }
      List<Term> given = terms.of(line);
      Term formula =
          shown(rule, line.name(), line.premises().stream().map(formulas::get).toList(), given);
      formulas.put(number, formula);
      known =
          new Inference(
              rule,
              transparent.isInNotation() ? Glossary.inNotation(line.name()) : line.name(),
              premises,
              transparent.unfolded(given),
              transparent.unfolded(formula));
      if ((rule == Rule.UNFOLD && transparent.has(Terms.insideFunction(given.get(1)).head()))
          || (rule == Rule.BRANCHES
              && transparent.isInNotation()
              && Notions.isCut(known.terms.get(0)))) {
        known = Inference.logic(premises, known.formula);
      } else if (rule == Rule.INSTANTIATE
          && given.size() == 1
          && premises.get(0).rule == Rule.GENERALIZE) {
        known =
            Inference.logic(List.of(instance(premises.get(0), known.terms.get(0))), known.formula);
      }
      read.put(number, known);
    }
    return known;
  }

  /** The kernel has checked the step, so only the rules that build a formula are run again. */
  private Term shown(Rule rule, String name, List<Term> premises, List<Term> given) {
    return switch (rule) {
      case ASSUME, LOGIC, EVALUATE -> given.get(0);
      case ABSURD -> Terms.not(given.get(0));
      case COMBINE -> Terms.FALSE;
      case LEMMA -> Objects.requireNonNull(lemmas.get(name));
      case INDUCT -> Op.IMPLIES.of(Op.INTEGER.of(given.get(0)), given.get(2));
      case AXIOM, INSTANTIATE, GENERALIZE, UNFOLD, BRANCHES, CONGRUENCE, MEAN_VALUE -> {
        Derivation alone = new Derivation(id -> Optional.of(premises.get(0)));
        premises.forEach(premise -> alone.add(new Step(Rule.LEMMA, List.of(), List.of(), "")));
        yield alone
            .add(new Step(rule, premises.isEmpty() ? List.of() : List.of(0), given, name))
            .formula();
      }
    };
  }

  /** The premise of a {@code generalize} step, shown at the value. */
  Inference instance(Inference general, Term value) {
    Head.Variable variable = general.arbitrary().orElseThrow();
    Inference premise = general.premises.get(0);
    return value.equals(variable.term())
        ? premise
        : copy(premise, variable, value, new HashMap<>());
  }

  private Inference copy(
      Inference step, Head.Variable variable, Term value, Map<Inference, Inference> done) {
    Inference copy = done.get(step);
    if (copy == null) {
      LimitException.check("the steps to copy", ++copies, MAX_COPIES);
      Term formula = Substitution.replace(step.formula, variable, value);
      Optional<Head.Variable> bound = step.arbitrary();
      if (bound.equals(Optional.of(variable))) {
        copy = new Inference(step.rule, step.name, step.premises, step.terms, formula);
      } else {
        Inference safe = bound.filter(value::mentions).isPresent() ? renamed(step) : step;
        List<Inference> premises = new ArrayList<>();
        for (Inference premise : safe.premises) {
          premises.add(copy(premise, variable, value, done));
        }
        List<Term> given =
            safe.terms.stream().map(term -> Substitution.replace(term, variable, value)).toList();
        boolean same = premises.equals(step.premises) && given.equals(step.terms);
        copy = same ? step : new Inference(step.rule, step.name, premises, given, formula);
      }
      done.put(step, copy);
    }
    return copy;
  }

  /** The step with a new name for its arbitrary variable, so that no value is caught by it. */
  private Inference renamed(Inference step) {
    Head.Variable old = step.arbitrary().orElseThrow();
    Term fresh = new Head.Variable(old.name() + "_0" + ++copies, old.sort()).term();
    List<Term> given =
        step.terms.stream().map(term -> Substitution.replace(term, old, fresh)).toList();
    return new Inference(step.rule, step.name, List.of(instance(step, fresh)), given, step.formula);
  }
}
