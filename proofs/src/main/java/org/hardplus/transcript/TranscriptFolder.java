package org.hardplus.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.checker.InputError;
import org.hardplus.checking.Outcome;

/** Writes ID.txt for each decided claim, and removes the transcript of one that is now unknown. */
public final class TranscriptFolder {
  private TranscriptFolder() {}

  public static void update(Path out, List<Outcome> outcomes) {
    Path folder = out.resolve("transcripts");
    for (Outcome outcome : outcomes) {
      String id = outcome.claim().id();
      Path file = folder.resolve(id + ".txt");
      if (outcome instanceof Outcome.Decided decided) {
        OutputFiles.write(
            file, Transcript.of(decided.certificate(), decided.claim().notes()).getBytes(UTF_8));
      } else if (Files.isRegularFile(file) && isTranscript(file, id)) {
        OutputFiles.remove(file);
      }
    }
  }

  private static boolean isTranscript(Path file, String id) {
    byte[] heading = (Transcript.HEADING + id + "\n").getBytes(UTF_8);
    try (InputStream stream = Files.newInputStream(file)) {
      return Arrays.equals(stream.readNBytes(heading.length), heading);
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }
}
