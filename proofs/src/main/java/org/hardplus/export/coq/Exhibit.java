package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Terms;

/**
 * A certificate with its lemmas found and its statement parsed. Its steps have not been checked.
 */
final class Exhibit {
  /** What a step of the rule {@code axiom} or {@code lemma} takes as true. */
  sealed interface Given {
    Claim claim();
  }

  record BuiltIn(Claim claim) implements Given {}

  record Trusted(Certificate.Cited cite) implements Given {
    @Override
    public Claim claim() {
      return parsed(cite.statement());
    }
  }

  record Earlier(Exhibit exhibit) implements Given {
    @Override
    public Claim claim() {
      return exhibit.claim;
    }
  }

  /** Why Coq is to prove a formula. */
  enum Purpose {
    /** The claim's {@code Theorem}. */
    VERDICT,
    /** The same with its conditions of definedness, as the kernel has it. */
    IN_FULL,
    EXAMPLE,
    /** What other certificates take from this one. */
    LEMMA
  }

  record Aim(Purpose purpose, int step, Assertion assertion) {}

  private final Certificate certificate;
  private final Claim claim;
  private final Map<String, Given> lemmas;
  private final List<Certificate.Cited> cites;

  /** The lemmas are by id. */
  Exhibit(Certificate certificate, Map<String, Given> lemmas) {
    this.certificate = certificate;
    this.claim = parsed(certificate.statement());
    this.lemmas = lemmas;
    this.cites =
        lemmas.values().stream()
            .flatMap(Exhibit::citesOf)
            .distinct()
            .sorted(Comparator.comparing(Certificate.Cited::id))
            .toList();
  }

  private static Stream<Certificate.Cited> citesOf(Given lemma) {
    return lemma instanceof Earlier earlier
        ? earlier.exhibit().cites.stream()
        : Stream.of(((Trusted) lemma).cite());
  }

  private static Claim parsed(String text) {
    return FileParser.parse(new Source("statement", text)).claims().get(0);
  }

  Certificate certificate() {
    return certificate;
  }

  Claim claim() {
    return claim;
  }

  Verdict verdict() {
    return Verdict.named(certificate.verdict()).orElseThrow();
  }

  /** All on which it rests, through lemmas too. */
  List<Certificate.Cited> cites() {
    return cites;
  }

  List<Exhibit> provedLemmas() {
    return lemmas.values().stream()
        .filter(Earlier.class::isInstance)
        .map(lemma -> ((Earlier) lemma).exhibit())
        .toList();
  }

  Optional<Given> lemma(String id) {
    return Optional.ofNullable(lemmas.get(id));
  }

  List<Aim> aims() {
    Statement statement = claim.statement();
    int last = certificate.steps().size() - 1;
    List<Aim> aims = new ArrayList<>();
    if (verdict() == Verdict.REFUTED) {
      aims.add(
          new Aim(
              Purpose.VERDICT,
              last,
              Assertion.failing(statement, certificate.counterexample().orElseThrow())));
    } else {
      boolean vacuous = verdict() == Verdict.VACUOUS;
      Assertion plain = Assertion.plain(statement, vacuous ? Terms.FALSE : statement.goal());
      Assertion full = Assertion.of(vacuous ? statement.vacuity() : statement.truth());
      aims.add(new Aim(Purpose.LEMMA, last, Assertion.of(statement.truth())));
      aims.add(new Aim(Purpose.VERDICT, last, plain));
      if (!full.equals(plain)) {
        aims.add(new Aim(Purpose.IN_FULL, last, full));
      }
    }
    certificate
        .example()
        .ifPresent(
            example ->
                aims.add(
                    new Aim(
                        Purpose.EXAMPLE, example.step(), Assertion.applying(statement, example))));
    return aims;
  }
}
