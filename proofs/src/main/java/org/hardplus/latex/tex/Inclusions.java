package org.hardplus.latex.tex;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The commands that read further files. */
final class Inclusions {
  private final Expander expander;
  private final TexArguments arguments;
  private final PaperFiles files;
  private final Set<Path> packages = new HashSet<>();
  private Optional<Path> main = Optional.empty();
  private Predicate<Path> endsReading = path -> false;

  Inclusions(Expander expander, PaperFiles files) {
    this.expander = expander;
    this.arguments = expander.arguments;
    this.files = files;
    CommandTable meanings = expander.meanings;
    meanings.primitive("input include subfile", call -> input(call, fileName()));
    meanings.primitive(
        "import subimport",
        call -> input(call, expandedWord().replaceFirst("(?<=[^/])$", "/") + expandedWord()));
    meanings.primitive("usepackage RequirePackage", call -> load(call, packageNames(), ".sty"));
    meanings.primitive(
        "documentclass documentstyle LoadClass",
        call -> {
          List<String> names = packageNames();
          // A subfile has the preamble of its main file, and some leave out \begin{document}.
          expander.preamble(!names.contains("subfiles"));
          load(call, names, ".cls");
        });
    meanings.primitive("endinput", call -> expander.input.endFile());
  }

  void defineStandard() {
    define(KnownPackages.STANDARD, expander.input.place());
  }

  private void define(String definitions, SourceLine place) {
    expander.input.back(TexLexer.piece(definitions.replace("\n", " "), place));
  }

  /**
   * Starts on a file that the user named. It is read up to an \input of a file that ends the
   * reading.
   */
  void start(PaperFiles.Opened file, Predicate<Path> end) {
    main = file.realPath().map(real -> Path.of(file.name()));
    endsReading = end;
    expander.preamble(false);
    expander.input.open(file);
  }

  private String expandedWord() {
    return String.join("", TexArguments.texts(expander.expanded(arguments.required()))).strip();
  }

  private String fileName() {
    if (arguments.sees("{")) {
      return expandedWord().replace("\"", "");
    }
    StringBuilder name = new StringBuilder();
    for (Optional<TexToken> next = expander.input.next();
        next.isPresent();
        next = expander.input.next()) {
      TexToken.Kind kind = next.get().kind();
      if (kind == TexToken.Kind.SPACE
          || kind == TexToken.Kind.COMMAND
          || kind == TexToken.Kind.CLOSE) {
        expander.input.back();
        break;
      }
      name.append(next.get().text());
    }
    return name.toString();
  }

  private void input(TexToken call, String name) {
    PaperFiles.Found found =
        find(call, name.endsWith(".tex") ? List.of(name) : List.of(name + ".tex", name));
    if (found instanceof PaperFiles.Found.Inside file) {
      List<PaperFiles.Opened> open = expander.input.openFiles();
      // A file may come round once more, since it may guard itself with \endinput.
      if (open.stream()
              .filter(other -> other.realPath().equals(Optional.of(file.realPath())))
              .count()
          > 1) {
        throw TokenStack.error(
            call.place(),
            call.text() + "{" + name + "} makes a loop: that file is already being read");
      }
      if (endsReading.test(file.realPath())) {
        expander.input.clear();
      } else {
        expander.input.open(
            files.open(file.path(), expander.input.inPackage() || name.endsWith(".sty")));
      }
    } else if (!expander.input.inPackage() || found instanceof PaperFiles.Found.Outside) {
      notRead(call, name, found);
    }
  }

  private List<String> packageNames() {
    arguments.optional();
    return Arrays.asList(expandedWord().split(" *, *"));
  }

  private void load(TexToken call, List<String> names, String extension) {
    // The file that is opened last is read first.
    Collections.reverse(names);
    for (String name :
        names.stream().filter(Predicate.not(KnownPackages::isForPseudocode)).toList()) {
      PaperFiles.Found found = find(call, List.of(name + extension));
      if (found instanceof PaperFiles.Found.Inside file) {
        if (packages.add(file.realPath())) {
          expander.input.open(files.open(file.path(), true));
        }
      } else if (found instanceof PaperFiles.Found.Outside) {
        notRead(call, name + extension, found);
      } else {
        KnownPackages.definitions(name).ifPresent(known -> define(known, call.place()));
      }
    }
  }

  private PaperFiles.Found find(TexToken call, List<String> names) {
    expander.input.spend(10_000);
    return main.map(path -> files.find(path, call.place(), names))
        .orElseGet(PaperFiles.Found.Missing::new);
  }

  private void notRead(TexToken call, String name, PaperFiles.Found found) {
    expander.report(
        call.place(),
        name
            + " is not read: "
            + (main.isEmpty()
                ? "standard input has no folder"
                : found instanceof PaperFiles.Found.Outside
                    ? "it is outside the paper's folder"
                    : "there is no such file"));
  }
}
