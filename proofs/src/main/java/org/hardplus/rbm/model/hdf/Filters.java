package org.hardplus.rbm.model.hdf;

import io.jhdf.filter.ByteShuffleFilter;
import io.jhdf.filter.Lz4Filter;
import io.jhdf.object.message.FilterPipelineMessage;
import io.jhdf.object.message.FilterPipelineMessage.FilterInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import org.hardplus.rbm.model.hdf.Header.Kind;

/** Undoes the filters that the chunks of a dataset went through, last first. */
record Filters(List<FilterInfo> pipeline) {
  static final Filters NONE = new Filters(List.of());

  private static final int DEFLATE = 1;
  private static final int SHUFFLE = 2;
  private static final int FLETCHER32 = 3;
  private static final int LZF = 32000;
  private static final int LZ4 = 32004;
  private static final Map<Integer, String> NAMES_OF_OTHERS =
      Map.of(
          4,
          "szip",
          5,
          "nbit",
          6,
          "scaleoffset",
          307,
          "bzip2",
          32001,
          "blosc",
          32008,
          "bitshuffle",
          32015,
          "zstd");

  private static final int FLETCHER_MODULUS = 65535;

  static Filters of(Header header) {
    return new Filters(
        header
            .find(Kind.FILTERS)
            .map(message -> new FilterPipelineMessage(message, new BitSet()).getFilters())
            .orElse(List.of()));
  }

  /** Bit i of the mask says that filter i was skipped, as when it would not shrink the chunk. */
  byte[] decode(byte[] stored, BitSet mask, int size) {
    // Between two filters, a chunk may be a little longer than it is in the end.
    int most = size + size / 8 + 1024;
    byte[] bytes = stored;
    for (int i = pipeline.size() - 1; i >= 0; i--) {
      if (!mask.get(i)) {
        bytes = undo(pipeline.get(i), bytes, most);
      }
    }
    if (bytes.length != size) {
      throw Unreadable.damaged("a chunk has the wrong length");
    }
    return bytes;
  }

  private static byte[] undo(FilterInfo filter, byte[] bytes, int most) {
    int id = filter.getId();
    try {
      return switch (id) {
        case DEFLATE -> inflate(bytes, most);
        case SHUFFLE -> new ByteShuffleFilter().decode(bytes, filter.getData());
        case FLETCHER32 -> withoutChecksum(bytes);
        case LZF -> expandLzf(ByteBuffer.wrap(bytes), most);
        case LZ4 -> expandLz4(bytes, most);
        default ->
            throw Unreadable.unsupported(
                "is packed with the filter " + NAMES_OF_OTHERS.getOrDefault(id, "number " + id));
      };
    } catch (Unreadable clear) {
      throw clear;
    } catch (IOException | RuntimeException damaged) {
      throw Unreadable.damaged("a compressed chunk cannot be unpacked");
    }
  }

  private static byte[] inflate(byte[] bytes, int most) throws IOException {
    try (InputStream stream = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
      return stream.readNBytes(most);
    }
  }

  private static byte[] expandLz4(byte[] bytes, int most) throws IOException {
    if (ByteBuffer.wrap(bytes).getLong() > most) {
      throw new IOException("too long");
    }
    return new Lz4Filter().decode(bytes, new int[0]);
  }

  /** jhdf needs the length in advance, which is not known after another filter. */
  private static byte[] expandLzf(ByteBuffer packed, int most) {
    ByteBuffer plain = ByteBuffer.allocate(most);
    while (packed.hasRemaining()) {
      int control = Storage.octet(packed);
      int run = control >> 5;
      if (run == 0) {
        plain.put(Storage.bytes(packed, control + 1));
        continue;
      }
      int length = run + 2 + (run == 7 ? Storage.octet(packed) : 0);
      int back = ((control & 31) << 8 | Storage.octet(packed)) + 1;
      for (int i = 0; i < length; i++) {
        plain.put(plain.get(plain.position() - back));
      }
    }
    return Arrays.copyOf(plain.array(), plain.position());
  }

  /** The sums are over big-endian words of 16 bits, and an odd last byte is padded with zero. */
  private static byte[] withoutChecksum(byte[] bytes) {
    int length = bytes.length - Storage.CHECKSUM_SIZE;
    int sum = 0;
    int sumOfSums = 0;
    for (int i = 0; i < length; i += 2) {
      int word = (bytes[i] & 255) << 8 | (i + 1 < length ? bytes[i + 1] & 255 : 0);
      sum = (sum + word) % FLETCHER_MODULUS;
      sumOfSums = (sumOfSums + sum) % FLETCHER_MODULUS;
    }
    ByteBuffer stored = Storage.fields(bytes).position(length);
    if (stored.getChar() % FLETCHER_MODULUS != sum
        || stored.getChar() % FLETCHER_MODULUS != sumOfSums) {
      throw Unreadable.damaged("the Fletcher checksum of a chunk is wrong");
    }
    return Arrays.copyOf(bytes, length);
  }
}
