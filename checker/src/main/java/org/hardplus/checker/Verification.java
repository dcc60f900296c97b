package org.hardplus.checker;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement.Meaning;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;

/**
 * All that {@code verify} finds.
 *
 * @param matches those of {@code --against}
 * @param skipped a sentence for each file in the folders that was not read, but may have been meant
 */
public record Verification(
    List<Replay.Result> results, List<Against.Match> matches, List<String> skipped) {
  /** The helper is that of {@link Replay}. */
  public static Verification of(
      List<Path> paths, Optional<Path> against, Consumer<List<Runnable>> helper) {
    Listing claims = Listing.ofClaims(against.stream().toList());
    Loader loader = new Loader();
    List<ClaimFile> files = claims.files().stream().map(path -> load(loader, path)).toList();
    Replay replay = new Replay(paths, helper);
    List<String> skipped =
        Stream.concat(claims.skipped().stream(), replay.skipped().stream()).toList();
    return new Verification(replay.results(), Against.match(files, replay.accepted()), skipped);
  }

  private static ClaimFile load(Loader loader, Path path) {
    try {
      return loader.file(path);
    } catch (IOException failure) {
      throw InputError.cannot("read", path, failure);
    }
  }

  public boolean passed() {
    return rejected() == 0 && unmatched() == 0;
  }

  long rejected() {
    return results.stream().filter(Replay.Rejected.class::isInstance).count();
  }

  long unmatched() {
    return matches.stream().filter(match -> match.objection().isPresent()).count();
  }

  public List<Replay.Accepted> accepted() {
    return Replay.acceptedAmong(results);
  }

  /** Each id under which accepted certificates state different things, with those certificates. */
  public Map<String, List<Replay.Accepted>> sharedIds() {
    Map<String, List<Replay.Accepted>> byId =
        new TreeMap<>(accepted().stream().collect(groupingBy(each -> each.theorem().id())));
    Function<Replay.Accepted, Meaning> meaning = each -> Against.meaning(each.theorem().claim());
    byId.values()
        .removeIf(same -> same.size() == 1 || same.stream().map(meaning).distinct().count() == 1);
    return byId;
  }

  public void print(PrintWriter out) {
    new Report(out).print(this);
  }
}
