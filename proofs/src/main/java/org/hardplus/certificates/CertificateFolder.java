package org.hardplus.certificates;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;

/** Brings a folder of certificates up to date, and keeps those of other runs verifiable. */
public final class CertificateFolder {
  private record Content(Certified certified, boolean standalone) {
    byte[] bytes() {
      return standalone ? certified.standaloneBytes() : certified.bytes();
    }
  }

  private final Path folder;
  private final Map<Path, Optional<Stored>> stored = new HashMap<>();
  private final Map<Path, Content> planned = new LinkedHashMap<>();

  private CertificateFolder(Path folder) {
    try {
      // Not normalize(), which would take "link/.." for another folder than the system does.
      this.folder = folder.toRealPath();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    }
  }

  /**
   * Writes ID.json for each listed certificate and, unless they stand alone, lemmas/ID.json for all
   * else on which they rest. Removes the certificates of the ids that are now unknown.
   *
   * @return the new names of the user's files that stood in the way
   */
  public static List<Path> update(
      Path folder, List<Certified> listed, List<String> unknown, boolean standalone) {
    prepare(folder);
    CertificateFolder update = new CertificateFolder(folder);
    update.plan(listed, standalone);
    List<Path> setAside = update.clearTheWay();
    update.apply(unknown);
    return setAside;
  }

  /** Creates the folder, or refuses one that cannot be used. */
  public static void prepare(Path folder) {
    OutputFiles.refuseLink(folder);
    OutputFiles.refuseLink(folder.resolve(CertificateFiles.LEMMAS));
    OutputFiles.createFolder(folder);
  }

  private Path listedFile(String id) {
    return FileNames.in(folder, id, CertificateFiles.EXTENSION);
  }

  private Path lemmaFile(String id) {
    return FileNames.in(folder.resolve(CertificateFiles.LEMMAS), id, CertificateFiles.EXTENSION);
  }

  /** A certificate of ours that is damaged still starts as we wrote it. */
  private List<Path> clearTheWay() {
    List<Path> setAside = new ArrayList<>();
    planned.forEach(
        (file, content) -> {
          String start = "{\n  \"format\": 1,\n  \"id\": \"" + content.certified().id() + "\"";
          if (!OutputFiles.isFreeOrStartsWith(file, start) && stored(file).isEmpty()) {
            setAside.add(OutputFiles.setAside(file));
          }
        });
    return setAside;
  }

  private Optional<Stored> stored(Path file) {
    return stored.computeIfAbsent(file, Stored::in);
  }

  private void plan(List<Certified> listed, boolean standalone) {
    Set<Certified> all = Certified.withLemmas(listed);
    Map<String, Long> namesakes =
        all.stream().collect(Collectors.groupingBy(Certified::id, Collectors.counting()));
    // Imported files may reuse an id. No file name tells those apart, so they travel embedded.
    // So do lemmas whose file verify might not find.
    Set<Certified> embedding = new HashSet<>();
    for (Certified certified : all) {
      if (standalone
          || certified.lemmas().stream()
              .anyMatch(
                  lemma ->
                      embedding.contains(lemma)
                          || !FileNames.isPlain(lemma.id())
                          || namesakes.getOrDefault(lemma.id(), 0L) > 1)) {
        embedding.add(certified);
      }
    }
    Set<Certified> isListed = new HashSet<>(listed);
    Set<Certified> needed =
        Certified.withLemmas(listed.stream().filter(each -> !embedding.contains(each)).toList());
    for (Certified certified : all) {
      Content content = new Content(certified, embedding.contains(certified));
      if (isListed.contains(certified)) {
        plan(content, listedFile(certified.id()), lemmaFile(certified.id()));
      } else if (needed.contains(certified)) {
        plan(content, lemmaFile(certified.id()), listedFile(certified.id()));
      }
    }
  }

  /** An older proof of the same statement in the other folder could be found first: renew it. */
  private void plan(Content content, Path file, Path twin) {
    planned.put(file, content);
    if (stored(twin)
        .filter(old -> old.name().hash().equals(content.certified().theorem().hash()))
        .isPresent()) {
      planned.put(twin, content);
    }
  }

  private void apply(List<String> unknown) {
    Set<Path> stale = new LinkedHashSet<>();
    for (String id : unknown) {
      Stream.of(listedFile(id), lemmaFile(id))
          .filter(file -> !planned.containsKey(file) && stored(file).isPresent())
          .forEach(stale::add);
    }
    Set<Path> lost = new HashSet<>(stale);
    planned.forEach(
        (file, content) -> {
          if (!OutputFiles.holds(file, content.certified().bytes())
              && stored(file)
                  .filter(old -> !old.isReplacedBy(content.certified().theorem()))
                  .isPresent()) {
            lost.add(file);
          }
        });
    if (!lost.isEmpty()) {
      rescueDependents(lost);
    }
    planned.forEach((file, content) -> OutputFiles.write(file, content.bytes()));
    stale.forEach(OutputFiles::remove);
  }

  /** Embeds their lemmas in the certificates of other runs that rest on a file about to be lost. */
  private void rescueDependents(Set<Path> lost) {
    List<Path> others;
    try (Stream<Path> files = Files.list(folder)) {
      others =
          files
              .filter(file -> file.toString().endsWith(CertificateFiles.EXTENSION))
              .filter(file -> !planned.containsKey(file) && !lost.contains(file))
              .filter(file -> !Files.isSymbolicLink(file))
              .sorted()
              .toList();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    }
    for (Path file : others) {
      Set<Path> lemmas = new LinkedHashSet<>();
      collectLemmas(file, lemmas);
      if (!Collections.disjoint(lemmas, lost)) {
        Map<Certificate.Proved, Certificate> embedded = new LinkedHashMap<>();
        lemmas.forEach(lemma -> flatten(CertificateFiles.read(lemma), embedded));
        OutputFiles.write(
            file,
            CertificateWriter.write(CertificateFiles.read(file), List.copyOf(embedded.values())));
      }
    }
  }

  private void collectLemmas(Path file, Set<Path> found) {
    for (Certificate.Proved lemma : stored(file).map(Stored::needs).orElse(List.of())) {
      CertificateFiles.near(file, lemma.id()).stream()
          .filter(near -> stored(near).filter(old -> old.name().equals(lemma)).isPresent())
          .findFirst()
          .filter(found::add)
          .ifPresent(near -> collectLemmas(near, found));
    }
  }

  private static void flatten(Certificate lemma, Map<Certificate.Proved, Certificate> flat) {
    lemma.embedded().forEach(inner -> flatten(inner, flat));
    flat.putIfAbsent(
        lemma.asLemma(),
        new Certificate(
            lemma.id(),
            lemma.verdict(),
            lemma.statement(),
            lemma.definitions(),
            lemma.cites(),
            lemma.counterexample(),
            lemma.example(),
            lemma.lemmas(),
            lemma.terms(),
            lemma.steps(),
            List.of()));
  }
}
