package org.hardplus.checker.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.term.Rejection;

/** Reads claim files and what they import, each file once. */
public final class Loader {
  public static final int MAX_FILE_BYTES = 32 << 20;

  private static final String EXTENSION = ".claims";
  private static final String LIBRARY = "/org/hardplus/library/";
  private static final Map<String, ClaimFile> LIBRARIES = new HashMap<>();

  private final Map<Path, ClaimFile> files = new HashMap<>();
  private final Set<Path> unfinished = new HashSet<>();

  public static boolean isBundled(String name) {
    return Loader.class.getResource(LIBRARY + name.replace('.', '/') + EXTENSION) != null;
  }

  /** A bundled library such as {@code martens2013}, or a part such as {@code std.sums}. */
  public static synchronized ClaimFile library(String name) {
    ClaimFile library = LIBRARIES.get(name);
    if (library == null) {
      Rejection.unless(isBundled(name), () -> "no library " + name);
      Source source = Source.bundled(LIBRARY, name.replace('.', '/') + EXTENSION);
      library =
          FileParser.parse(source, name.split("\\.", 2)[0] + ".", part -> library(part.text()));
      LIBRARIES.put(name, library);
    }
    return library;
  }

  public synchronized ClaimFile file(Path path) throws IOException {
    Path real = path.toRealPath();
    ClaimFile file = files.get(real);
    if (file == null) {
      Source source = read(path);
      unfinished.add(real);
      try {
        file = FileParser.parse(source, "", name -> imported(name, path));
      } finally {
        unfinished.remove(real);
      }
      files.put(real, file);
    }
    return file;
  }

  private static Source read(Path path) throws IOException {
    String name = path.toString();
    String fileName = String.valueOf(path.getFileName());
    Source unread = new Source(name, "");
    if (fileName.endsWith(EXTENSION)
        && isBundled(fileName.substring(0, fileName.length() - EXTENSION.length()))) {
      throw new SourceError(unread, 1, 0, "this file is named like a bundled library; rename it");
    }
    try (InputStream stream = Files.newInputStream(path)) {
      byte[] bytes = stream.readNBytes(MAX_FILE_BYTES + 1);
      if (bytes.length > MAX_FILE_BYTES) {
        throw new SourceError(
            unread, 1, 0, "the file is over the limit of " + MAX_FILE_BYTES + " bytes");
      }
      Source source = PlainLines.of(new Source(name, new String(bytes, UTF_8)));
      Advice.INSTALLED.ifPresent(advice -> advice.screen(source));
      return source;
    }
  }

  private ClaimFile imported(Token name, Path importer) {
    Path beside = importer.resolveSibling(name.text() + EXTENSION);
    if (isBundled(name.text())) {
      if (Files.exists(beside)) {
        throw name.error(beside + " is named like a bundled library; rename that file");
      }
      return library(name.text());
    }
    if (!Files.isRegularFile(beside)) {
      throw name.error("there is no bundled library " + name.quoted() + " and no file " + beside);
    }
    try {
      if (unfinished.contains(beside.toRealPath())) {
        throw name.error("this import is circular: " + beside + " leads back to this file");
      }
      return file(beside);
    } catch (IOException failure) {
      throw name.error("cannot read " + beside + ": " + failure);
    }
  }
}
