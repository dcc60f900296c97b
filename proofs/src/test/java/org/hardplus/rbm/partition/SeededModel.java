package org.hardplus.rbm.partition;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.hardplus.rbm.model.Floats;
import org.hardplus.rbm.model.NpzWriter;
import org.hardplus.rbm.model.Rbm;

/** A model of the size of those for MNIST, with normally distributed parameters. */
final class SeededModel {
  static final int VISIBLE = 784;

  private SeededModel() {}

  static Path write(int hidden, Path folder) throws IOException {
    Random random = new Random(1);
    Rbm rbm = Plain.machine(VISIBLE, hidden, () -> Floats.exact(0.1 * random.nextGaussian()));
    Path file = folder.resolve("seeded_" + VISIBLE + "x" + hidden + ".npz");
    return Files.write(file, NpzWriter.bytes(rbm));
  }
}
