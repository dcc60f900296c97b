package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Named;

/**
 * The text of each file of a project. A file of steps proves that its certificates follow from
 * their lemmas, and needs no other such file, so all can be checked side by side. Replayed.v joins
 * them.
 */
final class CoqProject {
  static final String HEADING = "Written by hardplus export.";
  static final String LISTING = "_CoqProject";
  static final List<String> SUPPORT =
      List.of(
          "Operations",
          "Laws",
          "Terms",
          "Substitution",
          "Rationals",
          "Ranges",
          "Evaluation",
          "Polynomials",
          "NormalForm",
          "Logic",
          "Combination",
          "MeanValue",
          "Rules",
          "Replay");
  static final String ENCLOSURES = "Enclosures";

  /** Some seconds of work for Coq, against half a second to start. */
  private static final int CHARACTERS_IN_A_FILE = 400_000;

  private static final String FOR_PEOPLE =
      """
      From Coq Require Import Reals.
      From Coq Require List.
      From Hardplus Require Import Operations.
      Import List.ListNotations.
      Local Open Scope R_scope.
      """;

  private static final String FOR_DATA =
      """
      From Coq Require Import ZArith List.
      From Hardplus Require Import Terms Combination Rules Replay.
      Import ListNotations Lists.
      """;

  private record StepFile(int number, boolean enclosures, StringBuilder text) {
    String name() {
      return "Steps" + number;
    }
  }

  private final CoqNames names = new CoqNames(List.of());
  private final DefTable defs = new DefTable(names);
  private final Map<Exhibit.Given, Integer> numbers = new HashMap<>();
  private final Map<Certificate.Cited, String> premises = new HashMap<>();
  private final Map<Exhibit, String> theoremNames = new HashMap<>();
  private final Set<Exhibit> added = new HashSet<>();
  private final List<StepFile> stepFiles = new ArrayList<>();
  private final StringBuilder statements = new StringBuilder();
  private final StringBuilder replayed = new StringBuilder();
  private final StringBuilder theorems = new StringBuilder();

  /** The exhibits bring their lemmas with them, and have the first choice of names. */
  CoqProject(List<Exhibit> exhibits, Function<Exhibit, Demands> demands) {
    for (Exhibit exhibit : exhibits) {
      theorem(exhibit);
      exhibit
          .claim()
          .statement()
          .truth()
          .visit(
              part -> {
                if (part.head() instanceof Named def) {
                  defs.identifier(def);
                }
              });
    }
    exhibits.forEach(exhibit -> add(exhibit, demands));
  }

  /** The name of the exhibit's {@code Theorem}. */
  String theorem(Exhibit exhibit) {
    return theoremNames.computeIfAbsent(
        exhibit, any -> names.labelled(exhibit.verdict().toString(), exhibit.certificate().id()));
  }

  /** With lemmas. */
  int size() {
    return added.size();
  }

  boolean needsInterval() {
    return stepFiles.stream().anyMatch(StepFile::enclosures);
  }

  private void add(Exhibit exhibit, Function<Exhibit, Demands> demands) {
    if (!added.add(exhibit)) {
      return;
    }
    exhibit.provedLemmas().forEach(lemma -> add(lemma, demands));
    StepWriter steps = new StepWriter(exhibit, defs);
    List<Exhibit.Aim> aims = exhibit.aims();
    int number = number(new Exhibit.Earlier(exhibit));
    StepFile file = fileFor(demands.apply(exhibit).enclosures());
    file.text().append(replay(exhibit, number, steps, aims, file.enclosures()));

    String facts =
        steps.givens().stream()
                .map(given -> "(also " + fact(given) + " ")
                .collect(Collectors.joining())
            + "none"
            + ")".repeat(steps.givens().size());
    String cites =
        exhibit.cites().stream()
            .map(cite -> number(new Exhibit.Trusted(cite)))
            .map(n -> " (cite_%d : holds meanings statement_%d)".formatted(n, n))
            .collect(Collectors.joining());
    replayed.append(
        "\nDefinition all_%d%s := %s.replay_%d %s.\n"
            .formatted(number, cites, file.name(), number, facts));
    for (int i = 0; i < aims.size(); i++) {
      replayed.append(
          "Definition fact_%d_%d%s := first %s(all_%d%s)%s.\n"
              .formatted(
                  number,
                  i,
                  cites,
                  "(later ".repeat(i),
                  number,
                  citeArguments(exhibit),
                  ")".repeat(i)));
      state(exhibit, aims.get(i), "Replayed.fact_" + number + "_" + i);
    }
  }

  private String replay(
      Exhibit exhibit, int number, StepWriter steps, List<Exhibit.Aim> aims, boolean enclosures) {
    StringBuilder text =
        new StringBuilder("\n" + CoqNames.comment(exhibit.certificate().id()) + "\n");
    text.append("Definition certificate_%d := %s.\n".formatted(number, steps.text()));
    Map<Assertion, String> written = new HashMap<>();
    List<String> shown = new ArrayList<>();
    List<String> goals = new ArrayList<>();
    for (Exhibit.Aim aim : aims) {
      String name =
          aim.purpose() == Exhibit.Purpose.LEMMA
              ? "statement_" + number
              : "aim_" + number + "_" + shown.size();
      if (written.putIfAbsent(aim.assertion(), name) == null
          && aim.purpose() != Exhibit.Purpose.LEMMA) {
        text.append(
            "Definition %s := %s.\n".formatted(name, new TermData(defs).of(aim.assertion())));
      }
      shown.add(written.getOrDefault(aim.assertion(), name));
      goals.add("Goal_at " + aim.step() + " " + written.get(aim.assertion()));
    }
    String givens =
        steps.givens().stream()
            .map(given -> "statement_" + number(given))
            .collect(Collectors.joining("; "));
    return text
        + """
        Lemma replay_%d : all_hold meanings [%s] ->
          all_hold meanings [%s].
        Proof. %s agreement certificate_%d [%s]. Qed.
        """
            .formatted(
                number,
                givens,
                String.join("; ", shown),
                enclosures ? "replay_enclosing" : "replay",
                number,
                String.join("; ", goals));
  }

  private StepFile fileFor(boolean enclosures) {
    for (StepFile file : stepFiles) {
      if (file.enclosures() == enclosures && file.text().length() < CHARACTERS_IN_A_FILE) {
        return file;
      }
    }
    StepFile file = new StepFile(stepFiles.size() + 1, enclosures, new StringBuilder());
    stepFiles.add(file);
    return file;
  }

  /** States it as data, the first time. */
  private int number(Exhibit.Given given) {
    Integer number = numbers.get(given);
    if (number == null) {
      number = numbers.size() + 1;
      numbers.put(given, number);
      Claim claim = given.claim();
      statements.append(
          "Definition statement_%d := %s. %s\n"
              .formatted(
                  number,
                  new TermData(defs).of(claim.statement().truth()),
                  CoqNames.comment(claim.id())));
      if (given instanceof Exhibit.BuiltIn) {
        replayed.append(
            "\nLemma law_%d : holds meanings statement_%d.\nProof. exact_no_check Laws.%s. Qed.\n"
                .formatted(number, number, claim.id()));
      }
    }
    return number;
  }

  private String fact(Exhibit.Given given) {
    if (given instanceof Exhibit.Earlier earlier) {
      return "(fact_" + number(given) + "_0" + citeArguments(earlier.exhibit()) + ")";
    }
    return (given instanceof Exhibit.BuiltIn ? "law_" : "cite_") + number(given);
  }

  private String citeArguments(Exhibit exhibit) {
    return exhibit.cites().stream()
        .map(cite -> " " + fact(new Exhibit.Trusted(cite)))
        .collect(Collectors.joining());
  }

  private void state(Exhibit exhibit, Exhibit.Aim aim, String proof) {
    String id = exhibit.certificate().id();
    String title = exhibit.claim().title();
    Optional<String> opening =
        switch (aim.purpose()) {
          case VERDICT ->
              Optional.of(
                  "\n"
                      + CoqNames.comment(id + (title.isEmpty() ? "" : ": " + title))
                      + "\nTheorem "
                      + theorem(exhibit));
          case IN_FULL -> Optional.of("Lemma " + names.labelled("defined", id));
          case EXAMPLE -> Optional.of("Example " + names.labelled("applies", id));
          case LEMMA -> Optional.empty();
        };
    opening.ifPresent(
        words -> {
          String cites =
              exhibit.cites().stream()
                  .map(cite -> premise(cite) + " ->\n  ")
                  .collect(Collectors.joining());
          theorems.append(
              "%s :\n  %s%s.\nProof. exact_no_check %s. Qed.\n"
                  .formatted(words, cites, Gallina.statement(aim.assertion(), defs), proof));
        });
  }

  /** Defines the cited statement, the first time. */
  private String premise(Certificate.Cited cite) {
    return premises.computeIfAbsent(
        cite,
        any -> {
          Claim claim = new Exhibit.Trusted(cite).claim();
          String name = names.labelled("cited", cite.id());
          theorems.append(
              "\n%s\nDefinition %s : Prop :=\n  %s.\n"
                  .formatted(
                      CoqNames.comment("Not proved, but cited from: " + claim.title()),
                      name,
                      Gallina.statement(Assertion.of(claim.statement().truth()), defs)));
          return name;
        });
  }

  /** By their paths inside the project. */
  Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    Stream.concat(SUPPORT.stream(), needsInterval() ? Stream.of(ENCLOSURES) : Stream.empty())
        .forEach(
            name ->
                files.put(
                    "support/" + name + ".v",
                    Source.bundled("/org/hardplus/export/coq/", name + ".v").text()));
    files.put(
        "Definitions.v",
        "(* The defs of the claims and of their proofs. *)\n" + FOR_PEOPLE + defs.definitions());
    files.put(
        "proofs/Statements.v",
        "(* The defs and statements as data. *)\n"
            + FOR_DATA
            + "From Hardplus Require Definitions.\n\n"
            + defs.table()
            + "\n"
            + statements);
    String data = FOR_DATA + "From Hardplus Require Import Statements.\n";
    StringBuilder required = new StringBuilder("From Hardplus Require Laws.\n");
    for (StepFile file : stepFiles) {
      String enclosures =
          file.enclosures() ? "From Hardplus Require Enclosures.\nImport Enclosures.Tactic.\n" : "";
      files.put(
          stepsPath(file.number()),
          "(* Each certificate follows from its lemmas. *)\n" + data + enclosures + file.text());
      required.append("From Hardplus Require ").append(file.name()).append(".\n");
    }
    files.put(
        "proofs/Replayed.v",
        "(* Gives each certificate its lemmas. *)\n" + data + required + replayed);
    files.put(
        "Theorems.v",
        "(* The claims. At each Qed, Coq checks that the statement is the one that was replayed. *)\n"
            + FOR_PEOPLE
            + "From Hardplus Require Import Definitions.\nFrom Hardplus Require Replayed.\n"
            + theorems);
    files.replaceAll((path, text) -> start(path) + text);
    files.put(
        LISTING,
        start(LISTING)
            + "-Q . Hardplus\n-arg -noglob\n"
            + String.join("\n", files.keySet())
            + "\n");
    return files;
  }

  static String stepsPath(int number) {
    return "proofs/Steps" + number + ".v";
  }

  /** The first line of a file, by which a later export knows it. */
  static String start(String path) {
    return (path.equals(LISTING) ? "# " + HEADING : CoqNames.comment(HEADING)) + "\n";
  }
}
