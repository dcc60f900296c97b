package org.hardplus.latex.tex;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.hardplus.checker.InputError;

/** Opens the files of a paper, and none outside its folder, be it through a link. */
final class PaperFiles {
  private static final int BYTES = 8 << 20;
  private static final int FILES = 2000;

  /** Text from standard input has no path. */
  record Opened(String name, Optional<Path> realPath, List<String> lines, boolean isPackage) {}

  /** Where a name in the paper leads. */
  sealed interface Found {
    record Inside(Path path, Path realPath) implements Found {}

    record Outside() implements Found {}

    record Missing() implements Found {}
  }

  private final Map<String, List<String>> linesByName = new HashMap<>();
  private final Consumer<Path> sought;
  private int bytesLeft = BYTES;
  private int opened;

  PaperFiles(Consumer<Path> sought) {
    this.sought = sought;
  }

  Opened open(Path path, boolean isPackage) {
    sought.accept(path);
    try (InputStream in = Files.newInputStream(path)) {
      // A pipe, as in <(git show ...), has no real path.
      Path real = Files.isRegularFile(path) ? path.toRealPath() : path;
      return open(path.toString(), in, Optional.of(real), isPackage);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  Opened open(String name, InputStream in, Optional<Path> realPath, boolean isPackage)
      throws IOException {
    byte[] bytes = in.readNBytes(bytesLeft + 1);
    bytesLeft -= bytes.length;
    if (bytesLeft < 0 || ++opened > FILES) {
      throw new InputError(
          name, 0, 0, "a paper may have at most 8 MB of text, in " + FILES + " files");
    }
    // A byte that is not UTF-8 becomes U+FFFD, which matters only inside a formula.
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf(0) >= 0 || text.startsWith("%PDF-")) {
      throw new InputError(
          name, 0, 0, "this is not LaTeX source in UTF-8; it may be a PDF, an archive or UTF-16");
    }
    List<String> lines = text.replace("\uFEFF", "").lines().toList();
    linesByName.put(name, lines);
    return new Opened(name, realPath, lines, isPackage);
  }

  /** Lines as they are written, both ends included. */
  String lines(SourceLine first, int last) {
    List<String> lines = linesByName.getOrDefault(first.file(), List.of());
    return String.join(
        "\n",
        lines.subList(Math.min(first.line() - 1, lines.size()), Math.min(last, lines.size())));
  }

  /**
   * Looks for a file from the main file's folder, as TeX does, and then beside the one that names
   * it.
   */
  Found find(Path main, SourceLine asking, List<String> names) {
    try {
      Path folder = main.toAbsolutePath().resolveSibling("").normalize();
      for (Path beside : List.of(main, Path.of(asking.file()))) {
        for (String name : names) {
          Path path = beside.resolveSibling(name).normalize();
          if (!path.toAbsolutePath().normalize().startsWith(folder)) {
            return new Found.Outside();
          }
          sought.accept(path);
          if (Files.isRegularFile(path)) {
            Path real = path.toRealPath();
            return real.startsWith(folder.toRealPath())
                ? new Found.Inside(path, real)
                : new Found.Outside();
          }
        }
      }
      return new Found.Missing();
    } catch (IOException | InvalidPathException unusable) {
      return new Found.Missing();
    }
  }
}
