package org.hardplus.audit;

import java.nio.file.Path;
import org.hardplus.Commands;

/** One whole audit, shared by the tests that look at it. */
final class AuditRun {
  static final Path OUT = Path.of("target", "audit-" + ProcessHandle.current().pid());
  static final Commands.Result RESULT = Commands.run("audit", "--out", OUT, "--json");

  private AuditRun() {}
}
