package org.hardplus.checker.rules;

import java.util.List;
import org.hardplus.checker.term.Term;

/**
 * One use of a rule.
 *
 * @param premises the numbers of earlier steps, from 0
 * @param name the axiom or lemma that the step uses; for other rules a label for transcripts, or ""
 */
public record Step(Rule rule, List<Integer> premises, List<Term> terms, String name) {
  public Step {
    premises = List.copyOf(premises);
    terms = List.copyOf(terms);
  }
}
