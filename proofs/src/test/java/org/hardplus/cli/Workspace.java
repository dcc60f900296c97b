package org.hardplus.cli;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.prover.Attempt;
import org.hardplus.prover.Task;

/** A folder in which commands run in this process, by default with {@link TitleProver}. */
record Workspace(Path folder, Function<Task, Attempt> prover) {
  Workspace(Path folder) {
    this(folder, TitleProver::attempt);
  }

  record Finished(int exit, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(out);
    }

    List<String> verdicts() throws IOException {
      return json().get("claims").findValuesAsText("verdict");
    }
  }

  String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  String path(String name) {
    return folder.resolve(name).toString();
  }

  List<String> filesIn(String name) throws IOException {
    Path root = folder.resolve(name);
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  /** Checks the text as the file main.claims, into the folder out. */
  Finished check(String claims, String... options) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("check", write("main.claims", claims), "--out", path("out")));
    arguments.addAll(List.of(options));
    return run(arguments.toArray(String[]::new));
  }

  Finished verify() {
    return run("verify", path("out"), "--json");
  }

  Finished run(String... arguments) {
    return runIn(Surroundings.PIPE, arguments);
  }

  Finished runIn(Surroundings surroundings, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Main.run(
            List.of(arguments), new PrintWriter(out), new PrintWriter(err), prover, surroundings);
    return new Finished(exit, out.toString(), err.toString());
  }
}
