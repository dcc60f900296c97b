package org.hardplus.report.review;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a review says of a step. */
public enum Status {
  HOLDS,
  NEEDS,
  FAILS,
  VACUOUS,
  UNKNOWN,
  UNREAD,
  GIVEN,
  SKIPPED;

  public static Optional<Status> named(String word) {
    return Arrays.stream(values()).filter(status -> status.toString().equals(word)).findFirst();
  }

  /** Whether a step may have it when no comment asks for a status. */
  public boolean passes() {
    return this == HOLDS || this == GIVEN || this == SKIPPED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
