package org.hardplus.checker.syntax;

import java.util.List;
import java.util.Optional;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.statement.Verdict;

/**
 * A statement as it stands in a file. Only {@code statement} has a meaning for the kernel.
 *
 * @param id the name, after the library's name and a dot if the claim is bundled
 * @param title the quoted text after the name, which for a cite is its source; may be empty
 * @param script the tokens from {@code proof} to its {@code qed}; empty if there is no script
 */
public record Claim(
    Kind kind,
    String id,
    Token name,
    String title,
    Statement statement,
    Verdict expected,
    Notes notes,
    List<Token> script) {

  /** A lemma is a claim that only serves others; a cite is taken on trust. */
  public enum Kind {
    CLAIM,
    LEMMA,
    CITE;

    /** The word that opens it in a text that stands alone. */
    public String keyword() {
      return this == CITE ? "cite" : "claim";
    }
  }

  /** The heading above the claim, its place in a paper, and the claim that repairs it, or "". */
  public record Notes(String section, String place, String repair, Optional<Finding> finding) {}

  /** The author's view of a refuted claim: how grave the fault is, and why it is one. */
  public record Finding(Fault fault, String sentence) {}

  /** The kinds of finding, gravest first. A file writes them in lower case. */
  public enum Fault {
    ERROR,
    CORNER,
    MISPRINT
  }

  public Claim withTitle(String other) {
    return new Claim(kind, id, name, other, statement, expected, notes, script);
  }

  /** The claim as text that stands alone, with the definitions that it needs. */
  public String text(StatementPrinter printer) {
    return printer.print(kind.keyword(), name.text(), title, statement);
  }
}
