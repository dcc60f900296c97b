package org.hardplus.advice;

import static org.hardplus.advice.Rule.between;
import static org.hardplus.advice.Spot.NAME;
import static org.hardplus.advice.Spot.RELATION;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Remedies for two terms side by side, which are not always a product. */
final class SideBySide {
  private static final String EXPONENT =
      "(\\^\\h*(\\([^()]*\\)|[-−]?[\\p{L}\\d.]+)|[⁰¹²³⁴-⁹⁻]+)\\h*";
  private static final String FACTOR =
      "[-−]?(" + NAME + "|[\\d.]+|(" + NAME + ")?\\([^()]*\\))(" + EXPONENT + ")?\\h*";
  private static final String OF_A_FUNCTION =
      "write f(x)^2 for the power of a value, and f(f(x)) for a function applied twice; there is no inverse function";

  private static final List<Rule> RULES =
      List.of(
          between("\\d\\h+", "\\d+/\\d", "write a mixed number as a sum, as in (2 + 1/2)"),
          between(
              "\\d\\h*", "[_.]?\\d", "write a number without spaces or separators, as in 10000"),
          between(
              "\\d",
              "[eE](?![\\p{L}\\d])",
              "write a power of ten as in 1e-3, and Euler's number as exp(1)"),
          between("\\d\\h*", "[xX]\\h*10\\^", "write a power of ten as in 3e8 or 3*10^8"),
          new Rule(SideBySide::isPowerOfAFunction, OF_A_FUNCTION),
          between("\\d\\h+", "x\\h+\\d", "write * in place of an x that means 'times'"),
          between(
              RELATION + "\\h*" + FACTOR + "(?<=\\h)",
              "[^<>=≤≥≠]*" + RELATION,
              "write 'and' between two conditions, or * between two factors"),
          between(
              "\\^\\h*" + FACTOR,
              "",
              "write x^(2*y) if both are in the exponent, or x^2*y if only the first is"),
          between(
              "[/÷]\\h*" + FACTOR,
              "",
              "write a/(2*n) if both are in the denominator, or (a/2)*n if only the first is"),
          between(
              NAME + "\\h*",
              "\\(",
              "to apply a function, declare it as in 'f: real -> real' or 't: int -> real'; to multiply, write * between them"),
          between("", "", "write * between them to multiply"));

  private SideBySide() {}

  static Optional<String> remedy(Spot spot) {
    if (spot.isAbout("expected a number, but found a function.*") && spot.starts("[\\^⁰¹²³⁴-⁹⁻]")) {
      return Optional.of(OF_A_FUNCTION);
    }
    return spot.isAbout("expected an operator between .*")
        ? Rule.first(RULES, spot)
        : Optional.empty();
  }

  private static boolean isPowerOfAFunction(Spot spot) {
    Matcher base = Pattern.compile("(" + NAME + ")" + EXPONENT + "$").matcher(spot.before());
    return base.find() && UnknownNames.isFunction(base.group(1), spot);
  }
}
