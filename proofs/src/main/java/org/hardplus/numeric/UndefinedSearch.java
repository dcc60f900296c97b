package org.hardplus.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definedness;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Undefinedness.Index;

/** A place on the way down to an undefined subterm. The kernel's formula judges every step. */
record UndefinedSearch(List<Index> indices, List<Integer> path, boolean insideDefinition) {
  static final UndefinedSearch START = new UndefinedSearch(List.of(), List.of(), false);

  private static final int SHOWN_DIGITS = 6;

  Optional<Undefinedness> find(Term term) {
    if (!isUndefined(term)) {
      return Optional.empty();
    }
    if (term.head() instanceof Op op) {
      return inOperation(op, term).or(() -> here(term, outsideDomain(op, term)));
    }
    Optional<Undefinedness> found =
        term.head() instanceof Binder binder
            ? inBinding(binder, term)
            : inCall((Named) term.head(), term);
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
    return position == 0 || !guarded || Refinement.truth(closed(term.argument(0))) != skipping;
  }

  private String outsideDomain(Op op, Term term) {
    Term first = term.argument(0);
    return switch (op) {
      case DIVIDE -> "division by zero";
      case LOG -> "log needs a positive number, and is given " + shown(first);
      case SQRT -> "sqrt needs a number that is not negative, and is given " + shown(first);
      case POWER ->
          Refinement.truth(Op.EQUAL.of(closed(first), Terms.ZERO)) == Truth.TRUE
              ? "zero to a negative power"
              : "a negative base needs an integer exponent, and is given " + shown(term.body());
      default -> "a part of it is undefined";
    };
  }

  private Optional<Undefinedness> inBinding(Binder binder, Term term) {
    if (!binder.ranged()) {
      return binder.type() instanceof Type.Range range
          ? inBody(binder, term, range.least(), range.greatest())
          : Optional.empty();
    }
    Optional<Undefinedness> inLimits =
        inArgument(term, 0, Type.INT, "the lower limit")
            .or(() -> inArgument(term, 1, Type.INT, "the upper limit"));
    if (inLimits.isPresent()) {
      return inLimits;
    }
    return exact(term.argument(0))
        .flatMap(
            first -> exact(term.argument(1)).flatMap(last -> inBody(binder, term, first, last)));
  }

  /** Halves the range until only its first bad index is left. */
  private Optional<Undefinedness> inBody(Binder binder, Term term, Rational first, Rational last) {
    if (first.compareTo(last) < 0) {
      Rational middle = first.add(last).shiftLeft(-1).floor();
      Term firstHalf =
          Term.of(
              Binder.ranged(binder.kind(), binder.name()),
              List.of(Terms.number(first), Terms.number(middle), term.body()));
      return isUndefined(firstHalf)
          ? inBody(binder, term, first, middle)
          : inBody(binder, term, middle.add(Rational.ONE), last);
    }
    String name =
        Printer.unusedName(
            binder.name(),
            taken -> indices.stream().anyMatch(index -> index.variable().name().equals(taken)));
    Head.Variable variable = new Head.Variable(name, 0);
    return new UndefinedSearch(with(indices, new Index(variable, first)), path, insideDefinition)
        .into(term.arguments().size() - 1)
        .find(Substitution.instantiate(term.body(), List.of(variable.term())));
  }

  private Optional<Undefinedness> inCall(Named named, Term call) {
    for (int i = 0; i < call.arguments().size(); i++) {
      String role = "argument " + (i + 1) + " of " + named.name();
      Optional<Undefinedness> found = inArgument(call, i, named.parameterTypes().get(i), role);
      if (found.isPresent()) {
        return found;
      }
    }
    return named instanceof Definition definition
        ? new UndefinedSearch(indices, path, true).find(definition.unfold(call.arguments()))
        : Optional.empty();
  }

  private Optional<Undefinedness> inArgument(Term term, int position, Type type, String role) {
    Term argument = term.argument(position);
    if (Refinement.truth(Definedness.ofValue(closed(argument), type)) != Truth.FALSE) {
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

  private boolean isUndefined(Term term) {
    return Undefinedness.isDefined(closed(term)) == Truth.FALSE;
  }

  private Optional<Digits> digits(Term number) {
    try {
      return Optional.of(Digits.of(closed(number), SHOWN_DIGITS));
    } catch (ArithmeticException noEnclosure) {
      return Optional.empty();
    }
  }

  private Optional<Rational> exact(Term number) {
    return digits(number).flatMap(Digits::exact);
  }

  private String shown(Term number) {
    return digits(number)
        .map(digits -> (digits.exact().isEmpty() ? "about " : "") + digits)
        .orElseGet(number::toString);
  }

  private Term closed(Term term) {
    return Substitution.replace(
        term,
        indices.stream().map(Index::variable).toList(),
        indices.stream().map(index -> Terms.number(index.value())).toList());
  }

  private UndefinedSearch into(int position) {
    return insideDefinition ? this : new UndefinedSearch(indices, with(path, position), false);
  }

  private Optional<Undefinedness> here(Term term, String reason) {
    return Optional.of(new Undefinedness(term, indices, reason, path));
  }

  private static <T> List<T> with(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
