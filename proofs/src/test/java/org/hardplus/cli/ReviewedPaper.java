package org.hardplus.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.Commands;

/** Reviews a text with so much time that only fuel ends a search. */
final class ReviewedPaper {
  private ReviewedPaper() {}

  /** The folder gets paper.tex, and the review's files under out. */
  static JsonNode steps(Path folder, String paper) throws IOException {
    Path source = Files.writeString(folder.resolve("paper.tex"), paper);
    return Commands.run(
            "review", source, "--out", folder.resolve("out"), "--json", "--timeout", 600)
        .json()
        .get("steps");
  }

  static List<String> statuses(Path folder, String paper) throws IOException {
    return steps(folder, paper).findValuesAsText("status");
  }
}
