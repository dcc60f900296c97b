package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.report.argument.Passage.Kind;

/** The methods and lemmas of a proof that is too deep to tell. */
final class Gist {
  private Gist() {}

  static List<Ground> of(Deduction fact) {
    Set<Ground> grounds = new LinkedHashSet<>();
    gather(fact, Collections.newSetFromMap(new IdentityHashMap<>()), grounds);
    grounds.remove(Ground.UNTOLD);
    List<Ground> all = new ArrayList<>();
    for (Ground ground : grounds) {
      boolean placed = ground instanceof Ground.Words words && words.at().isPresent();
      all.add(
          placed
              ? Ground.of(
                  ((Ground.Words) ground)
                      .text()
                      .replaceFirst("^the (.*) at $", "a $1")
                      .replaceFirst(" with .*", ""))
              : ground);
    }
    all.add(Ground.UNTOLD);
    return all.stream().distinct().toList();
  }

  private static void gather(Deduction fact, Set<Deduction> seen, Set<Ground> grounds) {
    if (!seen.add(fact)) {
      return;
    }
    if (fact instanceof Deduction.Routine routine) {
      grounds.addAll(routine.laws());
    } else if (fact instanceof Deduction.Direct direct) {
      grounds.addAll(direct.grounds());
      direct.needs().forEach(need -> gather(need, seen, grounds));
    } else if (fact instanceof Deduction.Chosen chosen) {
      chosen.meanValue().ifPresent(terms -> grounds.add(Glossary.words("mean_value")));
      gather(chosen.existence(), seen, grounds);
      gather(chosen.rest(), seen, grounds);
    } else if (fact instanceof Deduction.Divided divided) {
      for (Deduction.Part part : divided.parts()) {
        if (part.kind() == Kind.CASE || part.kind() == Kind.STEP) {
          grounds.add(Ground.of(part.kind() == Kind.CASE ? "cases" : "induction"));
        }
        gather(part.shown(), seen, grounds);
      }
    }
  }
}
