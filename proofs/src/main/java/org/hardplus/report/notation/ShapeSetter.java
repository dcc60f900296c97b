package org.hardplus.report.notation;

import java.util.List;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Type;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.ReadBack;

/** Sets types as the sets that they are, such as ℝⁿ → ℝ. */
record ShapeSetter(FormSetter forms) {
  /** That the variables have the type. */
  Box declaration(Box variables, Shape shape) {
    return switch (shape.kind()) {
      case RANDOM -> Box.row(Box.prose("random"), declaration(variables, shape.last()));
      case SET -> Box.row(variables, Box.infix("⊆"), set(shape.last()));
      case PLAIN, ARRAY, FUNCTION ->
          Box.row(variables, isFunction(shape) ? Box.infix(":") : FormSetter.IN, set(shape));
    };
  }

  private static boolean isFunction(Shape shape) {
    return shape.kind() == Shape.Kind.FUNCTION
        || (shape.kind() == Shape.Kind.PLAIN && shape.type().arity() > 0);
  }

  Box set(Shape shape) {
    if (isFunction(shape)) {
      List<Box> factors =
          shape.domain().stream()
              .map(
                  factor ->
                      isFunction(factor) ? new Box.Fenced("(", set(factor), ")") : set(factor))
              .toList();
      return Box.row(product(factors), Box.infix("→"), set(shape.last()));
    } else if (shape.kind() == Shape.Kind.SET) {
      return Box.row(Box.prose("subsets of"), set(shape.last()));
    } else if (shape.kind() == Shape.Kind.ARRAY) {
      List<Box> sizes =
          shape.sizes().stream()
              .map(
                  size ->
                      forms.box(new ReadBack(List.of(), Named::name, Printer::unusedName).of(size)))
              .toList();
      return new Box.Scripts(set(Shape.plain(Type.REAL)), Box.EMPTY, product(sizes));
    }
    Type type = shape.type();
    return type instanceof Type.Range range
        ? range(new Form.Numeral(range.least()), new Form.Numeral(range.greatest()))
        : new Box.Symbol(
            Kind.SIGN, type.equals(Type.REAL) ? "ℝ" : type.equals(Type.NAT) ? "ℕ" : "ℤ");
  }

  private static Box product(List<Box> factors) {
    return factors.stream()
        .reduce((left, right) -> Box.row(left, Box.infix("×"), right))
        .orElseThrow();
  }

  Box range(Form least, Form greatest) {
    List<Box> members =
        least.equals(Form.number(0)) && greatest.equals(Form.number(1))
            ? List.of(forms.box(least), forms.box(greatest))
            : List.of(forms.box(least), Numerals.DOTS, forms.box(greatest));
    return new Box.Fenced("{", Phrase.list(members), "}");
  }
}
