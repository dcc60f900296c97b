package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.octet;

import io.jhdf.dataset.DatasetReader;
import io.jhdf.dataset.chunked.Chunk;
import io.jhdf.object.datatype.DataType;
import io.jhdf.object.message.DataLayoutMessage;
import io.jhdf.object.message.DataLayoutMessage.ChunkedDataLayoutMessage;
import io.jhdf.object.message.DataLayoutMessage.CompactDataLayoutMessage;
import io.jhdf.object.message.DataLayoutMessage.ContiguousDataLayoutMessage;
import io.jhdf.object.message.DataSpace;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.hdf.Header.Kind;

/** The shape and the entries of a dataset. */
public final class HdfDataset {
  /**
   * @param entry by its place when the last index runs fastest
   * @param unwritten how many entries were never written, and so hold the fill value
   */
  public record Entries(IntFunction<Rational> entry, int unwritten) {}

  private static final int NULL_SPACE = 2;
  private static final int CHUNKED = 2;
  private static final int VIRTUAL = 3;
  private static final int NEVER_FILLED = 1;
  private static final int FILL_UNDEFINED = 16;
  private static final int FILL_GIVEN = 32;
  private static final int MAX_TEXT_BYTES = 1 << 16;

  private final Storage storage;
  private final Header header;
  private final DataSpace space;

  HdfDataset(Storage storage, Header header) {
    this.storage = storage;
    this.header = header;
    space = DataSpace.readDataSpace(header.get(Kind.DATASPACE), storage.file().getSuperblock());
    if (space.getType() == NULL_SPACE) {
      throw Unreadable.because("has no shape and no entries");
    }
  }

  public long[] shape() {
    return space.getDimensionsAsLong();
  }

  /** Loads them all, so check the shape first. */
  public Entries entries() {
    NumberType type = NumberType.of(header.get(Kind.DATATYPE));
    Contents contents = new Contents(type.size());
    return new Entries(index -> type.at(contents.bytes, index), contents.unwritten);
  }

  /** The value of a dataset that is one string. */
  public Optional<String> text() {
    DataType type = DataType.readDataType(header.get(Kind.DATATYPE));
    if (space.getTotalLength() != 1 || type.getSize() > MAX_TEXT_BYTES) {
      return Optional.empty();
    }
    ByteBuffer data = Storage.fields(new Contents(type.getSize()).bytes);
    return DatasetReader.readDataset(type, data, new int[0], storage.file()) instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }

  private ByteBuffer layout() {
    ByteBuffer message = header.get(Kind.LAYOUT);
    int version = message.get(0);
    if (header.has(Kind.EXTERNAL_FILES)) {
      throw Unreadable.unsupported("keeps its entries in another file");
    }
    if (version >= 4 && message.get(1) == VIRTUAL) {
      throw Unreadable.unsupported("is a virtual dataset");
    }
    if (version > 5) {
      throw Unreadable.unsupported("has a layout of version " + version);
    }
    return message;
  }

  /** No bytes stand for zero. */
  private byte[] fillValue() {
    Optional<ByteBuffer> found = header.find(Kind.FILL_VALUE);
    if (found.isEmpty()) {
      return header.find(Kind.OLD_FILL_VALUE).map(HdfDataset::sized).orElse(new byte[0]);
    }
    ByteBuffer message = found.get();
    boolean old = octet(message) < 3;
    int flags = octet(message);
    int time = old ? octet(message) : flags >> 2 & 3;
    boolean defined = old ? octet(message) != 0 : (flags & FILL_UNDEFINED) == 0;
    if (time == NEVER_FILLED || !defined) {
      throw Unreadable.because(
          "has entries that were never written, and no fill value. Save all of it again");
    }
    return old || (flags & FILL_GIVEN) != 0 ? sized(message) : new byte[0];
  }

  private static byte[] sized(ByteBuffer message) {
    return Storage.bytes(message, message.getInt());
  }

  /** The bytes of all entries, with the last index running fastest. */
  private final class Contents {
    private final int[] shape = space.getDimensions();
    private final int count = Math.toIntExact(space.getTotalLength());
    private final BitSet written = new BitSet();
    private final int entrySize;
    private final byte[] bytes;
    private final int unwritten;

    Contents(int entrySize) {
      this.entrySize = entrySize;
      bytes = new byte[Math.multiplyExact(count, entrySize)];
      if (count > 0) {
        load(layout());
      }
      unwritten = count - written.cardinality();
      if (unwritten > 0) {
        fill(fillValue());
      }
    }

    private void load(ByteBuffer message) {
      if (message.get(0) >= 4 && message.get(1) == CHUNKED) {
        ChunkLayout layout = ChunkLayout.of(storage, message.position(2));
        int[] sides = layout.shape().stream().mapToInt(Integer::intValue).toArray();
        Chunks chunks = new Chunks(storage, space, sides, entrySize);
        takeChunks(chunks, chunks.index(layout), layout.plainEdges());
      } else {
        // Without chunks, version 5 is version 4.
        message.put(0, (byte) Math.min(message.get(0), 4));
        load(
            DataLayoutMessage.createDataLayoutMessage(
                message, storage.file().getSuperblock(), new BitSet()));
      }
    }

    private void load(DataLayoutMessage layout) {
      if (layout instanceof CompactDataLayoutMessage compact) {
        takeAll(compact.getDataBuffer());
      } else if (layout instanceof ContiguousDataLayoutMessage contiguous) {
        // The oldest layouts give no size.
        if (contiguous.getSize() >= 0 && contiguous.getSize() != bytes.length) {
          throw Unreadable.damaged("its length does not fit its shape");
        }
        if (contiguous.getAddress() != Storage.NOWHERE) {
          takeAll(storage.read(contiguous.getAddress(), bytes.length));
        }
      } else {
        ChunkedDataLayoutMessage old = (ChunkedDataLayoutMessage) layout;
        Chunks chunks = new Chunks(storage, space, old.getChunkDimensions(), entrySize);
        takeChunks(chunks, chunks.index(old), false);
      }
    }

    private void takeAll(ByteBuffer data) {
      data.get(bytes);
      written.set(0, count);
    }

    private void takeChunks(Chunks chunks, Chunks.Index index, boolean plainEdges) {
      Filters filters = Filters.of(header);
      long[] corner = new long[shape.length];
      do {
        Optional<Chunk> found = index.apply(corner);
        if (found.isPresent()) {
          Chunk chunk = found.get();
          byte[] stored =
              Storage.bytes(storage.read(chunk.getAddress(), chunk.getSize()), chunk.getSize());
          Filters applied = plainEdges && isAtEdge(chunks, corner) ? Filters.NONE : filters;
          copy(
              applied.decode(stored, chunk.getFilterMask(), chunks.bytes()),
              chunks,
              corner,
              0,
              0,
              0);
        }
      } while (advance(chunks, corner));
    }

    private boolean advance(Chunks chunks, long[] corner) {
      for (int axis = shape.length - 1; axis >= 0; axis--) {
        corner[axis] += chunks.side(axis);
        if (corner[axis] < shape[axis]) {
          return true;
        }
        corner[axis] = 0;
      }
      return false;
    }

    private boolean isAtEdge(Chunks chunks, long[] corner) {
      for (int axis = 0; axis < shape.length; axis++) {
        if (corner[axis] + chunks.side(axis) > shape[axis]) {
          return true;
        }
      }
      return false;
    }

    /** The indices before this axis lead to place {@code from} of the chunk and {@code to} here. */
    private void copy(byte[] chunk, Chunks chunks, long[] corner, int axis, int from, int to) {
      if (axis == shape.length) {
        System.arraycopy(chunk, from * entrySize, bytes, to * entrySize, entrySize);
        written.set(to);
        return;
      }
      int start = (int) corner[axis];
      int side = chunks.side(axis);
      for (int i = 0; i < Math.min(side, shape[axis] - start); i++) {
        copy(chunk, chunks, corner, axis + 1, from * side + i, to * shape[axis] + start + i);
      }
    }

    private void fill(byte[] value) {
      if (value.length != 0 && value.length != entrySize) {
        throw Unreadable.damaged("its fill value has the wrong length");
      }
      for (int at = written.nextClearBit(0); at < count; at = written.nextClearBit(at + 1)) {
        System.arraycopy(value, 0, bytes, at * entrySize, value.length);
      }
    }
  }
}
