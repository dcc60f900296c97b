package org.hardplus.checker.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * Holds the arguments of one call against their types, and supplies those that a text leaves out.
 */
final class Application {
  /** What stands for each of the def's parameters and dimensions. Any other stands for itself. */
  private final Map<Term, Term> values = new HashMap<>();

  private Application() {}

  static Typed ofPrelude(String name, Typed... arguments) {
    return of(Prelude.named(name), List.of(arguments));
  }

  /** The call of the first def that takes these kinds of arguments. */
  static Typed of(List<? extends Head> definitions, List<Typed> arguments) {
    List<Definition> choices = definitions.stream().map(Definition.class::cast).toList();
    Definition chosen =
        choices.stream()
            .filter(choice -> takes(choice, arguments))
            .findFirst()
            .orElse(choices.get(0));
    return new Application().call(chosen, arguments);
  }

  /** Those that a text gives. */
  static List<Parameter> parameters(Definition definition) {
    return definition
        .signature()
        .map(Definition.Signature::parameters)
        .orElse(definition.parameters());
  }

  private static boolean takes(Definition choice, List<Typed> arguments) {
    List<Parameter> parameters = parameters(choice);
    return IntStream.range(0, arguments.size())
        .allMatch(
            i ->
                fits(arguments.get(i).shape(), parameters.get(i).shape(), (wanted, found) -> true));
  }

  /** Whether the shapes agree, with dimensions that the test accepts. */
  private static boolean fits(Shape found, Shape wanted, BiPredicate<Term, Term> sameSize) {
    if (wanted.kind() == Shape.Kind.RANDOM) {
      return fits(found, wanted.last(), sameSize);
    }
    return found.kind() == wanted.kind()
        && found.type().sort().equals(wanted.type().sort())
        && found.parts().size() == wanted.parts().size()
        && (found.kind() != Shape.Kind.SET || found.last().type().equals(wanted.last().type()))
        && IntStream.range(0, found.sizes().size())
            .allMatch(i -> sameSize.test(wanted.sizes().get(i), found.sizes().get(i)))
        && IntStream.range(0, found.parts().size())
            .allMatch(i -> fits(found.parts().get(i), wanted.parts().get(i), sameSize));
  }

  /** The argument as the kernel takes it. */
  static Term checked(Typed argument, Shape wanted) {
    return checked(argument, wanted, Term::equals, wanted::toString);
  }

  private static Term checked(
      Typed argument, Shape wanted, BiPredicate<Term, Term> sameSize, Supplier<String> name) {
    if (wanted.kind() == Shape.Kind.PLAIN) {
      return argument.require(wanted.type().sort());
    }
    Rejection.unless(
        !argument.term().isFormula() && fits(argument.shape(), wanted, sameSize),
        () -> "expected " + name.get() + ", but found " + argument.kind());
    return wanted.kind() == Shape.Kind.RANDOM
        ? Terms.fun(Background.OUTCOME, argument.term())
        : argument.term();
  }

  private Typed call(Definition definition, List<Typed> arguments) {
    List<Term> sizes = definition.signature().map(Definition.Signature::sizes).orElse(List.of());
    List<Term> dimensions =
        Stream.concat(
                sizes.stream(),
                parameters(definition).stream().flatMap(each -> each.shape().dimensions()))
            .toList();
    for (int i = 0; i < arguments.size(); i++) {
      Parameter parameter = parameters(definition).get(i);
      Term name = parameter.variable().term();
      Term value =
          checked(
              arguments.get(i), parameter.shape(), this::learn, () -> described(parameter.shape()));
      Rejection.unless(
          !value.mentions(Background.OUTCOME)
              || !Background.averages(definition.body(), parameter.variable()),
          () ->
              "this argument is random, so "
                  + definition.name()
                  + " must declare "
                  + parameter.name()
                  + " random to take its expectation");
      values.put(name, dimensions.contains(name) ? arguments.get(i).dimension() : value);
    }
    List<Term> all =
        definition.parameters().stream().map(each -> value(each.variable().term())).toList();
    return Typed.array(sizes.stream().map(this::value).toList(), Term.of(definition, all));
  }

  private boolean learn(Term wanted, Term found) {
    return found.equals(
        wanted.hasVariables() ? values.computeIfAbsent(wanted, first -> found) : wanted);
  }

  private Term value(Term name) {
    return values.getOrDefault(name, name);
  }

  /** The type with the dimensions that this call has given it. */
  private String described(Shape shape) {
    List<Term> sizes = shape.sizes().stream().map(this::value).toList();
    return shape.kind() == Shape.Kind.ARRAY
        ? Shape.array(sizes).toString()
        : shape
            + shape
                .dimensions()
                .distinct()
                .filter(size -> !value(size).equals(size))
                .map(size -> " with " + size + " = " + value(size))
                .collect(Collectors.joining());
  }
}
