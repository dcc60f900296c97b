package org.hardplus.points;

/** Arithmetic on short vectors of doubles. */
final class Vectors {
  private Vectors() {}

  static double dot(double[] first, double[] second) {
    double total = 0;
    for (int i = 0; i < first.length; i++) {
      total += first[i] * second[i];
    }
    return total;
  }

  /** Adds a multiple of the other vector to the target. */
  static void add(double[] target, double factor, double[] other) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * other[i];
    }
  }
}
