package org.hardplus.checker.term;

import java.util.List;
import org.hardplus.exact.Rational;

/** The symbol at the root of a term. */
public sealed interface Head permits Op, Binder, Named, Head.Literal, Head.Variable, Head.Bound {
  default List<Sort> argumentSorts() {
    return List.of();
  }

  /** For the cases of a switch that the sorts of a term rule out. */
  default IllegalArgumentException misplaced() {
    return new IllegalArgumentException(this + " has another sort than is needed here");
  }

  default Sort resultSort() {
    return Sort.NUMBER;
  }

  /** A rational constant. */
  record Literal(Rational value) implements Head {}

  /** A free variable: a real number or a function. */
  record Variable(String name, Sort sort) implements Head {
    public Variable(String name, int arity) {
      this(name, Sort.function(arity));
    }

    @Override
    public List<Sort> argumentSorts() {
      return sort.arguments();
    }

    public Term term() {
      return Terms.function(this);
    }
  }

  /** The variable of the binder that lies {@code index} binders further out (de Bruijn). */
  record Bound(int index, Sort sort) implements Head {
    /** The same variable, seen from under so many more binders. */
    Bound shifted(int binders) {
      return new Bound(index + binders, sort);
    }

    @Override
    public List<Sort> argumentSorts() {
      return sort.arguments();
    }
  }
}
