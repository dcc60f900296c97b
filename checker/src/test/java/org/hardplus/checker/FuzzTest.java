package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.hardplus.checker.Fuzzer.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("heavy")
class FuzzTest {
  @Test
  void aDamagedClaimParsesOrGivesACleanError() throws IOException {
    assertThat(new Fuzzer(1).claims(3000))
        .containsOnlyKeys(Outcome.ACCEPTED, Outcome.MALFORMED, Outcome.PAST_A_LIMIT);
  }

  @Test
  void aDamagedCertificateIsCheckedOrGivesACleanError() throws IOException {
    assertThat(new Fuzzer(1).certificates(3000)).containsKeys(Outcome.values());
  }
}
