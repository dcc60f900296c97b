package org.hardplus.prover.theory.expectation;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Writes the expectation of a product of independent factors as the product of their expectations.
 */
final class Independence {
  private static final long CASES_FUEL = 100_000;

  /** A function of each member of a family within a range, at an index of that range. */
  record Memberwise(
      Family family, Moments.Inside inside, Family.Dependence dependence, Fact covered) {
    /** The values for a lemma about the family and the range, with a function of the index last. */
    Term[] valuesAnd(Term value) {
      SumIndex index = inside.index();
      return family.valuesAnd(
          index.first(),
          index.last(),
          Terms.fun(index.variable(), dependence.function()),
          index.function(value));
    }
  }

  private final Moments moments;
  private final GenericOutcome outcome;
  private final Proof proof;
  private final List<Family> families;

  Independence(Moments moments) {
    this.moments = moments;
    this.outcome = moments.outcome();
    this.proof = outcome.proof();
    this.families = Family.at(outcome);
  }

  boolean isAssumed() {
    return !families.isEmpty();
  }

  Optional<Integral> factored(Monomial product) {
    for (Family family : families) {
      Optional<Integral> found =
          groups(family, Polynomials.variables(product))
              .filter(groups -> groups.size() > 1)
              .flatMap(groups -> multiplied(family, product, groups));
      if (found.isPresent()) {
        return found;
      }
    }
    for (int atom : isAssumed() ? Polynomials.variables(product) : List.<Integer>of()) {
      Polynomial others = Polynomials.of(Polynomials.quotient(product, Monomial.of(atom)));
      Optional<Integral> found =
          asProduct(atom)
              .map(zero -> zero.times(others))
              .flatMap(
                  zero ->
                      moments
                          .integral(Polynomials.of(product).subtract(zero.value()))
                          .map(parts -> parts.shifted(zero)));
      if (found.isPresent()) {
        return found;
      }
    }
    Term term = outcome.term(Polynomials.of(product));
    return term.is(Binder.Kind.PROD) ? ofRange(term) : Optional.empty();
  }

  /** The atoms by the member on which each depends, if each depends on just one. */
  private Optional<Map<Polynomial, List<Integer>>> groups(
      Family family, Collection<Integer> atoms) {
    Map<Polynomial, List<Integer>> groups = new LinkedHashMap<>();
    for (int atom : atoms) {
      Optional<Term> member = family.memberOf(outcome.term(atom));
      if (member.isEmpty()) {
        return Optional.empty();
      }
      groups.computeIfAbsent(outcome.polynomial(member.get()), key -> new ArrayList<>()).add(atom);
    }
    return Optional.of(groups);
  }

  /** The terms of a polynomial that depend on one member, if the others depend on other members. */
  Optional<Polynomial> firstMember(Polynomial value) {
    List<Integer> atoms = Polynomials.variables(value).stream().filter(outcome::varies).toList();
    return families.stream()
        .flatMap(family -> groups(family, atoms).stream())
        .filter(groups -> groups.size() > 1)
        .findFirst()
        .map(
            groups ->
                value.subtract(
                    Polynomials.freeOf(value, groups.values().iterator().next()::contains)))
        .filter(
            part ->
                Polynomials.variables(value.subtract(part)).stream()
                        .filter(outcome::varies)
                        .noneMatch(atom -> Polynomials.degreeIn(part, atom) > 0)
                    && outcome.varies(value.subtract(part)));
  }

  private Optional<Integral> multiplied(
      Family family, Monomial product, Map<Polynomial, List<Integer>> groups) {
    Integral total = Integral.constant(outcome, Polynomial.ONE);
    Term functions = Family.ones();
    Supplier<Fact> isProduct =
        () ->
            outcome.by(
                Standard.PRODUCT_OF_NONE,
                List.of(family.covers(family.first(), family.last()).orElseThrow()),
                family.valuesAnd());
    for (var group : groups.entrySet()) {
      Term index = outcome.term(group.getKey());
      Polynomial factor =
          Polynomials.of(
              group.getValue().stream()
                  .map(atom -> Monomial.of(atom, Polynomials.exponentOf(product, atom)))
                  .reduce(Monomial.ONE, Monomial::multiply));
      Optional<List<Fact>> conditions =
          isUnused(family.at(functions, index))
              .flatMap(
                  unused -> family.covers(index, index).map(within -> List.of(unused, within)));
      Optional<Family.Dependence> dependence =
          conditions.flatMap(found -> family.dependence(outcome.term(factor), index));
      Optional<Integral> own =
          dependence.flatMap(
              found ->
                  moments.ofEachPart(factor).map(plain -> plain.shifted(found.zero().negate())));
      if (own.isEmpty()) {
        return Optional.empty();
      }
      Term[] values =
          family.valuesAnd(functions, total.function(), index, dependence.orElseThrow().function());
      Supplier<Fact> before = isProduct;
      Polynomial others = outcome.mean(total.integrand());
      Integral both =
          Integral.valued(
              outcome,
              own.get().integrand().multiply(total.integrand()),
              outcome.mean(own.get().integrand()).multiply(others),
              () ->
                  outcome.by(
                      Standard.INDEPENDENT_FACTOR,
                      GenericOutcome.with(
                          conditions.orElseThrow(),
                          List.of(family.fact(), before.get(), own.get().existence())),
                      values));
      isProduct = both.exists();
      functions = Family.changed(functions, index, dependence.orElseThrow().function());
      total =
          both.continued(
              own.get().equation().times(others).plus(total.equation().times(own.get().value())));
    }
    Polynomial gap = Polynomials.of(product).subtract(total.integrand());
    return Optional.of(outcome.expansion().equation(gap))
        .filter(zero -> zero.value().equals(gap))
        .map(total::shifted);
  }

  /** That the cases on an index come to 1, since the index is none of the earlier ones. */
  private Optional<Fact> isUnused(Term cases) {
    Term goal = Op.EQUAL.of(cases, Terms.ONE);
    if (!cases.is(Op.IF) || proof.normalizer().literal(goal) == Normalizer.TRUE) {
      return Optional.of(proof.logic(goal));
    }
    return outcome
        .branch()
        .entails(Terms.not(cases.argument(0)))
        .flatMap(
            other ->
                isUnused(cases.body())
                    .map(
                        rest -> {
                          Fact taken =
                              proof.logic(
                                  Op.EQUAL.of(cases, cases.body()),
                                  proof.apply(Rule.BRANCHES, List.of(), cases),
                                  other);
                          return Constraint.of(proof, taken)
                              .orElseThrow()
                              .plus(Constraint.of(proof, rest).orElseThrow())
                              .fact(proof);
                        }));
  }

  /** An exponential of a sum, or the indicator of two events, less what it is as a product. */
  private Optional<Constraint> asProduct(int atom) {
    Term term = outcome.term(atom);
    if (term.is(Op.EXP)) {
      return ofExponent(outcome.polynomial(term.body()));
    }
    return Indicator.of(outcome, atom)
        .filter(event -> families.stream().allMatch(family -> family.memberOf(term).isEmpty()))
        .flatMap(
            event -> {
              Indicator both =
                  Formulas.halves(event.condition()).isEmpty() ? event.complement() : event;
              List<Term> halves = Formulas.halves(both.condition());
              Polynomial product =
                  halves.stream()
                      .map(half -> Indicator.of(outcome, half).value())
                      .reduce(Polynomial.ONE, Polynomial::multiply);
              Polynomial gap =
                  both == event ? both.value().subtract(product) : product.subtract(both.value());
              return halves.isEmpty()
                  ? Optional.empty()
                  : outcome
                      .branch()
                      .setting()
                      .forSigns()
                      .prove(new Branch(outcome.branch().setting()), gap, Sign.ZERO, CASES_FUEL);
            });
  }

  private Optional<Constraint> ofExponent(Polynomial exponent) {
    Polynomial whole = proof.atoms().call(Op.EXP, exponent);
    Optional<Constraint> added =
        firstMember(exponent).map(part -> added(part, exponent.subtract(part)));
    return added
        .or(
            () ->
                asSum(exponent)
                    .map(
                        sum -> {
                          Polynomial fixed =
                              exponent.subtract(
                                  outcome.polynomial(sum.term()).add(sum.zero().value()));
                          Term factors =
                              Term.of(
                                  Binder.ranged(Binder.Kind.PROD, "k"),
                                  List.of(
                                      sum.term().argument(0),
                                      sum.term().argument(1),
                                      Op.EXP.of(sum.term().body())));
                          Polynomial plain = outcome.polynomial(sum.term());
                          Constraint same = exponential(sum.zero(), plain.add(fixed));
                          Constraint product =
                              outcome.equation(
                                  proof
                                      .atoms()
                                      .call(Op.EXP, plain)
                                      .subtract(outcome.polynomial(factors)),
                                  () ->
                                      sum.index()
                                          .by(
                                              Standard.EXP_OF_SUM,
                                              List.of(),
                                              Formulas.summand(sum.term())));
                          return fixed.isZero()
                              ? same.plus(product)
                              : same.plus(added(plain, fixed))
                                  .plus(product.times(proof.atoms().call(Op.EXP, fixed)));
                        }))
        .filter(
            zero -> Polynomials.variables(zero.value()).containsAll(Polynomials.variables(whole)));
  }

  private Constraint added(Polynomial first, Polynomial second) {
    Atoms atoms = proof.atoms();
    return outcome.equation(
        atoms
            .call(Op.EXP, first.add(second))
            .subtract(atoms.call(Op.EXP, first).multiply(atoms.call(Op.EXP, second))),
        () -> proof.lemmas().axiom("exp_add", atoms.term(first), atoms.term(second)));
  }

  /** That exp is the same at the exponent plus what is zero, and at the exponent. */
  Constraint exponential(Constraint zero, Polynomial exponent) {
    Term plain = outcome.term(exponent);
    Term other = outcome.term(exponent.add(zero.value()));
    return outcome.equation(
        outcome.polynomial(Op.SUBTRACT.of(Op.EXP.of(other), Op.EXP.of(plain))),
        () -> {
          Head.Variable hole = proof.fresh("x", 0);
          return proof.rewrite(
              proof.logic(Op.EQUAL.of(other, plain), zero.fact(proof)),
              hole,
              Op.EQUAL.of(Op.EXP.of(other), Op.EXP.of(hole.term())),
              List.of());
        });
  }

  /**
   * A multiple of a sum, with the factor inside.
   *
   * @param zero that the multiple, less the sum, is zero
   */
  record WholeSum(SumIndex index, Term term, Constraint zero) {}

  /** The part of the polynomial that depends on the outcome, if that is a multiple of one sum. */
  Optional<WholeSum> asSum(Polynomial value) {
    Map<Monomial, Polynomial> parts = outcome.parts(value);
    Polynomial first =
        parts.keySet().stream().findFirst().map(Polynomials::of).orElse(Polynomial.ZERO);
    Term sum = outcome.term(first);
    if (parts.size() != 1 || !sum.is(Binder.Kind.SUM)) {
      return Optional.empty();
    }
    Polynomial factor = parts.values().iterator().next();
    return moments
        .inside(sum)
        .map(Moments.Inside::index)
        .map(
            index -> {
              Term whole = index.sum(Op.MULTIPLY.of(outcome.term(factor), index.inside(sum)));
              return new WholeSum(
                  index,
                  whole,
                  outcome.equation(
                      first.multiply(factor).subtract(outcome.polynomial(whole)),
                      () ->
                          index.by(
                              Standard.SUM_SCALED,
                              List.of(),
                              outcome.term(factor),
                              Formulas.summand(sum))));
            });
  }

  /**
   * The body of a sum or a product, if at each index it is a function of that member of a family.
   */
  Optional<Memberwise> memberwise(Term ranged) {
    return moments
        .inside(ranged)
        .flatMap(
            inside -> {
              SumIndex index = inside.index();
              return families.stream()
                  .flatMap(
                      family ->
                          family
                              .covers(index.first(), index.last())
                              .flatMap(
                                  covered ->
                                      new Family(
                                              inside.moments().outcome(),
                                              family.call(),
                                              family.shown())
                                          .dependence(index.inside(ranged), index.term())
                                          .filter(dependence -> dependence.zero().value().isZero())
                                          .map(
                                              dependence ->
                                                  new Memberwise(
                                                      family, inside, dependence, covered)))
                              .stream())
                  .findFirst();
            });
  }

  private Optional<Integral> ofRange(Term product) {
    return memberwise(product)
        .flatMap(
            memberwise -> {
              SumIndex index = memberwise.inside().index();
              return memberwise
                  .inside()
                  .moments()
                  .integral(index.inside(product))
                  .map(
                      each -> {
                        Term value = outcome.term(each.value());
                        Term whole =
                            Terms.bind(
                                Binder.ranged(Binder.Kind.PROD, "k"),
                                index.variable(),
                                value,
                                index.first(),
                                index.last());
                        return Integral.valued(
                            outcome,
                            outcome.polynomial(product),
                            outcome.polynomial(whole),
                            () ->
                                outcome.by(
                                    Standard.INDEPENDENT_PRODUCT,
                                    List.of(memberwise.covered(), memberwise.family().fact()),
                                    index,
                                    each.facts(),
                                    memberwise.valuesAnd(value)));
                      });
            });
  }
}
