package org.hardplus.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.hardplus.checker.InputError;

/**
 * An entry of a model file. It is loaded only if it is used, so a file may hold anything else too.
 *
 * @param path its groups and then its name, joined by slashes or points
 */
record StoredArray(String path, Loader loader) {
  interface Loader {
    Numbers load() throws IOException;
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
    try {
      return use.apply(loader.load());
    } catch (Numbers.Unusable unusable) {
      throw new InputError(file, "the array " + quoted() + " " + unusable.getMessage());
    } catch (IOException | RuntimeException damaged) {
      throw new InputError(
          file, "the array " + quoted() + " cannot be read: " + ModelFile.cause(damaged));
    }
  }
}
