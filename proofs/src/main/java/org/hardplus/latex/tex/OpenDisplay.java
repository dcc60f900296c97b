package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A display whose end has not yet come. */
final class OpenDisplay {
  static final Pattern ENVIRONMENTS =
      Pattern.compile(
          "(equation|align|gather|multline|eqnarray|flalign|alignat|xalignat|displaymath|dmath|IEEEeqnarray|empheq|(sub)?numcases)\\*?");

  final SourceLine place;

  /** What ends it: \], $$ or the name of its environment. */
  final String closer;

  private final String environment;
  private final List<TexToken> tokens = new ArrayList<>();
  private final List<Segment.Comment> comments = new ArrayList<>();
  private Optional<String> fault = Optional.empty();
  private int lastLine;
  private int braces;

  OpenDisplay(SourceLine place, String closer, String environment) {
    this.place = place;
    this.closer = closer;
    this.environment =
        switch (environment.replace("*", "")) {
          case "displaymath", "dmath", "numcases", "subnumcases" -> "equation";
          case "IEEEeqnarray" -> "eqnarray";
          case "xalignat", "empheq" -> "align";
          default -> environment.replace("*", "");
        };
    this.lastLine = place.line();
  }

  boolean isBlank() {
    return tokens.stream().allMatch(token -> token.kind() == TexToken.Kind.SPACE);
  }

  void add(TexToken token) {
    tokens.add(token);
    reach(token.place());
    braces += token.nesting();
    if (braces < 0) {
      spoil("the } on line " + token.place().line() + " closes nothing");
    }
    if (token.is("\uFFFD")) {
      spoil(
          "line " + token.place().line() + " has a byte that is not UTF-8; save the file as UTF-8");
    }
  }

  void add(Segment.Comment comment) {
    comments.add(comment);
  }

  void spoil(String cause) {
    fault = fault.or(() -> Optional.of(cause));
  }

  void reach(SourceLine other) {
    if (other.file().equals(place.file())) {
      lastLine = Math.max(lastLine, other.line());
    }
  }

  int lastLine() {
    return lastLine;
  }

  /** The display, or else its trouble and the comments that bear on what follows. */
  List<Segment> finish(String source) {
    if (braces > 0) {
      spoil("a { is never closed");
    }
    if (fault.isEmpty()) {
      return List.of(
          new Segment.Displayed(
              place, environment, source, List.copyOf(tokens), List.copyOf(comments)));
    }
    List<Segment> left =
        new ArrayList<>(List.of(new Segment.Trouble(place, fault.get(), Optional.of(source))));
    comments.stream().filter(comment -> !comment.word().equals("expect")).forEach(left::add);
    return left;
  }
}
