package org.hardplus.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.hardplus.checker.InputError;

/** Changes files so that an interrupt or a full disk leaves the old file or the new, never half. */
public final class OutputFiles {
  private OutputFiles() {}

  public static void createFolder(Path folder) {
    try {
      // Files.createDirectories refuses a symbolic link to a folder.
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException failure) {
      throw InputError.cannot("create", folder, failure);
    }
  }

  public static void write(Path file, byte[] bytes) {
    if (holds(file, bytes)) {
      return;
    }
    createFolder(file.resolveSibling(""));
    Path partial =
        file.resolveSibling(
            "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    // An interrupt skips the finally block.
    partial.toFile().deleteOnExit();
    try {
      try {
        Files.write(partial, bytes, StandardOpenOption.CREATE_NEW);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException failure) {
      throw InputError.cannot("write", file, failure);
    }
  }

  /** For a folder inside the output folder: writing through a link would leave the latter. */
  public static void refuseLink(Path folder) {
    if (Files.isSymbolicLink(folder)) {
      throw new InputError(
          folder, "this is a symbolic link, and nothing is written outside the output folder");
    }
  }

  /** Whether nothing is at the path, or a plain file that starts so or was cut off sooner. */
  public static boolean isFreeOrStartsWith(Path file, String start) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }
    byte[] expected = start.getBytes(UTF_8);
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] found = stream.readNBytes(expected.length);
      return Arrays.equals(found, Arrays.copyOf(expected, found.length));
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }

  /** Renames a user's file that stands where ours belongs, and returns its new path. */
  public static Path setAside(Path file) {
    if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputError(file, "cannot write it: a folder stands in its place");
    }
    // A URI keeps the bytes of a name that the locale cannot spell.
    String backup = file.toUri().toString().replaceFirst("/?$", ".bak");
    Path kept = Path.of(URI.create(backup));
    for (int n = 2; Files.exists(kept, LinkOption.NOFOLLOW_LINKS); n++) {
      kept = Path.of(URI.create(backup + n));
    }
    try {
      return Files.move(file, kept);
    } catch (IOException failure) {
      throw InputError.cannot("rename", file, failure);
    }
  }

  public static boolean holds(Path file, byte[] bytes) {
    try {
      return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          && Files.size(file) == bytes.length
          && Arrays.equals(Files.readAllBytes(file), bytes);
    } catch (IOException unreadable) {
      return false;
    }
  }

  public static void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException failure) {
      throw InputError.cannot("remove", file, failure);
    }
  }
}
