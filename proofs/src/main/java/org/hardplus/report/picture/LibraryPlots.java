package org.hardplus.report.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.numeric.Approximation;
import org.hardplus.report.picture.Plot.Series;
import org.hardplus.report.picture.Plot.Style;

/** The plots that plots.csv lists for bundled claims, from the defs of the certified statement. */
public final class LibraryPlots {
  private static final List<CSVRecord> ROWS = read();

  private LibraryPlots() {}

  private static List<CSVRecord> read() {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(';').setTrim(true).setCommentMarker('#').get();
    try (Reader text =
        new InputStreamReader(
            Objects.requireNonNull(LibraryPlots.class.getResourceAsStream("plots.csv")), UTF_8)) {
      return format.parse(text).getRecords();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The ids that have a plot. */
  public static List<String> ids() {
    return ROWS.stream().map(row -> row.get(0)).filter(id -> !id.isEmpty()).distinct().toList();
  }

  public static List<Plot> of(Theorem theorem) {
    Map<CSVRecord, List<CSVRecord>> curves = new LinkedHashMap<>();
    Optional<CSVRecord> current = Optional.empty();
    for (CSVRecord row : ROWS) {
      if (row.get(0).isEmpty()) {
        current.ifPresent(head -> curves.computeIfAbsent(head, key -> new ArrayList<>()).add(row));
      } else {
        current = Optional.of(row).filter(head -> head.get(0).equals(theorem.id()));
      }
    }
    List<Plot> plots = new ArrayList<>();
    curves.forEach(
        (head, lines) -> {
          Scope scope = FileParser.parse(theorem.claim().name().source()).scope();
          List<Series> series = lines.stream().map(line -> series(head, line, scope)).toList();
          plots.add(new Plot(head.get(4), head.get(1), series));
        });
    return plots;
  }

  private static Series series(CSVRecord head, CSVRecord line, Scope scope) {
    Head.Variable variable = new Head.Variable(head.get(1), 0);
    Term term =
        TermParser.parse(
            new Source("plots.csv", line.get(3)), scope.with(variable.name(), variable.term()));
    DoubleUnaryOperator function = x -> Approximation.inDoubles(term, Map.of(variable, x));
    double from = Double.parseDouble(head.get(2));
    double to = Double.parseDouble(head.get(3));
    Style style = Style.valueOf(line.get(1).toUpperCase(Locale.ROOT));
    return new Series(
        line.get(2),
        style,
        style == Style.LINE || style == Style.DASHES
            ? Plot.sample(from, to, function)
            : Plot.sampleIntegers(from, to, function));
  }
}
