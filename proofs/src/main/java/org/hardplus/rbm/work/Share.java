package org.hardplus.rbm.work;

import java.io.Serializable;

/** The parts from the first up to, but without, the end. */
public record Share(long first, long end) implements Serializable {
  long size() {
    return end - first;
  }

  Share left() {
    return new Share(first, (first + end) >>> 1);
  }

  Share right() {
    return new Share(left().end, end);
  }
}
