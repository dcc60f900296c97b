package org.hardplus.latex.typing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;

/** The ranks found so far, by key, and those of terms that follow from them. */
final class KnownRanks {
  private final Lexicon lexicon;
  private final Map<String, Rank> ranks = new HashMap<>();

  KnownRanks(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  int count() {
    return ranks.size();
  }

  Rank of(String key) {
    return ranks.getOrDefault(key, Rank.UNKNOWN);
  }

  static String argument(Syntax.Mention function, int position) {
    return function.key() + "#" + position;
  }

  static String member(Syntax.Mention set) {
    return set.key() + "#in";
  }

  /** The first rank of a key stands. */
  void set(String key, Rank rank) {
    if (rank != Rank.UNKNOWN) {
      ranks.putIfAbsent(key, rank == Rank.ROW ? Rank.VECTOR : rank);
    }
  }

  /** Whether a raised T transposes. */
  boolean transposes(Syntax term) {
    return term.is(Syntax.Verb.TRANSPOSE)
        || (term.is(Syntax.Verb.PRIMED) && rank(term.parts().get(0)).isArray())
        || (term.is(Syntax.Verb.RAISED_T)
            && (rank(term.parts().get(0)).isArray() || !lexicon.standsAlone("T")));
  }

  Rank rank(Syntax term) {
    if (term instanceof Syntax.Mention mention) {
      return declared(mention)
          .map(
              type ->
                  mention.parts().size() > type.domain().size()
                      ? Rank.NUMBER
                      : Rank.of(type.value().rank()))
          .orElseGet(() -> of(mention.key()));
    }
    if (term instanceof Syntax.Opaque opaque) {
      return opaque.like().map(this::rank).orElseGet(() -> of(Glyph.tex(opaque.glyphs())));
    }
    if (term instanceof Syntax.Bound bound) {
      return bound.word().equals("sum") ? rank(bound.body()) : Rank.NUMBER;
    }
    if (term instanceof Syntax.Averaged mean) {
      return mean.word().equals("E") ? rank(mean.parts().get(0)) : Rank.NUMBER;
    }
    if (term instanceof Syntax.Raised power) {
      return rank(power.base());
    }
    if (!(term instanceof Syntax.Compound compound)) {
      return term.equals(Syntax.Numeral.ZERO) ? Rank.UNKNOWN : Rank.NUMBER;
    }
    return switch (compound.verb()) {
      case SUM, NEGATE, HADAMARD, CASES -> common(values(compound));
      case DIVIDE -> rank(term.parts().get(0));
      case TRANSPOSE, RAISED_T, PRIMED -> rank(term.parts().get(0)).transposed();
      case PRODUCT, TIMES -> product(compound);
      case IDENTITY -> lexicon.isExact() ? Rank.MATRIX : of("I");
      case ONES -> Rank.VECTOR;
      default -> Rank.NUMBER;
    };
  }

  /** A bound name hides a declared function. */
  Optional<SymbolType> declared(Syntax.Mention mention) {
    return lexicon
        .type(mention.name())
        .filter(type -> !mention.isBare() || type.domain().isEmpty());
  }

  static List<Syntax> values(Syntax.Compound compound) {
    List<Syntax> parts = compound.parts();
    return compound.is(Syntax.Verb.CASES)
        ? IntStream.range(0, parts.size())
            .filter(i -> i % 2 == 1 || i == parts.size() - 1)
            .mapToObj(parts::get)
            .toList()
        : parts;
  }

  Rank common(List<Syntax> terms) {
    return terms.stream()
        .map(this::rank)
        .filter(rank -> rank != Rank.UNKNOWN)
        .findFirst()
        .orElse(Rank.UNKNOWN);
  }

  private Rank product(Syntax.Compound product) {
    Rank whole = Rank.NUMBER;
    boolean open = false;
    int rows = 0;
    for (Syntax factor : product.parts()) {
      Rank next = rank(factor);
      open |= next == Rank.UNKNOWN;
      if (next == Rank.UNKNOWN && transposes(factor)) {
        return Rank.UNKNOWN;
      }
      if (next == Rank.VECTOR
          && (rows > 0 || (whole == Rank.VECTOR && product.is(Syntax.Verb.TIMES)))) {
        whole = rows > 0 ? whole : Rank.NUMBER;
        rows = 0;
      } else if (next == Rank.ROW) {
        rows++;
      } else if (next.isArray() && rows == 0) {
        whole = next;
      }
    }
    if (open && (rows > 0 || whole != Rank.VECTOR || product.is(Syntax.Verb.TIMES))) {
      return Rank.UNKNOWN;
    }
    return rows == 0 ? whole : whole == Rank.VECTOR ? Rank.MATRIX : Rank.ROW;
  }
}
