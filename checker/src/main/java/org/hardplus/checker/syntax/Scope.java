package org.hardplus.checker.syntax;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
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
public record Scope(Map<String, Set<Named>> definitions, Map<String, Typed> locals) {
  public static final Scope EMPTY = new Scope(Map.of(), Map.of());

  private static final Set<String> KEYWORDS =
      Set.of(
          "import", "def", "claim", "cite", "for", "assume", "show", "expect", "proof", "qed",
          "not", "and", "or", "implies");
  private static final Map<String, Op> FUNCTIONS = new HashMap<>(Map.of("ln", Op.LOG));

  static {
    Arrays.stream(Op.values())
        .filter(op -> op != Op.NEGATE && op != Op.SUP && op.symbol().matches("[a-z]+"))
        .forEach(op -> FUNCTIONS.put(op.symbol(), op));
  }

  public Scope with(String name, Typed meaning) {
    Work.spend(4L * locals.size());
    Map<String, Typed> extended = new HashMap<>(locals);
    extended.put(name, meaning);
    return new Scope(definitions, extended);
  }

  /** With the variables of a claim. */
  public Scope with(List<Parameter> variables) {
    return with(variables, Typed::onEntriesAlone);
  }

  Scope with(List<Parameter> variables, UnaryOperator<Typed> view) {
    Map<String, Typed> extended = new HashMap<>(locals);
    variables.forEach(
        each -> extended.put(each.name(), view.apply(Typed.of(each.variable(), each.shape()))));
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

  boolean hasDimension(Term size) {
    Work.spend(5L * locals.size());
    return locals.values().stream()
        .flatMap(local -> local.shape().dimensions())
        .anyMatch(size::equals);
  }

  /** The built-in function or the definition of that name. The prelude may have several. */
  public List<? extends Head> heads(Token name) {
    Op builtIn = FUNCTIONS.get(name.text());
    if (builtIn != null) {
      return List.of(builtIn);
    }
    Set<Named> found = definitions.getOrDefault(name.text(), Set.of());
    if (found.size() > 1) {
      throw name.error(
          "two imports define " + name.quoted() + "; write the import's name and a dot before it");
    }
    if (found.isEmpty() && definitions.containsKey(name.text())) {
      throw name.error("the def " + name.quoted() + " is circular: it cannot use itself");
    }
    List<? extends Head> heads = found.isEmpty() ? Prelude.named(name.text()) : List.copyOf(found);
    if (heads.isEmpty()) {
      throw name.error("unknown name " + name.quoted());
    }
    return heads;
  }
}
