package org.hardplus.checker.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.fixtures.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SourceErrorTest {
  /** The sign @ marks where the caret must point, and is not part of the text. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          claim c for n: int show 2@n > 0 => expected an operator between '2' and 'n'
          claim c for j: int show j@(j + 1) > 0 => expected an operator between 'j' and '('
          claim c for x, y: real show x @y > 0 => expected an operator between 'x' and 'y'
          claim c show 2@**3 > 0 => write ^ for a power
          claim c show 1 @== 1 => write = for equality
          claim c show 2@ⁿ > 0 => unexpected character 'ⁿ'
          claim c show 2@⁻ > 0 => a raised exponent must be a whole number
          claim c show @\uFFFD > 0 => this is not UTF-8 text
          claim c for @\u05D0: real show true => unexpected character '\u05D0'
          claim c for x@\u3164: real show true => unexpected character U+3164
          claim c for @\u115F: real show true => unexpected character U+115F
          claim c show 1 @$ 1 => unexpected character '$'
          claim c show 1 @2 > 0 => expected an operator between '1' and '2'
          claim c show 2@q > 0 => expected an operator between '2' and 'q'
          claim c show log @exp(1) > 0 => expected '(' after 'log'
          claim c show @min(1) > 0 => takes 2 arguments
          claim c for x: real show x@. > 0 => unexpected character '.'
          claim c show true @proof claim d show true qed => this 'proof' has no 'qed'
          claim c @"title show true => this quotation mark is not closed
          claim c show @x > 0 => unknown name 'x'
          claim c show sum(k = 1..@k, 1) > 0 => unknown name 'k'
          claim c show 1 >@ => expected a number, a name or '(', but found the end
          claim c show (1 > 0@ => expected ')'
          claim c show @1 + 1 => expected a formula, but found a number
          claim c show 1 @and true => expected a formula, but found a number
          claim c show (1 > 0) @+ 1 > 0 => expected a number, but found a formula
          claim c show log @2 > 0 => expected '(' after 'log'
          claim c show if @> 0 => expected '(' after 'if'
          claim c show @exp(1, 2) > 0 => 'exp' takes 1 argument, but is given 2
          claim c show sum(k@: int, 1) > 0 => expected '='
          claim c for x: real@ => expected 'for', 'assume' or 'show'
          claim c assume true @expect proved => expected 'assume' or 'show'
          claim c show true expect @true => expected proved, refuted
          claim c show true @show true => expected 'claim', 'def', 'cite' or 'import'
          claim c show true @proof have true => this 'proof' has no 'qed'
          claim @show true => expected a name for the statement
          claim @a.b show true => without a dot
          cite c @show true => expected the source in quotation marks
          claim c show true claim @c show true => the name 'c' is already used on line 2
          claim c for x, @x: real show true => 'x' is declared twice
          claim c for @exp: real show true => 'exp' is a word of the language
          claim c for @a.b: real show true => a new name cannot have a dot
          claim c for x: @natural show true => expected a type
          claim c for k: @3..2 show true => the range 3..2 is empty
          claim c show forall(k: @1..0, false) => the range 1..0 is empty
          claim c for f: int -> @1..0 show true => the range 1..0 is empty
          claim c for n: int; k: 1..@n show true => the limits of a type are constants
          claim c for k: @1/2..3 show true => the limit 1/2 is not an integer
          def g = 1 def @g = 2 => the name 'g' is already used on line 2
          def g(x) = @g(x) + 1 => the def 'g' is circular
          def g(x) = @h(x) def h(x) = g(x) => unknown name 'h'
          def g = @exp => expected a number, but found a function
          def a = [[1, 2], @[3]] => this row has 1 entries, but the one before has 2
          def a = [@] => expected a number
          def a = [@1/0] => expected a rational constant
          def a = [@sqrt(2)] => expected a rational constant
          def a = [1] from @2 => a table starts at index 1
          import @other => this text must stand alone
          """)
  void namesThePlaceAndTheCause(String marked, String cause) {
    String line = marked.replace("@", "");
    int offset = marked.indexOf('@');
    SourceError error = errorIn("\uFEFF# a comment\r\n" + line + "\r\n");
    assertThat(error.reason()).contains(cause);
    assertThat(error.getMessage().lines())
        .containsExactly(
            "test.claims:2:" + (offset + 1) + ": " + error.reason(),
            "  " + line,
            "  " + " ".repeat(offset) + "^");
  }

  static Stream<Arguments> oversized() {
    StringBuilder tower = new StringBuilder("def g0(x) = 1/x\n");
    for (int i = 1; i < 60; i++) {
      tower.append("def g%d(x) = g%d(x*x + x)\n".formatted(i, i - 1));
    }
    StringBuilder tall = new StringBuilder("def g0 = 1\n");
    for (int i = 1; i < 11_000; i++) {
      tall.append("def g%d = -g%d\n".formatted(i, i - 1));
    }
    return Stream.of(
        Arguments.of("the nesting of definitions is 20001", tall.toString()),
        Arguments.of("200 deep", "def a = " + "(".repeat(200_000) + "1" + ")".repeat(200_000)),
        Arguments.of("200 deep", "def a = " + "-".repeat(200_000) + "1"),
        Arguments.of("200 deep", "def a = " + "2^".repeat(200_000) + "1"),
        Arguments.of("200 deep", "def a = " + "not ".repeat(200_000) + "true"),
        Arguments.of("200 deep", "def a = " + "true implies ".repeat(200_000) + "true"),
        Arguments.of("may nest 2000 deep", "def a = " + "1 + ".repeat(200_000) + "1"),
        Arguments.of("may nest 2000 deep", "def a = " + "1 < ".repeat(20_000) + "1"),
        Arguments.of("the number of arguments is 101", "def a(g: (" + "int, ".repeat(100) + "int)"),
        Arguments.of("the number of variables is 2001", "claim c for " + variables(2001)),
        Arguments.of("expected a number", "def a = " + "[".repeat(9) + "1" + "]".repeat(9)),
        Arguments.of("expected a number", "def a = " + "[".repeat(200_000)),
        Arguments.of("past the limit", "def a = 1e999999999"),
        Arguments.of("past the limit", "def a = " + "9".repeat(400_000)),
        Arguments.of("1000000 symbols", tower.toString()));
  }

  private static String variables(int count) {
    return IntStream.range(0, count).mapToObj(i -> "x" + i + ": real; ").collect(joining());
  }

  @Test
  void aTextMayEndInTheMiddleOfAWord() {
    assertThat(errorIn("claim c \"title").reason()).contains("not closed");
    assertThat(errorIn("def a.").reason()).isEqualTo("unexpected character '.'");
    assertThat(Texts.term("x²")).hasToString("x^2");
    assertThat(Texts.file("# nothing").claims()).isEmpty();
  }

  @Test
  void nestingMayReachItsLimitAgainAndAgain() {
    String deepest = "(".repeat(199) + "1" + ")".repeat(199);
    assertThat(LargeStack.call(() -> Texts.term(deepest + " + " + deepest))).hasToString("1 + 1");
    assertThat(errorIn("def a = (" + deepest + ")").isPastALimit()).isTrue();
    assertThat(errorIn("def a = (").isPastALimit()).isFalse();
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("oversized")
  void refusesWhatIsPastALimit(String cause, String text) {
    SourceError error = errorIn(text);
    assertThat(error.reason()).contains(cause);
    assertThat(error.getMessage()).hasSizeLessThan(1000);
  }

  private static SourceError errorIn(String text) {
    return catchThrowableOfType(SourceError.class, () -> LargeStack.call(() -> Texts.file(text)));
  }
}
