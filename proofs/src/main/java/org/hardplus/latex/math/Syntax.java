package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.layout.Glyph;

/**
 * A term or a formula of a paper. It has no types yet, so a product may still turn out to be an
 * inner one.
 */
public sealed interface Syntax {

  default List<Syntax> parts() {
    return List.of();
  }

  /** It and all that it holds, outer first. */
  default Stream<Syntax> all() {
    Stream.Builder<Syntax> all = Stream.builder();
    collect(all);
    return all.build();
  }

  private void collect(Stream.Builder<Syntax> all) {
    all.add(this);
    for (Syntax part : parts()) {
      part.collect(all);
    }
  }

  default Stream<Mention> mentions() {
    return all().filter(Mention.class::isInstance).map(Mention.class::cast);
  }

  /** Those of its sums, maxima and quantifiers. */
  default Stream<Extent> extents() {
    return all().filter(Bound.class::isInstance).map(part -> ((Bound) part).extent());
  }

  /** Whether the name occurs free, perhaps within a part that is not stated. */
  default boolean mentions(String name) {
    return parts().stream().anyMatch(part -> part.mentions(name));
  }

  default boolean is(Verb wanted) {
    return this instanceof Compound compound && compound.verb() == wanted;
  }

  static Syntax nested(String word, List<Extent> extents, Syntax body) {
    Syntax whole = body;
    for (int i = extents.size() - 1; i >= 0; i--) {
      whole =
          word.startsWith("m") && whole instanceof Bound inner && inner.word().equals(word)
              ? hoisted(extents.get(i), inner)
              : new Bound(word, extents.get(i), whole);
    }
    return whole;
  }

  /** Left to the inner maximum, a condition on the outer variable alone would empty its range. */
  private static Syntax hoisted(Extent outer, Bound inner) {
    Extent own = inner.extent();
    Extent narrowed = outer;
    Extent rest = new Extent(own.variable(), own.limits(), own.set(), Optional.empty());
    for (Syntax part : own.condition().stream().flatMap(Syntax::conjuncts).toList()) {
      if (part.mentions(own.variable())) {
        rest = rest.where(part);
      } else {
        narrowed = narrowed.where(part);
      }
    }
    return new Bound(inner.word(), narrowed, new Bound(inner.word(), rest, inner.body()));
  }

  private Stream<Syntax> conjuncts() {
    return is(Verb.AND) ? parts().stream().flatMap(Syntax::conjuncts) : Stream.of(this);
  }

  /** That the value is an integer of the range, which may have no last limit. */
  static Syntax within(Syntax value, List<Syntax> limits) {
    List<Syntax> parts =
        new ArrayList<>(
            List.of(
                new OfType(value, "int", List.of()), new Comparison("<=", limits.get(0), value)));
    limits.stream().skip(1).forEach(last -> parts.add(new Comparison("<=", value, last)));
    return Verb.AND.joining(parts);
  }

  /** That the value is a matrix, and equal to its transpose. */
  static List<Syntax> symmetric(Syntax value) {
    return List.of(
        new OfType(value, "real", List.of("", "")),
        new Comparison("=", Verb.TRANSPOSE.of(value), value));
  }

  /** What a compound does. A product is written without a sign, and TIMES with one. */
  enum Verb {
    SUM,
    NEGATE,
    PRODUCT,
    TIMES,
    DIVIDE,
    TRANSPOSE,
    RAISED_T,
    PRIMED,
    ENTRY,
    INNER,
    HADAMARD,
    ABS,
    NORM_ONE,
    NORM_MAX,
    FROBENIUS,
    TRACE,
    IDENTITY,
    ONES,
    EULER,
    PI,
    CASES,
    INDICATOR,
    AND,
    OR,
    NOT,
    IMPLIES,
    IFF,
    MEMBER;

    public Syntax of(Syntax... parts) {
      return new Compound(this, List.of(parts));
    }

    /** One part stands for itself. */
    public Syntax joining(List<Syntax> parts) {
      return parts.size() == 1 ? parts.get(0) : new Compound(this, List.copyOf(parts));
    }
  }

  record Numeral(String digits) implements Syntax {
    public static final Syntax ZERO = new Numeral("0");
    public static final Syntax ONE = new Numeral("1");
  }

  /** A symbol, with what its scripts and its brackets hold. */
  record Mention(String name, List<Syntax> indices, List<Syntax> arguments) implements Syntax {
    public static Mention of(String name) {
      return new Mention(name, List.of(), List.of());
    }

    /** Where nothing is declared, x, x_t and x(t) are three symbols. */
    public String key() {
      return isBare() ? name : name + "/" + indices.size() + "/" + arguments.size();
    }

    public boolean isBare() {
      return indices.isEmpty() && arguments.isEmpty();
    }

    @Override
    public List<Syntax> parts() {
      return indices.isEmpty()
          ? arguments
          : arguments.isEmpty()
              ? indices
              : Stream.concat(indices.stream(), arguments.stream()).toList();
    }

    @Override
    public boolean mentions(String wanted) {
      return name.equals(wanted) || Syntax.super.mentions(wanted);
    }
  }

  record Compound(Verb verb, List<Syntax> parts) implements Syntax {}

  /** A function of numbers that the claim language has. */
  record Builtin(String name, List<Syntax> parts) implements Syntax {
    static Syntax of(String name, Syntax... parts) {
      return new Builtin(name, List.of(parts));
    }
  }

  /** Its sign is that of the claim language, or "psd" or "pd" for the order of matrices. */
  record Comparison(String sign, Syntax left, Syntax right) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(left, right);
    }
  }

  /** That a term is a real, int or nat, or an array of these sizes. */
  record OfType(Syntax subject, String base, List<String> sizes) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(subject);
    }
  }

  /**
   * E, Pr, Var or Cov.
   *
   * @param whole what stands for it where its subscript and condition give a measure that is not
   *     the one of the claim
   */
  record Averaged(
      String word, List<Syntax> parts, List<Glyph> subscript, List<Glyph> condition, Opaque whole)
      implements Syntax {

    public String measure() {
      return Glyph.tex(subscript) + (condition.isEmpty() ? "" : " | " + Glyph.tex(condition));
    }

    @Override
    public boolean mentions(String name) {
      return measure().isEmpty() ? Syntax.super.mentions(name) : whole.mentions(name);
    }
  }

  /** A sum, prod, max, min, forall, exists or deriv. */
  record Bound(String word, Extent extent, Syntax body) implements Syntax {
    @Override
    public List<Syntax> parts() {
      List<Syntax> parts = new ArrayList<>(extent.limits());
      extent.set().ifPresent(parts::add);
      extent.condition().ifPresent(parts::add);
      parts.add(body);
      return parts;
    }

    @Override
    public boolean mentions(String name) {
      return (name.equals(extent.variable()) ? extent.limits() : parts())
          .stream().anyMatch(part -> part.mentions(name));
    }
  }

  /**
   * A bound variable and its values.
   *
   * @param limits the first and the last; the first alone for a series; none if it has no range
   */
  record Extent(
      String variable, List<Syntax> limits, Optional<Syntax> set, Optional<Syntax> condition) {
    /** The symbol n, if it runs from 1 to n. */
    public Optional<Mention> count() {
      return limits.size() == 2
              && limits.get(0).equals(Numeral.ONE)
              && limits.get(1) instanceof Mention last
              && last.isBare()
          ? Optional.of(last)
          : Optional.empty();
    }

    public static Extent of(String variable, Syntax... limits) {
      return new Extent(variable, List.of(limits), Optional.empty(), Optional.empty());
    }

    public Extent where(Syntax more) {
      return new Extent(
          variable,
          limits,
          set,
          Optional.of(condition.map(first -> Verb.AND.of(first, more)).orElse(more)));
    }
  }

  /**
   * A part that cannot be stated.
   *
   * @param notion what it is, in one word
   * @param like a term of the same shape, if one is known
   */
  record Opaque(String notion, List<Glyph> glyphs, Optional<Syntax> like) implements Syntax {
    public static Opaque of(String notion, List<Glyph> glyphs) {
      return new Opaque(notion, List.copyOf(glyphs), Optional.empty());
    }

    public static Opaque number(String notion, List<Glyph> glyphs) {
      return new Opaque(notion, List.copyOf(glyphs), Optional.of(Numeral.ONE));
    }

    @Override
    public boolean mentions(String name) {
      return Spelled.letters(glyphs).contains(Spelled.root(name));
    }
  }

  /** A norm with a subscript that only its types explain, or with none. */
  record Normed(Syntax inside, Optional<Syntax> subscript, Opaque whole) implements Syntax {
    public static Normed of(Syntax inside) {
      return new Normed(inside, Optional.empty(), Opaque.number("norm", List.of()));
    }

    @Override
    public List<Syntax> parts() {
      return Stream.concat(Stream.of(inside), subscript.stream()).toList();
    }
  }

  record Raised(Syntax base, Syntax exponent) implements Syntax {
    @Override
    public List<Syntax> parts() {
      return List.of(base, exponent);
    }
  }
}
