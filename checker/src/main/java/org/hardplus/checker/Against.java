package org.hardplus.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement.Meaning;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;

/** Holds theorems against a file that says what they should state. Names count for nothing. */
public final class Against {
  /** A claim of the file, the theorem of its statement if any, and why that will not do. */
  public record Match(Claim claim, Optional<Theorem> theorem, Optional<String> objection) {}

  private Against() {}

  static List<Match> match(List<ClaimFile> files, List<Theorem> theorems) {
    List<Match> matches = new ArrayList<>();
    for (ClaimFile file : files) {
      List<Match> own = match(file, theorems);
      if (own.isEmpty() && files.stream().noneMatch(other -> other.imports().contains(file))) {
        throw new InputError(file.source().name(), 1, 1, "this file has no claims");
      }
      matches.addAll(own);
    }
    return matches;
  }

  private static List<Match> match(ClaimFile file, List<Theorem> theorems) {
    Map<Meaning, List<Theorem>> byMeaning =
        theorems.stream().collect(Collectors.groupingBy(theorem -> meaning(theorem.claim())));
    Set<Meaning> trusted =
        file.withImports().stream()
            .flatMap(part -> part.claims().stream())
            .filter(claim -> claim.kind() == Claim.Kind.CITE)
            .map(Against::meaning)
            .collect(Collectors.toSet());
    List<Match> matches = new ArrayList<>();
    for (Claim claim : file.claims()) {
      if (claim.kind() != Claim.Kind.CITE) {
        matches.add(best(claim, byMeaning.getOrDefault(meaning(claim), List.of()), trusted));
      }
    }
    return matches;
  }

  private static Meaning meaning(Claim claim) {
    return claim.statement().meaning();
  }

  private static Match best(Claim claim, List<Theorem> theorems, Set<Meaning> trusted) {
    if (theorems.isEmpty()) {
      Optional<String> objection =
          claim.expected() == Verdict.UNKNOWN
              ? Optional.empty()
              : Optional.of("no accepted certificate has this statement");
      return new Match(claim, Optional.empty(), objection);
    }
    Theorem best =
        theorems.stream()
            .filter(theorem -> objection(claim, theorem, trusted).isEmpty())
            .findFirst()
            .orElse(theorems.get(0));
    return new Match(claim, Optional.of(best), objection(claim, best, trusted));
  }

  private static Optional<String> objection(Claim claim, Theorem theorem, Set<Meaning> trusted) {
    if (theorem.verdict() != claim.expected()) {
      return Optional.of(
          theorem.id() + " is " + theorem.verdict() + ", but the file expects " + claim.expected());
    }
    for (Theorem.Citation citation : theorem.citations()) {
      if (!trusted.contains(meaning(citation.claim()))) {
        String cites = theorem.id() + " cites " + citation.id();
        return Optional.of(cites + ", a statement that the file neither cites nor imports");
      }
    }
    return Optional.empty();
  }
}
