package org.hardplus.rbm.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.hdf.HdfNode;
import org.hardplus.rbm.model.hdf.Unreadable;

/** The matrices of a MATLAB file of version 7.3, which is HDF5 with attributes that tell types. */
final class Mat73Arrays {
  private static final Pattern NUMERIC = Pattern.compile("double|single|logical|u?int\\d+");
  private static final String SPARSE_ROWS = "MATLAB_sparse";

  private Mat73Arrays() {}

  /** A sparse matrix is a group, as a struct is. */
  static boolean isArray(HdfNode node) {
    return node.isDataset() || node.attribute(SPARSE_ROWS).isPresent();
  }

  static Numbers load(HdfNode node) {
    // Text and the handles of objects are stored as integers too.
    String type = node.attribute("MATLAB_class").orElse("double");
    if (!NUMERIC.matcher(type).matches()) {
      throw Unreadable.because("is a MATLAB " + type + "; save it as a matrix of doubles");
    }
    Optional<String> rows = node.attribute(SPARSE_ROWS);
    if (rows.isPresent()) {
      return sparse(Long.parseLong(rows.get()), node.children());
    }
    Numbers stored = HdfArrays.load(node.dataset());
    if (node.attribute("MATLAB_empty").filter(flag -> !flag.equals("0")).isPresent()) {
      // What an empty matrix stores is its shape.
      long[] shape = stored.vector().stream().mapToLong(Rational::intValueExact).toArray();
      return new Numbers(Numbers.shapeOf(shape), true, List.<Rational>of()::get);
    }
    // Its columns are written as rows, so its shape is stored backwards.
    List<Integer> shape = new ArrayList<>(stored.shape());
    Collections.reverse(shape);
    return new Numbers(shape, true, stored.entry(), stored.unwritten());
  }

  /** Column j has the entries jc[j] to jc[j + 1] - 1 of data, in the rows that ir gives. */
  private static Numbers sparse(long rows, Map<String, HdfNode> parts) {
    List<Rational> starts = part(parts, "jc");
    List<Rational> rowOf = part(parts, "ir");
    List<Rational> values = part(parts, "data");
    SparseMatrix matrix = new SparseMatrix(rows, starts.size() - 1L);
    for (int column = 0; column + 1 < starts.size(); column++) {
      int end = starts.get(column + 1).intValueExact();
      for (int k = starts.get(column).intValueExact(); k < end; k++) {
        matrix.add(rowOf.get(k).intValueExact(), column, values.get(k));
      }
    }
    return matrix.numbers();
  }

  /** A matrix of zeros has only jc. */
  private static List<Rational> part(Map<String, HdfNode> parts, String name) {
    HdfNode part = parts.get(name);
    return part == null ? List.of() : HdfArrays.load(part.dataset()).vector();
  }
}
