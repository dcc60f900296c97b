package org.hardplus.checking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.hardplus.checker.InputError;
import org.hardplus.checker.Listing;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;

/**
 * The claims that a run decides, in the order of its report.
 *
 * @param standard the files of the standard library, which every claim may use
 * @param files the files that hold the claims, or import them
 * @param quiet the ids of the lemmas that are listed only if they fail
 */
public record Selection(
    List<ClaimFile> standard, List<ClaimFile> files, List<Claim> claims, Set<String> quiet) {
  /** Every claim and lemma of the files themselves, and of the files below the folders. */
  public static Selection ofFiles(List<Path> paths) {
    List<Path> found = Listing.ofClaims(paths).files();
    // First, since another thread may be reading it and so initialising the parser's classes.
    List<ClaimFile> standard = Library.standard();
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

  public boolean lists(Outcome outcome) {
    return !outcome.isExpected() || !quiet.contains(outcome.claim().id());
  }
}
