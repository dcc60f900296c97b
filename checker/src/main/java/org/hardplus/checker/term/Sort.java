package org.hardplus.checker.term;

import java.util.Collections;
import java.util.List;
import org.hardplus.exact.Work;

/** What a term denotes: a truth value, a real number, or a total function into the reals. */
public record Sort(boolean isFormula, List<Sort> arguments) {
  public static final Sort FORMULA = new Sort(true, List.of());
  public static final Sort NUMBER = new Sort(false, List.of());

  /** A function of so many numbers. With none, it is a number. */
  public static Sort function(int arity) {
    return function(Collections.nCopies(arity, NUMBER));
  }

  /** Each argument is a number or a function. */
  public static Sort function(List<Sort> arguments) {
    Rejection.unless(!arguments.contains(FORMULA), () -> "expected a number, but found a formula");
    return arguments.isEmpty() ? NUMBER : new Sort(false, List.copyOf(arguments));
  }

  public static Sort taking(List<Term> arguments) {
    return arguments.isEmpty() ? NUMBER : function(arguments.stream().map(Term::sort).toList());
  }

  public int arity() {
    return arguments.size();
  }

  @Override
  public boolean equals(Object other) {
    if (this == other) {
      return true;
    }
    Work.spend(1);
    return other instanceof Sort that
        && isFormula == that.isFormula
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return arity();
  }

  @Override
  public String toString() {
    if (arguments.isEmpty()) {
      return isFormula ? "a formula" : "a number";
    }
    return equals(function(arity()))
        ? "a function of " + arity() + (arity() == 1 ? " argument" : " arguments")
        : "a function " + Type.unrestricted(this);
  }
}
