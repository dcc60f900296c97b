package org.hardplus.rbm.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hardplus.exact.LimitException;
import org.hardplus.rbm.model.hdf.HdfDataset;
import org.hardplus.rbm.model.hdf.HdfNode;
import org.hardplus.rbm.model.hdf.Unreadable;

/** The datasets of an HDF5 file, under every name that they have in it. */
final class HdfArrays {
  private static final int MAX_NAMES = 200_000;
  private static final int MAX_DEPTH = 100;

  private final boolean matlab;
  private final List<StoredArray> arrays = new ArrayList<>();
  private final Set<Long> openGroups = new HashSet<>();
  private int names;

  private HdfArrays(boolean matlab) {
    this.matlab = matlab;
  }

  static List<StoredArray> of(HdfNode root, boolean matlab) {
    HdfArrays found = new HdfArrays(matlab);
    found.collect("", root);
    return found.arrays;
  }

  private void collect(String prefix, HdfNode group) {
    if (!openGroups.add(group.address())) {
      return;
    }
    LimitException.check("the depth of the file's groups", openGroups.size(), MAX_DEPTH);
    group.children().forEach((name, node) -> add(prefix + name, node));
    for (String name : group.linksToOtherFiles()) {
      arrays.add(new StoredArray(prefix + name, HdfArrays::elsewhere));
    }
    openGroups.remove(group.address());
  }

  private void add(String path, HdfNode node) {
    LimitException.check("the number of names in the file", ++names, MAX_NAMES);
    String identity = "/" + node.address();
    if (matlab && Mat73Arrays.isArray(node)) {
      arrays.add(
          new StoredArray(path, identity, () -> Mat73Arrays.load(node), StoredArray.NO_TEXT));
    } else if (node.isDataset()) {
      arrays.add(
          new StoredArray(path, identity, () -> load(node.dataset()), () -> node.dataset().text()));
    } else {
      collect(path + "/", node);
    }
  }

  private static Numbers elsewhere() {
    throw Unreadable.unsupported("is a link to another file");
  }

  static Numbers load(HdfDataset dataset) {
    List<Integer> shape = Numbers.shapeOf(dataset.shape());
    HdfDataset.Entries entries = dataset.entries();
    return new Numbers(shape, false, entries.entry(), entries.unwritten());
  }
}
