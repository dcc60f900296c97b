package org.hardplus.checker.term;

/** What a term denotes: a truth value, a real number, or a total function of some reals. */
public record Sort(boolean isFormula, int arity) {
  public static final Sort FORMULA = new Sort(true, 0);
  public static final Sort NUMBER = function(0);

  /** A function of no arguments is a number. */
  public static Sort function(int arity) {
    return new Sort(false, arity);
  }

  @Override
  public String toString() {
    if (arity == 0) {
      return isFormula ? "a formula" : "a number";
    }
    return "a function of " + arity + (arity == 1 ? " argument" : " arguments");
  }
}
