package org.hardplus.checker.term;

import java.util.List;
import org.hardplus.exact.Work;

/**
 * What a type takes and gives. A set of numbers takes nothing, and gives itself. Default methods in
 * {@link Type} could deadlock as its constants are made.
 */
public sealed interface Mapping permits Type {
  default List<Type> domain() {
    return List.of();
  }

  default Type result() {
    return (Type) this;
  }

  default int arity() {
    return domain().size();
  }

  default Sort sort() {
    Work.spend(arity());
    return arity() == 0 ? Sort.NUMBER : Sort.function(domain().stream().map(Type::sort).toList());
  }
}
