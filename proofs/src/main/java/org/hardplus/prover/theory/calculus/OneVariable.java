package org.hardplus.prover.theory.calculus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Search;

/** Closes a branch on which the constraints that speak of one quantity alone have no solution. */
final class OneVariable {
  private static final int MAX_QUANTITIES = 8;
  private static final int MAX_INTEGER_GAPS = 12;
  private static final long SIDE_FUEL = 60_000;

  private final Branch branch;
  private final Search search;
  private final Proof proof;
  private final RealLine line;
  private final NormalForms curves;

  OneVariable(Branch branch, Search search) {
    this.branch = branch;
    this.search = search;
    this.proof = branch.proof();
    this.line = new RealLine(proof);
    this.curves = line.curves();
  }

  Optional<Fact> refute(long fuelEach) {
    return quantities().stream()
        .limit(MAX_QUANTITIES)
        .flatMap(quantity -> proof.fuel().within(fuelEach, () -> refute(quantity)).stream())
        .findFirst();
  }

  /** The leaves and the compound terms that occur under exp, log and the like, the goal's first. */
  private Set<Polynomial> quantities() {
    Set<Polynomial> quantities = new LinkedHashSet<>();
    List<Constraint> constraints = new ArrayList<>(branch.goals());
    constraints.addAll(branch.arithmetic().constraints());
    for (Constraint constraint : constraints) {
      Polynomial f = constraint.value();
      if (curves.isAnalytic(f)) {
        SortedSet<Integer> leaves = curves.leaves(f);
        if (leaves.size() > 1 || branch.goals().contains(constraint)) {
          compounds(f)
              .filter(
                  compound ->
                      inTermsOf(constraint, compound)
                          .flatMap(form -> express(form.value(), compound))
                          .filter(curves::isAnalytic)
                          .isPresent())
              .filter(compound -> leaves.size() > 1 || curves.isAnalytic(compound))
              .forEach(quantities::add);
        }
        Polynomial analytic =
            Polynomials.part(f, monomial -> curves.isAnalytic(Polynomials.of(monomial)));
        if (curves.leaves(analytic).size() == 1) {
          quantities.add(Polynomial.variable(curves.leaves(analytic).first()));
        }
      }
    }
    return quantities;
  }

  /** The arguments of the functions in f, up to scale and shift. */
  private Stream<Polynomial> compounds(Polynomial f) {
    return curves.atomsIn(f).stream()
        .filter(curves::isFunction)
        .map(
            atom ->
                Polynomials.part(
                    line.argument(atom),
                    monomial -> !curves.leaves(Polynomials.of(monomial)).isEmpty()))
        .filter(core -> !core.isZero())
        .map(Polynomials::monic)
        .distinct();
  }

  /** The constraint, or a multiple of it, that is a function of the quantity alone. */
  private Optional<Constraint> inTermsOf(Constraint constraint, Polynomial quantity) {
    Predicate<Constraint> fits = form -> express(form.value(), quantity).isPresent();
    if (fits.test(constraint)) {
      return Optional.of(constraint);
    }
    return quantity.degree() > 1
            && constraint.isInequality()
            && curves.leaves(quantity).equals(curves.leaves(constraint.value()))
        ? new Multiples(branch).towards(constraint, quantity).stream().filter(fits).findFirst()
        : Optional.empty();
  }

  /** The function of the variable that gives f at the quantity, if there is one. */
  private Optional<Polynomial> express(Polynomial f, Polynomial quantity) {
    Polynomial multiple =
        Polynomials.quotient(f, quantity, Polynomials.leading(quantity), proof.fuel());
    Polynomial rest = f.subtract(multiple.multiply(quantity));
    Optional<Polynomial> sum =
        multiple.isZero()
            ? Optional.of(multiple)
            : express(multiple, quantity).map(line.identity()::multiply);
    for (int i = 0; i < rest.size() && sum.isPresent(); i++) {
      Optional<Polynomial> product = Optional.of(Polynomial.constant(rest.coefficient(i)));
      for (int atom : Polynomials.variables(rest.monomial(i))) {
        int exponent = Polynomials.exponentOf(rest.monomial(i), atom);
        product =
            product.flatMap(
                p -> express(atom, quantity).map(factor -> p.multiply(factor.pow(exponent))));
      }
      sum = product.map(sum.get()::add);
    }
    return sum;
  }

  private Optional<Polynomial> express(int atom, Polynomial quantity) {
    // A part of the quantity would come up again in its own arguments, without end.
    if (!curves.isFunction(atom) || Polynomials.degreeIn(quantity, atom) > 0) {
      return Optional.empty();
    }
    List<Term> arguments = new ArrayList<>();
    for (Polynomial argument : curves.arguments(atom)) {
      Optional<Polynomial> expressed = express(argument, quantity);
      if (expressed.isEmpty()) {
        return expressed;
      }
      arguments.add(line.term(expressed.get()));
    }
    return Optional.of(line.polynomial(curves.rebuilt(atom, arguments)));
  }

  private Optional<Fact> refute(Polynomial quantity) {
    Term value = line.term(quantity);
    Map<Term, Constraint> sources = new LinkedHashMap<>();
    for (Constraint constraint : known(quantity)) {
      express(constraint.value(), quantity)
          .filter(f -> line.varies(f) && line.at(f, value).equals(constraint.value()))
          .ifPresent(f -> sources.putIfAbsent(line.relation(f, constraint.sign()), constraint));
    }
    Cover cover = new Cover(line);
    for (int gaps = 0; gaps <= MAX_INTEGER_GAPS; gaps++) {
      List<Constraint> constraints = assumed(sources.keySet());
      Optional<Supplier<Fact>> falsehood = cover.refute(constraints, OpenInterval.LINE, 0);
      if (falsehood.isPresent()) {
        Fact general = falsehood.get().get();
        List<Term> used = sources.keySet().stream().filter(general::restsOn).toList();
        List<Fact> reasons = new ArrayList<>(List.of(line.transfer(general, used, value)));
        used.forEach(
            formula -> reasons.add(Objects.requireNonNull(sources.get(formula)).fact(proof)));
        return Optional.of(proof.logic(Terms.FALSE, reasons));
      }
      if (!branch.arithmetic().integers().covers(quantity)
          || !excludeGap(cover.lastWitness(), value, sources)) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Adds that an integer is not between the two integers around a number. */
  private boolean excludeGap(OptionalDouble witness, Term value, Map<Term, Constraint> sources) {
    if (witness.isEmpty() || Math.abs(witness.getAsDouble()) > Integer.MAX_VALUE) {
      return false;
    }
    Polynomial above =
        line.identity().subtract(Polynomials.constant((long) Math.floor(witness.getAsDouble())));
    Term outside = line.relation(above.multiply(above.subtract(Polynomial.ONE)), Sign.NONNEGATIVE);
    Term instance = line.at(outside, value);
    Optional<Fact> whole = branch.entails(Op.INTEGER.of(line.at(line.term(above), value)));
    if (whole.isEmpty() || sources.containsKey(outside)) {
      return false;
    }
    Fact law = line.lemma(Standard.NO_INTEGER_BETWEEN, line.at(above, value));
    sources.put(outside, line.read(proof.logic(instance, law, whole.get())));
    return true;
  }

  /** The branch's constraints, each equation as two, and the simple bounds that they imply. */
  private List<Constraint> known(Polynomial quantity) {
    List<Constraint> known = new ArrayList<>();
    for (Constraint constraint : branch.arithmetic().constraints()) {
      // The value of an if is known from its condition, which is on the branch too.
      if (!constraint.isEquation()
          || Polynomials.variables(constraint.value()).stream()
              .noneMatch(atom -> line.is(atom, Op.IF))) {
        known.addAll(constraint.sides(proof));
      }
    }
    known.addAll(eliminations(known, quantity));
    known.replaceAll(constraint -> inTermsOf(constraint, quantity).orElse(constraint));
    boolean compound = curves.leaves(quantity).size() > 1 && quantity.degree() > 1;
    for (Polynomial signed : List.of(quantity, quantity.negate())) {
      Stream.of(1, 0, -1)
          .map(bound -> signed.subtract(Polynomials.constant(bound)))
          .flatMap(gap -> bound(gap, compound).stream())
          .findFirst()
          .ifPresent(known::add);
    }
    return known;
  }

  /** A goal plus a multiple of a constraint, in which another leaf that both have cancels. */
  private List<Constraint> eliminations(List<Constraint> known, Polynomial quantity) {
    List<Constraint> sums = new ArrayList<>();
    for (Constraint goal : branch.goals()) {
      SortedSet<Integer> others = curves.leaves(goal.value());
      others.removeAll(curves.leaves(quantity));
      if (others.size() == 1 && goal.isInequality()) {
        Monomial other = Monomial.of(others.first());
        Rational mine = Polynomials.coefficientOf(goal.value(), other);
        for (Constraint constraint : known) {
          Rational theirs = Polynomials.coefficientOf(constraint.value(), other);
          if (constraint.isInequality() && mine.signum() * theirs.signum() < 0) {
            sums.add(goal.cancelling(other, constraint));
          }
        }
      }
    }
    return sums;
  }

  private Optional<Constraint> bound(Polynomial gap, boolean compound) {
    return Stream.of(Sign.POSITIVE, Sign.NONNEGATIVE)
        .map(
            sign ->
                compound ? search.prove(branch, gap, sign, SIDE_FUEL) : branch.entails(gap, sign))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private List<Constraint> assumed(Set<Term> relations) {
    return relations.stream()
        .sorted(Comparator.comparingInt(Term::size))
        .map(
            relation -> {
              Combination.Signed signed =
                  Combination.read(proof.normalizer(), relation).orElseThrow();
              return Constraint.given(signed.value(), signed.sign(), () -> proof.assume(relation));
            })
        .toList();
  }
}
