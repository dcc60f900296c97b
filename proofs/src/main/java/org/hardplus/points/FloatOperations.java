package org.hardplus.points;

import org.hardplus.checker.term.Op;

/** The built-in operations on doubles, each with a first-order estimate of its rounding error. */
final class FloatOperations {
  private static final int MAX_MULTIPLIED_POWER = 64;
  private static final int FUNCTION_OPERATIONS = 12;

  private final Machine machine;

  FloatOperations(Machine machine) {
    this.machine = machine;
  }

  double apply(Op op, double x) {
    double size = machine.magnitude;
    return switch (op) {
      case NEGATE -> -x;
      case ABS -> Math.abs(x);
      case HARD -> x < 0 ? machine.exactly(0) : x;
      case FLOOR -> machine.exactly(Math.floor(machine.snapped(x)));
      case CEIL -> machine.exactly(Math.ceil(machine.snapped(x)));
      case THRESH -> Double.isNaN(x) ? x : machine.exactly(machine.snapped(x) >= 0 ? 1 : 0);
      case SQRT -> {
        double root = Math.sqrt(machine.snapped(x));
        yield machine.result(root, root == 0 ? size : root + size / root);
      }
      default -> transcendental(op, x, size);
    };
  }

  private double transcendental(Op op, double x, double size) {
    machine.spend(FUNCTION_OPERATIONS);
    if (op == Op.LOG) {
      double log = x > 0 ? StrictMath.log(x) : Double.NaN;
      return machine.result(log, Math.abs(log) + size / x);
    }
    double value =
        op == Op.EXP
            ? StrictMath.exp(x)
            : Math.max(x, 0) + StrictMath.log1p(StrictMath.exp(-Math.abs(x)));
    return machine.result(value, value + size * (op == Op.EXP ? value : Math.min(value, 1)));
  }

  /** The machine holds the magnitude of y. */
  double apply(Op op, double x, double sizeOfX, double y) {
    double sizeOfY = machine.magnitude;
    return switch (op) {
      case ADD -> machine.result(x + y, sizeOfX + sizeOfY);
      case SUBTRACT -> machine.result(x - y, sizeOfX + sizeOfY);
      case MULTIPLY -> machine.result(x * y, Math.abs(x) * sizeOfY + Math.abs(y) * sizeOfX);
      case DIVIDE ->
          Math.abs(y) <= Machine.ROUNDING * sizeOfY
              ? Double.NaN
              : machine.result(x / y, (sizeOfX + Math.abs(x / y) * sizeOfY) / Math.abs(y));
      case MIN -> machine.result(Math.min(x, y), x < y ? sizeOfX : sizeOfY);
      case MAX -> machine.result(Math.max(x, y), x > y ? sizeOfX : sizeOfY);
      default -> power(x, sizeOfX, machine.snapped(y));
    };
  }

  private double power(double base, double sizeOfBase, double exponent) {
    double value = 1;
    if (exponent == Math.rint(exponent) && exponent >= 0 && exponent <= MAX_MULTIPLIED_POWER) {
      for (int i = 0; i < exponent; i++) {
        value *= base;
      }
    } else {
      machine.spend(2 * FUNCTION_OPERATIONS);
      value = StrictMath.pow(base, exponent);
    }
    double growth = base == 0 ? 0 : Math.abs(exponent * sizeOfBase / base);
    return machine.result(value, Math.abs(value) * (1 + growth));
  }
}
