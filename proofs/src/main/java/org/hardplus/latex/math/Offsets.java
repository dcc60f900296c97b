package org.hardplus.latex.math;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Counts with indices such as t + 1. */
public final class Offsets {
  private Offsets() {}

  /** Whether the second is the first plus 1. */
  static boolean follows(Syntax first, Syntax second) {
    return between(first, second).equals(OptionalLong.of(1));
  }

  /** The second less the first, if that is a whole number. */
  public static OptionalLong between(Syntax first, Syntax second) {
    return withoutOffset(first).equals(withoutOffset(second))
        ? OptionalLong.of(offset(second) - offset(first))
        : OptionalLong.empty();
  }

  public static Syntax plus(Syntax term, long more) {
    long total = offset(term) + more;
    List<Syntax> terms = new ArrayList<>(withoutOffset(term));
    Syntax size = new Syntax.Numeral(Long.toString(Math.abs(total)));
    if (total != 0 || terms.isEmpty()) {
      terms.add(total < 0 ? Syntax.Verb.NEGATE.of(size) : size);
    }
    return Syntax.Verb.SUM.joining(terms);
  }

  /** The name, if the term is a lone symbol plus a whole number. */
  public static Optional<String> counter(Syntax term) {
    List<Syntax> rest = withoutOffset(term);
    return rest.size() == 1 && rest.get(0) instanceof Syntax.Mention one && one.isBare()
        ? Optional.of(one.name())
        : Optional.empty();
  }

  private static List<Syntax> terms(Syntax sum) {
    return sum.is(Syntax.Verb.SUM) ? sum.parts() : List.of(sum);
  }

  private static OptionalLong whole(Syntax term) {
    boolean minus = term.is(Syntax.Verb.NEGATE);
    return (minus ? term.parts().get(0) : term) instanceof Syntax.Numeral number
            && number.digits().matches("\\d{1,9}")
        ? OptionalLong.of((minus ? -1 : 1) * Long.parseLong(number.digits()))
        : OptionalLong.empty();
  }

  private static List<Syntax> withoutOffset(Syntax sum) {
    return terms(sum).stream().filter(term -> whole(term).isEmpty()).toList();
  }

  public static long offset(Syntax sum) {
    return terms(sum).stream().mapToLong(term -> whole(term).orElse(0)).sum();
  }
}
