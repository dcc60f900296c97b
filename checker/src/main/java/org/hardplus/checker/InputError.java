package org.hardplus.checker;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A call or a file that cannot be used, which is exit code 2. Line 0 stands for no line. */
public class InputError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String file;
  private final int line;
  private final int column;
  private final String reason;

  public InputError(String reason) {
    this("", 0, 0, reason);
  }

  public InputError(Path file, String reason) {
    this(file.toString(), 0, 0, reason);
  }

  public InputError(String file, int line, int column, String reason) {
    super(
        file + (line > 0 ? ":" + line + ":" + column : "") + (file.isEmpty() ? "" : ": ") + reason);
    this.file = file;
    this.line = line;
    this.column = column;
    this.reason = reason;
  }

  /** The action is a verb, such as "read". */
  public static InputError cannot(String action, Path file, IOException failure) {
    String cause =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    if (failure instanceof NoSuchFileException) {
      cause = "there is no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      cause = "permission denied";
    } else if (failure instanceof FileAlreadyExistsException) {
      cause = "a file stands where a folder is needed";
    }
    return new InputError(file, "cannot " + action + " it: " + (cause == null ? failure : cause));
  }

  public String file() {
    return file;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  public String reason() {
    return reason;
  }
}
