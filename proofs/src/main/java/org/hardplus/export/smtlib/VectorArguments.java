package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.counterexample.PointValues;
import org.hardplus.prover.proof.Notions;

/** Gives a function of vectors of literal dimensions one argument for each of their entries. */
record VectorArguments(Parameter variable) {
  private static final int MAX_ENTRIES = 1_024;

  /** The variable as a function of numbers. */
  Parameter flattened() {
    List<Type> domain = new ArrayList<>();
    for (Shape shape : shapes(variable.shape())) {
      domain.addAll(
          shape.type().arity() == 0
              ? List.of(shape.type())
              : Collections.nCopies(places(shape).size(), Type.REAL));
    }
    return new Parameter(variable.name(), Type.taking(domain, variable.type().result()));
  }

  /** The numbers that stand for the arguments of a call. */
  List<Term> of(Term call) {
    List<Term> numbers = new ArrayList<>();
    List<Shape> shapes = shapes(variable.shape());
    for (int i = 0; i < shapes.size(); i++) {
      Term argument = call.argument(i);
      if (argument.sort().arity() == 0) {
        numbers.add(argument);
      } else if (Notions.isCut(Terms.insideFunction(argument))) {
        places(shapes.get(i)).forEach(place -> numbers.add(Substitution.apply(argument, place)));
      } else {
        throw new Unstatable("SMT-LIB has no function that takes a function");
      }
    }
    return numbers;
  }

  /** The written type of each argument that the kernel gives a variable of this type. */
  private static List<Shape> shapes(Shape shape) {
    List<Shape> own =
        switch (shape.kind()) {
          case RANDOM -> List.of(Shape.plain(Type.REAL));
          case FUNCTION -> shape.domain();
          case SET ->
              shape.last().kind() == Shape.Kind.ARRAY
                  ? shape.domain()
                  : List.of(Shape.plain(Type.REAL));
          case PLAIN, ARRAY -> shape.type().domain().stream().map(Shape::plain).toList();
        };
    boolean more = shape.kind() == Shape.Kind.RANDOM || shape.kind() == Shape.Kind.FUNCTION;
    return Stream.concat(own.stream(), more ? shapes(shape.last()).stream() : Stream.empty())
        .toList();
  }

  /** The indices of each entry. */
  private static List<List<Term>> places(Shape array) {
    if (array.kind() != Shape.Kind.ARRAY) {
      throw new Unstatable("SMT-LIB has no function that takes a function");
    }
    List<Integer> sizes = new ArrayList<>();
    int entries = 1;
    for (Term size : array.sizes()) {
      Rational count =
          Terms.literal(size)
              .orElseThrow(
                  () ->
                      new Unstatable(
                          "SMT-LIB cannot state a function or a set of vectors of variable"
                              + " dimension"));
      if (count.multiply(Rational.of(entries)).compareTo(Rational.of(MAX_ENTRIES)) > 0) {
        throw new Unstatable(
            "a function of vectors of over " + MAX_ENTRIES + " entries is too long to write out");
      }
      sizes.add(count.intValueExact());
      entries *= count.intValueExact();
    }
    return PointValues.places(sizes);
  }
}
