package org.hardplus.checker.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hardplus.checker.fixtures.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
  @TempDir private Path folder;

  @Test
  void readsEachImportOnceAndBeforeItsUser() throws IOException {
    write("base", "def g(x) = 2*x");
    write("left", "import base");
    write("right", "import base");
    ClaimFile file = load("import left import right claim c show g(1) = 2");
    assertThat(file.withImports())
        .extracting(part -> Path.of(part.source().name()).getFileName().toString())
        .containsExactly("base.claims", "left.claims", "right.claims", "main.claims");
    assertThat(file.claims().get(0).statement().goal()).isEqualTo(Texts.term("twice(1) = 2"));
  }

  @Test
  void aBundledClaimCarriesTheNameOfItsLibrary() throws IOException {
    assertThat(load("import sample claim c show half(2) = 1").withImports())
        .flatExtracting(ClaimFile::claims)
        .extracting(Claim::id)
        .containsExactly("sample.halves", "c");
  }

  @Test
  void aLocalDefinitionHidesAnImportedOne() throws IOException {
    write("base", "def g(x) = 2*x");
    ClaimFile file = load("import base def g(x) = 1/x claim c show g(1) = base.g(1)");
    assertThat(file.claims().get(0).statement().goal())
        .isEqualTo(Texts.term("inverse(1) = twice(1)"));
  }

  @Test
  void twoMeaningsOfANameAreAnError() throws IOException {
    write("left", "def g = 1");
    write("right", "def g = 2");
    assertError("import left import right claim c show g = 1", "two imports define 'g'");
  }

  @Test
  void aCircularImportIsAnError() throws IOException {
    write("other", "import main");
    assertError("import other", "other.claims:1:8: this import is circular");
    assertError("import main", "main.claims:1:8: this import is circular");
  }

  @Test
  void aMissingImportIsAnError() {
    assertError("import absent", "main.claims:1:8: there is no bundled library 'absent'");
  }

  @Test
  void aFileNamedLikeALibraryIsAnError() throws IOException {
    Path impostor = write("sample", "def half(x) = x");
    assertError("import sample", "is named like a bundled library");
    assertThatThrownBy(() -> new Loader().file(impostor))
        .hasMessageContaining("is named like a bundled library");
  }

  @Test
  void aLibraryIsReadOnce() {
    assertThat(Loader.library("sample")).isSameAs(Loader.library("sample"));
    assertThatThrownBy(() -> Loader.library("absent")).hasMessage("no library absent");
  }

  @Test
  void anImportDoesNotChangeAnEarlierDefinition() throws IOException {
    write("base", "def g = 2");
    assertThat(load("def g = 1 import base claim c show g = base.g").claims().get(0).statement())
        .isEqualTo(
            Texts.file("def a = 1 def b = 2 claim c show a = b").claims().get(0).statement());
  }

  @Test
  void refusesAFileOverTheLimit() throws IOException {
    Path path = write("main", "");
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.setLength(Loader.MAX_FILE_BYTES + 1L);
    }
    assertThatThrownBy(() -> new Loader().file(path)).hasMessageContaining("over the limit");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name + ".claims"), text);
  }

  private ClaimFile load(String text) throws IOException {
    return new Loader().file(write("main", text));
  }

  private void assertError(String text, String message) {
    assertThatThrownBy(() -> load(text))
        .isInstanceOf(SourceError.class)
        .hasMessageContaining(message);
  }
}
