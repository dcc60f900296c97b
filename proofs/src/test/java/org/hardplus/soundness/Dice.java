package org.hardplus.soundness;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. Each numbered case has dice of its own, so it can be made again alone. */
final class Dice {
  private final SplittableRandom random;

  Dice(long seed, long number) {
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + number);
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  int between(int least, int greatest) {
    return random.nextInt(least, greatest + 1);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** One of the words, which spaces separate. */
  String word(String words) {
    return pick(List.of(words.split(" ")));
  }
}
