package org.hardplus.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.junit.jupiter.api.Test;

class LibraryTest {
  private static Selection select(String... names) {
    return Library.select(List.of("sample"), List.of(names), false);
  }

  private static List<String> names(List<Claim> claims) {
    return claims.stream().map(claim -> claim.name().text()).toList();
  }

  @Test
  void groupsBySectionAndKeepsLemmasQuietUnlessTheyFail() {
    Selection all = select("sample");
    assertThat(names(all.claims()))
        .containsExactly("helper", "bound", "wrong", "last", "bound_tight");
    assertThat(all.quiet()).containsExactly("sample.helper");
    Attempt.GaveUp why = Attempt.GaveUp.because("stuck");
    assertThat(all.lists(new Outcome.Unknown(all.claims().get(0), Cost.NONE, why, false, false)))
        .isTrue();
  }

  @Test
  void anIdSelectsOneClaimAndAPrefixOrPartAllOfItsOwn() {
    assertThat(names(select("sample.bound").claims())).containsExactly("bound");
    assertThat(names(select("sample.bo").claims())).containsExactly("bound", "bound_tight");
    assertThat(names(select("sample.second").claims())).containsExactly("last");
    assertThat(select("sample", "sample.helper").quiet()).isEmpty();
  }

  @Test
  void theSlowInstancesAreSelectedOnlyOnRequest() {
    assertThat(names(Library.select(List.of(), false).claims()))
        .doesNotContain("lemma18_instances_3");
    assertThat(names(Library.select(List.of(), true).claims()))
        .contains("lemma18", "lemma18_instances_3");
  }

  @Test
  void aNameThatMatchesNothingIsAnError() {
    assertThatThrownBy(() -> select("sample.bound", "sample.typo"))
        .isInstanceOf(InputError.class)
        .hasMessageContaining("'sample.typo'");
  }

  @Test
  void aClaimIsOfferedWhatComesBeforeItAndExpectsToHold() {
    ClaimFile second = Loader.library("sample.second");
    Task task =
        new Contexts(List.of(), List.of(second))
            .task(second.claims().get(1), Task.Aim.VERDICT, Duration.ZERO);
    assertThat(names(task.lemmas())).containsExactly("helper", "bound", "bound_tight", "fact");
    assertThat(names(task.withheld())).containsExactly("wrong");
  }

  @Test
  void aStandardClaimIsOfferedOnlyEarlierOnes() {
    ClaimFile first = Loader.library("sample.first");
    Task task =
        new Contexts(List.of(first), List.of(first))
            .task(first.claims().get(1), Task.Aim.VERDICT, Duration.ZERO);
    assertThat(names(task.lemmas())).containsExactly("helper");
  }
}
