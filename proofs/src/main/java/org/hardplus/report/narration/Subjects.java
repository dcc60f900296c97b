package org.hardplus.report.narration;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.term.Printer;
import org.hardplus.report.Outcome;
import org.hardplus.report.document.Inline;
import org.hardplus.report.document.Line;
import org.hardplus.store.Certified;
import org.hardplus.store.FileNames;
import org.hardplus.store.OutputFiles;

/** The claims of a run and all the lemmas on which they rest, each with a page of its own. */
public final class Subjects {
  /** A reader looks for the paper's own lemmas before those of the standard library. */
  static final Comparator<String> STANDARD_LAST = Comparator.comparing(Subjects::isStandard);

  public static final String FOLDER = "transcripts/";

  private static final String CERTIFICATES = "certificates/";

  public final List<Subject> claims = new ArrayList<>();
  public final List<Subject> lemmas = new ArrayList<>();

  private final Map<Certified, Subject> byCertificate = new HashMap<>();
  private final Map<Subject, Subject> firstClaims = new HashMap<>();
  private final Set<String> lemmaFiles = new HashSet<>();

  private final Path out;

  /** The certificates are already in the output folder. */
  public Subjects(Path out, List<Outcome> outcomes) {
    this.out = out;
    for (Outcome outcome : outcomes) {
      String id = outcome.claim().id();
      if (id.contains("/") || id.contains("\\")) {
        throw new InputError("the id '" + id + "' cannot name a file");
      }
      Subject claim =
          new Subject(FOLDER + FileNames.stem(id), outcome.certified(), Optional.of(outcome));
      claims.add(claim);
      claim.certified.ifPresent(certified -> byCertificate.put(certified, claim));
    }
    for (Subject claim : claims) {
      claim.certified.ifPresent(certified -> addLemmas(certified, claim));
    }
  }

  public static boolean isStandard(String id) {
    return id.startsWith("std.");
  }

  private void addLemmas(Certified certified, Subject claim) {
    for (Certified lemma : certified.lemmas()) {
      if (!byCertificate.containsKey(lemma)) {
        // Some file systems do not tell upper case from lower.
        String file =
            Printer.unusedName(
                FileNames.stem(lemma.id()), name -> !lemmaFiles.add(name.toLowerCase(Locale.ROOT)));
        Subject subject =
            new Subject(FOLDER + "lemmas/" + file, Optional.of(lemma), Optional.empty());
        byCertificate.put(lemma, subject);
        firstClaims.put(subject, claim);
        lemmas.add(subject);
        addLemmas(lemma, claim);
      }
    }
  }

  /** Those that its proof itself names. */
  public List<Subject> lemmasOf(Subject subject) {
    return subject.certified.isEmpty()
        ? List.of()
        : subject.certified.get().lemmas().stream().map(byCertificate::get).toList();
  }

  /** All on which it rests, each after its own lemmas. */
  public Set<Subject> below(Subject subject) {
    Set<Subject> found = new LinkedHashSet<>();
    collect(subject, found);
    return found;
  }

  private void collect(Subject subject, Set<Subject> found) {
    for (Subject lemma : lemmasOf(subject)) {
      if (!found.contains(lemma)) {
        collect(lemma, found);
        found.add(lemma);
      }
    }
  }

  /** Its own if it has one. A lemma without is embedded in that of the first claim above it. */
  public String certificateOf(Subject subject) {
    return hasOwnCertificate(subject) && subject.outcome.isEmpty()
        ? certificate(CertificateFiles.LEMMAS + "/", subject.id())
        : certificate("", firstClaims.getOrDefault(subject, subject).id());
  }

  boolean hasOwnCertificate(Subject subject) {
    Path lemmas = out.resolve(CERTIFICATES).resolve(CertificateFiles.LEMMAS);
    return subject
        .certified
        .filter(
            certified ->
                subject.outcome.isPresent()
                    || OutputFiles.holds(
                        FileNames.in(lemmas, subject.id(), CertificateFiles.EXTENSION),
                        certified.bytes()))
        .isPresent();
  }

  /** The path from the output folder. */
  public static String certificate(String subfolder, String id) {
    return CERTIFICATES + subfolder + FileNames.stem(id) + CertificateFiles.EXTENSION;
  }

  /** As the README runs it: from the checkout, with the default output folder. */
  static String replay(String certificate) {
    String file = "out/" + certificate;
    return "bin/hardplus verify " + (file.contains("'") ? '"' + file + '"' : file);
  }

  public Optional<Subject> claim(String id) {
    return claims.stream().filter(claim -> claim.id().equals(id)).findFirst();
  }

  /** The name and verdict of the claim's repair, for a page that has this way up to the folder. */
  Optional<Line> repairOf(Subject subject, String top) {
    if (subject.outcome.flatMap(Outcome::repair).isEmpty()) {
      return Optional.empty();
    }
    Line name = Line.of(new Inline.Name(subject.notes().repair(), "", Optional.empty()));
    return Optional.of(
        subject
            .repair()
            .map(
                repair ->
                    listed(repair)
                        .map(
                            page ->
                                Line.of(link(top, page, page.id()))
                                    .text(" (" + repair.verdict() + ")"))
                        .orElseGet(
                            () ->
                                name.text(
                                    " (" + repair.verdict() + "), which this run does not list")))
            .orElseGet(() -> name.text(", which is no claim of these files")));
  }

  private Optional<Subject> listed(Subject wanted) {
    Token name = wanted.outcome.orElseThrow().claim().name();
    return claims.stream()
        .filter(claim -> claim.outcome.orElseThrow().claim().name() == name)
        .findFirst();
  }

  /** A link from a page that has this way up to the output folder. */
  public static Inline.Name link(String top, Subject to, String text) {
    return new Inline.Name(text, to.claim().title(), Optional.of(top + to.path + ".html"));
  }
}
