package org.hardplus.cli;

import picocli.CommandLine.Command;

@Command(name = "logz", hidden = true, description = "Enclose log Z of an RBM.")
final class LogZCommand {}
