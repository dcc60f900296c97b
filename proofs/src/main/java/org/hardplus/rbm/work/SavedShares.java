package org.hardplus.rbm.work;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.hardplus.checker.InputError;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the finished shares of long passes in a folder, with a file for each pass and a line for
 * each share. A short pass writes nothing.
 */
public final class SavedShares {
  private final Path folder;
  private final String version;
  private final long nanosBetweenWrites;
  private final Consumer<String> notices;
  private final List<Path> files = new ArrayList<>();

  /** Shares that another version of the program saved are not used. */
  public SavedShares(
      Path folder, String version, Duration betweenWrites, Consumer<String> notices) {
    this.folder = folder;
    this.version = version;
    this.nanosBetweenWrites = betweenWrites.toNanos();
    this.notices = notices;
  }

  Log of(Recipe recipe) {
    return new Log(recipe);
  }

  /** For when all passes are done and their result is shown. */
  public void delete() {
    try {
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
      if (!files.isEmpty()) {
        Files.deleteIfExists(folder);
      }
    } catch (DirectoryNotEmptyException ofOtherRuns) {
      // Their shares stay.
    } catch (IOException failure) {
      notices.accept(InputError.cannot("remove", folder, failure).getMessage());
    }
  }

  /** The shares of one pass. */
  final class Log {
    private final Recipe recipe;
    private final Map<Share, Supplier<byte[]>> unwritten = new LinkedHashMap<>();
    private long written = System.nanoTime();
    private @Nullable Path file;
    private boolean broken;

    private Log(Recipe recipe) {
      this.recipe = recipe;
    }

    private Path file() {
      if (file == null) {
        try {
          MessageDigest digest = MessageDigest.getInstance("SHA-256");
          digest.update(version.getBytes(ISO_8859_1));
          file =
              folder.resolve(
                  HexFormat.of().formatHex(digest.digest(Packing.pack(recipe))) + ".shares");
          files.add(file);
        } catch (NoSuchAlgorithmException impossible) {
          throw new IllegalStateException(impossible);
        }
      }
      return file;
    }

    /**
     * A line that an interrupt cut short, or that was damaged, is passed over, and its share
     * computed again.
     */
    Map<Share, byte[]> read() {
      Map<Share, byte[]> found = new HashMap<>();
      if (!Files.isDirectory(folder) || !Files.isRegularFile(file())) {
        return found;
      }
      try (Stream<String> lines = Files.lines(file(), ISO_8859_1)) {
        lines
            .map(line -> line.split(" "))
            .filter(
                fields ->
                    fields.length == 4
                        && checksum(fields[0] + " " + fields[1] + " " + fields[2])
                            .equals(fields[3]))
            .forEach(
                fields ->
                    found.put(
                        new Share(Long.parseLong(fields[0]), Long.parseLong(fields[1])),
                        Base64.getDecoder().decode(fields[2])));
      } catch (IOException failure) {
        throw InputError.cannot("read", file(), failure);
      }
      notices.accept("Going on from " + found.size() + " finished parts in " + file());
      return found;
    }

    /** A folder that cannot be written costs only the chance to resume. */
    synchronized void add(Share share, Supplier<byte[]> result) {
      if (broken) {
        return;
      }
      unwritten.put(share, result);
      if (System.nanoTime() - written >= nanosBetweenWrites) {
        StringBuilder text = new StringBuilder();
        unwritten.forEach(
            (each, packed) -> {
              String line =
                  each.first()
                      + " "
                      + each.end()
                      + " "
                      + Base64.getEncoder().encodeToString(packed.get());
              text.append('\n').append(line).append(' ').append(checksum(line));
            });
        unwritten.clear();
        try {
          Files.createDirectories(folder);
          Files.writeString(file(), text, ISO_8859_1, CREATE, APPEND, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException failure) {
          broken = true;
          files.remove(file);
          notices.accept(
              InputError.cannot("write", folder, failure).getMessage()
                  + "; this run goes on, but cannot be resumed");
        }
        written = System.nanoTime();
      }
    }
  }

  private static String checksum(String line) {
    CRC32 sum = new CRC32();
    sum.update(line.getBytes(ISO_8859_1));
    return Long.toHexString(sum.getValue());
  }
}
