package org.hardplus.rbm.partition;

import java.util.List;
import org.hardplus.exact.Interval;
import org.hardplus.rbm.work.Watcher;

/** A computation of enclosures, which narrow as the bits of its arithmetic grow. */
public interface Job {
  /** What it goes through, such as "the 2^20 states of the hidden layer". */
  String work();

  /** About how many times 2^-bits its enclosures reach to each side. */
  long steps();

  /** About the least size that its values can have, which only guides the first precision. */
  default double leastSize() {
    return 0;
  }

  /** The bits that it really works with when so many are asked for. */
  int bits(int wanted);

  /** An estimate for one core, the same on every computer. Infinite if it cannot be done. */
  double seconds(int bits);

  List<Interval> run(int bits, Watcher watcher);
}
