package org.hardplus.checker;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;

/** All that {@code verify} finds, and its report. The matches are those of {@code --against}. */
public record Verification(List<Replay.Result> results, List<Against.Match> matches) {
  public static Verification of(List<Path> paths, Optional<Path> against) {
    Loader loader = new Loader();
    List<ClaimFile> files =
        Listing.ofClaims(against.stream().toList()).files().stream()
            .map(path -> load(loader, path))
            .toList();
    Replay replay = new Replay(paths);
    return new Verification(replay.results(), Against.match(files, replay.theorems()));
  }

  private static ClaimFile load(Loader loader, Path path) {
    try {
      return loader.file(path);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  public boolean passed() {
    return rejected() == 0 && unmatched() == 0;
  }

  private long rejected() {
    return results.stream().filter(Replay.Rejected.class::isInstance).count();
  }

  private long unmatched() {
    return matches.stream().filter(match -> match.objection().isPresent()).count();
  }

  public void print(PrintWriter out) {
    for (Replay.Result result : results) {
      if (result instanceof Replay.Rejected rejected) {
        out.println(Display.line("REJECTED " + rejected.id() + " (" + result.file() + ")"));
        out.println(Display.block("  ", rejected.reason()));
      } else {
        Theorem theorem = ((Replay.Accepted) result).theorem();
        out.println(
            Display.line(theorem.verdict() + " " + theorem.id() + " (" + result.file() + ")"));
        print(theorem, out);
      }
      out.println();
    }
    for (Against.Match match : matches) {
      String met =
          match
              .theorem()
              .map(theorem -> theorem.verdict() + " by " + theorem.id())
              .orElse("no certificate, as expected");
      String mark = match.objection().isEmpty() ? "matched " : "UNMATCHED ";
      out.println(Display.line(mark + match.claim().id() + ": " + match.objection().orElse(met)));
    }
    long accepted = results.size() - rejected();
    out.println("Certificates: " + accepted + " accepted, " + rejected() + " rejected.");
    if (!matches.isEmpty()) {
      out.println(
          "Claims: " + (matches.size() - unmatched()) + " matched, " + unmatched() + " unmatched.");
    }
  }

  private static void print(Theorem theorem, PrintWriter out) {
    print(theorem.claim(), "  ", out);
    if (theorem.counterexample().isPresent()) {
      Certificate.Counterexample found = theorem.counterexample().get();
      String how = found.failure().undefined() ? "undefined" : "false";
      String where = found.point().isEmpty() ? "" : " at " + Display.point(found.point());
      out.println(Display.line("  The claim is " + how + where + "."));
    }
    for (Theorem.Citation citation : theorem.citations()) {
      out.println(Display.line("  Rests on the cited statement " + citation.id() + ":"));
      print(citation.claim(), "    ", out);
    }
  }

  /** Prints what was parsed, not what was written, and warns of names that look like others. */
  private static void print(Claim claim, String indent, PrintWriter out) {
    String text = claim.text(new StatementPrinter());
    out.println(Display.block(indent, text));
    Set<String> seen = new HashSet<>();
    Tokens tokens = new Tokens(claim.name().source());
    for (Token word = tokens.next(); word.kind() != Token.Kind.END; word = tokens.next()) {
      if (word.kind() == Token.Kind.NAME && seen.add(word.text())) {
        String spelling = Display.spelling(word.text());
        if (!spelling.equals(word.text())) {
          out.println(indent + "The name " + word.text() + " is spelled " + spelling + ".");
        }
      }
    }
  }
}
