package org.hardplus.model;

import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The datasets of an HDF5 file. Links are not followed, as they can lead to other files. */
final class HdfArrays {
  private final boolean matlab;
  private final List<StoredArray> arrays = new ArrayList<>();
  private final Set<Long> openGroups = new HashSet<>();

  private HdfArrays(boolean matlab) {
    this.matlab = matlab;
  }

  /** MATLAB writes its columns as rows, so its shapes are stored backwards. */
  static List<StoredArray> of(Group root, boolean matlab) {
    HdfArrays found = new HdfArrays(matlab);
    found.collect("", root);
    return found.arrays;
  }

  private void collect(String prefix, Group group) {
    for (Node node : group) {
      String path = prefix + node.getName();
      if (node instanceof Dataset dataset) {
        arrays.add(new StoredArray(path, () -> load(dataset)));
      } else if (node instanceof Group inner && openGroups.add(inner.getAddress())) {
        collect(path + "/", inner);
        openGroups.remove(inner.getAddress());
      }
    }
  }

  private Numbers load(Dataset dataset) {
    List<Integer> shape = new ArrayList<>(Numbers.shapeOf(dataset.getDimensions()));
    if (matlab) {
      Collections.reverse(shape);
    }
    if (!(dataset.getDataType() instanceof FixedPoint || isIeee(dataset))) {
      throw new Numbers.Unusable("is not of integers or IEEE floats of 16, 32 or 64 bits");
    }
    return Numbers.ofArray(shape, matlab, dataset.getDataFlat());
  }

  /** jhdf goes by the size alone, and would misread a bfloat16. */
  private static boolean isIeee(Dataset dataset) {
    return dataset.getDataType() instanceof FloatingPoint type
        && switch (type.getSize()) {
          case 2 -> type.getMantissaSize() == 10;
          case 4 -> type.getMantissaSize() == 23;
          case 8 -> type.getMantissaSize() == 52;
          default -> false;
        };
  }
}
