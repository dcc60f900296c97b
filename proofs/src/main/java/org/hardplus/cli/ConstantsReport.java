package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.rbm.constants.Constants.Block;
import org.hardplus.rbm.constants.Targets;
import org.hardplus.rbm.input.Echo;

/** Theorem 7's constants as an aligned table or as JSON. */
final class ConstantsReport {
  private record Column(String heading, List<String> cells) {
    int width() {
      return cells.stream().mapToInt(String::length).reduce(heading.length(), Math::max);
    }
  }

  private final Constants constants;
  private final Targets targets;
  private final Echo echo;
  private final Optional<Path> page;

  ConstantsReport(Constants constants, Echo echo, Optional<Path> page) {
    this.echo = echo;
    this.page = page;
    this.constants = constants;
    this.targets = constants.targets();
  }

  List<String> notes() {
    return constants.meetsBoundOnD()
        ? List.of()
        : List.of(
            "Theorem 7 assumes d > 0 and d >= 2n²Σ|t| = "
                + Constants.boundOnD(targets)
                + ", which d = "
                + constants.d()
                + " does not meet, but every condition that the construction needs holds");
  }

  void write(JsonGenerator json) throws IOException {
    json.writeNumberField("n", targets.n());
    json.writeStringField("d", constants.d().toString());
    json.writeStringField("M", constants.m().toString());
    JsonOption.strings(json, "gamma", cells(Block::gamma));
    JsonOption.strings(json, "e", cells(Block::e));
    JsonOption.strings(json, "a", cells(Block::a));
    JsonOption.strings(json, "b", cells(Block::b));
    JsonOption.strings(json, "targets", targets.values().stream().map(Rational::toString).toList());
    JsonOption.strings(json, "notes", notes());
    EchoReport.write(json, echo);
    if (page.isPresent()) {
      json.writeStringField("page", page.get().toString());
    }
  }

  void print(PrintWriter out) {
    out.println("n   = " + targets.n());
    out.println("d   = " + constants.d());
    out.println("M   = " + constants.m());
    out.println("t_0 = " + targets.at(0));
    out.println();
    List<Column> columns =
        List.of(
            new Column("j", cells(block -> Rational.of(block.j()))),
            new Column("t_j", cells(block -> targets.at(block.j()))),
            new Column("γ_j", cells(Block::gamma)),
            new Column("e_j", cells(Block::e)),
            new Column("a_j", cells(Block::a)),
            new Column("b_j", cells(Block::b)));
    int[] widths = columns.stream().mapToInt(Column::width).toArray();
    for (int row = -1; row < targets.n(); row++) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String cell = row < 0 ? columns.get(i).heading() : columns.get(i).cells().get(row);
        line.append(" ".repeat(widths[i] - cell.length() + (i == 0 ? 0 : 2))).append(cell);
      }
      // println would flush each of up to 100,000 rows.
      out.print(line.append(System.lineSeparator()));
    }
    out.println();
    EchoReport.print(out, echo);
    page.ifPresent(file -> out.println(Display.line("Page: " + file)));
  }

  private List<String> cells(Function<Block, Rational> value) {
    return constants.blocks().stream().map(value).map(Rational::toString).toList();
  }
}
