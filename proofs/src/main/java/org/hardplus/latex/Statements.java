package org.hardplus.latex;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/**
 * Ties each proof to its statement, so that it gets the statement's hypotheses and never its steps.
 */
final class Statements {
  private static final Pattern LABEL = Pattern.compile("\\\\label\\s*\\{([^}]*)\\}");
  private static final Pattern SAME_SETTING =
      Pattern.compile(
          "(?i)(?:\\bas"
              + " in|assumptions|conditions|hypotheses|setting)\\b[^.$]{0,120}?\\\\(?:c|auto)?ref\\s*\\{([^}]*)\\}");

  private final Map<String, PaperScope> labelled = new HashMap<>();
  private final Set<String> allSteps = new HashSet<>();
  private final Set<String> lastSteps = new HashSet<>();
  private Optional<PaperScope> last = Optional.empty();

  /** Returns the statement, if this is a proof that follows right after it. */
  Optional<PaperScope> begin(PaperScope scope) {
    if (isAside(scope)) {
      return Optional.empty();
    }
    if (scope.kind() == Segment.ScopeKind.STATEMENT) {
      lastSteps.clear();
    }
    if (scope.kind() == Segment.ScopeKind.STATEMENT
        || (scope.kind() == Segment.ScopeKind.SECTION && !scope.title().matches("(?i).*proof.*"))) {
      last = Optional.empty();
      return Optional.empty();
    }
    Optional<PaperScope> named =
        Arrays.stream(scope.title().split("[.:]?([\\s(),\\[\\]]+|$)"))
            .flatMap(word -> Optional.ofNullable(labelled.get(word)).stream())
            .findFirst();
    boolean follows =
        scope.kind() == Segment.ScopeKind.PROOF
            && last.isPresent()
            && named.map(last.get()::equals).orElse(!scope.title().contains(" of "));
    (follows ? last : named).ifPresent(scope::prove);
    scope.forget(follows ? lastSteps::contains : allSteps::contains);
    return last.filter(statement -> follows);
  }

  void end(PaperScope scope) {
    last =
        isAside(scope)
            ? last
            : Optional.of(scope).filter(ended -> ended.kind() == Segment.ScopeKind.STATEMENT);
  }

  /** Such a statement may stand between a theorem and its proof. */
  private static boolean isAside(PaperScope scope) {
    return scope.kind() == Segment.ScopeKind.STATEMENT && !scope.concludes();
  }

  /** Notes a statement's labels, and takes in the hypotheses of one that it shares them with. */
  void noteLabels(Segment.Text text, PaperScope scope) {
    String spelled = TexToken.spell(text.tokens());
    if (scope.kind() == Segment.ScopeKind.STATEMENT) {
      LABEL.matcher(spelled).results().forEach(label -> labelled.put(label.group(1), scope));
      SAME_SETTING
          .matcher(spelled)
          .results()
          .flatMap(reference -> Stream.ofNullable(labelled.get(reference.group(1))))
          .filter(other -> other != scope)
          .forEach(scope::prove);
    }
  }

  void noteSteps(List<Paper.Step> steps) {
    steps.forEach(
        step -> {
          allSteps.add(step.id());
          lastSteps.add(step.id());
        });
  }
}
