package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.CertificateFiles;
import org.hardplus.checker.Display;
import org.hardplus.checker.Exit;
import org.hardplus.checker.InputError;
import org.hardplus.rbm.construction.Blueprint;
import org.hardplus.rbm.construction.Built;
import org.hardplus.rbm.construction.SizeLimit;
import org.hardplus.rbm.input.Echo;
import org.hardplus.rbm.input.Read;
import org.hardplus.rbm.model.NpzWriter;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;
import org.hardplus.report.picture.Plot;
import org.hardplus.run.OutputFolder;
import org.hardplus.store.OwnFiles;
import org.hardplus.store.StoredCertificates;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options and the work that every {@code build} command shares. */
final class BuildRun {
  private static final String NETWORK = "network.json";
  private static final String NPZ = "network.npz";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where the network, its certificate and its page go, in place of those of an earlier"
              + " build. Default: out.")
  private Path folder = Path.of("out");

  @Option(
      names = "--max-weights",
      paramLabel = "COUNT",
      description =
          "Refuse a network with more weights and biases. Default: " + SizeLimit.DEFAULT + ".")
  private @Nullable String maxWeights;

  @Mixin private final JsonOption json = new JsonOption();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec = CommandSpec.create();

  private Optional<Echo> echo = Optional.empty();

  /** Keeps the account of the targets for the report. */
  <T> T echoing(Read<T> read) {
    echo = Optional.of(read.echo());
    return read.value();
  }

  SizeLimit limit() {
    return new SizeLimit(
        maxWeights == null
            ? SizeLimit.DEFAULT
            : NumberOption.count("--max-weights", maxWeights, Integer.MAX_VALUE));
  }

  /** Refuses to write the result over the file that it is made from. */
  void protect(Path source) {
    try {
      for (Path result : List.of(networkFile(), npzFile())) {
        if (Files.exists(result) && Files.isSameFile(source, result)) {
          throw new InputError(source, "the new network would replace it; give another --out");
        }
      }
    } catch (IOException failure) {
      throw InputError.cannot("read", source, failure);
    }
  }

  int execute(Blueprint plan, boolean npz) {
    return execute(plan, npz, network -> List.of());
  }

  int execute(Blueprint plan, boolean npz, Function<Network, List<Plot>> pictures) {
    Main main = (Main) spec.root().userObject();
    Built built =
        Built.from(plan, main.prover(), StoredCertificates.in(folder.resolve("certificates")));
    write(built, npz, pictures.apply(built.network()));
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, generator -> report(generator, built, npz));
    } else {
      report(out, built, npz);
    }
    return Exit.OK;
  }

  private void write(Built built, boolean npz, List<Plot> plots) {
    PrintWriter err = spec.commandLine().getErr();
    OutputFolder output = new OutputFolder(folder, List.of(built.outcome().claim()), true);
    output.add(built.outcome());
    Run.reportSetAside(output.finish(List.of(built.outcome()), plots), err);
    OwnFiles files = new OwnFiles(folder);
    files.write(NETWORK, NetworkFile.text(built.network()));
    if (npz) {
      files.write(NPZ, NpzWriter.bytes(Rbm.of(built.network())));
    } else {
      // That of an earlier build would pass for this network.
      files.remove(NPZ);
    }
    Run.reportSetAside(files.finish(), err);
  }

  private Path networkFile() {
    return folder.resolve(NETWORK);
  }

  private Path pageFile() {
    return folder.resolve("index.html");
  }

  private Path npzFile() {
    return folder.resolve(NPZ);
  }

  private Path certificateFile(Built built) {
    return folder
        .resolve("certificates")
        .resolve(built.outcome().claim().id() + CertificateFiles.EXTENSION);
  }

  private void report(PrintWriter out, Built built, boolean npz) {
    out.println("proved  " + built.plan().title() + ".");
    out.println("        For all bits x: " + built.outcome().claim().statement().goal());
    built.plan().notes().forEach(note -> out.println("        " + note));
    out.println();
    echo.ifPresent(read -> EchoReport.print(out, read));
    out.println(Display.line("Network:      " + networkFile()));
    if (npz) {
      out.println(Display.line("RBM:          " + npzFile()));
    }
    out.println(Display.line("Certificate:  " + certificateFile(built)));
    out.println(Display.line("Page:         " + pageFile()));
  }

  private void report(JsonGenerator out, Built built, boolean npz) throws IOException {
    out.writeStringField("activation", built.network().activation().word());
    out.writeNumberField("inputs", built.network().inputs());
    out.writeNumberField("neurons", built.network().neurons());
    out.writeStringField("maxError", built.plan().error().toString());
    out.writeStringField("network", networkFile().toString());
    if (npz) {
      out.writeStringField("npz", npzFile().toString());
    }
    out.writeStringField("certificate", certificateFile(built).toString());
    out.writeStringField("page", pageFile().toString());
    JsonOption.strings(out, "notes", built.plan().notes());
    if (echo.isPresent()) {
      EchoReport.write(out, echo.get());
    }
    out.writeArrayFieldStart("claims");
    out.writeStartObject();
    out.writeStringField("id", built.outcome().claim().id());
    out.writeStringField("verdict", built.outcome().verdict().toString());
    out.writeStringField("expected", built.outcome().claim().expected().toString());
    JsonOption.strings(out, "cites", List.of());
    out.writeStringField("title", built.plan().title());
    out.writeStringField("goal", built.outcome().claim().statement().goal().toString());
    out.writeEndObject();
    out.writeEndArray();
  }
}
