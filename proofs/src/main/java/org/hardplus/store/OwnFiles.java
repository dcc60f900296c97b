package org.hardplus.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.hardplus.checker.InputError;

/**
 * Writes the files of an output folder that bear no mark of ours. A list of their checksums tells
 * them from files that a user wrote or edited, which are set aside and never replaced.
 *
 * <p>A name is a path from the folder, with slashes.
 */
public final class OwnFiles {
  private static final String LIST = ".hardplus-files";

  private static final String PAGE = "page: ";

  /**
   * Files that differ only in their endings, and the file of claims for which they were written.
   */
  public record Page(String stem, String source) {
    private String entry() {
      return PAGE + URLEncoder.encode(stem, UTF_8) + " " + URLEncoder.encode(source, UTF_8);
    }
  }

  private final Path folder;
  private final Path list;
  private final Set<String> listed;

  /** The entry of each file that this run wrote, or "" if it removed it, by encoded name. */
  private final Map<String, String> latest = new HashMap<>();

  private final Set<String> forgotten = new HashSet<>();
  private final List<Path> setAside = new ArrayList<>();

  public OwnFiles(Path folder) {
    OutputFiles.createFolder(folder);
    this.folder = folder;
    this.list = folder.resolve(LIST);
    OutputFiles.refuseLink(list);
    this.listed = new HashSet<>(entries());
  }

  public void write(String name, String text) {
    write(name, text.getBytes(UTF_8));
  }

  public synchronized void write(String name, byte[] bytes) {
    Path file = resolve(name);
    if (Files.exists(file, NOFOLLOW_LINKS)
        && !OutputFiles.holds(file, bytes)
        && !isOurs(name, file)) {
      setAside.add(OutputFiles.setAside(file));
    }
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    // Listed first, so that an interrupt leaves no file of ours unlisted.
    add(entry(name, checksum));
    OutputFiles.write(file, bytes);
  }

  /** Leaves a user's file alone. */
  public synchronized void remove(String name) {
    Path file = resolve(name);
    if (isOurs(name, file)) {
      OutputFiles.remove(file);
      latest.put(URLEncoder.encode(name, UTF_8), "");
    }
  }

  /** The names of the files that any run has written. */
  public synchronized List<String> names() {
    return listed.stream().flatMap(entry -> decoded(nameIn(entry)).stream()).distinct().toList();
  }

  /** The pages that earlier runs noted. */
  public synchronized Set<Page> pages() {
    Set<Page> pages = new HashSet<>();
    for (String entry : listed) {
      String[] parts = entry.split(" ", -1);
      if (entry.startsWith(PAGE) && parts.length == 3) {
        decoded(parts[1])
            .flatMap(stem -> decoded(parts[2]).map(source -> new Page(stem, source)))
            .ifPresent(pages::add);
      }
    }
    return pages;
  }

  public synchronized void note(Page page) {
    append(page.entry());
  }

  public synchronized void forget(Page page) {
    forgotten.add(page.entry());
  }

  /** A full disk may have cut a line short. */
  private static Optional<String> decoded(String text) {
    try {
      return Optional.of(URLDecoder.decode(text, UTF_8));
    } catch (IllegalArgumentException cut) {
      return Optional.empty();
    }
  }

  /** Tidies the list, and returns the new names of the user's files that stood in the way. */
  public synchronized List<Path> finish() {
    String lines =
        entries().stream()
            .filter(entry -> latest.getOrDefault(nameIn(entry), entry).equals(entry))
            .filter(entry -> !forgotten.contains(entry))
            .distinct()
            .sorted()
            .collect(Collectors.joining("\n", "", "\n"));
    OutputFiles.write(list, lines.getBytes(ISO_8859_1));
    return setAside.stream().sorted().toList();
  }

  private Path resolve(String name) {
    Path file = folder;
    for (String part : name.split("/")) {
      if (!file.equals(folder)) {
        OutputFiles.refuseLink(file);
      }
      file = FileNames.in(file, part);
    }
    return file;
  }

  private boolean isOurs(String name, Path file) {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return false;
    }
    CRC32C checksum = new CRC32C();
    try (InputStream stream = new CheckedInputStream(Files.newInputStream(file), checksum)) {
      stream.transferTo(OutputStream.nullOutputStream());
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
    String entry = entry(name, checksum);
    // Another run may have written the file since this one read the list.
    return listed.contains(entry) || entries().contains(entry);
  }

  private static String entry(String name, CRC32C checksum) {
    return URLEncoder.encode(name, UTF_8) + " " + Long.toHexString(checksum.getValue());
  }

  private static String nameIn(String entry) {
    return entry.split(" ", 2)[0];
  }

  private void add(String entry) {
    latest.put(nameIn(entry), entry);
    append(entry);
  }

  private void append(String entry) {
    if (listed.add(entry)) {
      try {
        // The line break comes first, since a full disk may have cut the last line short.
        Files.writeString(list, "\n" + entry, CREATE, APPEND);
      } catch (IOException failure) {
        throw InputError.cannot("write", list, failure);
      }
    }
  }

  private List<String> entries() {
    if (!Files.exists(list)) {
      return List.of();
    }
    try {
      return Files.readAllLines(list, ISO_8859_1).stream().filter(line -> !line.isEmpty()).toList();
    } catch (IOException failure) {
      throw InputError.cannot("read", list, failure);
    }
  }
}
