package org.hardplus.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Source;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;
import org.hardplus.report.Cost;
import org.hardplus.report.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        new Contexts(new StandardLibrary(List::of, List::of), List.of(second))
            .task(second.claims().get(1), Task.Aim.VERDICT, Duration.ZERO);
    assertThat(names(task.lemmas())).containsExactly("helper", "bound", "bound_tight", "fact");
    assertThat(names(task.withheld())).containsExactly("wrong");
  }

  @Test
  void aStandardClaimIsOfferedOnlyEarlierOnes() {
    ClaimFile basics = Loader.library("std.basics");
    Task task =
        new Contexts(StandardLibrary.BUNDLED, List.of(basics))
            .task(basics.claims().get(1), Task.Aim.VERDICT, Duration.ZERO);
    assertThat(task.lemmas()).containsExactly(basics.claims().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "claim c for x: real assume x > 0 show log(x) < sqrt(x) | false",
        "def f(x) = exp(x) - 1 claim c for n: int show f(n) >= n | false",
        "claim c for x: real show x = x proof by exp_zero qed | true",
        "claim c for n: nat show binom(n, 1) = n | true",
        "def s(n) = sum(k = 1..n, k) def t(n) = 2*s(n) claim c for n: int show t(n) >= 0 | true",
        "claim c for X: random show E(X^2) >= 0 | true"
      })
  void onlyAClaimThatCouldUseThemHasAllStandardFilesRead(String text, boolean wanted) {
    AtomicBoolean read = new AtomicBoolean();
    StandardLibrary library =
        new StandardLibrary(
            StandardLibrary.BUNDLED.forNumbers(),
            () -> {
              read.set(true);
              return Library.standard();
            });
    ClaimFile file = FileParser.parse(new Source("text", text));

    Task task =
        new Contexts(library, List.of(file))
            .task(file.claims().get(0), Task.Aim.VERDICT, Duration.ZERO);

    assertThat(read.get()).isEqualTo(wanted);
    assertThat(names(task.lemmas())).contains("exp_zero");
  }

  @Test
  void thePartForNumbersIsAStartOfTheStandardLibrary() {
    assertThat(Library.standard())
        .startsWith(StandardLibrary.BUNDLED.forNumbers().get().toArray(ClaimFile[]::new));
  }
}
