package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AxiomsTest {
  private final RandomTexts random = new RandomTexts(2, List.of("N + N", "N*N", "-N"), "x");

  static Stream<String> names() {
    return Axioms.all().stream().map(Claim::id).filter(name -> !name.equals("completeness"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void isDefinedAndHoldsAtRandomPoints(String name) {
    Claim stated = Axioms.named(name).orElseThrow();
    assertThat(stated.id()).isEqualTo(name);
    Statement axiom = stated.statement();
    int applicable = 0;
    for (int i = 0; i < 100; i++) {
      List<Term> point = new ArrayList<>();
      axiom.variables().forEach(variable -> point.add(value(variable)));
      if (truth(axiom.appliesAt(point)) == Truth.TRUE) {
        applicable++;
        Term claimed = Op.AND.of(axiom.defined(axiom.goal()), tolerant(axiom.goal()));
        Term instance = Substitution.replace(claimed, axiom.freeVariables(), point);
        assertThat(truth(instance)).as("%s", instance).isEqualTo(Truth.TRUE);
      }
    }
    assertThat(applicable).isGreaterThan(15);
  }

  /** The evaluator knows no supremum, so the set is finite and its greatest member stands in. */
  @Test
  void completenessHoldsOfTheGreatestMemberAndOfNoOtherNumber() {
    Statement axiom = Axioms.named("completeness").orElseThrow().statement();
    String goal = axiom.goal().toString();
    String assumption = axiom.assumptions().get(0).toString().replace("y: real", "y = -4..4");
    assertThat(axiom.defined(axiom.goal())).isEqualTo(Terms.TRUE);
    for (int members = 1; members < 32; members++) {
      String set = "def S(v) = if(0 <= v, mod(floor(" + members + "/2^v), 2), 0) ";
      int greatest = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(members);
      for (int value = -1; value <= 5; value++) {
        String instances =
            "forall(x = -4..4, forall(b = -5..5, " + assumption + " implies " + goal + "))";
        String claim = set + "claim c show " + instances.replace("sup(S)", "(" + value + ")");
        assertThat(truth(Texts.file(claim).claims().get(0).statement().goal()))
            .isEqualTo(value == greatest ? Truth.TRUE : Truth.FALSE);
      }
    }
  }

  private Term value(Parameter variable) {
    if (variable.type().arity() == 1) {
      return term("fun(x, " + random.number(2) + ")");
    }
    String number = "(" + random.literal() + ")*(" + random.literal() + ") + " + random.literal();
    return term(variable.type().equals(Type.INT) ? "floor(" + number + ")" : number);
  }

  /** Enclosures cannot show that two irrational numbers are equal, only that they are close. */
  private static Term tolerant(Term formula) {
    if (formula.is(Op.AND)) {
      return Terms.all(formula.arguments().stream().map(AxiomsTest::tolerant).toList());
    }
    return formula.is(Op.EQUAL)
        ? Op.LESS.of(Op.ABS.of(Op.SUBTRACT.of(formula.argument(0), formula.body())), term("1e-40"))
        : formula;
  }

  private static Truth truth(Term formula) {
    return new Evaluator(Map.of(), 256, Evaluator.MAX_WORK).truth(formula);
  }
}
