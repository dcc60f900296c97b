package org.hardplus.checker.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hardplus.checker.fixtures.Texts.term;

import java.util.List;
import java.util.Map;
import org.hardplus.checker.evaluation.Operations;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NormalizerTest {
  private final Normalizer normalizer = new Normalizer();
  private Map<String, Rational> point = Map.of();

  @Test
  void aPowerThatStaysWholeIsItsOwnAtom() {
    int atom = normalizer.polynomial(term("x^n")).monomial(0).variable(0);
    assertThat(normalizer.atom(atom).head()).isEqualTo(Op.POWER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1/(x*y) | (1/x)*(1/y) | true
          1/(1/x) | x | true
          1/(2*x + 2) | (x + 1)^(-1)/2 | true
          x^0 | 1 | true
          1/0 | 0 | true
          exp(x + y) | exp(y + x) | true
          sum(k = 1..n, k*x) | sum(j = 1..n + 0, x*j) | true
          if(x > 0, y, z) | if(x <= 0, z, y) | true
          row(1 + 1) + row(4) + row(3/2) + grid(0, 0) | 8 | true
          1/x^n | (x^n)^(-1) | true
          (x + 1)^128 | (x + 1)^127*(x + 1) | true
          x^10000 | x^9999*x | true
          1/x^n | x^n | false
          (x + 1)^129 | (x + 1)^128*(x + 1) | false
          x^10001 | x^10000*x | false
          if(positive(x), 1, 0) | 1 | false
          if(positive(x), 1, 0) | if(positive(y), 1, 0) | false
          x/x | 1 | false
          (x^2 - 1)/(x - 1) | x + 1 | false
          x^n*x^m | x^(n + m) | false
          0^n | 0 | false
          if(x > 0, y, z) | if(x >= 0, y, z) | false
          w(n, m) | w(m, n) | false
          twice(x) | 2*x | false
          """)
  void identifiesOnlyWhatCalculationShows(String left, String right, boolean same) {
    assertThat(normalizer.polynomial(term(left)).equals(normalizer.polynomial(term(right))))
        .isEqualTo(same);
  }

  @Test
  void aQuantifierIsAnAtomForAllOfItsMatrix() {
    int matrix = normalizer.literal(term("x > 0"));
    int all = normalizer.literal(term("forall(u: real, x > 0)"));
    assertThat(all).isEven();
    assertThat(normalizer.atom(all / 2).literal(0)).isEqualTo(matrix);
    assertThat(normalizer.literal(term("exists(u: real, x <= 0)"))).isEqualTo(Normalizer.not(all));
  }

  @Test
  void aDefinedPredicateIsAnAtom() {
    assertThat(normalizer.origin(normalizer.literal(term("positive(x)")) / 2))
        .isEqualTo(term("positive(x)"));
  }

  /** The points are small, so that denominators often vanish. */
  @Test
  void normalFormsKeepTheValueWhereOneOverZeroIsZero() {
    RandomTexts random = new RandomTexts(3, RandomTexts.PIECEWISE, "x", "y");
    for (int i = 0; i < 2000; i++) {
      Term number = term(random.number(3));
      Term formula = term(random.formula(3));
      point = Map.of("x", Rational.parse(random.literal()), "y", Rational.of(i % 3 - 1));
      assertThat(value(normalizer.polynomial(number)))
          .as("%s at %s", number, point)
          .isEqualTo(value(number));
      assertThat(holds(normalizer.literal(formula)))
          .as("%s at %s", formula, point)
          .isEqualTo(holds(formula));
    }
  }

  private Rational value(Polynomial polynomial) {
    Rational total = Rational.ZERO;
    for (int i = 0; i < polynomial.size(); i++) {
      Rational product = polynomial.coefficient(i);
      Monomial monomial = polynomial.monomial(i);
      for (int j = 0; j < monomial.size(); j++) {
        product =
            product.multiply(
                value(normalizer.atom(monomial.variable(j))).pow(monomial.exponent(j)));
      }
      total = total.add(product);
    }
    return total;
  }

  private Rational value(Normalizer.Atom atom) {
    List<Rational> arguments = atom.arguments().stream().map(this::value).toList();
    if (atom.head() == Op.IF) {
      return arguments.get(holds(atom.literal(0)) ? 1 : 2);
    }
    return atom.head() == Op.DIVIDE ? inverse(arguments.get(0)) : apply(atom.head(), arguments);
  }

  private boolean holds(int literal) {
    Normalizer.Atom atom = normalizer.atom(literal / 2);
    boolean holds =
        switch ((Op) atom.head()) {
          case TRUE -> true;
          case AND -> holds(atom.literal(0)) && holds(atom.literal(1));
          case GREATER -> value(atom.arguments().get(0)).signum() > 0;
          case EQUAL -> value(atom.arguments().get(0)).isZero();
          case INTEGER -> value(atom.arguments().get(0)).isInteger();
          default -> throw new AssertionError(atom + " is not the atom of a formula");
        };
    return holds == (literal % 2 == 0);
  }

  private Rational value(Term term) {
    return term.is(Op.IF)
        ? value(term.argument(holds(term.argument(0)) ? 1 : 2))
        : apply(term.head(), term.arguments().stream().map(this::value).toList());
  }

  private boolean holds(Term formula) {
    Term first = formula.argument(0);
    Term last = formula.body();
    return switch ((Op) formula.head()) {
      case NOT -> !holds(first);
      case AND -> holds(first) && holds(last);
      case OR -> holds(first) || holds(last);
      case IMPLIES -> !holds(first) || holds(last);
      case INTEGER -> value(first).isInteger();
      case EQUAL -> value(first).equals(value(last));
      case UNEQUAL -> !value(first).equals(value(last));
      case LESS -> value(first).compareTo(value(last)) < 0;
      case AT_MOST -> value(first).compareTo(value(last)) <= 0;
      case GREATER -> value(first).compareTo(value(last)) > 0;
      case AT_LEAST -> value(first).compareTo(value(last)) >= 0;
      default -> throw new AssertionError(formula + " is not a formula");
    };
  }

  private Rational apply(Head head, List<Rational> arguments) {
    if (head instanceof Head.Literal literal) {
      return literal.value();
    } else if (head instanceof Head.Variable variable) {
      return point.get(variable.name());
    } else if (head instanceof Table table) {
      return table.at(arguments);
    } else if (head instanceof Definition definition) {
      return value(definition.unfold(arguments.stream().map(Terms::number).toList()));
    }
    Rational first = arguments.get(0);
    Rational last = arguments.get(arguments.size() - 1);
    if (head == Op.DIVIDE) {
      return first.multiply(inverse(last));
    } else if (head == Op.POWER) {
      return (last.signum() < 0 ? inverse(first) : first).pow(last.abs().intValueExact());
    }
    return Operations.apply((Op) head, Interval.point(first), Interval.point(last), 2).lower();
  }

  private static Rational inverse(Rational value) {
    return value.isZero() ? value : value.reciprocal();
  }
}
