package org.hardplus.latex.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.hardplus.latex.Paper;
import org.hardplus.latex.PaperReader;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.TexSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemarkTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a = b \\text{ times } c | unread
      a = b \\text{ minus a constant} | unread
      a = b \\quad (\\text{mod } n) | unread
      a \\overset{w.h.p.}{\\le} b | unread
      a \\myleq b | unread
      a = b \\quad \\text{(Jensen)} \\quad + c | a = b + c
      a \\le b \\text{ (by Jensen) } \\le c | a <= b; b <= c
      x &\\le a & (1 + x \\le e^x) \\\\ &\\le b | x <= a; a <= b
      x &\\le a \\\\ (Jensen's\\ inequality) &\\le b | x <= a; a <= b
      x &\\le a \\\\ (ab) &\\le b | x <= a; a*b <= b
      x &\\le a \\\\ \\textmd{(by convexity)} &\\le b | x <= a; a <= b
      a_i = b \\qquad i = 1, 2 | a(i) = b
      a &= b \\\\ &\\qquad (c) | a = b, noted
      a = 2 \\text{ cm} | a = 2, noted
      """)
  void nothingBesideASideIsDroppedInSilence(String display, String read) {
    Paper paper =
        PaperReader.read(TexSource.read("p", "\\begin{align}" + display + "\\end{align}"), "p");
    assertThat(
            paper.displays().get(0).steps().stream()
                .map(
                    step ->
                        step.reading() instanceof Reading.Stated stated
                            ? stated.goal() + (stated.choices().isEmpty() ? "" : ", noted")
                            : "unread")
                .collect(Collectors.joining("; ")))
        .isEqualTo(read);
  }
}
