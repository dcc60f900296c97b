package org.hardplus.latex.tex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.InputError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexSourceTest {
  @TempDir Path folder;

  private static List<String> told(List<Segment> segments) {
    List<String> told = new ArrayList<>();
    for (Segment segment : segments) {
      if (segment instanceof Segment.Displayed display) {
        told.add(TexToken.spell(display.tokens()).replace(" ", ""));
      } else if (segment instanceof Segment.Trouble trouble) {
        told.add(trouble.place().line() + ": " + trouble.cause());
      }
    }
    return told;
  }

  private static List<String> told(String text) {
    return told(TexSource.read("p.tex", text));
  }

  @Test
  void aSubfileNeedsNoDocumentEnvironment() {
    assertThat(told("\\documentclass[main.tex]{subfiles} \\section{One} \\[a=b\\]"))
        .containsExactly("a=b");
  }

  @Test
  void aCopyOfAPackageForPseudocodeIsNotFollowed() throws IOException {
    write("algorithmic.sty", "\\def\\close{\\close x}\\newenvironment{algorithmic}{}{\\close}");
    Path paper =
        write("p.tex", "\\usepackage{algorithmic}\\begin{algorithmic}\\end{algorithmic}\\[a=b\\]");

    assertThat(told(TexSource.read(paper, List.of(), path -> {}))).containsExactly("a=b");
  }

  private Path write(String name, String text) throws IOException {
    Path path = folder.resolve(name);
    Files.createDirectories(path.getParent());
    return Files.writeString(path, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          \\newcommand{\\g}[2][t]{x_{#1}+#2} \\[\\g a \\g[s]{bc}\\] => x_{t}+ax_{s}+bc
          \\def\\({\\left(}\\renewcommand{\\)}{\\right)}\\def\\[{\\relax} \\[\\(a\\)\\] => \\left(a\\right)
          \\def\\p(#1,#2){#2-#1} \\[\\p({a,b},c)\\] => c-a,b
          \\def\\a{1}\\let\\b=\\a\\def\\a{2} \\[\\a\\b\\] => 21
          \\let\\old\\phi \\let\\phi\\varphi \\let\\varphi\\old \\[\\phi\\varphi\\] => \\varphi\\phi
          \\def\\a{1}\\providecommand\\a{2}\\providecommand\\b{3} \\[\\a\\b\\] => 13
          \\DeclareMathOperator*{\\m}{arg} \\[\\m\\] => \\operatorname*{arg}
          \\DeclarePairedDelimiter\\n\\|\\| \\[\\n*{a}\\n[\\big]b\\] => \\left\\|a\\right\\|\\left\\|b\\right\\|
          \\DeclarePairedDelimiterX\\i[2]<>{#1,#2} \\[\\i ab\\] => \\left<a,b\\right>
          \\def\\s{a+b} \\[\\frac\\s\\s \\hat\\s x^\\s\\] => \\frac{a+b}{a+b}\\hat{a+b}x^a+b
          \\def\\s{a+b} \\[\\frac{\\frac1\\s}\\s\\] => \\frac{\\frac1{a+b}}{a+b}
          \\def\\e{\\ensuremath{x}} \\e \\[\\e\\] => x
          \\def\\be{\\begin{equation}}\\def\\ee{\\end{equation}} \\be a\\ee => a
          \\newcommand\\eq[1]{\\begin{align*}#1\\end{align*}} \\eq{a&=b} => a&=b
          \\newenvironment{e}[1]{\\[#1}{z\\]} \\begin{e}{x}y\\end{e} => xyz
          \\NewEnviron{e}{\\[\\BODY\\]} \\begin{e}y\\end{e} => y
          \\def\\cases{x} \\[\\begin{cases}a\\end{cases}\\] => \\begin{cases}a\\end{cases}
          \\[\\mbox{\\boldmath $x$}\\raisebox{1pt}{$y$}\\mbox{if $z$}\\] => \\boldsymbol{x}{y}\\text{if$z$}
          \\begin{alignat}{2}a\\end{alignat} => a
          $a$$b$ $$c\\text{$d$$e$}$$ => c\\text{$d$$e$}
          \\def\\a{1}{\\def\\a{2}}\\begin{proof}\\def\\a{3}\\gdef\\b{4}\\end{proof}\\[\\a\\b\\] => 14
          \\newif\\iflong\\longtrue \\[\\iflong a\\iffalse b\\else c\\fi\\else d\\fi\\iff\\] => ac\\iff
          \\def\\a{\\@ifstar{s}{n}} \\[\\a*\\a x\\] => snx
          \\newcommand\\e[1][]{\\ifthenelse{\\equal{#1}{}}{E}{E_#1}} \\[\\e\\e[t]\\] => EE_t
          \\newcommand\\e[1]{\\if\\relax\\detokenize{#1}\\relax a\\else b\\fi} \\[\\e{}\\e{\\x}\\] => ab
          \\def\\v{1} \\[\\ifnum\\v=1 a\\else b\\fi\\ifnum2<1c\\fi\\] => a
          \\NewDocumentCommand\\e{s o m}{\\IfBooleanT{#1}{s}\\IfNoValueF{#2}{#2}#3} \\[\\e*a\\e[b]c\\] => sabc
          \\def\\l#1{\\ifx\\l#1\\else\\expandafter\\def\\csname c#1\\endcsname{(#1)}\\expandafter\\l\\fi}\\l AB\\l \\[\\cA\\cB\\] => (A)(B)
          \\@for\\x:=a,b\\do{\\expandafter\\edef\\csname v\\x\\endcsname{(\\x)}} \\[\\va\\vb\\] => (a)(b)
          \\verb|\\[| \\iffalse\\[a\\]\\fi \\begin{comment}\\[b\\]\\end{comment} \\[c\\%\\] % \\[d\\] => c\\%
          \\[\\ifdim\\width>1pt a\\else b\\fi\\] => 1: only TeX can decide \\ifdim
          """)
  void expandsAsTexDoes(String source, String display) {
    assertThat(told(source)).containsExactly(display);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\[ x^{2 \\]",
        "\\[ x} \\]",
        "\\[ \\n{x \\]",
        "$$ \\n{x $$",
        "\\[ \\n \\]",
        "\\[ \\frac{x \\]",
        "\\begin{align} \\n{x \\end{align}",
        "\\begin{align} x",
        "\\[ x",
        "$$ x\n"
      })
  void aBrokenDisplayCostsOnlyItself(String broken) {
    List<String> told = told("\\def\\n#1{(#1)}\\[a\\]\n" + broken + "\n\\[ \\n{b} \\] }");
    assertThat(told).hasSize(3).startsWith("a").endsWith("(b)");
    assertThat(told.get(1)).startsWith("2: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\def\\a{\\a}",
        "\\def\\a{x\\b\\b}\\def\\b{\\a}",
        "\\def\\a{\\b x}\\def\\b#1{\\b{#1#1}}",
        "\\def\\a{\\csname\\a\\endcsname}",
        "\\def\\a{\\begin{e}}\\newenvironment{e}{\\begin{e}}{}"
      })
  void refusesAMacroThatNeverEnds(String definitions) {
    assertThatThrownBy(() -> told(definitions + "\n\\[ \\a \\]"))
        .isInstanceOf(InputError.class)
        .hasMessageStartingWith("p.tex:2:1: the macro \\a ");
  }

  @Test
  void refusesALoopOfFiles() throws IOException {
    write("b.tex", "\\input{a}");
    Path paper = write("a.tex", "\\input b");
    assertThatThrownBy(() -> TexSource.read(paper, List.of(), path -> {}))
        .hasMessageContaining("makes a loop");
  }

  @Test
  void staysInsideTheFolder() throws IOException {
    Path other = write("other.tex", "\\[ other \\]");
    write("paper/own.sty", "\\def\\a{1}\\endinput\n\\def\\a{2}");
    write("paper/parts/one.tex", "\\[ \\a \\]");
    Files.createSymbolicLink(folder.resolve("paper/link.tex"), other);
    Path paper =
        write(
            "paper/main.tex",
            "\\usepackage{amsmath, own}\\input{../other}\n"
                + "\\input{link}\n"
                + "\\input{gone}\\include{parts/one}");
    assertThat(told(TexSource.read(paper, List.of(), path -> {})))
        .containsExactly(
            "1: ../other is not read: it is outside the paper's folder",
            "2: link is not read: it is outside the paper's folder",
            "3: gone is not read: there is no such file",
            "1");
  }

  @Test
  void takesOnlyDefinitionsFromAMainFile() throws IOException {
    Path chapter = write("one.tex", "\\[ \\a \\]");
    Path main =
        write(
            "main.tex",
            "\\documentclass{book}\\def\\a{1}\\begin{document}\\[x\\]\\input{one}\\def\\a{2}\\end{document}");
    assertThat(told(TexSource.read(chapter, List.of(main), path -> {}))).containsExactly("1");
  }

  @Test
  void aSavedFileReadsLikeACleanOne() {
    String clean = "%hp given\n\\[ a\n= b \\]\n\ntext";
    assertThat(TexSource.read("p", "\uFEFF" + clean.replace("\n", "\r\n")))
        .isEqualTo(TexSource.read("p", clean + "\n"));
    byte[] old = "Lévy \\[a\\]\n\\[é\\]".getBytes(StandardCharsets.ISO_8859_1);
    assertThat(told(TexSource.read("p", new ByteArrayInputStream(old), List.of())))
        .containsExactly("a", "2: line 2 has a byte that is not UTF-8; save the file as UTF-8");
    assertThatThrownBy(
            () ->
                TexSource.read(
                    "p",
                    new ByteArrayInputStream(clean.getBytes(StandardCharsets.UTF_16)),
                    List.of()))
        .hasMessageContaining("UTF-16");
  }

  @Test
  void keepsLinesAndComments() {
    List<Segment> segments =
        TexSource.read(
            "p",
            """
            \\def\\e{\\eta}\\def\\eq#1{\\[#1\\]}
            %hp for \\e: real % the step
            \\eq{a %hp expect fails
              = \\e} %hp expect holds
            """);
    Segment.Comment comment = (Segment.Comment) segments.get(0);
    assertThat(List.of(comment.word(), comment.text(), TexToken.spell(comment.tokens())))
        .containsExactly("for", "\\e: real", "\\eta: real");
    Segment.Displayed display = (Segment.Displayed) segments.get(1);
    assertThat(display.tokens())
        .filteredOn(token -> token.kind() != TexToken.Kind.SPACE)
        .extracting(token -> token.place().line())
        .containsExactly(3, 4, 4);
    assertThat(display.comments())
        .extracting(Segment.Comment::text)
        .containsExactly("fails", "holds");
    assertThat(display.source().lines()).hasSize(2);
  }

  @Test
  void nestsScopes() {
    List<Segment> segments =
        TexSource.read(
            "p",
            "\\n"
                + "ewtheorem{as}[thm]{Assumption}\\section{A}\\subsection*{B"
                + " $x$}\\begin{as}[Noise]\\end{as}\\begin{proof}[Proof of Lemma~\\r"
                + "ef{l}]\\section{C}\\end{proof}");
    assertThat(segments)
        .extracting(segment -> segment instanceof Segment.Begin begin ? begin.title() : "end")
        .containsExactly(
            "A",
            "B $x$",
            "Assumption (Noise)",
            "end",
            "Proof of Lemma l",
            "end",
            "end",
            "end",
            "C",
            "end");
  }
}
