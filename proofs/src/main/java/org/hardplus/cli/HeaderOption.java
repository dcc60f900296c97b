package org.hardplus.cli;

import org.hardplus.checker.InputError;
import org.hardplus.rbm.input.Hints;
import picocli.CommandLine.Option;

/** The option {@code --header}, which every command that reads CSV mixes in. */
final class HeaderOption {
  @Option(
      names = "--header",
      description = "The first line of the CSV file is a header, even if it holds numbers.")
  private boolean header;

  Hints hints() {
    return new Hints(header, false);
  }

  /** An option that has no effect would hide a mistake. */
  void refuseWithoutFile() {
    if (header) {
      throw new InputError("--header is for a CSV file, and none is given");
    }
  }
}
