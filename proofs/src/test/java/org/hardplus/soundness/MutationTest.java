package org.hardplus.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.hardplus.checker.LargeStack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MutationTest {
  @Test
  void noForgeryIsAcceptedAndNoDamageChangesWhatIsShown() {
    MutationRun run =
        LargeStack.call(
            () -> {
              Corpus corpus = new Corpus(List.of(), List.of(MutationRun.EVERY_VERDICT));
              MutationRun seeded = new MutationRun(corpus, 1, Duration.ofMillis(200), line -> {});
              seeded.replay(2_000);
              return seeded;
            });

    assertThat(run.failures).isEmpty();
    assertThat(run.byPlace.inColumn(MutationRun.FORGED)).isEqualTo(1_000);
    assertThat(List.of("proved", "conditional", "refuted", "vacuous"))
        .allSatisfy(verdict -> assertThat(run.byChange.inColumn(verdict)).isPositive());
    assertThat(List.of("logic", "combine", "evaluate", "absurd"))
        .as("the rules that stop forgeries")
        .allSatisfy(
            rule -> assertThat(run.byPlace.count("rule " + rule, MutationRun.FORGED)).isPositive());
  }
}
