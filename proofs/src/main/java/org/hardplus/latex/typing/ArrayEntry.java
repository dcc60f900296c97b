package org.hardplus.latex.typing;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.math.Syntax;

/** A symbol with scripts, taken as an entry of a vector or a matrix. */
record ArrayEntry(Syntax.Mention array, List<Syntax> indices) {
  /** The ways to take it so. The predicate tells which arguments can pick an entry. */
  static Stream<ArrayEntry> readings(Syntax.Mention mention, Predicate<Syntax> counts) {
    List<Syntax> arguments = mention.arguments();
    Stream<ArrayEntry> ofSequence =
        arguments.stream().allMatch(counts)
            ? last(mention.name(), mention.parts(), Math.max(1, arguments.size()), List.of())
            : Stream.empty();
    Stream<ArrayEntry> ofValue =
        arguments.isEmpty()
            ? Stream.empty()
            : last(mention.name(), mention.indices(), 1, arguments);
    return Stream.concat(ofSequence, ofValue);
  }

  private static Stream<ArrayEntry> last(
      String name, List<Syntax> indices, int least, List<Syntax> arguments) {
    int count = indices.size();
    return IntStream.rangeClosed(least, Math.min(2, count))
        .boxed()
        .flatMap(
            taken ->
                Stream.of(name, name + "_bf")
                    .map(
                        spelling ->
                            new ArrayEntry(
                                new Syntax.Mention(
                                    spelling, indices.subList(0, count - taken), arguments),
                                indices.subList(count - taken, count))));
  }
}
