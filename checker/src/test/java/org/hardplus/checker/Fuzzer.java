package org.hardplus.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.fixtures.RandomTexts;
import org.hardplus.checker.fixtures.Texts;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Rejection;
import org.hardplus.exact.LimitException;

/** Feeds damaged input to the two parsers. Any but a clean error is an {@link AssertionError}. */
final class Fuzzer {
  /** The clean ways for an input to end. */
  enum Outcome {
    ACCEPTED,
    MALFORMED,
    REJECTED,
    PAST_A_LIMIT
  }

  private static final int LONGEST_SAMPLE = 5_000;

  private final Random random;
  private final Damage damage;
  private final RandomTexts formulas;
  private final List<String> certificates = new ArrayList<>();
  private final List<String> statements = new ArrayList<>();
  private final Map<String, Theorem> lemmas = new HashMap<>();

  Fuzzer(long seed) throws IOException {
    random = new Random(seed);
    damage = new Damage(random);
    formulas = new RandomTexts(seed, RandomTexts.EVERYTHING, "x", "n");
    List<Path> files = new ArrayList<>(FrozenSamples.files());
    files.addAll(Listing.ofCertificates(List.of(FrozenSamples.SECOND_FORMAT)).files());
    statements.addAll(
        List.of(Source.bundled("/org/hardplus/checker/", "notation.txt").text().split("\n\n")));
    for (Path file : files) {
      statements.add(CertificateFiles.read(file).statement());
      if (Files.size(file) <= LONGEST_SAMPLE) {
        certificates.add(Files.readString(file));
      }
    }
    new Replay(files, checks -> {})
        .accepted()
        .forEach(lemma -> lemmas.put(lemma.theorem().id(), lemma.theorem()));
  }

  Map<Outcome, Integer> claims(int count) {
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    for (int i = 0; i < count; i++) {
      String text = damage.of(i % 4 == 0 ? randomClaim() : pick(statements));
      try {
        outcomes.merge(parse(text), 1, Integer::sum);
      } catch (RuntimeException | AssertionError unclean) {
        throw new AssertionError(text, unclean);
      }
    }
    return outcomes;
  }

  Map<Outcome, Integer> certificates(int count) {
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    for (int i = 0; i < count; i++) {
      byte[] json = damage.of(pick(certificates)).getBytes(UTF_8);
      if (i % 10 == 0 && json.length > 0) {
        json[random.nextInt(json.length)] = (byte) random.nextInt();
      }
      try {
        outcomes.merge(check(json), 1, Integer::sum);
      } catch (RuntimeException | AssertionError unclean) {
        throw new AssertionError(new String(json, UTF_8), unclean);
      }
    }
    return outcomes;
  }

  private String randomClaim() {
    return "%s claim c \"A title\" at \"A.1\" for %s assume %s show %s expect refuted proof qed"
        .formatted(Texts.DEFINITIONS, Texts.DECLARATIONS, formulas.formula(2), formulas.formula(3));
  }

  private static Outcome parse(String text) {
    List<Claim> claims;
    try {
      claims = Texts.file(text).claims();
    } catch (SourceError error) {
      assertThat(error.getMessage()).matches("(?s)test\\.claims:\\d+:\\d+: .+\\^");
      return error.isPastALimit() ? Outcome.PAST_A_LIMIT : Outcome.MALFORMED;
    }
    claims.forEach(Fuzzer::assertPrintsWhatItMeans);
    return Outcome.ACCEPTED;
  }

  private static void assertPrintsWhatItMeans(Claim claim) {
    Claim reread = Texts.file(claim.text(new StatementPrinter())).claims().get(0);
    assertThat(reread.statement().variables()).isEqualTo(claim.statement().variables());
    assertThat(reread.statement().conditions()).isEqualTo(claim.statement().conditions());
  }

  private Outcome check(byte[] json) {
    try {
      assertPrintsWhatItMeans(Theorem.check(CertificateReader.read(json), this::lemma).claim());
      return Outcome.ACCEPTED;
    } catch (IOException malformed) {
      return Outcome.MALFORMED;
    } catch (Rejection rejection) {
      return Outcome.REJECTED;
    } catch (LimitException limit) {
      return Outcome.PAST_A_LIMIT;
    }
  }

  private Theorem lemma(Certificate.Proved wanted) {
    Rejection.unless(lemmas.containsKey(wanted.id()), () -> "the lemma is missing");
    return lemmas.get(wanted.id());
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
