package org.hardplus.checker.term;

import static org.hardplus.checker.term.Sort.FORMULA;
import static org.hardplus.checker.term.Sort.NUMBER;

import java.util.List;

/** The built-in operations. The file of axioms says what each one means. */
public enum Op implements Head {
  ADD("+", NUMBER, NUMBER, NUMBER),
  SUBTRACT("-", NUMBER, NUMBER, NUMBER),
  MULTIPLY("*", NUMBER, NUMBER, NUMBER),
  DIVIDE("/", NUMBER, NUMBER, NUMBER),
  POWER("^", NUMBER, NUMBER, NUMBER),
  NEGATE("neg", NUMBER, NUMBER),
  EXP("exp", NUMBER, NUMBER),
  LOG("log", NUMBER, NUMBER),
  SQRT("sqrt", NUMBER, NUMBER),
  ABS("abs", NUMBER, NUMBER),
  MIN("min", NUMBER, NUMBER, NUMBER),
  MAX("max", NUMBER, NUMBER, NUMBER),
  FLOOR("floor", NUMBER, NUMBER),
  CEIL("ceil", NUMBER, NUMBER),
  SOFT("soft", NUMBER, NUMBER),
  HARD("hard", NUMBER, NUMBER),
  THRESH("thresh", NUMBER, NUMBER),
  IF("if", NUMBER, FORMULA, NUMBER, NUMBER),
  EQUAL("=", FORMULA, NUMBER, NUMBER),
  UNEQUAL("!=", FORMULA, NUMBER, NUMBER),
  LESS("<", FORMULA, NUMBER, NUMBER),
  AT_MOST("<=", FORMULA, NUMBER, NUMBER),
  GREATER(">", FORMULA, NUMBER, NUMBER),
  AT_LEAST(">=", FORMULA, NUMBER, NUMBER),
  INTEGER("integer", FORMULA, NUMBER),
  TRUE("true", FORMULA),
  FALSE("false", FORMULA),
  NOT("not", FORMULA, FORMULA),
  AND("and", FORMULA, FORMULA, FORMULA),
  OR("or", FORMULA, FORMULA, FORMULA),
  IMPLIES("implies", FORMULA, FORMULA, FORMULA),
  /** The least upper bound of the reals at which a function is positive. */
  SUP("sup", NUMBER, Sort.function(1));

  private final String symbol;
  private final Sort resultSort;

  private final List<Sort> argumentSorts;

  Op(String symbol, Sort resultSort, Sort... argumentSorts) {
    this.symbol = symbol;
    this.resultSort = resultSort;
    this.argumentSorts = List.of(argumentSorts);
  }

  public String symbol() {
    return symbol;
  }

  @Override
  public List<Sort> argumentSorts() {
    return argumentSorts;
  }

  @Override
  public Sort resultSort() {
    return resultSort;
  }

  public boolean isRelation() {
    return resultSort.isFormula() && argumentSorts.size() == 2 && !argumentSorts.get(0).isFormula();
  }

  public Term of(Term... arguments) {
    return Term.of(this, List.of(arguments));
  }
}
