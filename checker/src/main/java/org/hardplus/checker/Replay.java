package org.hardplus.checker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.term.Rejection;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;

/** Takes files of certificates through the kernel, each once and after the lemmas it names. */
public final class Replay {
  private static final int MAX_LEMMA_DEPTH = 10_000;
  private static final int MAX_REASON_LENGTH = 4_000;

  /** What became of one certificate. */
  public sealed interface Result {
    Path file();
  }

  public record Accepted(Path file, Theorem theorem) implements Result {}

  public record Rejected(Path file, String id, String reason) implements Result {}

  /** The certificate of a file, or the one with this number among those embedded in it. */
  private record Place(Path file, int embedded) {
    static final Comparator<Place> ORDER = Comparator.comparing(Place::toString);

    static Place of(Path file) {
      return new Place(Listing.real(file), -1);
    }
  }

  private final Shelf shelf;
  private final Map<Place, Result> finished = new ConcurrentHashMap<>();
  private final List<String> skipped;
  private final ThreadLocal<Set<Place>> started = ThreadLocal.withInitial(HashSet::new);
  private final List<Result> results = new ArrayList<>();

  /**
   * Replays the files, and those below the folders.
   *
   * @param helper may first run the checks of any files, on any threads, to save time
   * @throws InputError if one is unreadable, is no certificate or is past a limit
   */
  public Replay(List<Path> paths, Consumer<List<Runnable>> helper) {
    Listing listing = Listing.ofCertificates(paths);
    shelf = new Shelf(listing.files());
    helper.accept(listing.files().stream().<Runnable>map(file -> () -> check(file)).toList());
    for (Path file : listing.files()) {
      Result result = check(file);
      results.add(
          result instanceof Rejected rejected
              ? new Rejected(file, rejected.id(), rejected.reason())
              : new Accepted(file, ((Accepted) result).theorem()));
    }
    skipped = new ArrayList<>(listing.skipped());
    List<Path> all = Listing.withLemmas(paths).files();
    long unused = all.stream().filter(file -> !finished.containsKey(Place.of(file))).count();
    if (unused > 0) {
      skipped.add("Skipped " + unused + " in lemmas/, on which no other certificate rests");
    }
  }

  /** One result for each file that was given, in order. */
  public List<Result> results() {
    return List.copyOf(results);
  }

  /** All that the kernel accepted: the files that were given, and then the lemmas by path. */
  List<Accepted> accepted() {
    Stream<Result> all = finished.keySet().stream().sorted(Place.ORDER).map(finished::get);
    return acceptedAmong(Stream.concat(results.stream(), all).distinct().toList());
  }

  static List<Accepted> acceptedAmong(Collection<Result> results) {
    return results.stream().filter(Accepted.class::isInstance).map(Accepted.class::cast).toList();
  }

  List<String> skipped() {
    return skipped;
  }

  private Result check(Path file) {
    Result known = finished.get(Place.of(file));
    if (known != null) {
      return known;
    }
    Certificate certificate = shelf.read(file);
    Container container = new Container(file, certificate.embedded());
    return Work.countedApart(() -> check(Place.of(file), certificate, container));
  }

  private Result check(Place place, Certificate certificate, Container container) {
    Result result = finished.get(place);
    if (result == null) {
      Set<Place> open = started.get();
      Rejection.unless(open.add(place), () -> "the lemma " + certificate.id() + " rests on itself");
      try {
        LimitException.check("the depth of a chain of lemmas", open.size(), MAX_LEMMA_DEPTH);
        result = new Accepted(container.file, Theorem.check(certificate, container::lemma));
      } catch (Rejection rejection) {
        String reason = brief(String.valueOf(rejection.getMessage()));
        result = new Rejected(container.file, certificate.id(), reason);
      } catch (LimitException limit) {
        throw new InputError(container.file, "past a limit: " + limit.getMessage());
      } finally {
        open.remove(place);
      }
      finished.put(place, result);
    }
    return result;
  }

  /** Leaves out the middle of a reason that shows huge terms, or a long chain of lemmas. */
  private static String brief(String reason) {
    int kept = MAX_REASON_LENGTH / 2;
    return reason.length() <= MAX_REASON_LENGTH
        ? reason
        : reason.substring(0, kept) + " ... " + reason.substring(reason.length() - kept);
  }

  /** A file, as the place from which lemmas are looked for. */
  private final class Container {
    private final Path file;
    private final List<Certificate> embedded;
    private final Map<Certificate.Proved, Integer> numbers = new HashMap<>();

    Container(Path file, List<Certificate> embedded) {
      this.file = file;
      this.embedded = embedded;
      for (int number = 0; number < embedded.size(); number++) {
        numbers.putIfAbsent(embedded.get(number).asLemma(), number);
      }
    }

    Theorem lemma(Certificate.Proved lemma) {
      Integer number = numbers.get(lemma);
      Result result =
          number == null
              ? check(shelf.fileOf(lemma, file))
              : check(new Place(Listing.real(file), number), embedded.get(number), this);
      if (result instanceof Rejected rejected) {
        throw new Rejection("the lemma " + lemma.id() + " is rejected: " + rejected.reason());
      }
      return ((Accepted) result).theorem();
    }
  }
}
