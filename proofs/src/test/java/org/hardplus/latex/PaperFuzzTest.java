package org.hardplus.latex;


import static org.assertj.core.api.Assertions.assertThat;

@Tag("heavy")
class PaperFuzzTest {
  @Test
  void aDamagedPaperIsReadOrRefusedWithItsPlace() {
    assertThat(LargeStack.call(() -> new PaperFuzzer(1).papers(600))).containsOnlyKeys(PaperFuzzer.Ending.values());
  }
}
