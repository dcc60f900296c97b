package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Undefinedness.Index;

/** A place on the way down to an undefined subterm. The kernel's formula judges every step. */
record UndefinedSearch(
    Valuation point, List<Index> indices, List<Integer> path, boolean insideDefinition) {

  private static final int SHOWN_DIGITS = 6;
  private static final int MAX_TRIED_VALUES = 12;

  Optional<Undefinedness> find(Term term) {
    if (!point.isUndefined(term)) {
      return Optional.empty();
    }
    if (term.head() instanceof Op op) {
      return inOperation(op, term).or(() -> here(term, outsideDomain(op, term)));
    }
    Optional<Undefinedness> found =
        term.head() instanceof Binder binder ? inBinding(binder, term) : inCall(term);
    return found.or(() -> here(term, "a part of it is undefined"));
  }

  private Optional<Undefinedness> inOperation(Op op, Term term) {
    for (int i = 0; i < term.arguments().size(); i++) {
      Optional<Undefinedness> found =
          isReached(op, term, i) ? into(i).find(term.argument(i)) : Optional.empty();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private boolean isReached(Op op, Term term, int position) {
    boolean guarded = op == Op.AND || op == Op.OR || op == Op.IMPLIES || op == Op.IF;
    Truth skipping = op == Op.OR || position == 2 ? Truth.TRUE : Truth.FALSE;
    return position == 0 || !guarded || point.truth(term.argument(0)) != skipping;
  }

  private String outsideDomain(Op op, Term term) {
    Term first = term.argument(0);
    return switch (op) {
      case DIVIDE -> "division by zero";
      case LOG -> "log needs a positive number, and is given " + shown(first);
      case SQRT -> "sqrt needs a number that is not negative, and is given " + shown(first);
      case POWER ->
          point.truth(Op.EQUAL.of(first, Terms.ZERO)) == Truth.TRUE
              ? "zero to a negative power"
              : "a negative base needs an integer exponent, and is given " + shown(term.body());
      default -> "a part of it is undefined";
    };
  }

  private Optional<Undefinedness> inBinding(Binder binder, Term term) {
    Optional<Undefinedness> inLimits =
        binder.ranged()
            ? inArgument(term, 0, Type.INT, "the lower limit")
                .or(() -> inArgument(term, 1, Type.INT, "the upper limit"))
            : Optional.empty();
    return inLimits.or(
        () -> point.firstIndex(term, point::isUndefined).flatMap(at -> inBody(binder, term, at)));
  }

  private Optional<Undefinedness> inBody(Binder binder, Term term, Rational value) {
    Parameter index = index(binder.name());
    return at(index, value)
        .into(term.arguments().size() - 1)
        .find(Substitution.instantiate(term.body(), List.of(index.variable().term())));
  }

  private Parameter index(String name) {
    return new Parameter(
        Printer.unusedName(
            name,
            taken -> point.variables().stream().anyMatch(other -> other.name().equals(taken))),
        Type.INT);
  }

  private UndefinedSearch at(Parameter index, Rational value) {
    return new UndefinedSearch(
        point.with(index, Terms.number(value)),
        with(indices, new Index(index.variable(), value)),
        path,
        insideDefinition);
  }

  /** The call is of a def, a table or a function variable. */
  private Optional<Undefinedness> inCall(Term call) {
    Optional<Undefinedness> ofNotation = inNotation(call);
    if (ofNotation.isPresent()) {
      return ofNotation;
    }
    Optional<Parameter> function =
        point.variables().stream().filter(each -> each.variable().equals(call.head())).findFirst();
    String name = function.map(Parameter::name).orElseGet(() -> ((Named) call.head()).name());
    List<Type> types =
        function
            .map(each -> each.type().domain())
            .orElseGet(() -> ((Named) call.head()).parameterTypes());
    for (int i = 0; i < types.size(); i++) {
      Optional<Undefinedness> found =
          inArgument(call, i, types.get(i), "argument " + (i + 1) + " of " + name);
      if (found.isPresent()) {
        return found;
      }
    }
    return call.head() instanceof Definition definition
        ? new UndefinedSearch(point, indices, path, true).find(definition.unfold(call.arguments()))
        : Optional.empty();
  }

  private Optional<Undefinedness> inArgument(Term term, int position, Type type, String role) {
    Term argument = term.argument(position);
    if (type.arity() > 0) {
      return inFunction(term, position, type, role);
    } else if (!point.isUndefined(argument)
        && point.truth(Definedness.ofValue(point.at(argument), type)) != Truth.FALSE) {
      return Optional.empty();
    }

    String wanted = type.equals(Type.INT) ? "an integer" : "of type " + type;
    return into(position)
        .find(argument)
        .or(() -> here(term, role + " is " + shown(argument) + ", which is not " + wanted));
  }

  /** The calls in which the parser writes an entry, the greatest of a range or a series. */
  private Optional<Undefinedness> inNotation(Term call) {
    Optional<Term> binding = Extremum.of(call).map(Extremum::binding);
    if (binding.isPresent()) {
      Term attained = binding.get();
      return new UndefinedSearch(point, indices, path, true)
          .find(attained)
          .or(
              () ->
                  here(
                      Extremum.of(call).orElseThrow().isOfNegation() ? Op.NEGATE.of(call) : call,
                      ((Binder) attained.head()).ranged()
                          ? "its range is empty"
                          : "a part of it is undefined"));
    } else if (calls(call, "entry_of")
        && !point.isUndefined(call.body())
        && point.truth(Terms.inRange(call.body(), Terms.ONE, call.argument(0))) == Truth.FALSE) {
      return here(
          call,
          "the index is "
              + shown(call.body())
              + ", and the dimension is "
              + shown(call.argument(0)));
    } else if (calls(call, "is_dimension")) {
      return here(call, "a dimension must be at least 1, and is " + shown(call.body()));
    } else if (calls(call, "limit_of")) {
      return new UndefinedSearch(point, indices, path, true)
          .find(Substitution.apply(call.body(), List.of(Evaluable.SAMPLE)))
          .or(() -> here(call, "the series has no sum"));
    }
    return Optional.empty();
  }

  private static boolean calls(Term term, String name) {
    return Prelude.named(name).contains(term.head());
  }

  /** A vector has few entries and a point few outcomes, so the first few arguments are tried. */
  private Optional<Undefinedness> inFunction(Term call, int position, Type type, String role) {
    Term function = call.argument(position);
    if (point.truth(Definedness.ofValue(point.at(function), type)) != Truth.FALSE) {
      return Optional.empty();
    }
    return into(position)
        .amongValues(function)
        .or(() -> here(call, role + " is not a function of type " + type));
  }

  private Optional<Undefinedness> amongValues(Term function) {
    if (!(function.head() instanceof Binder binder) || binder.kind() != Binder.Kind.FUN) {
      return find(function);
    }
    boolean outcome = binder.name().equals(Background.OUTCOME.name());
    for (int value = 1;
        value <= MAX_TRIED_VALUES && binder.type().arity() == 0 && function.sort().arity() <= 2;
        value++) {
      Parameter index =
          outcome ? new Parameter(binder.name(), Type.REAL) : index(binder.name().replace("#", ""));
      Optional<Undefinedness> found =
          at(index, Rational.of(value))
              .amongValues(
                  Substitution.instantiate(function.body(), List.of(index.variable().term())));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private String shown(Term number) {
    return point
        .digits(number, SHOWN_DIGITS)
        .map(digits -> (digits.exact().isEmpty() ? "about " : "") + digits)
        .orElseGet(number::toString);
  }

  private UndefinedSearch into(int position) {
    return insideDefinition
        ? this
        : new UndefinedSearch(point, indices, with(path, position), false);
  }

  private Optional<Undefinedness> here(Term term, String reason) {
    return Optional.of(new Undefinedness(term, indices, reason, path));
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
