package org.hardplus.rbm.input;

import java.util.function.Function;

/** What was read, and the account of it that a command shows. */
public record Read<T>(T value, Echo echo) {
  public <U> Read<U> map(Function<T, U> function) {
    return new Read<>(function.apply(value), echo);
  }
}
