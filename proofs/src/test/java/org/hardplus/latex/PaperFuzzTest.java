package org.hardplus.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.hardplus.checker.LargeStack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("heavy")
class PaperFuzzTest {
  @Test
  void aDamagedPaperIsReadOrRefusedWithItsPlace() {
    assertThat(LargeStack.call(() -> new PaperFuzzer(1).papers(600)))
        .containsOnlyKeys(PaperFuzzer.Ending.values());
  }
}
