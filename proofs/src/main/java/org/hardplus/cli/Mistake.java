package org.hardplus.cli;

import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;

/** Why a run ended early, and where. An empty file or line 0 stands for none. */
record Mistake(String file, int line, int column, String reason) {
  static Mistake of(Throwable failure, Exit exit) {
    if (failure instanceof InputError error) {
      return new Mistake(error.file(), error.line(), error.column(), error.reason());
    }
    return new Mistake("", 0, 0, exit.message());
  }

  /** The reason, after the place. */
  String located() {
    return source() + (line > 0 ? ":" + line + ":" + column : "") + ": " + reason;
  }

  String source() {
    return file.isEmpty() ? "hardplus" : file;
  }
}
