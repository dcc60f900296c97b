package org.hardplus.latex.math;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The type of a value.
 *
 * @param base for a number, its type in the claim language
 * @param sizes none for a number, one for a vector and two for a matrix
 * @param set whether it is a set of such values
 */
public record ValueType(String base, List<String> sizes, boolean random, boolean set) {
  public static final ValueType REAL = number("real");
  public static final ValueType INT = number("int");
  private static final Pattern ARRAY = Pattern.compile("(?:vector|matrix)\\((.*)\\)");

  public static ValueType number(String base) {
    return new ValueType(base, List.of(), false, false);
  }

  public static ValueType array(List<String> sizes) {
    return new ValueType("real", sizes, false, false);
  }

  /** From a text that the claim language accepts. */
  static ValueType parse(String written) {
    String text = written.strip();
    if (text.startsWith("random")) {
      return (text.equals("random") ? REAL : parse(text.substring("random".length()))).random(true);
    }
    if (text.matches("set\\s*\\(.*")) {
      return parse(text.substring(text.indexOf('(') + 1, text.length() - 1)).asSet(true);
    }
    Matcher array = ARRAY.matcher(text.replace(" ", ""));
    return array.matches() ? array(List.of(array.group(1).split(","))) : number(text);
  }

  public int rank() {
    return sizes.size();
  }

  public boolean isWhole() {
    return !base.equals("real") && !set;
  }

  public ValueType random(boolean isRandom) {
    return new ValueType(isRandom ? "real" : base, sizes, isRandom, set);
  }

  public ValueType asSet(boolean isSet) {
    return new ValueType(base, sizes, random, isSet);
  }

  @Override
  public String toString() {
    String plain =
        sizes.isEmpty()
            ? base
            : (rank() == 1 ? "vector(" : "matrix(") + String.join(", ", sizes) + ")";
    return set
        ? "set(" + plain + ")"
        : !random ? plain : sizes.isEmpty() ? "random" : "random " + plain;
  }
}
