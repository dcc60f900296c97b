package org.hardplus.store;

import java.util.List;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;

/**
 * A lemma or a cite on which a proof rests.
 *
 * @param entry how a certificate names it
 * @param cites all that it takes on trust
 */
record Support(Certificate.Lemma entry, List<Certificate.Cited> cites) {
  static Support cite(Claim claim) {
    Certificate.Cited cited = new Certificate.Cited(claim.id(), claim.text(new StatementPrinter()));
    return new Support(cited, List.of(cited));
  }

  static Support lemma(Theorem theorem) {
    return new Support(
        new Certificate.Proved(theorem.id(), theorem.hash()),
        theorem.citations().stream().map(Support::asWritten).toList());
  }

  /** The kernel tells cites apart by their text, so two of one id are listed twice. */
  private static Certificate.Cited asWritten(Theorem.Citation citation) {
    return new Certificate.Cited(citation.id(), citation.claim().name().source().text());
  }
}
