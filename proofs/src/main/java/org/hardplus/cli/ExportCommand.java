package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hardplus.certificates.FileNames;
import org.hardplus.certificates.OutputFiles;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checking.ClaimFiles;
import org.hardplus.smtlib.Query;
import org.hardplus.smtlib.Unstatable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write claims as SMT-LIB queries, for a second opinion.")
final class ExportCommand implements Callable<Integer> {
  private static final int MAX_ID_WIDTH = 44;

  private enum Format {
    SMTLIB
  }

  private sealed interface Entry {
    Claim claim();
  }

  private record Written(Claim claim, Path file, String logic) implements Entry {}

  private record Skipped(Claim claim, String reason) implements Entry {}

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Files of claims, or folders of them.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--to", paramLabel = "FORMAT", description = "smtlib, which is the default.")
  private Format format = Format.SMTLIB;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where each ID.smt2 goes. Default: out.")
  private Path folder = Path.of("out");

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    List<Claim> claims = ClaimFiles.select(files, spec.commandLine().getErr()).claims();
    OutputFiles.createFolder(folder);
    List<Entry> entries =
        switch (format) {
          case SMTLIB -> claims.stream().map(this::export).toList();
        };
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, generator -> fields(generator, entries));
    } else {
      print(out, entries);
    }
    return Exit.OK;
  }

  private Entry export(Claim claim) {
    Path file = FileNames.in(folder, claim.id(), ".smt2");
    boolean ours = OutputFiles.isFreeOrStartsWith(file, Query.HEADING);
    try {
      Query query = Query.of(claim);
      if (!ours) {
        Run.reportSetAside(List.of(OutputFiles.setAside(file)), spec.commandLine().getErr());
      }
      OutputFiles.write(file, query.text().getBytes(UTF_8));
      return new Written(claim, file, query.logic());
    } catch (Unstatable unstatable) {
      // The query of an earlier statement must not pass for this one's.
      if (ours) {
        OutputFiles.remove(file);
      }
      return new Skipped(claim, String.valueOf(unstatable.getMessage()));
    }
  }

  private void print(PrintWriter out, List<Entry> entries) {
    int longest =
        entries.stream().mapToInt(entry -> Lines.columns(entry.claim().id())).max().orElse(0);
    for (Entry entry : entries) {
      String id = entry.claim().id();
      String column = id + Lines.filler(id, Math.min(longest, MAX_ID_WIDTH)) + "  ";
      out.println(
          Display.line(
              entry instanceof Written written
                  ? "exported  " + column + written.logic()
                  : "skipped   " + column + ((Skipped) entry).reason()));
    }
    long written = entries.stream().filter(Written.class::isInstance).count();
    String total = TextReport.counted(entries.size(), "claim");
    out.println();
    out.println(Display.line("Exported " + written + " of " + total + " to " + folder + "."));
    out.println(
        "A solver's unsat means that the claim is true; sat, that it is false or undefined.");
  }

  private static void fields(JsonGenerator json, List<Entry> entries) throws IOException {
    json.writeArrayFieldStart("claims");
    for (Entry entry : entries) {
      json.writeStartObject();
      json.writeStringField("id", entry.claim().id());
      json.writeStringField("expected", entry.claim().expected().toString());
      json.writeBooleanField("exported", entry instanceof Written);
      if (entry instanceof Written written) {
        json.writeStringField("file", written.file().toString());
        json.writeStringField("logic", written.logic());
      } else {
        json.writeStringField("reason", ((Skipped) entry).reason());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
