package org.hardplus.soundness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.term.Rejection;
import org.hardplus.exact.LimitException;
import org.hardplus.report.Outcome;
import org.hardplus.run.Library;

/** Replays mutants of real certificates: half with a wrong verdict, and half merely damaged. */
final class MutationRun {
  static final Path EVERY_VERDICT =
      Path.of("src/test/resources/org/hardplus/soundness/verdicts.claims");
  static final String FORGED = "forged";
  static final String DAMAGED = "damaged";
  static final String ACCEPTED = "accepted";

  private static final int BATCH = 5_000;
  private static final int MUTANTS_FOR_EACH_EDIT = 12;
  private static final Duration SEARCH = Duration.ofMillis(40);
  private static final Pattern IN_A_RULE =
      Pattern.compile("step \\d+ \\((\\w+)\\): (?!wrong number|there is no (such|term|earlier))");
  private static final List<Damage.Part> IN_THE_PROOF =
      List.of(Damage.Part.STEPS, Damage.Part.TERMS, Damage.Part.PREMISES, Damage.Part.RULES);

  final Tally byPlace = new Tally("Stopped by");
  final Tally byChange = new Tally("Change");
  final List<String> failures = new ArrayList<>();

  private final Corpus corpus;
  private final Dice dice;
  private final Verdicts verdicts;
  private final Consumer<String> log;
  private final List<Neighbour> wrong = new ArrayList<>();
  private final Set<String> statements = new HashSet<>();
  private final Set<Certificate> originals = new HashSet<>();
  private final Set<String> mutants = new HashSet<>();

  /** The search is for the verdict of each edited statement. */
  MutationRun(Corpus corpus, long seed, Duration search, Consumer<String> log) throws IOException {
    this.corpus = corpus;
    this.dice = new Dice(seed, 0);
    this.verdicts = new Verdicts(search, text -> log.accept("overrun: " + text));
    this.log = log;
    for (Corpus.Original original : corpus.originals()) {
      originals.add(CertificateReader.read(original.certified().bytes()));
    }
  }

  /** The arguments are the number of mutants and the seed. */
  public static void main(String[] arguments) {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 1;
    MutationRun run = LargeStack.call(() -> overEverything(count, seed));
    System.out.printf("%s%n%s%n%s%n", run.byChange, run.byPlace, run.summary());
    System.exit(run.failures.isEmpty() ? 0 : 1);
  }

  private static MutationRun overEverything(int count, long seed) throws IOException {
    List<Path> files = new ArrayList<>(List.of(EVERY_VERDICT));
    try (Stream<Path> examples = Files.list(Path.of("../examples"))) {
      examples.filter(file -> file.toString().endsWith(".claims")).sorted().forEach(files::add);
    }
    List<String> libraries = new ArrayList<>(List.of("std"));
    libraries.addAll(Library.papers());
    MutationRun run =
        new MutationRun(new Corpus(libraries, files), seed, SEARCH, System.err::println);
    for (int done = 0; done < count; done += BATCH) {
      run.replay(Math.min(BATCH, count - done));
      System.err.println(run.summary());
    }
    return run;
  }

  /** Replays so many further mutants, all different. */
  void replay(int count) throws IOException {
    findWrongStatements(count / MUTANTS_FOR_EACH_EDIT + 1);
    int forged = byPlace.inColumn(FORGED) + count / 2;
    int all = byPlace.total() + count;
    while (byPlace.inColumn(FORGED) < forged) {
      forge(dice.pick(wrong));
    }
    while (byPlace.total() < all) {
      damage(corpus.draw(dice));
    }
  }

  String summary() {
    return ("%d mutants of %d certificates: %d forged for %d wrong statements, of which %d accepted;"
            + " %d damaged, of which %d accepted; %d failures")
        .formatted(
            byPlace.total(),
            corpus.originals().size(),
            byPlace.inColumn(FORGED),
            wrong.size(),
            byPlace.count(ACCEPTED, FORGED),
            byPlace.inColumn(DAMAGED),
            byPlace.count(ACCEPTED, DAMAGED),
            failures.size());
  }

  /** Edits statements, and keeps those for which the kernel accepts the opposite verdict. */
  private void findWrongStatements(int tries) {
    List<Neighbour> candidates = new ArrayList<>();
    for (int i = 0; i < 20 * tries && candidates.size() < tries; i++) {
      Corpus.Original original = corpus.draw(dice);
      Neighbour.draw(original, dice)
          .filter(neighbour -> statements.add(neighbour.text()))
          .ifPresent(candidates::add);
    }
    List<Outcome> outcomes = verdicts.decide(candidates.stream().map(Neighbour::text).toList());
    for (int i = 0; i < candidates.size(); i++) {
      if (candidates.get(i).isContradictedBy(outcomes.get(i))) {
        wrong.add(candidates.get(i));
      } else if (outcomes.get(i) instanceof Outcome.Unknown unknown && unknown.fault()) {
        fail(unknown.why().reason(), candidates.get(i).text());
      }
    }
  }

  private void forge(Neighbour neighbour) throws IOException {
    byte[] bytes =
        dice.oneIn(10) ? neighbour.withProofUntouched() : neighbour.withEditCarried(dice);
    if (dice.oneIn(5)) {
      bytes = new Damage(bytes, corpus, dice).to(dice.pick(IN_THE_PROOF));
    }
    String change = "statement: " + neighbour.edit().kind();
    if (check(bytes, FORGED, change, neighbour.original()).isPresent()) {
      fail("a forgery is accepted", new String(bytes, UTF_8));
    }
  }

  private void damage(Corpus.Original original) throws IOException {
    Damage.Part part = dice.pick(dice.oneIn(3) ? IN_THE_PROOF : List.of(Damage.Part.values()));
    byte[] bytes = new Damage(original.certified().bytes(), corpus, dice).to(part);
    String change = "damage: " + part.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    Optional<Theorem> accepted = check(bytes, DAMAGED, change, original);
    if (accepted.isPresent() && !says(accepted.get()).equals(says(original.theorem()))) {
      fail("damage changed what is accepted", new String(bytes, UTF_8));
    }
  }

  private static List<Object> says(Theorem theorem) {
    List<String> cites = theorem.citations().stream().map(Theorem.Citation::id).toList();
    return List.of(theorem.hash(), theorem.verdict(), cites);
  }

  /** Counts the mutant and where it stopped, unless it is a repeat or no mutant at all. */
  private Optional<Theorem> check(byte[] bytes, String half, String change, Corpus.Original from) {
    String text = new String(bytes, UTF_8);
    if (!mutants.add(Certificate.hashOf(text))) {
      return Optional.empty();
    }
    Optional<Theorem> accepted = Optional.empty();
    String place = ACCEPTED;
    try {
      Certificate certificate = CertificateReader.read(bytes);
      if (originals.contains(certificate)) {
        return Optional.empty();
      }
      accepted = Optional.of(Theorem.check(certificate, corpus::lemma));
    } catch (IOException malformed) {
      place = "the JSON reader";
    } catch (LimitException limit) {
      place = "a limit";
    } catch (Rejection rejection) {
      place = place(String.valueOf(rejection.getMessage()));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError crash) {
      place = "a crash";
      fail("the kernel crashed with " + crash, text);
    }
    byPlace.add(place, half);
    byChange.add(change, from.theorem().verdict().toString());
    return accepted;
  }

  private static String place(String reason) {
    Matcher rule = IN_A_RULE.matcher(reason);
    if (rule.lookingAt()) {
      return "rule " + rule.group(1);
    } else if (reason.matches("(?s)step \\d+ \\(.*")) {
      return "the form of a step";
    } else if (reason.startsWith("step ")) {
      return "the match with the statement";
    } else if (reason.startsWith("term ")) {
      return "the table of terms";
    }
    return reason.startsWith("the lemma") ? "the list of lemmas" : "verdict, cites, point or text";
  }

  private void fail(String what, String text) {
    failures.add(what + "\n" + text);
    log.accept("FAILURE: " + what + "\n" + text);
  }
}
