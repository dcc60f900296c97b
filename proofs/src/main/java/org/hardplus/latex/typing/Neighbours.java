package org.hardplus.latex.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.latex.math.Syntax;

/**
 * Prints terms that are added, multiplied or compared. An identity matrix or a vector of ones among
 * them takes its size from the array next to it.
 */
record Neighbours(ClaimPrinter printer) {
  List<PrintedTerm> print(List<Syntax> terms) {
    List<Optional<PrintedTerm>> sized =
        terms.stream()
            .map(
                term ->
                    hasOpenSize(term)
                        ? Optional.<PrintedTerm>empty()
                        : Optional.of(printer.term(term)))
            .toList();
    Optional<String> outer = printer.sizeBeside;
    List<PrintedTerm> all = new ArrayList<>();
    for (Optional<PrintedTerm> known : sized) {
      int at = all.size();
      if (known.isEmpty()) {
        printer.sizeBeside =
            sizes(sized.subList(at, sized.size()))
                .findFirst()
                .or(() -> sizes(sized.subList(0, at)).reduce((earlier, later) -> later))
                .or(() -> outer);
      }
      all.add(known.orElseGet(() -> printer.term(terms.get(at))));
    }
    printer.sizeBeside = outer;
    return all;
  }

  private static Stream<String> sizes(List<Optional<PrintedTerm>> terms) {
    return terms.stream().flatMap(Optional::stream).flatMap(term -> term.sizes().stream());
  }

  private static boolean hasOpenSize(Syntax term) {
    return term instanceof Syntax.Compound compound
        && switch (compound.verb()) {
          case IDENTITY, ONES -> true;
          case SUM -> term.parts().stream().allMatch(Neighbours::hasOpenSize);
          case NEGATE, PRODUCT, TIMES, DIVIDE, TRANSPOSE, RAISED_T ->
              term.parts().stream().anyMatch(Neighbours::hasOpenSize);
          default -> false;
        };
  }
}
