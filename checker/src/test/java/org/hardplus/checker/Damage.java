package org.hardplus.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages texts at random, by whole words so that many get past the first check of a parser. */
final class Damage {
  private static final Pattern WORD = Pattern.compile("\\w+|<=|>=|!=|->|\\.\\.|(?s).");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern NAME = Pattern.compile("[a-z]\\w*");
  private static final Pattern SIGN = Pattern.compile("[-+*/^<>=!]+");
  private static final List<String> ODD_NUMBERS =
      List.of(
          "0", "-1", "1/0", "0.5", "1e9", "1e-400", "1e99999999999", "2147483647", "4294967296");
  private static final List<String> ODD_WORDS =
      List.of(
          "fun",
          "sum",
          "forall",
          "if",
          "def",
          "import",
          "cite",
          "lemma",
          "proof",
          "qed",
          "from",
          "section",
          "at",
          "repair",
          "finding",
          "null",
          "true",
          "bit",
          "min",
          "vector",
          "matrix",
          "set",
          "random",
          "vec",
          "sup",
          "inf",
          "in",
          "where",
          "iff",
          "E",
          "independent",
          "!",
          "->",
          "∇",
          "a.b",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "\"",
          "\\",
          "#",
          ",",
          ":",
          ";",
          "^",
          "²",
          "⁻",
          "≤",
          "“",
          "\r",
          "\0",
          "\uFEFF",
          "\u202E",
          "\uD835",
          "\uD835\uDC65",
          "\\ud800",
          "\\u0000");

  private final Random random;

  Damage(Random random) {
    this.random = random;
  }

  String of(String text) {
    List<String> words =
        new ArrayList<>(WORD.matcher(text).results().map(MatchResult::group).toList());
    for (int changes = 1 + random.nextInt(3); changes > 0 && !words.isEmpty(); changes--) {
      change(words);
    }
    return String.join("", words);
  }

  private void change(List<String> words) {
    int place = random.nextInt(words.size());
    List<String> run = words.subList(place, Math.min(words.size(), place + 1 + random.nextInt(8)));
    switch (random.nextInt(12)) {
      case 0 -> run.clear();
      case 1 -> words.addAll(random.nextInt(words.size()), List.copyOf(run));
      case 2 -> words.subList(place, words.size()).clear();
      case 3 -> words.add(place, pick(ODD_WORDS));
      case 4 -> words.set(place, pick(ODD_WORDS));
      case 5, 6 -> words.set(find(words, NUMBER), pick(ODD_NUMBERS));
      case 7, 8 -> copyWithin(words, NUMBER);
      case 9, 10 -> copyWithin(words, NAME);
      default -> copyWithin(words, SIGN);
    }
  }

  private void copyWithin(List<String> words, Pattern wordClass) {
    words.set(find(words, wordClass), words.get(find(words, wordClass)));
  }

  /** A random place with a word of the class, or any place if it is hard to find one. */
  private int find(List<String> words, Pattern wordClass) {
    int place = random.nextInt(words.size());
    for (int tries = 0; tries < 50 && !wordClass.matcher(words.get(place)).matches(); tries++) {
      place = random.nextInt(words.size());
    }
    return place;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
