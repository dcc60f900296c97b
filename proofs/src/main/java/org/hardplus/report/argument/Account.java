package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;
import org.hardplus.report.reading.Transparent;
import org.hardplus.store.Certified;
import org.hardplus.store.StepTerms;

/** The argument of a certificate that the kernel accepted, as short passages. */
public final class Account {
  private static final int MAX_STEPS = 4_000;
  private static final int MAX_DEPTH = 14;
  private static final int MAX_LENGTH = 1_100;

  private Account() {}

  /** Nothing if the proof is too large to tell. */
  public static List<Passage> of(Certified certified, Certificate certificate, StepTerms terms) {
    Theorem theorem = certified.theorem();
    Map<String, Term> lemmas = new HashMap<>();
    theorem.citations().forEach(cite -> lemmas.put(cite.id(), cite.claim().statement().truth()));
    certified
        .lemmas()
        .forEach(lemma -> lemmas.put(lemma.id(), lemma.theorem().claim().statement().truth()));
    if (certificate.steps().size() > MAX_STEPS) {
      return List.of();
    }
    try {
      Transparent transparent = new Transparent(theorem.claim().statement());
      return Work.countedApart(
          () ->
              tell(
                  theorem,
                  certificate,
                  new Inferences(certificate, terms, lemmas, transparent),
                  transparent));
    } catch (LimitException tooLarge) {
      return List.of();
    } catch (RuntimeException untold) {
      assert false : untold;
      // The verdict stands whatever happens here, so the page falls back on the labelled steps.

      return List.of();
    }
  }

  private static List<Passage> tell(
      Theorem theorem, Certificate certificate, Inferences inferences, Transparent transparent) {
    Statement statement = theorem.claim().statement();
    Tidier tidier = new Tidier(statement, transparent);
    Knowledge known = new Knowledge(tidier.normalizer, statement.freeVariables());
    Set<String> names = new HashSet<>();
    for (Parameter variable : statement.variables()) {
      known.assume(variable.type().contains(variable.variable().term()), Optional.empty());
      names.add(variable.name());
    }
    certificate.terms().stream()
        .filter(row -> row.words().get(0).equals("call"))
        .forEach(row -> names.add(row.words().get(1)));
    transparent
        .unfolded(statement.assumptions())
        .forEach(assumption -> known.assume(assumption, Optional.empty()));
    Deducer deducer = new Deducer(inferences, tidier);
    List<Deduction> parts = new ArrayList<>();
    boolean vacuous = theorem.verdict() == Verdict.VACUOUS;
    for (Theorem.Milestone milestone : theorem.milestones()) {
      if (!vacuous
          && milestone.label().equals("show")
          && milestone.shown().assumptions().stream()
              .allMatch(each -> known.fact(transparent.unfolded(each)).isPresent())) {
        parts.add(
            deducer.deduce(
                transparent.unfolded(milestone.shown().formula()),
                inferences.at(milestone.step()),
                known));
        known.learn(parts.get(parts.size() - 1));
      }
    }
    if (parts.isEmpty()) {
      Inference last = inferences.at(certificate.steps().size() - 1);
      parts.add(
          deducer.deduce(
              vacuous ? Terms.FALSE : transparent.unfolded(statement.goal()), last, known));
    }
    List<Passage> passages = List.of();
    for (int depth = MAX_DEPTH; depth >= 0; depth--) {
      passages = new Teller(tidier, names).whole(parts, depth);
      if (passages.stream().mapToInt(passage -> passage.length(tidier::size)).sum()
          <= MAX_LENGTH + tidier.size(statement.goal()) * 2) {
        break;
      }
    }
    return passages;
  }
}
