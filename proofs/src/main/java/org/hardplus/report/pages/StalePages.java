package org.hardplus.report.pages;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.checker.InputError;
import org.hardplus.report.narration.Subject;
import org.hardplus.report.narration.Subjects;
import org.hardplus.store.OwnFiles;

/**
 * Removes our pages of claims that their files have lost. Those of another run's files stay, as do
 * those of bundled claims.
 */
final class StalePages {
  /** The source of claims that are in no file of the user's. */
  private static final String NO_FILE = "";

  private static final Pattern PAGE_FILE =
      Pattern.compile("(transcripts/(?:lemmas/)?[^/]+?)(?:\\.(?:html|md|tex|txt)|-\\d+\\.svg)");

  private StalePages() {}

  static void remove(Path out, Subjects subjects, OwnFiles files) {
    Path folder = real(out);
    Map<String, String> sources = new HashMap<>();
    Set<OwnFiles.Page> current = new HashSet<>();
    for (Subject claim : subjects.claims) {
      String source =
          sources.computeIfAbsent(
              claim.outcome.orElseThrow().claim().name().source().name(),
              file -> wayTo(file, folder));
      current.add(new OwnFiles.Page(claim.path, source));
      subjects.below(claim).forEach(lemma -> current.add(new OwnFiles.Page(lemma.path, source)));
    }
    Set<String> stale = new HashSet<>();
    Set<String> wanted = new HashSet<>();
    for (OwnFiles.Page page : files.pages()) {
      String source = page.source();
      if (current.contains(page)
          || source.equals(NO_FILE)
          || (!sources.containsValue(source) && new File(folder.toFile(), source).exists())) {
        wanted.add(page.stem());
      } else {
        stale.add(page.stem());
        files.forget(page);
      }
    }
    for (OwnFiles.Page page : current) {
      wanted.add(page.stem());
      files.note(page);
    }
    stale.removeAll(wanted);
    for (String name : stale.isEmpty() ? List.<String>of() : files.names()) {
      Matcher file = PAGE_FILE.matcher(name);
      if (file.matches() && stale.contains(file.group(1))) {
        files.remove(name);
      }
    }
  }

  /** Relative, so that it holds in another checkout. */
  private static String wayTo(String source, Path folder) {
    if (!new File(source).isFile()) {
      return NO_FILE;
    }
    Path file = real(Path.of(source));
    return (file.getRoot().equals(folder.getRoot()) ? folder.relativize(file) : file).toString();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }
}
