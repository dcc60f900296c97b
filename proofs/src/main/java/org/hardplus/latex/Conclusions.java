package org.hardplus.latex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.typing.ClaimWords;

/**
 * Reads what a theorem concludes once more when its proof has ended, with the steps of that proof.
 * No other step may stand between the two, since that could use the theorem and be used by the
 * proof.
 */
final class Conclusions {
  private record Awaiting(PaperScope before, PartReader reader, List<Paper.Step> steps) {}

  private record Theorem(PaperScope statement, List<Awaiting> displays, int firstOfProof) {}

  private final List<String> ids = new ArrayList<>();
  private final List<Awaiting> awaiting = new ArrayList<>();
  private final Map<PaperScope, Theorem> byProof = new HashMap<>();
  private final Map<String, Reading> readings = new HashMap<>();

  /** The second argument is the statement that this scope proves, if it follows right after it. */
  void begin(PaperScope scope, Optional<PaperScope> statement) {
    statement
        .filter(any -> !scope.isExact())
        .ifPresent(one -> byProof.put(scope, new Theorem(one, List.copyOf(awaiting), ids.size())));
    awaiting.clear();
  }

  /** Tells of a display in this scope. Returns what is in force, if that will be needed again. */
  Optional<PaperScope> before(PaperScope scope) {
    if (scope.concludes() && !scope.isExact()) {
      return Optional.of(scope.snapshot());
    }
    awaiting.clear();
    return Optional.empty();
  }

  void add(Optional<PaperScope> before, PartReader reader, List<Paper.Step> steps) {
    steps.forEach(step -> ids.add(step.id()));
    before.ifPresent(scope -> awaiting.add(new Awaiting(scope, reader, steps)));
  }

  void end(PaperScope scope) {
    Theorem theorem = byProof.remove(scope);
    if (theorem != null && !scope.isExact()) {
      List<KnownFact> offered = scope.offeredTo(theorem.statement());
      Set<String> proof = Set.copyOf(ids.subList(theorem.firstOfProof(), ids.size()));
      theorem.displays().forEach(display -> readAgain(display, offered, proof));
    }
  }

  private void readAgain(Awaiting display, List<KnownFact> offered, Set<String> proof) {
    display.before().addAll(offered);
    BiFunction<Link, String, Reading> reader =
        display.reader().in(display.before(), new ChainEnds());
    for (int i = 0; i < display.steps().size(); i++) {
      Paper.Step step = display.steps().get(i);
      Reading again = reader.apply(display.reader().part().links().get(i), step.id());
      if (step.reading() instanceof Reading.Stated first
          && again instanceof Reading.Stated second
          && claimTheSame(first, second)) {
        readings.put(step.id(), second.provedBy(proof));
      }
    }
  }

  /** The proof may use a letter of the theorem in a narrower sense, as an index for instance. */
  private static boolean claimTheSame(Reading.Stated first, Reading.Stated second) {
    Set<String> names = ClaimWords.names(first.goal());
    return first.goal().equals(second.goal())
        && first.variables().stream()
            .filter(declaration -> names.contains(declaration.split(":")[0]))
            .allMatch(second.variables()::contains);
  }

  Paper.Display revised(Paper.Display display) {
    return new Paper.Display(
        display.place(),
        display.heading(),
        display.source(),
        display.steps().stream()
            .map(step -> step.readAs(readings.getOrDefault(step.id(), step.reading())))
            .toList());
  }
}
