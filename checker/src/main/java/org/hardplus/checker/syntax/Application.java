package org.hardplus.checker.syntax;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Definition.Signature;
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

  /** The defs of one name that take the arguments so far. The call means the first. */
  private List<Definition> choices;

  Application(List<? extends Head> definitions) {
    choices = definitions.stream().map(Definition.class::cast).toList();
  }

  static Typed ofPrelude(String name, Typed... arguments) {
    Application call = new Application(Prelude.named(name));
    IntStream.range(0, arguments.length).forEach(i -> call.give(i, arguments[i]));
    return call.value();
  }

  /** Those that a text gives. */
  static List<Parameter> parameters(Definition called) {
    return called.signature().map(Signature::parameters).orElse(called.parameters());
  }

  /** Whether the shapes agree, apart from their dimensions. */
  private static boolean fits(Shape found, Shape wanted) {
    if (wanted.kind() == Shape.Kind.RANDOM) {
      return fits(found, wanted.last());
    }
    return found.kind() == wanted.kind()
        && found.type().sort().equals(wanted.type().sort())
        && found.parts().size() == wanted.parts().size()
        && (found.kind() != Shape.Kind.SET || found.last().type().equals(wanted.last().type()))
        && IntStream.range(0, found.parts().size())
            .allMatch(i -> fits(found.parts().get(i), wanted.parts().get(i)));
  }

  /** The argument as the kernel takes it. */
  static Term checked(Typed argument, Shape wanted) {
    if (wanted.kind() == Shape.Kind.PLAIN) {
      return argument.require(wanted.type().sort());
    }
    Term term = argument.term();
    boolean sized = argument.shape().dimensions().toList().equals(wanted.dimensions().toList());
    Rejection.unless(
        !term.isFormula() && sized && fits(argument.shape(), wanted),
        () -> "expected " + wanted + ", but found " + argument.kind());
    return wanted.kind() == Shape.Kind.RANDOM ? Terms.fun(Background.OUTCOME, term) : term;
  }

  /** Takes the argument at this position, after all before it. */
  Term give(int position, Typed argument) {
    Predicate<Definition> takes =
        choice -> fits(argument.shape(), parameters(choice).get(position).shape());
    choices = choices.stream().anyMatch(takes) ? choices.stream().filter(takes).toList() : choices;
    Parameter parameter = parameters(chosen()).get(position);
    Iterator<Term> found = argument.shape().dimensions().iterator();
    for (Term size : parameter.shape().dimensions().toList()) {
      Term given = found.hasNext() ? found.next() : size;
      values.putIfAbsent(size, size.hasVariables() ? given : size);
    }
    Term value = checked(argument, parameter.shape().resized(this::standIn));
    Rejection.unless(
        !value.mentions(Background.OUTCOME) || !Background.averages(chosen(), parameter),
        () ->
            "this argument is random, so '"
                + parameter.name()
                + "' needs a random type in the def");
    Term name = parameter.variable().term();
    Stream<Term> declared =
        parameters(chosen()).stream().flatMap(each -> each.shape().dimensions());
    boolean isSize =
        sizes().contains(name)
            || (chosen().signature().isPresent() && declared.anyMatch(name::equals));
    values.put(name, isSize ? argument.dimension() : value);
    return value;
  }

  Definition chosen() {
    return choices.get(0);
  }

  Typed value() {
    List<Term> all =
        chosen().parameters().stream().map(each -> standIn(each.variable().term())).toList();
    return Typed.array(sizes().stream().map(this::standIn).toList(), Term.of(chosen(), all));
  }

  private List<Term> sizes() {
    return chosen().signature().map(Signature::sizes).orElse(List.of());
  }

  private Term standIn(Term name) {
    return values.getOrDefault(name, name);
  }
}
