package org.hardplus.prover.theory.signs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;

/** Signs of polynomials, joined by "and" and "or". */
sealed interface SignCondition {
  /**
   * The sign of a polynomial.
   *
   * @param original the polynomial before any variable was given a value
   */
  record Relation(Polynomial value, Sign sign, Polynomial original) implements SignCondition {
    SignCondition with(Polynomial replacement) {
      if (replacement.isConstant()) {
        return sign.admits(replacement.constantTerm().signum()) ? Junction.TRUE : Junction.FALSE;
      }
      return new Relation(replacement, sign, original);
    }
  }

  /** All of the parts, or else one of them. */
  record Junction(boolean all, List<SignCondition> parts) implements SignCondition {
    static final SignCondition TRUE = new Junction(true, List.of());
    static final SignCondition FALSE = new Junction(false, List.of());
  }

  static SignCondition of(Polynomial value, Sign sign) {
    return new Relation(value, sign, value).with(value);
  }

  static SignCondition allOf(List<Constraint> system) {
    return join(true, system.stream().map(each -> of(each.value(), each.sign())).toList());
  }

  static SignCondition join(boolean all, List<SignCondition> parts) {
    List<SignCondition> flat = new ArrayList<>();
    for (SignCondition part : parts) {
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

  default SignCondition map(Function<Relation, SignCondition> replacement) {
    if (!(this instanceof Junction junction)) {
      return replacement.apply((Relation) this);
    }
    List<SignCondition> parts = new ArrayList<>();
    for (SignCondition part : junction.parts()) {
      SignCondition mapped = part.map(replacement);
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
