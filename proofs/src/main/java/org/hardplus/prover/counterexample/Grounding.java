package org.hardplus.prover.counterexample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Fuel;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;

/**
 * Turns a formula about a miniature into one about numbers alone. Short ranges are written out, and
 * other quantifiers and suprema are sampled, so the result only guides a search.
 */
public final class Grounding {
  private static final int MAX_RANGE = 40;
  private static final int FUEL_PER_TERM = 6;

  private static final Term PI = Terms.number(Rational.of(245_850_922, 78_256_779));

  /** What the search wants of a formula. */
  enum Wish {
    TRUE,
    FALSE,
    EITHER;

    Wish opposite() {
      return this == EITHER ? this : this == TRUE ? FALSE : TRUE;
    }
  }

  private record Request(Term term, Wish wish) {}

  private final Fuel fuel;
  private final Proof scratch;
  private final Tosses tosses;
  private final List<Parameter> unknowns;
  private final boolean dense;
  private final Map<Request, Term> done = new HashMap<>();

  private int freshCount;
  private int nesting;

  /** Witnesses are added to the unknowns. A dense grounding takes more samples. */
  Grounding(Fuel fuel, FiniteSpace space, List<Parameter> unknowns, boolean dense) {
    this.fuel = fuel;
    this.scratch = new Proof(List.of(), fuel);
    this.tosses = new Tosses(space);
    this.unknowns = unknowns;
    this.dense = dense;
  }

  /** For terms without variables. */
  public static Grounding ofConstants(Fuel fuel) {
    return new Grounding(fuel, FiniteSpace.of(List.of()), new ArrayList<>(), true);
  }

  /** Whether samples speak against a formula without variables. */
  public boolean seemsFalse(Term formula) {
    return fuel.within(Long.MAX_VALUE / 2, () -> Optional.of(ground(formula, Wish.EITHER)))
        .filter(this::isFalse)
        .isPresent();
  }

  boolean isFalse(Term constant) {
    return constant.is(Op.FALSE)
        || (!constant.is(Op.TRUE) && Evaluations.atAGlance(constant, fuel) == Truth.FALSE);
  }

  Term ground(Term term, Wish wish) {
    if (term.arguments().isEmpty() && !(term.head() instanceof Definition)) {
      return term;
    }
    Request request = new Request(term, term.isFormula() ? wish : Wish.EITHER);
    Term result = done.get(request);
    if (result == null) {
      fuel.spend(FUEL_PER_TERM);
      result = afresh(term, request.wish());
      done.put(request, result);
    }
    return result;
  }

  /** A proof that only serves to work out normal forms. */
  Proof scratch() {
    return scratch;
  }

  public Term number(Term term) {
    return ground(term, Wish.EITHER);
  }

  Term instance(Term term, Head.Variable variable, Term value) {
    fuel.spend(term.size());
    return number(Substitution.replace(term, variable, value));
  }

  private Term afresh(Term term, Wish wish) {
    if (term.head() instanceof Binder binder) {
      return binder.ranged() || binder.type() instanceof Type.Range
          ? overRange(binder, term, wish)
          : quantified(binder, term, wish);
    } else if (term.head() instanceof Definition definition) {
      return call(definition, term, wish);
    } else if (term.is(Op.SUP)) {
      return new SampledSuprema(this).value(term.body());
    } else if (term.is(Op.IF)) {
      Term test = number(term.argument(0));
      if (!test.hasVariables() && !test.arguments().isEmpty()) {
        test = isFalse(test) ? Terms.FALSE : isFalse(Terms.not(test)) ? Terms.TRUE : test;
      }
      if (test.arguments().isEmpty()) {
        return number(term.argument(test.is(Op.TRUE) ? 1 : 2));
      }
    }
    List<Term> parts = new ArrayList<>();
    for (Term part : term.arguments()) {
      boolean negated = term.is(Op.NOT) || (term.is(Op.IMPLIES) && parts.isEmpty());
      parts.add(ground(part, negated ? wish.opposite() : wish));
      boolean settles =
          term.is(Op.OR) ? parts.get(0).is(Op.TRUE) : term.isFormula() && parts.get(0).is(Op.FALSE);
      if (settles) {
        return term.is(Op.AND) ? Terms.FALSE : Terms.TRUE;
      }
    }
    Term result = Shortcuts.taken(Folding.calculated(term.head(), parts));
    if (result.isRelation() || result.is(Op.TRUE) || result.is(Op.FALSE)) {
      return term.isRelation()
          ? withMargin(term, Term.of(term.head(), parts), wish).orElse(result)
          : result;
    }
    boolean literals = parts.stream().allMatch(part -> Terms.literal(part).isPresent());
    return literals ? Folding.rational(result).map(Terms::number).orElse(result) : result;
  }

  /** An estimate of a series or of pi shows that two sides differ only if they differ clearly. */
  private Optional<Term> withMargin(Term written, Term relation, Wish wish) {
    Formulas.Gap gap = Formulas.gap(wish == Wish.TRUE ? relation : Op.NOT.of(relation));
    if (wish == Wish.EITHER || (gap.sign() != Sign.POSITIVE && gap.sign() != Sign.NONZERO)) {
      return Optional.empty();
    }
    return Formulas.find(written, SeriesEstimate::isAbout)
        .map(series -> Rational.of(1, 1_000))
        .or(
            () ->
                Formulas.find(written, part -> Notions.is(part.head(), "pi"))
                    .map(pi -> Rational.of(1, 1_000_000_000)))
        .map(share -> Op.MULTIPLY.of(Terms.number(share), Op.ABS.of(relation.body())))
        .map(
            margin ->
                Op.GREATER.of(
                    gap.sign() == Sign.POSITIVE ? gap.difference() : Op.ABS.of(gap.difference()),
                    margin))
        .map(clear -> number(wish == Wish.TRUE ? clear : Op.NOT.of(clear)));
  }

  private Term call(Definition definition, Term call, Wish wish) {
    if (!Notions.staysFolded(definition)) {
      return ground(definition.unfold(call.arguments()), wish);
    } else if (Notions.is(definition, "is_expectation")) {
      return Terms.TRUE;
    } else if (Notions.is(definition, "pi")) {
      return PI;
    } else if (Notions.is(definition, "has_sup")) {
      return new SampledSuprema(this).exists(call.body());
    } else if (Notions.is(definition, "are_independent") && wish == Wish.TRUE) {
      return tosses.independent(
          range(call.argument(2), call.argument(3)).orElseThrow(Grounding::beyondReach),
          place -> number(Substitution.apply(call.body(), place)));
    } else if (SeriesEstimate.isAbout(call) && call.body().body().is(Binder.Kind.SUM)) {
      Term partial = Substitution.apply(call.body(), List.of(Terms.ZERO));
      SeriesEstimate series =
          new SeriesEstimate(
              IntStream.range(0, SeriesEstimate.TERMS)
                  .mapToObj(
                      k ->
                          number(
                              at(partial, number(Op.ADD.of(partial.argument(0), Terms.number(k))))))
                  .toList());
      return number(call.isFormula() ? series.converges() : series.value());
    } else if (Notions.is(definition, "matrix_power")) {
      return matrixPower(call);
    }
    return ground(definition.unfold(call.arguments()), wish);
  }

  /** The arguments are the dimension, the matrix, the exponent, and the row and column. */
  private Term matrixPower(Term call) {
    List<Term> arguments = call.arguments();
    int exponent = range(Terms.ONE, arguments.get(2)).orElseThrow(Grounding::beyondReach).size();
    if (exponent == 0) {
      return number(
          Op.IF.of(Op.EQUAL.of(arguments.get(3), arguments.get(4)), Terms.ONE, Terms.ZERO));
    }
    List<Term> products = new ArrayList<>();
    for (Term k : range(Terms.ONE, arguments.get(0)).orElseThrow(Grounding::beyondReach)) {
      Term lower =
          Term.of(
              call.head(),
              List.of(
                  arguments.get(0),
                  arguments.get(1),
                  Terms.number(exponent - 1L),
                  k,
                  arguments.get(4)));
      products.add(
          number(
              Op.MULTIPLY.of(
                  Substitution.apply(arguments.get(1), List.of(arguments.get(3), k)), lower)));
    }
    return joined(Op.ADD, Terms.ZERO, products);
  }

  static LimitException beyondReach() {
    return new LimitException("this miniature cannot be written out");
  }

  private static Term at(Term binding, Term value) {
    return Substitution.instantiate(binding.body(), List.of(value));
  }

  Head.Variable fresh(Sort sort) {
    return new Head.Variable("?b" + freshCount++, sort);
  }

  /** The integers from one limit to the other, if they are known and few. */
  private Optional<List<Term>> range(Term first, Term last) {
    Term start = number(first);
    return Terms.literal(number(Op.SUBTRACT.of(last, first)))
        .filter(length -> length.isInteger() && length.abs().compareTo(Rational.of(MAX_RANGE)) <= 0)
        .map(
            length ->
                IntStream.rangeClosed(0, length.intValueExact())
                    .mapToObj(k -> number(Op.ADD.of(start, Terms.number(k))))
                    .toList());
  }

  Optional<List<Term>> range(Binder binder, Term term) {
    return binder.type() instanceof Type.Range finite
        ? range(Terms.number(finite.least()), Terms.number(finite.greatest()))
        : range(term.argument(0), term.argument(1));
  }

  private Term overRange(Binder binder, Term term, Wish wish) {
    Optional<List<Term>> indices = range(binder, term);
    if (indices.isPresent()) {
      return joined(
          binder, indices.get().stream().map(index -> ground(at(term, index), wish)).toList());
    }
    Head.Variable index = fresh(Sort.NUMBER);
    Term[] limits =
        term.arguments().stream()
            .limit(binder.ranged() ? 2 : 0)
            .map(this::number)
            .toArray(Term[]::new);
    return Terms.bind(binder, index, number(at(term, index.term())), limits);
  }

  private static Term joined(Binder binder, List<Term> parts) {
    return switch (binder.kind()) {
      case SUM -> joined(Op.ADD, Terms.ZERO, parts);
      case PROD -> joined(Op.MULTIPLY, Terms.ONE, parts);
      case FORALL -> joined(Op.AND, Terms.TRUE, parts.stream().distinct().toList());
      case EXISTS -> joined(Op.OR, Terms.FALSE, parts.stream().distinct().toList());
      case FUN -> throw binder.misplaced();
    };
  }

  static Term joined(Op op, Term empty, List<Term> parts) {
    if (parts.size() <= 1) {
      return parts.isEmpty() ? empty : parts.get(0);
    }
    int half = parts.size() / 2;
    return Folding.calculated(
        op,
        List.of(
            joined(op, empty, parts.subList(0, half)),
            joined(op, empty, parts.subList(half, parts.size()))));
  }

  /** A witness becomes an unknown. Any other bound variable runs through its samples. */
  private Term quantified(Binder binder, Term term, Wish wish) {
    if (binder.kind() == Binder.Kind.FUN) {
      throw beyondReach();
    }
    Head.Variable variable = fresh(binder.type().sort());
    Term matrix = Formulas.at(term, variable.term());
    if (!variable.sort().equals(Sort.function(variable.sort().arity()))) {
      return joined(
          binder,
          SampleValues.functionals(variable.sort()).stream()
              .map(value -> ground(Formulas.at(term, value), Wish.EITHER))
              .toList());
    }
    boolean witness = wish == (binder.kind().isExistential() ? Wish.TRUE : Wish.FALSE);
    boolean outcome = binder.name().equals(Background.OUTCOME.name());
    if (witness && !outcome) {
      unknowns.add(new Parameter(variable.name(), binder.type()));
      return ground(matrix, wish);
    }
    boolean nested = nesting > 0 || Formulas.find(matrix, Problem::isUnbounded).isPresent();
    nesting += outcome ? 0 : 1;
    Term body = ground(matrix, outcome ? wish : Wish.EITHER);
    nesting -= outcome ? 0 : 1;
    Optional<List<Term>> exhaustive = SampleValues.exhaustive(variable, body);
    if (exhaustive.isPresent()
        || binder.kind().isExistential()
        || !binder.type().result().equals(Type.REAL)) {
      return instances(
          binder,
          variable,
          body,
          exhaustive.orElseGet(() -> samples(variable, binder.type(), body, nested)));
    }
    return joined(
        binder,
        Formulas.conjuncts(body).stream()
            .map(
                part ->
                    (part.mentions(variable)
                            ? QuadraticLaws.throughout(variable, part, scratch)
                            : Optional.of(part))
                        .orElseGet(
                            () ->
                                instances(
                                    binder,
                                    variable,
                                    part,
                                    samples(variable, binder.type(), part, nested))))
            .toList());
  }

  private Term instances(Binder binder, Head.Variable variable, Term body, List<Term> values) {
    return joined(
        binder,
        values.stream()
            .map(value -> instance(body, variable, value))
            .filter(each -> !isUndefined(each))
            .toList());
  }

  private List<Term> samples(Head.Variable variable, Type type, Term body, boolean nested) {
    SampleValues.Density density =
        SampleValues.Density.values()[(nested ? 0 : 1) + (dense ? 1 : 0)];
    List<Term> samples = new ArrayList<>(SampleValues.of(variable, type, body, density));
    if (dense && type.result().equals(Type.REAL)) {
      samples.addAll(SampleValues.extreme(variable, body));
    }
    if (!nested && body.is(Op.IMPLIES)) {
      samples.addAll(SampleValues.boundaries(variable, body.argument(0)));
    }
    Term claim = Formulas.core(body.is(Op.IMPLIES) ? body.body() : body);
    if (!nested && dense && claim.isRelation() && type.result().equals(Type.REAL)) {
      samples.add(
          SampleValues.stationary(variable, Op.SUBTRACT.of(claim.argument(0), claim.body())));
    }
    return samples;
  }

  /** Whether the term plainly has no value, as happens to a sample on the edge of its guard. */
  static boolean isUndefined(Term term) {
    return Formulas.find(
            term,
            part ->
                (part.is(Op.DIVIDE) || part.is(Op.LOG) || part.is(Op.SQRT))
                    && Terms.literal(part.body())
                        .filter(value -> part.is(Op.DIVIDE) ? value.isZero() : value.signum() <= 0)
                        .isPresent())
        .isPresent();
  }
}
