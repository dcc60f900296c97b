package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Formulas;

/** Guesses bounds for a goal that only asks for some bound, so that they may be generous. */
public final class Majorants {
  private static final int MAX_TERMS = 8;
  private static final long FACTOR = 1_000;

  private Majorants() {}

  /**
   * A constant, then multiples of the size of the numbers in the terms and in the universal facts.
   */
  public static List<Term> of(Branch branch, List<Term> terms) {
    Atoms atoms = branch.proof().atoms();
    Rational constant = Rational.ONE;
    List<Term> sizes = new ArrayList<>();
    for (Term number : numbers(branch, terms)) {
      Polynomial value = atoms.polynomial(number);
      if (value.isConstant()) {
        constant = constant.add(value.constantTerm().abs());
      } else if (sizes.size() < MAX_TERMS) {
        sizes.add(branch.entails(value, Sign.NONNEGATIVE).isPresent() ? number : Op.ABS.of(number));
      }
    }
    Term large = Terms.number(constant.pow(2).multiply(Rational.of(FACTOR)));
    Term size = Op.ADD.of(Terms.ONE, Atoms.sum(sizes));
    return sizes.isEmpty()
        ? List.of(large)
        : List.of(
            Op.MULTIPLY.of(large, size), large, Op.MULTIPLY.of(large, Formulas.power(size, 2)));
  }

  /** The numbers in the terms and in the universal facts that no bound variable changes. */
  public static Set<Term> numbers(Branch branch, List<Term> terms) {
    Set<Term> numbers = new LinkedHashSet<>();
    terms.forEach(term -> collect(term, numbers));
    branch
        .instances()
        .universals()
        .forEach(universal -> collect(universal.formula().body(), numbers));
    return numbers;
  }

  /**
   * The largest parts that are numbers and use no bound variable, but not the limits of a range.
   */
  private static void collect(Term term, Set<Term> numbers) {
    if (term.isClosed() && term.sort().equals(Sort.NUMBER)) {
      numbers.add(term);
    } else if (term.head() instanceof Binder) {
      collect(term.body(), numbers);
    } else if (term.head() instanceof Op) {
      term.arguments().forEach(part -> collect(part, numbers));
    }
  }
}
