package org.hardplus.cli;

import org.hardplus.checker.statement.Verdict;

/** The terminal styles of the text report. */
enum Colours {
  PLAIN(""),
  BOLD("1"),
  FAINT("2"),
  ALARM("1;31"),
  GREEN("32"),
  YELLOW("33"),
  BLUE("34"),
  MAGENTA("35"),
  CYAN("36");

  /** The values of {@code --color}. */
  enum When {
    AUTO,
    ALWAYS,
    NEVER;

    boolean on(Surroundings surroundings) {
      return this == ALWAYS || (this == AUTO && surroundings.wantsColour());
    }
  }

  private final String code;

  Colours(String code) {
    this.code = code;
  }

  /** Red is kept for what needs attention: a refutation may be just what the file expects. */
  static Colours of(Verdict verdict) {
    return switch (verdict) {
      case PROVED -> GREEN;
      case CONDITIONAL -> CYAN;
      case REFUTED -> MAGENTA;
      case VACUOUS -> BLUE;
      case UNKNOWN -> YELLOW;
    };
  }

  String paint(String text) {
    return this == PLAIN || text.isEmpty() ? text : "\u001b[" + code + "m" + text + "\u001b[0m";
  }
}
