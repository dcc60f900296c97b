package org.hardplus.latex.prose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.latex.prose.ProseReader.Register.ASSUMPTION;
import static org.hardplus.latex.prose.ProseReader.Register.RUNNING_TEXT;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexSource;
import org.hardplus.latex.tex.TexToken;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseReaderTest {
  private static Segment.Text text(String source) {
    return (Segment.Text) TexSource.read("p", source).get(0);
  }

  private static String told(List<Supposition> suppositions) {
    List<String> told = new ArrayList<>();
    for (Supposition supposition : suppositions) {
      if (supposition instanceof Supposition.Formula formula) {
        told.add(TexToken.spell(formula.tokens()));
      } else if (supposition instanceof Supposition.Worded worded) {
        told.add(
            (worded.property()
                    + " "
                    + TexToken.spell(worded.subject())
                    + " "
                    + TexToken.spell(worded.parameter()))
                .strip());
      }
    }
    return String.join("; ", told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Let $a>0$, $b>0$ and suppose that $c<1.$ Then $d>0$. | a>0; b>0; c<1
          Since $a>0$, we have $b>0$ for all $t>1$. | t>1
          For any $x>0$, $y<x$. | x>0
          If $a>0$, $b>0$ and $c>0$, then $d>0$. | a>0; b>0; c>0
          If $a>0$, $b>0$. | a>0
          For $x>0$ the map satisfies $y>0$. | x>0
          where the last inequality uses $a<b$, and $c<d$. | ''
          where $a=1$, so that $b=2$. | a=1
          Let $a=1$ (which gives $b=2$). | a=1
          Setting $h=1$ yields $g<1$. | h=1
          Suppose for contradiction that $a>0$. | ''
          Assume $a>0$ or $b>0$. | ''
          We do not assume $a>0$. It holds if and only if $b>0$. | ''
          Let us show that $a>0$. | ''
          Let $a>0$\\footnote{If $a<0$, swap.} be as in Eq. \\eqref{if}, with $b>0$. | a>0; b>0
          Run it with step size $h=1/L$. | h=1/L; POSITIVE h
          \\State $x_{t+1}\\gets x_t-g$ \\State $t\\gets t+1$ \\If{$a>0$} | x_{t+1}=x_t-g
          Let $f$ be convex with $L$-Lipschitz gradient. | SMOOTH f L; CONVEX f
          Assume $f$ has an $L$-Lipschitz continuous gradient. | SMOOTH f L
          Fix a positive integer $n$. | POSITIVE n; INTEGER n
          Let $a$, $b$ and $c$ be non-negative. | NONNEGATIVE a; NONNEGATIVE b; NONNEGATIVE c
          Let $f:A$ be convex and $L$-smooth. | f:A; CONVEX f; SMOOTH f L
          Suppose $f$ is $m$-strongly convex and $g$ is concave. | STRONGLY_CONVEX f m; CONVEX f; CONCAVE g
          Let $h>0$ and $f$ be smooth with parameter $L>0$. | h>0; L>0; SMOOTH f L
          Consider a $G$-Lipschitz function $f$. | LIPSCHITZ f G
          Let $X_1,\\dots,X_n$ be independent random variables in $A$. | INDEPENDENT X_1,\\dots,X_n; RANDOM X_1; RANDOM X_n
          Let $A$ be a positive semi-definite matrix. | PSD A; MATRIX A
          Let $C$ be a convex set, and let $f$ be convex on $C$. Let $g$ be non-convex. | ''
          Assume that $X$ is independent of $Y$ and the domain of $f$ is convex. | ''
          Since $f$ is convex, $g$ is convex. | ''
          """)
  void takesWhatIsSupposedAndNothingElse(String source, String supposed) {
    assertThat(told(ProseReader.suppositions(text(source), RUNNING_TEXT))).isEqualTo(supposed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Now define | true
          Let $g$ be an estimate that satisfies | true
          The regret is defined as | true
          Gradient descent performs the update | true
          Suppose that $f$ is convex. Then | false
          Let $x>0$. We have | false
          Taking expectations, | false
          For all $x>0$, | false
          where we used that | false
          By the update rule | false
          The gradient is given by | false
          The algorithm given by | true
          """)
  void tellsAHypothesisFromAClaim(String source, boolean supposed) {
    LeadIn leadIn = new LeadIn(text(source));
    assertThat(leadIn.supposes() || leadIn.defines()).isEqualTo(supposed);
  }

  @Test
  void namingIsNoArgument() {
    assertThat(List.of("The empirical risk is", "Consider the function"))
        .allMatch(words -> new LeadIn(text(words)).names());
    assertThat(List.of("Hence the risk is", "By the update we have", "Consider this. Now"))
        .noneMatch(words -> new LeadIn(text(words)).names());
    assertThat(List.of("It rests on the fact that", "Swap the sums to conclude"))
        .noneMatch(words -> new LeadIn(text(words)).names());
  }

  @Test
  void anAfterthoughtEndsWithItsClause() {
    assertThat(told(ProseReader.afterthoughts(text("for all $t>0$, where $c=2$. Let $d=3$."))))
        .isEqualTo("t>0; c=2");
    assertThat(ProseReader.afterthoughts(text("For all $t>0$ we get"))).isEmpty();
  }

  @Test
  void quotesTheWordsAndSaysHowFarTheyReach() {
    assertThat(
            ProseReader.suppositions(
                text("Now let $a>0$ be small. If $b>0$, then all is well. For every $c>0$,"),
                RUNNING_TEXT))
        .extracting(supposition -> supposition.reach() + " " + supposition.quote())
        .containsExactly(
            "LASTING let $a>0$ be small", "SPENT If $b>0$", "UNIVERSAL For every $c>0$");
  }

  @Test
  void anAssumptionNeedsNoCue() {
    assertThat(told(ProseReader.suppositions(text("The loss $f$ is $L$-smooth."), ASSUMPTION)))
        .isEqualTo("SMOOTH f L");
  }
}
