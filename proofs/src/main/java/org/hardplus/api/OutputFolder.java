package org.hardplus.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.certificates.CertificateFolder;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.certificates.StoredCertificates;
import org.hardplus.checking.Outcome;
import org.hardplus.report.picture.Plot;
import org.hardplus.transcript.TranscriptFolder;

/** The folder that holds a run's certificates and transcripts. The command line shares it. */
public final class OutputFolder {
  private final Path folder;
  private final Path certificates;

  private OutputFolder(Path folder) {
    this.folder = folder;
    this.certificates = folder.resolve("certificates");
  }

  /** Creates the folder, or refuses it before any time is spent on a search. */
  public static OutputFolder open(Path folder) {
    OutputFolder output = new OutputFolder(folder);
    OutputFiles.createFolder(folder);
    OutputFiles.refuseLink(folder.resolve("transcripts"));
    OutputFiles.refuseLink(folder.resolve("transcripts/lemmas"));
    CertificateFolder.prepare(output.certificates);
    return output;
  }

  public StoredCertificates stored() {
    return StoredCertificates.in(certificates);
  }

  /** Returns the new names of the user's files that stood in the way. */
  public List<Path> update(List<Outcome> outcomes, boolean standalone, List<Plot> plots) {
    List<Path> setAside =
        new ArrayList<>(
            CertificateFolder.update(
                certificates,
                outcomes.stream().flatMap(outcome -> outcome.certified().stream()).toList(),
                outcomes.stream()
                    .filter(Outcome.Unknown.class::isInstance)
                    .map(outcome -> outcome.claim().id())
                    .toList(),
                standalone));
    setAside.addAll(TranscriptFolder.update(folder, outcomes, plots));
    return setAside;
  }
}
