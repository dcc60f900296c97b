package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.CHECKSUM_SIZE;
import static org.hardplus.rbm.model.hdf.Storage.NOWHERE;
import static org.hardplus.rbm.model.hdf.Storage.octet;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * The two arrays that index chunks by their numbers. Each gives the bytes of a chunk's entry, or
 * nothing where the block or page that would hold it was never written.
 */
final class ChunkArrays {
  /** A signature, a version and a byte that says whether chunks are filtered. */
  private static final int START = 6;

  private final Storage storage;
  private final Map<Long, ByteBuffer> blocks = new HashMap<>();
  private final ByteBuffer header;
  private final int entrySize;

  /** Where a block's own fields start, after the address of the header. */
  private final int prefix;

  private ChunkArrays(Storage storage, ByteBuffer header) {
    if (octet(header) != 0) {
      throw Unreadable.unsupported("has an index of chunks of a new version");
    }
    this.storage = storage;
    this.header = header.position(START);
    entrySize = octet(header);
    prefix = START + storage.addressSize();
  }

  /** For a dataset whose greatest shape is finite. */
  static LongFunction<Optional<ByteBuffer>> fixed(Storage storage, long address) {
    int length = START + 2 + storage.lengthSize() + storage.addressSize();
    return new ChunkArrays(storage, storage.checked("FAHD", address, length)).new Fixed()::entry;
  }

  /** For a dataset with one unlimited axis. */
  static LongFunction<Optional<ByteBuffer>> extensible(Storage storage, long address) {
    int length = START + 6 + 6 * storage.lengthSize() + storage.addressSize();
    return new ChunkArrays(storage, storage.checked("EAHD", address, length)).new Extensible()
        ::entry;
  }

  private ByteBuffer block(String signature, long address, long length) {
    return blocks.computeIfAbsent(address, unread -> storage.checked(signature, unread, length));
  }

  private Optional<ByteBuffer> entryAt(ByteBuffer block, long start, long index) {
    block.position(Math.toIntExact(start + index * entrySize));
    return Optional.of(Storage.fields(Storage.bytes(block, entrySize)));
  }

  private long addressAt(ByteBuffer block, long start, long index) {
    return storage.address(block.position(Math.toIntExact(start + index * storage.addressSize())));
  }

  /** Pages follow their block, each with a checksum. Only the last may be short. */
  private Optional<ByteBuffer> inPages(long first, long pageSize, long count, long index) {
    long page = index / pageSize;
    long address = first + page * (pageSize * entrySize + CHECKSUM_SIZE);
    long entries = Math.min(pageSize, count - page * pageSize);
    return entryAt(block("", address, entries * entrySize), 0, index % pageSize);
  }

  private static boolean isSet(ByteBuffer block, int bitmap, long bit) {
    return (block.get(Math.toIntExact(bitmap + bit / 8)) & 128 >> (bit % 8)) != 0;
  }

  private static long bytesOfBits(long bits) {
    return (bits + 7) / 8;
  }

  private static int log2(long value) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
  }

  private final class Fixed {
    private final long pageSize = 1L << octet(header);
    private final long count = storage.length(header);
    private final long address = storage.address(header);

    Optional<ByteBuffer> entry(long index) {
      if (index >= count) {
        throw Unreadable.damaged("its index of chunks is too short");
      }
      if (address == NOWHERE) {
        return Optional.empty();
      }
      if (count <= pageSize) {
        return entryAt(block("FADB", address, prefix + count * entrySize), prefix, index);
      }
      long length = prefix + bytesOfBits((count + pageSize - 1) / pageSize);
      return isSet(block("FADB", address, length), prefix, index / pageSize)
          ? inPages(address + length + CHECKSUM_SIZE, pageSize, count, index)
          : Optional.empty();
    }
  }

  /**
   * The first entries stand in the index block. The rest come in levels, where level s has
   * 2^floor(s/2) data blocks of 2^ceil(s/2) times the least size. The index block points to the
   * data blocks of the first levels, and to a secondary block for each later one.
   */
  private final class Extensible {
    private final int indexBits = octet(header);
    private final int firstEntries = octet(header);
    private final long leastBlock = octet(header);
    private final int leastPointers = octet(header);
    private final long pageSize = 1L << octet(header);
    private final long address = storage.address(Storage.skip(header, 6 * storage.lengthSize()));

    private final int directLevels = 2 * log2(leastPointers);
    private final int directBlocks = 2 * (leastPointers - 1);
    private final int pointersStart = prefix + firstEntries * entrySize;

    /** Secondary and data blocks also hold the number of their first entry. */
    private final int longPrefix = prefix + (int) bytesOfBits(indexBits);

    Optional<ByteBuffer> entry(long index) {
      if (address == NOWHERE) {
        return Optional.empty();
      }
      long pointers = directBlocks + 1L + indexBits - log2(leastBlock) - directLevels;
      ByteBuffer root = block("EAIB", address, pointersStart + pointers * storage.addressSize());
      if (index < firstEntries) {
        return entryAt(root, prefix, index);
      }
      int level = log2((index - firstEntries) / leastBlock + 1);
      long place = index - firstEntries - leastBlock * ((1L << level) - 1);
      long size = leastBlock << ((level + 1) / 2);
      if (level >= directLevels) {
        long secondary = addressAt(root, pointersStart, directBlocks + level - (long) directLevels);
        return secondary == NOWHERE ? Optional.empty() : inLevel(secondary, level, size, place);
      }
      long earlier = 0;
      for (int lower = 0; lower < level; lower++) {
        earlier += blocksOf(lower);
      }
      return inBlock(addressAt(root, pointersStart, earlier + place / size), size, place % size);
    }

    private long blocksOf(int level) {
      return 1L << (level / 2);
    }

    private Optional<ByteBuffer> inLevel(long at, int level, long size, long place) {
      long pages = size > pageSize ? size / pageSize : 0;
      long pointers = longPrefix + blocksOf(level) * bytesOfBits(pages);
      ByteBuffer secondary = block("EASB", at, pointers + blocksOf(level) * storage.addressSize());
      long data = addressAt(secondary, pointers, place / size);
      if (pages == 0 || data == NOWHERE) {
        return inBlock(data, size, place % size);
      }
      return isSet(secondary, longPrefix, place / pageSize)
          ? inPages(data + longPrefix + CHECKSUM_SIZE, pageSize, size, place % size)
          : Optional.empty();
    }

    private Optional<ByteBuffer> inBlock(long at, long size, long place) {
      return at == NOWHERE
          ? Optional.empty()
          : entryAt(block("EADB", at, longPrefix + size * entrySize), longPrefix, place);
    }
  }
}
