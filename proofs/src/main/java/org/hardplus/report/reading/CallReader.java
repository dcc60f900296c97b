package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;

/** Reads the calls of variables and defs, without the arguments that the parser supplies. */
final class CallReader {
  private static final int MAX_SUBSCRIPT_SYMBOLS = 12;

  /**
   * A call as far as a text writes it, the type of that, and the indices or the member left over.
   */
  record Partial(Form form, Shape shape, List<Term> rest) {}

  private final Reader reader;
  private final Map<Head.Variable, Shape> shapes;
  private final Set<Head.Variable> parameters;
  private boolean learned;

  CallReader(Reader reader, Set<Head.Variable> parameters) {
    this.reader = reader;
    this.shapes = reader.page.shapes;
    this.parameters = parameters;
  }

  boolean hasLearned() {
    return learned;
  }

  /** Binders and the prover's own variables have only the kernel's types. */
  void learn(Head head, Shape shape) {
    // A set of vectors passes for a function of them, until something takes it as a set.
    if (head instanceof Head.Variable variable
        && (!shapes.containsKey(variable)
            || (shape.kind() == Shape.Kind.SET
                && shapes.get(variable).kind() == Shape.Kind.FUNCTION))
        && shape.type().sort().equals(variable.sort())) {
      shapes.put(variable, shape);
      learned = true;
    }
  }

  Form read(Term call) {
    if (call.head().equals(Background.EXPECTATION.variable())) {
      return expectation(reader.binders.atOutcome(call.body(), reader::read));
    } else if (call.head().equals(Background.FINITE.variable())) {
      return Form.of(Notion.INDICATOR, positive(call));
    }
    Optional<Form> encoded =
        Notion.isEncoding(call.head()) ? new Encodings(reader).read(call) : Optional.empty();
    if (encoded.isPresent()) {
      return encoded.get();
    }
    Partial partial = partial(call);
    if (partial.rest().isEmpty()) {
      return partial.form();
    }
    return partial.shape().kind() == Shape.Kind.ARRAY
        ? new Form.Entry(partial.form(), reader.read(partial.rest()))
        : new Form.Call(
            partial.form(), List.of(argument(call, call.body(), partial.shape().last())), false);
  }

  static Form expectation(Form value) {
    return value.is(Notion.INDICATOR)
        ? Form.of(Notion.PROBABILITY, value.part(0))
        : Form.of(Notion.EXPECTATION, value);
  }

  /** The type of the members, if the term is the value of a set. */
  Optional<Type> member(Term term) {
    return Optional.of(term)
        .filter(call -> !(call.head() instanceof Op))
        .map(this::valueShape)
        .filter(shape -> shape.kind() == Shape.Kind.SET)
        .map(set -> set.last().type());
  }

  /** What it means that the value of a set, or of the test for an expectation, is positive. */
  Form positive(Term value) {
    if (value.head().equals(Background.FINITE.variable())) {
      return Form.of(
          Notion.EXISTS, expectation(reader.binders.atOutcome(value.body(), reader::read)));
    }
    Partial set = partial(value);
    return Form.of(Notion.MEMBER, argument(value, value.body(), set.shape().last()), set.form());
  }

  /** The type of what is left of a call once the arguments that a text writes are given. */
  Shape valueShape(Term call) {
    if (call.head() instanceof Definition definition) {
      return given(
          Shape.array(definition.signature().map(Definition.Signature::sizes).orElse(List.of())),
          call);
    }
    Shape shape = shapeOf(call);
    Shape value = shape.kind() == Shape.Kind.RANDOM ? shape.last() : shape;
    return value.kind() == Shape.Kind.ARRAY || value.kind() == Shape.Kind.SET
        ? value
        : value.last();
  }

  private Shape shapeOf(Term call) {
    Shape shape = call.head() instanceof Head.Variable variable ? shapes.get(variable) : null;
    if (shape != null) {
      return shape;
    }
    Type type =
        call.head() instanceof Table table
            ? Type.taking(table.parameterTypes(), Type.REAL)
            : reader.binders.typeOf(call);
    return Shape.plain(type);
  }

  /** Takes an unknown variable for a vector or a matrix, or for a function that gives one. */
  void learnValue(Term call, List<Term> sizes) {
    if (call.head() instanceof Head.Variable && call.arguments().size() >= sizes.size()) {
      Type type = reader.binders.typeOf(call);
      List<Shape> domain = new ArrayList<>();
      for (int i = 0; i < type.arity() - sizes.size(); i++) {
        List<Term> cut = ArrayReader.cutSizes(call.argument(i));
        domain.add(cut.isEmpty() ? Shape.plain(type.domain().get(i)) : Shape.array(cut));
      }
      Shape value = Shape.array(sizes);
      if (!sizes.isEmpty() || domain.stream().anyMatch(part -> part.kind() == Shape.Kind.ARRAY)) {
        learn(call.head(), domain.isEmpty() ? value : Shape.function(domain, value));
      }
    }
  }

  Partial partial(Term call) {
    if (call.head() instanceof Definition definition) {
      return ofDefinition(definition, call);
    } else if (!call.arguments().isEmpty() && call.body().sort().arity() > 0) {
      learnValue(call, List.of());
    }
    Shape shape = shapeOf(call);
    boolean random = shape.kind() == Shape.Kind.RANDOM;
    Shape value = random ? shape.last() : shape;
    List<Shape> domain =
        value.kind() == Shape.Kind.ARRAY || value.kind() == Shape.Kind.SET
            ? List.of()
            : value.domain();
    int next = random ? 1 : 0;
    List<Form> arguments = new ArrayList<>();
    for (Shape part : domain) {
      arguments.add(argument(call, call.argument(next++), part));
    }
    boolean sequence =
        call.size() <= MAX_SUBSCRIPT_SYMBOLS
            && domain.stream()
                .map(Shape::type)
                .noneMatch(type -> type.equals(Type.REAL) || type.arity() > 0);
    Form form =
        arguments.isEmpty()
            ? name(call.head())
            : new Form.Call(name(call.head()), arguments, sequence);
    if (random && !call.argument(0).equals(reader.outcome.term())) {
      form = new Form.Call(form, List.of(reader.read(call.argument(0))), false);
    }
    return new Partial(
        form, valueShape(call), call.arguments().subList(next, call.arguments().size()));
  }

  private Form argument(Term call, Term argument, Shape shape) {
    boolean cut = shape.kind() == Shape.Kind.ARRAY && !parameters.contains(call.head());
    return cut ? reader.arrays.passed(argument, shape.sizes()) : reader.value(argument, shape);
  }

  private Partial ofDefinition(Definition definition, Term call) {
    Shape value = valueShape(call);
    List<Parameter> written = Stated.parameters(definition);
    int end = call.arguments().size() - value.sizes().size();
    List<Form> arguments = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      arguments.add(
          reader.value(
              call.argument(end - written.size() + i), given(written.get(i).shape(), call)));
    }
    return new Partial(
        applied(definition, arguments),
        value,
        call.arguments().subList(end, call.arguments().size()));
  }

  private Form applied(Definition definition, List<Form> arguments) {
    Optional<Notion> notion = Notion.of(definition);
    if (notion.isPresent()) {
      return new Form.Usage(notion.get(), arguments);
    } else if (Notion.isCalled(definition, "same_entries")) {
      return new Form.Chain(arguments, List.of(Op.EQUAL));
    } else if (Notion.isCalled(definition, "matrix_power")) {
      return new Form.Operation(Op.POWER, arguments);
    } else if (Notion.isCalled(definition, "matrix_product")) {
      return product(arguments.get(0), arguments.get(1));
    }
    return arguments.isEmpty()
        ? name(definition)
        : new Form.Call(name(definition), arguments, false);
  }

  /** The parser writes a small power of a matrix as a product. */
  static Form product(Form left, Form right) {
    if (right.is(Op.POWER)
        && right.part(0).equals(left)
        && right.part(1) instanceof Form.Numeral power) {
      return Form.of(Op.POWER, left, new Form.Numeral(power.value().add(Rational.ONE)));
    }
    return left.equals(right)
        ? Form.of(Op.POWER, left, Form.number(2))
        : Form.of(Op.MULTIPLY, left, right);
  }

  /** A type in a def's own dimensions, in those of one call. */
  private static Shape given(Shape shape, Term call) {
    if (shape.kind() == Shape.Kind.PLAIN) {
      return shape;
    }
    List<Head.Variable> variables =
        ((Definition) call.head()).parameters().stream().map(Parameter::variable).toList();
    return new Shape(
        shape.kind(),
        shape.type(),
        shape.parts().stream().map(part -> given(part, call)).toList(),
        shape.sizes().stream()
            .map(size -> Substitution.replace(size, variables, call.arguments()))
            .toList());
  }

  Form name(Head head) {
    if (head instanceof Named named) {
      return new Form.Name(reader.page.names.apply(named));
    }
    return new Form.Name(
        head instanceof Head.Variable variable
            ? ReadBack.plainName(variable.name())
            : "#" + ((Head.Bound) head).index());
  }
}
