package org.hardplus.checker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.Replay.Accepted;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.Statement.Meaning;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;

/** Holds theorems against a file that says what they should state. Names count for nothing. */
public final class Against {
  /** A claim of the file, the certificate of its statement if any, and why that will not do. */
  public record Match(Claim claim, Optional<Accepted> certificate, Optional<String> objection) {
    public Optional<Theorem> theorem() {
      return certificate.map(Accepted::theorem);
    }
  }

  private Against() {}

  static List<Match> match(List<ClaimFile> files, List<Accepted> accepted) {
    Stream<Accepted> offered = files.isEmpty() ? Stream.empty() : accepted.stream();
    Map<Meaning, List<Accepted>> byMeaning =
        offered.collect(Collectors.groupingBy(each -> meaning(each.theorem().claim())));
    List<Match> matches = new ArrayList<>();
    for (ClaimFile file : files) {
      List<Match> own = match(file, byMeaning);
      if (own.isEmpty() && files.stream().noneMatch(other -> other.imports().contains(file))) {
        throw new InputError(file.source().name(), 1, 1, "this file has no claims");
      }
      matches.addAll(own);
    }
    return matches;
  }

  private static List<Match> match(ClaimFile file, Map<Meaning, List<Accepted>> byMeaning) {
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

  static Meaning meaning(Claim claim) {
    return claim.statement().meaning();
  }

  private static Match best(Claim claim, List<Accepted> offered, Set<Meaning> trusted) {
    if (offered.isEmpty()) {
      Optional<String> objection =
          claim.expected() == Verdict.UNKNOWN
              ? Optional.empty()
              : Optional.of("no accepted certificate has this statement");
      return new Match(claim, Optional.empty(), objection);
    }
    // A known contradiction in the assumptions outranks any proof from them.
    Comparator<Theorem> rank =
        Comparator.comparing((Theorem theorem) -> theorem.verdict() != Verdict.VACUOUS)
            .thenComparing(theorem -> objection(claim, theorem, trusted).isPresent())
            .thenComparing(Theorem::mayBeVacuous);
    Accepted best = Collections.min(offered, Comparator.comparing(Accepted::theorem, rank));
    return new Match(claim, Optional.of(best), objection(claim, best.theorem(), trusted));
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
