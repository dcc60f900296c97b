package org.hardplus.rbm.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.hardplus.checker.InputError;

/** A file of numbers while it is read. It collects the notes for the {@link Echo}. */
final class DataFile {
  private static final int MAX_NOTES = 12;

  private final Path path;
  private final Hints hints;
  private final Bits bits;
  private final List<String> notes = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private int unlisted;

  private DataFile(Path path, Hints hints) {
    this.path = path;
    this.hints = hints;
    this.bits = new Bits(hints.spins());
  }

  /** Throws {@link InputError} for a file that is malformed or could mean two things. */
  static <T> T read(Path path, Hints hints, Function<DataFile, T> reading) {
    if (Files.isDirectory(path)) {
      throw new InputError(path, "it is a folder, not a file");
    }
    DataFile file = new DataFile(path, hints);
    if (hints.header() && file.isJson()) {
      throw new InputError(path, "JSON has no header line; leave out --header");
    }
    try {
      return reading.apply(file);
    } catch (InputError error) {
      throw file.doubts.isEmpty() || !error.file().equals(file.name())
          ? error
          : new InputError(
              error.file(),
              error.line(),
              error.column(),
              error.reason() + ". " + String.join(" ", file.doubts));
    }
  }

  Path path() {
    return path;
  }

  String name() {
    return path.toString();
  }

  Hints hints() {
    return hints;
  }

  Bits bits() {
    return bits;
  }

  boolean isJson() {
    return name().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  InputError error(String cause) {
    return new InputError(path, cause);
  }

  void checkSize(long limit) {
    try {
      checkLength(Files.size(path), limit);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  void checkLength(long length, long limit) {
    if (length > limit) {
      throw error("it is larger than the limit of " + limit + " bytes");
    }
  }

  void note(String sentence) {
    if (notes.size() < MAX_NOTES) {
      notes.add(sentence);
    } else {
      unlisted++;
    }
  }

  void noteLeftOut(Cell heading, String why) {
    note(
        (heading.isBlank() ? "Column " + heading.column() : "The column " + heading.quoted())
            + " was left out, as "
            + why
            + ".");
  }

  /** A note that may also explain an error. */
  void doubt(String sentence) {
    doubts.add(sentence);
  }

  List<String> notes() {
    List<String> all = new ArrayList<>(notes);
    if (unlisted > 0) {
      all.add("There are " + unlisted + " more notes like these.");
    }
    all.addAll(doubts);
    return all;
  }
}
