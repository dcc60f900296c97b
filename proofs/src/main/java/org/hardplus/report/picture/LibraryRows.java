package org.hardplus.report.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;

/** Reads the resources that say what else the pages of bundled claims show. */
public final class LibraryRows {
  /** A row that starts with an id, and the rows below it that start with nothing. */
  public record Group(CSVRecord head, List<CSVRecord> parts) {
    public String id() {
      return head.get(0);
    }
  }

  private LibraryRows() {}

  public static List<Group> read(String name) {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(';').setTrim(true).setCommentMarker('#').get();
    try (Reader text =
        new InputStreamReader(
            Objects.requireNonNull(
                LibraryRows.class.getResourceAsStream("/org/hardplus/library/" + name)),
            UTF_8)) {
      List<Group> groups = new ArrayList<>();
      for (CSVRecord row : format.parse(text)) {
        if (row.get(0).isEmpty()) {
          groups.get(groups.size() - 1).parts().add(row);
        } else {
          groups.add(new Group(row, new ArrayList<>()));
        }
      }
      return groups;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Parses terms in one variable, which may use the defs of the certified statement. */
  public static Function<String, Term> terms(Theorem theorem, Head.Variable variable) {
    Scope scope =
        FileParser.parse(theorem.claim().name().source())
            .scope()
            .with(variable.name(), Typed.of(variable.term()));
    return text -> TermParser.parse(new Source(theorem.id(), text), scope).term();
  }
}
