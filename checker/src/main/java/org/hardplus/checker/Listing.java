package org.hardplus.checker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The files that some paths stand for, each real file once: a file itself, or in sorted order those
 * below a folder. Links are followed.
 *
 * @param skipped a sentence for each entry that was left out but may have been meant
 */
public record Listing(List<Path> files, List<String> skipped) {
  public static Listing ofClaims(List<Path> paths) {
    return of(paths, "claims", ".claims files", folder -> true);
  }

  /** Lemmas are replayed only where they are needed. */
  static Listing ofCertificates(List<Path> paths) {
    return of(paths, "json", "certificates", folder -> !folder.endsWith(CertificateFiles.LEMMAS));
  }

  static Listing withLemmas(List<Path> paths) {
    return of(paths, "json", "certificates", folder -> true);
  }

  private static Listing of(
      List<Path> paths, String extension, String kind, Predicate<Path> entered) {
    Listing all = new Listing(new ArrayList<>(), new ArrayList<>());
    Set<Path> seen = new HashSet<>();
    for (Path path : paths) {
      List<Path> found = Files.isDirectory(path) ? below(path, entered) : List.of(path);
      List<Path> files = new ArrayList<>();
      for (Path file : found) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (file.equals(path) || name.endsWith("." + extension)) {
          files.add(file);
        } else if (name.matches("(?s).*\\." + extension + "?(\\W.*)?")) {
          all.skipped.add("Skipped " + file + ": its name does not end in ." + extension);
        } else if (!Files.exists(file)) {
          all.skipped.add("Skipped " + file + ": this link leads nowhere");
        }
      }
      if (files.isEmpty()) {
        String misses = all.skipped.isEmpty() ? "" : ". " + String.join(". ", all.skipped);
        throw new InputError(path, "this folder holds no " + kind + misses);
      }
      all.files.addAll(files.stream().filter(file -> seen.add(real(file))).sorted().toList());
    }
    return all;
  }

  /** Links come last, so that a file with a path of its own in the folder goes by that path. */
  private static List<Path> below(Path root, Predicate<Path> entered) {
    List<Path> files = new ArrayList<>();
    Set<Path> folders = new HashSet<>();
    Deque<Path> plain = new ArrayDeque<>(List.of(root));
    Deque<Path> links = new ArrayDeque<>();
    while (!plain.isEmpty() || !links.isEmpty()) {
      Path path = plain.isEmpty() ? links.remove() : plain.remove();
      if (!Files.isDirectory(path)) {
        files.add(path);
      } else if ((path.equals(root) || entered.test(path)) && folders.add(real(path))) {
        entries(path).forEach(entry -> (Files.isSymbolicLink(entry) ? links : plain).add(entry));
      }
    }
    return files;
  }

  /** Without Emacs's locks and macOS's attribute files, which take the name of a real file. */
  private static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      Predicate<Path> named = entry -> !String.valueOf(entry.getFileName()).matches("\\.[#_].*");
      return entries.filter(named.or(Files::isDirectory)).sorted().toList();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    } catch (UncheckedIOException failure) {
      throw new InputError(folder, "cannot read all of it: " + failure.getMessage());
    }
  }

  /**
   * The same for all paths to one file. A pipe has no real path, and a missing file fails later.
   */
  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException none) {
      return path.toAbsolutePath();
    }
  }
}
