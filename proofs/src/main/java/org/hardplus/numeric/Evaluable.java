package org.hardplus.numeric;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/**
 * Rewrites a term into an equal one that the kernel's evaluator can run through. That evaluator
 * knows no supremum, and no quantifier but over a finite range. What cannot be rewritten stays.
 */
final class Evaluable {
  private static final int MAX_RANGE = 100_000;
  private static final int MAX_STEPS = 2_000_000;

  /** Where a quantifier over all integers is tried, as the terms of a series up to here. */
  static final Term SAMPLE = Terms.number(64);

  private static final Set<Term> DOMAIN_OF_PI = domainOfPi();

  private final Oracle oracle;
  private final Map<Definition, Boolean> plainDefinitions = new HashMap<>();
  private final MatrixPowers powers = new MatrixPowers();
  private int opened;
  private int steps;

  private Evaluable(Oracle oracle) {
    this.oracle = oracle;
  }

  static Term of(Term term, Oracle oracle) {
    return new Evaluable(oracle).unrolled(term);
  }

  private static Set<Term> domainOfPi() {
    Set<Term> parts = new HashSet<>();
    List<Term> left =
        new ArrayList<>(List.of(Work.countedApart(() -> Definedness.of(Pi.TERM, List.of()))));
    while (!left.isEmpty()) {
      Term part = left.remove(0);
      parts.add(part);
      left.addAll(part.is(Op.AND) ? part.arguments() : List.of());
    }
    return Set.copyOf(parts);
  }

  private boolean isPlain(Term term) {
    if (term.is(Op.SUP) || isUnbounded(term)) {
      return false;
    }
    return (!(term.head() instanceof Definition definition) || isPlain(definition))
        && term.arguments().stream().allMatch(this::isPlain);
  }

  private boolean isPlain(Definition definition) {
    Boolean plain = plainDefinitions.get(definition);
    if (plain == null) {
      plain = definition.equals(Pi.TERM.head()) || isPlain(definition.body());
      plainDefinitions.put(definition, plain);
    }
    return plain;
  }

  private static boolean isUnbounded(Term term) {
    return term.head() instanceof Binder binder
        && binder.kind().isQuantifier()
        && !binder.ranged()
        && !(binder.type() instanceof Type.Range);
  }

  private static boolean calls(Term term, String name) {
    return Prelude.named(name).contains(term.head());
  }

  private Term unrolled(Term term) {
    LimitException.check("the number of terms to write out", ++steps, MAX_STEPS);
    if (isPlain(term)) {
      return term;
    } else if (DOMAIN_OF_PI.contains(term)) {
      return Terms.TRUE;
    }
    Optional<Extremum> extremum = Extremum.of(term);
    if (extremum.isPresent()
        || term.is(Op.SUP)
        || calls(term, "limit_of")
        || calls(term, "has_limit")
        || calls(term, "has_sup")) {
      return extremum
          .flatMap(found -> greatest(found.binding()))
          .or(() -> asked(term))
          .orElse(term);
    } else if (term.head() instanceof Binder binder) {
      return isUnbounded(term) ? unbounded(binder, term) : bounded(binder, term);
    } else if (term.head() instanceof Definition definition) {
      return call(definition, term);
    }
    return isGuarded(term)
        ? guarded(term, this::unrolled)
        : Term.of(term.head(), term.arguments().stream().map(this::unrolled).toList());
  }

  private Optional<Term> asked(Term term) {
    return term.hasVariables() ? Optional.empty() : oracle.equal(term);
  }

  private Term call(Definition definition, Term term) {
    boolean power = calls(term, "matrix_power");
    if (power || isPlain(definition)) {
      Term call = Term.of(definition, term.arguments().stream().map(this::unrolled).toList());
      if (power) {
        return whole(call.argument(2))
            .filter(
                k ->
                    k.signum() >= 0
                        && !call.argument(1).hasVariables()
                        && !call.argument(0).hasVariables())
            .map(
                k ->
                    Term.of(
                        powers.of(call.argument(0), call.argument(1), k.numerator()),
                        call.arguments().subList(3, 5)))
            .orElse(term);
      } else if (isPlain(call)) {
        return call;
      }
    }
    return unrolled(definition.unfold(term.arguments()));
  }

  private static boolean isGuarded(Term term) {
    return term.is(Op.AND) || term.is(Op.OR) || term.is(Op.IMPLIES) || term.is(Op.IF);
  }

  /** Without the parts that a decided part makes needless. */
  private Term guarded(Term term, UnaryOperator<Term> rewrite) {
    Term guard = decided(rewrite.apply(term.argument(0)));
    Term absorbing = term.is(Op.AND) ? Terms.FALSE : Terms.TRUE;
    if (guard.is(Op.TRUE) || guard.is(Op.FALSE)) {
      boolean first = guard.is(Op.TRUE) != term.is(Op.OR);
      return first || term.is(Op.IF) ? rewrite.apply(term.argument(first ? 1 : 2)) : absorbing;
    } else if (term.is(Op.IF)) {
      return Op.IF.of(guard, rewrite.apply(term.argument(1)), rewrite.apply(term.body()));
    }
    Term rest = decided(rewrite.apply(term.body()));
    return rest.equals(absorbing) ? absorbing : Term.of(term.head(), List.of(guard, rest));
  }

  private Term decided(Term formula) {
    if (formula.hasVariables() || !formula.isClosed() || !isPlain(formula)) {
      return formula;
    }
    return switch (Refinement.truth(formula)) {
      case TRUE -> Terms.TRUE;
      case FALSE -> Terms.FALSE;
      case UNDECIDED -> formula;
    };
  }

  private Optional<Rational> whole(Term number) {
    return Terms.literal(number)
        .or(() -> number.hasVariables() ? Optional.empty() : Digits.exactly(unrolled(number)))
        .filter(Rational::isInteger);
  }

  private Head.Variable variable(Binder binder) {
    return new Head.Variable("unrolled#" + opened++, binder.type().sort());
  }

  private static Term at(Term binding, Term value) {
    return Substitution.instantiate(binding.body(), List.of(value));
  }

  /** The values of a finite range or type, if they are known. */
  private Optional<List<Term>> range(Term binding) {
    Binder binder = (Binder) binding.head();
    Optional<Type.Range> range =
        binder.type() instanceof Type.Range type
            ? Optional.of(type)
            : binder.ranged()
                ? whole(binding.argument(0))
                    .flatMap(
                        first ->
                            whole(binding.argument(1)).map(last -> new Type.Range(first, last)))
                : Optional.empty();
    return range.map(
        found -> {
          if (found.greatest().subtract(found.least()).compareTo(Rational.of(MAX_RANGE)) >= 0) {
            throw new LimitException(
                "a range that is written out may have " + MAX_RANGE + " points, not more");
          }
          return Stream.iterate(
                  found.least(), k -> k.compareTo(found.greatest()) <= 0, k -> k.add(Rational.ONE))
              .map(Terms::number)
              .toList();
        });
  }

  /** Its body is rewritten once if that is enough, and else for each value. */
  private Term bounded(Binder binder, Term term) {
    Head.Variable variable = variable(binder);
    Term body = unrolled(at(term, variable.term()));
    if (binder.kind() == Binder.Kind.FORALL && body.is(Op.TRUE)) {
      return body;
    }
    Optional<List<Term>> values = isPlain(body) ? Optional.empty() : range(term);
    return values
        .map(
            all ->
                joined(
                    binder.kind(), all.stream().map(value -> unrolled(at(term, value))).toList()))
        .orElseGet(
            () ->
                Terms.bind(
                    binder,
                    variable,
                    body,
                    term.arguments().subList(0, binder.ranged() ? 2 : 0).stream()
                        .map(this::unrolled)
                        .toArray(Term[]::new)));
  }

  private static Term joined(Binder.Kind kind, List<Term> parts) {
    return switch (kind) {
      case FORALL -> Terms.all(parts);
      case EXISTS -> parts.isEmpty() ? Terms.FALSE : balanced(Op.OR, parts);
      case SUM -> parts.isEmpty() ? Terms.ZERO : balanced(Op.ADD, parts);
      case PROD -> parts.isEmpty() ? Terms.ONE : balanced(Op.MULTIPLY, parts);
      case FUN -> throw new IllegalArgumentException("a function has no range");
    };
  }

  private static Term balanced(Op op, List<Term> parts) {
    int half = parts.size() / 2;
    return half == 0
        ? parts.get(0)
        : op.of(
            balanced(op, parts.subList(0, half)), balanced(op, parts.subList(half, parts.size())));
  }

  private Term unbounded(Binder binder, Term term) {
    Head.Variable variable = variable(binder);
    Term body = at(term, variable.term());
    Optional<List<Rational>> cases =
        binder.type().equals(Type.REAL) ? Keys.cases(List.of(body), variable) : Optional.empty();
    if (cases.isPresent()) {
      return joined(
          binder.kind(),
          cases.get().stream().map(value -> unrolled(at(term, Terms.number(value)))).toList());
    }
    Optional<Term> span =
        binder.type().equals(Type.INT) || binder.type().equals(Type.REAL)
            ? Keys.span(body, variable)
            : Optional.empty();
    if (span.isPresent()) {
      // Outside the range the body must be the same throughout, as a vector that is cut off is.
      Term outside = unrolled(denied(body, span.get()));
      if (!outside.mentions(variable)) {
        Term limits = span.get().body();
        Term within =
            Terms.bind(
                Binder.ranged(binder.kind(), binder.name()),
                variable,
                body,
                Op.CEIL.of(limits.argument(0).argument(0)),
                Op.FLOOR.of(limits.body().body()));
        return joined(binder.kind(), List.of(unrolled(within), outside));
      }
    }
    Term inside = unrolled(body);
    if (!inside.mentions(variable)) {
      return inside;
    }
    Term kept = Terms.bind(binder, variable, inside);
    return asked(term)
        .orElseGet(
            () ->
                binder.type().equals(Type.INT)
                    ? joined(binder.kind(), List.of(kept, unrolled(at(term, SAMPLE))))
                    : kept);
  }

  /** The term where the formula is false. */
  private Term denied(Term term, Term formula) {
    if (term.equals(formula)) {
      return Terms.FALSE;
    } else if (term.size() < formula.size()) {
      return term;
    } else if (isGuarded(term)) {
      return guarded(term, part -> denied(part, formula));
    }
    Term rebuilt =
        Term.of(term.head(), term.arguments().stream().map(part -> denied(part, formula)).toList());
    return rebuilt.is(Binder.Kind.FORALL) && rebuilt.body().is(Op.TRUE) ? Terms.TRUE : rebuilt;
  }

  /** Over a range, or over a set that is given by its members. */
  private Optional<Term> greatest(Term binding) {
    Head.Variable variable = variable((Binder) binding.head());
    Term guard = Extremum.guard(at(binding, variable.term()));
    return range(binding)
        .or(
            () ->
                Keys.members(guard, variable)
                    .map(members -> members.stream().map(Terms::number).toList()))
        .flatMap(
            values -> {
              List<Term> terms = new ArrayList<>();
              for (Term value : values) {
                Term instance = at(binding, value);
                Term meets =
                    decided(
                        unrolled(
                            Terms.all(
                                List.of(
                                    ((Binder) binding.head()).type().contains(value),
                                    Extremum.guard(instance)))));
                if (meets.is(Op.TRUE)) {
                  terms.add(unrolled(Extremum.value(instance)));
                } else if (!meets.is(Op.FALSE)) {
                  return Optional.empty();
                }
              }
              return terms.isEmpty() ? Optional.empty() : Optional.of(balanced(Op.MAX, terms));
            });
  }
}
