package org.hardplus.cli;

import java.util.Optional;

/** The command line under spark-submit, where long passes go to the cluster. */
public final class SparkMain {
  private SparkMain() {}

  public static void main(String[] arguments) {
    int exit;
    try (SparkCluster cluster = new SparkCluster()) {
      exit = Main.runProcess(arguments, Surroundings.ofProcess(Optional.of(cluster)));
    }
    // In cluster mode, YARN takes any call of exit for a failure.
    if (exit != 0) {
      System.exit(exit);
    }
  }
}
