package org.hardplus.api;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.certificates.CertificateFolder;
import org.hardplus.certificates.Certified;
import org.hardplus.certificates.FileNames;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.certificates.StoredCertificates;
import org.hardplus.checking.Outcome;
import org.hardplus.transcript.TranscriptFolder;

/** The folder that holds a run's certificates and transcripts. The command line shares it. */
public final class OutputFolder {
  private static final String TEXT_START = "Hardplus transcript of ";
  private static final String PAGE_START =
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta http-equiv=\"Content-S";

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

  /** Writes the run's files, and returns what the user should be told about them. */
  public List<String> update(List<Outcome> outcomes, boolean standalone) {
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
    List<String> notices = new ArrayList<>();
    List<Outcome> shown = new ArrayList<>();
    List<Path> inTheWay = new ArrayList<>();
    addIfForeign(folder.resolve("index.html"), PAGE_START, inTheWay);
    for (Outcome outcome : outcomes) {
      if (canName(outcome)) {
        shown.add(outcome);
        findForeignTranscripts(outcome, inTheWay);
      } else {
        notices.add(
            "The report leaves out "
                + outcome.claim().id()
                + ": its id or a lemma's is too long for a file, or does not fit the locale.");
      }
    }
    inTheWay.forEach(file -> setAside.add(OutputFiles.setAside(file)));
    setAside.forEach(kept -> notices.add(OutputFiles.noticeOf(kept)));
    TranscriptFolder.update(folder, shown);
    return notices;
  }

  private static boolean canName(Outcome outcome) {
    return FileNames.isUsableAsItIs(outcome.claim().id())
        && Certified.withLemmas(outcome.certified().stream().toList()).stream()
            .allMatch(lemma -> FileNames.isUsableAsItIs(lemma.id()));
  }

  /** Markdown and LaTeX bear no mark of ours, but are written only beside a page that does. */
  private void findForeignTranscripts(Outcome outcome, List<Path> found) {
    Path transcripts = folder.resolve("transcripts");
    String id = outcome.claim().id();
    Path page = FileNames.in(transcripts, id, ".html");
    if (addIfForeign(page, PAGE_START, found) || !Files.exists(page)) {
      Stream.of(".md", ".tex")
          .map(extension -> FileNames.in(transcripts, id, extension))
          .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
          .forEach(found::add);
    }
    if (outcome instanceof Outcome.Decided) {
      addIfForeign(FileNames.in(transcripts, id, ".txt"), TEXT_START, found);
    }
  }

  private static boolean addIfForeign(Path file, String start, List<Path> found) {
    return !OutputFiles.isFreeOrStartsWith(file, start) && found.add(file);
  }
}
