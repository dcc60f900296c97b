package org.hardplus.cli;

import picocli.CommandLine.Command;

@Command(name = "sweep", hidden = true, description = "Evaluate a network on all inputs.")
final class SweepCommand {}
