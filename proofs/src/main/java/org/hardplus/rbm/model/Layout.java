package org.hardplus.rbm.model;

/** Which layer the rows of a weight matrix stand for. */
public enum Layout {
  HIDDEN_BY_VISIBLE("hidden-by-visible"),
  VISIBLE_BY_HIDDEN("visible-by-hidden");

  private final String word;

  Layout(String word) {
    this.word = word;
  }

  /** As the option --layout spells it. */
  @Override
  public String toString() {
    return word;
  }
}
