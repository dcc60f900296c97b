package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.NOWHERE;

import io.jhdf.btree.BTreeV1;
import io.jhdf.dataset.chunked.Chunk;
import io.jhdf.dataset.chunked.DatasetInfo;
import io.jhdf.dataset.chunked.indexing.BTreeIndex;
import io.jhdf.dataset.chunked.indexing.ChunkImpl;
import io.jhdf.object.message.DataLayoutMessage.ChunkedDataLayoutMessage;
import io.jhdf.object.message.DataSpace;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** Finds the chunks of a dataset through any of the six kinds of index. */
final class Chunks {
  /** Gives the chunk that starts at a corner, if it was ever written. */
  interface Index extends Function<long[], Optional<Chunk>> {}

  private static final long UNLIMITED = -1;
  private static final int MAX_BYTES = 1 << 26;

  private final Storage storage;
  private final DataSpace space;
  private final int[] shape;
  private final int bytes;

  /** The shape is that of a chunk. A layout message may add the size of an entry to it. */
  Chunks(Storage storage, DataSpace space, int[] shape, int entrySize) {
    this.storage = storage;
    this.space = space;
    this.shape = Arrays.copyOf(shape, space.getDimensions().length);
    double size = Arrays.stream(this.shape).asDoubleStream().reduce(entrySize, (a, b) -> a * b);
    if (size <= 0) {
      throw Unreadable.damaged("its chunks are empty");
    }
    if (size > MAX_BYTES) {
      throw Unreadable.unsupported("has chunks of more than " + (MAX_BYTES >> 20) + " MB");
    }
    bytes = (int) size;
  }

  int side(int axis) {
    return shape[axis];
  }

  /** Of one chunk, unpacked. A chunk at the edge of the dataset has as many. */
  int bytes() {
    return bytes;
  }

  Index index(ChunkedDataLayoutMessage layout) {
    long root = layout.getBTreeAddress();
    return listed(
        root == NOWHERE
            ? List.of()
            : BTreeV1.createDataBTree(storage.file(), root, shape.length).getChunks());
  }

  Index index(ChunkLayout layout) {
    long address = layout.address();
    if (address == NOWHERE) {
      return listed(List.of());
    }
    return switch (layout.kind()) {
      case SINGLE -> listed(List.of(chunk(address, layout.parameters(), new long[shape.length])));
      case IMPLICIT ->
          corner -> Optional.of(new ChunkImpl(address + number(corner) * bytes, bytes, corner));
      case FIXED_ARRAY -> numbered(ChunkArrays.fixed(storage, address));
      case EXTENSIBLE_ARRAY -> numbered(ChunkArrays.extensible(storage, address));
      case TREE -> listed(inTree(address));
    };
  }

  private Collection<Chunk> inTree(long address) {
    // jhdf takes every address in these records for 8 bytes.
    if (storage.addressSize() != Long.BYTES) {
      throw Unreadable.unsupported("has several unlimited axes in a file of short addresses");
    }
    DatasetInfo info = new DatasetInfo(bytes, space.getDimensionsAsLong(), shape);
    return new BTreeIndex(storage.file(), address, info).getAllChunks();
  }

  private Index listed(Collection<Chunk> chunks) {
    Map<List<Long>, Chunk> byCorner = new HashMap<>();
    for (Chunk chunk : chunks) {
      long[] corner = chunk.getChunkOffset();
      if (byCorner.put(key(corner), chunk) != null || !isOnGrid(corner)) {
        throw Unreadable.damaged("its chunks overlap");
      }
    }
    return corner -> Optional.ofNullable(byCorner.get(key(corner)));
  }

  private boolean isOnGrid(long[] corner) {
    for (int axis = 0; axis < shape.length; axis++) {
      if (corner[axis] % shape[axis] != 0) {
        return false;
      }
    }
    return true;
  }

  private static List<Long> key(long[] corner) {
    return LongStream.of(corner).boxed().toList();
  }

  private Index numbered(LongFunction<Optional<ByteBuffer>> entries) {
    return corner -> entries.apply(number(corner)).flatMap(entry -> ifWritten(entry, corner));
  }

  private Optional<Chunk> ifWritten(ByteBuffer entry, long[] corner) {
    long address = storage.address(entry);
    return address == NOWHERE ? Optional.empty() : Optional.of(chunk(address, entry, corner));
  }

  /** Only a filtered chunk has more fields: its stored size and its mask. */
  private Chunk chunk(long address, ByteBuffer more, long[] corner) {
    if (!more.hasRemaining()) {
      return new ChunkImpl(address, bytes, corner);
    }
    int size = Math.toIntExact(Storage.unsigned(more, more.remaining() - ChunkLayout.MASK_SIZE));
    return new ChunkImpl(address, size, corner, BitSet.valueOf(more));
  }

  /**
   * Chunks are numbered by rows of the greatest shape, with an unlimited axis moved to the front.
   */
  private long number(long[] corner) {
    long[] greatest = space.getMaxSizes();
    List<Integer> axes = new ArrayList<>();
    for (int axis = 0; axis < shape.length; axis++) {
      axes.add(greatest[axis] == UNLIMITED ? 0 : axes.size(), axis);
    }
    long number = 0;
    for (int axis : axes) {
      long across = (greatest[axis] - 1) / shape[axis] + 1;
      number = Math.addExact(Math.multiplyExact(number, across), corner[axis] / shape[axis]);
    }
    return number;
  }
}
