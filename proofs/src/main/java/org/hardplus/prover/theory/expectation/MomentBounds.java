package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.SumIndex;

/** Jensen's inequality and that of Cauchy and Schwarz, for the integrands of a branch. */
record MomentBounds(Expectations expectations) {
  private static final int MAX_CANDIDATES = 14;
  private static final long SIGN_FUEL = 60_000;

  void addJensen() {
    GenericOutcome outcome = expectations.outcome();
    Set<Term> arguments = new LinkedHashSet<>();
    for (Monomial product : expectations.products()) {
      Term term = outcome.term(Polynomials.of(product));
      if (term.is(Op.EXP)) {
        addJensen(Standard.JENSEN_EXP, term, term.body());
      } else if (term.is(Op.LOG) || term.is(Op.DIVIDE)) {
        addJensen(
            term.is(Op.LOG) ? Standard.JENSEN_LOG : Standard.JENSEN_RECIPROCAL, term, term.body());
      } else if (term.is(Op.POWER)
          && product.degree() == 1
          && !term.body().mentions(outcome.variable())) {
        addJensen(Standard.JENSEN_POWER, term, term.argument(0), term.body());
      } else if (term.is(Op.SQRT)) {
        addNorm(term);
      }
      Formulas.findAll(
              term,
              part ->
                  part.head() instanceof Head.Variable call
                      && call.sort().equals(Sort.function(1))
                      && part.isClosed())
          .stream()
          .map(Term::body)
          .filter(
              argument ->
                  argument.mentions(outcome.variable())
                      && !argument.equals(outcome.variable().term()))
          .forEach(arguments::add);
    }
    for (Fact fact : expectations.branch().predicates()) {
      Term call = fact.formula();
      if (Notions.is(call.head(), "convex") && call.arguments().size() == 1) {
        arguments.forEach(
            argument ->
                addJensen(
                    Standard.JENSEN_CONVEX,
                    List.of(fact),
                    Substitution.apply(call.body(), List.of(argument)),
                    argument,
                    call.body()));
      }
    }
  }

  private void addJensen(Standard lemma, Term whole, Term argument, Term... further) {
    Optional<Fact> positive =
        lemma == Standard.JENSEN_EXP
            ? Optional.of(expectations.outcome().space().laws())
            : expectations.prove(
                Op.GREATER.of(argument, Terms.ZERO), expectations.search(), SIGN_FUEL);
    positive.ifPresent(fact -> addJensen(lemma, List.of(fact), whole, argument, further));
  }

  private void addJensen(
      Standard lemma, List<Fact> given, Term whole, Term argument, Term... further) {
    GenericOutcome outcome = expectations.outcome();
    Moments moments = expectations.moments();
    moments
        .integral(argument)
        .ifPresent(
            inner ->
                moments
                    .integral(whole)
                    .ifPresent(
                        outer ->
                            expectations.add(
                                outcome.by(
                                    lemma,
                                    GenericOutcome.with(
                                        given, List.of(inner.existence(), outer.existence())),
                                    Stream.concat(
                                            Stream.of(outcome.function(argument)),
                                            Stream.of(further))
                                        .toArray(Term[]::new)))));
  }

  private void addNorm(Term root) {
    GenericOutcome outcome = expectations.outcome();
    Term sum = root.body();
    if (sum.is(Binder.Kind.SUM)
        && sum.body().is(Op.POWER)
        && sum.body().body().equals(Terms.number(2))) {
      expectations
          .moments()
          .inside(sum)
          .ifPresent(
              inside -> {
                SumIndex index = inside.index();
                Term entry = index.inside(sum).argument(0);
                expectations
                    .moments()
                    .integral(root)
                    .ifPresent(
                        norm ->
                            inside
                                .moments()
                                .integral(entry)
                                .ifPresent(
                                    each ->
                                        expectations.add(
                                            outcome.by(
                                                Standard.JENSEN_NORM,
                                                List.of(norm.existence()),
                                                index,
                                                each.facts(),
                                                index.first(),
                                                index.last(),
                                                outcome.function(index.function(entry)),
                                                index.function(outcome.term(each.value()))))));
              });
    }
  }

  /** For any three integrands of which the square of one is the product of the others. */
  void addCauchySchwarz() {
    GenericOutcome outcome = expectations.outcome();
    Expansion pointwise = outcome.expansion();
    Map<Polynomial, Term> candidates = new LinkedHashMap<>();
    candidates()
        .forEach(term -> candidates.putIfAbsent(pointwise.normal(outcome.polynomial(term)), term));
    List<Term> terms = candidates.values().stream().limit(MAX_CANDIDATES).toList();
    Map<Polynomial, List<Term>> roots =
        terms.stream()
            .filter(term -> term.mentions(outcome.variable()))
            .collect(
                Collectors.groupingBy(term -> pointwise.normal(outcome.polynomial(term).pow(2))));
    List<Term> signed = terms.stream().filter(term -> sign(term).isPresent()).toList();
    for (int i = 0; i < signed.size(); i++) {
      Term first = signed.get(i);
      for (Term second : signed.subList(0, i)) {
        Polynomial product = outcome.polynomial(Op.MULTIPLY.of(first, second));
        outcome.proof().fuel().spend(20L * product.size());
        for (Term mixed : roots.getOrDefault(pointwise.normal(product), List.of())) {
          addCauchySchwarz(
              first,
              second,
              mixed,
              pointwise.equation(product.subtract(outcome.polynomial(mixed).pow(2))));
        }
        terms.forEach(
            mixed ->
                ofSums(first, second, mixed)
                    .ifPresent(gap -> addCauchySchwarz(first, second, mixed, gap)));
      }
    }
  }

  /**
   * The integrands and their products, with 1, radicands, and the product of the bases of two
   * squares.
   */
  private List<Term> candidates() {
    GenericOutcome outcome = expectations.outcome();
    List<Term> candidates = new ArrayList<>(List.of(Terms.ONE));
    candidates.addAll(expectations.integrands());
    expectations.integrands().stream()
        .filter(term -> term.is(Op.SQRT))
        .forEach(root -> candidates.add(root.body()));
    List<Term> bases =
        candidates.stream()
            .filter(term -> term.is(Op.POWER) && term.body().equals(Terms.number(2)))
            .map(term -> term.argument(0))
            .toList();
    expectations
        .products()
        .forEach(product -> candidates.add(outcome.term(Polynomials.of(product))));
    Set<Monomial> products = expectations.products();
    for (int i = 0; i < bases.size(); i++) {
      for (Term other : bases.subList(0, i)) {
        Term product = Op.MULTIPLY.of(bases.get(i), other);
        if (products.containsAll(outcome.parts(outcome.polynomial(product)).keySet())) {
          candidates.add(product);
        }
      }
    }
    return candidates;
  }

  private Optional<Constraint> sign(Term term) {
    GenericOutcome outcome = expectations.outcome();
    Ranges ranges = expectations.moments().ranges();
    Polynomial value = outcome.polynomial(term);
    return outcome
        .expansion()
        .sign(term)
        .or(
            () ->
                value.size() == 1 && outcome.varies(value)
                    ? ranges.bounds(value.monomial(0), 1).stream()
                        .filter(bound -> bound.value().equals(value))
                        .findFirst()
                    : Optional.empty());
  }

  /** The inequality at the outcome, for two squared norms and the inner product. */
  private Optional<Constraint> ofSums(Term first, Term second, Term mixed) {
    GenericOutcome outcome = expectations.outcome();
    Optional<Term> left = squaredNorm(first);
    Optional<Term> right = squaredNorm(second);
    if (left.isEmpty() || right.isEmpty() || !mixed.is(Binder.Kind.SUM)) {
      return Optional.empty();
    }
    return outcome
        .expansion()
        .inside(mixed)
        .map(Expansion.Inside::index)
        .flatMap(
            index -> {
              Term u = index.inside(left.get()).argument(0);
              Term v = index.inside(right.get()).argument(0);
              Term product = index.sum(Op.MULTIPLY.of(u, v));
              Polynomial gap =
                  outcome.polynomial(
                      Op.SUBTRACT.of(
                          Op.MULTIPLY.of(
                              index.sum(Formulas.power(u, 2)), index.sum(Formulas.power(v, 2))),
                          Formulas.power(product, 2)));
              Polynomial wanted =
                  outcome.polynomial(
                      Op.SUBTRACT.of(Op.MULTIPLY.of(first, second), Formulas.power(mixed, 2)));
              return Optional.of(product)
                  .filter(sum -> outcome.polynomial(sum).equals(outcome.polynomial(mixed)))
                  .map(
                      sum ->
                          Constraint.shown(
                                  outcome.proof(),
                                  gap,
                                  Sign.NONNEGATIVE,
                                  () ->
                                      index.by(
                                          Standard.CAUCHY_SCHWARZ,
                                          List.of(),
                                          index.function(u),
                                          index.function(v)))
                              .plus(outcome.expansion().equation(wanted.subtract(gap))))
                  .filter(bound -> bound.value().equals(wanted));
            });
  }

  /** The sum of squares that the term is. */
  private static Optional<Term> squaredNorm(Term term) {
    Term sum =
        term.is(Op.POWER) && term.argument(0).is(Op.SQRT) && term.body().equals(Terms.number(2))
            ? term.argument(0).body()
            : term;
    return Optional.of(sum)
        .filter(
            found ->
                found.is(Binder.Kind.SUM)
                    && found.body().is(Op.POWER)
                    && found.body().body().equals(Terms.number(2)));
  }

  private void addCauchySchwarz(Term first, Term second, Term mixed, Constraint gap) {
    GenericOutcome outcome = expectations.outcome();
    Proof proof = outcome.proof();
    List<Integral> integrals =
        Stream.of(first, second, mixed)
            .flatMap(term -> expectations.moments().integral(term).stream())
            .toList();
    if (integrals.size() < 3) {
      return;
    }
    Supplier<Fact> bounds =
        () ->
            outcome.by(
                Standard.MEAN_CAUCHY_SCHWARZ,
                Stream.concat(
                        integrals.stream().map(Integral::existence),
                        Stream.of(sign(first).orElseThrow(), sign(second).orElseThrow(), gap)
                            .map(sign -> sign.weakly(proof).fact(proof)))
                    .toList(),
                integrals.stream().map(Integral::function).toArray(Term[]::new));
    List<Term> means =
        integrals.stream().map(integral -> outcome.space().mean(integral.function())).toList();
    expectations.add(
        Op.SUBTRACT.of(Op.MULTIPLY.of(means.get(0), means.get(1)), Formulas.power(means.get(2), 2)),
        Sign.NONNEGATIVE,
        bounds);
    if (expectations.branch().atoms().of(Op.SQRT).stream().anyMatch(outcome.space()::hasMean)) {
      Term roots = Op.MULTIPLY.of(Op.SQRT.of(means.get(0)), Op.SQRT.of(means.get(1)));
      expectations.add(Op.SUBTRACT.of(roots, means.get(2)), Sign.NONNEGATIVE, bounds);
      expectations.add(Op.ADD.of(roots, means.get(2)), Sign.NONNEGATIVE, bounds);
    }
  }
}
