package org.hardplus.checker;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.syntax.Claim;

/** The text that {@code verify} prints. It shows what was parsed, never what was written. */
record Report(PrintWriter out) {

  void print(Verification found) {
    for (Replay.Result result : found.results()) {
      String file = " (" + result.file() + ")";
      if (result instanceof Replay.Rejected rejected) {
        line("REJECTED " + Display.title(rejected.id(), Display.WIDTH) + file);
        out.println(Display.block("  ", rejected.reason()));
      } else {
        Theorem theorem = ((Replay.Accepted) result).theorem();
        line(theorem.verdict() + " " + theorem.id() + file);
        print(theorem);
      }
      out.println();
    }
    found.matches().forEach(this::print);
    found.skipped().forEach(this::line);
    for (Map.Entry<String, List<Replay.Accepted>> shared : found.sharedIds().entrySet()) {
      List<Path> files = shared.getValue().stream().map(Replay.Accepted::file).toList();
      line("DIFFERENT statements have the id " + shared.getKey() + ": " + files);
    }
    Map<String, Integer> counts = new TreeMap<>();
    found.accepted().forEach(each -> counts.merge(finding(each.theorem()), 1, Integer::sum));
    StringJoiner verdicts = new StringJoiner(", ", "Verdicts: ", ".").setEmptyValue("No verdicts.");
    counts.forEach((finding, count) -> verdicts.add(count + " " + finding));
    line(verdicts.toString());
    long accepted = found.results().size() - found.rejected();
    line("Certificates: " + accepted + " accepted, " + found.rejected() + " rejected.");
    if (!found.matches().isEmpty()) {
      long matched = found.matches().size() - found.unmatched();
      line("Claims: " + matched + " matched, " + found.unmatched() + " unmatched.");
    }
  }

  /** The verdict, with the distinctions that matter to a reader. */
  private static String finding(Theorem theorem) {
    return theorem
        .counterexample()
        .map(found -> found.failure().undefined() ? "refuted (undefined)" : "refuted (false)")
        .orElse(theorem.verdict() + (theorem.mayBeVacuous() ? " (not shown to apply)" : ""));
  }

  private void print(Against.Match match) {
    Optional<String> met = match.theorem().map(by -> finding(by) + " by " + by.id());
    String outcome = match.objection().or(() -> met).orElse("no certificate, as expected");
    String mark = match.objection().isEmpty() ? "matched " : "UNMATCHED ";
    String file = match.certificate().map(by -> " (" + by.file() + ")").orElse("");
    line(mark + match.claim().id() + ": " + outcome + file);
  }

  private void print(Theorem theorem) {
    print(theorem.claim(), "  ");
    if (theorem.counterexample().isPresent()) {
      Certificate.Counterexample found = theorem.counterexample().get();
      String how = found.failure().undefined() ? "undefined" : "false";
      String point = Display.point(Points.printed(found.point()));
      say("  The claim is " + how + (point.isEmpty() ? "" : " at " + point) + ".");
    }
    if (theorem.mayBeVacuous()) {
      say("  No point that meets the assumptions is given; they may contradict each other.");
    }
    for (Theorem.Citation citation : theorem.citations()) {
      say("  Rests on the cited statement " + citation.id() + ":");
      print(citation.claim(), "    ");
    }
  }

  private void print(Claim claim, String indent) {
    out.println(Display.block(indent, Display.statement(claim)));
    if (!claim.statement().granted().isEmpty()) {
      say(indent + "It is assumed that the expectations, suprema and infima exist and are finite.");
    }
    LookAlikes.warnings(claim).forEach(warning -> out.println(indent + warning));
  }

  /** A file's name could use blanks to start what looks like a new line. */
  private void line(String text) {
    say(Display.collapsed(text));
  }

  private void say(String text) {
    out.println(Display.line(text));
  }
}
