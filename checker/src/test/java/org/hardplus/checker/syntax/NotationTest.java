package org.hardplus.checker.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Vectors, sets and random variables: their mistakes, what they assume, and how they print. */
class NotationTest {
  private static final String DEFINITIONS =
      """
      def step(x: vector(n), g: vector(n), h) = x - h*g
      def scaled(X: random, c) = E(c*X)
      def shifted(X: random, c) = E(X) + c
      def via_scaled(X: random, c) = scaled(X, c) + 1
      def via_shifted(X: random, c) = shifted(X, c) + 1
      def apart(X: random, c) = independent(X, c)
      def top(f: real -> real) = sup(t: real, f(t))
      def plane(x: vector(2)) = x(1)^2 + x(2)^2
      def sized(n: int, x: vector(n)) = x(n)
      """;
  private static final String VARIABLES =
      "for m, n: nat; c: real; x, y: vector(n); z: vector(m); A: matrix(m, n); f: vector(n) -> real; g: vector(m) -> vector(m); p: real -> real; C: set(vector(n)); K: set(int); X, Y: random; V: random vector(n) ";

  private static Statement statement(String lines) {
    return Texts.file(DEFINITIONS + "claim c " + VARIABLES + lines).claims().get(0).statement();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x @+ z = 0 | found vector(n) and vector(m)
          x @= z | found vector(n) and vector(m)
          x @+ 1 = y | found vector(n) and a number
          1 @= z | found a number and vector(m)
          @if(c > 0, x, A) = x | found vector(n) and matrix(m, n)
          x@*y = 0 | vector(n) and vector(n); for an inner product, write dot(u, v)
          x@*A = 0 | vector(n) and matrix(m, n)
          c@/x = 0 | a number and vector(n)
          x @< y | vector(n) and vector(n)
          A@*z = 0 | expected vector(n), but found vector(m)
          A@*A = 0 | expected matrix(n, n), but found matrix(m, n)
          A@^2 = A | expected matrix(m, m), but found matrix(m, n)
          outer(x, x)@^(-1) = 0 | matrix(n, n) and a negative number
          dot(z, @x) = 0 | expected vector(m), but found vector(n)
          dot(c, @x) = 0 | expected a number, but found vector(n)
          trace(@A) = 0 | expected matrix(m, m), but found matrix(m, n)
          step(z, @x, 1) = 0 | expected vector(m), but found vector(n)
          step(x, y, @x) = 0 | expected a number, but found vector(n)
          step(@0, y, 1) = 0 | expected vector(n), but found a number
          sized(m, @x) = 0 | expected vector(m), but found vector(n)
          plane(@x) = 0 | expected vector(2), but found vector(n)
          f(@z) = 0 | expected vector(n), but found vector(m)
          exp(@x) = 0 | expected a number, but found vector(n)
          smooth(f, @g, 1) | expected vector(n) -> vector(n), but found vector(m) -> vector(m)
          subgradient(p, @g) | but found vector(m) -> vector(m)
          convex_set(@K) | but found set(int)
          z @in C | expected vector(n), but found vector(m)
          c @in p | expected a set, but found a function of 1 argument
          Var(@V) = 0 | expected random real, but found vector(n)
          E(@X > 0) = 0 | expected a number, but found a formula
          @x(1, 2) = 0 | takes 1 argument, but is given 2
          identity(@n + 1) = 0 | a positive whole literal or an integer variable
          vec(i = 1..@c, 1) = 0 | a positive whole literal or an integer variable
          @sum(k = 1..2, identity(k)) = 0 | the dimension of this term depends on k
          forall(@Z: random, Z = Z) | a bound variable cannot be random
          scaled(X, @Y) = 0 | expected real, but found random real
          via_scaled(X, @2*Y) = 0 | only a parameter of a random type can stand under E
          apart(X, @Y) | only a parameter of a random type can stand under E
          @independent(X) | 2 or more variables
          convex(step@) | expected '(' after 'step'
          """)
  void aMistakeHasItsPlaceAndBothTypes(String marked, String cause) {
    String start = "claim c " + VARIABLES + "show ";
    assertThatThrownBy(() -> statement("show " + marked.replace("@", "")))
        .isInstanceOfSatisfying(
            SourceError.class,
            error -> assertThat(error.column() - 1 - start.length()).isEqualTo(marked.indexOf('@')))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X > 0 and max(k = 1..n, x(k)) > sum(k = 0..inf, c^k) | true
          independent(X, Y) | true
          E(X*Y) = 0 | finite(fun(w, X(w)*Y(w))) > 0
          c > 0 implies E(X) = 0 | c > 0 implies finite(X) > 0
          c > 0 or E(X) = 0 | not c > 0 implies finite(X) > 0
          sum(k = 1..n, E(X^k)) = 0 | forall(k = 1..n, finite(fun(w, X(w)^k)) > 0)
          Var(X) = 0 | forall(w: real, finite(X) > 0) and finite(fun(w, (X(w) - mean(X))^2)) > 0
          via_scaled(X, c) = 0 | finite(fun(w, c*X(w))) > 0
          Y > 0 implies via_shifted(X, Y) = 0 | forall(w: real, Y(w) > 0 implies finite(X) > 0)
          top(p) = 0 | has_sup(fun(v, ind(exists(t: real, v = p(t)))))
          inf(t: int where t > c, t) = 0 | has_sup(fun(v, ind(exists(t: int, t > c and v = -t))))
          """)
  void onlyWhatIsWrittenIsTakenToExist(String goal, String granted) {
    Statement statement = statement("show " + goal);
    Scope kernel =
        Scope.EMPTY
            .with("mean", Typed.of(Background.EXPECTATION.variable().term()))
            .with("finite", Typed.of(Background.FINITE.variable().term()));
    for (Parameter variable : statement.variables()) {
      kernel = kernel.with(variable.name(), Typed.of(variable.variable().term()));
    }

    assertThat(Terms.all(statement.granted()))
        .isEqualTo(TermParser.parse(new Source("test", granted), kernel).term());
  }

  @Test
  void nothingElseIsAssumedButTheLawsOfExpectationAndTheDimensions() {
    assertThat(statement("assume c > 0 show (E(X))^2 >= 0").assumptions())
        .map(Term::toString)
        .containsExactly(
            "is_expectation(E[·], finite[·])", "n >= 1", "m >= 1", "c > 0", "finite[·](X) > 0");
  }

  @Test
  void aRandomVariableMayComeLastBeforeABracket() {
    assertThat(Texts.statement("for X: random show (X) = X").variables()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          f(0) = f(vec(i = 1..n, 0)) and 0 in C
          convex(plane) and convex(fun(u: vector(n), norm(u)))
          norm(c) = norm(x) + dot(c, c) + dot(x, y) + norm(x)² + 3!²
          forall(norm: real, norm > 0) and norm(x) > 0 and forall(dot = 1..2, dot > 0)
          x in C iff -x in C and not (x) in (C)
          sup(u in C where f(u) > -.5, -f(u)) >= sum(k = 1..inf, -1/k^-2) - -1
          n! = 1 and n != 1 and n! != 1 and forall(k = -1 .. .5, k > 0)
          E(V) = x and independent(k = 1..n, V(k)) and Cov(X, Y) = Pr(X > 0)
          x/c = y where defined
          """)
  void whatIsPrintedReadsBackAsTheSameStatement(String goal) {
    assertReadsBack(statement("show " + goal));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def E(t) = t def sup = 2 def in(t) = t claim c for X: random show Var(X) >= E(1) + in(sup)",
        "def inf = 3 def ind = 1 def vec = 1 claim c show sum(k = ind..inf, k) = pi + trace(identity(2))",
        "def E = [1, 2] def norm = [[1]] claim c for x: vector(2) show E(1)*norm1(x) = norm(1, 1)",
        "def same_entries = 1 def entry_of = 2 claim c for x: vector(2) show x = x and x(entry_of) = same_entries",
        "def own(n: int, u: int -> real, v: int -> real) = sum(i = 1..n, u(i)*v(i)) def use(t: int -> real) = own(2, t, t) claim c for x: vector(2); t: int -> real show dot(x, x) = use(t)",
        "def defined = 1 def where = 2 claim c for vector, set, random, nat: real; x: vector(2) show defined + where = vector*x(1)",
        "claim c for dot, is_expectation, limit_of: real; X: random; x: vector(2) show norm(x) + E(X) = dot + pi"
      })
  void namesOfOnesOwnReadBackToo(String text) {
    assertReadsBack(Texts.file(text).claims().get(0).statement());
  }

  @Test
  void whereDefinedAssumesThatEachLineIs() {
    assertThat(
            Texts.statement("for x, y: real assume log(y) > 0 show x/x = 1 where defined")
                .assumptions())
        .isEqualTo(Texts.terms("y > 0; log(y) > 0; x != 0"));
  }

  @Test
  void aTypeHasAtMostAHundredArgumentsAtAllLevels() {
    String nested = "(".repeat(101) + "real" + ") -> real".repeat(101);
    assertThatThrownBy(() -> Texts.statement("for F: " + nested + " show true"))
        .isInstanceOfSatisfying(
            SourceError.class, error -> assertThat(error.isPastALimit()).isTrue());
  }

  private static void assertReadsBack(Statement statement) {
    String printed = new StatementPrinter().print("claim", "c", "", statement);
    assertThat(Texts.file(printed).claims().get(0).statement().meaning())
        .as(printed)
        .isEqualTo(statement.meaning());
  }
}
