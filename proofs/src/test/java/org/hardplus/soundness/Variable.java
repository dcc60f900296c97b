package org.hardplus.soundness;

/** A variable of a random claim. The limits count only for a bit or a range. */
record Variable(String name, Kind kind, int least, int greatest) {
  enum Kind {
    REAL,
    INT,
    RANGE
  }

  boolean holds(Fraction value) {
    return switch (kind) {
      case REAL -> true;
      case INT -> value.isWhole();
      case RANGE ->
          value.isWhole()
              && value.compareTo(Fraction.of(least, 1)) >= 0
              && value.compareTo(Fraction.of(greatest, 1)) <= 0;
    };
  }

  @Override
  public String toString() {
    return name
        + switch (kind) {
          case REAL -> ": real";
          case INT -> ": int";
          case RANGE -> least == 0 && greatest == 1 ? ": bit" : ": " + least + ".." + greatest;
        };
  }
}
