package org.hardplus.cli;

import picocli.CommandLine.Command;

@Command(name = "build", hidden = true, description = "Build a certified network.")
final class BuildCommand {}
