package org.hardplus.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.numeric.Expression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemediesTest {
  private static final String START =
      "claim c for x, y, μ, ε: real; n: int; f: real -> real; v, w: vector(n); A: matrix(n, n); X, Y: random; C: set(real)\n";

  @TempDir Path folder;

  private ClaimFile load(String text) throws IOException {
    return new Loader().file(Files.writeString(folder.resolve("a.claims"), text));
  }

  private String reason(String text) {
    String whole = text.matches("(show|assume) .*") ? START + text : text;
    return catchThrowableOfType(SourceError.class, () -> load(whole)).reason();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '`',
      textBlock =
          """
          show Pi > 3 :: write pi or π
          show \\pi > 3 :: write pi or π
          show x < inf :: there is no infinity
          show x < ∞ :: there is no infinity
          show sup(k = 1..inf, 1/k) = 1 :: sup(k: int where k >= 1, t)
          show lim(f) = 0 :: no limits but those of series
          show integral(x = 0..1, x) = 1/2 :: there are no integrals
          show ∫ x = 1 :: F(b) - F(a)
          show \\sin x = 1 :: s^2 + c^2 = 1
          show E(X | Y) = X :: no conditional expectation
          show E(abs(X - E(X))|Y > 0) = 1 :: no conditional expectation
          show Pr(X > 0 given Y > 0) = 1 :: Pr(A and B)/Pr(B)
          show E(|X|) >= 0 :: write abs(x)
          show E(2*|X - Y|) >= 0 :: write abs(x)
          show inv(A)*v = w :: no matrix inverse
          show A^(-1)*v = w :: no matrix inverse
          show A⁻¹*v = w :: no matrix inverse
          show 1/A = A :: no matrix inverse
          show lambda_max(A) > 0 :: no eigenvalues
          show det(A) > 0 :: no eigenvalues, determinants
          show card(C) > 0 :: no cardinalities
          show |C| > 0 :: no cardinalities
          show f(n) = O(1/n) :: no O-notation
          show ‖v‖ >= 0 :: write norm(x)
          show ||v|| >= 0 :: write norm(x)
          show abs(v) >= 0 :: write norm(x)
          show ⟨v, w⟩ = 0 :: write dot(x, y)
          show <v, w> = 0 :: write dot(x, y)
          show v^T*w = 0 :: dot(x, y) for x^T y
          show vᵀw = 0 :: dot(x, y) for x^T y
          show transpose(v)*w = 0 :: dot(x, y) for x^T y
          show v^2 >= 0 :: norm(x)^2
          show v <= w :: compare entries
          show A >= 0 :: psd(B - A)
          show v[1] = 0 :: write an index as an argument
          show v_1 = 0 :: write an index as an argument
          show E[X] = 0 :: write E(X)
          show 𝔼(X) = 0 :: write E(X)
          show P(X > 0) = 0 :: write Pr(X >= t)
          show Var[X] = 0 :: write Var(X)
          show ∇f(x) = 0 :: a gradient is a function of its own
          show argmin(f) = 0 :: declare a minimiser
          show x ∈ C :: write x in C
          claim c for u: R^n show true :: write vector(n)
          claim c for u: real^3 show true :: write vector(n)
          claim c for u: vector(n); n: nat show true :: declare a dimension before its use
          def q(u: vector(n)) = 1 claim c show convex(q) :: fun(x: vector(n), f(x))
          show log3(9) = 2 :: log(x)/log(b)
          show log_10(8) < 1 :: log(x)/log(b)
          show log₂(8) = 3 :: log(x)/log(b)
          show log_{2}(8) = 3 :: log(x)/log(b)
          show e^x > 0 :: write exp(1)
          show sin(x) <= 1 :: no trigonometric functions
          show expit(x) <= 1 :: write sigmoid(x)
          show Exp(x) > 0 :: write 'exp'
          show f'(x) > 0 :: takes no derivative
          show f_n > 0 :: write an index as an argument
          show f[n] > 0 :: write an index as an argument
          show µ > 0 :: spelled <U+00B5> and that one <U+03BC>
          show ϵ > 0 :: spelled <U+03F5> and that one <U+03B5>
          show x < 10 000 :: without spaces
          show x < 10\u202F000 :: without spaces
          show x < 10_000 :: without spaces
          show x < 1.000.000 :: without spaces
          show x < 2 1/2 :: mixed number
          show log^2(x) >= 0 :: write f(x)^2
          show log²(x) >= 0 :: write f(x)^2
          show f^(-1)(x) >= 0 :: no inverse function
          show 1/2n > 0 :: write a/(2*n) if both
          show x^2y > 0 :: write x^(2*y) if both
          assume x, y > 0 show true :: x > 0 and y > 0
          assume x > 0, y > 0 show true :: join conditions with 'and'
          assume 0 < x, y < 1 show true :: 0 < x < 1 and 0 < y < 1
          show x < 1,000 :: a number has no comma
          show x > 1 => x > 0 :: 'implies' for an implication, or >=
          show x > 1 -> x > 0 :: write 'implies'
          show x > 1 <=> x > 0 :: P iff Q
          show x > 1 ⇔ x > 0 :: P iff Q
          assume x in [0, 1] show true :: assume 0 <= x <= 1
          show 1,000 > x :: a number has no comma
          assume x > 0 y > 0 show true :: write 'and' between two conditions
          show 3 x 4 = 12 :: an x that means 'times'
          show ln^2 x >= 0 :: write f(x)^2
          show log(x, 2) > 0 :: log(x)/log(b)
          show x > 1 ==> x > 0 :: write 'implies'
          show sum(k = 1 to n, k) > 0 :: write the range
          show [x + 1]*2 > 0 :: round brackets
          show x > 0. :: full stop
          show x < 1'000 :: without separators
          claim c for g: real => real show true :: a function's type
          claim cauchy schwarz show true :: a name is one word
          show x =< 1 :: write <=
          show x <> 1 :: write !=
          claim c for all x: real show true :: 'for' already means
          claim c for all x show true :: 'for' already means
          show for all k, k > 0 :: forall(k = 1..n, P)
          show x > 0 for all x :: forall(k = 1..n, P)
          show forall k: int, k > 0 :: forall(k = 1..n, P)
          show ∀k > 0 :: forall(k = 1..n, P)
          claim c for x in R show true :: give a type
          claim c for x > 0 show true :: assume 0 <= x
          claim c for n: natural show true :: write nat
          claim c for p: [0, 1] show true :: only the integers 0 and 1
          claim am-gm show true :: am_gm
          claim 3.1 show true :: lemma_3_1
          claim c: 1 < 2 :: leave out the colon
          theorem t show true :: starts with 'claim'
          show x > 0 if x > 1 :: after 'assume'
          show if x > 1 then x > 0 :: P implies Q
          show x \\leq 1 :: write <=
          show x \\geq 1 :: write >=
          show \\left(x\\right) > 1 :: keep its bracket
          show \\frac{x}{2} > 1 :: (a)/(b)
          show $x > 1$ :: not LaTeX
          show x^{2} >= 0 :: exponent in round brackets
          show !(x > 0) :: write 'not'
          show |x| >= 0 :: write abs(x)
          show true && true :: write 'and'
          show √2 > 0 :: write sqrt(x)
          show n mod 2 = 0 :: mod(a, m)
          show true // a remark :: starts with #
          show min(x, 1,000) <= 0 :: thousands separator
          show max(x,1,500) <= 0 :: thousands separator
          show max(1,000) <= 0 :: thousands separator
          show min(x, 0,5) <= 0 :: decimal comma
          def t = [1,200, 3,400] :: thousands separator
          """)
  void aRemedyLeadsToNoOtherClaim(String text, String remedy) {
    assertThat(reason(text)).contains(remedy).doesNotContain("declare it with", "write * between");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '`',
      textBlock =
          """
          show 2n > 0 :: write * between
          show (x + 1)(x - 1) > 0 :: write * between
          show n(n + 1) > 0 :: to apply a function, declare it
          show xy > 0 :: write (x*y) if this is a product
          show z > 0 :: if the claim is about every value of it
          show g(x) > 0 :: stands for every function
          """)
  void aPlainRemedySaysWhenItApplies(String text, String remedy) {
    assertThat(reason(text)).contains(remedy);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def t = [100,200,300]",
        "def t = [[1,200], [3,400]]",
        "def t = [1,0,0, 0,1,0]",
        "def t = [100,200,\n  300,400]",
        "def a = max(1,100) + max(100,200,300) + min(1,2,3) + min(2, 1, 000)",
        "def g(i, j, k) = 1 def a = g(5, 1,100) + sum(k = 1..10,100)",
        "def a = 1 # min(x, 1,000)"
      })
  void aCommaWithOneReadingIsAccepted(String text) throws IOException {
    assertThat(load(text).scope().definitions()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      textBlock =
          """
          for inf: nat show sum(k = 0..inf, 1/2^k) < 2 :: the sum up to it is finite
          for pi: real show pi > 3 :: nothing is assumed
          for π, r: real assume r > 0 show π*r^2 > 0 :: nothing is assumed
          for pi: real; X: random show E(pi*X) > 0 :: nothing is assumed
          for f: real -> real show f(0) <= sup(f) :: write sup(x: real, f(x))
          """)
  void aClaimThatHardlyMeansWhatItSaysGetsAWarning(String text, String warning) throws IOException {
    assertThat(Warnings.of(load("claim c " + text).claims().get(0)))
        .singleElement()
        .asString()
        .contains("a.claims:1: warning: in c, ", warning);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for inf: nat show sum(k = inf..9, k) >= inf",
        "for pi: real assume pi > 0 show pi > 3",
        "for pi: real show 3 < pi implies pi > 2",
        "for pi: int -> real; E, norm, dot, in, set, iff: real show pi(1) = E + norm + dot + in + set + iff",
        "for sup: real -> real; x: real show ind(sup(x) > 0) >= 0",
        "show sum(k = 1..inf, 1/k^2) = pi^2/6 and sup(x: real, -x^2) = 0"
      })
  void anyOtherNameOfOnesOwnGetsNone(String text) throws IOException {
    assertThat(Warnings.of(load("claim c " + text).claims().get(0))).isEmpty();
  }

  @Test
  void anExpressionIsScreenedToo() {
    assertThatExceptionOfType(SourceError.class)
        .isThrownBy(() -> new Expression(new Source("expression", "min(5, 1,000)")))
        .withMessageContaining("thousands separator");
  }
}
