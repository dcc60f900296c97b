package org.hardplus.run.review;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;

/**
 * What came of the searches of the last run, by a hash of each question. It only says which
 * searches to leave out: a status that needs a certificate still gets one from the kernel.
 */
final class SearchLog {
  private static final int KEY_DIGITS = 32;
  private static final String CLAIM = "claim";
  private static final String RELEASE = release();

  private final Map<String, String> earlier = new HashMap<>();
  private final Set<String> earlierClaims = new HashSet<>();
  private final Map<String, String> current = new ConcurrentHashMap<>();

  SearchLog(Path file, boolean reuse) {
    try {
      String text =
          Files.isRegularFile(file)
              ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
              : "";
      for (String line : text.lines().toList()) {
        String[] parts = line.split(" ", 2);
        if (parts.length == 2 && parts[0].equals(CLAIM) && parts[1].matches("(?U)\\w+")) {
          earlierClaims.add(parts[1]);
        } else if (parts.length == 2 && reuse) {
          earlier.put(parts[0], parts[1]);
        }
      }
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }

  /** Another build of the prover may succeed where this one failed. */
  private static String release() {
    CodeSource code = SearchLog.class.getProtectionDomain().getCodeSource();
    return SearchLog.class.getPackage().getImplementationVersion()
        + " "
        + (code == null
            ? 0
            : new File(URI.create(code.getLocation().toString()).getPath()).length());
  }

  private static String key(String question) {
    return Certificate.hashOf(RELEASE + "\n" + question).substring(0, KEY_DIGITS);
  }

  Optional<String> recall(String question) {
    return Optional.ofNullable(earlier.get(key(question)));
  }

  void note(String question, String answer) {
    current.put(key(question), answer);
  }

  /** The ids of the claims that the last run wrote. */
  Set<String> earlierClaims() {
    return earlierClaims;
  }

  /** Only the questions of this run, so that the file does not grow. */
  String text(Collection<String> claims) {
    return Stream.concat(
            claims.stream().map(id -> CLAIM + " " + id),
            current.entrySet().stream().map(entry -> entry.getKey() + " " + entry.getValue()))
        .sorted()
        .collect(Collectors.joining("\n", "", "\n"));
  }
}
