package org.hardplus.certificates;

import java.io.IOException;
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

  static boolean holds(Path file, byte[] bytes) {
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
