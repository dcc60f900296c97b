package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The build runs these in a heap of 512 MB. {@link LimitsBenchmark} runs the slow ones too. */
@Tag("heavy")
class OversizedTest {
  @ParameterizedTest
  @MethodSource("org.hardplus.checker.Oversized#quick")
  void isRefusedAsUnusable(Oversized oversized, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), oversized.json().get());
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    assertThat(Verify.run(List.of(file.toString()), out, out)).isEqualTo(Exit.UNUSABLE);
    assertThat(printed.toString()).contains("a.json", oversized.refusal());
  }
}
