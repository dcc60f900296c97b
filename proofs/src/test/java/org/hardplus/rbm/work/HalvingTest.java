package org.hardplus.rbm.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HalvingTest {
  private static final int PARTS = 100;
  private static final AtomicInteger ALLOWED = new AtomicInteger();

  @TempDir private Path folder;
  private final List<String> notices = new CopyOnWriteArrayList<>();

  /** Its result spells out the tree of merges. It stops when the allowed parts are used up. */
  private record Brackets(Rational scale) implements Recipe {
    @Override
    public Halving<String> halving() {
      return new Halving<>(
          PARTS,
          1 << 20,
          part -> {
            if (ALLOWED.getAndDecrement() <= 0) {
              throw new CancellationException();
            }
            return scale.multiply(Rational.of(part)).toString();
          },
          (left, right) -> "(" + left + " " + right + ")");
    }

    String run(int allowed, Watcher watcher) {
      ALLOWED.set(allowed);
      return halving().run("test", this, watcher);
    }
  }

  private record Given(Optional<SavedShares> saved, Optional<Cluster> cluster) implements Watcher {
    @Override
    public <R> R watch(String task, long total, Function<LongConsumer, R> pass) {
      return NONE.watch(task, total, pass);
    }
  }

  private final Brackets thirds = new Brackets(Rational.of(1, 3));
  private final String whole = thirds.run(PARTS, Watcher.NONE);

  private Given saving(String version, Optional<Cluster> cluster) {
    return new Given(
        Optional.of(
            new SavedShares(folder.resolve("progress"), version, Duration.ZERO, notices::add)),
        cluster);
  }

  private Given saving() {
    return saving("1", Optional.empty());
  }

  /** Goes through the bytes, as another process would, and is lost after so many shares. */
  private static Optional<Cluster> cluster(int lifetime) {
    return Optional.of(
        (recipe, shares, finished) -> {
          Halving<?> remote = ((Recipe) Packing.unpack(recipe)).halving();
          for (int i = 1; i <= shares.size(); i++) {
            if (i > lifetime) {
              throw new CancellationException();
            }
            Share share = shares.get(shares.size() - i);
            finished.accept(share, remote.packedResult(share));
          }
        });
  }

  private void interruptAfter(int shares) {
    assertThatThrownBy(() -> thirds.run(PARTS, saving("1", cluster(shares))))
        .isInstanceOf(CancellationException.class);
  }

  private Path savedFile() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("progress"))) {
      return files.findFirst().orElseThrow();
    }
  }

  @Test
  void aClusterGivesTheSameTreeAndComputesEachPartOnce() {
    assertThat(thirds.run(PARTS, new Given(Optional.empty(), cluster(PARTS)))).isEqualTo(whole);
  }

  @Test
  void anInterruptedPassComputesOnlyWhatIsLeft() {
    interruptAfter(60);
    assertThat(thirds.run(40, saving())).isEqualTo(whole);
    assertThat(notices).singleElement().asString().startsWith("Going on from 60 finished parts");
  }

  @Test
  void thisMachineSavesItsSharesForACluster() {
    thirds.run(PARTS, saving());
    assertThat(thirds.run(0, saving("1", cluster(0)))).isEqualTo(whole);
  }

  @Test
  void damagedLinesAreComputedAgain() throws IOException {
    interruptAfter(60);
    String text = Files.readString(savedFile()).replace("\n99 100 ", "\n0 1 ");
    Files.writeString(savedFile(), text.substring(0, text.length() - 12));
    assertThat(thirds.run(42, saving())).isEqualTo(whole);
    assertThat(ALLOWED).hasValue(0);
  }

  @Test
  void sharesOfOtherWorkOrOfAnotherVersionAreNotUsed() {
    interruptAfter(60);
    assertThat(new Brackets(Rational.ONE).run(PARTS, saving())).doesNotContain("/");
    assertThat(thirds.run(PARTS, saving("2", Optional.empty()))).isEqualTo(whole);
    assertThat(ALLOWED).hasValue(0);
  }

  @Test
  void finishedWorkLeavesNothing() {
    Given watcher = saving();
    thirds.run(PARTS, watcher);
    watcher.saved().orElseThrow().delete();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOnlyTheResumption() throws IOException {
    Files.writeString(folder.resolve("progress"), "mine");
    Given watcher = saving();
    assertThat(thirds.run(PARTS, watcher)).isEqualTo(whole);
    watcher.saved().orElseThrow().delete();
    assertThat(notices).singleElement().asString().endsWith("cannot be resumed");
    assertThat(folder.resolve("progress")).hasContent("mine");
  }
}
