package org.hardplus.model;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.exact.Rational;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Struct;

/** The variables of a MATLAB file of version 5 to 7. A struct is a group. */
final class MatArrays {
  private MatArrays() {}

  static List<StoredArray> of(MatFile file) {
    List<StoredArray> arrays = new ArrayList<>();
    file.getEntries().forEach(entry -> collect(entry.getName(), entry.getValue(), arrays));
    return arrays;
  }

  private static void collect(String path, Array array, List<StoredArray> arrays) {
    if (array instanceof Struct struct && struct.getNumElements() == 1) {
      for (String field : struct.getFieldNames()) {
        collect(path + "/" + field, struct.get(field), arrays);
      }
    } else {
      arrays.add(new StoredArray(path, () -> load(array)));
    }
  }

  private static Numbers load(Array array) {
    if (!(array instanceof Matrix matrix) || matrix.isComplex()) {
      throw new Numbers.Unusable("is not a matrix of real numbers");
    }
    return new Numbers(Numbers.shapeOf(matrix.getDimensions()), true, index -> at(matrix, index));
  }

  private static Rational at(Matrix matrix, int index) {
    return switch (matrix.getType()) {
      case Int64 -> Rational.of(matrix.getLong(index));
      case UInt64 -> Rational.parse(Long.toUnsignedString(matrix.getLong(index)));
      default -> Numbers.exact(matrix.getDouble(index));
    };
  }
}
