package org.hardplus.rbm.work;

import java.util.List;
import java.util.function.BiConsumer;

/** Other machines that compute shares. */
public interface Cluster {
  /**
   * Has each share go through {@link Halving#packedResult}, and hands over the results as they
   * come.
   */
  void compute(byte[] recipe, List<Share> shares, BiConsumer<Share, byte[]> finished);
}
