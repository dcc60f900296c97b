package org.hardplus.checker.evaluation;

import java.util.Objects;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Interval;
import org.jspecify.annotations.Nullable;

/** The values of the enclosing binders, innermost first. Frames are compared by identity. */
final class Frame {
  /** What a bound variable stands for. */
  sealed interface Value {}

  record Quantity(Interval enclosure) implements Value {}

  record Closure(Term body, Frame frame) implements Value {}

  static final Frame EMPTY = new Frame(null, null);

  private final @Nullable Value value;
  private final @Nullable Frame outer;

  private Frame(@Nullable Value value, @Nullable Frame outer) {
    this.value = value;
    this.outer = outer;
  }

  /** The last value is for the innermost binder. */
  Frame with(Value... values) {
    Frame frame = this;
    for (Value next : values) {
      frame = new Frame(next, frame);
    }
    return frame;
  }

  Value get(int index) {
    Frame found = this;
    for (int i = 0; i < index; i++) {
      found = Objects.requireNonNull(found.outer);
    }
    return Objects.requireNonNull(found.value);
  }
}
