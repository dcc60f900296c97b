package org.hardplus.report.document;

import java.util.List;

/** A transcript, ready to be written in any format. */
public record Document(Line title, List<Block> blocks) {
  public Document(String title, List<Block> blocks) {
    this(Line.of(title), blocks);
  }
}
