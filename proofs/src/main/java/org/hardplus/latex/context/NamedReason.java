package org.hardplus.latex.context;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A property that a paper names, where it could have given a formula. */
public enum NamedReason {
  CONVEXITY("convexity", "convex|jensen|subgradient"),
  STRONG_CONVEXITY(
      "strong convexity", "strong(ly)?\\W+convex|preceq\\W*nabla\\W*2|nabla\\W*2.{0,30}succeq"),
  SMOOTHNESS(
      "smoothness",
      "smooth|descent lemma|lipschitz.{0,20}gradient|(gradient|nabla).{0,40}lipschitz"
          + "|nabla\\W*2.{0,30}preceq"),
  LIPSCHITZ("Lipschitz continuity", "lipschitz"),
  INDEPENDENCE("independence", "independen|i\\.i\\.d|rademacher"),
  RADEMACHER("Rademacher variables", "rademacher"),
  DISTRIBUTION("a distribution", "distribution|simplex|\\\\in\\W*Delta"),
  PROJECTION("a projection", "project");

  final String title;
  private final Pattern words;

  NamedReason(String title, String words) {
    this.title = title;
    this.words = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
  }

  public static List<NamedReason> in(String text) {
    return Stream.of(values()).filter(reason -> reason.words.matcher(text).find()).toList();
  }
}
