package org.hardplus.checker;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;

/** Finds and reads the files of certificates. */
public final class CertificateFiles {
  public static final String EXTENSION = ".json";
  public static final String LEMMAS = "lemmas";

  private CertificateFiles() {}

  public static Certificate read(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] bytes = stream.readNBytes(CertificateReader.MAX_BYTES + 1);
      if (bytes.length > CertificateReader.MAX_BYTES) {
        throw new InputError(
            file, "the file is over the limit of " + CertificateReader.MAX_BYTES + " bytes");
      }
      return CertificateReader.read(bytes);
    } catch (JsonProcessingException malformed) {
      JsonLocation place = Objects.requireNonNullElse(malformed.getLocation(), JsonLocation.NA);
      String reason = "this is not a certificate: " + malformed.getOriginalMessage();
      int column = Math.max(1, place.getColumnNr());
      throw new InputError(file.toString(), place.getLineNr(), column, reason);
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }

  /** The files named ID.json beside a certificate, in lemmas/ there, or just above lemmas/. */
  public static List<Path> near(Path file, String id) {
    if (id.contains("/") || id.contains("\\") || id.contains(":")) {
      return List.of();
    }
    Path folder = Listing.real(file.toAbsolutePath().resolveSibling(""));
    List<Path> folders = new ArrayList<>(List.of(folder, folder.resolve(LEMMAS)));
    if (folder.endsWith(LEMMAS)) {
      folders.add(folder.resolveSibling(""));
    }
    try {
      Stream<Path> files = folders.stream().map(each -> each.resolve(id + EXTENSION));
      return files.filter(Files::isRegularFile).toList();
    } catch (InvalidPathException noFileName) {
      return List.of();
    }
  }
}
