package org.hardplus.checker.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/**
 * Derives the formula that says a term is defined, given that its variables have their types.
 * Conditions that hold on sight, such as that 2 is not zero or that n + 1 is an integer, are left
 * out.
 */
public final class Definedness {
  private final Map<Head.Variable, Type> freeTypes = new HashMap<>();

  /** The types of the enclosing binders, the innermost last. */
  private final List<Type> boundTypes = new ArrayList<>();

  /** If present, what is asked of each part in place of being defined. */
  private final Optional<UnaryOperator<Term>> demand;

  private Definedness(List<Parameter> variables, Optional<UnaryOperator<Term>> demand) {
    this.demand = demand;
    Work.spend(5L * variables.size());
    variables.forEach(variable -> freeTypes.put(variable.variable(), variable.type()));
  }

  public static Term of(Term term, List<Parameter> variables) {
    return new Definedness(variables, Optional.empty()).condition(term, Type.REAL);
  }

  /** That each part meets the demand, wherever that part has to be defined. */
  public static Term throughout(Term term, List<Parameter> variables, UnaryOperator<Term> demand) {
    return new Definedness(variables, Optional.of(demand)).condition(term, Type.REAL);
  }

  /** The formula that says a value without free variables is defined and has the type. */
  public static Term ofValue(Term value, Type type) {
    return new Definedness(List.of(), Optional.empty()).condition(value, type);
  }

  private Term condition(Term term, Type type) {
    Set<Term> conditions = new LinkedHashSet<>();
    collect(term, type, conditions);
    return Terms.all(List.copyOf(conditions));
  }

  private Term conditionUnder(List<Type> binders, Term body, Type type) {
    boundTypes.addAll(binders);
    Term condition = condition(body, type);
    boundTypes.subList(boundTypes.size() - binders.size(), boundTypes.size()).clear();
    return condition;
  }

  /** Adds the conditions for a term to be defined and to have the type. */
  private void collect(Term term, Type type, Set<Term> conditions) {
    Work.spend(10);
    if (type instanceof Type.Function function) {
      Term inside = conditionUnder(type.domain(), Terms.insideFunction(term), type.result());
      // A function that is only passed along is asked for nothing: E itself is no expectation.
      boolean passed =
          demand.isPresent() && Terms.plainHead(term).orElse(Op.FALSE) instanceof Head.Variable;
      conditions.add(passed ? Terms.TRUE : function.throughout(inside));
      return;
    }
    if (term.head() instanceof Op op) {
      collectOperation(op, term, conditions);
    } else if (term.head() instanceof Binder binder) {
      collectBinder(binder, term, conditions);
    } else {
      List<Type> parameters =
          term.head() instanceof Named named ? named.parameterTypes() : typeOf(term).domain();
      for (int i = 0; i < parameters.size(); i++) {
        collect(term.argument(i), parameters.get(i), conditions);
      }
      if (term.head() instanceof Definition definition && demand.isEmpty()) {
        addConjuncts(definition.domain(term.arguments()), conditions);
      }
    }
    if (demand.isPresent()) {
      addConjuncts(demand.get().apply(term), conditions);
    } else if (!evidentlyHas(term, type)) {
      conditions.add(type.contains(term));
    }
  }

  private static void addConjuncts(Term formula, Set<Term> conditions) {
    Work.spend(10);
    if (formula.is(Op.AND)) {
      formula.arguments().forEach(part -> addConjuncts(part, conditions));
    } else {
      conditions.add(formula);
    }
  }

  private void collectBinder(Binder binder, Term term, Set<Term> conditions) {
    List<Term> arguments = new ArrayList<>(term.arguments().subList(0, binder.ranged() ? 2 : 0));
    arguments.forEach(limit -> collect(limit, Type.INT, conditions));
    Term body = conditionUnder(List.of(binder.type()), term.body(), Type.REAL);
    if (!body.is(Op.TRUE)) {
      arguments.add(body);
      Binder throughout =
          new Binder(Binder.Kind.FORALL, binder.name(), binder.type(), binder.ranged());
      conditions.add(Term.of(throughout, arguments));
    }
  }

  private void collectOperation(Op op, Term term, Set<Term> conditions) {
    // The first argument of these decides whether the others are needed.
    boolean guarded = op == Op.AND || op == Op.IMPLIES || op == Op.OR || op == Op.IF;
    for (Term argument : guarded ? term.arguments().subList(0, 1) : term.arguments()) {
      collect(argument, Type.unrestricted(argument.sort()), conditions);
    }
    conditions.addAll(guarded || demand.isEmpty() ? domain(op, term) : List.of());
  }

  private List<Term> domain(Op op, Term term) {
    return switch (op) {
      case AND, IMPLIES -> List.of(where(term.argument(0), term.argument(1)));
      case OR -> List.of(where(Op.NOT.of(term.argument(0)), term.argument(1)));
      case IF ->
          List.of(
              where(term.argument(0), term.argument(1)),
              where(Op.NOT.of(term.argument(0)), term.argument(2)));
      case DIVIDE -> List.of(signCondition(Op.UNEQUAL, term.argument(1)));
      case LOG -> List.of(signCondition(Op.GREATER, term.argument(0)));
      case SQRT -> List.of(signCondition(Op.AT_LEAST, term.argument(0)));
      case POWER -> List.of(powerDomain(term.argument(0), term.argument(1)));
      case ADD, SUBTRACT, MULTIPLY, NEGATE, EXP, SOFT, SUP -> List.of(Terms.TRUE);
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH -> List.of(Terms.TRUE);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST -> List.of(Terms.TRUE);
      case INTEGER, TRUE, FALSE, NOT -> List.of(Terms.TRUE);
    };
  }

  private Term where(Term guard, Term part) {
    return Terms.implies(guard, condition(part, Type.REAL));
  }

  /** Each relation that is asked for holds of a positive literal. */
  private static Term signCondition(Op relation, Term term) {
    return isPositiveLiteral(term) ? Terms.TRUE : relation.of(term, Terms.ZERO);
  }

  private static boolean isPositiveLiteral(Term term) {
    return Terms.literal(term).filter(value -> value.signum() > 0).isPresent();
  }

  private Term powerDomain(Term base, Term exponent) {
    boolean whole = evidentlyHas(exponent, Type.INT);
    if (isPositiveLiteral(base) || (whole && isPositiveLiteral(exponent))) {
      return Terms.TRUE;
    }
    Term asWholePower =
        Op.OR.of(Op.AT_LEAST.of(exponent, Terms.ZERO), Op.UNEQUAL.of(base, Terms.ZERO));
    Term asRealPower =
        Op.OR.of(
            Op.GREATER.of(base, Terms.ZERO),
            Op.AND.of(Op.EQUAL.of(base, Terms.ZERO), Op.GREATER.of(exponent, Terms.ZERO)));
    return whole
        ? asWholePower
        : Op.OR.of(asRealPower, Op.AND.of(Op.INTEGER.of(exponent), asWholePower));
  }

  /** The type of the variable or the table's entries at the head; anything else counts as real. */
  private Type typeOf(Term term) {
    if (term.head() instanceof Table table) {
      return table.entryType();
    }
    if (term.head() instanceof Head.Bound bound) {
      return boundTypes.get(boundTypes.size() - 1 - bound.index());
    }
    if (term.head() instanceof Head.Variable variable) {
      return Optional.ofNullable(freeTypes.get(variable))
          .orElseThrow(() -> new Rejection(variable.name() + " has no declared type"));
    }
    return Type.REAL;
  }

  /** Whether the form of a term shows that it has the type wherever it is defined. */
  private boolean evidentlyHas(Term term, Type type) {
    if (type.equals(Type.REAL)) {
      return true;
    }
    Work.spend(10);
    if (term.head() instanceof Head.Literal literal) {
      return holds(type, literal.value());
    }
    if (term.head() instanceof Op op) {
      return switch (op) {
        case ADD, SUBTRACT, MULTIPLY, NEGATE, ABS, MIN, MAX, HARD ->
            type.equals(Type.INT)
                && term.arguments().stream().allMatch(part -> evidentlyHas(part, type));
        case FLOOR, CEIL -> type.equals(Type.INT);
        case THRESH -> includes(type, Type.BIT);
        case IF -> evidentlyHas(term.argument(1), type) && evidentlyHas(term.argument(2), type);
        case DIVIDE, POWER, EXP, LOG, SQRT, SOFT, SUP -> false;
        case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, INTEGER -> false;
        case TRUE, FALSE, NOT, AND, OR, IMPLIES -> false;
      };
    }
    return includes(type, typeOf(term).result());
  }

  private static boolean includes(Type wide, Type narrow) {
    return wide.equals(narrow)
        || (wide.equals(Type.INT) && narrow.equals(Type.NAT))
        || (narrow instanceof Type.Range range
            && holds(wide, range.least())
            && holds(wide, range.greatest()));
  }

  /** Whether a type of integers holds the value. */
  private static boolean holds(Type type, Rational value) {
    return value.isInteger()
        && (!type.equals(Type.NAT) || value.signum() >= 0)
        && (!(type instanceof Type.Range range)
            || (range.least().compareTo(value) <= 0 && value.compareTo(range.greatest()) <= 0));
  }
}
