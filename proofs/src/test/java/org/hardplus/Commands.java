package org.hardplus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.hardplus.cli.Main;

/** Runs the product's commands in this process, with the real prover. */
public final class Commands {
  /** The top of the project; tests run in a module's folder. */
  public static final Path ROOT =
      Path.of(Files.exists(Path.of("bin/hardplus")) ? "." : "..").toAbsolutePath().normalize();

  /** A command's exit code and output. */
  public record Result(int exit, String out, String err) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException notJson) {
        throw new UncheckedIOException(notJson);
      }
    }

    /** The entries of the JSON report, by id. */
    public Map<String, JsonNode> claims() {
      Map<String, JsonNode> claims = new LinkedHashMap<>();
      json().path("claims").forEach(claim -> claims.put(claim.get("id").asText(), claim));
      return claims;
    }

    public Map<String, String> verdicts() {
      Map<String, String> verdicts = new LinkedHashMap<>();
      claims().forEach((id, claim) -> verdicts.put(id, claim.get("verdict").asText()));
      return verdicts;
    }
  }

  private Commands() {}

  public static Result run(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Main.run(
            Stream.of(arguments).map(Object::toString).toList(),
            new PrintWriter(out),
            new PrintWriter(err));
    return new Result(exit, out.toString(), err.toString());
  }
}
