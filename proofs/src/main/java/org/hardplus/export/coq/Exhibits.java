package org.hardplus.export.coq;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;

/** Reads certificates, and finds their lemmas where {@code verify} does. Equal ones become one. */
final class Exhibits {
  private record Content(Certificate certificate, Map<String, Exhibit.Given> lemmas) {}

  /** A certificate, and the file from which its lemmas are looked for. */
  private record Position(Path file, Certificate.Proved name, boolean embedded) {}

  private final List<Path> given;
  private final Map<Path, Certificate> files = new HashMap<>();
  private final Map<Position, Exhibit> byPosition = new HashMap<>();
  private final Map<Content, Exhibit> byContent = new HashMap<>();

  Exhibits(List<Path> given) {
    this.given = given;
  }

  Exhibit in(Path file) {
    return exhibit(file, read(file), false);
  }

  private Certificate read(Path file) {
    return files.computeIfAbsent(file, CertificateFiles::read);
  }

  private Exhibit exhibit(Path file, Certificate certificate, boolean embedded) {
    Position position = new Position(file, certificate.asLemma(), embedded);
    Exhibit known = byPosition.get(position);
    if (known == null) {
      Map<String, Exhibit.Given> lemmas = new LinkedHashMap<>();
      for (Certificate.Lemma lemma : certificate.lemmas()) {
        lemmas.put(
            lemma.id(),
            lemma instanceof Certificate.Cited cited
                ? new Exhibit.Trusted(cited)
                : new Exhibit.Earlier(find((Certificate.Proved) lemma, file)));
      }
      known =
          byContent.computeIfAbsent(
              new Content(certificate, lemmas), content -> new Exhibit(certificate, lemmas));
      byPosition.put(position, known);
    }
    return known;
  }

  private Exhibit find(Certificate.Proved lemma, Path user) {
    Predicate<Certificate> named =
        found -> found.id().equals(lemma.id()) && found.hash().equals(lemma.hash());
    Optional<Certificate> embedded = read(user).embedded().stream().filter(named).findFirst();
    if (embedded.isPresent()) {
      return exhibit(user, embedded.get(), true);
    }
    return in(
        Stream.concat(CertificateFiles.near(user, lemma.id()).stream(), given.stream())
            .filter(file -> named.test(read(file)))
            .findFirst()
            .orElseThrow(() -> new InputError(user, "the lemma " + lemma.id() + " is missing")));
  }
}
