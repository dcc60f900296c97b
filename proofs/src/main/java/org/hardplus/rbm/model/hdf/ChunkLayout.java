package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.octet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * A layout message of version 4 or 5 for chunks. Version 5 only widens the sizes in an index, whose
 * header gives their width. jhdf's parser drops the flags.
 *
 * @param plainEdges whether chunks that reach past the dataset skip the filters
 * @param parameters of the index; those of a single filtered chunk are its size and its mask
 */
record ChunkLayout(
    List<Integer> shape, boolean plainEdges, IndexKind kind, ByteBuffer parameters, long address) {
  /** In the order of their codes, from 1. */
  enum IndexKind {
    SINGLE,
    IMPLICIT,
    FIXED_ARRAY,
    EXTENSIBLE_ARRAY,
    TREE
  }

  static final int MASK_SIZE = 4;

  private static final int PLAIN_EDGES = 1;
  private static final int SINGLE_FILTERED = 2;

  /** Reads what follows the version and the class. */
  static ChunkLayout of(Storage storage, ByteBuffer message) {
    int flags = octet(message);
    int[] shape = new int[octet(message)];
    int width = octet(message);
    Arrays.setAll(shape, axis -> Math.toIntExact(Storage.unsigned(message, width)));
    int code = octet(message);
    if (code < 1 || code > IndexKind.values().length) {
      throw Unreadable.unsupported("has an index of chunks of kind " + code);
    }
    IndexKind kind = IndexKind.values()[code - 1];
    int length =
        switch (kind) {
          case SINGLE -> (flags & SINGLE_FILTERED) == 0 ? 0 : storage.lengthSize() + MASK_SIZE;
          case IMPLICIT -> 0;
          case FIXED_ARRAY -> 1;
          case EXTENSIBLE_ARRAY -> 5;
          case TREE -> 6;
        };
    ByteBuffer parameters = Storage.fields(Storage.bytes(message, length));
    return new ChunkLayout(
        Arrays.stream(shape).boxed().toList(),
        (flags & PLAIN_EDGES) != 0,
        kind,
        parameters,
        storage.address(message));
  }
}
