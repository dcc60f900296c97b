package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.export.coq.CoqExport;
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

@Command(
    name = "export",
    description =
        "For a second opinion, write claims as SMT-LIB queries or certificates as a Coq project.")
final class ExportCommand implements Callable<Integer> {
  private static final int MAX_ID_WIDTH = 44;

  private enum Format {
    SMTLIB,
    COQ
  }

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Files of claims, or for coq certificates; or folders of them.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "smtlib, which is the default, or coq.")
  private Format format = Format.SMTLIB;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where each ID.smt2 or the Coq project goes. Default: out.")
  private Path folder = Path.of("out");

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    Consumer<Path> onSetAside = kept -> Run.reportSetAside(List.of(kept), err);
    return switch (format) {
      case SMTLIB -> {
        List<Entry> entries =
            new QueryFolder(folder, onSetAside).export(ClaimFiles.select(files, err).claims());
        report(generator -> fields(generator, entries), out -> print(out, entries));
        yield Exit.OK;
      }
      case COQ -> {
        CoqListing listing = new CoqListing(CoqExport.of(files, folder, onSetAside), folder);
        report(listing::fields, listing::print);
        yield listing.export().exitCode();
      }
    };
  }

  private void report(JsonOption.Fields fields, Consumer<PrintWriter> text) {
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, fields);
    } else {
      text.accept(out);
    }
  }

  /** Pads each of the ids to the width of a column. */
  static Function<String, String> column(List<String> ids) {
    int longest = ids.stream().mapToInt(Lines::columns).max().orElse(0);
    return id -> id + Lines.filler(id, Math.min(longest, MAX_ID_WIDTH)) + "  ";
  }

  private void print(PrintWriter out, List<Entry> entries) {
    Function<String, String> padded =
        column(entries.stream().map(entry -> entry.claim().id()).toList());
    for (Entry entry : entries) {
      String column = padded.apply(entry.claim().id());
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
