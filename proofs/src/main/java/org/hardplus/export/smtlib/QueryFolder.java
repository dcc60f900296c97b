package org.hardplus.export.smtlib;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.store.FileNames;
import org.hardplus.store.OutputFiles;

/** Writes each claim's query to ID.smt2. */
public record QueryFolder(Path folder, Consumer<Path> onSetAside) {
  /** What became of a claim. */
  public sealed interface Entry {
    Claim claim();
  }

  /** Its query is in the file. */
  public record Written(Claim claim, Path file, String logic) implements Entry {}

  /** SMT-LIB cannot state it. */
  public record Skipped(Claim claim, String reason) implements Entry {}

  public List<Entry> export(List<Claim> claims) {
    OutputFiles.createFolder(folder);
    return claims.stream().map(this::export).toList();
  }

  private Entry export(Claim claim) {
    Path file = FileNames.in(folder, claim.id(), ".smt2");
    boolean ours = OutputFiles.isFreeOrStartsWith(file, Query.HEADING);
    try {
      Query query = Query.of(claim);
      if (!ours) {
        onSetAside.accept(OutputFiles.setAside(file));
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
}
