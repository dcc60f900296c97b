package org.hardplus.latex.tex;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.hardplus.checker.InputError;

/**
 * Reads LaTeX as segments. Each method throws {@link InputError} for a file that cannot be read or
 * is too large, a macro that never ends, and a loop of \input.
 */
public final class TexSource {
  private TexSource() {}

  /**
   * Reads a paper after the definitions in other files, each of which is followed in its own
   * folder. The listener hears of each file before it is looked for.
   */
  public static List<Segment> read(Path paper, List<Path> macroFiles, Consumer<Path> sought) {
    PaperFiles files = new PaperFiles(sought);
    return read(files, files.open(paper, false), macroFiles);
  }

  /** Reads a paper that has no folder, so that no \input in it is followed. */
  public static List<Segment> read(String name, InputStream paper, List<Path> macroFiles) {
    PaperFiles files = new PaperFiles(path -> {});
    try {
      return read(files, files.open(name, paper, Optional.empty(), false), macroFiles);
    } catch (IOException failure) {
      throw new InputError(name, 0, 0, "cannot read it: " + failure.getMessage());
    }
  }

  public static List<Segment> read(String name, String text) {
    return read(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), List.of());
  }

  private static List<Segment> read(
      PaperFiles files, PaperFiles.Opened paper, List<Path> macroFiles) {
    Segmenter segmenter = new Segmenter(files, new SourceLine(paper.name(), 1));
    List<Segment> segments = new ArrayList<>();
    for (Path path : macroFiles) {
      // A main file counts up to where it takes in the paper: later chapters may define otherwise.
      PaperFiles.Opened macros = files.open(path, path.toString().matches(".*\\.(sty|cls)"));
      for (Segment segment :
          segmenter.read(macros, real -> paper.realPath().equals(Optional.of(real)))) {
        if (segment instanceof Segment.Trouble trouble && trouble.displaySource().isEmpty()) {
          segments.add(trouble);
        }
      }
    }
    segments.addAll(segmenter.read(paper, real -> false));
    return List.copyOf(segments);
  }
}
