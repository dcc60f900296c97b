package org.hardplus.checking;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;

/** Finds the files of claims that a path stands for. */
final class ClaimFiles {
  private ClaimFiles() {}

  /** A file itself, or in sorted order all files of claims below a folder. */
  static List<Path> under(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    // The trailing dot lets the walk enter a folder that is named by a symbolic link.
    Path start = path.resolve(".");
    try (Stream<Path> walk = Files.walk(start)) {
      List<Path> files =
          walk.filter(ClaimFiles::holdsClaims)
              .map(file -> path.resolve(file.subpath(start.getNameCount(), file.getNameCount())))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputError(path, "this folder holds no .claims files");
      }
      return files;
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    } catch (UncheckedIOException failure) {
      throw InputError.cannot("read all of", path, Objects.requireNonNull(failure.getCause()));
    }
  }

  /** Emacs's locks and macOS's attribute files take the name of the file that they belong to. */
  private static boolean holdsClaims(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.toLowerCase(Locale.ROOT).endsWith(".claims")
        && !name.startsWith(".#")
        && !name.startsWith("._")
        && !Files.isDirectory(file);
  }

  /** Whether the file answers to its name in capitals too, as on macOS and Windows. */
  static boolean ignoresCase(Path file) {
    String name = String.valueOf(file.getFileName());
    String capitals = name.toUpperCase(Locale.ROOT);
    return !capitals.equals(name) && new File(file.toFile().getParent(), capitals).exists();
  }
}
