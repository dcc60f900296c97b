package org.hardplus.latex;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.hardplus.latex.context.DefiningForms;
import org.hardplus.latex.layout.DisplayCutter;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.Spelled;

/** Takes the definitions out of the clauses of a display. They hold, and limit nothing. */
final class WhereClauses {
  /** The relations that are left of each clause that has defined something. */
  private final Map<Link.Proviso, List<Link>> remainders = new HashMap<>();

  /**
   * The predicate takes a link and a definition beside it, and says whether it now supposes that.
   */
  WhereClauses(List<Link> links, BiPredicate<Link, Link> define) {
    for (Link link : links) {
      List<Link.Proviso> ranges =
          link.provisos().stream()
              .filter(
                  proviso -> proviso.role() == Link.Role.FOR_ALL || proviso.role() == Link.Role.FOR)
              .toList();
      for (Link.Proviso clause : link.provisos()) {
        List<Link> parts =
            clause.role() == Link.Role.WHERE && !link.supposed() && !remainders.containsKey(clause)
                ? plainRelations(clause.glyphs())
                : List.of();
        List<Link> rest =
            parts.stream()
                .filter(part -> !(isDefinition(part) && define.test(link, part.with(ranges))))
                .toList();
        if (rest.size() < parts.size()) {
          remainders.put(clause, rest);
        }
      }
    }
  }

  /** None unless they are all that the clause has, so that no part of it is lost. */
  private static List<Link> plainRelations(List<Glyph> clause) {
    List<Link> parts = DisplayCutter.cut(clause);
    int shared = parts.stream().filter(Link::continues).mapToInt(part -> part.left().size()).sum();
    boolean whole =
        parts.stream().mapToInt(part -> part.glyphs().size()).sum() - shared
            == clause.stream().filter(glyph -> !glyph.is(",")).count();
    return whole ? parts : List.of();
  }

  /** A value such as "where a = 0" may pick a case. */
  private static boolean isDefinition(Link part) {
    boolean subgradient =
        part.sign().is("\\in")
            && part.right().stream().limit(1).anyMatch(first -> first.is("\\partial"));
    boolean equation =
        part.sign().is(":=") || part.sign().is("=") && !Spelled.letters(part.right()).isEmpty();
    return !part.continues()
        && DefiningForms.loneSymbol(part.left()).isPresent()
        && !(part.left().size() == 1
            && Lexicon.isNamedLikeIndex(part.left().get(0).text())
            && part.right().size() == 1)
        && (subgradient || equation);
  }

  Link withoutDefinitions(Link link) {
    return link.under(
        link.provisos().stream()
            .flatMap(
                clause ->
                    Optional.ofNullable(remainders.get(clause))
                        .map(
                            rest ->
                                rest.stream()
                                    .map(part -> new Link.Proviso(clause.role(), part.glyphs())))
                        .orElseGet(() -> Stream.of(clause)))
            .toList());
  }
}
