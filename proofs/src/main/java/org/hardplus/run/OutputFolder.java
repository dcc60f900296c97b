package org.hardplus.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.report.Outcome;
import org.hardplus.report.pages.TranscriptFolder;
import org.hardplus.report.picture.Plot;
import org.hardplus.store.CertificateFolder;
import org.hardplus.store.OutputFiles;
import org.hardplus.store.StoredCertificates;

/** The folder that holds a run's certificates and transcripts. */
public final class OutputFolder {
  private final Path folder;
  private final CertificateFolder certificates;

  /** Creates the folder for these claims, or refuses it before any time is spent on a search. */
  public OutputFolder(Path folder, List<Claim> claims, boolean standalone) {
    OutputFiles.createFolder(folder);
    OutputFiles.refuseLink(folder.resolve("transcripts"));
    OutputFiles.refuseLink(folder.resolve("transcripts/lemmas"));
    this.folder = folder;
    this.certificates = new CertificateFolder(folder.resolve("certificates"), claims, standalone);
  }

  public StoredCertificates earlier() {
    return certificates.earlier();
  }

  /** Writes the certificates at once, so that an interrupt loses no verdict that was shown. */
  public void add(Outcome outcome) {

    save(outcome);
    outcome.whereDefined().ifPresent(this::save);
    outcome.diagnosis().proofs().forEach(this::save);
  }

  private void save(Outcome outcome) {
    outcome.certified().ifPresent(certificates::add);
    if (outcome instanceof Outcome.Unknown unknown && !unknown.stillCertified()) {
      certificates.remove(List.of(outcome.claim().id()));
    }
  }

  /** Writes the pages. Returns the new names of the user's files that stood in the way. */
  public List<Path> finish(List<Outcome> outcomes, List<Plot> plots) {
    List<Path> setAside = new ArrayList<>(certificates.setAside());
    setAside.addAll(TranscriptFolder.update(folder, outcomes, plots));
    return setAside;
  }
}
