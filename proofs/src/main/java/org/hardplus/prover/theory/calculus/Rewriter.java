package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Powers;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;

/**
 * Brings a function on a range into a form in which equal things cancel. Roots, powers and soft
 * become exp and log, a piecewise function becomes its piece, the log of a product is split, and a
 * monomial has at most one exp that varies and one that does not. Each result is an equation whose
 * value is the old form minus the new.
 */
final class Rewriter {
  private static final int MAX_TRIAL_FACTOR = 100;
  private static final Constraint UNCHANGED = Constraint.plain(Polynomial.ZERO);

  private record Subject(int atom, OpenInterval range) {}

  /**
   * A positive factor, and an equation whose value is f*factor less its form without the divisor.
   */
  record Cleared(Constraint factor, Constraint equation) {}

  private final RealLine line;
  private final Proof proof;
  private final PositivityProver signs;
  private final Map<Subject, Optional<Constraint>> rules = new HashMap<>();

  Rewriter(RealLine line, PositivityProver signs) {
    this.line = line;
    this.proof = line.proof();
    this.signs = signs;
  }

  Constraint rewrite(Polynomial f, OpenInterval range) {
    List<Constraint> steps = new ArrayList<>();
    Polynomial current = f;
    for (Optional<Constraint> step = step(f, range);
        step.isPresent();
        step = step(current, range)) {
      proof.fuel().spend(10 + 4L * current.size());
      steps.add(step.get());
      current = current.subtract(step.get().value());
    }
    return steps.isEmpty() ? UNCHANGED : Constraint.sum(steps);
  }

  private Optional<Constraint> step(Polynomial f, OpenInterval range) {
    for (int atom : Polynomials.variables(f)) {
      Subject subject = new Subject(atom, line.varies(atom) ? range : OpenInterval.LINE);
      Optional<Constraint> rule = rules.get(subject);
      if (rule == null) {
        rules.put(subject, Optional.empty());
        rule = line.curves().isFunction(atom) ? rule(atom, subject.range()) : Optional.empty();
        rules.put(subject, rule);
      }
      if (rule.isPresent()) {
        return Optional.of(rule.get().times(Polynomials.cofactor(f, Monomial.of(atom))));
      }
    }
    return Polynomials.monomials(f).stream()
        .flatMap(monomial -> merge(f, monomial, range).stream())
        .findFirst();
  }

  /** Joins two factors of a monomial: two exps, or an atom and its reciprocal. */
  private Optional<Constraint> merge(Polynomial f, Monomial monomial, OpenInterval range) {
    for (int a : Polynomials.variables(monomial)) {
      for (int b : Polynomials.variables(monomial)) {
        Monomial pair = Monomial.of(a).multiply(Monomial.of(b));
        Optional<Constraint> rule =
            Polynomials.divides(pair, monomial) ? product(a, b, range) : Optional.empty();
        if (rule.isPresent()) {
          return Optional.of(rule.get().times(Polynomials.cofactor(f, pair)));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> product(int a, int b, OpenInterval range) {
    if (line.is(a, Op.EXP) && line.is(b, Op.EXP) && line.varies(a) == line.varies(b)) {
      return Optional.of(expOfSum(line.argument(a), line.argument(b)).negate());
    }
    Polynomial base = Polynomial.variable(b);
    return line.is(a, Op.DIVIDE) && line.argument(a).equals(base)
        ? signs.signed(base, range).map(signed -> line.inverse(base, signed))
        : Optional.empty();
  }

  private Constraint expOfSum(Polynomial u, Polynomial v) {
    Polynomial product = line.apply(Op.EXP, u).multiply(line.apply(Op.EXP, v));
    return equation(line.apply(Op.EXP, u.add(v)), product, () -> line.axiom("exp_add", u, v));
  }

  private Constraint equation(
      Polynomial from, Polynomial to, Supplier<Fact> law, Constraint... conditions) {
    return line.following(from.subtract(to), Sign.ZERO, law, conditions);
  }

  private Optional<Constraint> rule(int atom, OpenInterval range) {
    Op op = (Op) proof.atoms().head(atom);
    Polynomial self = Polynomial.variable(atom);
    Polynomial u = line.argument(atom);
    Polynomial[] arguments = line.curves().arguments(atom).toArray(Polynomial[]::new);
    if (op == Op.EXP || op == Op.LOG || op == Op.DIVIDE) {
      Constraint inner = rewrite(u, range);
      if (!inner.value().isZero()) {
        return Optional.of(congruence(op, u, inner));
      }
    }
    return switch (op) {
      case EXP -> exp(self, u, range);
      case LOG -> log(self, u, range);
      case DIVIDE ->
          exponent(u)
              .map(
                  v ->
                      equation(
                          self,
                          line.apply(Op.EXP, v.negate()),
                          () -> line.lemma(Standard.RECIPROCAL_AS_EXP, v)));
      case SQRT ->
          power(
              self,
              u,
              Polynomial.constant(Rational.of(1, 2)),
              range,
              () -> line.lemma(Standard.SQRT_AS_EXP, u));
      case POWER -> power(self, u, arguments[1], range, () -> line.axiom("power_real", arguments));
      case IF -> piece(atom, range);
      default -> Optional.of(line.read(proof.lemmas().definition(op, line.term(atom).arguments())));
    };
  }

  /** The equation op(u) = op(v), from one whose value is u - v. */
  private Constraint congruence(Op op, Polynomial u, Constraint inner) {
    Polynomial v = u.subtract(inner.value());
    Term hole = line.spare().term();
    Term changed = op == Op.DIVIDE ? op.of(Terms.ONE, hole) : op.of(hole);
    Term formula = Op.EQUAL.of(line.term(line.apply(op, u)), changed);
    return equation(
        line.apply(op, u),
        line.apply(op, v),
        () -> {
          Fact equal = proof.logic(Op.EQUAL.of(line.term(u), line.term(v)), inner.fact(proof));
          return proof.rewrite(equal, line.spare(), formula, List.of());
        });
  }

  private Optional<Polynomial> exponent(Polynomial f) {
    return Polynomials.asVariable(f).stream()
        .filter(atom -> line.is(atom, Op.EXP))
        .mapToObj(line::argument)
        .findFirst();
  }

  private Optional<Constraint> power(
      Polynomial self,
      Polynomial base,
      Polynomial exponent,
      OpenInterval range,
      Supplier<Fact> law) {
    Polynomial result = line.apply(Op.EXP, exponent.multiply(line.apply(Op.LOG, base)));
    return signs
        .positive(base, range)
        .map(positive -> equation(self, result, law, positive))
        .or(() -> exactValue(self));
  }

  private Optional<Constraint> exactValue(Polynomial self) {
    return Evaluations.exactValue(line.term(self), Boxes.BITS, Boxes.WORK)
        .map(value -> self.subtract(Polynomial.constant(value)))
        .map(difference -> Boxes.evaluated(line, difference, Sign.ZERO, Boxes.BITS));
  }

  private Optional<Constraint> piece(int atom, OpenInterval range) {
    Polynomial tested = line.argument(atom);
    Polynomial self = Polynomial.variable(atom);
    Constraint same = rewrite(tested, range);
    if (same.value().equals(tested)) {
      return exactValue(self);
    }
    return signs
        .signed(tested, range)
        .map(
            signed -> {
              int taken = line.curves().chosenBranch(atom, signed.value().equals(tested) ? 1 : -1);
              return equation(
                  self,
                  line.curves().arguments(atom).get(taken),
                  () -> proof.apply(Rule.BRANCHES, List.of(), line.term(atom)),
                  signed,
                  signed.nonzero(proof, tested),
                  signed.weakly(proof));
            });
  }

  private Optional<Constraint> exp(Polynomial self, Polynomial u, OpenInterval range) {
    if (u.isZero()) {
      return exactValue(self);
    }
    Polynomial fixed = Polynomials.freeOf(u, line::varies);
    if (!fixed.isZero() && !fixed.equals(u)) {
      return Optional.of(expOfSum(fixed, u.subtract(fixed)));
    }
    for (int atom : Polynomials.variables(u)) {
      int whole = Polynomials.coefficientOf(u, Monomial.of(atom)).floor().signum();
      Optional<Constraint> base =
          whole != 0 && line.is(atom, Op.LOG)
              ? signs.positive(line.argument(atom), range)
              : Optional.empty();
      if (base.isPresent()) {
        Polynomial x = base.get().value();
        Polynomial rest = u.subtract(Polynomial.variable(atom).scale(Rational.of(whole)));
        Polynomial result =
            line.apply(Op.EXP, rest).multiply(whole > 0 ? x : line.apply(Op.DIVIDE, x));
        Standard law = whole > 0 ? Standard.EXP_PLUS_LOG : Standard.EXP_MINUS_LOG;
        return Optional.of(equation(self, result, () -> line.lemma(law, x, rest), base.get()));
      }
    }
    return Optional.empty();
  }

  private Optional<Constraint> log(Polynomial self, Polynomial u, OpenInterval range) {
    if (u.equals(Polynomial.ONE) || u.isZero()) {
      return exactValue(self);
    }
    Optional<Polynomial> exponent = exponent(u);
    if (exponent.isPresent()) {
      return exponent.map(v -> equation(self, v, () -> line.lemma(Standard.LOG_EXP, v)));
    }
    return clear(u, range)
        .or(() -> integral(u))
        .flatMap(cleared -> signs.positive(u, range).map(whole -> logOfQuotient(whole, cleared)))
        .or(
            () ->
                factors(u, range)
                    .flatMap(
                        factor ->
                            Powers.exactQuotient(u, factor.value(), proof.fuel())
                                .filter(rest -> !rest.equals(Polynomial.ONE))
                                .flatMap(rest -> signs.positive(rest, range))
                                .map(rest -> logOfProduct(factor, rest))
                                .stream())
                    .findFirst());
  }

  private Constraint logOfProduct(Constraint x, Constraint y) {
    return equation(
        line.apply(Op.LOG, x.value().multiply(y.value())),
        line.apply(Op.LOG, x.value()).add(line.apply(Op.LOG, y.value())),
        () -> line.lemma(Standard.LOG_PRODUCT, x.value(), y.value()),
        x,
        y);
  }

  private Constraint logOfQuotient(Constraint u, Cleared cleared) {
    Polynomial product = u.value().multiply(cleared.factor().value());
    Constraint split = logOfProduct(u, cleared.factor()).negate();
    return cleared.equation().value().isZero()
        ? split
        : split.plus(congruence(Op.LOG, product, cleared.equation()));
  }

  private static Optional<Cleared> integral(Polynomial u) {
    return Polynomials.coefficients(u).stream()
        .map(coefficient -> Rational.of(coefficient.denominator()))
        .filter(denominator -> !denominator.equals(Rational.ONE))
        .findFirst()
        .map(d -> new Cleared(Constraint.plain(Polynomial.constant(d)), UNCHANGED));
  }

  /** Small primes and atoms, with their signs, that go into every term. */
  private Stream<Constraint> factors(Polynomial u, OpenInterval range) {
    Rational content = Polynomials.content(u);
    Stream<Constraint> numbers =
        IntStream.range(2, MAX_TRIAL_FACTOR)
            .filter(n -> content.divide(Rational.of(n)).isInteger())
            .limit(1)
            .mapToObj(n -> Constraint.plain(Polynomials.constant(n)));
    return Stream.concat(
        numbers, commonAtoms(u).stream().flatMap(atom -> signs.signed(atom, range).stream()));
  }

  /** The atoms that are factors of every term, unless there is nothing else. */
  static List<Polynomial> commonAtoms(Polynomial f) {
    return f.size() > 1 || f.degree() > 1
        ? Polynomials.variables(Powers.commonFactor(f)).stream().map(Polynomial::variable).toList()
        : List.of();
  }

  /** Multiplies once by the outermost denominator, if its sign is known. */
  Optional<Cleared> clear(Polynomial f, OpenInterval range) {
    return Polynomials.variables(f).stream()
        .filter(atom -> line.is(atom, Op.DIVIDE))
        .max(Comparator.naturalOrder())
        .flatMap(
            atom -> signs.signed(line.argument(atom), range).map(signed -> clear(f, atom, signed)));
  }

  private Cleared clear(Polynomial f, int reciprocal, Constraint signed) {
    Polynomial denominator = line.argument(reciprocal);
    Polynomial multiple = Polynomials.cofactor(f, Monomial.of(reciprocal));
    proof.fuel().spend(6L * f.size() * denominator.size());
    Constraint equation =
        line.inverse(denominator, signed)
            .times(signed.value().equals(denominator) ? multiple : multiple.negate());
    return new Cleared(signed, equation);
  }
}
