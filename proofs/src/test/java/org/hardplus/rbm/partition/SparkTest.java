package org.hardplus.rbm.partition;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.hardplus.Commands;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jars, so it comes after them in the build. */
@Tag("spark")
@Timeout(600)
class SparkTest {
  @TempDir private Path folder;

  @Test
  void neitherAnInterruptNorALostExecutorChangesADigit() throws Exception {
    Object[] call = {"logz", SeededModel.write(28, folder), "--digits", 11, "--json"};
    try (Launched interrupted = Launched.onCores(1, folder, call)) {
      interrupted.awaitProgress();
    }
    try (Launched resumed = Launched.onCores(2, folder, call)) {
      String expected = resumed.output();
      assertThat(resumed.log()).startsWith("Going on from");
      assertThat(folder.resolve("out/progress")).doesNotExist();
      try (Launched spread = Launched.onSpark(folder, call)) {
        spread.awaitProgress();
        spread.killAnExecutor();
        assertThat(spread.output()).contains("lower").isEqualTo(expected);
        assertThat(spread.log()).contains("Lost executor");
      }
    }
  }

  @Test
  void aSweepGivesTheReportOfOneMachine() throws Exception {
    Object[] call = {
      "sweep", Commands.ROOT.resolve("examples/models/xor.json"), "--parity", "--json"
    };
    try (Launched spread = Launched.onSpark(folder, call)) {
      assertThat(spread.output()).isEqualTo(Commands.run(call).out());
      assertThat(spread.log()).contains("Finished task");
    }
  }
}
