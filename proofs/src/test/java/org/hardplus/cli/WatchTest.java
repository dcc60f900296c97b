package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.hardplus.checker.Exit;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Prover;
import org.hardplus.prover.Task;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Watches in this process. The time limit only keeps a fault from hanging the build. */
@Timeout(120)
class WatchTest {
  @TempDir private Path folder;
  private final BlockingQueue<String> rounds = new LinkedBlockingQueue<>();
  private final List<String> searched = new CopyOnWriteArrayList<>();
  private final StringWriter text = new StringWriter();
  private final PrintWriter out = new PrintWriter(text);
  private CompletableFuture<Integer> running;
  private String watched;

  private String watch(String command, String name, String content) throws Exception {
    watched = name;
    Files.writeString(folder.resolve(name), content);
    PrintWriter err =
        new PrintWriter(text) {
          @Override
          public void println(String line) {
            super.println(line);
            if (line.startsWith("Watching")) {
              String round = text.toString();
              text.getBuffer().setLength(0);
              rounds.add(round);
            }
          }
        };
    List<String> arguments =
        List.of(command, folder + "/" + name, "--watch", "--out", folder + "/out");
    running = CompletableFuture.supplyAsync(() -> Main.run(arguments, out, err, this::attempt));
    return rounds.take();
  }

  private Attempt attempt(Task task) {
    searched.add(task.claim().id());
    return task.claim().title().isEmpty() ? Prover.attempt(task) : TitleProver.attempt(task);
  }

  private void save(String name, String content) throws IOException {
    Path draft = Files.writeString(folder.resolve("draft"), content);
    Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  private String after(String name, String content) throws Exception {
    searched.clear();
    save(name, content);
    return rounds.take();
  }

  @AfterEach
  void endsWhenNobodyReads() throws Exception {
    out.close();
    out.print("");
    save(watched, "");
    assertThat(running.get()).isEqualTo(Exit.UNUSABLE);
  }

  @Test
  void searchesOnlyForWhatAnEditTouched() throws Exception {
    String others = "claim first show 1 < 2\nclaim hard \"stuck\" for x: real show x^2 >= 0\n";
    assertThat(watch("check", "a.claims", others + "claim last show 2 < 3"))
        .containsPattern("proved +first")
        .containsPattern("unknown +hard");
    assertThat(after("a.claims", others + "claim last show 2 < 2"))
        .containsPattern("refuted +last")
        .doesNotContainPattern("proved +first");
    assertThat(searched).isNotEmpty().allMatch(id -> id.startsWith("last"));
    assertThat(folder.resolve("out/transcripts/last.txt")).content().contains("2 < 2");
  }

  @Test
  void waitsOutAMistakeInAnImportedFile() throws Exception {
    Files.writeString(folder.resolve("defs.claims"), "def f(x) = x + 1");
    assertThat(watch("check", "a.claims", "import defs\nclaim c show f(1) = 2"))
        .containsPattern("proved +c");
    assertThat(after("defs.claims", "def f(x) = x +")).contains("defs.claims:1:");
    assertThat(after("defs.claims", "def f(x) = x + 2")).containsPattern("refuted +c");
  }

  @Test
  void followsTheInputsOfAPaper() throws Exception {
    Files.writeString(folder.resolve("part.tex"), "\\[ (a + b)^2 = a^2 + 2ab + b^2 \\]");
    assertThat(watch("review", "paper.tex", "\\[ x^2 \\ge 0 \\]\n\\input{part}\n"))
        .containsPattern("holds .*part.tex:1");
    assertThat(after("part.tex", "\\[ (a + b)^2 = a^2 - 2ab + b^2 \\]"))
        .containsPattern("fails .*part.tex:1")
        .doesNotContainPattern("holds .*paper.tex:1");
    assertThat(folder.resolve("out/paper.md")).content().contains("part.tex");
  }
}
