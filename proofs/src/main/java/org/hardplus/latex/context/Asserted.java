package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.MeantValues;
import org.hardplus.latex.math.Offsets;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.Syntax;

/**
 * A link with its clauses, parsed.
 *
 * @param universals the variables that its clauses quantify
 * @param conditions what its other clauses suppose
 * @param unclear the TeX of the clauses that could not be read
 */
public record Asserted(
    Syntax relation,
    List<Syntax.Extent> universals,
    List<Syntax> conditions,
    List<String> unclear,
    List<String> choices) {
  public static Asserted of(Link link, Lexicon lexicon) {
    link.requireSign();
    MathParser parser = new MathParser(lexicon);
    List<Syntax.Extent> universals = new ArrayList<>();
    List<Syntax> conditions = new ArrayList<>();
    List<Syntax> equivalents = new ArrayList<>();
    List<String> unclear = new ArrayList<>();
    Set<String> letters = Spelled.letters(link.glyphs());
    for (Link.Proviso proviso : link.provisos()) {
      List<Glyph> clause = proviso.glyphs();
      try {
        List<Syntax.Extent> extents = extents(proviso, parser, lexicon);
        if (proviso.role() == Link.Role.UNCLEAR) {
          unclear.add(Glyph.tex(clause));
        } else if (extents.stream()
            .anyMatch(extent -> letters.contains(Spelled.root(extent.variable())))) {
          universals.addAll(extents);
        } else if (Glyph.hasRelation(clause) || extents.isEmpty()) {
          Syntax condition = parser.binding(names(universals), () -> parser.formula(clause));
          boolean idle =
              !extents.isEmpty()
                  && (lexicon.isExact()
                      ? !lexicon.declared().keySet().containsAll(names(extents))
                      : proviso.role() == Link.Role.FOR_ALL
                          && Collections.disjoint(Spelled.letters(clause), letters));
          (proviso.role() == Link.Role.EQUIVALENT ? equivalents : conditions)
              .addAll(idle ? List.of() : List.of(condition));
        }
      } catch (NotRead failure) {
        if (proviso.role() == Link.Role.EQUIVALENT) {
          throw failure;
        }
        unclear.add(Glyph.tex(clause));
      }
    }
    Syntax relation =
        parser.binding(
            names(universals), () -> parser.relation(link.left(), link.sign(), link.right()));
    relation = link.dotted() ? parser.dotted(relation, link.glyphs()) : relation;
    relation = equivalents.isEmpty() ? relation : Syntax.Verb.IFF.of(equivalents.get(0), relation);
    Asserted asserted =
        new Asserted(
            relation,
            inUse(universals, Stream.concat(Stream.of(relation), conditions.stream()).toList()),
            conditions,
            unclear,
            Stream.concat(link.choices().stream(), parser.choices().stream()).toList());
    return asserted.universals.stream().anyMatch(extent -> exceedsDeclaration(extent, lexicon))
        ? new Asserted(asserted.closed(), List.of(), List.of(), unclear, asserted.choices)
        : asserted;
  }

  /**
   * As "for all t in [0, 1]" does for an index t. The declared t would stand for too few values.
   */
  private static boolean exceedsDeclaration(Syntax.Extent extent, Lexicon lexicon) {
    return lexicon
        .type(extent.variable())
        .filter(type -> type.domain().isEmpty())
        .filter(type -> !MeantValues.widened(extent, type.value()).equals(type.value()))
        .isPresent();
  }

  /** A quantifier at the end of a row is not meant for a relation in which its letter is bound. */
  private static List<Syntax.Extent> inUse(List<Syntax.Extent> extents, List<Syntax> formulas) {
    List<Syntax.Extent> kept = new ArrayList<>();
    for (int i = extents.size() - 1; i >= 0; i--) {
      String variable = extents.get(i).variable();
      Syntax scope = Syntax.nested("forall", kept, Syntax.Verb.AND.joining(formulas));
      boolean bound = scope.extents().anyMatch(inner -> inner.variable().equals(variable));
      if (!bound || scope.mentions(variable)) {
        kept.add(0, extents.get(i));
      }
    }
    return kept;
  }

  private static List<Syntax.Extent> extents(
      Link.Proviso proviso, MathParser parser, Lexicon lexicon) {
    if (proviso.role() != Link.Role.FOR_ALL && proviso.role() != Link.Role.FOR) {
      return List.of();
    }
    List<Syntax.Extent> extents =
        parser.attempt(() -> parser.extents(proviso.glyphs())).orElse(List.of());
    boolean ranges =
        extents.stream()
            .allMatch(
                extent -> lexicon.type(extent.variable()).isEmpty() || !extent.limits().isEmpty());
    return proviso.role() == Link.Role.FOR_ALL || ranges ? extents : List.of();
  }

  private static List<String> names(List<Syntax.Extent> extents) {
    return extents.stream().map(Syntax.Extent::variable).toList();
  }

  public List<String> variables() {
    return names(universals);
  }

  /** All that the clauses suppose, with their variables free. */
  public List<Syntax> assumptions() {
    Stream<Syntax> ranges =
        universals.stream()
            .flatMap(
                extent ->
                    Stream.concat(
                        Stream.of(extent.limits())
                            .filter(limits -> !limits.isEmpty())
                            .map(
                                limits ->
                                    Syntax.within(Syntax.Mention.of(extent.variable()), limits)),
                        extent.condition().stream()));
    return Stream.concat(ranges, conditions.stream()).toList();
  }

  /** What it says of the free variables. */
  public Syntax open() {
    return assumptions().isEmpty()
        ? relation
        : Syntax.Verb.IMPLIES.of(Syntax.Verb.AND.joining(assumptions()), relation);
  }

  /** What it says, with its quantifiers. */
  public Syntax closed() {
    return Syntax.nested(
        "forall",
        universals,
        conditions.isEmpty()
            ? relation
            : Syntax.Verb.IMPLIES.of(Syntax.Verb.AND.joining(conditions), relation));
  }

  /**
   * As a definition, which holds for all values of its parameters. A declared name is one only as
   * an argument, and after a sign of definition.
   */
  public Asserted defining(Syntax defined, Lexicon lexicon, boolean bySign) {
    if (!(defined instanceof Syntax.Mention symbol) || symbol.name().startsWith("∇")) {
      return this;
    }
    List<Syntax.Extent> all = new ArrayList<>();
    List<Syntax> supposed = new ArrayList<>(conditions);
    for (Syntax.Extent extent : universals) {
      // "L(w) = mu w, mu > 0" has one mu. For every mu, it would contradict itself.
      boolean constant =
          !lexicon.isExact()
              && extent.limits().isEmpty()
              && extent.set().isEmpty()
              && !symbol.mentions(extent.variable())
              && !Lexicon.isNamedLikeIndex(extent.variable());
      if (constant) {
        extent.condition().ifPresent(supposed::add);
      } else {
        all.add(extent);
      }
    }
    for (Syntax part : symbol.parts()) {
      Syntax counted =
          lexicon.isExact() || !symbol.indices().contains(part)
              ? part
              : Offsets.counter(part).<Syntax>map(Syntax.Mention::of).orElse(part);
      if (counted instanceof Syntax.Mention parameter
          && parameter.isBare()
          && !names(all).contains(parameter.name())
          && (lexicon.type(parameter.name()).isEmpty()
              || (bySign
                  && symbol.arguments().contains(part)
                  && !lexicon.type(parameter.name()).orElseThrow().value().random()))
          && relation.parts().stream().allMatch(side -> side.mentions(parameter.name()))
          && mayBeParameter(parameter.name())) {
        all.add(Syntax.Extent.of(parameter.name()));
      }
    }
    return new Asserted(relation, all, supposed, unclear, choices);
  }

  /** A capital or a marked letter is one particular thing. */
  static boolean mayBeParameter(String name) {
    return !name.matches("[A-Z].*|.*_(star|hat|bar|tilde|\\d).*");
  }
}
