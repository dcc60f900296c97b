package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.TexToken;

/**
 * Reads the lines of an algorithm. A plain line of its one loop defines a member of a sequence. Any
 * other relation may be a test, or hold only at first or in one branch, and is owed.
 */
public final class Pseudocode {
  /** A test that only ends the run is none. */
  private static final Pattern BRANCH =
      Pattern.compile(
          "(?i)\\b[elu]?(else|elsif|elseif|otherwise"
              + "|if\\b(?![^$]*\\$[^$]*\\$[^$]{0,40}(return|break|stop|output)))\\b");

  private static final Pattern LOOP = Pattern.compile("(?i)\\\\(for(all|each)?|while|repeat)\\b");
  private static final Pattern PLAIN_LEAD =
      Pattern.compile(
          "(\\$|,|and|where|set|update|compute|let|define|predict|play|:|(pick|choose) any"
              + "|find \\$ such that|(take|perform|do) an? [a-z]+ step| )*"
              + "|(?!.*\\b(whether|when|until|probability)\\b).* (the|a)( [a-z]+)? function");

  /** It has the index of a round on its left, and no number for its right. */
  private static final Pattern MEMBER =
      Pattern.compile(
          "(?s)^((?![^=]*\\\\(?:sum|prod|langle|\\|))[^=]*?[_^][\\s{(]*(?:\\w+,\\s*)?"
              + "(?:[tks]\\b|[a-z]\\s*\\+)[^=]*?)(=|\\\\in\\b|\\\\gets|\\\\leftarrow)(?![-\\d.\\s]*\\$).*");

  private static final Pattern NEXT =
      Pattern.compile("([A-Za-z]+)\\}?\\s*[_^][\\s{(]*[a-z]\\s*\\+\\s*1");

  private Pseudocode() {}

  static List<Supposition> suppositions(Segment.Text text) {
    String spelled = TexToken.spell(text.tokens());
    boolean straight =
        !BRANCH.matcher(spelled).find() && LOOP.matcher(spelled).results().count() <= 1;
    List<List<ProseWord>> lines = ProseWord.sentences(text.tokens());
    List<String> assigned =
        lines.stream().flatMap(List::stream).flatMap(word -> member(word).stream()).toList();
    List<Supposition> found = new ArrayList<>();
    for (List<ProseWord> line : lines) {
      for (int at = 0; at < line.size(); at++) {
        ProseWord word = line.get(at);
        if (!word.isRelation() || word.fixesValue()) {
          continue;
        }
        boolean defines =
            straight
                && PLAIN_LEAD.matcher(ProseWord.keys(line.subList(0, at))).matches()
                && member(word)
                    .filter(left -> Collections.frequency(assigned, left) == 1)
                    .isPresent();
        Supposition.Reach reach = defines ? Supposition.Reach.LASTING : Supposition.Reach.OWED;
        Qualification.of(new Stretch(line, at, at + 1, reach), at).ifPresent(found::add);
      }
    }
    return found;
  }

  /** The left side, if the formula gives a member of a sequence. */
  private static Optional<String> member(ProseWord word) {
    return MEMBER
        .matcher(word.written())
        .results()
        .findFirst()
        .map(found -> found.group(1).strip());
  }

  /** The letters of the sequences whose next members it speaks of. None for other prose. */
  public static Set<String> updated(Segment.Text text) {
    String spelled = text.inAlgorithm() ? TexToken.spell(text.tokens()) : "";
    return NEXT.matcher(spelled.startsWith("\\begin") ? spelled : "")
        .results()
        .map(member -> member.group(1))
        .collect(Collectors.toSet());
  }
}
