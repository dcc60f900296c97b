package org.hardplus.checker.term;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermTest {
  private static Term bound(int index, Term... arguments) {
    return Term.of(new Head.Bound(index, Sort.function(arguments.length)), List.of(arguments));
  }

  private static Named named(String definition) {
    return Texts.file("def g" + definition).scope().definitions().get("g").iterator().next();
  }

  /** The numbers 2 and 1/1000004 have one hash. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2                      | 1/1000004
          x + 2                  | x + 1/1000004
          forall(k: int, k > 0)  | forall(k: real, k > 0)
          forall(k: 0..1, k > 0) | forall(k: 0..2, k > 0)
          """)
  void termsWithOneHashStayApart(String first, String second) {
    assertThat(term(first)).hasSameHashCodeAs(term(second)).isNotEqualTo(term(second));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (x) = 2      | (x) = 1/1000004
          (x) = x      | (x: int) = x
          (x) = 2      | (x, y) = 2
          = [2]        | = [1/1000004]
          = [1, 2]     | = [1, 2] from 0
          = [[1], [2]] | = [[1, 2]]
          """)
  void definitionsWithOneHashStayApart(String first, String second) {
    Named one = named(first);
    Named copy = named(first);
    assertThat(one.equals(null)).isFalse();
    for (int round = 0; round < 2; round++) {
      assertThat(one).isEqualTo(copy).isNotEqualTo(named(second));
    }
    assertThat(one).hasSameHashCodeAs(named(second));
  }

  @Test
  void differentTermsSeldomShareAHash() {
    RandomTexts random = new RandomTexts(6, RandomTexts.PIECEWISE, "x", "y");
    Set<Term> terms = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      terms.add(term(random.number(2)));
    }
    terms.addAll(Texts.terms("row(1); twice(1); inverse(1); sum(k = 1..n, k); prod(k = 1..n, k)"));
    assertThat(terms.stream().map(Term::hashCode)).doesNotHaveDuplicates();
    assertThat(named("= [1]").hashCode()).isNotEqualTo(named("= [2]").hashCode());
  }

  @Test
  void knowsItsLooseBoundVariables() {
    Term loose = Op.ADD.of(bound(0), bound(2));
    assertThat(loose.reach()).isEqualTo(3);
    assertThat(loose).hasToString("#0 + #2");
    assertThat(loose.ownBytes()).isEqualTo(80 + 4 * (2 + 3));
  }

  @Test
  void aTermLeavesItsPartsAsTheyAre() {
    Term outer = bound(1);
    assertThat(Op.ADD.of(bound(0), outer).reach()).isEqualTo(2);
    // Had the sum marked index 0 as a number in its part too, this would be ill sorted.
    Term applied = Term.of(new Head.Bound(0, Sort.function(1)), List.of(outer));
    assertThat(applied).hasToString("#0(#1)");
  }

  @Test
  void knowsItsFreeVariables() {
    assertThat(term("1 + 2").hasVariables()).isFalse();
    assertThat(term("f(1)").mentions(new Head.Variable("f", 1))).isTrue();
    assertThat(term("f(1)").mentions(new Head.Variable("f", 0))).isFalse();
  }

  @Test
  void aBoundVariableHasOneSort() {
    Binder overReals = Binder.typed(Binder.Kind.FORALL, "u", Type.REAL);
    Term applied = bound(0, Terms.ONE);
    assertThatThrownBy(() -> Op.ADD.of(bound(0), applied)).hasMessageContaining("sorts");
    assertThatThrownBy(() -> Term.of(overReals, List.of(Op.INTEGER.of(applied))))
        .hasMessageContaining("sorts");
    assertThatThrownBy(() -> bound(Term.MAX_DEPTH)).hasMessageContaining("that far out");
  }

  @Test
  void aBinderMustSuitItsKind() {
    assertThatThrownBy(() -> Binder.ranged(Binder.Kind.FUN, "k")).isInstanceOf(Rejection.class);
    assertThatThrownBy(() -> Binder.typed(Binder.Kind.FUN, "k", Type.INT))
        .isInstanceOf(Rejection.class);
    assertThatThrownBy(() -> new Binder(Binder.Kind.SUM, "k", Type.REAL, true))
        .isInstanceOf(Rejection.class);
  }

  @Test
  void aDefinitionDependsOnItsParametersAlone() {
    for (Term body : List.of(term("x"), bound(0), term("exp"))) {
      assertThatThrownBy(() -> new Definition("g", List.of(), body, Optional.empty()))
          .hasMessage("the body of g must depend on its parameters alone");
    }
  }

  @Test
  void aTableIsFullAndZeroOutsideItsIndices() {
    assertThatThrownBy(() -> new Table("g", 1, List.of(2), List.of(Rational.ONE)))
        .hasMessage("the entries of g do not fill its shape");
    Table table = (Table) named("= [[1, 2, 3], [4, 5, 6]]");
    assertThat(List.of("1 1", "1 3", "2 1", "2 3", "0 1", "3 1", "1 4", "1 3/2"))
        .map(place -> List.of(place.split(" ")).stream().map(Rational::parse).toList())
        .map(indices -> table.at(indices).intValueExact())
        .containsExactly(1, 3, 4, 6, 0, 0, 0, 0);
  }

  @Test
  void theTypeOfATableHoldsItsEntriesAndZero() {
    assertThat(((Table) named("= [2, 5]")).entryType()).hasToString("0..5");
    assertThat(((Table) named("= [2, 1/2]")).entryType()).isEqualTo(Type.REAL);
  }

  @Test
  void depthAndSizeReachTheirLimitsAndNoMore() {
    Term deepest = Terms.ONE;
    while (deepest.depth() < Term.MAX_DEPTH) {
      deepest = Op.NEGATE.of(deepest);
    }
    Term operand = deepest;
    assertThatThrownBy(() -> Op.NEGATE.of(operand)).isInstanceOf(LimitException.class);
    Term largest = applied(999, applied(1000, Terms.ONE));
    assertThat(largest.size()).isEqualTo(Term.MAX_SIZE);
    assertThatThrownBy(() -> Op.NEGATE.of(largest)).isInstanceOf(LimitException.class);
  }

  private static Term applied(int arity, Term argument) {
    return Term.of(new Head.Variable("g", arity), Collections.nCopies(arity, argument));
  }

  /** A part this large is rewritten once for each depth at which it stands. */
  @Test
  void aSharedPartIsRewrittenForItsDepth() {
    Term large = term("x" + " + x".repeat(20));
    Term sum = Term.of(Binder.ranged(Binder.Kind.SUM, "k"), List.of(Terms.ONE, large, large));
    Term shared = Op.ADD.of(large, sum);
    String written = "u" + " + u".repeat(20);
    assertThat(Terms.fun(new Head.Variable("x", 0), shared))
        .isEqualTo(term("fun(u, U + sum(k = 1..U, U))".replace("U", written)));
  }
}
