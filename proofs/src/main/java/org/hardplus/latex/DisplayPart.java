package org.hardplus.latex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/**
 * The links of a display between two pieces of prose, which may be those of an \intertext.
 *
 * @param interjected whether the text before it stands within the display
 */
record DisplayPart(
    List<Link> links,
    Optional<Segment.Text> before,
    Optional<Segment.Text> after,
    boolean interjected) {
  /** The parts that it falls into, if these are the tokens of its display. */
  List<DisplayPart> parted(List<TexToken> display) {
    List<DisplayPart> parts = new ArrayList<>();
    DisplayPart rest = this;
    for (Segment.Text text : intertexts(display)) {
      List<Link> above =
          rest.links.stream()
              .takeWhile(link -> link.sign().place().line() < text.place().line())
              .toList();
      parts.add(new DisplayPart(above, rest.before, Optional.of(text), rest.interjected));
      rest =
          new DisplayPart(
              rest.links.subList(above.size(), rest.links.size()), Optional.of(text), after, true);
    }
    parts.add(rest);
    return parts;
  }

  /** The text that may introduce it. A chain that only goes on is introduced by nothing. */
  Optional<Segment.Text> leadIn() {
    return before.filter(text -> links.stream().limit(1).noneMatch(Link::continues));
  }

  private static List<Segment.Text> intertexts(List<TexToken> tokens) {
    List<Segment.Text> texts = new ArrayList<>();
    for (int start = 0; start + 1 < tokens.size(); start++) {
      if (tokens.get(start).text().matches("\\\\(short)?intertext")) {
        int end = start + 1;
        for (int open = tokens.get(end).nesting(); open > 0; open += tokens.get(end).nesting()) {
          end++;
        }
        List<TexToken> words =
            tokens.subList(Math.min(start + 2, end), end).stream()
                .map(DisplayPart::withDollars)
                .toList();
        texts.add(new Segment.Text(tokens.get(start).place(), words, false));
      }
    }
    return texts;
  }

  private static TexToken withDollars(TexToken token) {
    return token.is("\\(") || token.is("\\)")
        ? new TexToken(TexToken.Kind.SIGN, "$", token.place())
        : token;
  }
}
