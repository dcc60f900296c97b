package org.hardplus.run.diagnosis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.report.Diagnosis;
import org.hardplus.report.reading.Form;

/** Lists the goals that differ from one in a sign, a constant, an exponent or an index. */
final class Edits {
  /** Goals of more symbols have too many neighbours, and no reader would check one by eye. */
  private static final int MAX_SYMBOLS = 250;

  private static final Rational HALF = Rational.of(1, 2);
  private static final Form ONE = Form.number(1);

  /** The part that changes, with enough around it to tell where it is, and the whole new goal. */
  record Edit(Diagnosis.Kind kind, Form from, Form to, Form goal) {}

  /** Guesses the values that make a goal with one open constant true. */
  interface Solver {
    List<Rational> values(Function<Rational, Form> goal);
  }

  /** A part of the goal, and the way up from it. */
  private record Place(Form form, Optional<Place> parent, int position) {
    Place part(int index) {
      return new Place(form.part(index), Optional.of(this), index);
    }

    Form inParent(Form other) {
      return with(parent.orElseThrow().form, position, other);
    }

    Form whole(Form other) {
      return parent.map(above -> above.whole(inParent(other))).orElse(other);
    }

    boolean isUnder(Op op) {
      return parent.filter(above -> above.form.is(op)).isPresent();
    }

    boolean isSide() {
      return parent.filter(above -> above.form instanceof Form.Chain).isPresent();
    }
  }

  private final Form goal;
  private final List<String> integers;
  private final List<String> numbers;
  private final Solver solver;
  private final Map<Form, Edit> found = new LinkedHashMap<>();

  private Edits(Form goal, List<Parameter> variables, Solver solver) {
    this.goal = goal;
    this.integers =
        variables.stream()
            .filter(
                variable -> variable.type().equals(Type.INT) || variable.type().equals(Type.NAT))
            .map(Parameter::name)
            .toList();
    this.numbers =
        Stream.concat(
                integers.stream(),
                variables.stream()
                    .filter(variable -> variable.type().equals(Type.REAL))
                    .map(Parameter::name)
                    .filter(name -> goal.all().anyMatch(new Form.Name(name)::equals)))
            .toList();
    this.solver = solver;
  }

  /** The later parts first. */
  static List<Edit> of(Form goal, List<Parameter> variables, Solver solver) {
    Edits edits = new Edits(goal, variables, solver);
    if (goal.size() <= MAX_SYMBOLS) {
      edits.visit(new Place(goal, Optional.empty(), 0));
    }
    return List.copyOf(edits.found.values());
  }

  private void visit(Place place) {
    Form form = place.form;
    if (form instanceof Form.Chain chain) {
      relations(place, chain);
    } else if (form.is(Op.ADD) || form.is(Op.SUBTRACT)) {
      Form flipped = Form.of(form.is(Op.ADD) ? Op.SUBTRACT : Op.ADD, form.part(0), form.part(1));
      add(
          new Edit(
              Diagnosis.Kind.SIGN,
              form.part(1),
              Form.of(Op.NEGATE, form.part(1)),
              place.whole(flipped)));
    } else if (form.is(Op.NEGATE)) {
      add(new Edit(Diagnosis.Kind.SIGN, form, form.part(0), place.whole(form.part(0))));
    } else if (form instanceof Form.Numeral numeral) {
      constant(place, numeral.value());
    }
    // An edit of a condition could make the goal say nothing.
    int first = form.is(Op.IMPLIES) || form.is(Op.IF) ? 1 : 0;
    for (int i = form.parts().size() - 1; i >= first; i--) {
      Place part = place.part(i);
      if (isIndex(form, i)) {
        index(part);
      } else if (form instanceof Form.Scoped ? i == 0 : i > 0 || !isApplied(form)) {
        visit(part);
      }
    }
    if (!(form instanceof Form.Numeral) && isTerm(place)) {
      term(place);
    }
    exponent(place);
    letter(place);
  }

  private static boolean isApplied(Form form) {
    return form instanceof Form.Call call
        ? call.function() instanceof Form.Name
        : form instanceof Form.Entry entry && entry.array() instanceof Form.Name;
  }

  private boolean isIndex(Form form, int position) {
    return position > 0
        && (form instanceof Form.Entry
            || (form instanceof Form.Call call && call.ofSequence())
            || (form instanceof Form.Scoped scoped && scoped.domain() instanceof Form.Range));
  }

  /** A side, a summand, an exponent or an argument: what a lost sign or factor stands before. */
  private static boolean isTerm(Place place) {
    return place.isSide()
        || place.isUnder(Op.EXP)
        || place.isUnder(Op.LOG)
        || place.isUnder(Op.SQRT)
        || (place.isUnder(Op.POWER) && place.position == 1)
        || ((place.isUnder(Op.ADD) || place.isUnder(Op.SUBTRACT)) && !isSum(place.form));
  }

  private static boolean isSum(Form form) {
    return form.is(Op.ADD) || form.is(Op.SUBTRACT);
  }

  private void relations(Place place, Form.Chain chain) {
    for (int i = 0; i < chain.relations().size(); i++) {
      Op old = chain.relations().get(i);
      List<Op> others =
          switch (old) {
            case AT_MOST -> List.of(Op.AT_LEAST);
            case AT_LEAST -> List.of(Op.AT_MOST);
            case LESS -> List.of(Op.AT_MOST, Op.GREATER);
            case GREATER -> List.of(Op.AT_LEAST, Op.LESS);
            case EQUAL -> List.of(Op.AT_MOST, Op.AT_LEAST);
            default -> List.of();
          };
      for (Op other : others) {
        List<Op> relations = new ArrayList<>(chain.relations());
        relations.set(i, other);
        add(
            new Edit(
                Diagnosis.Kind.RELATION,
                Form.relation(chain.part(i), old, chain.part(i + 1)),
                Form.relation(chain.part(i), other, chain.part(i + 1)),
                place.whole(new Form.Chain(chain.parts(), relations))));
      }
    }
  }

  private void constant(Place place, Rational value) {
    boolean isExponent = place.isUnder(Op.POWER) && place.position == 1;
    List<Rational> values = new ArrayList<>(List.of(value.shiftLeft(1)));
    if (!value.isInteger()
        || value.multiply(HALF).isInteger()
        || value.abs().equals(Rational.ONE)) {
      values.add(value.multiply(HALF));
    }
    Rational unit = Rational.of(BigInteger.ONE, value.denominator());
    values.addAll(
        value.isInteger()
            ? List.of(value.add(Rational.ONE), value.subtract(Rational.ONE), Rational.ONE)
            : List.of(value.reciprocal(), Rational.ONE, value.add(unit), value.subtract(unit)));
    values.add(value.shiftLeft(2));
    values.addAll(solver.values(other -> place.whole(new Form.Numeral(other))));
    // A zero factor or exponent would drop a part, which is more than one symbol.
    values.removeIf(
        other -> other.signum() * value.signum() < 0 || (other.isZero() && !place.isSide()));
    values.forEach(
        other ->
            replace(
                isExponent ? Diagnosis.Kind.EXPONENT : Diagnosis.Kind.CONSTANT,
                place,
                new Form.Numeral(other)));
    if (isExponent
        || (isTerm(place) && place.position == 0)
        || place.isSide()
        || value.signum() < 0) {
      replace(
          isExponent ? Diagnosis.Kind.EXPONENT : Diagnosis.Kind.CONSTANT,
          place,
          new Form.Numeral(value.negate()));
    }
  }

  private void term(Place place) {
    Form form = place.form;
    // A side that is negated makes many an inequality true, and tells nothing.
    boolean isBound =
        place.isSide()
            && !((Form.Chain) place.parent.orElseThrow().form).relations().contains(Op.EQUAL);
    if (!isSum(form)
        && !isBound
        && (place.position == 0 || !(place.isUnder(Op.ADD) || place.isUnder(Op.SUBTRACT)))) {
      Form negated = negated(form);
      add(new Edit(Diagnosis.Kind.SIGN, form, negated, place.whole(negated)));
    }
    List<Rational> factors = new ArrayList<>(List.of(Rational.TWO, HALF));
    factors.addAll(solver.values(factor -> place.whole(scaled(form, factor))));
    factors.removeIf(factor -> factor.signum() <= 0);
    factors.forEach(factor -> replace(Diagnosis.Kind.FACTOR, place, scaled(form, factor)));
  }

  private static Form negated(Form form) {
    if (form instanceof Form.Numeral numeral) {
      return new Form.Numeral(numeral.value().negate());
    } else if (form.is(Op.MULTIPLY) || form.is(Op.DIVIDE)) {
      return with(form, 0, negated(form.part(0)));
    }
    return form.is(Op.NEGATE) ? form.part(0) : Form.of(Op.NEGATE, form);
  }

  private static Form scaled(Form form, Rational factor) {
    return form.is(Op.MULTIPLY) || form.is(Op.NEGATE)
        ? with(form, 0, scaled(form.part(0), factor))
        : form instanceof Form.Numeral numeral
            ? new Form.Numeral(numeral.value().multiply(factor))
            : with(Form.of(Op.MULTIPLY, ONE, form), 0, new Form.Numeral(factor));
  }

  /** An exponent that is off by one, or a square that was lost. */
  private void exponent(Place place) {
    Form form = place.form;
    if (place.isUnder(Op.POWER)) {
      if (place.position == 1 && !(form instanceof Form.Numeral)) {
        replace(Diagnosis.Kind.EXPONENT, place, shifted(form, 1));
        replace(Diagnosis.Kind.EXPONENT, place, shifted(form, -1));
      }
    } else if (place.parent.isPresent()
        && !place.isUnder(Op.SQRT)
        && (form instanceof Form.Name
            || form instanceof Form.Call
            || form instanceof Form.Entry
            || form instanceof Form.Usage
            || form.is(Op.LOG)
            || form.is(Op.ABS)
            || (form.is(Op.DIVIDE) && place.isSide())
            || (isSum(form) && (place.isUnder(Op.MULTIPLY) || place.isUnder(Op.DIVIDE))))) {
      replace(Diagnosis.Kind.FACTOR, place, Form.of(Op.POWER, form, Form.number(2)));
    }
  }

  /**
   * A factor such as n or η that was lost, a factor too many, or a root that was lost or is too
   * many.
   */
  private void letter(Place place) {
    Form form = place.form;
    if (form instanceof Form.Name && !place.isUnder(Op.POWER) && !place.isUnder(Op.SQRT)) {
      replace(Diagnosis.Kind.LETTER, place, Form.of(Op.SQRT, form));
      if (place.isUnder(Op.MULTIPLY) || place.isUnder(Op.DIVIDE)) {
        replace(Diagnosis.Kind.LETTER, place, ONE);
      }
    } else if (form.is(Op.SQRT)) {
      replace(Diagnosis.Kind.LETTER, place, form.part(0));
    }
    namesakes(form).forEach(other -> replace(Diagnosis.Kind.LETTER, place, other));
    for (String factor : isTerm(place) && !isSum(form) ? numbers : List.<String>of()) {
      Form name = new Form.Name(factor);
      boolean isThere = !integers.contains(factor) && form.all().anyMatch(name::equals);
      if (!isThere && !form.equals(name) && !goal.parts().contains(name)) {
        replace(Diagnosis.Kind.LETTER, place, product(name, form));
      }
      if (!form.equals(name)) {
        replace(Diagnosis.Kind.LETTER, place, Form.of(Op.DIVIDE, form, name));
      }
    }
  }

  /** The same entry of another array. Only an equation that then holds speaks for such a change. */
  private Stream<Form> namesakes(Form form) {
    boolean inEquation =
        goal instanceof Form.Chain chain && chain.relations().equals(List.of(Op.EQUAL));
    List<Form> parts = form.parts();
    return inEquation && isApplied(form)
        ? goal.all()
            .filter(Edits::isApplied)
            .filter(
                other ->
                    other.parts().stream().skip(1).toList().equals(parts.subList(1, parts.size())))
            .distinct()
        : Stream.empty();
  }

  private static Form product(Form factor, Form form) {
    return form.is(Op.MULTIPLY) || form.is(Op.DIVIDE)
        ? with(form, 0, product(factor, form.part(0)))
        : with(Form.of(Op.MULTIPLY, factor, ONE), 1, form);
  }

  private void index(Place place) {
    replace(Diagnosis.Kind.INDEX, place, shifted(place.form, 1));
    replace(Diagnosis.Kind.INDEX, place, shifted(place.form, -1));
    Place name = isSum(place.form) ? place.part(0) : place;
    if (name.form instanceof Form.Name) {
      Stream.concat(bound(place), integers.stream())
          .forEach(other -> replace(Diagnosis.Kind.INDEX, name, new Form.Name(other)));
    }
  }

  private static Stream<String> bound(Place place) {
    return Stream.iterate(place.parent, Optional::isPresent, above -> above.flatMap(Place::parent))
        .map(above -> above.orElseThrow().form)
        .filter(Form.Scoped.class::isInstance)
        .map(form -> ((Form.Scoped) form).variable());
  }

  private static Form shifted(Form form, int by) {
    if (form instanceof Form.Numeral numeral) {
      return new Form.Numeral(numeral.value().add(Rational.of(by)));
    }
    boolean hasOffset = isSum(form) && form.part(1) instanceof Form.Numeral;
    Rational offset = hasOffset ? ((Form.Numeral) form.part(1)).value() : Rational.ZERO;
    offset = (form.is(Op.SUBTRACT) ? offset.negate() : offset).add(Rational.of(by));
    Form base = hasOffset ? form.part(0) : form;
    return offset.isZero()
        ? base
        : Form.of(offset.signum() > 0 ? Op.ADD : Op.SUBTRACT, base, new Form.Numeral(offset.abs()));
  }

  /** Names the smallest part around the change that is no bare symbol and occurs only once. */
  private void replace(Diagnosis.Kind kind, Place place, Form other) {
    boolean isClear =
        place.form.size() > 1
            && goal.all().filter(place.form::equals).count() == 1
            && place
                .parent
                .filter(above -> isIndex(above.form, place.position) || above.form.is(Op.POWER))
                .isEmpty();
    if (isClear || place.isSide() || place.parent.isEmpty()) {
      add(new Edit(kind, place.form, other, place.whole(other)));
    } else {
      replace(kind, place.parent.get(), place.inParent(other));
    }
  }

  /** Nobody meant to write the same on both sides, or a sum that has nothing to run over. */
  private void add(Edit edit) {
    if (!edit.goal.equals(goal)
        && idleSums(edit.goal) <= idleSums(goal)
        && !(edit.goal instanceof Form.Chain && edit.goal.part(0).equals(edit.goal.part(1)))) {
      found.putIfAbsent(edit.goal, edit);
    }
  }

  /** Those that are empty, and those whose index picks nothing. */
  private static long idleSums(Form form) {
    return form.all()
        .filter(
            part ->
                part instanceof Form.Scoped sum
                    && sum.domain() instanceof Form.Range range
                    && (sum.body().all().noneMatch(new Form.Name(sum.variable())::equals)
                        || (range.parts().size() == 2
                            && shifted(range.parts().get(1), 1).equals(range.parts().get(0)))))
        .count();
  }

  /** The form with another part. A factor, a divisor or an exponent that became 1 is left out. */
  private static Form with(Form form, int position, Form part) {
    List<Form> parts = new ArrayList<>(form.parts());
    parts.set(position, part);
    List<Form> rest = parts.subList(1, parts.size());
    if (form instanceof Form.Operation operation) {
      boolean neutral =
          part.equals(ONE)
              && (form.is(Op.MULTIPLY)
                  || (position == 1 && (form.is(Op.DIVIDE) || form.is(Op.POWER))));
      if (form.is(Op.MULTIPLY) && position == 0 && part.equals(Form.number(-1))) {
        return Form.of(Op.NEGATE, parts.get(1));
      }
      return neutral ? parts.get(1 - position) : new Form.Operation(operation.op(), parts);
    } else if (form instanceof Form.Chain chain) {
      return new Form.Chain(parts, chain.relations());
    } else if (form instanceof Form.Usage usage) {
      return new Form.Usage(usage.notion(), parts);
    } else if (form instanceof Form.Call call) {
      return new Form.Call(parts.get(0), rest, call.ofSequence());
    } else if (form instanceof Form.Scoped scoped) {
      return new Form.Scoped(
          scoped.word(),
          scoped.variable(),
          scoped.domain() instanceof Form.Range ? new Form.Range(rest) : scoped.domain(),
          parts.get(0));
    }
    return new Form.Entry(parts.get(0), rest);
  }
}
