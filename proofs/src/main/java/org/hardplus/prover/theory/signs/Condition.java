package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;

/** Signs of polynomials, joined by "and" and "or". */
sealed interface Condition {
  /**
   * The sign of a polynomial.
   *
   * @param original the polynomial before any variable was given a value
   */
  record Relation(Polynomial value, Sign sign, Polynomial original) implements Condition {
    Condition with(Polynomial replacement) {
      if (replacement.isConstant()) {
        return sign.admits(replacement.constantTerm().signum()) ? Junction.TRUE : Junction.FALSE;
      }
      return new Relation(replacement, sign, original);
    }
  }

  /** All of the parts, or else one of them. */
  record Junction(boolean all, List<Condition> parts) implements Condition {
    static final Condition TRUE = new Junction(true, List.of());
    static final Condition FALSE = new Junction(false, List.of());
  }

  static Condition of(Polynomial value, Sign sign) {
    return new Relation(value, sign, value).with(value);
  }

  static Condition allOf(List<Constraint> system) {
    return join(true, system.stream().map(each -> of(each.value(), each.sign())).toList());
  }

  static Condition join(boolean all, List<Condition> parts) {
    List<Condition> flat = new ArrayList<>();
    for (Condition part : parts) {
      if (part instanceof Junction junction && junction.all() == all) {
        flat.addAll(junction.parts());
      } else if (part.equals(all ? Junction.FALSE : Junction.TRUE)) {
        return part;
      } else {
        flat.add(part);
      }
    }
    return flat.size() == 1 ? flat.get(0) : new Junction(all, flat);
  }

  default Condition map(Function<Relation, Condition> replacement) {
    if (!(this instanceof Junction junction)) {
      return replacement.apply((Relation) this);
    }
    List<Condition> parts = new ArrayList<>();
    for (Condition part : junction.parts()) {
      Condition mapped = part.map(replacement);
      if (mapped.equals(junction.all() ? Junction.FALSE : Junction.TRUE)) {
        return mapped;
      }
      parts.add(mapped);
    }
    return join(junction.all(), parts);
  }

  default List<Relation> relations() {
    return this instanceof Junction junction
        ? junction.parts().stream().flatMap(part -> part.relations().stream()).toList()
        : List.of((Relation) this);
  }

  /** The polynomials that must be zero in every case. */
  default List<Polynomial> equations() {
    if (this instanceof Junction junction) {
      return junction.all()
          ? junction.parts().stream().flatMap(part -> part.equations().stream()).toList()
          : List.of();
    }
    Relation relation = (Relation) this;
    return relation.sign() == Sign.ZERO ? List.of(relation.value()) : List.of();
  }
}
