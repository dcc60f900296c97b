package org.hardplus.soundness;

import static org.hardplus.soundness.Direct.provided;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.soundness.Direct.Status;
import org.hardplus.soundness.World.Value;

/**
 * Evaluates a claim of {@link NotionClaims} as it is written, by the rules of the manual and with
 * whole vectors and matrices. It shares no code with the parser, the prelude or the kernel.
 */
record Written(World world, int outcome, Map<String, Bounds> bound) {
  private static final Bounds HALF = Bounds.of(2).inverse();
  private static final Bounds PI =
      new Bounds(Fraction.parse("3.141592653589"), Fraction.parse("3.14159265359"));

  /** A supremum of nothing. */
  private static final class Missing extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  static Status status(NotionClaims.Drawn claim, World world) {
    try {
      if (claim.hasDimension() && world.get("n").at().sign() <= 0) {
        return Status.EXCLUDED;
      }
      Predicate<String> holds =
          line ->
              !world.weights().keySet().stream()
                  .map(outcome -> new Written(world, outcome, Map.of()).holds(Tree.parse(line)))
                  .toList()
                  .contains(false);
      if (!claim.assumptions().stream().allMatch(holds)) {
        return Status.EXCLUDED;
      }
      return holds.test(claim.goal()) ? Status.HOLDS : Status.FALSE;
    } catch (Direct.Undefined undefined) {
      return Status.UNDEFINED;
    } catch (Missing missing) {
      return Status.MISSING;
    } catch (Bounds.Unsure unsure) {
      return Status.UNSURE;
    }
  }

  static boolean compares(String relation, int sign) {
    return relation.equals("!=")
        ? sign != 0
        : relation.contains(sign == 0 ? "=" : sign < 0 ? "<" : ">");
  }

  private boolean holds(Tree tree) {
    return switch (tree.word()) {
      case "not" -> !holds(tree.part(0));
      case "and" -> holds(tree.part(0)) && holds(tree.part(1));
      case "or" -> holds(tree.part(0)) || holds(tree.part(1));
      case "implies" -> !holds(tree.part(0)) || holds(tree.part(1));
      case "iff" -> holds(tree.part(0)) == holds(tree.part(1));
      case "in" -> isMember(number(tree.part(0)));
      case "(" -> predicate(tree.part(0).word(), tree);
      default -> {
        Grid gap = value(tree.part(0)).minus(value(tree.part(1)));
        yield compares(tree.word(), gap.rank() == 0 ? gap.at(1, 1).sign() : gap.isZero() ? 0 : 1);
      }
    };
  }

  private boolean isMember(Bounds number) {
    if (!number.isExact()) {
      throw new Bounds.Unsure();
    }
    return world.get("C").apply(List.of(Value.of(number))).sign() > 0;
  }

  private boolean predicate(String name, Tree call) {
    List<Tree> parts = call.parts().subList(1, call.parts().size());
    return switch (name) {
      case "forall" -> !each(call, inner -> inner.holds(call.part(2))).contains(false);
      case "exists" -> each(call, inner -> inner.holds(call.part(2))).contains(true);
      case "independent" ->
          world.areIndependent(
              call.part(1).word().equals("..")
                  ? each(call, inner -> inner.random(call.part(2)))
                  : parts.stream().map(this::random).toList());
      case "psd" -> isSemidefinite(value(call.part(1)));
      default -> {
        Bounds constant =
            name.matches("convex|subgradient") ? Bounds.ZERO : number(parts.get(parts.size() - 1));
        yield probes().stream()
            .allMatch(
                x -> probes().stream().allMatch(y -> slack(name, x, y, constant).sign() >= 0));
      }
    };
  }

  private List<Grid> probes() {
    return World.PROBES.stream().map(probe -> vector(probe::at)).toList();
  }

  /** A finite model cannot see what only other vectors than the probes would show. */
  private boolean isSemidefinite(Grid matrix) {
    if (!matrix.minus(matrix.transposed()).isZero()
        || probes().stream().anyMatch(x -> x.dot(matrix.times(x)).sign() < 0)) {
      return false;
    } else if (!matrix.isSemidefinite()) {
      throw new Bounds.Unsure();
    }
    return true;
  }

  /** By how much f and g meet their condition at a pair of points. */
  private Bounds slack(String condition, Grid x, Grid y, Bounds constant) {
    Grid step = y.minus(x);
    Bounds curved = step.dot(step).times(constant).times(HALF);
    Supplier<Bounds> above = () -> f(y).minus(f(x)).minus(g(x).dot(step));
    return switch (condition) {
      case "convex" -> f(x).plus(f(y)).times(HALF).minus(f(x.plus(y).times(Grid.of(HALF))));
      case "smooth" -> curved.minus(above.get().abs());
      case "lipschitz" -> constant.times(step.length()).minus(g(x).minus(g(y)).length());
      default -> above.get().minus(curved);
    };
  }

  private static Value entriesAlone(Grid vector) {
    return at -> {
      int i = at.get(0).at().whole().orElse(0);
      return 1 <= i && i <= vector.height() ? vector.at(i, 1) : Bounds.ZERO;
    };
  }

  private Bounds f(Grid x) {
    return world.get("f").apply(List.of(entriesAlone(x)));
  }

  private Grid g(Grid x) {
    return vector(i -> world.get("g").apply(List.of(entriesAlone(x), Value.of(Bounds.of(i)))));
  }

  private int dimension() {
    int n = world.get("n").at().whole().orElseThrow();
    if (n > 6) {
      throw new Bounds.Unsure();
    }
    return provided(n >= 1, n);
  }

  private Grid vector(IntFunction<Bounds> entry) {
    return Grid.of(1, dimension(), 1, (i, j) -> entry.apply(i));
  }

  private IntFunction<Grid> random(Tree term) {
    return other -> new Written(world, other, bound).value(term);
  }

  private Written with(Tree name, Bounds value) {
    Map<String, Bounds> more = new HashMap<>(bound);
    more.put(name.word(), value);
    return new Written(world, outcome, more);
  }

  /** What the body gives at each value of the variable that the call binds. None is skipped. */
  private <T> List<T> each(Tree call, Function<Written, T> body) {
    Tree binding = call.part(1);
    Stream<Bounds> values =
        binding.word().equals("..")
            ? IntStream.rangeClosed(whole(binding.part(1)), whole(binding.part(2)))
                .mapToObj(Bounds::of)
            : World.WINDOW.stream()
                .filter(
                    t ->
                        binding.word().equals("in")
                            ? isMember(t)
                            : t.low().isWhole() && with(binding.part(0), t).holds(binding.part(1)));
    return values.map(value -> body.apply(with(binding.part(0), value))).toList();
  }

  private Bounds number(Tree tree) {
    return value(tree).at(1, 1);
  }

  private int whole(Tree tree) {
    return number(tree).whole().orElseThrow(Direct.Undefined::new);
  }

  private Grid value(Tree tree) {
    return switch (tree.word()) {
      case "+" -> value(tree.part(0)).plus(value(tree.part(1)));
      case "-" -> value(tree.part(0)).minus(value(tree.part(1)));
      case "*" -> value(tree.part(0)).times(value(tree.part(1)));
      case "/" -> value(tree.part(0)).times(Grid.of(over(Bounds.ONE, number(tree.part(1)))));
      case "neg" -> value(tree.part(0)).map(Bounds::negated);
      case "^" -> power(value(tree.part(0)), whole(tree.part(1)));
      case "(" -> call(tree);
      case "x", "y" -> vector(world.get(tree.word())::at);
      case "V" -> vector(i -> world.get("V").at(outcome, i));
      case "A", "B", "W" ->
          Grid.of(
              2,
              tree.word().equals("W") ? 2 : dimension(),
              dimension(),
              (i, j) -> world.get(tree.word()).at(i, j));
      case "X", "Y" -> Grid.of(world.get(tree.word()).at(outcome));
      case "a", "b", "j", "m", "n" -> Grid.of(world.get(tree.word()).at());
      case "pi" -> Grid.of(PI);
      default ->
          Grid.of(
              bound.containsKey(tree.word())
                  ? bound.get(tree.word())
                  : Bounds.of(Long.parseLong(tree.word())));
    };
  }

  private static Bounds over(Bounds a, Bounds b) {
    return Direct.apply(Symbol.OVER, a, b);
  }

  private static Grid identity(int size) {
    return Grid.of(2, size, size, (i, j) -> Bounds.of(i.equals(j) ? 1 : 0));
  }

  private static Grid power(Grid base, int exponent) {
    return base.rank() == 0
        ? Grid.of(Direct.apply(Symbol.POWER, base.at(1, 1), Bounds.of(exponent)))
        : Collections.nCopies(provided(exponent >= 0, exponent), base).stream()
            .reduce(identity(base.height()), Grid::times);
  }

  private Grid call(Tree call) {
    Tree first = call.part(1);
    return switch (call.part(0).word()) {
      case "if" -> value(call.part(holds(first) ? 2 : 3));
      case "ind" -> Grid.of(Bounds.of(holds(first) ? 1 : 0));
      case "sum" ->
          first.part(2).word().equals("inf")
              ? series(call)
              : each(call, inner -> inner.value(call.part(2))).stream()
                  .reduce(Grid.ZERO, Grid::plus);
      case "max", "sup" -> Grid.of(greatest(call, Bounds.ONE));
      case "min", "inf" -> Grid.of(greatest(call, Bounds.ONE.negated()));
      case "vec" -> vector(i -> with(first.part(0), Bounds.of(i)).number(call.part(2)));
      case "identity" -> identity(dimension());
      case "deriv" ->
          Grid.of(with(first.part(0), number(first.part(1))).slope(call.part(2), first.part(0)));
      case "E" -> world.mean(random(first));
      case "Pr" -> world.mean(random(new Tree("(", List.of(new Tree("ind", List.of()), first))));
      case "Var" -> covariance(first, first);
      case "Cov" -> covariance(first, call.part(2));
      case "centred" -> value(first).minus(world.mean(random(first)));
      case "s" -> Grid.of(world.get("s").at(whole(first)));
      case "Z" -> Grid.of(world.get("Z").at(outcome, whole(first)));
      default -> apply(call.part(0), call.parts().stream().skip(1).map(this::value).toList());
    };
  }

  private Grid covariance(Tree left, Tree right) {
    Grid ofProduct = world.mean(w -> random(left).apply(w).times(random(right).apply(w)));
    return ofProduct.minus(world.mean(random(left)).times(world.mean(random(right))));
  }

  private Bounds greatest(Tree call, Bounds sign) {
    List<Bounds> values = each(call, inner -> inner.number(call.part(2)).times(sign));
    boolean ranged = call.part(1).word().equals("..");
    return values.stream()
        .reduce(Bounds::max)
        .orElseThrow(ranged ? Direct.Undefined::new : Missing::new)
        .times(sign);
  }

  /** Its term is c*r^k, where only the exponent depends on k. */
  private Grid series(Tree call) {
    Tree term = call.part(2);
    Grid first = with(call.part(1).part(0), number(call.part(1).part(1))).value(term);
    Bounds ratio = number(term.part(1).part(0));
    return first.isZero()
        ? first
        : first.times(
            Grid.of(
                Bounds.ONE
                    .minus(provided(ratio.abs().minus(Bounds.ONE).sign() < 0, ratio))
                    .inverse()));
  }

  /** The term must be defined, whether or not its slope uses it. */
  private Bounds slope(Tree term, Tree variable) {
    Bounds value = number(term);
    IntFunction<Bounds> inner = i -> slope(term.part(i), variable);
    IntFunction<Bounds> part = i -> number(term.part(i));
    return switch (term.word().equals("(") ? term.part(0).word() : term.word()) {
      case "+" -> inner.apply(0).plus(inner.apply(1));
      case "*" -> inner.apply(0).times(part.apply(1)).plus(part.apply(0).times(inner.apply(1)));
      case "/" -> over(inner.apply(0).minus(value.times(inner.apply(1))), part.apply(1));
      case "^" ->
          part.apply(1).sign() == 0
              ? Bounds.ZERO
              : part.apply(1)
                  .times(inner.apply(0))
                  .times(power(value(term.part(0)), whole(term.part(1)) - 1).at(1, 1));
      case "log" -> over(inner.apply(1), part.apply(1));
      case "tanh" -> Bounds.ONE.minus(value.times(value)).times(inner.apply(1));
      default -> Bounds.of(term.equals(variable) ? 1 : 0);
    };
  }

  private Grid apply(Tree function, List<Grid> arguments) {
    Grid u = arguments.get(0);
    Grid v = arguments.get(arguments.size() - 1);
    return switch (function.word()) {
      case "g" -> g(u);
      case "transpose" -> u.transposed();
      case "outer" -> u.times(v.transposed());
      case "step" -> u.minus(v.times(arguments.get(1)));
      case "f" -> Grid.of(f(u));
      case "dot" -> Grid.of(u.dot(v));
      case "norm", "frobenius" -> Grid.of(u.length());
      case "norm1", "abs" -> Grid.of(Grid.total(u.entries().map(Bounds::abs)));
      case "norminf" -> Grid.of(u.entries().map(Bounds::abs).reduce(Bounds.ZERO, Bounds::max));
      case "trace" -> Grid.of(u.dot(identity(u.height())));
      default ->
          Grid.of(
              function.word().matches("[a-z]\\w{2,}") && function.parts().isEmpty()
                  ? ofNumbers(function.word(), u.at(1, 1), v.at(1, 1))
                  : entry(value(function), arguments));
    };
  }

  private static Bounds entry(Grid array, List<Grid> indices) {
    List<Integer> at = indices.stream().map(index -> index.at(1, 1).whole().orElse(0)).toList();
    int i = at.get(0);
    int j = at.size() == 1 ? 1 : at.get(1);
    return provided(1 <= i && i <= array.height() && 1 <= j && j <= array.width(), array).at(i, j);
  }

  private static Bounds ofNumbers(String function, Bounds a, Bounds b) {
    return switch (function) {
      case "factorial" ->
          IntStream.rangeClosed(1, natural(a))
              .mapToObj(Bounds::of)
              .reduce(Bounds.ONE, Bounds::times);
      case "binom" -> pascal(natural(a), b.whole().orElseThrow(Direct.Undefined::new));
      case "mod" -> a.minus(b.times(over(a, b).floor()));
      case "sign" -> Bounds.of(a.sign());
      case "xlogy" -> a.sign() == 0 ? a : a.times(Direct.apply(Symbol.LOG, b));
      case "log2", "log10" ->
          over(Direct.apply(Symbol.LOG, a), Bounds.of(Long.parseLong(function.substring(3))).log());
      case "sigmoid" -> over(a.exp(), a.exp().plus(Bounds.ONE));
      case "sinh" -> a.exp().minus(a.exp().inverse()).times(HALF);
      case "cosh" -> a.exp().plus(a.exp().inverse()).times(HALF);
      case "tanh" -> Bounds.ONE.minus(over(Bounds.of(2), a.plus(a).exp().plus(Bounds.ONE)));
      default -> Direct.apply(Symbol.valueOf(function.toUpperCase(Locale.ROOT)), a);
    };
  }

  private static int natural(Bounds number) {
    int whole = number.whole().orElse(-1);
    return provided(whole >= 0, whole);
  }

  private static Bounds pascal(int n, int k) {
    return k <= 0 || k > n
        ? Bounds.of(k == 0 ? 1 : 0)
        : over(pascal(n - 1, k - 1).times(Bounds.of(n)), Bounds.of(k));
  }
}
