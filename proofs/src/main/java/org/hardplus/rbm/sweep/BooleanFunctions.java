package org.hardplus.rbm.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.input.Table;

/** Boolean functions of the number that a bit string spells. */
public final class BooleanFunctions {
  private static final long EVERY_SECOND_BIT = 0x5555_5555_5555_5555L;

  private BooleanFunctions() {}

  /** The function of n bits with this name, if there is one. */
  public static Optional<Goal.BooleanFunction> named(String name, int n) {
    String word = name.toLowerCase(Locale.ROOT);
    if (n % 2 == 1 && (word.equals("ip") || word.equals("ip-adjacent"))) {
      throw new InputError("--margin " + word + " needs an even n, but the network has n = " + n);
    }
    return switch (word) {
      case "parity" -> Optional.of(parity());
      case "majority" -> Optional.of(majority(n));
      case "ip" -> Optional.of(innerProduct(n));
      case "ip-adjacent" -> Optional.of(adjacentInnerProduct());
      default -> Optional.empty();
    };
  }

  /** For a table of 0 and 1, or of -1 and 1. The file is named in errors. */
  public static Goal.BooleanFunction ofTable(Path file, Table table) {
    List<Rational> values = table.values();
    Rational no = values.contains(Rational.ZERO) ? Rational.ZERO : Rational.MINUS_ONE;
    Set<Rational> allowed = Set.of(no, Rational.ONE);
    for (int input = 0; input < values.size(); input++) {
      if (!allowed.contains(values.get(input))) {
        String found = "its value at " + Table.bits(input, table.n()) + " is " + values.get(input);
        throw new InputError(file, found + ", but a Boolean table holds 0 and 1, or -1 and 1");
      }
    }
    return input -> values.get((int) input).signum() > 0;
  }

  public static Goal.BooleanFunction parity() {
    return BooleanFunctions::isOdd;
  }

  public static Goal.BooleanFunction majority(int n) {
    return input -> 2 * Long.bitCount(input) > n;
  }

  /** The inner product of the two halves of the input, modulo 2, for an even n. */
  public static Goal.BooleanFunction innerProduct(int n) {
    int half = n / 2;
    return input -> isOdd(input & (input >> half));
  }

  /** x1·x2 + x3·x4 + ... modulo 2, for an even n. */
  public static Goal.BooleanFunction adjacentInnerProduct() {
    return input -> isOdd(input & (input >> 1) & EVERY_SECOND_BIT);
  }

  private static boolean isOdd(long bits) {
    return (Long.bitCount(bits) & 1) == 1;
  }
}
