package org.hardplus.rbm.work;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Runs a pass over many states, which reports from any thread how many more it has done. */
public interface Watcher {
  Watcher NONE =
      new Watcher() {
        @Override
        public <R> R watch(String task, long total, Function<LongConsumer, R> pass) {
          return pass.apply(done -> {});
        }
      };

  <R> R watch(String task, long total, Function<LongConsumer, R> pass);

  default Optional<SavedShares> saved() {
    return Optional.empty();
  }

  default Optional<Cluster> cluster() {
    return Optional.empty();
  }
}
