package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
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
    String name =
        Printer.unusedName(
            binder.name(),
            taken -> point.variables().stream().anyMatch(other -> other.name().equals(taken)));
    Parameter index = new Parameter(name, Type.INT);
    return new UndefinedSearch(
            point.with(index, Terms.number(value)),
            with(indices, new Index(index.variable(), value)),
            path,
            insideDefinition)
        .into(term.arguments().size() - 1)
        .find(Substitution.instantiate(term.body(), List.of(index.variable().term())));
  }

  /** The call is of a def, a table or a function variable. */
  private Optional<Undefinedness> inCall(Term call) {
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
    if (!point.isUndefined(argument)
        && point.truth(Definedness.ofValue(point.at(argument), type)) != Truth.FALSE) {
      return Optional.empty();
    }
    if (type.arity() > 0) {
      return here(term, role + " is not a function of type " + type);
    }
    String wanted = type.equals(Type.INT) ? "an integer" : "of type " + type;
    return into(position)
        .find(argument)
        .or(() -> here(term, role + " is " + shown(argument) + ", which is not " + wanted));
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
