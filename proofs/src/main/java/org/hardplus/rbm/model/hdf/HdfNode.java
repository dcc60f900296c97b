package org.hardplus.rbm.model.hdf;

import io.jhdf.HdfFile;
import io.jhdf.dataset.DatasetReader;
import io.jhdf.object.message.AttributeMessage;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.rbm.model.hdf.Header.Kind;
import org.hardplus.rbm.model.hdf.Links.Link;

/** A group, a dataset or a named type of an open file. No other file is ever opened. */
public final class HdfNode {
  /** The HDF5 library gives up on a path after as many. */
  private static final int MAX_SOFT_LINKS = 16;

  private record Tree(Storage storage, long root, Map<Long, HdfNode> nodes) {
    HdfNode at(long address) {
      return nodes.computeIfAbsent(address, unread -> new HdfNode(this, unread));
    }
  }

  private final Tree tree;
  private final long address;
  private final Header header;
  private final Map<String, Link> links;

  private HdfNode(Tree tree, long address) {
    this.tree = tree;
    this.address = address;
    header = new Header(tree.storage, address);
    links = Links.of(tree.storage, header);
  }

  public static HdfNode root(HdfFile file) {
    Tree tree =
        new Tree(new Storage(file.getHdfBackingStorage()), file.getAddress(), new HashMap<>());
    return tree.at(tree.root);
  }

  /** The same under each name that it has. */
  public long address() {
    return address;
  }

  public boolean isDataset() {
    return header.has(Kind.LAYOUT);
  }

  public HdfDataset dataset() {
    return new HdfDataset(tree.storage, header);
  }

  /** By their names, without soft links that lead nowhere in this file. */
  public Map<String, HdfNode> children() {
    Map<String, HdfNode> children = new LinkedHashMap<>();
    for (String name : links.keySet()) {
      new Walk().step(this, name).ifPresent(child -> children.put(name, child));
    }
    return children;
  }

  public List<String> linksToOtherFiles() {
    return links.keySet().stream()
        .filter(name -> links.get(name) instanceof Links.External)
        .toList();
  }

  /** The text or number of an attribute in the header, which is where MATLAB keeps its own. */
  public Optional<String> attribute(String name) {
    return header.all(Kind.ATTRIBUTE).stream()
        .map(message -> new AttributeMessage(message, tree.storage.file(), new BitSet()))
        .filter(attribute -> attribute.getName().equals(name))
        .findFirst()
        .map(this::firstValue);
  }

  private String firstValue(AttributeMessage attribute) {
    ByteBuffer data = attribute.getDataBuffer();
    return DatasetReader.readDataset(attribute.getDataType(), data, new int[0], tree.storage.file())
        .toString();
  }

  private final class Walk {
    private int softLinks;

    Optional<HdfNode> step(HdfNode group, String name) {
      Link link = group.links.get(name);
      if (link instanceof Links.Hard hard) {
        return Optional.of(tree.at(hard.address()));
      }
      if (!(link instanceof Links.Soft soft) || ++softLinks > MAX_SOFT_LINKS) {
        return Optional.empty();
      }
      Optional<HdfNode> node =
          Optional.of(soft.path().startsWith("/") ? tree.at(tree.root) : group);
      for (String part : soft.path().split("/", -1)) {
        if (!part.isEmpty() && !part.equals(".")) {
          node = node.flatMap(parent -> step(parent, part));
        }
      }
      return node;
    }
  }
}
