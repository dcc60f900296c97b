package org.hardplus.report.picture;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.numeric.Approximation;
import org.hardplus.report.picture.Plot.Series;
import org.hardplus.report.picture.Plot.Style;

/** The plots that plots.csv lists for bundled claims, from the defs of the certified statement. */
public final class LibraryPlots {
  private static final List<LibraryRows.Group> PLOTS = LibraryRows.read("plots.csv");

  private LibraryPlots() {}

  /** The ids that have a plot. */
  public static List<String> ids() {
    return PLOTS.stream().map(LibraryRows.Group::id).distinct().toList();
  }

  public static List<Plot> of(Theorem theorem) {
    return PLOTS.stream()
        .filter(plot -> plot.id().equals(theorem.id()))
        .map(plot -> plot(plot, theorem))
        .toList();
  }

  private static Plot plot(LibraryRows.Group rows, Theorem theorem) {
    CSVRecord head = rows.head();
    Head.Variable variable = new Head.Variable(head.get(1), 0);
    Function<String, Term> terms = LibraryRows.terms(theorem, variable);
    return new Plot(
        head.get(4),
        head.get(1),
        rows.parts().stream()
            .map(line -> series(head, line, variable, terms.apply(line.get(3))))
            .toList());
  }

  private static Series series(CSVRecord head, CSVRecord line, Head.Variable variable, Term term) {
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
