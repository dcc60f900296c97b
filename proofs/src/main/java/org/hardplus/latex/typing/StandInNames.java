package org.hardplus.latex.typing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Names the parts of a paper that cannot be stated. A name depends on its part alone, so that an
 * edit elsewhere keeps it.
 */
public final class StandInNames {
  private final Map<String, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  String of(String key, String stem, boolean numbered) {
    return names.computeIfAbsent(
        stem + " " + key,
        fresh -> {
          int number = Math.floorMod(key.hashCode(), 900) + 100;
          String name = numbered ? stem + number : stem;
          while (!taken.add(name)) {
            name = stem + ++number;
          }
          return name;
        });
  }
}
