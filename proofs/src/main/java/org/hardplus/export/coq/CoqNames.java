package org.hardplus.export.coq;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.hardplus.checker.Display;

/**
 * Hands out identifiers that Coq reads as one word, each once, and as close as can be to a name.
 */
final class CoqNames {
  /**
   * Coq's keywords, words that a reader searches a development for, and all that statements use.
   */
  private static final Set<String> RESERVED =
      Set.of(
          ("_ as at by cofix else end exists exists2 fix for forall fun if IF in lazymatch let match mod"
                  + " multimatch return then using where with Prop SProp Set Type CoFixpoint Definition Fixpoint Theorem Eval Inline"
                  + " Admitted admit Axiom Conjecture Hypothesis Parameter Variable"
                  + " R True False exp ln sqrt Rabs Rmin Rmax floor ceil soft hard thresh power integer If Sum Prod Sup entry")
              .split(" ", -1));

  /**
   * The letters that Coq 8.16 is tested with. A character outside them is spelled by its number.
   */
  static final Pattern LETTER = Pattern.compile("[A-Za-z_À-ÖØ-öø-ſΑ-ΡΣ-Ωά-ώϑϕϵЀ-џℓぁ-ゖァ-ヺ一-龥가-힣]");

  private static final Pattern FOLLOWER = Pattern.compile("[0-9₀-₉']");

  private final Set<String> taken;

  CoqNames(Collection<String> taken) {
    this.taken = new HashSet<>(taken);
  }

  /** The name itself if it is free, and otherwise with a number after it. */
  String fresh(String name) {
    String word = spelled(name);
    String plain = RESERVED.contains(word) ? word + "_" : word;
    String chosen = plain;
    for (int n = 2; !taken.add(chosen); n++) {
      chosen = word + "_" + n;
    }
    return chosen;
  }

  /**
   * Such as {@code proved_std_basel}. A number follows the kind, so that the id stays at the end.
   */
  String labelled(String kind, String id) {
    String chosen = spelled(kind + "_" + id);
    for (int n = 2; !taken.add(chosen); n++) {
      chosen = spelled(kind + n + "_" + id);
    }
    return chosen;
  }

  void release(String identifier) {
    taken.remove(identifier);
  }

  /** The parser marks its own variables with signs that a user cannot write. */
  private static String spelled(String name) {
    StringBuilder word = new StringBuilder();
    String readable =
        name.replace("[·]", "")
            .replace("#", "")
            .replace("∇", "nabla")
            .replace('′', '\'')
            .replace('.', '_');
    readable
        .codePoints()
        .forEach(
            point -> {
              String character = Character.toString(point);
              boolean fits =
                  LETTER.matcher(character).matches()
                      || (!word.isEmpty() && FOLLOWER.matcher(character).matches());
              word.append(fits ? character : String.format(Locale.ROOT, "u%04X", point));
            });
    return word.isEmpty() ? "x" : word.toString();
  }

  /** Coq's comments nest, and a quotation mark in one opens a string. */
  static String comment(String text) {
    return "(* "
        + Display.line(text).replace('"', '\'').replace("(*", "( *").replace("*)", "* )")
        + " *)";
  }
}
