package org.hardplus.rbm.model;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    found = withoutAliases(found);
    boolean several = found.size() > 1 && differOnlyInCheckpoint(found);
    StoredArray chosen =
        several
            ? Collections.max(found, Comparator.comparing(Catalogue::update))
            : only(found, "weights", "--group or --weights");
    if (group == null && name == null) {
      checkIsLast(chosen);
    }
    if (several) {
      notes.add(
          "This is update_%s, the last of %d checkpoints; --group chooses another."
              .formatted(update(chosen), found.size()));
    }
    return chosen;
  }

  /** A run that was cut short leaves a last checkpoint without weights. */
  private void checkIsLast(StoredArray weights) {
    BigInteger own = update(weights);
    BigInteger last = arrays.stream().map(Catalogue::update).reduce(own, BigInteger::max);
    if (own.signum() >= 0 && last.compareTo(own) > 0) {
      throw new InputError(
          file,
          "the last checkpoint, update_%s, has no weights in this file; --checkpoint %s takes the last that has"
              .formatted(last, own));
    }
  }

  /**
   * Links give an array several names. They are one model unless other biases stand beside them.
   */
  private List<StoredArray> withoutAliases(List<StoredArray> weights) {
    Map<String, Set<String>> biasesOfGroup =
        Stream.concat(
                called(null, Convention::visibleBias).stream(),
                called(null, Convention::hiddenBias).stream())
            .collect(
                Collectors.groupingBy(
                    StoredArray::group,
                    Collectors.mapping(bias -> bias.name() + bias.identity(), Collectors.toSet())));
    Function<StoredArray, Set<String>> biases =
        array -> biasesOfGroup.getOrDefault(array.group(), Set.of());
    Comparator<StoredArray> preference =
        Comparator.comparing(biases.andThen(Set::size))
            .thenComparing(Catalogue::update)
            .thenComparing(array -> array.path().length());
    Map<String, List<StoredArray>> kept = new HashMap<>();
    Set<StoredArray> aliases = new HashSet<>();
    for (StoredArray array : weights.stream().sorted(preference.reversed()).toList()) {
      List<StoredArray> same = kept.computeIfAbsent(array.identity(), first -> new ArrayList<>());
      if (same.stream().anyMatch(other -> biases.apply(other).containsAll(biases.apply(array)))) {
        aliases.add(array);
      } else {
        same.add(array);
      }
    }
    return weights.stream().filter(array -> !aliases.contains(array)).toList();
  }

  /** Names what else stands beside the weights, as it may belong to a model of another kind. */
  void noteUnused(StoredArray weights, Set<String> usedIdentities) {
    List<StoredArray> unused =
        arrays.stream()
            .filter(array -> array.group().equals(weights.group()))
            .filter(
                array ->
                    !array.name().equals(RbmsType.ENTRY)
                        || !weights.name().equals(Convention.RBMS.weights()))
            .filter(array -> !usedIdentities.contains(array.identity()))
            .toList();
    if (!unused.isEmpty()) {
      notes.add("Beside the weights, but no part of this model: " + listed(unused) + ".");
    }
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
