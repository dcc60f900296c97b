package org.hardplus.run.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.Measured;

/** Times {@code review} on papers that repeat the sections of examples/appendix.tex. */
public final class ReviewBenchmark {
  private static final List<Integer> COPIES = List.of(5, 50);
  private static final String START = "\\appendix";
  private static final String END = "\\end{document}";

  private ReviewBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    double startUp = Measured.startUp().seconds();
    String[] parts =
        Files.readString(Path.of("examples/appendix.tex"))
            .replace(END, "")
            .split(Pattern.quote(START), 2);
    System.out.println(
        "| Steps | Run | Searched | Seconds | Times start-up | Peak MB |\n|--:|---|--:|--:|--:|--:|");
    for (int copies : COPIES) {
      Path folder = Files.createTempDirectory(Path.of("proofs/target"), "review");
      String body =
          IntStream.range(0, copies)
              .mapToObj(copy -> renamed(parts[1], copy))
              .collect(Collectors.joining());
      String paper = parts[0] + body + END;
      run("From an empty folder", paper, folder, startUp);
      run("Nothing changed", paper, folder, startUp);
      run(
          "One step edited, all lines moved",
          "\n" + paper.replaceFirst(Pattern.quote("G^2}{4}"), "G^2}{2}"),
          folder,
          startUp);
    }
  }

  /** Each copy has symbols of its own, so that no result of one serves another. */
  private static String renamed(String body, int copy) {
    String mark = "" + (char) ('a' + copy / 10) + (char) ('a' + copy % 10);
    return body.replaceAll("\\\\(eta|beta|varepsilon|mu)\\b", "\\\\$1_{\\\\mathrm{" + mark + "}}");
  }

  private static void run(String name, String paper, Path folder, double startUp)
      throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("paper.tex"), paper);
    Measured run =
        Measured.of("bin/hardplus", "review", file, "--out", folder.resolve("out"), "--json");
    JsonNode report = new ObjectMapper().readTree(run.output());
    JsonNode counts = report.get("counts");
    int steps = report.get("steps").size() - counts.get("given").asInt();
    if (run.exit() != 1 || counts.get("unknown").asInt() > 0) {
      throw new IllegalStateException("the paper did not get its statuses: " + counts);
    }
    int searched = steps - counts.get("unread").asInt() - report.findValues("reused").size();
    System.out.printf(
        "| %d | %s | %d | %.1f | %.0f | %d |%n",
        steps, name, searched, run.seconds(), run.seconds() / startUp, run.megabytes());
  }
}
