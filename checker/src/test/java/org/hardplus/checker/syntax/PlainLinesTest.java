package org.hardplus.checker.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainLinesTest {
  @TempDir Path folder;

  private List<Claim> claims(String text) throws IOException {
    return new Loader().file(Files.writeString(folder.resolve("a.claims"), text)).claims();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", "\u2028", "\u2029"})
  void everyLineEndEndsAComment(String end) throws IOException {
    List<Claim> claims =
        claims("claim a show 1 < 2@# a \" $1 \\@claim b show 1 > 2@".replace("@", end));

    assertThat(claims).map(claim -> claim.name().line()).containsExactly(1, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "claim a\r\n  show 1 < 2\n",
        "claim a\r\r\n  show 1 < 2\r\r\n",
        "claim a\n  show 1 < 2\r",
        "claim a \"pasted #\u2028title\" show 1 < 2\n",
        "# \u05D0\u05D1\u200F\f\n\f\nclaim a show 1 < 2 #\ttab\n"
      })
  void whatShowsAsItIsReadOpens(String text) throws IOException {
    assertThat(claims(text)).map(Claim::id).containsExactly("a");
  }

  @Test
  void whatShowsOtherwiseIsRefusedAtItsPlace() {
    assertRefused(
        "claim a for x: real\n assume x >= 1\r # any x\n show x^2 >= x\n",
        "2:15: the character U+000D");
    assertRefused(
        "claim a\nshow 1 < 2 #\u202E\u2066 and 1 > 2 \u2069\n", "2:13: the character U+202E");
    assertRefused("claim a \"\u2067\" show 1 < 2", "1:10: the character U+2067");
    assertRefused("#\u0085claim b show 1 > 2", "1:2: the character U+0085");
    assertRefused("#\fclaim b show 1 > 2", "1:2: the character U+000C");
    assertRefused("#\bclaim b show 1 > 2", "1:2: the character U+0008");
  }

  private void assertRefused(String text, String message) {
    assertThatExceptionOfType(SourceError.class)
        .isThrownBy(() -> claims(text))
        .withMessageContaining(message);
  }
}
