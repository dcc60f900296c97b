package org.hardplus.checker.statement;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What is known of a claim. The kernel gives the first four; the last is the lack of them. */
public enum Verdict {
  PROVED,
  CONDITIONAL,
  REFUTED,
  VACUOUS,
  UNKNOWN;

  public static Optional<Verdict> named(String word) {
    return Arrays.stream(values()).filter(verdict -> verdict.toString().equals(word)).findFirst();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
