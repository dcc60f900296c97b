package org.hardplus.run.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hardplus.run.diagnosis.ClaimText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HorizonTest {
  private static final String RULE = "forall(s: nat, a(s + 1) = a(s) - c)";

  private static List<String> within(String goal, String... assumptions) {
    List<String> variables = List.of("t, T: nat", "c: real", "a, b: int -> real", "k: int -> nat");
    return Horizon.within(new ClaimText("", variables, List.of(assumptions), goal, false));
  }

  @Test
  void aRuleEndsAtTheLastMemberThatIsSpokenOf() {
    assertThat(within("a(t + 1) <= a(0)", RULE))
        .containsExactly("forall(s = 0..t, a(s + 1) = a(s) - c)");
  }

  @Test
  void sumsAndOtherAssumptionsCountToo() {
    assertThat(within("sum(j = 1..T, a(j + 1)) <= 0", RULE, "a(t + 3) > 0").get(0))
        .startsWith("forall(s = 0..max(T, t + 2), ");
  }

  @Test
  void aRuleKeepsItsStart() {
    assertThat(within("a(t) <= 0", "forall(s: int, s >= 2 implies a(s) = a(s - 1) + b(s))"))
        .containsExactly("forall(s = 2..t, a(s) = a(s - 1) + b(s))");
  }

  @Test
  void aLawOfTheInputsStays() {
    assertThat(within("a(t) <= 0", "forall(s: nat, a(s) = b(s + 1))", "forall(s: nat, b(s) > 0)"))
        .containsExactly("forall(s = 0..t, a(s) = b(s + 1))", "forall(s: nat, b(s) > 0)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "forall(s: nat, a(s) >= 0)",
        "forall(s: nat, a(s + 2) = a(s))",
        "forall(s: nat, b(s) = a(s + 1) + b(s + 1))",
        "forall(s: nat, k(s) = a(s))",
        "sum(j = 0..inf, a(j)) = 1",
        "forall(j = 0..T, a(j*(T - j)) > 0)"
      })
  void whatLimitsLaterMembersLeavesItWhole(String other) {
    assertThat(within("c <= 0", RULE, other)).containsExactly(RULE, other);
  }

  @Test
  void rulesThatWaitForEachOtherAreLeftWhole() {
    String[] rules = {"forall(s: nat, a(s) = b(s) + 1)", "forall(s: nat, b(s) = a(s) + c*s)"};

    assertThat(within("a(t) <= 0", rules)).containsExactly(rules);
  }

  @Test
  void aRuleWithNoStartIsLeftWhole() {
    String rule = "forall(s: int, a(s + 1) = a(s)^2)";

    assertThat(within("a(0) >= 0", rule)).containsExactly(rule);
  }
}
