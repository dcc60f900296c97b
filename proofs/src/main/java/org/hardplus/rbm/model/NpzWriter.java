package org.hardplus.rbm.model;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hardplus.exact.Rational;
import org.openlca.npy.Npy;
import org.openlca.npy.NpyDoubleArray;

/** An RBM as an .npz file with the names and shapes of scikit-learn's BernoulliRBM. */
public final class NpzWriter {
  // A fixed date makes the same model give the same bytes.
  private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

  private NpzWriter() {}

  /** The file holds doubles near the parameters, and no offset. */
  public static byte[] bytes(Rbm rbm) {
    double[] weights = doubles(rbm.weights().stream().flatMap(List::stream));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(zip, "components_", NpyDoubleArray.rowOrderOf(weights, rbm.hidden(), rbm.visible()));
      add(zip, "intercept_visible_", NpyDoubleArray.vectorOf(doubles(rbm.visibleBias().stream())));
      add(zip, "intercept_hidden_", NpyDoubleArray.vectorOf(doubles(rbm.hiddenBias().stream())));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  private static double[] doubles(Stream<Rational> values) {
    return values.mapToDouble(Floats::near).toArray();
  }

  private static void add(ZipOutputStream zip, String name, NpyDoubleArray array)
      throws IOException {
    ZipEntry entry = new ZipEntry(name + ".npy");
    entry.setTimeLocal(DATE);
    zip.putNextEntry(entry);
    Npy.write(zip, array);
  }
}
