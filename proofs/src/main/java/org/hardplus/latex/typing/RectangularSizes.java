package org.hardplus.latex.typing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.latex.math.Syntax;

/** The sizes of arrays, where the limits of sums show that a matrix is not square. */
final class RectangularSizes {
  private RectangularSizes() {}

  /** By the key of the array. Empty unless two indices of one entry have different limits. */
  static Map<String, List<String>> in(
      List<Syntax> formulas, Function<Syntax.Mention, Optional<ArrayEntry>> arrayOf) {
    Map<Syntax, String> limits = new HashMap<>();
    for (Syntax.Extent extent : formulas.stream().flatMap(Syntax::extents).toList()) {
      extent
          .count()
          .filter(last -> !limits.containsKey(last))
          .ifPresent(last -> limits.putIfAbsent(Syntax.Mention.of(extent.variable()), last.name()));
    }
    Map<String, List<String>> sizes = new HashMap<>();
    formulas.stream()
        .flatMap(Syntax::mentions)
        .flatMap(mention -> arrayOf.apply(mention).stream())
        .filter(entry -> limits.keySet().containsAll(entry.indices()))
        .forEach(
            entry ->
                sizes.putIfAbsent(
                    entry.array().key(), entry.indices().stream().map(limits::get).toList()));
    return sizes.values().stream().anyMatch(both -> both.stream().distinct().count() > 1)
        ? sizes
        : Map.of();
  }
}
