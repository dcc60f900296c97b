package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.octet;
import static org.hardplus.rbm.model.hdf.Storage.skip;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The messages of an object header, of version 1 or 2. Each is parsed only by who needs it. */
final class Header {
  enum Kind {
    DATASPACE(1),
    LINK_INFO(2),
    DATATYPE(3),
    OLD_FILL_VALUE(4),
    FILL_VALUE(5),
    LINK(6),
    EXTERNAL_FILES(7),
    LAYOUT(8),
    FILTERS(11),
    ATTRIBUTE(12),
    CONTINUATION(16),
    SYMBOL_TABLE(17);

    private final int code;

    Kind(int code) {
      this.code = code;
    }
  }

  private static final int HAS_CREATION_ORDER = 4;
  private static final int HAS_ATTRIBUTE_LIMITS = 16;
  private static final int HAS_TIMES = 32;
  private static final int SHARED = 2;

  private record Message(int code, boolean shared, ByteBuffer body) {
    ByteBuffer fields() {
      return Storage.fields(Storage.bytes(body.duplicate(), body.remaining()));
    }
  }

  private final Storage storage;
  private final List<Message> messages = new ArrayList<>();
  private final Set<Long> continuations = new HashSet<>();
  private final boolean old;

  /** The bytes between a message's flags and its body. */
  private final int padding;

  Header(Storage storage, long address) {
    this.storage = storage;
    ByteBuffer start = storage.read(address, 6);
    old = start.get(0) == 1;
    if (old) {
      padding = 3;
      collect(storage.read(address + 16, storage.read(address + 8, 4).getInt()));
      return;
    }
    int flags = start.get(5);
    padding = (flags & HAS_CREATION_ORDER) == 0 ? 0 : 2;
    int sizeAt =
        6 + ((flags & HAS_TIMES) == 0 ? 0 : 16) + ((flags & HAS_ATTRIBUTE_LIMITS) == 0 ? 0 : 4);
    int sizeBytes = 1 << (flags & 3);
    long size = Storage.unsigned(storage.read(address + sizeAt, sizeBytes), sizeBytes);
    collect(
        storage.checked("OHDR", address, sizeAt + sizeBytes + size).position(sizeAt + sizeBytes));
  }

  private void collect(ByteBuffer block) {
    int codeBytes = old ? 2 : 1;
    while (block.remaining() >= codeBytes + 3 + padding) {
      int code = (int) Storage.unsigned(block, codeBytes);
      int size = (int) Storage.unsigned(block, 2);
      boolean shared = (octet(block) & SHARED) != 0;
      ByteBuffer body = Storage.fields(Storage.bytes(skip(block, padding), size));
      if (code == Kind.CONTINUATION.code) {
        continueAt(storage.address(body), storage.length(body));
      } else {
        messages.add(new Message(code, shared, body));
      }
    }
  }

  private void continueAt(long address, long length) {
    if (!continuations.add(address)) {
      throw Unreadable.damaged("a header contains itself");
    }
    collect(
        old
            ? storage.read(address, length)
            : storage.checked("OCHK", address, length - Storage.CHECKSUM_SIZE));
  }

  boolean has(Kind kind) {
    return messages.stream().anyMatch(message -> message.code == kind.code);
  }

  List<ByteBuffer> all(Kind kind) {
    return messages.stream()
        .filter(message -> message.code == kind.code)
        .map(message -> message.shared ? committed(kind, message.fields()) : message.fields())
        .toList();
  }

  Optional<ByteBuffer> find(Kind kind) {
    return all(kind).stream().findFirst();
  }

  ByteBuffer get(Kind kind) {
    return find(kind).orElseThrow(() -> Unreadable.damaged("its header lacks a message"));
  }

  /** A named datatype stands in a header of its own. */
  private ByteBuffer committed(Kind kind, ByteBuffer reference) {
    int version = octet(reference);
    int place = octet(reference);
    if (version != 2 && !(version == 3 && place == 2)) {
      throw Unreadable.unsupported("is described in a table of shared messages");
    }
    return new Header(storage, storage.address(reference))
        .messages.stream()
            .filter(message -> message.code == kind.code && !message.shared)
            .findFirst()
            .orElseThrow(() -> Unreadable.damaged("its named type is missing"))
            .fields();
  }
}
