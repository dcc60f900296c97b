package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.report.reading.Notion;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.report.reading.Transparent;

/** Writes the prover's terms as a person would, and keeps their values. */
final class Tidier {
  private static final int MAX_BITS = 40;
  private static final int MAX_CLEARED_TERMS = 400;

  final Normalizer normalizer = new Normalizer();

  /** The functions' values that have a name here, by their normal forms. */
  final Map<Polynomial, Term> names = new LinkedHashMap<>();

  private final Map<Polynomial, Term> authors = new HashMap<>();
  private final Set<Term> written = new HashSet<>();

  /** Empty for a statement with no notation. */
  private final Optional<ReadBack> reading;

  /** What the author wrote keeps its form wherever it occurs. */
  Tidier(Statement statement, Transparent transparent) {
    reading = statement.wording().map(any -> ReadBack.of(statement));
    transparent.unfolded(statement.conditions()).forEach(this::remember);
  }

  /** How many symbols a reader sees. */
  int size(Term term) {
    return reading.map(notation -> notation.of(term).size()).orElse(term.size());
  }

  /** Whether the formula says that a sum or an expectation of squares is not negative. */
  boolean isSignOfSquares(Term formula) {
    if (formula.is(Binder.Kind.FORALL) || formula.is(Op.IMPLIES)) {
      return isSignOfSquares(formula.body());
    }
    return isInNotation()
        && Combination.read(normalizer, formula)
            .filter(
                read ->
                    read.sign() == Sign.NONNEGATIVE
                        && SummedSquares.addsUpSquares(read.value(), normalizer))
            .isPresent();
  }

  boolean isInNotation() {
    return reading.isPresent();
  }

  /** What the parser wrote keeps the form by which it is read back, and a square stays one. */
  private Optional<Term> inNotation(Term term) {
    if (reading.isEmpty()) {
      return Optional.empty();
    } else if (term.is(Op.SUP)
        || Notions.span(term).isPresent()
        || Notion.isEncoding(term.head())) {
      return Optional.of(term);
    }
    return SummedSquares.under(term, normalizer)
        .map(
            square -> {
              Term body =
                  fraction(
                      square.factor(), List.of(Formulas.power(term(square.root()), 2)), List.of());
              return Term.of(
                  term.head(),
                  term.is(Binder.Kind.SUM)
                      ? List.of(of(term.argument(0)), of(term.argument(1)), body)
                      : List.of(Term.of(term.body().head(), List.of(body))));
            });
  }

  private void remember(Term term) {
    if (!written.add(term)) {
      return;
    }
    term.arguments().forEach(this::remember);
    Term number = term.isRelation() ? excess(term) : term;
    if (number.sort().equals(Sort.NUMBER) && !normalizer.polynomial(number).isConstant()) {
      authors.merge(normalizer.polynomial(number), number, Tidier::shorter);
    }
    if (term.head() instanceof Definition definition
        && term.isClosed()
        && written.size() < 2_000
        && !Notions.staysFolded(definition)) {
      remember(definition.unfold(term.arguments()));
    }
  }

  private static Term shorter(Term first, Term second) {
    return second.size() < first.size() ? second : first;
  }

  /** The greater side minus the lesser, or left minus right. */
  static Term excess(Term relation) {
    int greater = relation.is(Op.LESS) || relation.is(Op.AT_MOST) ? 1 : 0;
    Term lesser = relation.argument(1 - greater);
    Term other = relation.argument(greater);
    if (lesser.equals(Terms.ZERO)) {
      return other;
    }
    return other.equals(Terms.ZERO) ? Op.NEGATE.of(lesser) : Op.SUBTRACT.of(other, lesser);
  }

  /** The excess of a relation, with the author's sides if it has them. */
  Term excessAsWritten(Term relation) {
    boolean own = written.contains(relation) || !relation.body().equals(Terms.ZERO);
    Polynomial value = normalizer.polynomial(excess(relation));
    return named(value).orElseGet(() -> own ? excess(of(relation)) : term(value));
  }

  Term of(Term term) {
    Term plain = Formulas.positive(term);
    if (term.sort().equals(Sort.NUMBER)) {
      Polynomial value = normalizer.polynomial(term);
      Term named = named(value).orElse(null);
      if (named != null || written.contains(term)) {
        return named == null ? term : named;
      }
      return shorter(term(value), inside(term));
    } else if (plain.isRelation()) {
      return relation(plain);
    }
    return written.contains(term) ? term : inside(term);
  }

  private Term inside(Term term) {
    Term tidied =
        inNotation(term)
            .orElseGet(
                () -> Term.of(term.head(), term.arguments().stream().map(this::of).toList()));
    if (tidied.is(Op.MULTIPLY) && tidied.argument(0).equals(Terms.number(-1))) {
      return Op.NEGATE.of(tidied.body());
    } else if (tidied.is(Op.ADD) && tidied.body().is(Op.NEGATE)) {
      return Op.SUBTRACT.of(tidied.argument(0), tidied.body().body());
    }
    boolean awkward =
        tidied.is(Op.ADD)
            && Terms.literal(leftmost(tidied.body()))
                .filter(value -> value.signum() < 0)
                .isPresent();
    return awkward
        ? Op.SUBTRACT.of(tidied.argument(0), term(normalizer.polynomial(term.body()).negate()))
        : tidied;
  }

  private static Term leftmost(Term product) {
    return product.is(Op.MULTIPLY) ? leftmost(product.argument(0)) : product;
  }

  /** The prover compares with 0; a person puts each term on the side where it is added. */
  private Term relation(Term relation) {
    Polynomial difference = normalizer.difference(relation);
    Op op = (Op) relation.head();
    Optional<Term> named = named(difference);
    if (named.isPresent() && !written.contains(relation)) {
      return named.get().is(Op.NEGATE)
          ? op.of(Terms.ZERO, named.get().body())
          : op.of(named.get(), Terms.ZERO);
    } else if (written.contains(relation)) {
      return relation;
    } else if (!relation.argument(0).hasVariables() && relation.body().hasVariables()) {
      return inside(mirrored(op).of(relation.body(), relation.argument(0)));
    } else if (!relation.body().equals(Terms.ZERO) || written.contains(relation.argument(0))) {
      return inside(relation);
    }
    if (op == Op.EQUAL) {
      Optional<Term> solved = solved(difference);
      if (solved.isPresent()) {
        return solved.get();
      }
    }
    Polynomial left = Polynomials.positivePart(difference);
    Polynomial right = left.subtract(difference);
    Term sides =
        left.isConstant() && !right.isConstant()
            ? mirrored(op).of(term(right), term(left))
            : op.of(term(left), term(right));
    Term whole = op.of(term(difference), Terms.ZERO);
    return whole.size() < sides.size() ? whole : sides;
  }

  /** The equation of the value and 0, solved for its largest atom if that stands alone. */
  private Optional<Term> solved(Polynomial value) {
    return Polynomials.variables(value).stream()
        .filter(atom -> normalizer.atom(atom).head() != Op.DIVIDE)
        .max(Comparator.comparingInt(atom -> normalizer.origin(atom).size()))
        .filter(
            atom ->
                Polynomials.degreeIn(value, atom) == 1
                    && Polynomials.coefficientOf(value, atom, 1).isConstant())
        .map(
            atom -> {
              Rational scale =
                  Polynomials.coefficientOf(value, atom, 1).constantTerm().reciprocal().negate();
              return Op.EQUAL.of(
                  atom(atom), term(Polynomials.coefficientOf(value, atom, 0).scale(scale)));
            });
  }

  private static Op mirrored(Op relation) {
    return switch (relation) {
      case LESS -> Op.GREATER;
      case GREATER -> Op.LESS;
      case AT_MOST -> Op.AT_LEAST;
      case AT_LEAST -> Op.AT_MOST;
      default -> relation;
    };
  }

  /** The value as a multiple of one that has a name. */
  Optional<Term> named(Polynomial value) {
    Polynomial plain = names.isEmpty() ? value : withPlainValues(value);
    for (Map.Entry<Polynomial, Term> name : names.entrySet()) {
      if (name.getKey().size() == plain.size()) {
        Rational scale = plain.coefficient(0).divide(name.getKey().coefficient(0));
        if (name.getKey().scale(scale).equals(plain)) {
          Term size = fraction(scale.abs(), List.of(name.getValue()), List.of());
          return Optional.of(scale.signum() < 0 ? Op.NEGATE.of(size) : size);
        }
      }
    }
    return Optional.empty();
  }

  /** A term with this normal form, up to the names. */
  Term term(Polynomial value) {
    Optional<Term> named = named(value);
    if (named.isPresent()) {
      return named.get();
    }
    Term own = authors.get(value);
    Term expanded = grouped(withPlainValues(value));
    return own != null && own.size() <= expanded.size() + 2 ? own : expanded;
  }

  /** With exp(0), log(1), the root of 1 and x/x worked out. */
  Polynomial withPlainValues(Polynomial value) {
    Polynomial plain = value;
    for (int number : Polynomials.variables(value)) {
      Normalizer.Atom atom = normalizer.atom(number);
      boolean atOne = atom.arguments().equals(List.of(Polynomial.ONE));
      if (atom.head() == Op.DIVIDE && Polynomials.asVariable(atom.arguments().get(0)).isPresent()) {
        plain =
            cancelled(plain, number, Polynomials.asVariable(atom.arguments().get(0)).getAsInt());
      } else if (atom.head() == Op.LOG && atOne) {
        plain = Polynomials.coefficientOf(plain, number, 0);
      } else if ((atom.head() == Op.SQRT && atOne)
          || (atom.head() == Op.EXP && atom.arguments().get(0).isZero())) {
        Polynomial whole = plain;
        plain =
            Polynomials.sum(
                IntStream.rangeClosed(0, Polynomials.degreeIn(whole, number))
                    .mapToObj(exponent -> Polynomials.coefficientOf(whole, number, exponent))
                    .toList());
      }
    }
    return plain;
  }

  private static Polynomial cancelled(Polynomial value, int reciprocal, int atom) {
    List<Polynomial> parts = new ArrayList<>();
    for (int i = 0; i < value.size(); i++) {
      Monomial monomial = value.monomial(i);
      int times =
          Math.min(
              Polynomials.exponentOf(monomial, reciprocal), Polynomials.exponentOf(monomial, atom));
      Monomial both = Monomial.of(reciprocal, times).multiply(Monomial.of(atom, times));
      parts.add(Polynomial.of(Polynomials.quotient(monomial, both), value.coefficient(i)));
    }
    return Polynomials.sum(parts);
  }

  Polynomial reciprocal(Polynomial value) {
    return normalizer.polynomial(Op.DIVIDE.of(Terms.ONE, grouped(value)));
  }

  /** The terms that share a denominator stand over it together. */
  private Term grouped(Polynomial value) {
    Map<Monomial, List<Polynomial>> groups = new LinkedHashMap<>();
    for (int i = value.size() - 1; i >= 0; i--) {
      Monomial monomial = value.monomial(i);
      Monomial below = Monomial.ONE;
      for (int j = 0; j < monomial.size(); j++) {
        if (normalizer.atom(monomial.variable(j)).head() == Op.DIVIDE) {
          below = below.multiply(Monomial.of(monomial.variable(j), monomial.exponent(j)));
        }
      }
      groups
          .computeIfAbsent(below, key -> new ArrayList<>())
          .add(Polynomial.of(Polynomials.quotient(monomial, below), value.coefficient(i)));
    }
    List<Term> parts = new ArrayList<>();
    groups.forEach(
        (below, above) -> {
          List<Term> denominators = factors(below);
          if (above.size() > 1 && !denominators.isEmpty()) {
            parts.add(fraction(Rational.ONE, List.of(term(Polynomials.sum(above))), denominators));
          } else {
            for (Polynomial one : above) {
              Term size =
                  fraction(one.coefficient(0).abs(), factors(one.monomial(0)), denominators);
              parts.add(one.coefficient(0).signum() < 0 ? Op.NEGATE.of(size) : size);
            }
          }
        });
    parts.stream()
        .filter(part -> !part.is(Op.NEGATE))
        .findFirst()
        .ifPresent(
            first -> {
              parts.remove(first);
              parts.add(0, first);
            });
    return parts.stream()
        .reduce(
            (sum, part) ->
                part.is(Op.NEGATE) ? Op.SUBTRACT.of(sum, part.body()) : Op.ADD.of(sum, part))
        .orElse(Terms.ZERO);
  }

  /** Each atom to its power; of a reciprocal, its denominator. */
  private List<Term> factors(Monomial monomial) {
    List<Term> factors = new ArrayList<>();
    for (int i = 0; i < monomial.size(); i++) {
      factors.add(Formulas.power(atom(monomial.variable(i)), monomial.exponent(i)));
    }
    factors.sort(
        Comparator.comparingInt(
            factor -> (factor.is(Op.POWER) ? factor.argument(0) : factor).size()));
    return factors;
  }

  private Term atom(int number) {
    Normalizer.Atom atom = normalizer.atom(number);
    Term origin = normalizer.origin(number);
    if (atom.head() == Op.DIVIDE) {
      return term(atom.arguments().get(0));
    } else if (written.contains(origin)) {
      return origin;
    }
    boolean numeric = origin.arguments().stream().allMatch(part -> part.sort().equals(Sort.NUMBER));
    return inNotation(origin)
        .orElseGet(
            () ->
                numeric
                    ? Term.of(atom.head(), atom.arguments().stream().map(this::term).toList())
                    : Term.of(origin.head(), origin.arguments().stream().map(this::of).toList()));
  }

  static boolean hasLongNumber(Term term) {
    return Formulas.find(
            term,
            part -> Terms.literal(part).filter(value -> value.bitLength() > MAX_BITS).isPresent())
        .isPresent();
  }

  static Term fraction(Rational coefficient, List<Term> above, List<Term> below) {
    if (above.isEmpty() && below.isEmpty()) {
      return Terms.number(coefficient);
    }
    Term top = product(Rational.of(coefficient.numerator()), above);
    Term bottom = product(Rational.of(coefficient.denominator()), below);
    return bottom.equals(Terms.ONE) ? top : Op.DIVIDE.of(top, bottom);
  }

  private static Term product(Rational number, List<Term> factors) {
    return Stream.concat(
            Stream.of(Terms.number(number)).filter(first -> !first.equals(Terms.ONE)),
            factors.stream())
        .reduce(Op.MULTIPLY::of)
        .orElse(Terms.ONE);
  }

  /** Whether the two sides are equal once the denominators are cleared. */
  boolean isRationalIdentity(Term equation) {
    Polynomial rest = normalizer.difference(Formulas.positive(equation));
    while (!rest.isZero() && rest.size() <= MAX_CLEARED_TERMS) {
      int reciprocal =
          Polynomials.variables(rest).stream()
              .filter(atom -> normalizer.atom(atom).head() == Op.DIVIDE)
              .reduce(-1, Math::max);
      if (reciprocal < 0) {
        return false;
      }
      Polynomial cleared = Polynomial.ZERO;
      for (int exponent = 0; exponent <= Polynomials.degreeIn(rest, reciprocal); exponent++) {
        cleared =
            cleared
                .multiply(normalizer.atom(reciprocal).arguments().get(0))
                .add(Polynomials.coefficientOf(rest, reciprocal, exponent));
      }
      rest = cleared;
    }
    return rest.isZero();
  }
}
