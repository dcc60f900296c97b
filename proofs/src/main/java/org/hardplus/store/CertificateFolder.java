package org.hardplus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.syntax.Claim;

/**
 * Brings a folder of certificates up to date, one verdict at a time. After each, the folder is
 * verifiable, with the certificates of other runs too.
 */
public final class CertificateFolder {
  private record Content(Certified certified, boolean standalone) {
    byte[] bytes() {
      return standalone ? certified.standaloneBytes() : certified.bytes();
    }
  }

  private final Path folder;
  private final boolean standalone;
  private final StoredCertificates earlier;
  private final Map<Path, Optional<Stored>> stored = new HashMap<>();
  private final Map<Path, Content> planned = new LinkedHashMap<>();
  private final List<Path> setAside = new ArrayList<>();

  /** The claims that this run lists, by id. */
  private final Map<String, Claim> listed = new HashMap<>();

  /** The certificate that this run has written under each id. */
  private final Map<String, Certified> written = new HashMap<>();

  /** The lemmas that the scanned files have named. */
  private final Set<Certificate.Proved> needed = new HashSet<>();

  private final Set<Path> scanned = new HashSet<>();

  /** Creates the folder, or refuses one that cannot be used. */
  public CertificateFolder(Path folder, List<Claim> listed, boolean standalone) {
    OutputFiles.refuseLink(folder);
    OutputFiles.refuseLink(folder.resolve(CertificateFiles.LEMMAS));
    OutputFiles.createFolder(folder);
    try {
      // Not normalize(), which would take "link/.." for another folder than the system does.
      this.folder = folder.toRealPath();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    }
    this.standalone = standalone;
    this.earlier = StoredCertificates.in(this.folder);
    listed.forEach(claim -> this.listed.put(claim.id(), claim));
  }

  /** What the folder held before this run, even once it is replaced. */
  public StoredCertificates earlier() {
    return earlier;
  }

  /** Writes ID.json and, unless that stands alone, lemmas/ID.json for all on which it rests. */
  public void add(Certified certified) {
    Set<Certified> all = Certified.withLemmas(List.of(certified));
    boolean embedding = standalone || !canHaveFiles(all, certified);
    for (Certified each : embedding ? Set.of(certified) : all) {
      if (written.put(each.id(), each) != each || each == certified) {
        boolean isListed = each == certified || listed.containsKey(each.id());
        plan(
            new Content(each, embedding),
            isListed ? listedFile(each.id()) : lemmaFile(each.id()),
            isListed ? lemmaFile(each.id()) : listedFile(each.id()));
      }
    }
    clearTheWay();
    apply(Set.of());
  }

  /** Removes the certificates of claims that have no verdict. */
  public void remove(Collection<String> ids) {
    apply(
        ids.stream()
            .filter(id -> !written.containsKey(id))
            .flatMap(id -> Stream.of(listedFile(id), lemmaFile(id)))
            .filter(file -> stored(file).isPresent())
            .collect(Collectors.toSet()));
  }

  /** The new names of the user's files that stood in the way. */
  public List<Path> setAside() {
    return List.copyOf(setAside);
  }

  /**
   * Imported files may reuse an id. No file name tells those apart, so they travel embedded. So do
   * lemmas whose file verify might not find.
   */
  private boolean canHaveFiles(Set<Certified> all, Certified top) {
    return all.stream().map(Certified::id).distinct().count() == all.size()
        && all.stream().allMatch(lemma -> lemma == top || ownsItsId(lemma));
  }

  private boolean ownsItsId(Certified lemma) {
    Claim namesake = listed.get(lemma.id());
    return FileNames.isPlain(lemma.id())
        && written.getOrDefault(lemma.id(), lemma) == lemma
        && (namesake == null || lemma.isOf(namesake));
  }

  private Path listedFile(String id) {
    return FileNames.in(folder, id, CertificateFiles.EXTENSION);
  }

  private Path lemmaFile(String id) {
    return FileNames.in(folder.resolve(CertificateFiles.LEMMAS), id, CertificateFiles.EXTENSION);
  }

  /** A certificate of ours that is damaged still starts as we wrote it. */
  private void clearTheWay() {
    planned.forEach(
        (file, content) -> {
          String id = ",\n  \"id\": \"" + content.certified().id() + "\"";
          boolean ours =
              IntStream.rangeClosed(1, Certificate.FORMAT)
                  .anyMatch(
                      format ->
                          OutputFiles.isFreeOrStartsWith(file, "{\n  \"format\": " + format + id));
          if (!ours && stored(file).isEmpty()) {
            setAside.add(OutputFiles.setAside(file));
          }
        });
  }

  private Optional<Stored> stored(Path file) {
    return stored.computeIfAbsent(file, Stored::in);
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

  private void apply(Set<Path> stale) {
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
    if (!lost.isEmpty() && mayBeNeeded(lost)) {
      rescueDependents(lost);
    }
    planned.forEach((file, content) -> write(file, content.bytes()));
    planned.clear();
    for (Path file : stale) {
      beforeChanging(file);
      OutputFiles.remove(file);
    }
  }

  private void write(Path file, byte[] bytes) {
    if (!OutputFiles.holds(file, bytes)) {
      beforeChanging(file);
      OutputFiles.write(file, bytes);
    }
  }

  /** A claim that is still to be decided may want the old proof. */
  private void beforeChanging(Path file) {
    earlier.remember(file);
    stored.remove(file);
    scanned.remove(file);
  }

  /**
   * Spares following every certificate's lemmas for each one that is replaced. The folder is listed
   * afresh, since another run may have added to it.
   */
  private boolean mayBeNeeded(Set<Path> lost) {
    Stream.of(folder, folder.resolve(CertificateFiles.LEMMAS))
        .flatMap(place -> StoredCertificates.filesIn(place).stream())
        .filter(scanned::add)
        .forEach(file -> stored(file).map(Stored::needs).ifPresent(needed::addAll));
    return lost.stream()
        .flatMap(file -> stored(file).stream())
        .map(Stored::name)
        .anyMatch(needed::contains);
  }

  /** Embeds their lemmas in the certificates of other runs that rest on a file about to be lost. */
  private void rescueDependents(Set<Path> lost) {
    List<Path> others =
        StoredCertificates.filesIn(folder).stream()
            .filter(file -> !planned.containsKey(file) && !lost.contains(file))
            .filter(file -> !Files.isSymbolicLink(file))
            .toList();
    for (Path file : others) {
      Set<Path> lemmas = new LinkedHashSet<>();
      collectLemmas(file, lemmas);
      if (!Collections.disjoint(lemmas, lost)) {
        Map<Certificate.Proved, Certificate> embedded = new LinkedHashMap<>();
        lemmas.forEach(lemma -> flatten(CertificateFiles.read(lemma), embedded));
        write(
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
