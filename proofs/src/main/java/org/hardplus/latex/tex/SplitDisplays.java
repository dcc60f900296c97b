package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins displays that are rows of one formula, as in "\[ a = b + \] \[ c \]". */
final class SplitDisplays {
  private static final int MAX_TOKENS = 5_000;
  private static final String SPACE = "(\\s|&|\\\\(q?quad|[,;! ]|nonumber|notag))*+";
  private static final Pattern LEAVES_OPEN =
      Pattern.compile("(?<![_^])([-+=<>]|\\\\([lg]eq?(slant)?|times))" + SPACE + "$");
  private static final Pattern GOES_ON =
      Pattern.compile(
          SPACE + "(\\+|\\\\(times|cdot)(?![a-z])|-(?!.*([=<>]|\\\\[lg]e(?!ft))))", Pattern.DOTALL);

  private SplitDisplays() {}

  static List<Segment> joined(List<Segment> segments) {
    List<Segment> joined = new ArrayList<>();
    for (Segment segment : segments) {
      int last = joined.size() - 1;
      if (last >= 0
          && joined.get(last) instanceof Segment.Displayed first
          && segment instanceof Segment.Displayed second
          && areOne(first, second)) {
        joined.set(last, both(first, second));
      } else {
        joined.add(segment);
      }
    }
    return List.copyOf(joined);
  }

  private static boolean areOne(Segment.Displayed first, Segment.Displayed second) {
    return first.tokens().size() + second.tokens().size() <= MAX_TOKENS
        && (LEAVES_OPEN.matcher(TexToken.spell(first.tokens())).find()
            || GOES_ON.matcher(TexToken.spell(second.tokens())).lookingAt());
  }

  private static Segment.Displayed both(Segment.Displayed first, Segment.Displayed second) {
    return new Segment.Displayed(
        first.place(),
        first.environment().equals("equation") ? "gather" : first.environment(),
        first.source().endsWith(second.source())
            ? first.source()
            : first.source() + "\n" + second.source(),
        Stream.of(first.tokens(), TexLexer.piece("\\\\{}", second.place()), second.tokens())
            .flatMap(List::stream)
            .toList(),
        Stream.concat(first.comments().stream(), second.comments().stream()).toList());
  }
}
