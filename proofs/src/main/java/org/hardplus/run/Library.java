package org.hardplus.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.hardplus.checker.InputError;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;

/** Selects claims from the bundled libraries. */
public final class Library {
  private static final String STANDARD = "std";
  private static final String EXHAUSTIVE = ".exhaustive";

  private Library() {}

  /** The bundled libraries of papers, in the order of the audit. */
  public static List<String> papers() {
    try (InputStream list =
        Objects.requireNonNull(Library.class.getResourceAsStream("papers.txt"))) {
      return new String(list.readAllBytes(), UTF_8).lines().filter(Loader::isBundled).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static List<ClaimFile> standard() {
    return Loader.library(STANDARD).withImports();
  }

  /**
   * The claims with these ids or prefixes; with no names, those of all the papers. A paper's slow
   * instances are in its part "exhaustive", which imports the rest.
   */
  public static Selection select(List<String> names, boolean exhaustive) {
    List<String> libraries = new ArrayList<>(papers());
    if (!names.isEmpty()) {
      libraries.add(0, STANDARD);
    }
    return select(libraries, names.isEmpty() ? List.of("") : names, exhaustive);
  }

  static Selection select(List<String> libraries, List<String> names, boolean exhaustive) {
    List<ClaimFile> files = new ArrayList<>();
    List<Claim> candidates = new ArrayList<>();
    for (String library : libraries) {
      if (names.stream()
          .anyMatch(name -> library.startsWith(name) || name.startsWith(library + "."))) {
        boolean more = exhaustive && Loader.isBundled(library + EXHAUSTIVE);
        ClaimFile top = Loader.library(more ? library + EXHAUSTIVE : library);
        files.add(top);
        candidates.addAll(bySection(top, library));
      }
    }
    Set<String> selected = new HashSet<>();
    Set<String> listed = new HashSet<>();
    for (String name : names) {
      List<Claim> matches = matches(name, candidates);
      if (matches.isEmpty()) {
        throw new InputError(
            "no bundled claim has the id or prefix '"
                + name
                + "'; an id is LIBRARY.NAME, and the libraries are "
                + String.join(", ", libraries));
      }
      boolean onlyLemmas = matches.stream().allMatch(claim -> claim.kind() == Claim.Kind.LEMMA);
      for (Claim claim : matches) {
        boolean shown = onlyLemmas || claim.kind() == Claim.Kind.CLAIM;
        if (shown) {
          listed.add(claim.id());
        }
        // A lemma that rests on a cite is checked only if it is asked for or a proof uses it.
        if (shown || claim.expected() != Verdict.CONDITIONAL) {
          selected.add(claim.id());
        }
      }
    }
    List<Claim> claims =
        candidates.stream().filter(claim -> selected.contains(claim.id())).toList();
    selected.removeAll(listed);
    return new Selection(StandardLibrary.BUNDLED, files, claims, selected);
  }

  private static List<Claim> bySection(ClaimFile index, String library) {
    Map<String, List<Claim>> sections = new LinkedHashMap<>();
    Set<String> ids = new HashSet<>();
    for (ClaimFile part : index.withImports()) {
      for (Claim claim : Selection.withoutCites(part)) {
        if (claim.id().startsWith(library + ".")) {
          if (!ids.add(claim.id())) {
            throw claim.name().error("another part of the library already has " + claim.id());
          }
          sections
              .computeIfAbsent(claim.notes().section(), section -> new ArrayList<>())
              .add(claim);
        }
      }
    }
    return sections.values().stream().flatMap(List::stream).toList();
  }

  /**
   * The claim of that id; failing that, those with the prefix; failing that, those of that part.
   */
  private static List<Claim> matches(String name, List<Claim> claims) {
    List<Claim> found = claims.stream().filter(claim -> claim.id().equals(name)).toList();
    if (found.isEmpty()) {
      found = claims.stream().filter(claim -> claim.id().startsWith(name)).toList();
    }
    if (found.isEmpty()) {
      String file = name.replace('.', '/') + ".claims";
      found = claims.stream().filter(claim -> claim.name().source().name().equals(file)).toList();
    }
    return found;
  }
}
