package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.export.smtlib.QueryFolder;
import org.hardplus.export.smtlib.QueryFolder.Entry;
import org.hardplus.export.smtlib.QueryFolder.Skipped;
import org.hardplus.export.smtlib.QueryFolder.Written;
import org.hardplus.report.narration.Remarks;
import org.hardplus.run.ClaimFiles;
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
    PrintWriter err = spec.commandLine().getErr();
    List<Entry> entries =
        switch (format) {
          case SMTLIB ->
              new QueryFolder(folder, kept -> Run.reportSetAside(List.of(kept), err))
                  .export(claims);
        };
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, generator -> fields(generator, entries));
    } else {
      print(out, entries);
    }
    return Exit.OK;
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
    String total = Remarks.counted(entries.size(), "claim");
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
