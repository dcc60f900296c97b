package org.hardplus.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.hardplus.exact.LimitException;
import org.junit.jupiter.api.Test;

class ExitTest {
  @Test
  void badInputAndLimitsAreUnusable() {
    assertThat(
            List.of(
                new InputError("no call"),
                new InputError(Path.of("a"), "no file"),
                new InputError("a", 1, 5, "no word"),
                new InvalidPathException("b", "no path"),
                new LimitException("too long"),
                new OutOfMemoryError()))
        .map(Exit::after)
        .allMatch(exit -> exit.code() == Exit.UNUSABLE)
        .map(Exit::message)
        .containsExactly(
            "no call",
            "a: no file",
            "a:1:5: no word",
            "no path: b",
            "past a limit: too long",
            "past a limit: out of memory; Java's option -Xmx gives more");
  }

  @Test
  void anythingElseIsAFaultWithItsPlace() {
    RuntimeException fault = new IllegalStateException("odd");
    assertThat(Exit.after(fault).code()).isEqualTo(Exit.FAULT);
    assertThat(Exit.after(fault).message()).contains("odd in ", "ExitTest");
    fault.setStackTrace(new StackTraceElement[0]);
    assertThat(Exit.after(fault).message()).endsWith("odd");
  }

  @Test
  void anErrorKeepsItsParts() {
    InputError error = new InputError("a", 3, 5, "no word");
    assertThat(List.of(error.file(), error.line(), error.column(), error.reason()))
        .isEqualTo(List.of("a", 3, 5, "no word"));
  }

  @Test
  void aFileThatCannotBeUsedGivesTheCause() {
    assertThat(
            List.of(
                new AccessDeniedException("a"),
                new FileAlreadyExistsException("a"),
                new FileSystemException("a", null, "the disk is full"),
                new IOException("broken"),
                new IOException()))
        .map(failure -> InputError.cannot("write", Path.of("a"), failure).reason())
        .containsExactly(
            "cannot write it: permission denied",
            "cannot write it: a file stands where a folder is needed",
            "cannot write it: the disk is full",
            "cannot write it: broken",
            "cannot write it: java.io.IOException");
  }

  @Test
  void aFailureLeavesTheLargeStackAsItIs() {
    assertThatThrownBy(() -> LargeStack.call(() -> new long[Integer.MAX_VALUE]))
        .isInstanceOf(OutOfMemoryError.class);
    assertThat(LargeStack.call(() -> Thread.currentThread().isDaemon())).isTrue();
  }
}
