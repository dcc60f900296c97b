package org.hardplus.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Wording;
import org.hardplus.report.Outcome;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.store.StoredCertificates;

/** Claims that are derived from those in a file, to be decided beside them. */
final class Variants {
  private static final String WHERE_DEFINED = "_where_defined";

  private Variants() {}

  /** What a cite says, as a claim that a certificate can refute. */
  static Claim doubted(Claim cite) {
    return new Claim(
        Claim.Kind.CLAIM,
        cite.id(),
        cite.name(),
        cite.title(),
        cite.statement(),
        Verdict.REFUTED,
        cite.notes(),
        List.of());
  }

  /** A claim with another statement, named after this one. */
  static Claim amended(Claim claim, String suffix, ClaimText text, Predicate<String> isTaken) {
    String id = Printer.unusedName(claim.id() + suffix, isTaken);
    return Ids.renamed(text.parse(StoredCertificates.nameOf(id)).claims().get(0), id);
  }

  /** The claim with the further assumptions that each of its parts is defined. */
  static Claim whereDefined(Claim claim, Predicate<String> isTaken) {

    String id = Printer.unusedName(claim.id() + WHERE_DEFINED, isTaken);
    Token name = claim.name();
    // A script that was meant to prove the claim may well prove this.
    boolean proving =
        claim.expected() != Verdict.REFUTED
            && claim.script().stream()
                .noneMatch(word -> word.is("counterexample") || word.is("example"));
    return new Claim(
        Claim.Kind.CLAIM,
        id,
        new Token(
            name.kind(),
            StoredCertificates.nameOf(id),
            name.source(),
            name.line(),
            name.offset(),
            name.end()),
        name.text() + ", wherever it is defined",
        narrowed(claim.statement()),
        Verdict.PROVED,
        Outcome.NO_NOTES,
        proving ? claim.script() : List.of());
  }

  /** Notation cannot spell those assumptions, so a statement that has some says "where defined". */
  private static Statement narrowed(Statement statement) {
    Stream<Wording.Word> more =
        Stream.of("where", "defined").map(word -> new Wording.Word(" ", word, Optional.empty()));
    Optional<Wording> wording =
        statement
            .wording()
            .map(old -> new Wording(Stream.concat(old.words().stream(), more).toList()));
    return new Statement(
            statement.variables(),
            statement.assumptions(),
            statement.goal(),
            wording,
            statement.granted())
        .whereDefined();
  }
}
