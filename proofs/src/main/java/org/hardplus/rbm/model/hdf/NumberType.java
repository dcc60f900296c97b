package org.hardplus.rbm.model.hdf;

import static org.hardplus.rbm.model.hdf.Storage.octet;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.hardplus.exact.Rational;

/**
 * Integers and floats as a datatype message lays out their bits, so that bfloat16 and long double
 * need no case of their own.
 *
 * @param value of all the bits of an entry
 */
record NumberType(int size, boolean bigEndian, Function<BigInteger, Rational> value) {
  private static final int INTEGER = 0;
  private static final int FLOAT = 1;
  private static final int ENUMERATION = 8;
  private static final int MAX_SIZE = 16;
  private static final int MAX_EXPONENT_BITS = 15;

  private static final int BIG_ENDIAN = 1;
  private static final int SIGNED = 8;
  private static final int LEADING_ONE_IMPLIED = 32;
  private static final int VAX_ORDER = 64;

  private record Field(int start, int length) {
    BigInteger of(BigInteger bits) {
      return bits.shiftRight(start).and(BigInteger.ONE.shiftLeft(length).subtract(BigInteger.ONE));
    }
  }

  static NumberType of(ByteBuffer message) {
    int kind = octet(message) & 15;
    int flags = (int) Storage.unsigned(message, 3);
    int size = message.getInt();
    if (kind == ENUMERATION) {
      // h5py stores booleans so. The type of the values follows.
      return of(message);
    }
    if (kind != INTEGER && kind != FLOAT) {
      throw Unreadable.because("is not of floats or integers");
    }
    if (size < 1 || size > MAX_SIZE) {
      throw Unreadable.unsupported("has numbers of " + size + " bytes");
    }
    Field used = new Field(message.getChar(), message.getChar());
    if (used.length == 0 || used.start + used.length > Byte.SIZE * size) {
      throw Unreadable.damaged("its numbers have more bits than bytes for them");
    }
    return new NumberType(
        size,
        (flags & BIG_ENDIAN) != 0,
        kind == FLOAT ? floats(flags, message) : integers((flags & SIGNED) != 0, used));
  }

  private static Function<BigInteger, Rational> integers(boolean signed, Field used) {
    return bits -> {
      BigInteger value = used.of(bits);
      boolean negative = signed && value.testBit(used.length - 1);
      return Rational.of(negative ? value.subtract(BigInteger.ONE.shiftLeft(used.length)) : value);
    };
  }

  private static Function<BigInteger, Rational> floats(int flags, ByteBuffer message) {
    int signBit = flags >> 8 & 255;
    boolean implied = (flags & LEADING_ONE_IMPLIED) != 0;
    Field exponent = new Field(octet(message), octet(message));
    Field mantissa = new Field(octet(message), octet(message));
    int bias = message.getInt();
    if ((flags & VAX_ORDER) != 0
        || exponent.length > MAX_EXPONENT_BITS
        || bias >>> MAX_EXPONENT_BITS != 0) {
      throw Unreadable.unsupported("has floats of an unusual format");
    }
    int point = implied ? mantissa.length : mantissa.length - 1;
    return bits -> {
      int power = exponent.of(bits).intValue();
      BigInteger digits = mantissa.of(bits);
      if (power == (1 << exponent.length) - 1) {
        String infinity = bits.testBit(signBit) ? "-Infinity" : "Infinity";
        throw Unreadable.because(
            "holds " + (digits.clearBit(point).signum() == 0 ? infinity : "NaN"));
      }
      Rational size =
          Rational.of(implied && power > 0 ? digits.setBit(point) : digits)
              .shiftLeft(Math.max(power, 1) - bias - point);
      return bits.testBit(signBit) ? size.negate() : size;
    };
  }

  Rational at(byte[] data, int index) {
    byte[] entry = new byte[size];
    for (int place = 0; place < size; place++) {
      entry[place] = data[index * size + (bigEndian ? place : size - 1 - place)];
    }
    return value.apply(new BigInteger(1, entry));
  }
}
