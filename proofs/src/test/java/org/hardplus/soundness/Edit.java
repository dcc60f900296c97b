package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;

/**
 * A small change to a statement, in a form that can be carried into its proof.
 *
 * @param place the part that changes
 * @param change what becomes of that part, or of a term like it
 * @param variables the statement's variables after the change
 */
record Edit(String kind, Term place, UnaryOperator<Term> change, List<Parameter> variables) {
  /** Stands for a dropped assumption. It is a relation, so a step can still combine it. */
  private static final Term NOTHING = Op.AT_MOST.of(Terms.ZERO, Terms.ZERO);

  private static final Map<Op, List<Op>> NEIGHBOURS =
      Map.ofEntries(
          Map.entry(Op.AT_MOST, List.of(Op.LESS, Op.LESS, Op.EQUAL, Op.GREATER)),
          Map.entry(Op.AT_LEAST, List.of(Op.GREATER, Op.GREATER, Op.EQUAL, Op.LESS)),
          Map.entry(Op.LESS, List.of(Op.AT_MOST, Op.AT_MOST, Op.UNEQUAL, Op.AT_LEAST)),
          Map.entry(Op.GREATER, List.of(Op.AT_LEAST, Op.AT_LEAST, Op.UNEQUAL, Op.AT_MOST)),
          Map.entry(Op.EQUAL, List.of(Op.LESS, Op.AT_MOST, Op.UNEQUAL)),
          Map.entry(Op.UNEQUAL, List.of(Op.AT_LEAST, Op.EQUAL)),
          Map.entry(Op.ADD, List.of(Op.SUBTRACT)),
          Map.entry(Op.SUBTRACT, List.of(Op.ADD)),
          Map.entry(Op.MULTIPLY, List.of(Op.DIVIDE)),
          Map.entry(Op.MIN, List.of(Op.MAX)),
          Map.entry(Op.MAX, List.of(Op.MIN)),
          Map.entry(Op.FLOOR, List.of(Op.CEIL)),
          Map.entry(Op.CEIL, List.of(Op.FLOOR)),
          Map.entry(Op.SOFT, List.of(Op.HARD)),
          Map.entry(Op.HARD, List.of(Op.SOFT)),
          Map.entry(Op.ABS, List.of(Op.HARD)),
          Map.entry(Op.AND, List.of(Op.OR)),
          Map.entry(Op.OR, List.of(Op.AND)));

  /** Nothing, if the statement has no part of the kind that the dice chose. */
  static Optional<Edit> draw(Statement statement, Dice dice) {
    List<Term> own = parts(statement.conditions());
    List<Parameter> variables = statement.variables();
    return switch (dice.below(8)) {
      case 0, 1 -> constant("constant", own, variables, dice);
      case 2 -> operation("relation", filter(own, Term::isRelation), variables, dice);
      case 3 -> operation("operation", filter(own, part -> !part.isRelation()), variables, dice);
      case 4 ->
          pick(filter(own, Term::isRelation), dice).map(place -> shift(place, variables, dice));
      case 5 ->
          pick(Formulas.conjuncts(Terms.all(statement.assumptions())), dice)
              .filter(place -> !place.is(Op.TRUE))
              .map(place -> new Edit("dropped assumption", place, any -> NOTHING, variables));
      case 6 -> pick(variables, dice).map(variable -> retype(variable, variables, dice));
      default ->
          dice.oneIn(2)
              ? constant("body of a def", inDefinitions(own), variables, dice)
              : operation("body of a def", inDefinitions(own), variables, dice);
    };
  }

  Statement apply(Statement statement) {
    Rewriting exact = new Rewriting(this, Rewriting.Reach.EXACT);
    List<Term> assumptions = statement.assumptions().stream().map(exact::apply).toList();
    return new Statement(
        variables,
        filter(assumptions, assumption -> !assumption.equals(NOTHING)),
        exact.apply(statement.goal()));
  }

  private static Optional<Edit> constant(
      String kind, List<Term> parts, List<Parameter> variables, Dice dice) {
    Predicate<Term> isLiteral = term -> Terms.literal(term).isPresent();
    return pick(filter(parts, part -> part.arguments().stream().anyMatch(isLiteral)), dice)
        .map(
            place -> {
              Term old = dice.pick(filter(place.arguments(), isLiteral));
              int position = place.arguments().indexOf(old);
              Term moved = Terms.number(Terms.literal(old).orElseThrow().add(step(dice)));
              return new Edit(kind, place, term -> with(term, position, moved), variables);
            });
  }

  private static Edit shift(Term relation, List<Parameter> variables, Dice dice) {
    Term step = Terms.number(step(dice));
    return new Edit(
        "constant", relation, term -> with(term, 1, Op.ADD.of(term.argument(1), step)), variables);
  }

  private static Rational step(Dice dice) {
    return Rational.parse(dice.word("1 -1 1 -1 1/2 -1/2 1/1000000000 -1/1000000000"));
  }

  private static Optional<Edit> operation(
      String kind, List<Term> parts, List<Parameter> variables, Dice dice) {
    return pick(filter(parts, part -> NEIGHBOURS.containsKey(part.head())), dice)
        .map(
            place -> {
              Op other = dice.pick(NEIGHBOURS.getOrDefault(place.head(), List.of()));
              return new Edit(kind, place, term -> Term.of(other, term.arguments()), variables);
            });
  }

  private static Edit retype(Parameter variable, List<Parameter> variables, Dice dice) {
    Type type = another(variable.type(), dice);
    List<Parameter> changed = new ArrayList<>(variables);
    changed.set(variables.indexOf(variable), new Parameter(variable.name(), type));
    Term value = variable.variable().term();
    Term before = variable.type().contains(value);
    Term after = type.contains(value).is(Op.TRUE) ? NOTHING : type.contains(value);
    return new Edit("type", before, term -> term.equals(before) ? after : term, changed);
  }

  private static Type another(Type type, Dice dice) {
    if (type instanceof Type.Function function) {
      return new Type.Function(function.domain(), another(function.result(), dice));
    } else if (type instanceof Type.Range range) {
      return dice.pick(
          List.of(
              Type.REAL,
              new Type.Range(range.least().subtract(Rational.ONE), range.greatest()),
              new Type.Range(range.least(), range.greatest().add(Rational.ONE))));
    }
    return type.equals(Type.INT) ? Type.REAL : Type.BIT;
  }

  static Term with(Term term, int position, Term argument) {
    List<Term> arguments = new ArrayList<>(term.arguments());
    arguments.set(position, argument);
    return Term.of(term.head(), arguments);
  }

  private static List<Term> inDefinitions(List<Term> parts) {
    List<Term> bodies = new ArrayList<>();
    for (Term part : parts) {
      if (part.head() instanceof Definition definition && !bodies.contains(definition.body())) {
        bodies.add(definition.body());
      }
    }
    List<Term> found = parts(bodies);
    if (!bodies.isEmpty()) {
      found.addAll(inDefinitions(found));
    }
    return found;
  }

  private static List<Term> parts(List<Term> terms) {
    Set<Term> parts = new LinkedHashSet<>();
    terms.forEach(term -> term.visit(parts::add));
    return new ArrayList<>(parts);
  }

  private static List<Term> filter(List<Term> terms, Predicate<Term> test) {
    return terms.stream().filter(test).toList();
  }

  private static <T> Optional<T> pick(List<T> choices, Dice dice) {
    return choices.isEmpty() ? Optional.empty() : Optional.of(dice.pick(choices));
  }
}
