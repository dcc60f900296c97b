package org.hardplus.latex.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The type of a symbol: a value, or a function or sequence of values. */
public record SymbolType(List<ValueType> domain, ValueType value) {
  public static SymbolType of(ValueType value) {
    return new SymbolType(List.of(), value);
  }

  /** From a text that the claim language accepts. */
  public static SymbolType parse(String text) {
    int arrow = text.lastIndexOf("->");
    if (arrow < 0) {
      return of(ValueType.parse(text));
    }
    String domain = text.substring(0, arrow).strip().replaceFirst("^\\((.*)\\)$", "$1");
    return new SymbolType(
        Arrays.stream(domain.split(",(?![^(]*\\))")).map(ValueType::parse).toList(),
        ValueType.parse(text.substring(arrow + 2)));
  }

  public Stream<String> sizes() {
    return Stream.concat(domain.stream(), Stream.of(value)).flatMap(type -> type.sizes().stream());
  }

  @Override
  public String toString() {
    String listed = domain.stream().map(ValueType::toString).collect(Collectors.joining(", "));
    return domain.isEmpty()
        ? value.toString()
        : (domain.size() > 1 || listed.contains("->") ? "(" + listed + ")" : listed)
            + " -> "
            + value;
  }
}
