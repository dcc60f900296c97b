package org.hardplus.store;

import java.util.List;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;

/**
 * Says which script a certificate came from, so that an edited script is run. It is a comment among
 * the certificate's definitions, where it travels with the proof and means nothing to the kernel.
 */
public record ScriptMark(String comment) {
  public static final ScriptMark NONE = new ScriptMark("");

  private static final String START = "# script ";
  private static final int DIGITS = 16;

  /** The words of the script and the defs that they name count; layout and comments do not. */
  public static ScriptMark of(Claim claim, Scope scope) {
    if (claim.script().isEmpty()) {
      return NONE;
    }
    StringBuilder text = new StringBuilder();
    StatementPrinter printer = new StatementPrinter();
    for (Token word : claim.script()) {
      text.append(word.text()).append(' ');
      Set<Named> meanings = scope.definitions().getOrDefault(word.text(), Set.of());
      if (meanings.size() == 1) {
        text.append(printer.definitions(List.of(call(meanings.iterator().next()))));
      }
    }
    return new ScriptMark(START + Certificate.hashOf(text.toString()).substring(0, DIGITS) + "\n");
  }

  public static ScriptMark in(Certificate certificate) {
    String definitions = certificate.definitions();
    return definitions.startsWith(START)
        ? new ScriptMark(definitions.substring(0, definitions.indexOf('\n') + 1))
        : NONE;
  }

  private static Term call(Named named) {
    return Term.of(
        named,
        named.parameterTypes().stream()
            .map(type -> new Parameter("x", type).variable().term())
            .toList());
  }
}
