package org.hardplus.report.argument;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.hardplus.checker.term.Named;
import org.hardplus.report.reading.Notion;

/** How a proof speaks of the axioms, rules and standard lemmas. */
public final class Glossary {
  /** How much a reader wants to hear of something, least first. */
  enum Role {
    /** Bookkeeping, which is never mentioned. */
    QUIET,
    /** Its equations are used without being written out. */
    UNWRITTEN,
    /** Its equations are written out, but not derived. */
    LAW,
    KEY
  }

  /** The words may be empty, and may hold the place {0} or {1} for a variable's value. */
  record Gloss(Role role, String words) {}

  private static final Properties ENTRIES = load();

  private Glossary() {}

  private static Properties load() {
    try (InputStream stream = Glossary.class.getResourceAsStream("glossary.properties")) {
      Properties entries = new Properties();
      entries.load(Objects.requireNonNull(stream));
      return entries;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Set<String> ids() {
    return ENTRIES.stringPropertyNames();
  }

  static Optional<Gloss> of(String id) {
    return Optional.ofNullable(ENTRIES.getProperty(id))
        .map(entry -> (entry + " ").split(" ", 2))
        .map(parts -> new Gloss(Role.valueOf(parts[0]), parts[1].strip()));
  }

  /** What is a step in a proof about sums may be mere bookkeeping in one about vectors. */
  static String inNotation(String id) {
    return ENTRIES.containsKey("notation." + id) ? "notation." + id : id;
  }

  static Role role(String id) {
    return of(id).map(Gloss::role).orElse(Role.KEY);
  }

  /** The prover gets equations from the order of exp, where a reader would use its laws. */
  static void forEquation(Set<Ground> grounds) {
    if (grounds.remove(words("std.exp_values_ordered"))) {
      grounds.add(words("exp_log"));
    }
  }

  /** How a proof speaks of unfolding a def. One that only the parser calls has words, or none. */
  static Optional<Ground> unfolding(Named named) {
    if (!Notion.isEncoding(named)) {
      return Optional.of(new Ground.Unfolding(named.name()));
    }
    return unfolded(named.name()).map(Ground::of);
  }

  /** The words for the def that only the parser calls. */
  public static Optional<String> unfolded(String name) {
    return phrase("def." + name.replaceAll("_\\d+", ""));
  }

  static Ground words(String id) {
    return Ground.of(of(id).orElseThrow().words());
  }

  /** The words for a lemma, if it has some that stand without the values of its variables. */
  public static Optional<String> phrase(String id) {
    return of(id).map(Gloss::words).filter(words -> !words.isEmpty() && !words.contains("{"));
  }

  public static boolean isBookkeeping(String id) {
    return role(id) == Role.QUIET;
  }
}
