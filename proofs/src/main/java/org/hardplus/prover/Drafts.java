package org.hardplus.prover;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Proof;

/** Cuts the steps that a result needs out of all those that were taken. */
final class Drafts {
  /** A point that meets the assumptions, and the fact that it does. */
  record Example(Map<String, Certificate.Value> point, Fact fact) {}

  /** What was found, and the fact that is exactly what the kernel asks of that finding. */
  record Result(
      Attempt.Finding finding, Fact fact, Optional<Certificate.Counterexample> counterexample) {
    static Result of(Attempt.Finding finding, Fact fact) {
      return new Result(finding, fact, Optional.empty());
    }
  }

  private Drafts() {}

  static Attempt.Draft of(Proof proof, Result result, Optional<Example> example) {
    List<Step> all = proof.steps();
    BitSet needed = new BitSet();
    needed.set(result.fact().step());
    example.ifPresent(given -> needed.set(given.fact().step()));
    for (int i = needed.length() - 1; i >= 0; i = needed.previousSetBit(i - 1)) {
      all.get(i).premises().forEach(needed::set);
    }
    int[] numbers = new int[all.size()];
    List<Step> steps = new ArrayList<>();
    Map<String, Claim> lemmas = new LinkedHashMap<>();
    for (int i = needed.nextSetBit(0); i >= 0; i = needed.nextSetBit(i + 1)) {
      Step step = all.get(i);
      numbers[i] = steps.size();
      steps.add(
          new Step(
              step.rule(),
              step.premises().stream().map(premise -> numbers[premise]).toList(),
              step.terms(),
              step.name()));
      if (step.rule() == Rule.LEMMA) {
        lemmas.put(step.name(), proof.lemmas().find(step.name()).orElseThrow());
      }
    }
    int last = numbers[result.fact().step()];
    if (last != steps.size() - 1) {
      steps.add(new Step(Rule.LOGIC, List.of(last), List.of(result.fact().formula()), ""));
    }
    return new Attempt.Draft(
        result.finding(),
        steps,
        List.copyOf(lemmas.values()),
        result.counterexample(),
        example.map(given -> new Certificate.Example(given.point(), numbers[given.fact().step()])));
  }
}
