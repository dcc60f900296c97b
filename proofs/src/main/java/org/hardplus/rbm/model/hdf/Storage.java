package org.hardplus.rbm.model.hdf;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.jhdf.checksum.ChecksumUtils;
import io.jhdf.storage.HdfBackingStorage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The bytes of an open file, and the fields that all its structures are made of. */
record Storage(HdfBackingStorage file) {
  /** The address of something that was never written. */
  static final long NOWHERE = -1;

  static final int CHECKSUM_SIZE = 4;

  int addressSize() {
    return file.getSizeOfOffsets();
  }

  int lengthSize() {
    return file.getSizeOfLengths();
  }

  ByteBuffer read(long address, long length) {
    if (address < 0 || length < 0 || length > file.size() - file.getUserBlockSize() - address) {
      throw Unreadable.damaged("a part of it lies past the end of the file");
    }
    return file.readBufferFromAddress(address, Math.toIntExact(length));
  }

  /** So many bytes that start with the signature, which is skipped, and precede their checksum. */
  ByteBuffer checked(String signature, long address, long length) {
    ByteBuffer block = read(address, length + CHECKSUM_SIZE);
    int stored = block.getInt((int) length);
    if (ChecksumUtils.checksum(bytes(block.duplicate(), (int) length)) != stored
        || !new String(bytes(block, signature.length()), US_ASCII).equals(signature)) {
      throw Unreadable.damaged("the checksum of a header or an index is wrong");
    }
    return block.limit((int) length);
  }

  long address(ByteBuffer fields) {
    long address = unsigned(fields, addressSize());
    return address == -1L >>> (Long.SIZE - Byte.SIZE * addressSize()) ? NOWHERE : address;
  }

  long length(ByteBuffer fields) {
    return unsigned(fields, lengthSize());
  }

  static long unsigned(ByteBuffer fields, int size) {
    long value = 0;
    for (int place = 0; place < size; place++) {
      value |= (long) octet(fields) << (Byte.SIZE * place);
    }
    return value;
  }

  static int octet(ByteBuffer fields) {
    return Byte.toUnsignedInt(fields.get());
  }

  static byte[] bytes(ByteBuffer fields, int count) {
    if (count < 0 || count > fields.remaining()) {
      throw Unreadable.damaged("a part of it is too short");
    }
    byte[] bytes = new byte[count];
    fields.get(bytes);
    return bytes;
  }

  static ByteBuffer skip(ByteBuffer fields, int count) {
    return fields.position(fields.position() + count);
  }

  static ByteBuffer fields(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
