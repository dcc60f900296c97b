package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Line;

/** The cases that an automatic proof rules out, each with the identity that does it. */
final class Identities {
  private static final int MAX_SHOWN = 3;
  private static final int MAX_SYMBOLS = 600;

  private record Identity(List<Term> conditions, Term combination) {}

  private Identities() {}

  static List<Block> of(Certificate certificate, StepTerms terms, Wording wording) {
    Set<Identity> all = new LinkedHashSet<>();
    List<Certificate.Line> steps =
        certificate.steps().stream().filter(step -> step.rule().equals("combine")).toList();
    steps.forEach(
        step -> identity(step, terms).filter(Identities::saysSomething).ifPresent(all::add));
    // The longest are those that a reader would not have found alone.
    List<Identity> longest =
        all.stream()
            .sorted(Comparator.comparingInt(identity -> -identity.combination().size()))
            .limit(MAX_SHOWN)
            .toList();
    all.retainAll(longest);
    List<Block> blocks = new ArrayList<>();
    for (Identity identity : all) {
      Polynomial value = new Normalizer().polynomial(identity.combination());
      if (value.isConstant()) {
        Term equation = Op.EQUAL.of(identity.combination(), Terms.number(value.constantTerm()));
        Term conditions = identity.conditions().stream().reduce(Op.AND::of).orElseThrow();
        blocks.add(Line.of("Impossible: ").formula(wording.formula(conditions)).text(", since"));
        blocks.add(new Block.Displayed(wording.formula(equation)));
      }
    }
    if (!blocks.isEmpty()) {
      String which =
          blocks.size() / 2 == steps.size()
              ? ""
              : " Shown: " + blocks.size() / 2 + " of " + steps.size() + ".";
      blocks.add(
          0,
          Line.of(
              "An identity rules out a case if the case would give its left side a sign that the right side does not have."
                  + which));
    }
    return blocks;
  }

  /** Nobody needs to be shown that a − a is 0. */
  private static boolean saysSomething(Identity identity) {
    Term sum = identity.combination();
    return !(sum.is(Op.SUBTRACT) && sum.argument(0).equals(sum.body()));
  }

  private static Optional<Identity> identity(Certificate.Line step, StepTerms terms) {
    Term recipe = summands(terms.first(step)).stream().reduce(Op.ADD::of).orElseThrow();
    List<Term> conditions = new ArrayList<>();
    for (int i = 0; i < step.premises().size() && recipe.size() <= MAX_SYMBOLS; i++) {
      Head.Variable premise = (Head.Variable) Combination.premise(i).head();
      Optional<Term> condition = terms.shownBy(step.premises().get(i)).map(Narration::positive);
      if (condition.isEmpty() || condition.get().size() > MAX_SYMBOLS) {
        return Optional.empty();
      } else if (recipe.mentions(premise)) {
        conditions.add(tidy(condition.get()));
        recipe = Substitution.replace(recipe, premise, excess(condition.get()));
      }
    }
    return conditions.isEmpty() || recipe.size() > MAX_SYMBOLS
        ? Optional.empty()
        : Optional.of(new Identity(conditions, tidy(recipe)));
  }

  private static List<Term> summands(Term sum) {
    return sum.is(Op.ADD)
        ? sum.arguments().stream().flatMap(part -> summands(part).stream()).toList()
        : List.of(sum);
  }

  /** The greater side minus the lesser, or left minus right. */
  private static Term excess(Term relation) {
    int greater = relation.is(Op.LESS) || relation.is(Op.AT_MOST) ? 1 : 0;
    return Op.SUBTRACT.of(relation.argument(greater), relation.argument(1 - greater));
  }

  /** Without the factors 1, the terms 0 and the "+ -" that a program writes. */
  private static Term tidy(Term term) {
    if (term.arguments().isEmpty() || term.head() instanceof Binder) {
      return term;
    }
    Term tidied = Term.of(term.head(), term.arguments().stream().map(Identities::tidy).toList());
    Term left = tidied.argument(0);
    Term right = tidied.body();
    if (tidied.is(Op.MULTIPLY) && left.equals(Terms.number(-1))) {
      return Op.NEGATE.of(right);
    } else if (tidied.is(Op.MULTIPLY) && (left.equals(Terms.ONE) || right.equals(Terms.ONE))) {
      return left.equals(Terms.ONE) ? right : left;
    } else if (tidied.is(Op.MULTIPLY) && right.is(Op.NEGATE) && isNumber(left)) {
      return tidy(
          Op.MULTIPLY.of(Terms.number(Terms.literal(left).orElseThrow().negate()), right.body()));
    } else if (tidied.is(Op.MULTIPLY) && isNumber(right) && !isNumber(left)) {
      return tidy(Op.MULTIPLY.of(right, left));
    } else if (!tidied.is(Op.ADD) && !tidied.is(Op.SUBTRACT)) {
      return tidied;
    } else if (right.equals(Terms.ZERO)) {
      return left;
    } else if (left.equals(Terms.ZERO)) {
      return tidied.is(Op.ADD) ? right : Op.NEGATE.of(right);
    }
    Op opposite = tidied.is(Op.ADD) ? Op.SUBTRACT : Op.ADD;
    return withoutMinus(right).map(size -> opposite.of(left, size)).orElse(tidied);
  }

  private static boolean isNumber(Term term) {
    return term.head() instanceof Head.Literal;
  }

  private static Optional<Term> withoutMinus(Term term) {
    if (term.is(Op.NEGATE)) {
      return Optional.of(term.body());
    } else if (term.is(Op.MULTIPLY)) {
      return withoutMinus(term.argument(0)).map(size -> Op.MULTIPLY.of(size, term.body()));
    }
    return Terms.literal(term)
        .filter(value -> value.signum() < 0)
        .map(Rational::negate)
        .map(Terms::number);
  }
}
