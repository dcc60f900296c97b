package org.hardplus.latex.typing;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.latex.layout.TexSigns;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.math.ValueType;

/** States that a function is convex, smooth or the like. */
public record FunctionProperties(ClaimPrinter printer) {
  static final Set<String> NAMES =
      TexSigns.words("convex subgradient smooth strongly_convex lipschitz");
  public static final String POINT = "u_";

  /**
   * The property of the claim language with this name, for the function and, where it needs that,
   * its gradient.
   */
  public static Syntax of(String property, Syntax.Mention function, List<Syntax> constant) {
    Stream<String> names =
        property.matches("convex|lipschitz")
            ? Stream.of(function.name())
            : Stream.of(function.name(), "∇" + function.name());
    Stream<Syntax> functions =
        names.map(
            name ->
                new Syntax.Mention(name, function.indices(), List.of(Syntax.Mention.of(POINT))));
    return new Syntax.Builtin(property, Stream.concat(functions, constant.stream()).toList());
  }

  PrintedTerm print(Syntax.Builtin property) {
    ValueType point =
        printer.table.value(
            printer
                .table
                .ranks()
                .of(KnownRanks.argument((Syntax.Mention) property.parts().get(0), 0)));
    printer.bind(POINT, point);
    List<PrintedTerm> parts =
        printer.terms(property.parts()).stream()
            .map(
                part ->
                    !part.text().endsWith(POINT + ")")
                        ? part
                        : PrintedTerm.atom(
                            part.text().endsWith("(" + POINT + ")")
                                ? part.text().replace("(" + POINT + ")", "")
                                : "fun(" + POINT + ": " + point + ", " + part.text() + ")",
                            List.of()))
            .toList();
    printer.symbols.locals.pop();
    return PrintedTerm.call(property.name(), parts, List.of());
  }
}
