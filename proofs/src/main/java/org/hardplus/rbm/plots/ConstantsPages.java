package org.hardplus.rbm.plots;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.constants.Constants;
import org.hardplus.report.document.Block;
import org.hardplus.report.document.Document;
import org.hardplus.report.document.Html;
import org.hardplus.report.document.Line;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.notation.Box;
import org.hardplus.report.notation.Element;
import org.hardplus.report.notation.Numerals;
import org.hardplus.report.notation.Typesetter;
import org.hardplus.report.pages.TranscriptFolder;
import org.hardplus.report.picture.Plot;
import org.hardplus.store.OwnFiles;

/** Theorem 7's constants for some targets, with the plots of Figure 2. */
public final class ConstantsPages {
  private static final String NAME = "constants";
  private static final int MAX_ROWS = 20;

  private ConstantsPages() {}

  /**
   * Writes constants.html, .md and .tex, and each plot as a file of its own. Returns the new names
   * of the user's files that stood in the way.
   */
  public static List<Path> write(Path folder, Constants constants, List<String> notes) {
    Document document = document(constants, notes);
    Element main = Element.of("main", Html.line("h1", document.title()));
    String page = Html.page(title(constants), Html.blocks(main, document.blocks()));
    OwnFiles files = new OwnFiles(folder);
    files.write(NAME + ".html", page);
    TranscriptFolder.writeForPasting(files, "", NAME, document);
    return files.finish();
  }

  private static Document document(Constants constants, List<String> notes) {
    int n = constants.targets().n();
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Line.joined(
            List.of(
                equation("n", Rational.of(n)),
                equation("d", constants.d()),
                equation("M", constants.m()),
                equation("t0", constants.targets().at(0))),
            ", "));
    notes.forEach(note -> blocks.add(Line.of(note + ".")));
    List<Plot> plots = NetworkPlots.of(constants);
    for (int i = 0; i < plots.size(); i++) {
      blocks.add(new Block.Figure(plots.get(i), NAME + "-" + (i + 1) + ".svg"));
    }
    blocks.add(new Block.Heading(n > MAX_ROWS ? "The first " + MAX_ROWS + " blocks" : "Blocks"));
    blocks.add(
        Line.of(
            "Block j is max(0, γX(e − X)), where X is the number of ones, and t is the target at X = j. Where blocks j to n are on, they add up to aX² + bX."));
    blocks.add(
        Block.Table.of(
            List.of("j", "t", "γ", "e", "a", "b"),
            constants.blocks().stream()
                .limit(MAX_ROWS)
                .map(block -> row(constants, block))
                .toList()));
    blocks.add(
        new Block.Note(
            "The constants are exact, but no kernel has checked them. For a certificate, use build symmetric --construction martens."));
    return new Document(title(constants), blocks);
  }

  private static String title(Constants constants) {
    return "Theorem 7's network on " + Remarks.counted(constants.targets().n(), "input");
  }

  private static List<Line> row(Constants constants, Constants.Block block) {
    Rational target = constants.targets().at(block.j());
    return Stream.of(Rational.of(block.j()), target, block.gamma(), block.e(), block.a(), block.b())
        .map(value -> Line.of(Numerals.fraction(value)))
        .toList();
  }

  private static Line equation(String name, Rational value) {
    Typesetter typesetter = new Typesetter(List.of());
    return Line.of(
        Box.row(typesetter.name(name), Box.infix("="), typesetter.of(Terms.number(value))));
  }
}
