package org.hardplus.rbm.work;

import java.io.Serializable;

/**
 * All that another process needs in order to set up the same pass. Its bytes also name the pass's
 * saved shares.
 */
public interface Recipe extends Serializable {
  Halving<?> halving();
}
