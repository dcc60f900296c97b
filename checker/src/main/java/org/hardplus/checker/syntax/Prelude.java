package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Work;

/**
 * The defs of the file prelude.claims. They are ordinary defs, which a certificate spells out, but
 * that one name may have a def for each kind of argument.
 */
public final class Prelude {
  private static final Map<String, List<Definition>> DEFINITIONS = new HashMap<>();

  // The parser finds here the defs that it has read so far.
  static {
    Tokens tokens = new Tokens(Source.bundled("", "prelude.claims"));
    while (tokens.accept("def")) {
      Token name = tokens.next();
      Named read = Work.countedApart(() -> Declarations.definition(name, tokens, Scope.EMPTY));
      DEFINITIONS.computeIfAbsent(name.text(), key -> new ArrayList<>()).add((Definition) read);
    }
  }

  private Prelude() {}

  public static List<Definition> named(String name) {
    return List.copyOf(DEFINITIONS.getOrDefault(name, List.of()));
  }

  /** With all the arguments that the kernel's def takes. */
  public static Term call(String name, Term... arguments) {
    return Term.of(named(name).get(0), List.of(arguments));
  }
}
