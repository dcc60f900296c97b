package org.hardplus.rbm.work;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import org.hardplus.exact.Rational;

/**
 * Recipes and results as bytes. The trusted module's rationals are not serializable, so they travel
 * as their two parts.
 */
public final class Packing {
  private static final ObjectInputFilter ONLY_OURS =
      ObjectInputFilter.Config.createFilter(
          "org.hardplus.**;java.math.*;java.lang.*;java.lang.invoke.SerializedLambda;java.util.*;!*");

  private record Parts(BigInteger numerator, BigInteger denominator) implements Serializable {}

  private Packing() {}

  static byte[] pack(Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object part) {
            return part instanceof Rational number
                ? new Parts(number.numerator(), number.denominator())
                : part;
          }
        }) {
      out.writeObject(value);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }

  public static Object unpack(byte[] bytes) {
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes)) {
          {
            enableResolveObject(true);
            setObjectInputFilter(ONLY_OURS);
          }

          @Override
          protected Object resolveObject(Object part) {
            return part instanceof Parts parts
                ? Rational.of(parts.numerator(), parts.denominator())
                : part;
          }
        }) {
      return in.readObject();
    } catch (IOException | ClassNotFoundException failure) {
      throw new IllegalStateException("another version of Hardplus packed this", failure);
    }
  }
}
