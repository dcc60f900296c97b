package org.hardplus.checker.term;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Binds a variable in a term's last argument. A ranged binder has two limits before that, and runs
 * over the integers between them; any other runs over its type. The name serves only for printing.
 */
public record Binder(Kind kind, String name, Type type, boolean ranged) implements Head {
  /** What is made of the body. */
  public enum Kind {
    FORALL,
    EXISTS,
    SUM,
    PROD,
    FUN;

    private final String symbol = name().toLowerCase(Locale.ROOT);

    public static Optional<Kind> named(String word) {
      return Arrays.stream(values()).filter(kind -> kind.symbol.equals(word)).findFirst();
    }

    public String symbol() {
      return symbol;
    }

    public boolean isQuantifier() {
      return switch (this) {
        case FORALL, EXISTS -> true;
        case SUM, PROD, FUN -> false;
      };
    }

    /** Which of the two quantifiers this is. */
    public boolean isExistential() {
      return switch (this) {
        case EXISTS -> true;
        case FORALL -> false;
        case SUM, PROD, FUN -> throw new IllegalArgumentException(symbol + " is no quantifier");
      };
    }
  }

  public Binder {
    boolean wellFormed =
        ranged
            ? kind != Kind.FUN && type.equals(Type.INT)
            : kind.isQuantifier()
                || (kind == Kind.FUN && type.equals(Type.unrestricted(type.sort())));
    Rejection.unless(wellFormed, () -> kind.symbol() + " cannot bind its variable in this way");
  }

  public static Binder ranged(Kind kind, String name) {
    return new Binder(kind, name, Type.INT, true);
  }

  public static Binder typed(Kind kind, String name, Type type) {
    return new Binder(kind, name, type, false);
  }

  /** The body of a {@code fun} may be another {@code fun}, which {@link Term} allows for. */
  @Override
  public List<Sort> argumentSorts() {
    return ranged ? List.of(Sort.NUMBER, Sort.NUMBER, resultSort()) : List.of(resultSort());
  }

  @Override
  public Sort resultSort() {
    return kind.isQuantifier() ? Sort.FORMULA : Sort.NUMBER;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Binder that
        && kind == that.kind
        && ranged == that.ranged
        && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return 31 * kind.ordinal() + type.arity();
  }
}
