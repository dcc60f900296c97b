package org.hardplus.rbm.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jhdf.HdfFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.hardplus.checker.InputError;
import org.hardplus.exact.LimitException;
import org.hardplus.rbm.input.JsonTokens;
import org.hardplus.rbm.model.hdf.HdfNode;
import org.hardplus.rbm.model.hdf.Unreadable;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;

/** Reads an RBM from .npz, .mat, HDF5 or JSON. The formats are in docs/models.md. */
public final class ModelFile {
  static final String HOW_TO_SAVE =
      "Pickles are never loaded, as they can run code. In Python, save the arrays with"
          + " numpy.savez('model.npz', components_=W, intercept_visible_=c, intercept_hidden_=b),"
          + " where W is hidden x visible; a tensor needs .detach().cpu().numpy()";

  private ModelFile() {}

  /** Throws {@link InputError} for a file that is unusable or could mean two things. */
  public static Model read(Path file, Choices choices) {
    String extension = file.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
    if (Files.isDirectory(file)) {
      throw new InputError(file, "it is a folder, not a file");
    }
    try {
      return switch (extension) {
        case "npz" -> npz(file, choices);
        case "mat" -> mat(file, choices);
        case "h5", "hdf5", "hdf", "he5" -> hdf(file, choices);
        case "json" -> json(file, choices);
        case "pt", "pth", "ckpt", "pkl", "pickle", "joblib" -> throw pickle(file);
        default ->
            throw new InputError(
                file, "a model is a file ending in .npz, .mat, .h5, .hdf5 or .json");
      };
    } catch (IOException failure) {
      throw InputError.cannot("read", file, failure);
    }
  }

  /** What a library says of a file that it cannot read, and what to do. */
  static String cause(Throwable failure) {
    if (failure.getCause() != null) {
      return cause(failure.getCause());
    }
    return Objects.requireNonNullElse(failure.getMessage(), "it is damaged")
            .replaceFirst("\\.$", "")
        + ". If another program opens it, save the arrays again with numpy.savez or 'save -v7.3'";
  }

  private static InputError pickle(Path file) {
    return new InputError(file, "it is a pickle. " + HOW_TO_SAVE);
  }

  private static String start(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      return new String(stream.readNBytes(MatArrays.HEADER_SIZE), ISO_8859_1);
    }
  }

  private interface Opening {
    Model open() throws IOException;
  }

  /** The libraries report a damaged file by exceptions of many kinds. */
  private static Model opened(Path file, String kind, Opening opening) throws IOException {
    if (start(file).startsWith("\u0080")) {
      throw pickle(file);
    }
    try {
      return opening.open();
    } catch (InputError | LimitException clear) {
      throw clear;
    } catch (Unreadable unreadable) {
      throw new InputError(file, "it " + unreadable.getMessage());
    } catch (IOException | RuntimeException damaged) {
      throw new InputError(file, "it is not a readable " + kind + ": " + cause(damaged));
    }
  }

  private static Model npz(Path file, Choices choices) throws IOException {
    return opened(
        file,
        ".npz file",
        () -> {
          try (ZipFile zip = new ZipFile(file.toFile())) {
            if (NpzArrays.holdsPickle(zip)) {
              throw pickle(file);
            }
            return Assembly.model(file, NpzArrays.of(zip), choices);
          }
        });
  }

  private static Model mat(Path file, Choices choices) throws IOException {
    if (isMatlab73(file)) {
      return hdf(file, choices);
    }
    return opened(
        file,
        "MATLAB file of version 5 or later, as 'save -v7' writes",
        () -> {
          try (MatFile mat = Mat5.readFromFile(file.toFile())) {
            MatArrays.verifyChecksums(file);
            return Assembly.model(file, MatArrays.of(mat), choices);
          }
        });
  }

  /** The first releases that wrote it say 7.0 in the text, and only the version field tells. */
  private static boolean isMatlab73(Path file) throws IOException {
    String header = start(file);
    return header.startsWith("MATLAB 7.3")
        || (header.startsWith("MATLAB") && header.endsWith("\0\2IM"));
  }

  private static Model hdf(Path file, Choices choices) throws IOException {
    boolean matlab = isMatlab73(file);
    return opened(
        file,
        "HDF5 file",
        () -> {
          try (HdfFile hdf = new HdfFile(file)) {
            List<StoredArray> arrays = HdfArrays.of(HdfNode.root(hdf), matlab);
            return matlab
                ? Assembly.model(file, arrays, choices)
                : Assembly.modelWithAxesInEitherOrder(file, arrays, choices);
          }
        });
  }

  private static Model json(Path file, Choices choices) {
    List<StoredArray> arrays = JsonTokens.read(file, JsonArrays::of);
    List<String> paths = arrays.stream().map(StoredArray::path).toList();
    if (!paths.contains("activation") || !paths.contains("biases")) {
      return Assembly.model(file, arrays, choices);
    }
    Network network = NetworkFile.read(file);
    if (network.activation() != Activation.SOFTPLUS) {
      throw new InputError(
          file,
          "a "
              + network.activation().word()
              + " network is no RBM, which needs softplus;"
              + " 'build --softplus EPS' makes one, and 'sweep' evaluates this one");
    }
    if (!network.hasUnitOutputWeights()) {
      throw new InputError(file, "a network whose \"outputWeights\" are not all 1 is no RBM");
    }
    if (!choices.equals(Choices.NONE)) {
      throw new InputError(file, "a network has fixed names, layout and units; drop those options");
    }
    return new Model(
        Rbm.of(network),
        Units.BITS,
        Optional.empty(),
        List.of("The network's output is the log of the mass of its input."));
  }
}
