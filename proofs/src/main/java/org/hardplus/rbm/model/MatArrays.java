package org.hardplus.rbm.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.hdf.Unreadable;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/** The variables of a MATLAB file of version 5 to 7. A struct is a group. */
final class MatArrays {
  static final int HEADER_SIZE = 128;
  private static final int TAG_SIZE = 8;
  private static final int COMPRESSED = 15;

  private MatArrays() {}

  /** The library stops at the last byte that it needs, which comes before a variable's checksum. */
  static void verifyChecksums(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      InputStream stream = Channels.newInputStream(channel);
      boolean little = stream.readNBytes(HEADER_SIZE)[HEADER_SIZE - 2] == 'I';
      while (channel.position() + TAG_SIZE <= channel.size()) {
        ByteBuffer tag =
            ByteBuffer.wrap(stream.readNBytes(TAG_SIZE))
                .order(little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        long end = channel.position() + Integer.toUnsignedLong(tag.getInt(Integer.BYTES));
        if (tag.getInt(0) == COMPRESSED) {
          Inflater inflater = new Inflater();
          try {
            new InflaterInputStream(stream, inflater).transferTo(OutputStream.nullOutputStream());
          } finally {
            inflater.end();
          }
        }
        channel.position(end);
      }
    }
  }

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
      arrays.add(new StoredArray(path, () -> load(array), () -> text(array)));
    }
  }

  private static Optional<String> text(Array array) {
    return array instanceof Char text ? Optional.of(text.getString()) : Optional.empty();
  }

  private static Numbers load(Array array) {
    if (!(array instanceof Matrix matrix) || matrix.isComplex()) {
      throw Unreadable.because("is not a matrix of real numbers");
    }
    if (matrix instanceof Sparse sparse) {
      SparseMatrix entries = new SparseMatrix(sparse.getNumRows(), sparse.getNumCols());
      sparse.forEach(
          (row, column, real, imaginary) -> entries.add(row, column, Numbers.exact(real)));
      return entries.numbers();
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
