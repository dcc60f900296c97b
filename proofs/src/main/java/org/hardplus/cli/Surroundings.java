package org.hardplus.cli;

import java.util.Map;
import java.util.Optional;
import org.hardplus.rbm.work.Cluster;

/**
 * Where a call runs: at a terminal or in a pipe, with the variables that say how to treat that, and
 * perhaps with a cluster.
 */
record Surroundings(boolean isTerminal, Map<String, String> variables, Optional<Cluster> cluster) {
  static final Surroundings PIPE = new Surroundings(false, Map.of());

  private static final int WIDTH = 100;
  private static final int MIN_WIDTH = 60;

  Surroundings(boolean isTerminal, Map<String, String> variables) {
    this(isTerminal, variables, Optional.empty());
  }

  /** Java sees a console only if the input is one too, so bin/hardplus says what it sees. */
  @SuppressWarnings("SystemConsoleNull")
  static Surroundings ofProcess(Optional<Cluster> cluster) {
    return new Surroundings(
        Boolean.getBoolean("hardplus.terminal") || System.console() != null,
        System.getenv(),
        cluster);
  }

  boolean wantsColour() {
    return isTerminal && variable("NO_COLOR").isEmpty() && !variable("TERM").equals("dumb");
  }

  int width() {
    String columns = variable("COLUMNS");
    return isTerminal && columns.matches("\\d{1,4}")
        ? Math.max(MIN_WIDTH, Integer.parseInt(columns))
        : WIDTH;
  }

  boolean isGitHub() {
    return variable("GITHUB_ACTIONS").equals("true");
  }

  String variable(String name) {
    return variables.getOrDefault(name, "");
  }
}
