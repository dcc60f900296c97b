package org.hardplus.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Work;

/** The statements of the file axioms.claims. A certificate can use these and add none. */
public final class Axioms {
  private static final String FILE = "axioms.claims";
  private static final List<Claim> ALL = Work.countedApart(Axioms::load);

  private Axioms() {}

  public static List<Claim> all() {
    return ALL;
  }

  public static Optional<Claim> named(String name) {
    return ALL.stream().filter(axiom -> axiom.id().equals(name)).findFirst();
  }

  static Optional<Term> formula(String name) {
    return named(name).map(axiom -> axiom.statement().truth());
  }

  private static List<Claim> load() {
    try (InputStream stream = Objects.requireNonNull(Axioms.class.getResourceAsStream(FILE))) {
      return FileParser.parse(new Source(FILE, new String(stream.readAllBytes(), UTF_8))).claims();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
