package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private static String screenAfterTwoSteps(boolean visible) {
    StringWriter screen = new StringWriter();
    PrintWriter writer = new PrintWriter(screen);
    try (Progress progress = new Progress("claims", 2, writer, visible, 60)) {
      progress.advance(1);
      progress.above(() -> writer.append("first\n").flush());
      progress.advance(1);
    }
    return screen.toString();
  }

  @Test
  void onATerminalTheBarMakesWayForOutputAndIsErasedAtTheEnd() {
    assertThat(screenAfterTwoSteps(true))
        .containsPattern("(^| \r)first\n")
        .contains("1/2")
        .endsWith(" \r");
  }

  @Test
  void theBarFitsANarrowTerminal() {
    assertThat(screenAfterTwoSteps(true).lines()).allMatch(line -> line.length() < 60);
  }

  @Test
  void elsewhereThereIsOnlyTheOutput() {
    assertThat(screenAfterTwoSteps(false)).isEqualTo("first\n");
  }
}
