package org.hardplus.checker.rules;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Work;

/** What a step shows: the formula holds wherever the open assumptions do. */
public record Sequent(Set<Term> assumptions, Term formula) {
  /** A formula that rests on the open assumptions of all the premises. */
  static Sequent from(List<Sequent> premises, Term formula) {
    Set<Term> open = Set.of();
    for (Sequent premise : premises) {
      if (premise.assumptions == open) {
        continue;
      }
      Work.spend(4L * Math.min(open.size(), premise.assumptions.size()));
      if (premise.assumptions.containsAll(open)) {
        open = premise.assumptions;
      } else if (!open.containsAll(premise.assumptions)) {
        Set<Term> union = new LinkedHashSet<>(open);
        union.addAll(premise.assumptions);
        open = frozen(union);
      }
    }
    return new Sequent(open, formula);
  }

  static Set<Term> frozen(Set<Term> assumptions) {
    Work.allocate(48L * assumptions.size());
    return Collections.unmodifiableSet(assumptions);
  }
}
