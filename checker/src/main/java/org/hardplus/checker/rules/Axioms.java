package org.hardplus.checker.rules;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.exact.Work;

/** The statements of the file axioms.claims. A certificate can use these and add none. */
public final class Axioms {
  private static final Source TEXT =
      Source.bundled("/org/hardplus/checker/rules/", "axioms.claims");
  private static final List<Claim> ALL = Work.countedApart(() -> FileParser.parse(TEXT).claims());

  private Axioms() {}

  public static List<Claim> all() {
    return ALL;
  }

  public static Optional<Claim> named(String name) {
    return ALL.stream().filter(axiom -> axiom.id().equals(name)).findFirst();
  }
}
