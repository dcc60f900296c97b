package org.hardplus.checker.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.certificate.Samples.check;

import java.io.IOException;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Rejection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TheoremTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          square | x^2 >= 0 | x^2 > 0 | step 3 does not show what the verdict proved needs
          square | x^2 >= 0 | x^2 >= 0 claim other show false | must hold exactly one claim
          square | claim square | cite square \\"A book\\" | must hold exactly one claim
          square | claim square | import sample claim square | cannot import
          square | x^2 >= 0 | y^2 >= 0 | unknown name 'y'
          square | x^2 >= 0" | x^2 > 0", "definitions": "or x^2 >= 0" | expected 'def'
          square | "id": "square" | "id": "cube" | the id cube does not name the statement square
          square | proved | vacuous | step 3 does not show what the verdict vacuous needs
          square | proved | refuted | a counterexample goes with refuted
          square | proved | conditional | the verdict is conditional, but the proof cites nothing
          square | proved | unknown | no certificate shows the verdict unknown
          square | "combine" | "trust" | step 1 (trust): there is no such rule
          square | "from": [0], | | step 1 (combine): the combination is not a constant
          square | "from": [0] | "from": [1] | step 1 (combine): there is no earlier step 1
          square | "from": [1], "terms": [5] | "from": [1], "terms": [4] | step 3 (generalize): x is not arbitrary
          square | "terms": [7] | "terms": [8] | step 1 (combine): there is no term 8
          square | ["+", 6, 2] | ["+", 6, 7] | term 7: there is no term 7
          square | ["+", 6, 2] | ["+", 6, 4] | term 7: expected a number, but found a formula
          square | ["+", 6, 2] | ["+", 6] | term 7: expected 2 arguments, but found 1
          square | ["+", 6, 2] | ["plus", 6, 2] | term 7: unknown head [plus]
          square | ["+", 6, 2] | ["forall", "k", "int", "more", 4] | term 7: unknown head
          square | ["+", 6, 2] | ["call", "g", 2] | term 7: there is no definition g
          square | ["+", 6, 2] | ["bound", "-1"] | term 7: an index has only the digits 0 to 9
          square | ["+", 6, 2] | ["sum", "k", "int", 2] | term 7: sum cannot bind its variable
          square | "number", "2" | "number", "1/0" | term 1:
          square | "number", "2" | "number", "two" | term 1: 'two' is not a number
          never | "evaluate", "terms": [5, 6] | "assume", "terms": [5] | step 0 still rests on the assumption
          never | {"rule": "evaluate", "terms": [5, 6]} | | the proof has no steps
          never | k: bit | k: 0..2 | does not show what the verdict vacuous needs
          never | "k", "bit" | "k", "1..0" | the range 1..0 is empty
          never | ["bound", "0"] | ["bound", "1"] | a bound variable stands outside its binder
          cancel | {"x": "0"} | {"x": "1"} | does not show what the verdict refuted needs
          cancel | {"x": "0"} | {"x": "1/0"} | does not show what the verdict refuted needs
          cancel | {"x": "0"} | {"x": "0 # and more"} | a point cannot hold a comment
          cancel | {"x": "0"} | {"x": "x"} | unknown name 'x'
          cancel | {"x": "0"} | {"x": "true"} | expected a number, but found a formula
          cancel | {"x": "0"} | {"x": {"else": "0"}} | give the value of a function only
          cancel | {"x": "0"} | {} | the point gives no value to x
          cancel | {"x": "0"} | {"x": "0", "y": "0"} | names a variable that the claim lacks
          cancel | x: real | x: 1..2 | does not show what the verdict refuted needs
          cancel | show | assume x > 0 show | does not show what the verdict refuted needs
          cancel | "undefined": 1 | "false": 1 | does not show what the verdict refuted needs
          cancel | "undefined": 1 | "undefined": 2 | the claim has no condition 2
          cancel | "undefined": 1 | "undefined": 0 | the claim has no condition 0
          cancel | refuted | proved | a counterexample goes with refuted
          flat | show t(0) = 5 | assume t(0) = 5 show true | a false assumption refutes nothing
          flat | int -> real | int -> bit | does not show what the verdict refuted needs
          flat | "0": "1" | "0": "1", "0/2": "5" | a function has two values at 0/2
          flat | "0": "1" | "0,0": "1" | wrong number of arguments in 0,0
          flat | "0": "1" | "sqrt(0)": "1" | sqrt(0) is not a rational argument
          flat | "else": "5" | "1": "5" | cases need an "else"
          flat | "0": "1", "else": "5" | "else": "exp" | expected a number, but found a function
          applies | {"k": "1"} | {"k": "0"} | step 0 does not show what the example needs
          applies | "step": 0 | "step": 2 | there is no earlier step 2
          trusting | ["book"] | [] | lists the cites [], but rests on [book]
          trusting | ["book"] | ["book", "other"] | but rests on [book]
          trusting | conditional | proved | the verdict is proved, but the proof cites [book]
          trusting | g(x) = exp(x) | g(x) = -exp(x) | does not show what
          trusting | cite book | claim book | must hold exactly one cite
          trusting | "name": "book" | "name": "trusting" | there is no lemma trusting
          """)
  void rejectsAChangedCertificate(String name, String before, String after, String reason)
      throws IOException {
    assertRejected(Samples.changed(name, before, after), null, reason);
  }

  @Test
  void keepsItsPoints() throws IOException {
    assertThat(sample("cancel").counterexample().orElseThrow().point()).containsOnlyKeys("x");
    assertThat(sample("applies").example().orElseThrow().point()).containsOnlyKeys("k");
  }

  @Test
  void anIdNamesOneLemma() throws IOException {
    String other = "{\"id\": \"book\", \"cited\": \"cite book \\\"B\\\" show false\"}, ";
    assertRejected(
        Samples.changed("trusting", "\"lemmas\": [", "\"lemmas\": [" + other),
        null,
        "the lemma book is listed twice");
  }

  @Test
  void refusesAVariableWithAHugeName() throws IOException {
    String json = Samples.changed("square", "$0", "x".repeat(1001));
    assertThatThrownBy(() -> check(json, null)).hasMessageContaining("a variable's name is 1001");
  }

  @Test
  void keepsLabelledSteps() throws IOException {
    assertThat(sample("square").milestones())
        .extracting(step -> step.step() + " " + step.label() + ": " + step.shown().formula())
        .containsExactly("2 a square: x^2 >= 0");
  }

  @Test
  void aLemmaIsNamedByTheHashOfItsStatement() throws IOException {
    Theorem square = sample("square");
    String json = using(square, "for y: real show y^2 >= 0", "proved", "");
    assertThat(check(json, square).verdict()).isEqualTo(Verdict.PROVED);
    assertRejected(json, sample("never"), "the lemma square has another statement");
    assertThat(Certificate.hashOf("abc")).startsWith("ba7816bf8f01cfea414140de5dae2223");
  }

  @Test
  void aRefutedClaimIsNoLemma() throws IOException {
    Theorem cancel = sample("cancel");
    assertRejected(
        using(cancel, "for x: real show x/x = 1", "proved", ""), cancel, "cancel is refuted");
  }

  @Test
  void citesTravelThroughLemmas() throws IOException {
    Theorem lemma = sample("trusting");
    String statement = "show g(1) > 2";
    assertThat(check(using(lemma, statement, "conditional", "\"book\""), lemma).citations())
        .extracting(Theorem.Citation::id)
        .containsExactly("book");
    assertRejected(using(lemma, statement, "proved", ""), lemma, "but rests on [book]");
  }

  private static String using(Theorem lemma, String statement, String verdict, String cites) {
    return """
        {"format": 1, "id": "user", "verdict": "%s", "cites": [%s],
         "statement": "def g(x) = exp(x) claim user %s", "lemmas": [{"id": "%s", "hash": "%s"}],
         "steps": [{"rule": "lemma", "name": "%s"}]}
        """
        .formatted(verdict, cites, statement, lemma.id(), lemma.hash(), lemma.id());
  }

  private static Theorem sample(String name) throws IOException {
    return check(Samples.text(name), null);
  }

  private static void assertRejected(String json, Theorem lemma, String reason) {
    assertThatThrownBy(() -> check(json, lemma))
        .isInstanceOf(Rejection.class)
        .hasMessageContaining(reason);
  }
}
