package org.hardplus.model;

import java.util.List;

/** An RBM from a file, with sentences that tell the user how the file was read. */
public record Model(Rbm rbm, List<String> notes) {
  public Model {
    notes = List.copyOf(notes);
  }
}
