package org.hardplus.rbm.partition;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.hardplus.Commands;

/** A command of the packaged jars in a process of its own, which works in the given folder. */
record Launched(Process process, Path folder) implements AutoCloseable {
  private static final Path TARGET = Commands.ROOT.resolve("proofs/target");
  private static final int POLL_MILLIS = 20;

  static Launched onCores(int cores, Path folder, Object... arguments) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return start(
        Stream.of(java, "-XX:ActiveProcessorCount=" + cores, "-jar", TARGET + "/hardplus.jar"),
        folder,
        arguments);
  }

  /** On two executors with a core each. SPARK_HOME has to name an installation. */
  static Launched onSpark(Path folder, Object... arguments) throws IOException {
    String home = Objects.requireNonNull(System.getenv("SPARK_HOME"), "SPARK_HOME is not set");
    return start(
        Stream.of(
            home + "/bin/spark-submit",
            "--master=local-cluster[2,1,1024]",
            "--conf=spark.ui.enabled=false",
            TARGET + "/hardplus-spark.jar"),
        folder,
        arguments);
  }

  private static Launched start(Stream<Object> program, Path folder, Object... arguments)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(program, Stream.of(arguments)).map(Object::toString).toList())
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    return new Launched(builder.start(), folder);
  }

  /** Waits until some of the work is saved. */
  void awaitProgress() throws IOException, InterruptedException {
    File progress = folder.resolve("out/progress").toFile();
    while (!progress.isDirectory() || FileUtils.sizeOfDirectory(progress) == 0) {
      if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        throw new IllegalStateException("it ended without saving anything: " + log());
      }
    }
  }

  void killAnExecutor() {
    process
        .descendants()
        .filter(child -> child.info().command().orElse("").endsWith("java"))
        .findFirst()
        .orElseThrow()
        .destroyForcibly();
  }

  /** The output of a run that has to end well. */
  String output() throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new IllegalStateException("exit code " + process.exitValue() + ": " + log());
    }
    return Files.readString(folder.resolve("stdout"));
  }

  String log() throws IOException {
    return Files.readString(folder.resolve("stderr"));
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
