package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hardplus.checker.CertificateText.embedding;
import static org.hardplus.checker.CertificateText.lemma;
import static org.hardplus.checker.CertificateText.proof;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.CertificateReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return CertificateText.write(folder.resolve(name), text);
  }

  private List<String> replay(String... names) {
    return new Replay(Stream.of(names).map(folder::resolve).toList(), checks -> {})
        .results().stream()
            .map(
                result ->
                    result instanceof Replay.Rejected rejected
                        ? rejected.reason()
                        : ((Replay.Accepted) result).theorem().id())
            .toList();
  }

  @Test
  void findsLemmasBesideBelowAndAboveAndChecksEachOnce() throws IOException {
    write("a.json", proof("a", 2, lemma("b", 3), lemma("c", 4)));
    write("lemmas/b.json", proof("b", 3, lemma("c", 4)));
    write("c.json", proof("c", 4));
    Replay replay = new Replay(List.of(folder.resolve("a.json")), checks -> {});
    assertThat(replay.accepted())
        .extracting(each -> each.theorem().id())
        .containsExactly("a", "c", "b");
  }

  @Test
  void walksFoldersInOrderAndListsNoLemmas() throws IOException {
    write("z.json", proof("z", 2));
    write("inner/b.json", proof("b", 2));
    write("inner/lemmas/unused.json", "not even JSON");
    write("a.json", proof("a", 2));
    write("notes.txt", "no certificate");
    assertThat(replay("", "a.json")).containsExactly("a", "b", "z");
  }

  @Test
  void entersAFolderThroughASymbolicLink() throws IOException {
    write("real/a.json", proof("a", 2));
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("real"));
    assertThat(replay("link")).containsExactly("a");
  }

  @Test
  void findsALemmaAmongTheGivenFilesWhateverItsFileName() throws IOException {
    write("one/a.json", proof("a", 2, lemma("b", 3)));
    write("two/renamed.json", proof("b", 3));
    assertThat(replay("one/a.json")).containsExactly("the lemma b is missing");
    assertThat(replay("one/a.json", "two/renamed.json")).containsExactly("a", "b");
  }

  @Test
  void findsEmbeddedLemmas() throws IOException {
    write(
        "a.json",
        embedding(proof("a", 2, lemma("b", 3)), proof("b", 3, lemma("c", 4)), proof("c", 4)));
    assertThat(replay("a.json")).containsExactly("a");
  }

  @Test
  void passesOverALemmaWithAnotherStatement() throws IOException {
    write("a.json", proof("a", 2, lemma("b", 3)));
    write("b.json", proof("b", 4));
    assertThat(replay("a.json").get(0)).contains("the lemma b is missing", "another statement");
    write("lemmas/b.json", proof("b", 3));
    assertThat(replay("a.json")).containsExactly("a");
  }

  @Test
  void namesARejectedLemmaAndItsStep() throws IOException {
    write("a.json", proof("a", 2, lemma("b", 0)));
    write("lemmas/b.json", proof("b", 0));
    assertThat(replay("a.json").get(0)).startsWith("the lemma b is rejected: step 0 (evaluate)");
  }

  @Test
  void rejectsLemmasThatProveEachOther() throws IOException {
    write("a.json", proof("a", 2, lemma("b", 3)));
    write("b.json", proof("b", 3, lemma("a", 2)));
    write("c.json", embedding(proof("c", 2, lemma("d", 3)), proof("d", 3, lemma("d", 3))));
    assertThat(replay("")).hasSize(3).allMatch(reason -> reason.endsWith("rests on itself"));
  }

  @Test
  void anIdLeadsToNoOtherFolder() throws IOException {
    Path outside = write("outside.json", "reading this would be an error");
    for (String id : List.of("../outside", outside.toString().replace(".json", ""), "a\\u0000b")) {
      write("inner/a.json", proof("a", 2, lemma(id, 3)));
      assertThat(replay("inner").get(0)).endsWith("is missing");
    }
  }

  @Test
  void aFolderWithoutCertificatesIsAnError() throws IOException {
    write("lemmas/a.json", proof("a", 2));
    assertThatThrownBy(() -> replay(""))
        .isInstanceOf(InputError.class)
        .hasMessageEndingWith("holds no certificates");
  }

  @Test
  void refusesAFileOverTheLimit() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("a.json").toFile(), "rw")) {
      file.setLength(CertificateReader.MAX_BYTES + 1L);
    }
    assertThatThrownBy(() -> replay("a.json"))
        .isInstanceOf(InputError.class)
        .hasMessageContaining("over the limit");
  }
}
