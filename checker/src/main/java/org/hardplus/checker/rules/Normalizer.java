package org.hardplus.checker.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/**
 * Calculation. Terms with the same normal form have the same value everywhere.
 *
 * <p>A number becomes a polynomial in numbered atoms. An atom is any other head applied to normal
 * forms, under binders too. A formula becomes a literal: twice the number of an atom, plus one if
 * negated. The atoms of formulas are {@code p > 0}, {@code p = 0}, {@code integer(p)}, {@code and},
 * {@code forall} and defined predicates.
 *
 * <p>In here 1/0 is 0, which makes 1/(ab) = (1/a)(1/b) hold everywhere. No verdict depends on that
 * choice, because every claim must also be shown to be defined.
 */
public final class Normalizer {
  public static final int TRUE = 0;
  public static final int FALSE = 1;

  /** Past this exponent a power of a sum stays an atom, as its expansion would be of no use. */
  private static final Rational MAX_EXPANDED_POWER = Rational.of(128);

  private static final Rational MAX_MONOMIAL_POWER = Rational.of(10_000);

  /** A formula among the arguments is its literal, as a constant. DIVIDE is 1 over its argument. */
  public record Atom(Head head, List<Polynomial> arguments) {
    public int literal(int position) {
      return arguments.get(position).constantTerm().intValueExact();
    }
  }

  private final List<Atom> atoms = new ArrayList<>();
  private final List<Term> origins = new ArrayList<>();
  private final Map<Atom, Integer> numbers = new HashMap<>();
  private final Map<Term, Polynomial> polynomials = new HashMap<>();
  private final Map<Term, Integer> literals = new HashMap<>();

  public Normalizer() {
    intern(Op.TRUE, List.of(), Terms.TRUE);
  }

  public Atom atom(int number) {
    return atoms.get(number);
  }

  /** The term in which an atom was first met. For a number other than 1/p, it is that atom. */
  public Term origin(int number) {
    return origins.get(number);
  }

  private int intern(Head head, List<Polynomial> arguments, Term origin) {
    return numbers.computeIfAbsent(
        new Atom(head, arguments),
        atom -> {
          Work.allocate(150 + 4L * arguments.size());
          atoms.add(atom);
          origins.add(origin);
          return atoms.size() - 1;
        });
  }

  public static int not(int literal) {
    return literal ^ 1;
  }

  private static Polynomial encode(int literal) {
    return Polynomial.constant(Rational.of(literal));
  }

  /** The normal form of a number or a function. */
  public Polynomial polynomial(Term term) {
    Polynomial known = polynomials.get(term);
    if (known == null) {
      known = calculate(term);
      polynomials.put(term, known);
    }
    return known;
  }

  /** The left side of a relation, or a subtraction, minus its right side. */
  public Polynomial difference(Term term) {
    return polynomial(term.argument(0)).subtract(polynomial(term.argument(1)));
  }

  private Polynomial calculate(Term term) {
    if (term.head() instanceof Head.Literal literal) {
      return Polynomial.constant(literal.value());
    }
    if (term.head() instanceof Table table
        && argumentsOf(term).stream().allMatch(Polynomial::isConstant)) {
      return Polynomial.constant(
          table.at(argumentsOf(term).stream().map(Polynomial::constantTerm).toList()));
    }
    if (!(term.head() instanceof Op op)) {
      return opaque(term);
    }
    return switch (op) {
      case ADD -> polynomial(term.argument(0)).add(polynomial(term.argument(1)));
      case SUBTRACT -> difference(term);
      case NEGATE -> polynomial(term.argument(0)).negate();
      case MULTIPLY -> polynomial(term.argument(0)).multiply(polynomial(term.argument(1)));
      case DIVIDE -> polynomial(term.argument(0)).multiply(reciprocal(term.argument(1)));
      case POWER -> power(term, false);
      case IF -> conditional(term);
      case EXP, LOG, SQRT, SOFT, ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, SUP -> opaque(term);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, INTEGER ->
          throw term.head().misplaced();
      case TRUE, FALSE, NOT, AND, OR, IMPLIES -> throw term.head().misplaced();
    };
  }

  private List<Polynomial> argumentsOf(Term term) {
    List<Polynomial> arguments = new ArrayList<>();
    for (Term argument : term.arguments()) {
      arguments.add(argument.isFormula() ? encode(literal(argument)) : polynomial(argument));
    }
    return List.copyOf(arguments);
  }

  private Polynomial opaque(Term term) {
    return Polynomial.variable(intern(term.head(), argumentsOf(term), term));
  }

  private Polynomial conditional(Term term) {
    int condition = literal(term.argument(0));
    if (condition == TRUE || condition == FALSE) {
      return polynomial(term.argument(condition == TRUE ? 1 : 2));
    }
    int negated = condition & 1;
    Polynomial taken = polynomial(term.argument(1 + negated));
    Polynomial other = polynomial(term.argument(2 - negated));
    return Polynomial.variable(
        intern(Op.IF, List.of(encode(condition - negated), taken, other), term));
  }

  /** A power, or with {@code inverted} its reciprocal. */
  private Polynomial power(Term term, boolean inverted) {
    Polynomial base = polynomial(term.argument(0));
    Polynomial exponent = polynomial(term.argument(1));
    Rational count = exponent.constantTerm();
    Rational limit = base.size() > 1 ? MAX_EXPANDED_POWER : MAX_MONOMIAL_POWER;
    if (!exponent.isConstant() || !count.isInteger() || count.abs().compareTo(limit) > 0) {
      return inverted ? reciprocal(opaque(term), term) : opaque(term);
    }
    Polynomial factor = (count.signum() < 0) == inverted ? base : reciprocal(term.argument(0));
    return factor.pow(count.abs().intValueExact());
  }

  /** Keeps the factors in which a denominator was written. */
  private Polynomial reciprocal(Term term) {
    Work.spend(10);
    if (term.is(Op.MULTIPLY)) {
      return reciprocal(term.argument(0)).multiply(reciprocal(term.argument(1)));
    }
    if (term.is(Op.DIVIDE)) {
      return reciprocal(term.argument(0)).multiply(polynomial(term.argument(1)));
    }
    return term.is(Op.POWER) ? power(term, true) : reciprocal(polynomial(term), term);
  }

  private Polynomial reciprocal(Polynomial value, Term origin) {
    if (value.isZero()) {
      return value;
    }
    Rational scale = leading(value).reciprocal();
    if (value.size() > 1) {
      return inverseAtom(value.scale(scale), origin).scale(scale);
    }
    Polynomial result = Polynomial.constant(scale);
    Monomial monomial = value.monomial(0);
    for (int i = 0; i < monomial.size(); i++) {
      Atom factor = atom(monomial.variable(i));
      Polynomial inverse =
          factor.head() == Op.DIVIDE
              ? factor.arguments().get(0)
              : inverseAtom(Polynomial.variable(monomial.variable(i)), origin);
      result = result.multiply(inverse.pow(monomial.exponent(i)));
    }
    return result;
  }

  private Polynomial inverseAtom(Polynomial denominator, Term origin) {
    return Polynomial.variable(intern(Op.DIVIDE, List.of(denominator), origin));
  }

  private static Rational leading(Polynomial polynomial) {
    return polynomial.coefficient(polynomial.size() - 1);
  }

  /** The normal form of a formula. */
  public int literal(Term formula) {
    Integer known = literals.get(formula);
    if (known == null) {
      known = decide(formula);
      literals.put(formula, known);
    }
    return known;
  }

  private int decide(Term formula) {
    if (formula.head() instanceof Binder binder) {
      int negated = binder.kind().isExistential() ? 1 : 0;
      int matrix = literal(Terms.matrix(formula)) ^ negated;
      Binder plain =
          Binder.typed(Binder.Kind.FORALL, binder.name(), Type.unrestricted(binder.type().sort()));
      boolean constant = matrix == TRUE || matrix == FALSE;
      return (constant ? matrix : 2 * intern(plain, List.of(encode(matrix)), formula)) ^ negated;
    }
    if (!(formula.head() instanceof Op op)) {
      return 2 * intern(formula.head(), argumentsOf(formula), formula);
    }
    return switch (op) {
      case TRUE -> TRUE;
      case FALSE -> FALSE;
      case NOT -> not(literal(formula.argument(0)));
      case AND -> both(literal(formula.argument(0)), literal(formula.argument(1)), formula);
      case OR ->
          not(both(not(literal(formula.argument(0))), not(literal(formula.argument(1))), formula));
      case IMPLIES ->
          not(both(literal(formula.argument(0)), not(literal(formula.argument(1))), formula));
      case GREATER -> positive(difference(formula), formula);
      case AT_MOST -> not(positive(difference(formula), formula));
      case LESS -> positive(difference(formula).negate(), formula);
      case AT_LEAST -> not(positive(difference(formula).negate(), formula));
      case EQUAL -> zero(difference(formula), formula);
      case UNEQUAL -> not(zero(difference(formula), formula));
      case INTEGER -> integer(polynomial(formula.argument(0)), formula);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, NEGATE, EXP, LOG, SQRT, SOFT ->
          throw formula.head().misplaced();
      case ABS, MIN, MAX, FLOOR, CEIL, HARD, THRESH, IF, SUP -> throw formula.head().misplaced();
    };
  }

  private int both(int left, int right, Term origin) {
    if (left == FALSE || right == FALSE) {
      return FALSE;
    }
    if (left == TRUE || right == TRUE) {
      return left == TRUE ? right : left;
    }
    return 2 * intern(Op.AND, List.of(encode(left), encode(right)), origin);
  }

  private int positive(Polynomial value, Term origin) {
    if (value.isConstant()) {
      return value.constantTerm().signum() > 0 ? TRUE : FALSE;
    }
    return 2 * intern(Op.GREATER, List.of(value.scale(leading(value).abs().reciprocal())), origin);
  }

  private int zero(Polynomial value, Term origin) {
    if (value.isConstant()) {
      return value.isZero() ? TRUE : FALSE;
    }
    return 2 * intern(Op.EQUAL, List.of(value.scale(leading(value).reciprocal())), origin);
  }

  private int integer(Polynomial value, Term origin) {
    if (value.isConstant()) {
      return value.constantTerm().isInteger() ? TRUE : FALSE;
    }
    return 2 * intern(Op.INTEGER, List.of(value), origin);
  }
}
