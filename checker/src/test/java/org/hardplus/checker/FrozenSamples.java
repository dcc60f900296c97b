package org.hardplus.checker;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files of the frozen certificates of format 1. */
final class FrozenSamples {
  private static final String SQUARE = "certificate/square.json";
  static final Path FOLDER =
      Path.of(URI.create(FrozenSamples.class.getResource(SQUARE).toString())).getParent();

  private FrozenSamples() {}

  /** The lemmas included. */
  static List<Path> files() {
    return Stream.of(FOLDER, FOLDER.resolve(CertificateFiles.LEMMAS))
        .flatMap(folder -> Listing.ofCertificates(List.of(folder)).files().stream())
        .toList();
  }
}
