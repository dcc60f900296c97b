package org.hardplus.prover.theory.vectors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Rule;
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
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/**
 * Writes sums over coordinates in a normal form, by linearity: as polynomials in sums of single
 * products, such as the inner products of the vectors that a claim names. Each result is an
 * equation whose value is the polynomial less its normal form, and is proved only if it is used.
 */
public final class Expansion implements Branch.Working {
  private static final Constraint SAME = Constraint.plain(Polynomial.ZERO);

  /** Another linear operation, such as an expectation. */
  public interface Operation {
    /** The equation between the atom and its normal form. */
    Optional<Constraint> equation(Expansion expansion, int atom);
  }

  /** An index, and the expansion of the terms that have it. */
  public record Inside(SumIndex index, Expansion expansion) {}

  private final Branch branch;
  private final Proof proof;
  private final Atoms atoms;
  private final Operation further;
  private final VectorLaws laws;
  private final List<Head.Variable> fixed;
  private final Map<Integer, Constraint> known = new HashMap<>();
  private final Map<List<Polynomial>, Optional<Inside>> insides = new HashMap<>();

  public Expansion(Branch branch, Operation further) {
    this(branch, further, new VectorLaws(branch), List.of());
  }

  private Expansion(Branch branch, Operation further, VectorLaws laws, List<Head.Variable> fixed) {
    this.branch = branch;
    this.proof = branch.proof();
    this.atoms = proof.atoms();
    this.further = further;
    this.laws = laws;
    this.fixed = fixed;
  }

  /** The branch, with the range of each index that is fixed here. */
  public Branch branch() {
    return branch;
  }

  VectorLaws laws() {
    return laws;
  }

  /** For the terms under a binder, on a branch that knows what is assumed of its variable. */
  public Expansion under(Head.Variable variable, Branch inner) {
    return new Expansion(
        inner, further, laws, Stream.concat(fixed.stream(), Stream.of(variable)).toList());
  }

  /** The same index for each binder over one range, if its limits are known to be integers. */
  public Optional<Inside> inside(Term ranged) {
    Term first = ranged.argument(0);
    Term last = ranged.argument(1);
    return insides.computeIfAbsent(
        List.of(atoms.polynomial(first), atoms.polynomial(last)),
        limits ->
            branch
                .entails(Op.AND.of(Op.INTEGER.of(first), Op.INTEGER.of(last)))
                .map(whole -> new SumIndex(proof, proof.fresh("i", 0), first, last, whole))
                .map(
                    index ->
                        new Inside(
                            index, under(index.variable(), branch.assuming(index.guard())))));
  }

  public Polynomial normal(Polynomial value) {
    return value.subtract(equation(value).value());
  }

  /** That the polynomial is its normal form. */
  public Constraint equation(Polynomial value) {
    Constraint total = SAME;
    for (int atom : Polynomials.variables(value)) {
      total = replacing(value, total, Monomial.of(atom), ofAtom(atom));
    }
    Polynomial expanded = value.subtract(total.value());
    for (int atom : Polynomials.variables(expanded)) {
      if (Polynomials.degreeIn(expanded, atom) > 1 && varies(atom)) {
        total = replacing(value, total, Monomial.of(atom, 2), ofSquare(atom).orElse(SAME));
      }
    }
    return total;
  }

  private Constraint replacing(
      Polynomial value, Constraint total, Monomial pivot, Constraint rule) {
    return rule.value().isZero()
        ? total
        : total.plus(
            rule.times(
                Polynomials.quotient(
                    value.subtract(total.value()), rule.value(), pivot, proof.fuel())));
  }

  /** An equation that gives the term another value, continued to the normal form of that. */
  public Constraint continued(Polynomial term, Constraint equation) {
    return equation.plus(equation(term.subtract(equation.value())));
  }

  /** The equation between two terms, which is proved when it is first needed. */
  public Constraint equal(Term left, Term right, Supplier<Fact> fact) {
    Polynomial gap = atoms.polynomial(Op.SUBTRACT.of(left, right));
    return gap.isZero() ? SAME : Constraint.shown(proof, gap, Sign.ZERO, fact);
  }

  private boolean varies(int atom) {
    return fixed.stream().anyMatch(atoms.term(atom)::mentions);
  }

  private Constraint ofAtom(int atom) {
    Constraint equation = known.get(atom);
    if (equation == null) {
      proof.fuel().spend(10);
      Term term = atoms.term(atom);
      Polynomial value = Polynomial.variable(atom);
      Optional<Constraint> found = Optional.empty();
      if (term.is(Binder.Kind.SUM)) {
        found =
            varies(atom) || isAboutVectors(proof, term)
                ? inside(term).map(in -> ofSum(term, in))
                : found;
      } else if (term.is(Op.IF)) {
        found = varies(atom) ? ofCases(term).map(step -> continued(value, step)) : found;
      } else {
        found =
            further
                .equation(this, atom)
                .or(() -> varies(atom) ? laws.equation(this, term) : Optional.empty());
      }
      equation = found.orElse(SAME);
      known.put(atom, equation);
    }
    return equation;
  }

  /** Whether the term has a sum over coordinates, or a variable that takes a function. */
  public static boolean isAboutVectors(Proof proof, Term term) {
    return Formulas.find(
            term,
            part ->
                (part.is(Binder.Kind.SUM) && proof.isOverCoordinates(part)) || takesFunction(part))
        .isPresent();
  }

  static boolean takesFunction(Term term) {
    return term.head() instanceof Head.Variable variable
        && !variable.sort().equals(Sort.function(variable.sort().arity()));
  }

  private Constraint ofSum(Term sum, Inside inside) {
    SumIndex index = inside.index();
    Term body = index.inside(sum);
    Constraint termwise = inside.expansion().equation(atoms.polynomial(body));
    Term built = Terms.ZERO;
    List<Constraint> steps =
        new ArrayList<>(
            List.of(equal(index.sum(built), built, () -> index.by(Standard.SUM_ZERO, List.of()))));
    for (var group :
        Polynomials.collect(atoms.polynomial(body).subtract(termwise.value()), index::varies)
            .entrySet()) {
      Term before = built;
      Term factor = atoms.term(group.getValue());
      Term product = atoms.term(Polynomials.of(group.getKey()));
      built = Op.ADD.of(before, Op.MULTIPLY.of(factor, product));
      steps.add(
          equal(
              index.sum(built),
              Op.ADD.of(index.sum(before), Op.MULTIPLY.of(factor, index.sum(product))),
              () ->
                  index.by(
                      Standard.SUM_LINEAR,
                      List.of(),
                      factor,
                      index.function(before),
                      index.function(product))));
      steps.add(ofProduct(inside, group.getKey()).times(group.getValue()));
    }
    Term same = Op.EQUAL.of(body, built);
    steps.add(
        equal(sum, index.sum(built), () -> index.summed(proof.logic(same, termwise.fact(proof)))));
    Constraint total = Constraint.sum(steps);
    // Stated once, so that each use does not repeat the steps.
    return total.value().isZero()
        ? SAME
        : Constraint.given(total.value(), Sign.ZERO, () -> total.fact(proof));
  }

  /** The sum of one product. */
  private Constraint ofProduct(Inside inside, Monomial product) {
    SumIndex index = inside.index();
    Term sum = index.sum(atoms.term(Polynomials.of(product)));
    if (product.degree() == 0) {
      Term length = Op.ADD.of(Op.SUBTRACT.of(index.last(), index.first()), Terms.ONE);
      return branch
          .entails(Op.AT_LEAST.of(length, Terms.ZERO))
          .map(
              ordered ->
                  equal(
                      sum,
                      length,
                      () -> index.by(Standard.SUM_CONSTANT, List.of(ordered), Terms.ONE)))
          .orElse(SAME);
    }
    for (int atom : Polynomials.variables(product)) {
      Optional<Term> place = onlyPlace(atoms.term(atom), index);
      Optional<Fact> within =
          place.flatMap(at -> branch.entails(Terms.inRange(at, index.first(), index.last())));
      if (within.isPresent()) {
        Term rest =
            index.function(
                atoms.term(Polynomials.of(Polynomials.quotient(product, Monomial.of(atom)))));
        Term there = Substitution.apply(rest, List.of(place.get()));
        return continued(
            atoms.polynomial(sum),
            equal(
                sum,
                there,
                () -> index.by(Standard.SUM_AT_INDEX, List.of(within.get()), place.get(), rest)));
      }
    }
    return new NestedSum(inside, product).ordered(this);
  }

  /** The index at which the indicator of an equation is 1. */
  private Optional<Term> onlyPlace(Term factor, SumIndex index) {
    if (!factor.is(Op.IF)
        || !factor.argument(0).is(Op.EQUAL)
        || !factor.equals(indicator(factor.argument(0)))) {
      return Optional.empty();
    }
    int atom = Polynomials.asVariable(atoms.polynomial(index.term())).orElseThrow();
    return Powers.root(proof.normalizer().difference(factor.argument(0)), atom)
        .map(atoms::term)
        .filter(place -> !place.mentions(index.variable()));
  }

  private static Term indicator(Term condition) {
    return Op.IF.of(condition, Terms.ONE, Terms.ZERO);
  }

  /** The branch that is taken, or else both with the indicator of the condition as a factor. */
  private Optional<Constraint> ofCases(Term cases) {
    Term condition = cases.argument(0);
    for (int taken = 1; taken <= 2; taken++) {
      Term value = cases.argument(taken);
      Optional<Fact> decided = branch.entails(taken == 1 ? condition : Terms.not(condition));
      if (decided.isPresent()) {
        return Optional.of(
            equal(cases, value, () -> taken(cases, value, decided.get()).fact(proof)));
      }
    }
    Term flag = indicator(condition.is(Op.NOT) ? condition.body() : condition);
    Term unless = cases.argument(condition.is(Op.NOT) ? 1 : 2);
    Term step = Op.SUBTRACT.of(cases.argument(condition.is(Op.NOT) ? 2 : 1), unless);
    Term weighted = Op.ADD.of(unless, Op.MULTIPLY.of(flag, step));
    Polynomial slope = atoms.polynomial(step);
    return Optional.of(
            equal(
                cases,
                weighted,
                () ->
                    eitherWay(
                        Op.EQUAL.of(cases, weighted),
                        flag,
                        (value, assumed) ->
                            taken(cases, Op.ADD.of(unless, Op.MULTIPLY.of(value, step)), assumed)
                                .plus(taken(flag, value, assumed).times(slope.negate())))))
        .filter(equation -> !equation.value().isZero());
  }

  private Constraint taken(Term cases, Term value, Fact decided) {
    Fact equation =
        proof.logic(
            Op.EQUAL.of(cases, value), proof.apply(Rule.BRANCHES, List.of(), cases), decided);
    return Constraint.of(proof, equation).orElseThrow();
  }

  /** An equation, from what gives it for each value of an indicator and the case that has it. */
  private Fact eitherWay(Term equation, Term flag, BiFunction<Term, Fact, Constraint> inCase) {
    Term condition = flag.argument(0);
    Fact ifTrue = inCase.apply(Terms.ONE, proof.assume(condition)).fact(proof);
    Fact ifFalse = inCase.apply(Terms.ZERO, proof.assume(Terms.not(condition))).fact(proof);
    return proof.byCases(equation, condition, ifTrue, ifFalse);
  }

  /** The square of a root, of an absolute value or of an indicator. */
  private Optional<Constraint> ofSquare(int atom) {
    Term term = atoms.term(atom);
    Term square = Formulas.power(term, 2);
    Optional<Constraint> step = Optional.empty();
    if (term.is(Op.SQRT)) {
      step = sign(term.body()).map(sign -> equal(square, term.body(), () -> ofRoot(term, sign)));
    } else if (term.is(Op.ABS)) {
      step = Optional.of(equal(square, Formulas.power(term.body(), 2), () -> ofAbsolute(term)));
    } else if (term.is(Op.IF) && term.equals(indicator(term.argument(0)))) {
      Polynomial flag = Polynomial.variable(atom);
      step =
          Optional.of(
              equal(
                  square,
                  term,
                  () ->
                      eitherWay(
                          Op.EQUAL.of(square, term),
                          term,
                          (value, assumed) ->
                              taken(term, value, assumed)
                                  .times(
                                      flag.add(atoms.polynomial(value))
                                          .subtract(Polynomial.ONE)))));
    }
    return step.map(equation -> continued(atoms.polynomial(square), equation));
  }

  private Fact ofRoot(Term root, Constraint radicand) {
    Fact axiom = proof.lemmas().axiom("sqrt_square", root.body());
    return proof.logic(axiom.formula().body(), axiom, radicand.weakly(proof).fact(proof));
  }

  private Fact ofAbsolute(Term absolute) {
    return proof.lemmas().conclude(Standard.ABS_SQUARED, List.of(), absolute.body());
  }

  /** That a term is not negative, if its form shows that. */
  public Optional<Constraint> sign(Term term) {
    Polynomial value = atoms.polynomial(term);
    if (term.is(Binder.Kind.SUM)) {
      return inside(term)
          .flatMap(
              in -> {
                Term body = in.index().inside(term);
                return in.expansion().sign(body).map(each -> in.index().summedSign(body, each));
              });
    } else if (term.is(Op.POWER)
        && Terms.literal(term.body()).filter(Rational.TWO::equals).isPresent()) {
      return Optional.of(Constraint.square(atoms.polynomial(term.argument(0))));
    } else if (term.is(Op.MULTIPLY)
        && atoms.polynomial(term.argument(0)).equals(atoms.polynomial(term.body()))) {
      return Optional.of(Constraint.square(atoms.polynomial(term.body())));
    } else if (term.is(Op.MULTIPLY) || term.is(Op.ADD)) {
      return sign(term.argument(0))
          .flatMap(
              left ->
                  sign(term.body())
                      .map(right -> term.is(Op.ADD) ? left.plus(right) : left.times(right)));
    } else if (term.is(Op.ABS)) {
      return Optional.of(Constraint.shown(proof, value, Sign.NONNEGATIVE, () -> ofAbsolute(term)));
    } else if (term.is(Op.SQRT)) {
      return sign(term.body())
          .map(
              radicand ->
                  Constraint.shown(proof, value, Sign.NONNEGATIVE, () -> ofRoot(term, radicand)));
    }
    return Optional.of(Constraint.plain(value))
        .filter(constant -> constant.sign().isNonnegative())
        .or(() -> branch.entails(value, Sign.NONNEGATIVE));
  }
}
