package org.hardplus.cli;

import picocli.CommandLine.Command;

@Command(
    name = "build",
    description = "Build a network, with a certificate that states its weights.",
    subcommands = {
      BuildSymmetric.class,
      BuildProjection.class,
      BuildTable.class,
      BuildConversion.FromNetwork.class,
      BuildConversion.ToHardplus.class,
      BuildConversion.ToThreshold.class
    })
final class BuildCommand {}
