package org.hardplus.checker;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.term.Rejection;

/**
 * The files that were given, and the search for a lemma's file. Of all files but the latest only
 * the name is kept, so many need no more memory than a few.
 */
final class Shelf {
  private final List<Path> given;
  private final Map<Path, Certificate.Proved> names = new HashMap<>();
  private final Map<Certificate.Proved, Path> givenByName = new HashMap<>();
  private Map<Path, Certificate> latest = Map.of();

  Shelf(List<Path> files) {
    given = files;
  }

  Certificate read(Path file) {
    Path real = Listing.real(file);
    Certificate certificate = latest.get(real);
    if (certificate == null) {
      certificate = CertificateFiles.read(file);
      latest = Map.of(real, certificate);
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
    if (givenByName.isEmpty()) {
      given.forEach(file -> givenByName.putIfAbsent(nameIn(file), file));
    }
    Path elsewhere = givenByName.get(lemma);
    if (elsewhere == null) {
      String detail = near.isEmpty() ? "" : ": " + near.get(0) + " has another statement";
      throw new Rejection("the lemma " + lemma.id() + " is missing" + detail);
    }
    return elsewhere;
  }

  private Certificate.Proved nameIn(Path file) {
    Certificate.Proved known = names.get(Listing.real(file));
    return known == null ? read(file).asLemma() : known;
  }
}
