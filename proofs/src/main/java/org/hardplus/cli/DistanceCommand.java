package org.hardplus.cli;

import picocli.CommandLine.Command;

@Command(name = "distance", hidden = true, description = "Enclose the distance from an RBM to a target.")
final class DistanceCommand {}
