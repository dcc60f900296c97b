package org.hardplus.report.narration;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.LargeStack;
import org.hardplus.prover.Prover;
import org.hardplus.report.Outcome;
import org.hardplus.report.pages.TranscriptFolder;
import org.hardplus.run.Engine;
import org.hardplus.run.Library;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.StoredCertificates;

/**
 * The processor time that a new process spends on writing the report, beside that on deciding the
 * claims. The arguments are files of claims; with none, it is the audit.
 */
public final class TranscriptBenchmark {
  private TranscriptBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path out = Files.createTempDirectory(Path.of("proofs/target"), "report");
    List<Path> files = Stream.of(arguments).map(Path::of).toList();
    System.out.println(LargeStack.call(() -> measure(files, out)));
  }

  private static String measure(List<Path> files, Path out) {
    Selection selection =
        files.isEmpty() ? Library.select(List.of(), false) : Selection.ofFiles(files);
    List<Outcome> outcomes =
        new Engine(
                selection,
                new Settings(Prover::attempt, Duration.ofMinutes(10), false),
                StoredCertificates.none())
            .decide(selection.claims(), outcome -> {});
    double deciding = processorSeconds();
    TranscriptFolder.update(out, outcomes.stream().filter(selection::lists).toList(), List.of());
    double writing = processorSeconds() - deciding;
    return String.format(
        "starting and deciding %.2f s, writing %.2f s: %.0f%% of the whole",
        deciding, writing, 100 * writing / (deciding + writing));
  }

  private static double processorSeconds() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        / 1e9;
  }
}
