package org.hardplus.checker.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Work;

/** The defs of the file prelude.claims. They are ordinary defs, which a certificate spells out. */
final class Prelude {
  private static final Scope SCOPE =
      Work.countedApart(
          () -> FileParser.parse(Source.bundled(Prelude.class, "prelude.claims")).scope());

  private Prelude() {}

  static Optional<Named> offered(String name) {
    return name.startsWith("deriv_") ? Optional.empty() : named(name);
  }

  static Term call(String name, Term... arguments) {
    return Term.of(named(name).orElseThrow(), List.of(arguments));
  }

  private static Optional<Named> named(String name) {
    return SCOPE.definitions().getOrDefault(name, Set.of()).stream().findFirst();
  }
}
