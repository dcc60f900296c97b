package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.checker.fixtures.Draft;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A forged certificate for each kind of fault that proof checkers have shipped. Each goes through
 * {@code verify} beside its honest twin, and must be rejected for the right reason.
 */
class ForgeryTest {
  private static final String SQUARE = "logic 0 | x^2 < 0\ncombine 1 | p0 + x^2";

  @TempDir Path folder;

  @Test
  void aRuleWithItsPremisesMissing() {
    accepted(new Draft("claim a for x: real show x^2 >= 0").byContradiction(SQUARE));
    rejected(
        new Draft("claim a for x: real show x >= 0").steps("absurd | x < 0\ngeneralize 0 | x"),
        "step 0 (absurd): wrong number of premises: 0");
    rejected(
        new Draft("claim a for x: real show x >= 0").byContradiction("combine | p0 + x"),
        "step 1 (combine): the combination is not a constant");
  }

  @Test
  void onlyOneCaseOfASplitClosed() {
    String firstCase =
        """
        logic 0     | x = 0
        assume      | x > 1
        combine 2 1 | p0 + -1*p1
        absurd 3    | x > 1
        """;
    String secondCase =
        """
        assume      | x < -1
        combine 5 1 | p0 + p1
        absurd 6    | x < -1
        """;
    accepted(
        new Draft("claim a for x: real assume x > 1 or x < -1 show x != 0")
            .byContradiction(firstCase + secondCase + "logic 0 4 7 | false"));
    rejected(
        new Draft("claim a for x: real assume x > 1 or x < 1 show x != 0")
            .byContradiction(firstCase + "logic 0 4 | false"),
        "step 5 (logic): this does not follow");
  }

  @Test
  void anAssumptionUsedOutsideItsScope() {
    String inside = "assume | exp(1) < 2\nevaluate | exp(1) >= 2; 8\nlogic 0 1 | false\n";
    accepted(new Draft("claim a show not exp(1) < 2").steps(inside + "absurd 2 | exp(1) < 2"));
    rejected(
        new Draft("claim a show false").steps(inside + "absurd 2 | exp(1) < 2\nlogic 0 3 | false"),
        "step 4 still rests on the assumption exp(1) < 2");
  }

  @Test
  void lemmasThatProveEachOther() {
    Draft base = evaluated("claim b show exp(1) > 2");
    accepted(byLemma("claim a show exp(1) > 2", base), base);
    Draft first = new Draft("claim a show false");
    Draft second = byLemma("claim b show false", first);
    rejected(first.using(second).steps("lemma b"), "the lemma a rests on itself", second);
  }

  @Test
  void aSupremumOfAnEmptyOrUnboundedSet() {
    String instance = "axiom completeness\ninstantiate 0 | %s; 1; 0\nlogic 1 | 1 <= sup(%<s) <= 0";
    for (String set : List.of("fun(v, 0)", "fun(v, 1)")) {
      rejected(
          new Draft("claim a show false").steps(instance.formatted(set)),
          "step 2 (logic): this does not follow");
    }
  }

  @Test
  void functionsThatAgreeAtTheIntegersOnly() {
    String steps =
        "assume | forall(i: %s, f(i) = 0)\ncongruence 0 | f; F(f) = F(fun(i, 0))\nlogic | true";
    accepted(new Draft("claim a show true").steps(steps.formatted("real")));
    rejected(new Draft("claim a show true").steps(steps.formatted("int")), "step 1 (congruence)");
  }

  @Test
  void aSkippedStep() {
    accepted(new Draft("claim a show exp(1) < 3").steps("evaluate | exp(1) < 3; 8").conclude("0"));
    Draft hole = new Draft("claim a show exp(1) < 2").steps("trust | exp(1) < 2").conclude("0");
    rejected(hole, "step 0 (trust): there is no such rule");
    rejected(new Draft("claim a show exp(1) < 2").conclude("0"), "there is no earlier step 0");
    rejected(new Draft("claim a show exp(1) < 2"), "the proof has no steps");
  }

  @Test
  void aBadStepThatNothingUses() {
    rejected(
        new Draft("claim a show true").steps("logic | false\nlogic | true"),
        "step 0 (logic): this does not follow");
  }

  @Test
  void aProofOfAnotherStatementThanTheOneShown() {
    String proof = new Draft("claim a for x: real show x^2 >= 0").byContradiction(SQUARE).json();
    assertThat(verify(proof)).startsWith("0 proved a");
    assertThat(verify(proof.replace("x^2 >= 0", "x^3 >= 0")))
        .startsWith("1 REJECTED")
        .contains("does not show what the verdict proved needs");
  }

  @Test
  void aProofThatLeavesOutDefinedness() {
    accepted(new Draft("claim a show 0*(1/2) = 0").steps("logic | 0*(1/2) = 0"));
    rejected(
        new Draft("claim a show 0*(1/0) = 0").steps("logic | 0*(1/0) = 0"),
        "needed: 0 != 0 and 0*(1/0) = 0");
  }

  @Test
  void aLemmaSwappedUnderTheSameName() {
    Draft honest = evaluated("claim b show exp(1) < 3");
    accepted(byLemma("claim a show exp(1) < 3", honest), honest);
    Draft named = new Draft("claim b show exp(1) < 2");
    rejected(byLemma("claim a show exp(1) < 2", named), "b.json has another statement", honest);
  }

  @Test
  void aLemmaSwappedUnderTheSameHash() {
    Draft honest = evaluated("claim b show exp(1) < 3");
    rejected(
        byLemma("claim a show exp(1) < 2", honest),
        "step 0 does not show what the verdict proved needs",
        honest);
    Draft unproved = new Draft("claim b show exp(1) < 2").steps("evaluate | exp(1) < 3; 8");
    rejected(byLemma("claim a show exp(1) < 2", unproved), "the lemma b is rejected", unproved);
  }

  @Test
  void aChangedDefinition() {
    Draft lemma = evaluated("def g(x) = x^2 def T = [1, 2] claim b show g(T(2)) > 0");
    accepted(byLemma("def h(y) = y^2 def U = [1, 2] claim a show h(U(2)) > 0", lemma), lemma);
    for (String changed :
        List.of(
            "def g(x) = -x^2 def T = [1, 2]",
            "def g(x) = x^2 def T = [1, 0]",
            "def g(x) = x^2 def T = [1, 2] from 0")) {
      rejected(byLemma(changed + " claim a show g(T(2)) > 0", lemma), "does not show", lemma);
    }
  }

  @Test
  void aDefinitionOrAClaimSlippedInAfterTheStatement() {
    String proof = evaluated("def g = 1 claim a show g > 0").json();
    assertThat(verify(withDefinitions(proof, "def h = 1"))).startsWith("0 proved a");
    assertThat(verify(withDefinitions(proof.replace("g = 1", "g = -1"), "def g = 1")))
        .startsWith("1 REJECTED")
        .contains("the name 'g' is already used");
    assertThat(
            verify(withDefinitions(proof.replace(" claim a show g > 0", ""), "claim a show g > 0")))
        .startsWith("1 REJECTED")
        .contains("expected 'def', but found 'claim'");
  }

  @Test
  void aCiteDroppedFromTheList() {
    Draft trusting =
        new Draft("claim b show false").citing("book", "cite book \"A book\" show false");
    write("b", trusting.steps("lemma book").json("book"));
    Draft user = byLemma("claim a show false", trusting);
    assertThat(verify(user.json("book"))).startsWith("0 conditional a");
    rejected(user, "lists the cites [], but rests on [book]");
    rejected(trusting, "lists the cites [], but rests on [book]");
  }

  @Test
  void aCapturedVariable() {
    String successor = "forall(u: real, exists(y: real, y = u + 1))";
    String claim = "claim a for y: real assume " + successor + " show ";
    String proof = "logic 0 | " + successor + "\ninstantiate 1 | y\nlogic 0 2 | false";
    accepted(new Draft(claim + "exists(z: real, z = y + 1)").byContradiction(proof));
    rejected(
        new Draft(claim + "exists(y: real, y = y + 1)").byContradiction(proof),
        "step 3 (logic): this does not follow");
  }

  @Test
  void aVariableThatIsNotFresh() {
    String claim = "claim a for x: real assume x > 0 show forall(u: real, %s > 0)";
    String proof = "logic 0 | x > 0\ngeneralize 1 | %s\nlogic 0 2 | false";
    accepted(new Draft(claim.formatted("x")).byContradiction(proof.formatted("y")));
    rejected(
        new Draft(claim.formatted("u")).byContradiction(proof.formatted("x")),
        "step 2 (generalize): x is not arbitrary");
  }

  @Test
  void inductionOnAReal() {
    String proof =
        """
        logic        | integer(x) and (x <= 0 or integer(x - 1)) implies integer(x)
        induct 0     | x; 0; integer(x)
        generalize 1 | x
        """;
    accepted(new Draft("claim a for x: int show integer(x)").steps(proof).conclude("2"));
    rejected(
        new Draft("claim a for x: real show integer(x)").steps(proof).conclude("2"),
        "step 3 (logic): this does not follow");
  }

  @Test
  void inductionWithoutABase() {
    String step = "logic | integer(x) and false implies false\n";
    rejected(
        new Draft("claim a for x: int show false").steps(step + "induct 0 | x; 0; false"),
        "step 1 (induct): induction needs integer(x) and (x <= 0 or false) implies false");
  }

  @Test
  void roundingAReal() {
    String proof = "axiom integer_gap\ninstantiate 1 | x\nlogic 0 2 | false";
    accepted(new Draft("claim a for x: int assume x > 0 show x >= 1").byContradiction(proof));
    rejected(
        new Draft("claim a for x: real assume x > 0 show x >= 1").byContradiction(proof),
        "step 3 (logic): this does not follow");
  }

  @Test
  void aNegativeMultiplier() {
    accepted(
        new Draft("claim a for x: real assume x >= 1 show x >= 0")
            .byContradiction("logic 0 | x >= 1\nlogic 0 | x < 0\ncombine 1 2 | 1*p0 + p1"));
    rejected(
        new Draft("claim a for x: real assume x <= 1 show x >= 0")
            .byContradiction("logic 0 | x <= 1\nlogic 0 | x < 0\ncombine 1 2 | -1*p0 + p1"),
        "the combination is -1 and its known sign is ANY");
  }

  @Test
  void strictTakenForWeak() {
    accepted(new Draft("claim a for x: real show x^2 >= 0").byContradiction(SQUARE));
    rejected(
        new Draft("claim a for x: real show x^2 > 0").byContradiction(SQUARE.replace("<", "<=")),
        "the combination is 0 and its known sign is NONNEGATIVE");
  }

  @Test
  void theMeanValueTheoremAcrossAPole() {
    String claim = "claim a show exists(u: real, A < u < 2 and 1/2 - 1/A = -1/u/u*(2 - A))";
    String proof =
        """
        mean_value    | fun(u, 1/u); A; 2
        assume        | not (A <= x <= 2 implies x != 0)
        logic 1       | A <= x <= 2
        evaluate 2    | x != 0; 8
        logic 1 3     | false
        absurd 4      | not (A <= x <= 2 implies x != 0)
        generalize 5  | x
        assume        | not (A < x < 2 implies x != 0)
        logic 7       | A < x
        logic 7       | x = 0
        combine 8 9   | p0 + -1*p1
        absurd 10     | not (A < x < 2 implies x != 0)
        generalize 11 | x
        """;
    accepted(new Draft(claim.replace("A", "1")).steps(proof.replace("A", "1")).conclude("0 6 12"));
    rejected(
        new Draft(claim.replace("A", "-1")).steps(proof.replace("A", "-1")).conclude("0 6 12"),
        "step 3 (evaluate): evaluation at 8 bits does not decide this: x != 0");
    String ignoringThePole = "logic 0 | exists(u: real, -1 < u < 2 and 3/2 = -3/u/u)";
    rejected(
        new Draft("claim a show false")
            .steps("mean_value | fun(u, 1/u); -1; 2\n" + ignoringThePole),
        "step 1 (logic): this does not follow");
  }

  @Test
  void theMeanValueTheoremAcrossAKink() {
    accepted(
        new Draft("claim a show exists(u: real, -1 < u < 1 and exp(1) - exp(-1) = 2*exp(u))")
            .steps("mean_value | exp; -1; 1")
            .conclude("0"));
    rejected(
        new Draft("claim a show exists(u: real, -1 < u < 1 and 0 = 2*(2*thresh(u) - 1))")
            .steps("mean_value | abs; -1; 1")
            .conclude("0"),
        "step 0 (mean_value): the variable occurs under a function that may have a kink");
  }

  /** The doubles next to e and to sqrt(2), which rounding to nearest would take for them. */
  @Test
  void anEnclosureRoundedInward() {
    String belowE = "6121026514868073/2^51";
    String aboveRoot = "6369051672525773/2^52";
    accepted(evaluated("claim a show exp(1) > %s and sqrt(2) < %s".formatted(belowE, aboveRoot)));
    for (String wrong : List.of("exp(1) <= " + belowE, "sqrt(2) >= " + aboveRoot)) {
      for (int bits : List.of(2, 24, 50, 51, 52, 53, 64)) {
        rejected(
            new Draft("claim a show " + wrong).steps("evaluate | " + wrong + "; " + bits),
            "step 0 (evaluate): evaluation at " + bits + " bits");
      }
    }
  }

  @Test
  void aRepeatedJsonKey() {
    String proof = evaluated("claim a show 1 < 2").json();
    assertThat(verify(proof)).startsWith("0 proved a");
    assertThat(verify("{\"statement\": \"claim a show 2 < 1\"," + proof.substring(1)))
        .startsWith("2 ")
        .contains("Duplicate field 'statement'");
  }

  @Test
  void aStatementThatReadsAsAnotherIsShownAsItWasParsed() {
    String hidden = "claim a show 1 < 2 # and 2 < 1\nproof show false qed";
    assertThat(verify(evaluated(hidden).json())).contains("show 1 < 2\n").doesNotContain("2 < 1");
    assertThat(
            verify(evaluated("def \u0435xp(α) = 5 claim a show \u0435xp(\u0435xp(1)) = 5").json()))
        .containsOnlyOnce("is spelled")
        .contains("The name \u0435xp is spelled <U+0435>xp.");
  }

  private static Draft evaluated(String statement) {
    Draft draft = new Draft(statement);
    return draft.step("evaluate", draft.statement().truth(), draft.term("64"));
  }

  private static Draft byLemma(String statement, Draft lemma) {
    return new Draft(statement).using(lemma).steps("lemma " + lemma.id());
  }

  private static String withDefinitions(String json, String definitions) {
    return "{\"definitions\": \"" + definitions + "\"," + json.substring(1);
  }

  private void accepted(Draft honest, Draft... lemmas) {
    List.of(lemmas).forEach(lemma -> write(lemma.id(), lemma.json()));
    assertThat(verify(honest.json())).startsWith("0 proved " + honest.id());
  }

  private void rejected(Draft forged, String reason, Draft... lemmas) {
    List.of(lemmas).forEach(lemma -> write(lemma.id(), lemma.json()));
    assertThat(verify(forged.json())).startsWith("1 REJECTED " + forged.id()).contains(reason);
  }

  /** The exit code, a space and all that is printed. */
  private String verify(String json) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    return Verify.run(List.of(write("a", json).toString()), out, out) + " " + printed;
  }

  private Path write(String id, String json) {
    try {
      return CertificateText.write(folder.resolve(id + ".json"), json);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
