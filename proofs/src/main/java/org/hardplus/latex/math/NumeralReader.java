package org.hardplus.latex.math;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.NotRead;

/** Reads a number, which may be written as programs print it: 1e-3. */
record NumeralReader(MathParser parser, GlyphCursor cursor) {
  private static final Pattern EXPONENT = Pattern.compile("[eE](?<sign>[-+]?)(?<digits>\\d+)");

  Syntax read() {
    int start = cursor.position();
    StringBuilder digits = new StringBuilder();
    while (cursor.peek().is(Glyph.Kind.DIGIT) || cursor.peek().is(".")) {
      digits.append(cursor.next().text());
    }
    String mantissa = digits.toString();
    if (!mantissa.matches("(0|[1-9]\\d*)(\\.\\d+)?|\\.\\d+")) {
      throw new NotRead("'" + mantissa + "' is not a number");
    }
    Syntax number = new Syntax.Numeral(mantissa);
    int length = exponentLength();
    Matcher exponent = EXPONENT.matcher(ahead(length));
    if (!exponent.matches()) {
      return number;
    }
    boolean signed = !exponent.group("sign").isEmpty();
    String size = exponent.group("digits").replaceFirst("^0+(?=.)", "");
    // 2e - 1 is a common constant, but nobody writes 1e for e.
    if (signed && mantissa.matches("[2-9]|\\d\\d+") && size.matches("[12]")) {
      parser.choose(
          cursor.glyphs().subList(start, cursor.position() + length),
          "as a sum, not with a power of ten");
      return number;
    }
    cursor.moveTo(cursor.position() + length);
    parser.choose(cursor.since(start), "with a power of ten, not with the letter e");
    Syntax power = new Syntax.Numeral(size);
    return Syntax.Verb.TIMES.of(
        number,
        new Syntax.Raised(
            new Syntax.Numeral("10"),
            exponent.group("sign").equals("-") ? Syntax.Verb.NEGATE.of(power) : power));
  }

  /** The glyphs that could be one, or none if a factor follows them, as in 2e - 3x. */
  private int exponentLength() {
    int length = cursor.peek(1).is("-") || cursor.peek(1).is("+") ? 2 : 1;
    while (cursor.peek(length).is(Glyph.Kind.DIGIT)) {
      length++;
    }
    Glyph next = cursor.peek(length);
    return next.is("") || next.isOperator() ? length : 0;
  }

  private String ahead(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> cursor.peek(i).text())
        .collect(Collectors.joining());
  }
}
