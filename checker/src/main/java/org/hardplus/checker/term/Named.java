package org.hardplus.checker.term;

import java.util.List;

/**
 * Something that a {@code def} introduces. Two are equal when they mean the same, whatever their
 * names, so a lemma can never be applied to a changed definition that kept its name.
 */
public sealed interface Named extends Head permits Definition, Table {
  String name();

  List<Type> parameterTypes();

  /** Whether the parser has translated its text. */
  default boolean isWorded() {
    return this instanceof Definition definition && definition.signature().isPresent();
  }
}
