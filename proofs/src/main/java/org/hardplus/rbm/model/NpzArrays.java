package org.hardplus.rbm.model;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.hdf.Unreadable;
import org.openlca.npy.NpyDataType;
import org.openlca.npy.NpyFormatException;
import org.openlca.npy.NpyHeader;

/** The arrays that numpy.savez and numpy.savez_compressed write. */
final class NpzArrays {
  private static final String SUFFIX = ".npy";
  private static final int MAX_TEXT_BYTES = 256;

  private NpzArrays() {}

  /** torch.save writes a zip file too. */
  static boolean holdsPickle(ZipFile zip) {
    return zip.stream().anyMatch(entry -> entry.getName().endsWith(".pkl"));
  }

  static List<StoredArray> of(ZipFile zip) {
    return zip.stream()
        .filter(entry -> entry.getName().endsWith(SUFFIX))
        .map(entry -> new StoredArray(name(entry), () -> load(zip, entry), () -> text(zip, entry)))
        .toList();
  }

  private static String name(ZipEntry entry) {
    return entry.getName().substring(0, entry.getName().length() - SUFFIX.length());
  }

  private static Numbers load(ZipFile zip, ZipEntry entry) throws IOException {
    try (CheckedInputStream stream =
        new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      NpyHeader header = header(stream);
      NpyDataType type = header.dict().dataType();
      List<Integer> shape = Numbers.shapeOf(header.dict().shape());
      int length = shape.stream().reduce(type.size(), Math::multiplyExact);
      ByteBuffer data = ByteBuffer.wrap(stream.readNBytes(length)).order(header.byteOrder());
      if (type == NpyDataType.S || type == NpyDataType.U) {
        throw Unreadable.because("holds text, not numbers");
      }
      if (data.limit() < length || stream.getChecksum().getValue() != entry.getCrc()) {
        throw Unreadable.because("is damaged: its length or checksum is wrong");
      }
      return new Numbers(shape, header.dict().hasFortranOrder(), index -> at(data, type, index));
    }
  }

  /** Only for a name in ASCII, which UTF-32 of either order spells with zeros between. */
  private static Optional<String> text(ZipFile zip, ZipEntry entry) throws IOException {
    try (InputStream stream = zip.getInputStream(entry)) {
      NpyDataType type = header(stream).dict().dataType();
      return type == NpyDataType.S || type == NpyDataType.U
          ? Optional.of(new String(stream.readNBytes(MAX_TEXT_BYTES), US_ASCII).replace("\0", ""))
          : Optional.empty();
    }
  }

  private static NpyHeader header(InputStream stream) throws IOException {
    try {
      return NpyHeader.read(stream);
    } catch (NpyFormatException unknown) {
      String reason = String.valueOf(unknown.getMessage());
      throw Unreadable.because(
          "is not of floats or integers of up to 64 bits (%s). %s"
              .formatted(
                  reason,
                  reason.endsWith("|O")
                      ? "An array of objects is a pickle. " + ModelFile.HOW_TO_SAVE
                      : "If its entries are real numbers, save it with .astype(float)"));
    }
  }

  private static Rational at(ByteBuffer data, NpyDataType type, int index) {
    int at = index * type.size();
    return switch (type) {
      case f8 -> Numbers.exact(data.getDouble(at));
      case f4 -> Numbers.exact(data.getFloat(at));
      case f2 -> Numbers.exact(Floats.ofHalf(data.getShort(at)));
      case bool, i1 -> Rational.of(data.get(at));
      case i2 -> Rational.of(data.getShort(at));
      case i4 -> Rational.of(data.getInt(at));
      case i8 -> Rational.of(data.getLong(at));
      case u1 -> Rational.of(Byte.toUnsignedLong(data.get(at)));
      case u2 -> Rational.of(Short.toUnsignedLong(data.getShort(at)));
      case u4 -> Rational.of(Integer.toUnsignedLong(data.getInt(at)));
      case u8 -> Rational.parse(Long.toUnsignedString(data.getLong(at)));
      case S, U -> throw new IllegalArgumentException("text has no value");
    };
  }
}
