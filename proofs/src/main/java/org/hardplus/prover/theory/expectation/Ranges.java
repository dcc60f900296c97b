package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Clause;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;

/** The relations that hold at every outcome, and the bounds that they give random variables. */
final class Ranges {
  private static final long CASES_FUEL = 40_000;

  /**
   * That the absolute value of something is at most a limit which does not depend on the outcome.
   */
  record Size(Term limit, Supplier<Fact> fact) {}

  /** That a polynomial lies between two limits which do not depend on the outcome. */
  record Range(Polynomial value, Constraint above, Constraint below) {
    Polynomial least() {
      return value.subtract(above.value());
    }

    Polynomial greatest() {
      return value.add(below.value());
    }
  }

  /** An atom that takes one of two values. */
  record TwoValued(int atom, Polynomial first, Polynomial second) {}

  private final GenericOutcome outcome;
  private final Branch branch;
  private final Proof proof;
  private final List<Constraint> relations = new ArrayList<>();
  private final List<TwoValued> twoValued = new ArrayList<>();
  private final Set<Object> met = new HashSet<>();
  private int seen;

  Ranges(GenericOutcome outcome) {
    this.outcome = outcome;
    this.branch = outcome.branch();
    this.proof = outcome.proof();
  }

  /** In normal form. */
  List<Constraint> relations() {
    List<Constraint> constraints = branch.arithmetic().constraints();
    if (seen < constraints.size() || seen == 0) {
      branch.openClauses().forEach(this::readValues);
    }
    while (seen < constraints.size()) {
      Constraint relation = constraints.get(seen++);
      add(relation);
      readSquare(relation);
    }
    return List.copyOf(relations);
  }

  List<TwoValued> twoValued() {
    relations();
    return List.copyOf(twoValued);
  }

  /** Adds the signs that the form of an integrand's parts gives. */
  void addSigns(Term integrand) {
    outcome.expansion().sign(integrand).ifPresent(this::add);
    Polynomials.variables(outcome.expansion().normal(outcome.polynomial(integrand))).stream()
        .filter(outcome::varies)
        .forEach(this::addSigns);
  }

  private void addSigns(int atom) {
    Term term = outcome.term(atom);
    Polynomial value = Polynomial.variable(atom);
    if (!met.add(atom)) {
      return;
    } else if (Indicator.of(outcome, atom).isPresent()) {
      Indicator indicator = Indicator.of(outcome, atom).orElseThrow();
      add(indicator.sign());
      add(indicator.complement().sign());
    } else if (term.is(Op.EXP)) {
      add(
          Constraint.shown(
              proof,
              value,
              Sign.POSITIVE,
              () -> proof.lemmas().conclude(Standard.EXP_POSITIVE, List.of(), term.body())));
    } else {
      outcome.expansion().sign(term).ifPresent(this::add);
    }
    if (Stream.of(Op.ABS, Op.HARD, Op.MAX, Op.MIN, Op.SOFT, Op.DIVIDE, Op.POWER, Op.FLOOR)
        .anyMatch(term::is)) {
      branch.atoms().register(value, Origin.GIVEN);
      Search.saturate(branch);
    }
  }

  private void add(Constraint relation) {
    Set<Integer> atoms = Polynomials.variables(relation.value());
    if (relation.sign() == Sign.NONZERO
        || atoms.stream().noneMatch(outcome::varies)
        || atoms.stream()
            .anyMatch(
                atom ->
                    proof.atoms().head(atom) == Op.IF && Indicator.of(outcome, atom).isEmpty())) {
      return;
    }
    Constraint normal = relation.plus(outcome.expansion().equation(relation.value()).negate());
    if (outcome.varies(normal.value())
        && met.add(List.of(Polynomials.direction(normal.value()), normal.sign()))) {
      relations.add(normal);
      Map<Monomial, Polynomial> parts = outcome.parts(normal.value());
      if (parts.size() == 1 && normal.isInequality()) {
        parts.forEach(
            (product, factor) -> {
              if (product.degree() == 1
                  && factor.isConstant()
                  && factor.constantTerm().signum() < 0) {
                addUnder(
                    product.variable(0), normal.scale(factor.constantTerm().abs().reciprocal()));
              }
            });
      }
    }
  }

  /** What an upper bound on an absolute value or a root says of the term under it. */
  private void addUnder(int atom, Constraint bound) {
    Term term = outcome.term(atom);
    if (term.is(Op.ABS) || term.is(Op.SQRT)) {
      outcome
          .expansion()
          .sign(term)
          .ifPresent(
              sign -> {
                add(sign);
                add(bound.times(bound.plus(sign.scale(Rational.TWO))));
              });
    }
    for (int side : term.is(Op.ABS) ? List.of(1, -1) : List.<Integer>of()) {
      branch
          .entails(
              Polynomial.variable(atom)
                  .add(outcome.polynomial(term.body()).scale(Rational.of(side))),
              Sign.NONNEGATIVE)
          .map(bound::plus)
          .ifPresent(this::add);
    }
  }

  /** A sign is often given by its square or its size. */
  private void readSquare(Constraint relation) {
    Polynomial value = relation.value();
    if (!relation.isEquation() || value.size() != 2 || Polynomials.variables(value).size() != 1) {
      return;
    }
    int atom = Polynomials.variables(value).iterator().next();
    Term term = outcome.term(atom);
    Polynomial size = Polynomial.variable(atom).pow(term.is(Op.ABS) ? 1 : 2);
    Term sign = term.is(Op.ABS) ? term.body() : term;
    if (outcome.varies(atom)
        && Polynomials.monic(value).equals(Polynomials.monic(size.subtract(Polynomial.ONE)))
        && met.add(sign)) {
      Term values = Op.OR.of(Op.EQUAL.of(sign, Terms.ONE), Op.EQUAL.of(sign, Terms.number(-1)));
      Fact law = proof.lemmas().standard(Standard.SIGN_BY_SIZE, sign).orElseThrow();
      branch.add(proof.logic(values, law, relation.fact(proof)), Origin.GIVEN);
      branch.openClauses().forEach(this::readValues);
    }
  }

  private void readValues(Clause clause) {
    if (clause.options().size() != 2
        || !clause.options().stream()
            .allMatch(option -> option.is(Op.EQUAL) && option.mentions(outcome.variable()))
        || !met.add(clause.options())) {
      return;
    }
    Polynomial first = proof.normalizer().difference(clause.options().get(0));
    Polynomial second = proof.normalizer().difference(clause.options().get(1));
    Polynomial product = first.multiply(second);
    add(
        outcome.equation(
            product,
            () -> {
              Term zero = proof.atoms().relation(product, Sign.ZERO);
              List<Fact> premises = new ArrayList<>(clause.reasons());
              for (Term option : clause.options()) {
                Constraint factor = Constraint.of(proof, proof.assume(option)).orElseThrow();
                premises.add(
                    proof.discharge(
                        factor.times(factor.value().equals(first) ? second : first).fact(proof),
                        List.of(option)));
              }
              return proof.logic(zero, premises);
            }));
    for (int atom : Polynomials.variables(first)) {
      Optional<Polynomial> one =
          Powers.root(first, atom).filter(value -> outcome.varies(atom) && !outcome.varies(value));
      Optional<Polynomial> other =
          Powers.root(second, atom).filter(value -> !outcome.varies(value));
      if (one.isPresent() && other.isPresent()) {
        twoValued.add(new TwoValued(atom, one.get(), other.get()));
        for (Polynomial value : List.of(one.get(), other.get())) {
          Polynomial gap = Polynomial.variable(atom).subtract(value);
          Stream.of(gap, gap.negate())
              .flatMap(
                  side ->
                      branch
                          .setting()
                          .forSigns()
                          .routineOnly()
                          .prove(branch, side, Sign.NONNEGATIVE, CASES_FUEL)
                          .stream())
              .forEach(this::add);
        }
      }
    }
  }

  /**
   * The inequalities in which the product has a number of this sign for its coefficient, scaled to
   * 1 or -1.
   */
  List<Constraint> bounds(Monomial product, int sign) {
    Polynomials.variables(product).forEach(this::addSigns);
    List<Constraint> bounds = new ArrayList<>();
    for (Constraint relation : relations()) {
      Polynomial factor = outcome.parts(relation.value()).getOrDefault(product, Polynomial.ZERO);
      if (factor.isConstant()
          && !factor.isZero()
          && (relation.isEquation() || factor.constantTerm().signum() == sign)) {
        Constraint scaled = relation.scale(Rational.of(sign).divide(factor.constantTerm()));
        bounds.add(scaled.sign() == Sign.NONNEGATIVE ? scaled : scaled.weakly(proof));
      }
    }
    Constraint signed = branch.arithmetic().signOf(product);
    if (sign > 0
        && signed.sign() == Sign.NONNEGATIVE
        && signed.value().equals(Polynomials.of(product))) {
      bounds.add(signed);
    }
    return bounds;
  }

  /**
   * For a polynomial each of whose terms depends on the outcome, the first with the coefficient 1.
   */
  Optional<Range> range(Polynomial value) {
    Monomial first = outcome.parts(value).keySet().iterator().next();
    return bounds(first, 1).stream()
        .filter(bound -> !outcome.varies(bound.value().subtract(value)))
        .findFirst()
        .flatMap(
            above ->
                bounds(first, -1).stream()
                    .filter(bound -> !outcome.varies(bound.value().add(value)))
                    .findFirst()
                    .map(below -> new Range(value, above, below)));
  }

  /** The sums that are bounded from above. */
  List<Integer> boundedSums() {
    return relations().stream()
        .map(relation -> outcome.parts(relation.value()).keySet())
        .filter(parts -> parts.size() == 1)
        .flatMap(Set::stream)
        .filter(part -> part.degree() == 1 && outcome.term(part.variable(0)).is(Binder.Kind.SUM))
        .map(part -> part.variable(0))
        .distinct()
        .toList();
  }

  Optional<Size> size(Polynomial value) {
    return size(outcome.term(value));
  }

  private Optional<Size> size(Term term) {
    proof.fuel().spend(10);
    if (!term.mentions(outcome.variable())) {
      return Optional.of(new Size(Op.ABS.of(term), () -> proof.logic(Terms.TRUE)));
    } else if (term.is(Op.ADD) || term.is(Op.MULTIPLY)) {
      return combined((Op) term.head(), term.argument(0), term.body());
    } else if (term.is(Op.POWER) && Polynomials.asVariable(outcome.polynomial(term)).isEmpty()) {
      return combined(
          Op.MULTIPLY,
          term.argument(0),
          Formulas.power(
              term.argument(0), Terms.literal(term.body()).orElseThrow().intValueExact() - 1));
    }
    return range(outcome.polynomial(term))
        .map(
            range -> {
              Term least = outcome.term(range.least());
              Term greatest = outcome.term(range.greatest());
              return new Size(
                  Op.ADD.of(Op.ABS.of(least), Op.ABS.of(greatest)),
                  () ->
                      proof
                          .lemmas()
                          .conclude(
                              Standard.SIZE_BETWEEN,
                              List.of(range.above().fact(proof), range.below().fact(proof)),
                              term,
                              least,
                              greatest));
            })
        .or(
            () -> {
              if (!term.is(Op.EXP) && !term.is(Op.ABS)) {
                return Optional.empty();
              }
              Term inner = outcome.term(outcome.polynomial(term.body()));
              return size(inner)
                  .map(
                      size ->
                          new Size(
                              term.is(Op.EXP) ? Op.EXP.of(size.limit()) : size.limit(),
                              () -> results(inner, size, inner, size)));
            });
  }

  private Optional<Size> combined(Op op, Term left, Term right) {
    return size(left)
        .flatMap(
            first ->
                size(right)
                    .map(
                        second ->
                            new Size(
                                op.of(first.limit(), second.limit()),
                                () -> results(left, first, right, second))));
  }

  private Fact results(Term left, Size first, Term right, Size second) {
    return proof
        .lemmas()
        .conclude(
            Standard.SIZE_OF_RESULTS,
            List.of(first.fact().get(), second.fact().get()),
            left,
            right,
            first.limit(),
            second.limit());
  }
}
