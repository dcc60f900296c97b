package org.hardplus.checker;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * The files that were given, and the search for a lemma's file. Of all files but a thread's latest
 * only the name is kept, so many need no more memory than a few.
 */
final class Shelf {
  private final List<Path> given;
  private final Map<Path, Certificate.Proved> names = new ConcurrentHashMap<>();
  private final Map<Certificate.Proved, Path> givenByName = new HashMap<>();
  private final ThreadLocal<Map<Path, Certificate>> latest = ThreadLocal.withInitial(Map::of);
  private int indexed;

  Shelf(List<Path> files) {
    given = files;
  }

  Certificate read(Path file) {
    Path real = Listing.real(file);
    Certificate certificate = latest.get().get(real);
    if (certificate == null) {
      certificate = CertificateFiles.read(file);
      latest.set(Map.of(real, certificate));
      names.put(real, certificate.asLemma());
    }
    return certificate;
  }

  /** Looks near the file that uses the lemma, and then among all that were given. */
  Path fileOf(Certificate.Proved lemma, Path user) {
    List<Path> near = CertificateFiles.near(user, lemma.id());
    for (Path candidate : near) {
      if (nameIn(candidate).equals(lemma)) {
        return candidate;
      }
    }
    Path elsewhere = amongGiven(lemma);
    if (elsewhere == null) {
      String detail = near.isEmpty() ? "" : ": " + near.get(0) + " has another statement";
      throw new Rejection("the lemma " + lemma.id() + " is missing" + detail);
    }
    return elsewhere;
  }

  private synchronized @Nullable Path amongGiven(Certificate.Proved lemma) {
    given.stream().skip(indexed).forEach(file -> givenByName.putIfAbsent(nameIn(file), file));
    indexed = given.size();
    return givenByName.get(lemma);
  }

  private Certificate.Proved nameIn(Path file) {
    Certificate.Proved known = names.get(Listing.real(file));
    return known == null ? read(file).asLemma() : known;
  }
}
