package org.hardplus.latex.typing;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.SymbolType;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/**
 * Finds which symbols are numbers, vectors and matrices. The first evidence stands, and guesses
 * come after all of it.
 */
final class RankInference {
  private static final Pattern COEFFICIENT =
      Pattern.compile("eta|alpha|beta|gamma|lambda|rho|tau|sigma|kappa|[LTKNCcnmtk]");
  private final KnownRanks ranks;
  private boolean guessing;

  RankInference(KnownRanks ranks) {
    this.ranks = ranks;
  }

  void learn(List<Syntax> formulas) {
    int known = -1;
    for (int round = 0; round < 5 && known < ranks.count(); round++) {
      known = ranks.count();
      formulas.forEach(this::visit);
    }
  }

  /** Whether the formula has a symbol whose rank is not known. */
  boolean isOpen(Syntax formula) {
    return formula
        .all()
        .anyMatch(
            part ->
                (part instanceof Syntax.Mention
                        || part instanceof Syntax.Opaque
                        || part.is(Syntax.Verb.IDENTITY))
                    && ranks.rank(part) == Rank.UNKNOWN);
  }

  /** Settles what the evidence leaves open, by the habits of notation. */
  void guess(List<Syntax> formulas) {
    List<Syntax.Mention> mentions =
        formulas.stream()
            .flatMap(Syntax::all)
            .filter(Syntax.Mention.class::isInstance)
            .map(Syntax.Mention.class::cast)
            .toList();
    for (Syntax.Mention mention : mentions) {
      boolean entry =
          mention.indices().stream().anyMatch(index -> index.mentions("i") || index.mentions("j"))
              && mention.indices().size() == 2;
      boolean matrixValue =
          mention.arguments().size() == 1 && mention.name().matches("(?![EHIPV])[A-Z]_bf.*");
      if ((isBold(mention) || matrixValue) && !entry) {
        want(mention, isCapital(mention) ? Rank.MATRIX : Rank.VECTOR);
      }
    }
    learn(formulas);
    formulas.stream()
        .flatMap(Syntax::all)
        .filter(part -> part.is(Syntax.Verb.PRODUCT))
        .forEach(this::guessTransposed);
    learn(formulas);
    guessing = true;
    learn(formulas);
    for (Syntax.Mention mention : mentions) {
      boolean counted =
          mention.indices().size() == 1
              && !mention.indices().get(0).mentions("i")
              && !mention.indices().get(0).mentions("j");
      if (counted && mention.arguments().isEmpty()) {
        want(mention, ranks.of(mention.name()));
      }
    }
    formulas.stream()
        .flatMap(Syntax::all)
        .filter(Syntax.Normed.class::isInstance)
        .forEach(norm -> want(norm.parts().get(0), Rank.VECTOR));
    learn(formulas);
    guessing = false;
  }

  private static boolean isPoint(Syntax term) {
    return term instanceof Syntax.Mention symbol && symbol.name().matches("[uvwxyz](_.*)?");
  }

  /** A^T y is mostly a matrix times a vector, and u^T v and u v^T have no power. */
  private void guessTransposed(Syntax product) {
    List<Syntax> factors = product.parts();
    for (int i = 0; i + 1 < factors.size(); i++) {
      Syntax factor = factors.get(i);
      if ((factor.is(Syntax.Verb.TRANSPOSE) || factor.is(Syntax.Verb.RAISED_T))
          && factor.parts().get(0) instanceof Syntax.Mention symbol
          && symbol.isBare()
          && symbol.name().matches("[AQUVW]")
          && ranks.rank(symbol) == Rank.UNKNOWN) {
        want(symbol, Rank.MATRIX);
        want(factors.get(i + 1), isCapital(factors.get(i + 1)) ? Rank.MATRIX : Rank.VECTOR);
      }
      for (Syntax raised : List.of(factor, factors.get(i + 1))) {
        if (raised.is(Syntax.Verb.RAISED_T)
            && isPoint(raised.parts().get(0))
            && (raised.equals(factor) || isPoint(factor))) {
          want(raised.parts().get(0), Rank.VECTOR);
        }
      }
    }
  }

  private static boolean isCapital(Syntax term) {
    return term instanceof Syntax.Mention mention
        && Character.isUpperCase(mention.name().replaceFirst("^Delta(?=[a-z])", "").charAt(0));
  }

  static boolean isBold(Syntax term) {
    return term instanceof Syntax.Mention mention
        && (mention.name().contains("_bf") || mention.name().contains("_vec"))
        && mention.arguments().isEmpty();
  }

  private static boolean isCoefficient(Syntax term) {
    return term instanceof Syntax.Mention mention
        && COEFFICIENT.matcher(Spelled.root(mention.name())).matches()
        && !mention.name().startsWith("∇");
  }

  void want(Syntax term, Rank rank) {
    if (rank == Rank.UNKNOWN) {
      return;
    }
    if (term instanceof Syntax.Mention mention) {
      ranks.set(mention.key(), rank);
    } else if (term instanceof Syntax.Opaque opaque) {
      opaque
          .like()
          .ifPresentOrElse(
              like -> want(like, rank), () -> ranks.set(Glyph.tex(opaque.glyphs()), rank));
    } else if (term instanceof Syntax.Bound bound) {
      want(bound.body(), rank);
    } else if (term instanceof Syntax.Averaged
        || (term instanceof Syntax.Raised && rank != Rank.VECTOR)) {
      want(term.parts().get(0), rank);
    } else if (term instanceof Syntax.Compound compound) {
      switch (compound.verb()) {
        case SUM, NEGATE, HADAMARD, CASES ->
            KnownRanks.values(compound).forEach(part -> want(part, rank));
        case DIVIDE -> want(term.parts().get(0), rank);
        case TRANSPOSE, RAISED_T -> want(term.parts().get(0), rank.transposed());
        case PRODUCT, TIMES -> wantProduct(compound, rank);
        case IDENTITY -> ranks.set("I", rank.isArray() ? Rank.MATRIX : rank);
        default -> {}
      }
    }
  }

  private void wantProduct(Syntax.Compound product, Rank rank) {
    List<Syntax> factors =
        product.parts().stream().filter(factor -> ranks.rank(factor) != Rank.NUMBER).toList();
    List<Syntax> open =
        factors.stream().filter(factor -> ranks.rank(factor) == Rank.UNKNOWN).toList();
    if (open.isEmpty()) {
      return;
    }
    Syntax last = factors.get(factors.size() - 1);
    int row =
        IntStream.range(0, factors.size() - 1)
            .filter(i -> isRow(factors.get(i)))
            .findFirst()
            .orElse(-1);
    if (factors.size() == 1) {
      want(last, rank);
    } else if (rank == Rank.NUMBER && row >= 0) {
      want(factors.get(row), Rank.ROW);
      factors.subList(0, row).forEach(factor -> want(factor, Rank.NUMBER));
      if (!ranks.transposes(last)) {
        want(last, Rank.VECTOR);
      }
    } else if (rank == Rank.NUMBER
        && product.is(Syntax.Verb.TIMES)
        && factors.size() == 2
        && (open.size() == 1 || guessing)) {
      want(open.get(0), ranks.common(factors) == Rank.VECTOR ? Rank.VECTOR : Rank.NUMBER);
    } else if (rank == Rank.NUMBER
        && product.is(Syntax.Verb.PRODUCT)
        && open.size() == factors.size()
        && factors.stream().noneMatch(factor -> mayBeRow(factor) || isBold(factor))) {
      open.forEach(factor -> want(factor, Rank.NUMBER));
    } else if (rank.isArray()
        && guessing
        && factors.stream().allMatch(factor -> ranks.rank(factor) != rank)) {
      List<Syntax> likely =
          open.stream()
              .filter(
                  factor ->
                      !isCoefficient(factor) && (rank != Rank.VECTOR || !ranks.transposes(factor)))
              .toList();
      boolean outer =
          rank == Rank.MATRIX && ranks.transposes(last) && !isCapital(last.parts().get(0));
      if (outer) {
        want(last, Rank.ROW);
        want(factors.get(factors.size() - 2), Rank.VECTOR);
      } else {
        want(likely.isEmpty() ? open.get(open.size() - 1) : likely.get(likely.size() - 1), rank);
      }
    }
  }

  private boolean mayBeRow(Syntax factor) {
    return factor.is(Syntax.Verb.RAISED_T)
        && !isCoefficient(factor.parts().get(0))
        && !(factor.parts().get(0).parts().contains(Syntax.Numeral.ONE));
  }

  private boolean isRow(Syntax factor) {
    return ranks.transposes(factor)
        || ranks.rank(factor) == Rank.ROW
        || (guessing && mayBeRow(factor) && ranks.rank(factor) == Rank.UNKNOWN);
  }

  private void same(List<Syntax> terms) {
    Rank rank = ranks.common(terms);
    terms.forEach(term -> want(term, rank));
  }

  private void numbers(List<Syntax> terms) {
    terms.forEach(term -> want(term, Rank.NUMBER));
  }

  private void link(String key, Syntax term) {
    want(term, ranks.of(key));
    ranks.set(key, ranks.rank(term));
  }

  private void visit(Syntax term) {
    if (term instanceof Syntax.OfType type && type.base().matches("real|int|nat")) {
      want(type.subject(), Rank.of(type.sizes().size()));
    }
    term.parts().forEach(this::visit);
    if (term instanceof Syntax.Mention mention) {
      visitMention(mention);
    } else if (term instanceof Syntax.Builtin builtin
        && !FunctionProperties.NAMES.contains(builtin.name())) {
      numbers(term.parts());
    } else if (term instanceof Syntax.Raised power) {
      want(power.exponent(), Rank.NUMBER);
      if (!isCapital(power.base())
          && power.base() instanceof Syntax.Mention
          && ranks.rank(power.base()) == Rank.UNKNOWN) {
        want(power.base(), Rank.NUMBER);
      }
    } else if (term instanceof Syntax.Comparison comparison) {
      if (comparison.sign().startsWith("p")) {
        term.parts().forEach(side -> want(side, Rank.MATRIX));
      }
      same(term.parts());
      if (comparison.sign().matches("[<>]=?")
          && (guessing
              || !term.parts().contains(Syntax.Numeral.ZERO)
              || term.parts().stream().anyMatch(side -> !side.parts().isEmpty()))) {
        numbers(term.parts());
      }
    } else if (term instanceof Syntax.Bound bound) {
      visitBound(bound);
    } else if (term instanceof Syntax.Averaged mean && !mean.word().equals("E")) {
      numbers(term.parts());
    } else if (term instanceof Syntax.Normed norm) {
      if (!endsInCapital(norm.inside())) {
        want(norm.inside(), Rank.VECTOR);
      }
      norm.subscript()
          .filter(by -> isCapital(by) && guessing && !isCoefficient(by))
          .ifPresent(by -> want(by, Rank.MATRIX));
    } else if (term instanceof Syntax.Compound compound) {
      visitCompound(compound);
    }
  }

  private void visitMention(Syntax.Mention mention) {
    Optional<SymbolType> type = ranks.declared(mention);
    if (type.isPresent()) {
      List<ValueType> domain = type.get().domain();
      IntStream.range(0, mention.parts().size())
          .forEach(
              i ->
                  want(
                      mention.parts().get(i),
                      i < domain.size() ? Rank.of(domain.get(i).rank()) : Rank.NUMBER));
      return;
    }
    numbers(mention.indices());
    IntStream.range(0, mention.arguments().size())
        .forEach(i -> link(KnownRanks.argument(mention, i), mention.arguments().get(i)));
    if (isGradient(mention.name()) && !mention.arguments().isEmpty()) {
      boolean second = mention.name().startsWith("∇2");
      Syntax.Mention function =
          new Syntax.Mention(
              mention.name().replaceFirst("∇2?", ""), mention.indices(), mention.arguments());
      want(
          mention,
          mention.name().endsWith("_partial") ? Rank.NUMBER : second ? Rank.MATRIX : Rank.VECTOR);
      want(function, Rank.NUMBER);
      if (mention.arguments().size() == 1) {
        want(mention.arguments().get(0), Rank.VECTOR);
        link(KnownRanks.argument(function, 0), mention.arguments().get(0));
      }
    }
  }

  private static boolean isGradient(String name) {
    return name.startsWith("∇") && name.length() > 1 && name.charAt(1) != '_';
  }

  private void visitBound(Syntax.Bound bound) {
    Syntax variable = Syntax.Mention.of(bound.extent().variable());
    numbers(bound.extent().limits());
    if (!bound.extent().limits().isEmpty()) {
      want(variable, Rank.NUMBER);
    }
    if (bound.word().startsWith("m")) {
      want(bound.body(), Rank.NUMBER);
    }
    if (bound.body().all().noneMatch(variable::equals)) {
      bound
          .body()
          .all()
          .filter(
              part ->
                  part instanceof Syntax.Mention one
                      && one.name().equals(bound.extent().variable())
                      && one.indices().size() == 1)
          .forEach(
              entry -> {
                want(variable, Rank.VECTOR);
                want(entry, Rank.NUMBER);
              });
    }
  }

  private void visitCompound(Syntax.Compound term) {
    List<Syntax> parts = term.parts();
    switch (term.verb()) {
      case SUM, CASES -> same(KnownRanks.values(term));
      case DIVIDE -> want(parts.get(1), Rank.NUMBER);
      case ABS -> {
        if (!isCapital(parts.get(0))) {
          numbers(parts);
        }
      }
      case TRACE, FROBENIUS -> want(parts.get(0), Rank.MATRIX);
      case NORM_ONE, NORM_MAX -> want(parts.get(0), Rank.VECTOR);
      case INNER, HADAMARD -> {
        if (ranks.common(parts) == Rank.MATRIX) {
          same(parts);
        }
        parts.forEach(part -> want(part, Rank.VECTOR));
      }
      case ENTRY -> {
        want(parts.get(0), Rank.of(parts.size() - 1));
        numbers(parts.subList(1, parts.size()));
      }
      case MEMBER -> {
        Syntax.Mention set = (Syntax.Mention) parts.get(1);
        ranks
            .declared(set)
            .ifPresentOrElse(
                type -> want(parts.get(0), Rank.of(type.value().rank())),
                () -> link(KnownRanks.member(set), parts.get(0)));
      }
      case TRANSPOSE, RAISED_T -> {
        if (ranks.transposes(term) && guessing) {
          want(
              parts.get(0),
              parts.get(0).all().anyMatch(RankInference::isCapital)
                      && !endsInLowerCase(parts.get(0))
                  ? Rank.MATRIX
                  : Rank.VECTOR);
        }
      }
      case PRODUCT -> visitProduct(parts);
      default -> {}
    }
  }

  static boolean endsInCapital(Syntax term) {
    return term instanceof Syntax.Mention
        ? isCapital(term)
        : !term.parts().isEmpty()
            && endsInCapital(
                term.parts().get(term.is(Syntax.Verb.DIVIDE) ? 0 : term.parts().size() - 1));
  }

  private static boolean endsInLowerCase(Syntax term) {
    return term instanceof Syntax.Mention
        ? !isCapital(term)
        : !term.parts().isEmpty()
            && !term.is(Syntax.Verb.RAISED_T)
            && endsInLowerCase(term.parts().get(term.parts().size() - 1));
  }

  /** What stands after a row is a vector or a matrix, and a capital beside an array is a matrix. */
  private void visitProduct(List<Syntax> factors) {
    for (int i = 0; i < factors.size() && guessing; i++) {
      Syntax factor = factors.get(i);
      Rank before = i == 0 ? Rank.UNKNOWN : ranks.rank(factors.get(i - 1));
      Rank after = i + 1 == factors.size() ? Rank.UNKNOWN : ranks.rank(factors.get(i + 1));
      Syntax base = factor instanceof Syntax.Raised power ? power.base() : factor;
      boolean capital =
          (isCapital(base) && !isCoefficient(base))
              || (!(base instanceof Syntax.Mention)
                  && base.all().anyMatch(part -> part.is(Syntax.Verb.IDENTITY)));
      if (capital
          && (after == Rank.VECTOR
              || after == Rank.MATRIX
              || before == Rank.MATRIX
              || (before == Rank.ROW && i + 1 < factors.size()))) {
        want(factor, Rank.MATRIX);
      } else if (before == Rank.ROW
          && !ranks.transposes(factor)
          && (i + 1 == factors.size() || !isCoefficient(factor))) {
        want(factor, after == Rank.VECTOR ? Rank.MATRIX : Rank.VECTOR);
      } else if (after == Rank.ROW
          && i + 2 == factors.size()
          && factors.get(i + 1).parts().contains(factor)) {
        want(factor, Rank.VECTOR);
      } else if (before == Rank.MATRIX
          && i + 1 == factors.size()
          && !isCoefficient(factor)
          && endsInLowerCase(factor)) {
        want(factor, Rank.VECTOR);
      }
    }
  }
}
