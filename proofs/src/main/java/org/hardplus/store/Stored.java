package org.hardplus.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.exact.LimitException;

/**
 * What matters of a certificate that an earlier run left.
 *
 * @param needs the lemmas that it does not embed
 */
record Stored(
    Certificate.Proved name, String verdict, List<String> cites, List<Certificate.Proved> needs) {
  /**
   * Empty for a file that Hardplus would not have written: no certificate, or under another name.
   */
  static Optional<Stored> in(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      Certificate certificate = CertificateFiles.read(file);
      boolean ours = isNamedFor(file, certificate.id());
      return ours ? Optional.of(of(certificate)) : Optional.empty();
    } catch (InputError | LimitException noCertificate) {
      return Optional.empty();
    }
  }

  /** The id comes from the file, so it may be any text. */
  private static boolean isNamedFor(Path file, String id) {
    return !id.contains("\0")
        && file.equals(FileNames.in(file.resolveSibling(""), id, CertificateFiles.EXTENSION));
  }

  private static Stored of(Certificate certificate) {
    List<Certificate.Proved> needs =
        certificate.lemmas().stream()
            .filter(
                lemma -> lemma instanceof Certificate.Proved && certificate.embedded().isEmpty())
            .map(Certificate.Proved.class::cast)
            .toList();
    return new Stored(certificate.asLemma(), certificate.verdict(), certificate.cites(), needs);
  }

  /** Whether a proof that rests on this can rest on the theorem instead. */
  boolean isReplacedBy(Theorem theorem) {
    return name.hash().equals(theorem.hash())
        && verdict.equals(theorem.verdict().toString())
        && cites.equals(theorem.citations().stream().map(Theorem.Citation::id).toList());
  }
}
