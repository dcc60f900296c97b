package org.hardplus.numeric;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.jspecify.annotations.Nullable;

/**
 * The evaluator in floating point, for searches, plots and second opinions alike. It compiles a
 * term once, to be run at many points in one {@link NumberSystem}.
 */
public final class Floating<N> {
  private static final int FUNCTION_COST = 12;
  private static final double LARGEST_INDEX = 1e15;

  /** What a variable stands for. A number is a function of no arguments. */
  public interface Value<N> {
    N at(List<N> arguments);
  }

  /** Where the variables get their values, and what limits the work. */
  public interface Host<N> {
    Value<N> variable(Head.Variable variable);

    /** May end the evaluation by throwing. */
    void spend(int operations);

    boolean allowsRange(double length);
  }

  /** The values of the enclosing binders, the innermost first. */
  private record Bindings<N>(Value<N> value, @Nullable Bindings<N> outer) {}

  private interface Code<N> {
    N run(@Nullable Bindings<N> bound);
  }

  private final NumberSystem<N> numbers;
  private final Host<N> host;
  private final Map<Definition, Code<N>> definitions = new HashMap<>();

  /** The operations that one run of the part being compiled takes, outside its loops and calls. */
  private int cost;

  public Floating(NumberSystem<N> numbers, Host<N> host) {
    this.numbers = numbers;
    this.host = host;
  }

  /** The list gives the variables of the binders around the term, the outermost first. */
  public Supplier<N> compile(Term term, List<Value<N>> enclosing) {
    Code<N> code = charged(term);
    Bindings<N> bound = extended(null, enclosing);
    return () -> code.run(bound);
  }

  private Code<N> charged(Term term) {
    int outer = cost;
    cost = 0;
    Code<N> code = code(term);
    int operations = cost;
    cost = outer;
    return bound -> {
      host.spend(operations);
      return code.run(bound);
    };
  }

  private Code<N> code(Term term) {
    cost++;
    Head head = term.head();
    if (head instanceof Head.Literal literal) {
      N value = numbers.of(literal.value());
      return bound -> value;
    } else if (term.is(Op.SUP)) {
      return Extremum.of(term).map(this::greatest).orElse(bound -> numbers.none());
    } else if (head instanceof Op op) {
      return operation(op, term.arguments().stream().map(this::code).toList());
    } else if (head instanceof Binder binder) {
      return overRange(binder, term);
    } else if (head instanceof Definition definition) {
      return call(definition, term.arguments());
    }
    List<Code<N>> arguments = term.arguments().stream().map(this::code).toList();
    if (head instanceof Head.Bound variable) {
      return bound -> applied(lookUp(bound, variable.index()), arguments, bound);
    }
    Value<N> function =
        head instanceof Table table ? entries(table) : host.variable((Head.Variable) head);
    return bound -> applied(function, arguments, bound);
  }

  private static <N> Value<N> lookUp(@Nullable Bindings<N> bound, int index) {
    Bindings<N> inner = Objects.requireNonNull(bound);
    return index == 0 ? inner.value() : lookUp(inner.outer(), index - 1);
  }

  private N applied(Value<N> function, List<Code<N>> arguments, @Nullable Bindings<N> bound) {
    if (arguments.isEmpty()) {
      return function.at(List.of());
    }
    List<N> values = new ArrayList<>(arguments.size());
    for (Code<N> argument : arguments) {
      N value = argument.run(bound);
      if (numbers.isLost(value)) {
        return value;
      }
      values.add(value);
    }
    return function.at(values);
  }

  private Value<N> entries(Table table) {
    return indices ->
        numbers.of(
            table.at(
                indices.stream().map(at -> Rational.of(Math.round(numbers.near(at)))).toList()));
  }

  private Code<N> operation(Op op, List<Code<N>> arguments) {
    if (arguments.isEmpty()) {
      N truth = numbers.truth(op == Op.TRUE);
      return bound -> truth;
    }
    Code<N> first = arguments.get(0);
    Code<N> last = arguments.get(arguments.size() - 1);
    if (op == Op.IF) {
      return branch(first, arguments.get(1), last);
    } else if (op == Op.AND || op == Op.IMPLIES) {
      return branch(first, last, bound -> numbers.truth(op == Op.IMPLIES));
    } else if (op == Op.OR) {
      return branch(first, bound -> numbers.truth(true), last);
    }
    cost += op == Op.EXP || op == Op.LOG || op == Op.SOFT ? FUNCTION_COST : 0;
    return bound -> {
      N x = first.run(bound);
      return numbers.apply(op, x, arguments.size() == 1 ? x : last.run(bound));
    };
  }

  private Code<N> branch(Code<N> test, Code<N> ifTrue, Code<N> ifFalse) {
    return bound -> {
      N truth = test.run(bound);
      return numbers.isLost(truth)
          ? truth
          : (numbers.near(truth) > 0 ? ifTrue : ifFalse).run(bound);
    };
  }

  /** A quantifier is the least or the greatest truth. One with no finite range has no value. */
  private Code<N> overRange(Binder binder, Term term) {
    List<Term> limits =
        binder.type() instanceof Type.Range range
            ? List.of(Terms.number(range.least()), Terms.number(range.greatest()))
            : term.arguments().subList(0, binder.ranged() ? 2 : 0);
    if (limits.isEmpty()) {
      return bound -> numbers.none();
    }
    Op op =
        switch (binder.kind()) {
          case SUM -> Op.ADD;
          case PROD -> Op.MULTIPLY;
          case FORALL -> Op.MIN;
          case EXISTS -> Op.MAX;
          case FUN -> throw new IllegalArgumentException("a function is not a number");
        };
    N empty = numbers.truth(op == Op.MULTIPLY || op == Op.MIN);
    Code<N> first = code(limits.get(0));
    Code<N> last = code(limits.get(1));
    Code<N> body = charged(term.body());
    return bound -> {
      double start = Math.rint(numbers.near(first.run(bound)));
      double end = Math.rint(numbers.near(last.run(bound)));
      if (!canRun(start, end)) {
        return numbers.none();
      }
      N total = empty;
      for (long k = (long) start; k <= (long) end; k++) {
        N index = numbers.of((double) k);
        total = numbers.apply(op, total, body.run(new Bindings<>(none -> index, bound)));
        if (binder.kind().isQuantifier() && numbers.near(total) != numbers.near(empty)) {
          break;
        }
      }
      return total;
    };
  }

  /** Only a maximum over a range has a value here. */
  private Code<N> greatest(Extremum extremum) {
    Term binding = extremum.binding();
    if (!((Binder) binding.head()).ranged()) {
      return bound -> numbers.none();
    }
    Code<N> first = code(binding.argument(0));
    Code<N> last = code(binding.argument(1));
    Code<N> body = charged(Extremum.value(binding.body()));
    return bound -> {
      double start = Math.rint(numbers.near(first.run(bound)));
      double end = Math.rint(numbers.near(last.run(bound)));
      return LongStream.rangeClosed((long) start, canRun(start, end) ? (long) end : Long.MIN_VALUE)
          .mapToObj(k -> body.run(new Bindings<>(constant(numbers.of((double) k)), bound)))
          .reduce((x, y) -> numbers.apply(Op.MAX, x, y))
          .orElseGet(numbers::none);
    };
  }

  /** Whether the integers from one to the other are few enough, and exact as doubles. */
  public boolean canRun(double first, double last) {
    return Math.abs(first) < LARGEST_INDEX
        && Math.abs(last) < LARGEST_INDEX
        && host.allowsRange(last - first);
  }

  private Code<N> call(Definition definition, List<Term> arguments) {
    if (!definitions.containsKey(definition)) {
      definitions.put(definition, charged(definition.namelessBody()));
    }
    Code<N> body = Objects.requireNonNull(definitions.get(definition));
    List<Code<N>> codes =
        arguments.stream().map(argument -> charged(Terms.insideFunction(argument))).toList();
    return bound -> {
      List<Value<N>> values = new ArrayList<>();
      for (int i = 0; i < codes.size(); i++) {
        values.add(closure(codes.get(i), arguments.get(i).sort().arity(), bound));
      }
      return body.run(extended(null, values));
    };
  }

  private Value<N> closure(Code<N> code, int arity, @Nullable Bindings<N> bound) {
    if (arity == 0) {
      return constant(code.run(bound));
    }
    return point -> code.run(extended(bound, point.stream().map(Floating::constant).toList()));
  }

  private static <N> Value<N> constant(N number) {
    return none -> number;
  }

  private static <N> @Nullable Bindings<N> extended(
      @Nullable Bindings<N> bound, List<Value<N>> values) {
    Bindings<N> longer = bound;
    for (Value<N> value : values) {
      longer = new Bindings<>(value, longer);
    }
    return longer;
  }
}
