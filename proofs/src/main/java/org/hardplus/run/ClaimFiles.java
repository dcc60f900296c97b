package org.hardplus.run;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.hardplus.advice.Warnings;
import org.hardplus.checker.Display;
import org.hardplus.checker.InputError;
import org.hardplus.checker.Listing;

/** The files of claims that a command is given. */
public final class ClaimFiles {
  private ClaimFiles() {}

  /** As {@link Selection#ofFiles}, and prints warnings and what was skipped in the folders. */
  public static Selection select(List<Path> paths, PrintWriter err) {
    Listing listing = Listing.ofClaims(paths);
    listing.skipped().forEach(note -> err.println(Display.line(note)));
    Selection selection = Selection.ofFiles(listing.files());
    selection.files().stream()
        .flatMap(file -> file.claims().stream())
        .flatMap(claim -> Warnings.of(claim).stream())
        .forEach(warning -> err.println(Display.line(warning)));
    return selection;
  }

  /** Whether the file answers to its name in capitals too, as on macOS and Windows. */
  static boolean ignoresCase(Path file) {
    String name = String.valueOf(file.getFileName());
    String capitals = name.toUpperCase(Locale.ROOT);
    return !capitals.equals(name) && new File(file.toFile().getParent(), capitals).exists();
  }

  /** The files on which a check of this path can depend. An import lies beside its importer. */
  public static List<Path> within(Path path) {
    if (Files.isDirectory(path)) {
      return Listing.ofClaims(List.of(path)).files();
    }
    Path folder = path.toAbsolutePath().resolveSibling("");
    try (Stream<Path> beside = Files.list(folder)) {
      return Stream.concat(
              Stream.of(path), beside.filter(file -> file.toString().endsWith(".claims")).sorted())
          .toList();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    }
  }
}
