package org.hardplus.model;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.InputError;
import org.jspecify.annotations.Nullable;

/** Finds the weights and biases among the arrays of a file. */
final class Catalogue {
  private static final Pattern CHECKPOINT = Pattern.compile("\\bupdate_(\\d+)\\b");
  private static final int MOST_SHOWN = 12;

  private final Path file;
  private final List<StoredArray> arrays;
  private final List<String> notes = new ArrayList<>();

  Catalogue(Path file, List<StoredArray> arrays) {
    this.file = file;
    this.arrays = arrays;
  }

  List<String> notes() {
    return notes;
  }

  StoredArray weights(@Nullable String name, @Nullable String group) {
    List<StoredArray> found = called(name, Convention::weights);
    if (found.isEmpty()) {
      throw missing(name, "weights", "--weights", Convention::weights);
    }
    if (group != null) {
      List<StoredArray> all = found;
      found = all.stream().filter(array -> isIn(array, group)).toList();
      if (found.isEmpty()) {
        throw new InputError(
            file, "no weights are in the group '" + group + "'; it has " + listed(all));
      }
    }
    if (found.size() > 1 && differOnlyInCheckpoint(found)) {
      StoredArray last = found.stream().max(Comparator.comparing(Catalogue::update)).orElseThrow();
      notes.add(
          "This is update_%s, the last of %d checkpoints; --group chooses another."
              .formatted(update(last), found.size()));
      return last;
    }
    return only(found, "weights", "--group or --weights");
  }

  /** A bias stands beside its weights, unless the user names one that stands elsewhere. */
  StoredArray bias(
      @Nullable String name, String layer, Function<Convention, String> role, StoredArray weights) {
    String option = "--" + layer + "-bias";
    List<StoredArray> found = called(name, role);
    List<StoredArray> beside =
        found.stream().filter(array -> array.group().equals(weights.group())).toList();
    if (beside.isEmpty()) {
      found.removeIf(array -> name == null || !update(array).equals(update(weights)));
    }
    if (found.isEmpty()) {
      throw missing(name, layer + " biases beside " + weights.quoted(), option, role);
    }
    return only(beside.isEmpty() ? found : beside, layer + " biases", option);
  }

  private List<StoredArray> called(@Nullable String name, Function<Convention, String> role) {
    List<String> names = name == null ? known(role) : List.of(name);
    boolean whole = name != null && arrays.stream().anyMatch(array -> array.path().equals(name));
    return arrays.stream()
        .filter(
            array -> whole ? array.path().equals(name) : names.stream().anyMatch(array::isCalled))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<String> known(Function<Convention, String> role) {
    return Convention.KNOWN.stream().map(role).toList();
  }

  private static boolean isIn(StoredArray array, String group) {
    String path = steps(array.group());
    return path.contains(steps(group)) || path.contains(steps("update_" + group));
  }

  private static String steps(String path) {
    return ("/" + path + "/").replaceAll("[./]+", "/");
  }

  private static boolean differOnlyInCheckpoint(List<StoredArray> found) {
    return found.stream().map(Catalogue::update).distinct().count() == found.size()
        && found.stream()
                .map(array -> CHECKPOINT.matcher(array.path()).replaceFirst(""))
                .distinct()
                .count()
            == 1;
  }

  /** The number of its checkpoint, or -1. */
  private static BigInteger update(StoredArray array) {
    Matcher number = CHECKPOINT.matcher(array.path());
    return new BigInteger(number.find() ? number.group(1) : "-1");
  }

  private StoredArray only(List<StoredArray> found, String what, String option) {
    if (found.size() > 1) {
      throw new InputError(
          file, "the " + what + " could be any of " + listed(found) + "; choose with " + option);
    }
    return found.get(0);
  }

  private InputError missing(
      @Nullable String name, String what, String option, Function<Convention, String> role) {
    String wanted = name == null ? String.join(", ", known(role)) : name;
    return new InputError(
        file,
        "there is no array of %s (looked for %s). The file holds %s. Name the array with %s"
            .formatted(what, wanted, arrays.isEmpty() ? "no arrays" : listed(arrays), option));
  }

  private static String listed(List<StoredArray> arrays) {
    String shown =
        arrays.stream()
            .limit(MOST_SHOWN)
            .map(StoredArray::quoted)
            .collect(Collectors.joining(", "));
    return arrays.size() > MOST_SHOWN
        ? shown + " and " + (arrays.size() - MOST_SHOWN) + " more"
        : shown;
  }
}
