package org.hardplus.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.Listing;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.report.Outcome;

/**
 * The claims that a run decides, in the order of its report.
 *
 * @param standard what every claim may use
 * @param files the files that hold the claims, or import them
 * @param quiet the ids of the lemmas that are listed only if they fail
 */
public record Selection(
    StandardLibrary standard, List<ClaimFile> files, List<Claim> claims, Set<String> quiet) {
  /** Every claim and lemma of the files themselves, and of the files below the folders. */
  public static Selection ofFiles(List<Path> paths) {
    List<Path> found = Listing.ofClaims(paths).files();
    // First, since another thread may be reading it and so initialising the parser's classes.
    StandardLibrary standard = StandardLibrary.BUNDLED;
    standard.readStart();
    Loader loader = new Loader();
    Set<ClaimFile> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<ClaimFile> files =
        found.stream().map(path -> load(loader, path)).filter(seen::add).toList();
    Set<ClaimFile> imported = Collections.newSetFromMap(new IdentityHashMap<>());
    files.forEach(file -> imported.addAll(file.imports()));
    List<Claim> claims = new ArrayList<>();
    for (ClaimFile file : files) {
      List<Claim> own = withoutCites(file);
      if (own.isEmpty() && !imported.contains(file)) {
        throw new InputError(file.source().name(), 1, 1, "this file has no claims");
      }
      claims.addAll(own);
    }
    boolean ignoreCase = found.stream().limit(1).anyMatch(ClaimFiles::ignoresCase);
    return new Selection(standard, files, Ids.distinct(claims, ignoreCase), Set.of());
  }

  /** The claims of a text, which may import the bundled libraries. */
  public static Selection ofText(String name, String claims) {
    return inFile(name, claims, file -> ofFiles(List.of(file)));
  }

  /** The definitions of such a text. */
  public static Scope scopeOf(String text) {
    return inFile("definitions", text, file -> load(new Loader(), file).scope());
  }

  /** Imports are resolved only for files. In a folder of its own, this one finds no others. */
  private static <T> T inFile(String name, String text, Function<Path, T> reader) {
    try {
      Path folder = Files.createTempDirectory("hardplus");
      Path file = folder.resolve(name + ".claims");
      try {
        return reader.apply(Files.writeString(file, text));
      } finally {
        Files.deleteIfExists(file);
        Files.delete(folder);
      }
    } catch (IOException failure) {
      throw InputError.cannot("write", Path.of(System.getProperty("java.io.tmpdir")), failure);
    }
  }

  private static ClaimFile load(Loader loader, Path path) {
    try {
      return loader.file(path);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  public static List<Claim> withoutCites(ClaimFile file) {
    return file.claims().stream().filter(claim -> claim.kind() != Claim.Kind.CITE).toList();
  }

  /** The cites of the files and of all that they import, under ids that no claim has. */
  List<Claim> cites() {
    List<Claim> all = new ArrayList<>(claims);
    declared().filter(claim -> claim.kind() == Claim.Kind.CITE).forEach(all::add);
    return Ids.distinct(all, false).subList(claims.size(), all.size());
  }

  /** The claim that this one names as its repair. One in its own file comes before any other. */
  Optional<Claim> repairOf(Claim refuted) {
    String name = refuted.notes().repair();
    return Stream.concat(claims.stream(), declared())
        .filter(claim -> claim.kind() != Claim.Kind.CITE)
        .filter(claim -> claim.id().equals(name) || claim.name().text().equals(name))
        .min(Comparator.comparing(claim -> !claim.name().source().equals(refuted.name().source())));
  }

  private Stream<Claim> declared() {
    Set<ClaimFile> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return files.stream()
        .flatMap(file -> file.withImports().stream())
        .filter(seen::add)
        .flatMap(file -> file.claims().stream());
  }

  public boolean lists(Outcome outcome) {
    return !outcome.isExpected() || !quiet.contains(outcome.claim().id());
  }
}
