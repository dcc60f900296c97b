package org.hardplus.rbm;

import java.util.List;

/** A chosen d or M breaks conditions that Theorem 7's construction needs. */
public final class UnmetConditions extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnmetConditions(String choice, List<String> failures, String advice) {
    super(
        choice
            + " does not suit these targets:\n  "
            + String.join("\n  ", failures)
            + "\n"
            + advice);
  }
}
