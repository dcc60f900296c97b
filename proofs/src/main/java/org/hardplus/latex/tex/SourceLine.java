package org.hardplus.latex.tex;

/** A line of a paper, from 1, in a file that is named as the user's path leads to it. */
public record SourceLine(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
