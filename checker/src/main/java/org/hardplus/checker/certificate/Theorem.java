package org.hardplus.checker.certificate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hardplus.checker.certificate.Certificate.Proved;
import org.hardplus.checker.rules.Derivation;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sequent;
import org.hardplus.checker.rules.Step;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;

/** A verdict of the kernel. The only way to get one is to have a certificate checked. */
public final class Theorem {
  /** A statement taken on trust. */
  public record Citation(String id, Claim claim) {}

  /** A labelled step and what it showed, for transcripts. */
  public record Milestone(int step, String label, Sequent shown) {}

  private final String id;
  private final String hash;
  private final Claim claim;
  private final Term truth;
  private final Verdict verdict;
  private final Optional<Certificate.Counterexample> counterexample;
  private final Optional<Certificate.Example> example;
  private final Map<Certificate.Cited, Citation> citations = new LinkedHashMap<>();
  private final List<Milestone> milestones = new ArrayList<>();

  /**
   * Checks a certificate, given a way to get the theorems that it names.
   *
   * @throws Rejection with the place and the reason, if the certificate does not show its verdict
   */
  public static Theorem check(Certificate certificate, Function<Proved, Theorem> lemmas) {
    try {
      return Work.counted(() -> new Theorem(certificate, lemmas));
    } catch (SourceError unreadable) {
      throw unreadable.isPastALimit()
          ? new LimitException(unreadable.getMessage())
          : new Rejection(unreadable.getMessage());
    }
  }

  private Theorem(Certificate certificate, Function<Proved, Theorem> lemmas) {
    id = certificate.id();
    hash = certificate.hash();
    Source further = new Source("definitions", certificate.definitions());
    ClaimFile text = FileParser.parse(statementOf(id, certificate.statement()), further);
    claim = soleClaim(id, text, Claim.Kind.CLAIM);
    truth = claim.statement().truth();
    verdict = Verdict.named(certificate.verdict()).orElse(Verdict.UNKNOWN);
    Rejection.unless(
        verdict != Verdict.UNKNOWN,
        () -> "no certificate shows the verdict " + certificate.verdict());
    counterexample = certificate.counterexample();
    example = certificate.example();
    Derivation derivation = replay(certificate, text.scope(), formulas(certificate, lemmas));
    Rejection.unless(!certificate.steps().isEmpty(), () -> "the proof has no steps");
    requireShown(derivation, certificate.steps().size() - 1, target(), "the verdict " + verdict);
    if (example.isPresent()) {
      List<Term> point = Points.parse(claim.statement(), example.get().point());
      requireShown(
          derivation, example.get().step(), claim.statement().appliesAt(point), "the example");
    }
    List<String> cited = citations().stream().map(Citation::id).toList();
    Rejection.unless(
        cited.equals(certificate.cites()),
        () -> "the certificate lists the cites " + certificate.cites() + ", but rests on " + cited);
    if (cited.isEmpty() == (verdict == Verdict.CONDITIONAL)) {
      String cites = cited.isEmpty() ? "nothing" : cited.toString();
      throw new Rejection("the verdict is " + verdict + ", but the proof cites " + cites);
    }
  }

  private static Source statementOf(String id, String text) {
    return new Source("statement of " + id, text);
  }

  private static Claim soleClaim(String id, ClaimFile text, Claim.Kind kind) {
    List<Claim> claims = text.claims();
    Rejection.unless(
        claims.size() == 1 && claims.get(0).kind() == kind,
        () -> "the statement of " + id + " must hold exactly one " + kind.keyword());
    String name = claims.get(0).id();
    Rejection.unless(
        id.matches("(\\w+\\.)?" + Pattern.quote(name)),
        () -> "the id " + id + " does not name the statement " + name);
    return claims.get(0);
  }

  /** The formula of each lemma by its id. Collects what they cite. */
  private Map<String, Term> formulas(Certificate user, Function<Proved, Theorem> lemmas) {
    Map<String, Term> formulas = new HashMap<>();
    for (Certificate.Lemma lemma : user.lemmas()) {
      Term formula;
      if (lemma instanceof Certificate.Cited cited) {
        ClaimFile text = FileParser.parse(statementOf(cited.id(), cited.statement()));
        Claim stated = soleClaim(cited.id(), text, Claim.Kind.CITE);
        formula = stated.statement().truth();
        citations.put(cited, new Citation(cited.id(), stated));
      } else {
        Proved proved = (Proved) lemma;
        Theorem theorem = lemmas.apply(proved);
        Rejection.unless(
            theorem.hash.equals(proved.hash()),
            () -> "the lemma " + lemma.id() + " has another statement");
        Rejection.unless(
            theorem.verdict != Verdict.REFUTED, () -> "the lemma " + lemma.id() + " is refuted");
        formula = theorem.truth;
        Work.spend(10L * theorem.citations.size());
        citations.putAll(theorem.citations);
      }
      Term earlier = formulas.put(lemma.id(), formula);
      Rejection.unless(earlier == null, () -> "the lemma " + lemma.id() + " is listed twice");
    }
    return formulas;
  }

  private Derivation replay(Certificate certificate, Scope scope, Map<String, Term> lemmas) {
    TermTable terms = new TermTable(certificate.terms(), scope);
    Derivation derivation = new Derivation(name -> Optional.ofNullable(lemmas.get(name)));
    for (int number = 0; number < certificate.steps().size(); number++) {
      Certificate.Line line = certificate.steps().get(number);
      try {
        Rule rule =
            Rule.named(line.rule()).orElseThrow(() -> new Rejection("there is no such rule"));
        Sequent shown =
            derivation.add(new Step(rule, line.premises(), terms.rows(line.terms()), line.name()));
        if (!line.name().isEmpty() && rule != Rule.AXIOM && rule != Rule.LEMMA) {
          milestones.add(new Milestone(number, line.name(), shown));
        }
      } catch (Rejection rejection) {
        throw new Rejection(atStep(number, line, rejection));
      } catch (LimitException limit) {
        throw new LimitException(atStep(number, line, limit));
      }
    }
    return derivation;
  }

  private static String atStep(int number, Certificate.Line line, RuntimeException failure) {
    return "step " + number + " (" + line.rule() + "): " + failure.getMessage();
  }

  private Term target() {
    Statement statement = claim.statement();
    Rejection.unless(
        counterexample.isPresent() == (verdict == Verdict.REFUTED),
        () -> "a counterexample goes with refuted and no other verdict, and this is " + verdict);
    if (counterexample.isPresent()) {
      return statement.failsAt(
          Points.parse(statement, counterexample.get().point()), counterexample.get().failure());
    }
    return verdict == Verdict.VACUOUS ? statement.vacuity() : truth;
  }

  private static void requireShown(Derivation derivation, int step, Term needed, String purpose) {
    Sequent shown = derivation.shown(step);
    if (!shown.assumptions().isEmpty()) {
      Term assumption = shown.assumptions().iterator().next();
      throw new Rejection("step " + step + " still rests on the assumption " + assumption);
    }
    if (!shown.formula().equals(needed)) {
      String formulas = "\n  needed: " + needed + "\n  shown:  " + shown.formula();
      throw new Rejection("step " + step + " does not show what " + purpose + " needs" + formulas);
    }
  }

  public String id() {
    return id;
  }

  /** The hash by which a certificate names this theorem as a lemma. */
  public String hash() {
    return hash;
  }

  /** The claim as parsed from the certificate's own text. */
  public Claim claim() {
    return claim;
  }

  public Verdict verdict() {
    return verdict;
  }

  public Optional<Certificate.Counterexample> counterexample() {
    return counterexample;
  }

  public Optional<Certificate.Example> example() {
    return example;
  }

  /** Whether the claim follows from assumptions, and no point is given that meets them. */
  public boolean mayBeVacuous() {
    boolean follows = verdict == Verdict.PROVED || verdict == Verdict.CONDITIONAL;
    return follows && example.isEmpty() && !claim.statement().assumptions().isEmpty();
  }

  /** Every cited statement on which this rests, through lemmas too, sorted by id. */
  public List<Citation> citations() {
    return citations.values().stream().sorted(Comparator.comparing(Citation::id)).toList();
  }

  public List<Milestone> milestones() {
    return List.copyOf(milestones);
  }
}
