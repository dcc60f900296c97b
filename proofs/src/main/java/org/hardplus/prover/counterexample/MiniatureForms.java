package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.counterexample.Miniature.Odds;
import org.hardplus.prover.counterexample.Miniature.Outcomes;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;

/** Lists the forms of miniature that some formulas call for, the smallest first. */
final class MiniatureForms {

  private static final List<Integer> DIMENSIONS = List.of(1, 2, 3, 4, 5);

  /** Stands for a horizon that is left to the search, which reaches long ranges that way. */
  private static final int FREE = -1;

  private static final List<Integer> HORIZONS = List.of(1, 2, 3, FREE, 0, 4, 6);

  private static final List<String> SETS =
      List.of(
          "x = 0 or x = 1",
          "-1 <= x <= 1",
          "x = 1",
          "x = -1 or x = 1",
          "1 <= x <= 2",
          "0 < x < 1",
          "true",
          "x >= 0");

  private static final List<Outcomes> SPACES =
      List.of(
          new Outcomes(1, false, Odds.EVEN),
          new Outcomes(2, false, Odds.MIRRORED),
          new Outcomes(2, false, Odds.EVEN),
          new Outcomes(2, false, Odds.UNKNOWN),
          new Outcomes(3, false, Odds.UNKNOWN),
          new Outcomes(4, false, Odds.EVEN),
          new Outcomes(4, false, Odds.UNKNOWN));

  private static final List<Outcomes> PRODUCTS =
      List.of(
          new Outcomes(0, true, Odds.EVEN),
          new Outcomes(1, true, Odds.MIRRORED),
          new Outcomes(2, true, Odds.MIRRORED),
          new Outcomes(1, true, Odds.EVEN),
          new Outcomes(2, true, Odds.EVEN),
          new Outcomes(1, true, Odds.UNKNOWN),
          new Outcomes(2, true, Odds.UNKNOWN),
          new Outcomes(3, true, Odds.EVEN),
          new Outcomes(3, true, Odds.UNKNOWN),
          new Outcomes(4, true, Odds.EVEN));

  /** Something to choose, and what each later choice costs more. */
  private record Axis(int choices, int step) {}

  private final boolean hasGradient;
  private final Map<Term, List<Integer>> sizes = new LinkedHashMap<>();
  private final Map<Parameter, List<String>> sets = new LinkedHashMap<>();
  private final List<Outcomes> spaces;
  private final List<Profile> profiles;
  private final List<Miniature.Trend> trends;

  /** What the formulas do not mention gets only its first form. */
  MiniatureForms(List<Parameter> variables, FunctionRoles roles, List<Term> formulas) {
    hasGradient = !roles.potentials().isEmpty();
    Term all = Terms.all(formulas);
    List<Parameter> used =
        variables.stream().filter(each -> all.mentions(each.variable())).toList();
    Set<Term> dimensions = Notions.dimensions(variables);
    Set<Head.Variable> horizons = horizons(all);
    for (Parameter variable : variables) {
      Term name = variable.variable().term();
      if (dimensions.contains(name)) {
        sizes.put(name, varied(DIMENSIONS, used.contains(variable)));
      } else if (variable.shape().kind() == Shape.Kind.SET) {
        sets.put(variable, varied(SETS, used.contains(variable)));
      } else if (horizons.contains(variable.variable())
          && variable.type().arity() == 0
          && !variable.type().equals(Type.REAL)) {
        sizes.put(name, HORIZONS);
      }
    }
    // A bound on E(exp(l*X)) for all l hides the equation E(X) = 0, which a search would miss.
    boolean generating =
        Formulas.find(
                all,
                part ->
                    Problem.isUnbounded(part)
                        && !((Binder) part.head()).name().equals(Background.OUTCOME.name())
                        && Formulas.find(part, inner -> inner.is(Op.EXP)).isPresent())
            .isPresent();
    boolean independence =
        formulas.stream()
            .anyMatch(
                formula ->
                    !formula.is(Op.NOT)
                        && Formulas.find(
                                formula, part -> Notions.is(part.head(), "are_independent"))
                            .isPresent());
    spaces =
        varied(
            (independence ? PRODUCTS : SPACES)
                .stream().filter(each -> generating || each.odds() != Odds.MIRRORED).toList(),
            used.stream().anyMatch(each -> each.shape().kind() == Shape.Kind.RANDOM));
    profiles = varied(List.of(Profile.values()), used.stream().anyMatch(roles::needsProfile));
    trends = varied(List.of(Miniature.Trend.values()), used.stream().anyMatch(roles::needsTrend));
  }

  private static <T> List<T> varied(List<T> choices, boolean matters) {
    return matters ? choices : choices.subList(0, 1);
  }

  /** The variables in the limits of ranges, and those at which a sequence is read. */
  private static Set<Head.Variable> horizons(Term formula) {
    Set<Head.Variable> found = new HashSet<>();
    formula.visit(
        part -> {
          indices(part).stream()
              .filter(index -> index.sort().arity() == 0)
              .forEach(index -> found.addAll(index.variables()));
        });
    return found;
  }

  private static List<Term> indices(Term part) {
    if (part.head() instanceof Binder binder) {
      return part.arguments().subList(0, binder.ranged() ? 2 : 0);
    }
    boolean indexed =
        part.head() instanceof Head.Variable
            || Notions.is(part.head(), "are_independent")
            || Notions.is(part.head(), "matrix_power");
    return indexed ? part.arguments() : List.of();
  }

  /** In the order of the sum of the costs of their choices. */
  List<Miniature.Form> first(int count) {
    List<Axis> axes = new ArrayList<>();
    // With a function to shape, one dimension mostly suffices and a second is dear.
    sizes
        .values()
        .forEach(
            choices ->
                axes.add(
                    new Axis(choices.size(), choices.equals(DIMENSIONS) && hasGradient ? 2 : 1)));
    sets.values().forEach(choices -> axes.add(new Axis(choices.size(), 1)));
    Stream.of(profiles, trends, spaces).forEach(choices -> axes.add(new Axis(choices.size(), 1)));
    List<List<Integer>> positions = new ArrayList<>();
    int highest = axes.stream().mapToInt(axis -> axis.step() * (axis.choices() - 1)).sum();
    for (int level = 0; level <= highest; level++) {
      collect(axes, List.of(), level, count, positions);
    }
    return positions.stream().map(this::form).toList();
  }

  private static void collect(
      List<Axis> axes, List<Integer> chosen, int left, int most, List<List<Integer>> positions) {
    if (chosen.size() == axes.size()) {
      if (left == 0) {
        positions.add(chosen);
      }
      return;
    }
    Axis axis = axes.get(chosen.size());
    for (int next = 0;
        next * axis.step() <= left && next < axis.choices() && positions.size() < most;
        next++) {
      collect(
          axes,
          Stream.concat(chosen.stream(), Stream.of(next)).toList(),
          left - next * axis.step(),
          most,
          positions);
    }
  }

  private Miniature.Form form(List<Integer> positions) {
    Iterator<Integer> position = positions.iterator();
    Map<Term, Integer> chosenSizes = new HashMap<>();
    sizes.forEach((name, choices) -> chosenSizes.put(name, choices.get(position.next())));
    chosenSizes.values().removeIf(size -> size == FREE);
    Map<Parameter, String> chosenSets = new HashMap<>();
    sets.forEach((set, choices) -> chosenSets.put(set, choices.get(position.next())));
    Profile profile = profiles.get(position.next());
    Miniature.Trend trend = trends.get(position.next());
    return new Miniature.Form(chosenSizes, chosenSets, spaces.get(position.next()), profile, trend);
  }
}
