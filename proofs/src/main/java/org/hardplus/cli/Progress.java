package org.hardplus.cli;

import java.io.PrintWriter;
import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar with the time left, below the output and only on a terminal. */
final class Progress implements AutoCloseable {
  private static final int MAX_WIDTH = 78;
  private static final int REDRAW_MILLIS = 200;

  private final Line line;
  private final @Nullable ProgressBar bar;

  Progress(String task, long total, PrintWriter err, boolean visible, int columns) {
    // A line that wraps cannot be erased.
    this.line = new Line(err, Math.min(MAX_WIDTH, columns - 2));
    this.bar =
        visible
            ? new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .continuousUpdate()
                .setConsumer(line)
                .build()
            : null;
  }

  // JDK 22 to 24 have a console in a pipe too; bin/hardplus turns that off.
  @SuppressWarnings("SystemConsoleNull")
  static Progress onTerminal(String task, long total, PrintWriter err) {
    return new Progress(
        task,
        total,
        err,
        System.console() != null,
        Surroundings.ofProcess(Optional.empty()).width());
  }

  /** May be called from any thread. */
  void advance(long done) {
    if (bar != null) {
      bar.stepBy(done);
    }
  }

  /** Takes the bar off the screen while whole lines are printed. */
  void above(Runnable printing) {
    synchronized (line) {
      line.erase();
      printing.run();
    }
    if (bar != null) {
      bar.refresh();
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
    // The bar closes its line on a thread of its own, which would race with the next output.
    line.close();
  }

  /** The last line of the terminal, which the bar leaves empty when it is done. */
  private static final class Line implements ProgressBarConsumer {
    private final PrintWriter err;
    private final int width;
    private boolean drawn;
    private boolean closed;

    Line(PrintWriter err, int width) {
      this.err = err;
      this.width = width;
    }

    @Override
    public int getMaxRenderedLength() {
      return width;
    }

    @Override
    public synchronized void accept(String rendered) {
      if (!closed) {
        err.append('\r').append(rendered).flush();
        drawn = true;
      }
    }

    synchronized void erase() {
      if (drawn) {
        err.append('\r').append(" ".repeat(width)).append('\r').flush();
        drawn = false;
      }
    }

    @Override
    public synchronized void close() {
      erase();
      closed = true;
    }
  }
}
