package org.hardplus.checker;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files of the frozen certificates. */
final class FrozenSamples {
  private static final String SQUARE = "certificate/square.json";
  static final Path FOLDER =
      Path.of(URI.create(FrozenSamples.class.getResource(SQUARE).toString())).getParent();

  static final Path SECOND_FORMAT = FOLDER.resolveSibling("format-2");

  private FrozenSamples() {}

  /** Those of format 1, the lemmas included. */
  static List<Path> files() {
    return Stream.of(FOLDER, FOLDER.resolve(CertificateFiles.LEMMAS))
        .flatMap(folder -> Listing.ofCertificates(List.of(folder)).files().stream())
        .toList();
  }
}
