package org.hardplus.latex.tex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The sections, statements and proofs that are open, and the names of such environments. */
final class OpenScopes {
  private static final List<String> LEVELS =
      List.of("\\part", "\\chapter", "\\section", "\\subsection");
  private static final Pattern PROOF = Pattern.compile("(?i).*proof.*|pf|prf");

  /** The name is that of the environment, or the command of the section. */
  private record Open(String name, int level) {}

  private final Map<String, String> statements = new HashMap<>();
  private final Deque<Open> open = new ArrayDeque<>();
  private final Consumer<Segment> segments;

  OpenScopes(Consumer<Segment> segments) {
    this.segments = segments;
    for (String names :
        List.of(
            "Theorem thm",
            "Lemma lem",
            "Proposition prop",
            "Corollary cor",
            "Claim",
            "Fact",
            "Definition defn",
            "Assumption",
            "Remark",
            "Example",
            "Exercise",
            "Conjecture",
            "Observation")) {
      for (String name : names.split(" ")) {
        declare(name.toLowerCase(Locale.ROOT), names.split(" ")[0]);
      }
    }
  }

  void declare(String environment, String title) {
    statements.put(environment.replace("*", ""), title);
  }

  static boolean isSection(TexToken token) {
    return LEVELS.contains(token.text());
  }

  boolean isScope(String environment) {
    return PROOF.matcher(environment).matches()
        || statements.containsKey(environment.replace("*", ""));
  }

  boolean isOpen(String environment) {
    return open.stream().anyMatch(scope -> scope.name.equals(environment));
  }

  void section(TexToken command, String title) {
    int level = LEVELS.indexOf(command.text());
    // A long proof may have subsections of its own.
    boolean inProof =
        command.is("\\subsection")
            && open.stream().anyMatch(scope -> PROOF.matcher(scope.name).matches());
    while (!open.isEmpty()
        && open.element().level >= level
        && !(inProof && PROOF.matcher(open.element().name).matches())) {
      close(command.place());
    }
    begin(
        new Open(command.text(), level),
        new Segment.Begin(command.place(), Segment.ScopeKind.SECTION, title));
  }

  /** The kind is the environment that gives the title, and the note is its optional argument. */
  void begin(SourceLine place, String environment, String kind, String note) {
    boolean proof = PROOF.matcher(kind).matches();
    String name = proof ? "Proof" : statements.getOrDefault(kind.replace("*", ""), "Statement");
    String title =
        note.isEmpty()
            ? name
            : !proof ? name + " (" + note + ")" : note.startsWith("of ") ? name + " " + note : note;
    begin(
        new Open(environment, LEVELS.size()),
        new Segment.Begin(
            place, proof ? Segment.ScopeKind.PROOF : Segment.ScopeKind.STATEMENT, title));
  }

  private void begin(Open scope, Segment.Begin begin) {
    if (open.size() >= TokenStack.DEPTH) {
      throw TokenStack.error(
          begin.place(), "more than " + TokenStack.DEPTH + " statements and proofs are open here");
    }
    open.push(scope);
    segments.accept(begin);
  }

  void end(SourceLine place, String environment) {
    boolean more = isOpen(environment);
    while (more) {
      more = !close(place).name.equals(environment);
    }
  }

  void endAll(SourceLine place) {
    while (!open.isEmpty()) {
      close(place);
    }
  }

  private Open close(SourceLine place) {
    segments.accept(new Segment.End(place));
    return open.pop();
  }

  /** The words of a title. Its formulas stay as TeX, and a reference is spelt as its label. */
  static String title(List<TexToken> tokens) {
    List<TexToken> kept = new ArrayList<>();
    boolean math = false;
    boolean label = false;
    for (TexToken token : tokens) {
      math ^= token.is("$");
      label |= token.is("\\label");
      if (math && !label
          || !label && token.kind() != TexToken.Kind.COMMAND && token.nesting() == 0) {
        kept.add(token);
      } else if (token.is("\\ ")) {
        kept.add(new TexToken(TexToken.Kind.SPACE, " ", token.place()));
      }
      label &= token.kind() != TexToken.Kind.CLOSE;
    }
    return TexToken.spell(kept).replaceAll("[ ~]+", " ");
  }
}
