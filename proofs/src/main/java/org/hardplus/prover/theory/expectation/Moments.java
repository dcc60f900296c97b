package org.hardplus.prover.theory.expectation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.theory.vectors.Expansion;
import org.hardplus.prover.theory.vectors.SumIndex;

/**
 * Writes the expectation of a polynomial as a polynomial in moments, which are the expectations of
 * single products. Sums come to stand outside, and independent factors apart.
 */
public final class Moments implements Branch.Working {
  /** Expectation, as a linear operation of {@link Expansion}. */
  public static final Expansion.Operation LINEARITY = Moments::equation;

  private static final int MAX_DEPTH = 4;

  /** An index, and the moments of the terms that have it. */
  record Inside(SumIndex index, Moments moments) {}

  private final GenericOutcome outcome;
  private final Proof proof;
  private final int depth;
  private final Ranges ranges;
  private final Integrability integrability;
  private final Independence independence;
  private final Map<Monomial, Optional<Integral>> known = new HashMap<>();
  private final Set<Monomial> pending = new HashSet<>();
  private final Map<SumIndex, Moments> insides = new HashMap<>();
  private int circles;

  private Moments(GenericOutcome outcome, int depth) {
    this.outcome = outcome;
    this.proof = outcome.proof();
    this.depth = depth;
    this.ranges = new Ranges(outcome);
    this.integrability = new Integrability(this);
    this.independence = new Independence(this);
  }

  /**
   * They are worked out again when the branch has gained general facts or expectations, or has
   * settled a case.
   */
  static Moments of(Branch branch, ProbabilitySpace space) {
    List<Term> written = Expectations.written(branch, space);
    List<Integer> state =
        List.of(
            branch.instances().universals().size(),
            branch.predicates().size(),
            branch.openClauses().size(),
            branch.atoms().withHead(space.finite()::equals).size());
    return branch.shared(
        "moments " + state,
        Moments.class,
        () -> {
          Head.Variable variable = branch.proof().fresh("ω", 0);
          List<Term> integrands =
              written.stream()
                  .map(mean -> Substitution.apply(mean.body(), List.of(variable.term())))
                  .toList();
          return new Moments(
              new GenericOutcome(space, variable, branch.assuming(Terms.TRUE), integrands), 0);
        });
  }

  private static Optional<Constraint> equation(Expansion expansion, int atom) {
    if (!(expansion.branch().proof().atoms().head(atom) instanceof Head.Variable call)
        || call.sort().arity() != 1) {
      return Optional.empty();
    }
    return ProbabilitySpace.of(expansion.branch())
        .filter(space -> space.isMean(atom))
        .flatMap(space -> of(expansion.branch(), space).normal(atom))
        .filter(equation -> !equation.value().isZero())
        .map(equation -> expansion.continued(Polynomial.variable(atom), equation));
  }

  private Optional<Constraint> normal(int mean) {
    Term written = outcome.inside(outcome.term(mean));
    outcome.lookAt(written);
    Polynomial integrand = outcome.polynomial(written);
    boolean single =
        integrand.size() == 1
            && outcome.parts(integrand).containsValue(Polynomial.ONE)
            && outcome.expansion().normal(integrand).equals(integrand);
    // A moment that nothing simplifies stays as it is, whether it exists or not.
    return (single ? simplified(integrand.monomial(0)) : integral(integrand))
        .filter(found -> outcome.isGeneric())
        .map(Integral::equation);
  }

  GenericOutcome outcome() {
    return outcome;
  }

  /** With these facts too, none of which speaks of the outcome. */
  Moments knowing(List<Fact> facts) {
    Moments more = assuming(Terms.TRUE, Terms.ZERO, depth);
    facts.forEach(fact -> more.outcome.branch().add(fact, Origin.QUIET));
    return more;
  }

  /** The integrand with its expectation for its value, if that exists. */
  Optional<Integral> asWritten(Term written) {
    outcome.lookAt(written);
    Polynomial integrand = outcome.polynomial(written);
    return integrability
        .granted(integrand)
        .or(
            () ->
                integral(integrand)
                    .map(found -> Integral.of(outcome, integrand, found::existence)));
  }

  Ranges ranges() {
    return ranges;
  }

  Independence independence() {
    return independence;
  }

  Optional<Integral> integral(Term integrand) {
    return integral(outcome.polynomial(integrand));
  }

  /** The expectation in moments, if it can be shown to exist. */
  Optional<Integral> integral(Polynomial integrand) {
    Constraint pointwise = outcome.expansion().equation(integrand);
    return ofNormal(integrand.subtract(pointwise.value())).map(normal -> normal.shifted(pointwise));
  }

  private Optional<Integral> ofNormal(Polynomial integrand) {
    Integral known = ofKnownParts(integrand);
    Polynomial rest = integrand.subtract(known.integrand());
    return rest.isZero() ? Optional.of(known) : integrability.withRemainder(known, rest);
  }

  /** That of the terms of an integrand in normal form that have expectations of their own. */
  Integral ofKnownParts(Polynomial integrand) {
    Integral total = Integral.constant(outcome, outcome.fixedPart(integrand));
    for (var part : outcome.parts(integrand).entrySet()) {
      Optional<Integral> moment = ofProduct(part.getKey());
      if (moment.isPresent()) {
        total = total.plus(part.getValue(), moment.get());
      }
    }
    return total;
  }

  /** That of an integrand in normal form, if each of its terms has an expectation. */
  Optional<Integral> ofEachPart(Polynomial integrand) {
    return outcome.parts(integrand).keySet().stream().allMatch(part -> ofProduct(part).isPresent())
        ? Optional.of(ofKnownParts(integrand))
        : Optional.empty();
  }

  Optional<Integral> ofProduct(Monomial product) {
    Optional<Integral> found = known.get(product);
    if (found != null) {
      return found;
    } else if (!pending.add(product)) {
      circles++;
      return Optional.empty();
    }
    proof.fuel().spend(30);
    int before = circles;
    try {
      outcome.lookAt(outcome.term(Polynomials.of(product)));
      found = simplified(product).or(() -> integrability.of(product));
    } finally {
      pending.remove(product);
    }
    // A failure that went back to a pending product may not last.
    if (found.isPresent() || circles == before || pending.isEmpty()) {
      known.put(product, found);
    }
    return found;
  }

  private Optional<Integral> simplified(Monomial product) {
    return ofSum(product)
        .or(() -> independence.factored(product))
        .or(() -> assumed(product))
        .or(() -> byIndices(product));
  }

  /** The moments at an index of a range that does not depend on the outcome. */
  Optional<Inside> inside(Term ranged) {
    if (depth == MAX_DEPTH
        || ranged.argument(0).mentions(outcome.variable())
        || ranged.argument(1).mentions(outcome.variable())) {
      return Optional.empty();
    }
    return outcome
        .expansion()
        .inside(ranged)
        .map(Expansion.Inside::index)
        .map(
            index ->
                new Inside(
                    index,
                    insides.computeIfAbsent(
                        index,
                        key ->
                            assuming(index.guard(), asNumber(index.inside(ranged)), depth + 1))));
  }

  private static Term asNumber(Term body) {
    return body.isFormula() ? Op.IF.of(body, Terms.ONE, Terms.ZERO) : body;
  }

  private Moments assuming(Term assumption, Term integrand, int inner) {
    integrability.learn();
    return new Moments(outcome.assuming(assumption, integrand), inner);
  }

  /** Takes the other factors into a sum among them, and the expectation too. */
  private Optional<Integral> ofSum(Monomial product) {
    for (int atom : Polynomials.variables(product)) {
      Term sum = outcome.term(atom);
      Optional<Inside> inside = sum.is(Binder.Kind.SUM) ? inside(sum) : Optional.empty();
      if (inside.isPresent()) {
        SumIndex index = inside.get().index();
        Term others =
            outcome.term(Polynomials.of(Polynomials.quotient(product, Monomial.of(atom))));
        Term body = index.inside(sum);
        return inside
            .get()
            .moments()
            .integral(Op.MULTIPLY.of(others, body))
            .map(each -> summed(index, each))
            .map(
                whole ->
                    whole.shifted(
                        outcome.equation(
                            Polynomials.of(product).subtract(whole.integrand()),
                            () ->
                                index.by(
                                    Standard.SUM_SCALED,
                                    List.of(),
                                    others,
                                    index.function(body)))));
      }
    }
    return Optional.empty();
  }

  /** The sum of an integral over its index. */
  Integral summed(SumIndex index, Integral each) {
    Term body = outcome.term(each.integrand());
    Term value = outcome.term(each.value());
    return Integral.valued(
        outcome,
        outcome.polynomial(index.sum(body)),
        outcome.polynomial(index.sum(value)),
        () ->
            outcome.by(
                Standard.MEAN_OF_SUM,
                List.of(),
                index,
                each.facts(),
                index.first(),
                index.last(),
                outcome.function(index.function(body)),
                index.function(value)));
  }

  /** Solves an equation that gives one expectation a value for the highest moment in it. */
  private Optional<Integral> assumed(Monomial product) {
    ProbabilitySpace space = outcome.space();
    for (Constraint known : List.copyOf(outcome.branch().arithmetic().constraints())) {
      Constraint equation = known.isEquation() ? uncut(known) : known;
      List<Integer> means =
          equation.isEquation()
              ? Polynomials.variables(equation.value()).stream().filter(space::hasMean).toList()
              : List.of();
      if (means.size() == 1
          && space.isMean(means.get(0))
          && !outcome.varies(equation.value())
          && Powers.root(equation.value(), means.get(0)).isPresent()) {
        Optional<Integral> solved = solved(product, means.get(0), equation);
        if (solved.isPresent()) {
          return solved;
        }
      }
    }
    return Optional.empty();
  }

  /** The expectation of a vector is written as cut off outside its dimension. */
  private Constraint uncut(Constraint equation) {
    Constraint plain = equation;
    for (int atom : Polynomials.variables(equation.value())) {
      Term term = outcome.term(atom);
      if (Notions.isCut(term) && outcome.space().hasMean(atom)) {
        plain =
            outcome
                .branch()
                .reduce(
                    plain,
                    outcome.polynomial(Op.SUBTRACT.of(term, term.argument(1))),
                    Monomial.of(atom));
      }
    }
    return plain;
  }

  private Optional<Integral> solved(Monomial product, int mean, Constraint equation) {
    Rational slope = Polynomials.coefficientOf(equation.value(), Monomial.of(mean));
    Polynomial integrand = outcome.polynomial(outcome.inside(outcome.term(mean)));
    Map<Monomial, Polynomial> parts = outcome.parts(outcome.expansion().normal(integrand));
    boolean highest =
        parts.getOrDefault(product, Polynomial.ZERO).isConstant()
            && parts.containsKey(product)
            && parts.keySet().stream()
                .allMatch(other -> other.equals(product) || other.degree() < product.degree());
    return (highest ? integrability.granted(integrand) : Optional.<Integral>empty())
        .map(whole -> whole.continued(equation.scale(slope.reciprocal())))
        .flatMap(whole -> integrability.isolated(product, whole));
  }

  /**
   * For two members of a family: the value where their indices differ, corrected where they are the
   * same.
   */
  private Optional<Integral> byIndices(Monomial product) {
    Polynomial integrand = Polynomials.of(product);
    Optional<Term> same = new IndexCases(outcome, independence.isAssumed()).undecided(product);
    if (same.isEmpty()) {
      return Optional.empty();
    }
    Term condition = same.get();
    Term written = outcome.term(integrand);
    Optional<Integral> apart = assuming(Terms.not(condition), written, depth).simplified(product);
    Head.Variable index = (Head.Variable) condition.argument(0).head();
    Term merged = Substitution.replace(written, index, condition.body());
    Optional<Integral> together = apart.flatMap(found -> integral(merged));
    if (together.isEmpty()) {
      return Optional.empty();
    }
    Term cases =
        Op.IF.of(
            condition, outcome.term(together.get().value()), outcome.term(apart.get().value()));
    return Optional.of(
        Integral.valued(
            outcome,
            integrand,
            outcome.polynomial(cases),
            () -> {
              Term function = outcome.function(integrand);
              Head.Variable hole = proof.fresh("k", 0);
              Fact equal =
                  proof.rewrite(
                      proof.assume(condition),
                      hole,
                      Op.EQUAL.of(written, Substitution.replace(written, index, hole.term())),
                      List.of());
              Integral onDiagonal =
                  together.get().shifted(Constraint.of(proof, equal).orElseThrow());
              Term goal =
                  Op.AND.of(
                      outcome.space().exists(function),
                      Op.EQUAL.of(outcome.space().mean(function), cases));
              return proof.byCases(
                  goal,
                  condition,
                  inCase(onDiagonal, cases, condition, goal),
                  inCase(apart.get(), cases, Terms.not(condition), goal));
            }));
  }

  private Fact inCase(Integral integral, Term cases, Term assumption, Term goal) {
    Fact taken =
        proof.logic(
            Op.EQUAL.of(outcome.term(integral.value()), cases),
            proof.apply(Rule.BRANCHES, List.of(), cases),
            proof.assume(assumption));
    return proof.logic(goal, integral.continued(Constraint.of(proof, taken).orElseThrow()).facts());
  }
}
