package org.hardplus.latex;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.latex.tex.TexSource;
import org.hardplus.run.diagnosis.ClaimText;

/**
 * Feeds damaged papers and random formulas to the whole reader. Each must be refused with its
 * place, or be read as claims that parse. Anything else is an {@link AssertionError}.
 */
final class PaperFuzzer {
  /** The clean ways for a paper or one of its steps to end. */
  enum Ending {
    PAPER_REFUSED,
    STEP_READ,
    STEP_UNREAD,
    STEP_GIVEN_OR_SKIPPED
  }

  private static final Pattern WORD = Pattern.compile("%hp|\\\\[a-zA-Z@]+|\\\\.|(?s).");
  private static final List<String> ODD_WORDS =
      List.of(
          ("""
      { } $ $$ \\[ \\] \\( \\\\ & ^ _ # #1 % ( ) [ ] | \\| \\{ \\} , . ; : ! ' * / - = < \\le := \\in \\dots \\quad \\forall \\mid \\over \\not
      \\left \\right \\frac \\sqrt \\sum \\prod \\int \\max \\log \\nabla \\partial \\hat \\mathbb \\text \\operatorname \\underbrace \\stackrel
      \\begin{cases} \\end{cases} \\begin{align} \\end{align} \\begin{proof} \\end{proof} \\begin{lemma} \\section \\end{document} \\begin \\end
      \\def \\let \\edef \\newcommand \\newenvironment \\expandafter \\csname \\endcsname \\iffalse \\ifx \\ifnum \\else \\fi \\input \\verb
      \\ifthenelse \\@ifstar \\mbox \\ensuremath \\DeclarePairedDelimiter \\NewDocumentCommand {} ^{} _{} \\text{if} \\infty 0 007 1e9
      99999999999999999999 E e T d é η ≤ \uFFFD \u202E \uD835\uDC65""")
              .split("\\s+"));
  private static final List<String> TERMS =
      List.of(
          ("""
      @+@ @-@ -@ @@ @\\cdot@ @/@ \\frac{@}{@} (@)^{@} (@)^2 (@)^\\top@ \\sqrt{@} \\log@ e^{@} |@| \\|@\\|^2 \\|@\\|_{@} \\langle@,@\\rangle
      f(@) \\nabla{f}(@) g_{@}(@,@) x_{@} x^{(@)} A^{-1}@ \\sum_{i=1}^{@}@ \\sum_{i\\in{S}}@ \\sum_j@ \\prod_{k<@}@ \\max\\{@,@\\} \\sup_{x\\in{C}}@
      \\mathbb{E}[@] \\mathbb{E}_t@ \\mathbb{E}[@\\mid@] \\Pr(@>@) \\mathbf{1}\\{@=@\\} \\int_0^1@dx \\binom{@}{@} (@)! @+\\dots+@ \\operatorname{tr}(@)
      \\begin{cases}@&@<@\\\\@&\\text{otherwise}\\end{cases}""")
              .split("\\s+"));
  private static final List<String> SYMBOLS =
      List.of(
          "x", "y", "x_t", "x_i", "a_{ij}", "A", "I", "X", "n", "i", "t", "T", "d", "0", "1", "2",
          "\\eta ", "\\pi ", "x^*");
  private static final List<String> SAMPLE =
      List.of(
          """
      \\newcommand{\\gr}[1][t]{\\nabla f(x_{#1})} \\DeclarePairedDelimiter\\norm\\lVert\\rVert
      \\def\\ip#1,#2.{\\langle #1, #2\\rangle} \\newif\\iflong \\DeclareMathOperator*\\E{\\mathbb{E}}
      \\section{Descent}
      """,
          """
      %hp for n, t, T: nat; L, \\eta: real; x: int -> vector(n); X: random
      %hp for f: vector(n) -> real; \\nabla f: vector(n) -> vector(n)
      %hp assume $0 < \\eta \\le 1/L$ and smooth(f, ∇f, L)
      %hp given
      """,
          """
      \\[ x_{t+1} := x_t - \\eta\\gr \\quad \\forall t \\ge 1 \\]
      \\begin{lemma} Let $f$ be convex and $L$-smooth, and suppose that $\\eta \\in (0, 1/L]$. \\end{lemma}
      \\begin{proof} For any positive integer $T$,
      \\begin{align}
        f(x_{t+1}) &\\stackrel{(a)}{\\le} f(x_t) + \\ip\\gr,x_{t+1} - x_t. \\iflong + 1\\fi \\label{a} \\\\
        &\\quad + \\tfrac L2 \\norm*{\\gr[t+1]}^2 && \\text{(if $t > 0$)} %hp expect holds
        = \\sum_{k=1}^T \\E[X^2] \\log(k + 1),
      \\end{align}
      where $X$ is a random variable. \\end{proof}
      """);

  private final Random random;

  PaperFuzzer(long seed) {
    random = new Random(seed);
  }

  Map<Ending, Integer> papers(int count) {
    Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
    for (int i = 0; i < count; i++) {
      String formula =
          "If $"
              + term(1)
              + " < "
              + term(1)
              + "$, then \\["
              + term(3)
              + " = "
              + term(2)
              + " \\le "
              + term(2)
              + "\\]";
      String paper =
          SAMPLE.get(0)
              + (random.nextInt(3) == 0 ? SAMPLE.get(1) : "")
              + (i % 2 == 0 ? SAMPLE.get(2) : formula);
      String text = i % 4 == 1 ? paper : damaged(paper);
      try {
        read(text).forEach(ending -> endings.merge(ending, 1, Integer::sum));
      } catch (RuntimeException | AssertionError | StackOverflowError unclean) {
        throw new AssertionError(text, unclean);
      }
    }
    return endings;
  }

  private String term(int depth) {
    return depth == 0 || random.nextInt(6) == 0
        ? pick(SYMBOLS)
        : Pattern.compile("@")
            .matcher(pick(TERMS))
            .replaceAll(hole -> java.util.regex.Matcher.quoteReplacement(" " + term(depth - 1)));
  }

  private String damaged(String text) {
    List<String> words =
        new ArrayList<>(WORD.matcher(text).results().map(MatchResult::group).toList());
    for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
      int place = Math.max(random.nextInt(words.size()), random.nextInt(words.size()));
      List<String> run =
          words.subList(place, Math.min(words.size(), place + 1 + random.nextInt(6)));
      switch (random.nextInt(4)) {
        case 0 -> run.clear();
        case 1 -> words.addAll(random.nextInt(words.size()), List.copyOf(run));
        case 2 -> words.add(place, pick(ODD_WORDS) + " ");
        default -> words.set(place, pick(ODD_WORDS) + " ");
      }
    }
    return String.join("", words);
  }

  private static List<Ending> read(String text) {
    Paper paper;
    try {
      paper = PaperReader.read(TexSource.read("p.tex", text), "p");
    } catch (InputError refusal) {
      if (!refusal.file().equals("p.tex") || refusal.line() < 1) {
        throw new AssertionError("no place", refusal);
      }
      return List.of(Ending.PAPER_REFUSED);
    }
    return paper.displays().stream()
        .flatMap(display -> display.steps().stream())
        .map(PaperFuzzer::ending)
        .toList();
  }

  private static Ending ending(Paper.Step step) {
    if (step.reading() instanceof Reading.Stated stated) {
      new ClaimText(
              "",
              stated.variables(),
              stated.premises().stream().map(Reading.Premise::formula).toList(),
              stated.goal(),
              false)
          .parse(step.id());
      return Ending.STEP_READ;
    }
    return step.reading() instanceof Reading.Unread
        ? Ending.STEP_UNREAD
        : Ending.STEP_GIVEN_OR_SKIPPED;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
