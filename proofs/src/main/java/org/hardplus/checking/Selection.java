package org.hardplus.checking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.InputError;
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
  /** Every claim and lemma of the files themselves. */
  public static Selection ofFiles(List<Path> paths) {
    Loader loader = new Loader();
    List<ClaimFile> files = new ArrayList<>();
    List<Claim> claims = new ArrayList<>();
    Map<String, Claim> byId = new HashMap<>();
    for (Path path : paths) {
      ClaimFile file = load(loader, path);
      if (files.stream().anyMatch(earlier -> earlier == file)) {
        continue;
      }
      files.add(file);
      List<Claim> own = withoutCites(file);
      if (own.isEmpty()) {
        throw new InputError(path.toString(), 1, 1, "this file has no claims");
      }
      for (Claim claim : own) {
        Claim earlier = byId.putIfAbsent(claim.id(), claim);
        if (earlier != null) {
          throw claim
              .name()
              .error(
                  "the name "
                      + claim.name().quoted()
                      + " is already used in "
                      + earlier.name().source().name()
                      + " on line "
                      + earlier.name().line()
                      + ", and their certificates would share a file");
        }
      }
      claims.addAll(own);
    }
    return new Selection(Library.standard(loader), files, claims, Set.of());
  }

  private static ClaimFile load(Loader loader, Path path) {
    try {
      return loader.file(path);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  static List<Claim> withoutCites(ClaimFile file) {
    return file.claims().stream().filter(claim -> claim.kind() != Claim.Kind.CITE).toList();
  }

  public boolean lists(Outcome outcome) {
    return !outcome.isExpected() || !quiet.contains(outcome.claim().id());
  }
}
