package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs real processes, from a built checkout whose jar points at the classes under test. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class LauncherTest {
  @TempDir private Path folder;
  private Path launcher;
  private Path jar;

  @BeforeEach
  void checkOut() throws IOException {
    Path root = folder.resolve("my projects/hard plus");
    for (String part : List.of("bin", "proofs/src/main", "proofs/target")) {
      Files.createDirectories(root.resolve(part));
    }
    launcher = root.resolve("bin/hardplus");
    Files.copy(Commands.ROOT.resolve("bin/hardplus"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    Files.createFile(root.resolve("pom.xml"));
    Files.createFile(root.resolve("proofs/pom.xml"));
    jar = root.resolve("proofs/target/hardplus.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest()).close();
    Files.createFile(root.resolve("proofs/target/hardplus.built"));
    Files.writeString(folder.resolve("my paper.claims"), "claim γ \"γ ≥ 0\" show 1 < 2");
  }

  private static Manifest manifest() {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).toURI().toString())
            .collect(Collectors.joining(" ")));
    return manifest;
  }

  private String checkInTheCLocale(Object... program) throws Exception {
    List<String> command = new ArrayList<>(Stream.of(program).map(Object::toString).toList());
    command.addAll(List.of("check", "my paper.claims", "--out", "my out"));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("LC_ALL", "C");
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(Commands.run("verify", folder.resolve("my out/certificates"), "--json").verdicts())
        .containsEntry("γ", "proved");
    return output;
  }

  @Test
  void worksThroughLinksAndFromAPathWithSpaces() throws Exception {
    Path first = Files.createSymbolicLink(folder.resolve("first"), folder.relativize(launcher));
    Path second = Files.createSymbolicLink(folder.resolve("second link"), first);
    assertThat(checkInTheCLocale(second))
        .contains("proved       γ  γ ≥ 0\n")
        .doesNotContain("\u001b");
  }

  @Test
  void theJarAloneSurvivesALocaleWithoutUtf8() throws Exception {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    assertThat(checkInTheCLocale(java, "-jar", jar)).contains("proved       γ  γ ≥ 0\n");
  }
}
