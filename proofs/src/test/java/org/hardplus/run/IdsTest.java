package org.hardplus.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.junit.jupiter.api.Test;

class IdsTest {
  private static List<Claim> claims(String file, String text) {
    return FileParser.parse(new Source(file, text)).claims();
  }

  @Test
  void caseTellsNamesApartOnlyWhereTheFileSystemDoes() {
    List<Claim> claims =
        claims("a.claims", "claim M show 1 < 2 claim m show 1 < 2 claim n show 1 < 2");
    assertThat(Ids.distinct(claims, false)).extracting(Claim::id).containsExactly("M", "m", "n");
    assertThat(Ids.distinct(claims, true))
        .extracting(Claim::id)
        .containsExactly("a.M", "a_2.m", "n");
  }

  @Test
  void prefixesDifferEvenIfTheKernelCannotSpellTheFiles() {
    List<Claim> claims =
        Stream.of("α.claims", "β.claims")
            .flatMap(file -> claims(file, "claim a show 1 < 2").stream())
            .toList();
    assertThat(Ids.distinct(claims, false)).extracting(Claim::id).containsExactly("_.a", "__2.a");
  }
}
