package org.hardplus.rbm.model.hdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.FractalHeap;
import io.jhdf.GroupSymbolTableNode;
import io.jhdf.LocalHeap;
import io.jhdf.SymbolTableEntry;
import io.jhdf.btree.BTreeV1;
import io.jhdf.btree.BTreeV2;
import io.jhdf.btree.record.LinkNameForIndexedGroupRecord;
import io.jhdf.object.message.LinkMessage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hardplus.rbm.model.hdf.Header.Kind;

/** The names in a group, and where they lead. */
final class Links {
  sealed interface Link {}

  record Hard(long address) implements Link {}

  record Soft(String path) implements Link {}

  record External() implements Link {}

  private static final int CACHED_SOFT_LINK = 2;

  private Links() {}

  /** Empty for anything but a group. */
  static Map<String, Link> of(Storage storage, Header header) {
    Map<String, Link> links = new TreeMap<>();
    header.find(Kind.SYMBOL_TABLE).ifPresent(table -> addSymbols(storage, table, links));
    header.all(Kind.LINK).forEach(message -> add(storage, message, links));
    header
        .find(Kind.LINK_INFO)
        .ifPresent(info -> inHeap(storage, info).forEach(message -> add(storage, message, links)));
    return links;
  }

  private static void addSymbols(Storage storage, ByteBuffer table, Map<String, Link> links) {
    BTreeV1 tree = BTreeV1.createGroupBTree(storage.file(), storage.address(table));
    ByteBuffer names = new LocalHeap(storage.file(), storage.address(table)).getDataBuffer();
    for (long leaf : tree.getChildAddresses()) {
      for (SymbolTableEntry entry :
          new GroupSymbolTableNode(storage.file(), leaf).getSymbolTableEntries()) {
        links.put(
            text(names, entry.getLinkNameOffset()),
            entry.getCacheType() == CACHED_SOFT_LINK
                ? new Soft(text(names, entry.getLinkValueOffset()))
                : new Hard(entry.getObjectHeaderAddress()));
      }
    }
  }

  private static String text(ByteBuffer heap, int start) {
    int end = start;
    while (heap.get(end) != 0) {
      end++;
    }
    return UTF_8.decode(heap.slice(start, end - start)).toString();
  }

  private static List<ByteBuffer> inHeap(Storage storage, ByteBuffer info) {
    boolean ordered = (info.get(1) & 1) == 1;
    long heapAddress = storage.address(info.position(ordered ? 10 : 2));
    if (heapAddress == Storage.NOWHERE) {
      return List.of();
    }
    FractalHeap heap = new FractalHeap(storage.file(), heapAddress);
    return new BTreeV2<LinkNameForIndexedGroupRecord>(storage.file(), storage.address(info))
        .getRecords().stream().map(name -> heap.getId(name.getId())).toList();
  }

  private static void add(Storage storage, ByteBuffer message, Map<String, Link> links) {
    LinkMessage link = LinkMessage.fromBuffer(message, storage.file().getSuperblock());
    links.put(
        link.getLinkName(),
        switch (link.getLinkType()) {
          case HARD -> new Hard(link.getHardLinkAddress());
          case SOFT -> new Soft(link.getSoftLink());
          case EXTERNAL -> new External();
        });
  }
}
