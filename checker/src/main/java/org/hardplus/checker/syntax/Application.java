package org.hardplus.checker.syntax;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.hardplus.checker.term.Type;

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
  static List<Parameter> parameters(Head head) {
    return head instanceof Definition called
        ? called.signature().map(Signature::parameters).orElse(called.parameters())
        : Collections.nCopies(head.argumentSorts().size(), new Parameter("x", Type.REAL));
  }

  /** What a name means without arguments: a function of numbers, or of vectors of a fixed size. */
  static Optional<Typed> passed(Head head) {
    List<Shape> domain = parameters(head).stream().map(Parameter::shape).toList();
    List<Term> sizes = head instanceof Definition called ? sizes(called) : List.of();
    Shape shape = Shape.function(domain, Shape.array(sizes));
    boolean fixed =
        shape.dimensions().noneMatch(Term::hasVariables)
            && head.argumentSorts().equals(shape.type().sort().arguments());
    boolean values = domain.stream().allMatch(part -> part.type().arity() == part.sizes().size());
    return fixed && values && !head.resultSort().isFormula()
        ? Optional.of(new Typed(Terms.function(head), shape))
        : Optional.empty();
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
    if (value.mentions(Background.OUTCOME) && Background.averages(chosen(), parameter)) {
      String types =
          "expected " + parameter.shape() + ", but found " + Shape.random(argument.shape());
      throw new Rejection(types + "; only a parameter of a random type can stand under E");
    }
    Term name = parameter.variable().term();
    values.put(name, sizes(chosen()).contains(name) ? argument.dimension() : value);
    return value;
  }

  Definition chosen() {
    return choices.get(0);
  }

  Typed value() {
    Stream<Term> names = chosen().parameters().stream().map(each -> each.variable().term());
    Term call = Term.of(chosen(), names.map(this::standIn).toList());
    return Typed.array(sizes(chosen()).stream().map(this::standIn).toList(), call);
  }

  private static List<Term> sizes(Definition called) {
    return called.signature().map(Signature::sizes).orElse(List.of());
  }

  private Term standIn(Term name) {
    return values.getOrDefault(name, name);
  }
}
