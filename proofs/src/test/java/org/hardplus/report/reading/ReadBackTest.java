package org.hardplus.report.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReadBackTest {
  private static final String DEFINITIONS =
      """
      def area(a, b) = a*b
      def step(x: vector(n), g: vector(n), h) = x - h*g
      def spread(X: random) = E(abs(X - E(X)))
      """;
  private static final String VARIABLES =
      """
      for m, n: nat; k: int; a, b, h: real; x, y, v: vector(n); A: matrix(m, n); B: matrix(n, n);
        q: int -> real; r: real -> real; s: int -> vector(n); f: vector(n) -> real; g: vector(n) -> vector(n);
        C: set(vector(n)); D: set(real); K: set(int);
        X, Y: random; Z: int -> random; G: random vector(n); W: int -> random vector(n)
      """;

  private static List<Claim> claims(String text) {
    return FileParser.parse(new Source("test", text)).claims();
  }

  static Statement statement(String formula) {
    return claims(DEFINITIONS + "claim c " + VARIABLES + " show " + formula).get(0).statement();
  }

  static Stream<String> formulas() throws IOException {
    return Files.readAllLines(
            Path.of("src/test/resources/org/hardplus/report/reading/formulas.txt"))
        .stream()
        .filter(line -> !line.startsWith("#"));
  }

  @ParameterizedTest
  @MethodSource("formulas")
  void aStatementReadsBackAsItWasWritten(String formula) {
    Statement statement = statement(formula);
    assertThat(ReadBack.of(statement).text(statement.goal())).isEqualTo(formula);
  }

  @ParameterizedTest
  @MethodSource("formulas")
  void whatAProofUnfoldsShowsNoEncoding(String formula) {
    Statement statement = statement(formula);
    Term unfolded =
        Formulas.unfolded(
            statement.goal(),
            definition ->
                !Notions.staysFolded(definition) && !Notions.is(definition, "is_dimension"));
    assertThat(ReadBack.of(statement).text(unfolded))
        .doesNotContain("#", "[·]", "entry_of", "in_bounds", "integer(i)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      dot(x - h*v, y) <= norm(x)*norm1(y); dot(x - h*v, y) <= norm(x)*norm1(y)
      dot(x, B*y) = trace(B) + frobenius(A); dot(x, B*y) = trace(B) + frobenius(A)
      transpose(A)*(A*x) = y; transpose(A)*(A*x) = y
      dot(x, outer(y, v)*x) = Var(X); dot(x, outer(y, v)*x) = E((X - E(X))^2)
      max(j = 1..k, q(j)) <= inf(z in D, z) + n!; max(j = 1..k, q(j)) <= inf(z in D, z) + n!
      """)
  void whatAProofUnfoldsIsFoldedAgain(String formula, String shown) {
    Statement statement = statement(formula);
    Term unfolded =
        Formulas.unfolded(statement.goal(), definition -> !Notions.staysFolded(definition));
    assertThat(ReadBack.of(statement).text(unfolded)).isEqualTo(shown);
  }

  @Test
  void theBodyOfADefIsReadWithItsOwnTypes() {
    ReadBack reading = new ReadBack(List.of(), Named::name, Printer::unusedName);
    assertThat(Spelling.of(reading.body(Prelude.named("subgradient").get(0))))
        .isEqualTo("forall(x: vector(n), forall(y: vector(n), f(y) >= f(x) + dot(g(x), y - x)))");
    Definition step =
        (Definition)
            Terms.insideFunction(statement("norm(step(x, y, h)) = 0").goal().argument(0).body())
                .head();
    assertThat(Spelling.of(reading.body(step))).isEqualTo("x - h*g");
  }

  @Test
  void aTextWithoutNotationKeepsItsCasesAndImplications() {
    String formula = "(if(a > 0, 1, 0) = 1 implies a > 0) and (a > 0 implies if(a > 0, 1, 0) = 1)";
    Statement statement = claims("claim c for a: real show " + formula).get(0).statement();
    assertThat(ReadBack.of(statement).text(statement.goal())).isEqualTo(formula);
  }

  private static String spelled(Shape shape) {
    return shape
        .toString()
        .replaceFirst("random (.*) -> ", "$1 -> random ")
        .replace("random real", "random");
  }

  static Stream<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("dir", "../examples")))) {
      return files.filter(file -> file.toString().endsWith(".claims")).sorted().toList().stream();
    }
  }

  /** Each claim is spelled from its terms and added to its file, where it must mean the same. */
  @ParameterizedTest
  @MethodSource("examples")
  void everyExampleMeansWhatIsShown(Path file) throws IOException {
    String text = Files.readString(file);
    List<Claim> written = claims(text);
    StringBuilder again = new StringBuilder(text);
    for (Claim claim : written) {
      Statement statement = claim.statement();
      ReadBack reading = ReadBack.of(statement);
      again.append("\nclaim again_").append(claim.name().text());
      Stated.variables(statement)
          .forEach(
              each ->
                  again
                      .append("\n  for ")
                      .append(each.name())
                      .append(": ")
                      .append(spelled(each.shape())));
      Stated.assumptions(statement)
          .forEach(line -> again.append("\n  assume ").append(reading.text(line)));
      again.append("\n  show ").append(reading.text(statement.goal()));
    }
    List<Claim> both = claims(again.toString());
    for (int i = 0; i < written.size(); i++) {
      assertThat(both.get(written.size() + i).statement().meaning())
          .as(written.get(i).id())
          .isEqualTo(both.get(i).statement().meaning());
    }
  }
}
