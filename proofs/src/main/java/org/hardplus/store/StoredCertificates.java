package org.hardplus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.exact.LimitException;

/** The certificates that earlier runs left in a folder. Nothing in them has been checked. */
public final class StoredCertificates {
  private final List<Path> folders;
  private final Map<String, List<Path>> filesByName = new HashMap<>();
  private final Map<String, Map<String, Certificate>> embeddedByName = new ConcurrentHashMap<>();

  private final Map<Path, Optional<Certificate>> contents = new ConcurrentHashMap<>();

  /** By what each says, if a claim is to find its certificate under any name. */
  private final Map<String, List<Certificate>> byStatement = new HashMap<>();

  private StoredCertificates(List<Path> folders) {
    this.folders = folders;
    folders.forEach(folder -> filesIn(folder).forEach(this::index));
  }

  public static StoredCertificates none() {
    return new StoredCertificates(List.of());
  }

  public static StoredCertificates in(Path folder) {
    return new StoredCertificates(List.of(folder, folder.resolve(CertificateFiles.LEMMAS)));
  }

  /** From now on, a claim also finds the certificates of its statement that have another id. */
  public void ignoreIds() {
    filesByName.values().stream()
        .flatMap(List::stream)
        .filter(file -> folders.get(0).equals(file.getParent()))
        .sorted()
        .flatMap(file -> remember(file).stream())
        .forEach(
            old ->
                byStatement
                    .computeIfAbsent(nameless(old.statement()), said -> new ArrayList<>())
                    .add(old));
  }

  private static String nameless(String statement) {
    return statement.replaceFirst("(?m)^claim .*", "");
  }

  /**
   * Those that say the same under any id, if {@link #ignoreIds} has found some; else those of its
   * id.
   */
  public List<Certificate> candidates(Claim claim) {
    List<Certificate> same =
        byStatement.isEmpty()
            ? null
            : byStatement.get(nameless(claim.text(new StatementPrinter())));
    return same == null ? candidates(claim.id()) : same;
  }

  /** The id without the library or file before its dot. */
  public static String nameOf(String id) {
    return id.substring(id.lastIndexOf('.') + 1);
  }

  private void index(Path file) {
    String name = String.valueOf(file.getFileName());
    String id = name.substring(0, name.length() - CertificateFiles.EXTENSION.length());
    filesByName.computeIfAbsent(nameOf(id), key -> new ArrayList<>()).add(file);
  }

  /** The files that are named like certificates, in order. A missing folder has none. */
  static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return files
          .filter(file -> file.toString().endsWith(CertificateFiles.EXTENSION))
          .sorted()
          .toList();
    } catch (IOException failure) {
      throw InputError.cannot("read", folder, failure);
    }
  }

  /**
   * The certificates of this id, then those of its name, since an id gains a prefix when a second
   * file uses the name. Last come those embedded in the files read so far.
   */
  public List<Certificate> candidates(String id) {
    Set<Path> files = new LinkedHashSet<>();
    folders.forEach(folder -> files.add(FileNames.in(folder, id, CertificateFiles.EXTENSION)));
    files.addAll(filesByName.getOrDefault(nameOf(id), List.of()));
    List<Certificate> found = new ArrayList<>();
    files.forEach(file -> remember(file).ifPresent(certificate -> offer(certificate, found)));
    found.addAll(embeddedByName.getOrDefault(nameOf(id), Map.of()).values());
    return found;
  }

  /** Reads the file once, so that a later change to it goes unseen. */
  Optional<Certificate> remember(Path file) {
    return contents.computeIfAbsent(file, StoredCertificates::read);
  }

  private static Optional<Certificate> read(Path file) {
    try {
      return Optional.of(file).filter(Files::isRegularFile).map(CertificateFiles::read);
    } catch (InputError | LimitException damaged) {
      return Optional.empty();
    }
  }

  private void offer(Certificate certificate, List<Certificate> found) {
    found.add(certificate);
    for (Certificate lemma : certificate.embedded()) {
      embeddedByName
          .computeIfAbsent(nameOf(lemma.id()), name -> new ConcurrentHashMap<>())
          .putIfAbsent(lemma.hash(), lemma);
    }
  }
}
