package org.hardplus.checker.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Work;

/**
 * What names mean at a place in a text. A variable hides a definition of the same name.
 *
 * @param definitions for each name its definitions; several if imports disagree, none while it is
 *     being defined
 */
public record Scope(Map<String, Set<Named>> definitions, Map<String, Term> locals) {
  public static final Scope EMPTY = new Scope(Map.of(), Map.of());

  private static final Set<String> KEYWORDS =
      Set.of(
          "import", "def", "claim", "cite", "for", "assume", "show", "expect", "proof", "qed",
          "not", "and", "or", "implies");
  private static final Map<String, Op> FUNCTIONS = new HashMap<>(Map.of("ln", Op.LOG));

  static {
    for (Op op : Op.values()) {
      if (op != Op.NEGATE && Character.isLetter(op.symbol().charAt(0)) && !isKeyword(op.symbol())) {
        FUNCTIONS.put(op.symbol(), op);
      }
    }
  }

  public Scope with(String name, Term meaning) {
    Work.spend(4L * locals.size());
    Map<String, Term> extended = new HashMap<>(locals);
    extended.put(name, meaning);
    return new Scope(definitions, extended);
  }

  public Scope with(List<Parameter> variables) {
    Map<String, Term> extended = new HashMap<>(locals);
    variables.forEach(variable -> extended.put(variable.name(), variable.variable().term()));
    return new Scope(definitions, extended);
  }

  static boolean isKeyword(String word) {
    return KEYWORDS.contains(word);
  }

  public static boolean isReserved(String word) {
    return isKeyword(word) || FUNCTIONS.containsKey(word) || Binder.Kind.named(word).isPresent();
  }

  boolean knows(String name) {
    return !isKeyword(name)
        && (isReserved(name) || locals.containsKey(name) || definitions.containsKey(name));
  }

  /** The built-in function or the definition of that name. */
  public Head head(Token name) {
    Op builtIn = FUNCTIONS.get(name.text());
    if (builtIn != null) {
      return builtIn;
    }
    Set<Named> found = definitions.getOrDefault(name.text(), Set.of());
    if (found.size() > 1) {
      throw name.error(
          "two imports define " + name.quoted() + "; write the import's name and a dot before it");
    }
    if (found.isEmpty() && definitions.containsKey(name.text())) {
      throw name.error("the def " + name.quoted() + " is circular: it cannot use itself");
    }
    return found.stream()
        .findFirst()
        .or(() -> Prelude.offered(name.text()))
        .orElseThrow(() -> name.error("unknown name " + name.quoted()));
  }
}
