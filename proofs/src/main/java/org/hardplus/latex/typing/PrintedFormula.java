package org.hardplus.latex.typing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.latex.math.SymbolType;

/**
 * A formula in the claim language.
 *
 * @param variables the types of its free names, with those of their dimensions
 * @param symbols the paper's names on which it depends, within stand-ins too
 * @param signature each symbol with its type, whatever name it has got
 * @param guards what must hold for it to be defined
 * @param standIns the TeX of each part that stands as an unknown function
 */
public record PrintedFormula(
    String text,
    Map<String, SymbolType> variables,
    Set<String> symbols,
    Set<String> signature,
    List<String> guards,
    List<String> choices,
    List<String> standIns) {
  public PrintedFormula withText(String other) {
    return new PrintedFormula(other, variables, symbols, signature, guards, choices, standIns);
  }

  /** With the statement that it is defined. */
  public PrintedFormula guarded() {
    return guards.isEmpty()
        ? this
        : withText(String.join(" and ", guards) + " and " + conjunct(text));
  }

  /** The formula so that it can stand beside an "and". */
  public static String conjunct(String formula) {
    return formula.matches(".* (or|implies|iff) .*") ? "(" + formula + ")" : formula;
  }
}
