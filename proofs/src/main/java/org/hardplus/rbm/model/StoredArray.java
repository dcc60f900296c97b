package org.hardplus.rbm.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.InputError;
import org.hardplus.rbm.model.hdf.Unreadable;

/**
 * An entry of a model file. It is loaded only if it is used, so a file may hold anything else too.
 *
 * @param path its groups and then its name, joined by slashes or points
 * @param identity is the same for two names of one array
 * @param text its value if it is one string
 */
record StoredArray(
    String path, String identity, Loader<Numbers> numbers, Loader<Optional<String>> text) {
  static final Loader<Optional<String>> NO_TEXT = Optional::empty;

  interface Loader<T> {
    T load() throws IOException;
  }

  StoredArray(String path, Loader<Numbers> numbers, Loader<Optional<String>> text) {
    this(path, path, numbers, text);
  }

  StoredArray(String path, Loader<Numbers> numbers) {
    this(path, numbers, NO_TEXT);
  }

  String name() {
    return path.substring(split() + 1);
  }

  String group() {
    return path.substring(0, Math.max(0, split()));
  }

  private int split() {
    return Math.max(path.lastIndexOf('/'), path.lastIndexOf('.'));
  }

  /** Whether the path is this, or ends in this after its groups. */
  boolean isCalled(String ending) {
    return path.equals(ending) || path.endsWith("/" + ending) || path.endsWith("." + ending);
  }

  String quoted() {
    return "'" + path + "'";
  }

  <R> R read(Path file, Function<Numbers, R> use) {
    return explained(file, () -> use.apply(numbers.load()));
  }

  String readText(Path file) {
    return explained(
        file, () -> text.load().orElseThrow(() -> Unreadable.because("is not one string")));
  }

  private <R> R explained(Path file, Loader<R> loader) {
    try {
      return loader.load();
    } catch (Unreadable unusable) {
      throw new InputError(file, "the array " + quoted() + " " + unusable.getMessage());
    } catch (IOException | RuntimeException damaged) {
      throw new InputError(
          file, "the array " + quoted() + " cannot be read: " + ModelFile.cause(damaged));
    }
  }
}
