package org.hardplus.rbm.model;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.InputError;

/**
 * The entry model_type of a file of the package rbms. Its models all have the same arrays, so
 * nothing else tells their units.
 */
record RbmsType(String name, Units units) {
  static final String ENTRY = "model_type";

  /** Looks in the group of the weights and in those around it, nearest first. */
  static Optional<RbmsType> of(Path file, List<StoredArray> arrays, StoredArray weights) {
    if (!weights.name().equals(Convention.RBMS.weights())) {
      return Optional.empty();
    }
    return arrays.stream()
        .filter(array -> array.name().equals(ENTRY))
        .filter(array -> weights.path().startsWith(array.path().replaceFirst(ENTRY + "$", "")))
        .max(Comparator.comparingInt(array -> array.path().length()))
        .map(array -> named(file, array.readText(file)));
  }

  private static RbmsType named(Path file, String name) {
    return switch (name) {
      case "BBRBM" -> new RbmsType(name, Units.BITS);
      case "IIRBM" -> new RbmsType(name, Units.SPINS);
      case "PBRBM" -> throw refusal(file, name, "has Potts units");
      case "BGRBM", "IGRBM", "GBRBM" -> throw refusal(file, name, "has Gaussian units");
      default -> throw refusal(file, name, "is not known");
    };
  }

  private static InputError refusal(Path file, String name, String fault) {
    return new InputError(
        file,
        "its %s '%s' %s. Hardplus reads units with two values: BBRBM and IIRBM, or arrays saved without a %s"
            .formatted(ENTRY, name, fault, ENTRY));
  }
}
