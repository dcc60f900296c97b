package org.hardplus.run.diagnosis;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Type;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.Spelling;
import org.hardplus.report.reading.Stated;

/** Lists what an author may have left unsaid: signs and bounds of the numbers in a claim. */
final class SideConditions {
  private static final int MAX_SUBJECTS = 14;
  private static final int MAX_COMPARED = 5;
  private static final int MAX_SUBJECT_SYMBOLS = 12;
  private static final Set<Op> ARITHMETIC =
      EnumSet.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.NEGATE);

  private static final Pattern CURVATURE = Pattern.compile("alpha|beta|gamma|lambda|mu|L");

  /** How readily a paper leaves such a condition out, the likeliest first. */
  enum Habit {
    SIGN,
    BOUND,
    COMPARISON,
    NEGATIVE
  }

  /**
   * A condition.
   *
   * @param strict the same without equality, which can be met only if it fixes no value
   * @param atoms the numbers that it speaks of
   */
  record Candidate(String text, String strict, Habit habit, Set<Form> atoms) {}

  /** A number, and the ranges of the indices in it. */
  private record Subject(Form form, UnaryOperator<String> throughout) {}

  private final Form goal;
  private final String spelledGoal;
  private final Map<String, Parameter> variables = new LinkedHashMap<>();
  private final Map<String, Subject> subjects = new LinkedHashMap<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<String> ranges = new ArrayList<>();

  SideConditions(Statement statement) {
    goal = Diagnoser.goal(statement);
    spelledGoal = Spelling.of(goal);
    Stated.variables(statement).forEach(variable -> variables.put(variable.name(), variable));
    if (goal.is(Op.IMPLIES)) {
      ranges.add("(" + Spelling.of(goal.part(0)) + ")");
    }
    collect(goal, UnaryOperator.identity(), false);
    variables
        .keySet()
        .forEach(name -> collect(new Form.Name(name), UnaryOperator.identity(), false));
    subjects.values().stream().limit(MAX_SUBJECTS).forEach(this::bounds);
    List<Form> all =
        subjects.values().stream().map(Subject::form).filter(Form.Name.class::isInstance).toList();
    List<Form> names = all.stream().limit(MAX_COMPARED).toList();
    for (Form first : names) {
      for (Form second : names) {
        if (!first.equals(second) && isInteger(first) == isInteger(second)) {
          compare(first, second, names.indexOf(first) < names.indexOf(second));
        }
      }
    }
    replacements(all);
    candidates.removeIf(
        candidate ->
            restates(candidate.atoms())
                || (goal.is(Op.AND) && strict(spelledGoal).contains(candidate.strict()))
                || (candidate.habit() == Habit.NEGATIVE && isBound()));
  }

  List<Candidate> candidates() {
    return candidates;
  }

  /** That each variable of the goal is positive, and each member of a sequence of numbers. */
  List<String> signsOfParameters() {
    return candidates.stream()
        .filter(candidate -> candidate.habit() == Habit.SIGN)
        .filter(candidate -> candidate.text().matches(".* (> 0|>= 1)\\)*"))
        .filter(candidate -> candidate.atoms().stream().allMatch(this::isParameter))
        .map(Candidate::text)
        .toList();
  }

  /**
   * That the 1 - q of a rate or a chance is positive, and a gap such as L - mu, where it is
   * multiplied or raised.
   */
  List<String> signsOfComplements() {
    return subjects.values().stream()
        .filter(subject -> isComplement(subject.form()))
        .map(subject -> subject.throughout().apply(Spelling.of(subject.form()) + " > 0"))
        .toList();
  }

  private boolean isComplement(Form form) {
    return form.is(Op.SUBTRACT)
        && !atoms(form).stream().allMatch(this::isInteger)
        && (Spelling.of(form.part(0)).equals("1")
            || isComplement(form.part(0))
            || form.parts().stream()
                .allMatch(part -> CURVATURE.matcher(Spelling.of(part)).matches()));
  }

  /** That an index which the goal singles out is one of those that its sums run over. */
  List<String> indicesInRange() {
    List<Form.Range> written =
        goal.all()
            .flatMap(
                part ->
                    part instanceof Form.Scoped scoped
                            && scoped.domain() instanceof Form.Range range
                            && range.parts().size() == 2
                        ? Stream.of(range)
                        : Stream.empty())
            .toList();
    return Stream.of("i", "j", "k", "r")
        .map(Form.Name::new)
        .filter(index -> isInteger(index) && goal.all().anyMatch(index::equals))
        .filter(
            index ->
                written.stream()
                    .flatMap(range -> range.parts().stream())
                    .flatMap(Form::all)
                    .noneMatch(index::equals))
        .flatMap(
            index ->
                written.stream()
                    .limit(1)
                    .map(
                        range ->
                            Spelling.of(range.parts().get(0))
                                + " <= "
                                + index.text()
                                + " <= "
                                + Spelling.of(range.parts().get(1))))
        .toList();
  }

  private boolean isParameter(Form form) {
    String name = ClaimText.names(Spelling.of(form)).iterator().next();
    Parameter variable = variables.get(name);
    return variable != null
        && !name.startsWith("opaque")
        && goal.all().anyMatch(form::equals)
        && variable.shape().equals(Shape.plain(variable.type()))
        && form.all().noneMatch(part -> part instanceof Form.Name one && isReal(one, name));
  }

  private boolean isReal(Form.Name form, String except) {
    return !form.text().equals(except) && variables.containsKey(form.text()) && !isInteger(form);
  }

  /**
   * That the goal says something. It does not where it bounds a probability and a side lies outside
   * (0, 1), or where it compares two terms of opposite signs.
   */
  Optional<String> significance() {
    Form relation = goal.is(Op.IMPLIES) ? goal.part(1) : goal;
    if (!(relation instanceof Form.Chain)
        || relation.parts().size() != 2
        || relation.parts().stream().anyMatch(Form.Numeral.class::isInstance)) {
      return Optional.empty();
    }
    Stream<String> sides = relation.parts().stream().map(side -> "(" + Spelling.of(side) + ")");
    return Optional.of(
        relation.parts().stream().anyMatch(side -> side.is(Notion.PROBABILITY))
            ? sides.map(side -> "0 < " + side + " < 1").collect(Collectors.joining(" and "))
            : sides.collect(Collectors.joining("*", "", " > 0")));
  }

  /** For each sum or range of the goal, that it is not empty, and what an implication supposes. */
  List<String> ranges() {
    return ranges;
  }

  private void collect(Form form, UnaryOperator<String> throughout, boolean isFactor) {
    boolean hasAnySign =
        form.is(Op.ADD)
            || form.is(Op.SUBTRACT)
            || form.is(Notion.DOT)
            || form.is(Notion.EXPECTATION);
    if ((isNumber(form) || (hasAnySign && isFactor) || form.is(Op.LOG))
        && form.size() <= MAX_SUBJECT_SYMBOLS) {
      Subject subject =
          new Subject(form, form instanceof Form.Name ? UnaryOperator.identity() : throughout);
      subjects.putIfAbsent(subject.throughout().apply(Spelling.of(form)), subject);
    }
    if (form instanceof Form.Scoped scoped
        && scoped.domain() instanceof Form.Range range
        && range.parts().size() == 2) {
      String least = Spelling.of(range.parts().get(0));
      String greatest = Spelling.of(range.parts().get(1));
      ranges.add(least + " <= " + greatest);
      range.parts().forEach(limit -> collect(limit, throughout, false));
      Form index = new Form.Name(scoped.variable());
      String opening = "forall(" + scoped.variable() + " = " + least + ".." + greatest + ", ";
      collect(
          scoped.body(),
          inside -> throughout.apply(mentions(inside, index) ? opening + inside + ")" : inside),
          false);
    } else {
      boolean hasFactors =
          form.is(Op.MULTIPLY) || form.is(Op.DIVIDE) || form.is(Op.POWER) || form.is(Op.ABS);
      form.parts().forEach(part -> collect(part, throughout, hasFactors));
    }
  }

  private static boolean mentions(String text, Form name) {
    return ClaimText.names(text).contains(Spelling.of(name));
  }

  private boolean isNumber(Form form) {
    if (form instanceof Form.Call || form instanceof Form.Entry) {
      return true;
    }
    Parameter variable = form instanceof Form.Name name ? variables.get(name.text()) : null;
    return variable != null
        && (variable.type().arity() == 0
            || variable.shape().equals(Shape.random(Shape.plain(Type.REAL))));
  }

  private boolean isInteger(Form form) {
    Parameter variable =
        variables.get(Spelling.of(form instanceof Form.Call call ? call.function() : form));
    return variable != null && !variable.type().result().equals(Type.REAL);
  }

  /** An integer gets no upper bound, which would leave only a few cases. Weak bounds come first. */
  private void bounds(Subject subject) {
    if (isInteger(subject.form())) {
      add(subject, Habit.SIGN, "# >= 0", "# >= 1");
      add(subject, Habit.BOUND, "# >= 2", "# >= 3", "# >= 4", "# >= 5");
    } else if (isNumber(subject.form())) {
      add(subject, Habit.SIGN, "# >= 0", "# > 0");
      add(
          subject,
          Habit.BOUND,
          "# >= -1",
          "# <= 2",
          "# <= 1",
          "# < 1",
          "# <= 1/2",
          "# >= 1",
          "# > 1",
          "# >= 2",
          "-1 <= # <= 1",
          "-1 < # < 1");
      add(subject, Habit.NEGATIVE, "# <= 0", "# < 0");
    } else {
      add(subject, Habit.COMPARISON, "# >= 0", "# > 0");
    }
  }

  /** Where a name takes the place of a value, and nothing else changes, it may bound that. */
  private void replacements(List<Form> names) {
    Form relation = relation(goal);
    if (!(relation instanceof Form.Chain) || relation.parts().size() != 2) {
      return;
    }
    for (int side = 0; side < 2; side++) {
      Form own = relation.parts().get(side);
      String spelled = Spelling.of(own);
      String other = Spelling.of(relation.parts().get(1 - side));
      List<Form> values =
          own.all()
              .filter(
                  value -> value instanceof Form.Call && subjects.containsKey(Spelling.of(value)))
              .toList();
      for (Form name : names) {
        values.stream()
            .filter(value -> spelled.replace(Spelling.of(value), Spelling.of(name)).equals(other))
            .findFirst()
            .ifPresent(
                value -> {
                  compare(value, name, false);
                  compare(name, value, false);
                });
      }
    }
  }

  private void compare(Form first, Form second, boolean inOrder) {
    add(
        new Subject(Form.relation(first, Op.AT_MOST, second), UnaryOperator.identity()),
        Habit.COMPARISON,
        "#");
    if (inOrder && !isInteger(first)) {
      add(
          new Subject(Form.of(Op.MULTIPLY, first, second), UnaryOperator.identity()),
          Habit.COMPARISON,
          "# <= 2",
          "# <= 1",
          "# <= 1/2");
    }
  }

  private void add(Subject subject, Habit habit, String... patterns) {
    // A bound on a side, or on a value that stands only once, is as good as the step itself.
    Form relation = relation(goal);
    boolean isSide = relation instanceof Form.Chain && relation.parts().contains(subject.form());
    boolean isLone =
        goal.all().filter(subject.form()::equals).count() == 1
            && (isSide || subject.form() instanceof Form.Call);
    if ((isLone && habit != Habit.SIGN)
        || (isSide && relation.parts().stream().anyMatch(side -> atoms(side).isEmpty()))) {
      return;
    }
    // An event is written as the sign of a number.
    if (spelledGoal.contains(Spelling.of(subject.form()) + " > 0)")) {
      return;
    }
    for (String pattern : patterns) {
      String text = pattern.replace("#", Spelling.of(subject.form()));
      candidates.add(
          new Candidate(
              subject.throughout().apply(text),
              subject.throughout().apply(strict(text)),
              habit,
              Set.copyOf(atoms(subject.form()))));
    }
  }

  /** What a formula asserts, under its quantifiers and what it supposes. */
  private static Form relation(Form formula) {
    return formula instanceof Form.Scoped scoped
        ? relation(scoped.body())
        : formula.is(Op.IMPLIES) ? relation(formula.part(1)) : formula;
  }

  static String strict(String formula) {
    return formula.replace(" <= ", " < ").replace(" >= ", " > ");
  }

  /** A condition on all the numbers of a bound only says it again. */
  boolean restates(Set<Form> bounded) {
    return isBound() && bounded.containsAll(atoms(goal));
  }

  /** Whether each number stands once in the goal, under arithmetic alone. */
  private boolean isBound() {
    List<Form> atoms = atoms(goal);
    return goal instanceof Form.Chain && Set.copyOf(atoms).size() == atoms.size();
  }

  private static List<Form> atoms(Form form) {
    if (form instanceof Form.Chain || ARITHMETIC.stream().anyMatch(form::is)) {
      return form.parts().stream().flatMap(part -> atoms(part).stream()).toList();
    }
    return form instanceof Form.Numeral ? List.of() : List.of(form);
  }
}
