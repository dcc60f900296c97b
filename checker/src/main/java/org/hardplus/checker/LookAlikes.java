package org.hardplus.checker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;

/** Spells out the names that could pass for others. */
public final class LookAlikes {
  /** A letter that is not plain Latin or Greek, or a Greek one that blends into a Latin word. */
  private static final String UNUSUAL =
      "[\\p{L}&&[^A-Za-zαβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ]]"
          + "|(?<=[A-Za-z])[αβγεηικμνρστυχω]|[αβγεηικμνρστυχω](?=[A-Za-z])";

  /** Each of these is harmless, unless its twin in the same place gives a name that is in use. */
  private static final String SIMILAR = "′ικνρυχI10";

  private static final String TWINS = "'ikvpuxllO";

  private static final Pattern ALWAYS = Pattern.compile(UNUSUAL);
  private static final Pattern BESIDE_A_TWIN = Pattern.compile(UNUSUAL + "|[" + SIMILAR + "]");

  private LookAlikes() {}

  public static List<String> warnings(Claim claim) {
    Map<String, Set<String>> byShape = new LinkedHashMap<>();
    Tokens tokens = new Tokens(claim.name().source());
    for (Token word = tokens.next(); word.kind() != Token.Kind.END; word = tokens.next()) {
      if (word.kind() == Token.Kind.NAME) {
        byShape.computeIfAbsent(shape(word.text()), any -> new LinkedHashSet<>()).add(word.text());
      }
    }
    List<String> warnings = new ArrayList<>();
    for (Map.Entry<String, Set<String>> alike : byShape.entrySet()) {
      boolean twinned = alike.getValue().size() > 1 || Scope.isReserved(alike.getKey());
      for (String name : alike.getValue()) {
        String spelling = Display.spelledOut(twinned ? BESIDE_A_TWIN : ALWAYS, name);
        if (!spelling.equals(name)) {
          warnings.add("The name " + name + " is spelled " + spelling + ".");
        }
      }
    }
    return warnings;
  }

  private static String shape(String name) {
    String shape = name;
    for (int i = 0; i < SIMILAR.length(); i++) {
      shape = shape.replace(SIMILAR.charAt(i), TWINS.charAt(i));
    }
    return shape;
  }
}
