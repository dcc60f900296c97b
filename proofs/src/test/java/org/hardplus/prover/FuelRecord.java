package org.hardplus.prover;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.hardplus.Commands;

/** The fuel that each test claim took when it was last recorded. */
final class FuelRecord {
  static final String RENEWAL = "bin/benchmark methods --record";

  private static final Path FILE =
      Commands.ROOT.resolve("proofs/src/test/resources/org/hardplus/prover/fuel.tsv");

  /** A change elsewhere may lengthen a short search by this much, and no user would notice. */
  private static final long SLACK = 300_000;

  private final Map<String, Long> fuel = new TreeMap<>();

  static FuelRecord read() throws IOException {
    FuelRecord record = new FuelRecord();
    for (String line : Files.readAllLines(FILE)) {
      int end = line.lastIndexOf('\t');
      record.fuel.put(line.substring(0, end), Long.valueOf(line.substring(end + 1)));
    }
    return record;
  }

  /** Two digits, so that the file changes only where it matters. */
  void put(Path file, String id, long units) {
    fuel.put(key(file, id), new BigDecimal(units, new MathContext(2)).longValue());
  }

  /** A claim that has no record is allowed the slack alone. */
  long allowance(Path file, String id) {
    return 2 * fuel.getOrDefault(key(file, id), 0L) + SLACK;
  }

  void write() throws IOException {
    Files.write(
        FILE,
        fuel.entrySet().stream().map(each -> each.getKey() + "\t" + each.getValue()).toList());
  }

  private static String key(Path file, String id) {
    return file.getFileName() + "\t" + id;
  }
}
