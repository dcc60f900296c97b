package org.hardplus.latex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.context.Asserted;
import org.hardplus.latex.math.Syntax;

/** Follows a chain such as a = b <= c, to say what it claims of its two ends. */
final class ChainEnds {
  private final List<String> links = new ArrayList<>();
  private final List<Syntax.Comparison> relations = new ArrayList<>();

  /** Goes on with a link, or starts anew where that does not join the last. */
  void add(String id, boolean continues, Asserted link) {
    Optional<Syntax.Comparison> relation =
        link.open() instanceof Syntax.Comparison plain && plain.sign().matches("=|[<>]=?")
            ? Optional.of(plain)
            : Optional.empty();
    if (!continues || relation.filter(this::joins).isEmpty()) {
      links.clear();
      relations.clear();
    }
    relation.ifPresent(
        next -> {
          links.add(id);
          relations.add(next);
        });
  }

  private boolean joins(Syntax.Comparison next) {
    return !relations.isEmpty()
        && last().right().equals(next.left())
        && directions(Stream.concat(relations.stream(), Stream.of(next))).size() <= 1;
  }

  private Syntax.Comparison last() {
    return relations.get(relations.size() - 1);
  }

  private static List<Character> directions(Stream<Syntax.Comparison> relations) {
    return relations.map(one -> one.sign().charAt(0)).filter(c -> c != '=').distinct().toList();
  }

  /** The ids of its steps. */
  List<String> links() {
    return List.copyOf(links);
  }

  /** Nothing for a single link. */
  Optional<Syntax> relation() {
    if (relations.size() < 2) {
      return Optional.empty();
    }
    String sign = directions(relations.stream()).stream().map(c -> c + "=").findAny().orElse("=");
    return Optional.of(new Syntax.Comparison(sign, relations.get(0).left(), last().right()));
  }
}
