package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.soundness.Direct.Status;
import org.hardplus.soundness.World.Value;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the kernel's terms in a {@link World}, where a quantifier runs over the window or the
 * probes. Every term has a value here, as in the kernel, so definedness is a formula like any
 * other.
 */
final class FiniteModel {
  private static final int MAX_STEPS = 60_000;
  private static final Bounds NEGLIGIBLE = Bounds.exactly(Fraction.parse("1e-9"));

  /** The values of the enclosing binders, innermost first. */
  private record Frame(Value value, @Nullable Frame outer) {
    Value get(int index) {
      return index == 0 ? value : Objects.requireNonNull(outer).get(index - 1);
    }

    Frame with(List<Value> values) {
      Frame frame = this;
      for (Value next : values) {
        frame = new Frame(next, frame);
      }
      return frame;
    }
  }

  /** Stands for the variable of a supremum, and notes each number that it is compared with. */
  private record Probe(List<Bounds> seen) implements Value {
    @Override
    public Bounds apply(List<Value> arguments) {
      throw new Bounds.Unsure();
    }
  }

  private static final Frame EMPTY = new Frame(Value.of(Bounds.ZERO), null);

  private final World world;
  private int steps;

  FiniteModel(World world) {
    this.world = world;
  }

  Status status(Statement statement) {
    try {
      for (Term assumption : statement.assumptions()) {
        if (!holds(statement.defined(assumption), EMPTY)) {
          return Status.UNDEFINED;
        } else if (!holds(assumption, EMPTY)) {
          return statement.granted().contains(assumption) ? Status.MISSING : Status.EXCLUDED;
        }
      }
      if (!holds(statement.defined(statement.goal()), EMPTY)) {
        return Status.UNDEFINED;
      }
      return holds(statement.goal(), EMPTY) ? Status.HOLDS : Status.FALSE;
    } catch (Bounds.Unsure unsure) {
      return Status.UNSURE;
    }
  }

  Value value(Term closed) {
    return value(closed, EMPTY);
  }

  private Value value(Term term, Frame frame) {
    if (term.head() instanceof Head.Bound bound && term.arguments().isEmpty()) {
      return frame.get(bound.index());
    }
    return term.is(Binder.Kind.FUN)
        ? at -> number(Terms.insideFunction(term), frame.with(at))
        : Value.of(number(term, frame));
  }

  private List<Value> arguments(Term call, Frame frame) {
    return call.arguments().stream().map(part -> value(part, frame)).toList();
  }

  private Bounds number(Term term, Frame frame) {
    Head head = term.head();
    if (++steps > MAX_STEPS) {
      throw new Bounds.Unsure();
    } else if (head instanceof Head.Literal literal) {
      return Bounds.exactly(Fraction.parse(literal.value().toString()));
    } else if (head instanceof Head.Bound bound) {
      return frame.get(bound.index()).apply(arguments(term, frame));
    } else if (head instanceof Head.Variable variable) {
      return variable(variable.name()).apply(arguments(term, frame));
    } else if (head instanceof Binder) {
      Stream<Bounds> terms =
          range(term, frame).stream().map(k -> number(term.body(), new Frame(k, frame)));
      return term.is(Binder.Kind.SUM) ? Grid.total(terms) : terms.reduce(Bounds.ONE, Bounds::times);
    } else if (head instanceof Definition definition) {
      List<Value> arguments = arguments(term, frame);
      return definition.name().equals("limit_of")
          ? limit(arguments.get(0)).orElse(Bounds.ZERO)
          : number(definition.namelessBody(), EMPTY.with(arguments));
    } else if (head == Op.IF) {
      return number(term.argument(holds(term.argument(0), frame) ? 1 : 2), frame);
    }
    return head == Op.SUP
        ? supremum(value(term.body(), frame)).orElse(Bounds.ZERO)
        : operation(term, frame);
  }

  private Value variable(String name) {
    if (name.equals(Background.EXPECTATION.name())) {
      return at -> world.mean(outcome -> Grid.of(at.get(0).at(outcome))).at(1, 1);
    }
    return name.equals(Background.FINITE.name()) ? Value.of(Bounds.ONE) : world.get(name);
  }

  private Bounds operation(Term term, Frame frame) {
    Bounds a = number(term.argument(0), frame);
    Bounds b = term.arguments().size() == 1 ? a : number(term.body(), frame);
    try {
      return switch ((Op) term.head()) {
        case ADD -> a.plus(b);
        case SUBTRACT -> a.minus(b);
        case MULTIPLY -> a.times(b);
        case NEGATE -> a.negated();
        case ABS -> a.abs();
        case DIVIDE -> Direct.apply(Symbol.OVER, a, b);
        case POWER ->
            Direct.apply(Symbol.POWER, a, Bounds.of(b.whole().orElseThrow(Bounds.Unsure::new)));
        case MIN, MAX -> Direct.apply(Symbol.valueOf(term.head().toString()), a, b);
        default -> Direct.apply(Symbol.valueOf(term.head().toString()), a);
      };
    } catch (Direct.Undefined outsideItsDomain) {
      return Bounds.ZERO;
    }
  }

  private static Optional<Bounds> supremum(Value set) {
    Probe probe = new Probe(new ArrayList<>());
    set.apply(List.of(probe));
    return probe.seen().stream().reduce(Bounds::max);
  }

  /** Good for geometric series, whose steps either shrink at one rate or do not shrink. */
  private static Optional<Bounds> limit(Value partial) {
    Bounds early = partial.at(6).minus(partial.at(5)).abs();
    if (early.sign() > 0 && partial.at(7).minus(partial.at(6)).abs().minus(early).sign() >= 0) {
      return Optional.empty();
    }
    Bounds late = partial.at(50);
    if (late.minus(partial.at(40)).abs().minus(NEGLIGIBLE).sign() > 0) {
      throw new Bounds.Unsure();
    }
    return Optional.of(new Bounds(late.minus(NEGLIGIBLE).low(), late.plus(NEGLIGIBLE).high()));
  }

  private List<Value> range(Term term, Frame frame) {
    Binder binder = (Binder) term.head();
    if (binder.ranged()) {
      int least = number(term.argument(0), frame).whole().orElse(0);
      return IntStream.rangeClosed(least, number(term.argument(1), frame).whole().orElse(0))
          .mapToObj(k -> Value.of(Bounds.of(k)))
          .toList();
    } else if (binder.type().arity() == 0) {
      Term guard = Terms.guard(term);
      return World.WINDOW.stream()
          .map(Value::of)
          .filter(k -> holds(guard, new Frame(k, frame)))
          .toList();
    } else if (binder.type().equals(Shape.array(List.of(Terms.ONE)).type())) {
      return World.PROBES;
    }
    throw new Bounds.Unsure();
  }

  private boolean holds(Term formula, Frame frame) {
    if (formula.head() instanceof Definition definition) {
      return predicate(definition, arguments(formula, frame));
    } else if (formula.head() instanceof Binder) {
      Predicate<Value> body = k -> holds(formula.body(), new Frame(k, frame));
      List<Value> range = range(formula, frame);
      return formula.is(Binder.Kind.FORALL)
          ? range.stream().allMatch(body)
          : range.stream().anyMatch(body);
    }
    return switch ((Op) formula.head()) {
      case TRUE -> true;
      case FALSE -> false;
      case NOT -> !holds(formula.body(), frame);
      case AND -> holds(formula.argument(0), frame) && holds(formula.body(), frame);
      case OR -> holds(formula.argument(0), frame) || holds(formula.body(), frame);
      case IMPLIES -> !holds(formula.argument(0), frame) || holds(formula.body(), frame);
      case INTEGER -> number(formula.body(), frame).whole().isPresent();
      default -> relation(formula, frame);
    };
  }

  private boolean relation(Term relation, Frame frame) {
    Value left = value(relation.argument(0), frame);
    Bounds right = number(relation.body(), frame);
    if (left instanceof Probe probe && relation.is(Op.EQUAL)) {
      probe.seen().add(right);
      return false;
    }
    return Written.compares(((Op) relation.head()).symbol(), left.at().minus(right).sign());
  }

  /** Those that quantify over all sequences or functions are decided by other means. */
  private boolean predicate(Definition definition, List<Value> arguments) {
    return switch (definition.name()) {
      case "is_expectation" -> true;
      case "has_sup" -> supremum(arguments.get(0)).isPresent();
      case "has_limit" -> limit(arguments.get(0)).isPresent();
      case "are_independent" ->
          world.areIndependent(
              IntStream.rangeClosed(
                      arguments.get(2).at().whole().orElse(0),
                      arguments.get(3).at().whole().orElse(0))
                  .<IntFunction<Grid>>mapToObj(
                      k ->
                          outcome ->
                              Grid.of(1, 5, 1, (i, j) -> arguments.get(4).at(outcome, k, i - 1)))
                  .toList());
      default -> holds(definition.namelessBody(), EMPTY.with(arguments));
    };
  }
}
