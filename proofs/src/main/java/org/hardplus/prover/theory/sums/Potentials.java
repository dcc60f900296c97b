package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Atoms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.Tactic;
import org.hardplus.prover.theory.polynomial.Algebra;

/**
 * Proves a rate by a potential that the goal suggests. What the goal says of the first term of a
 * recurrence is taken for the potential, which is shown to fall by each summand, or by a factor, in
 * one step.
 *
 * @param fuel for each claim about one step
 */
public record Potentials(long fuel) implements Tactic {
  private static final String IN_A_STEP = "in a step";

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    boolean notation =
        Series.hasVectors(branch)
            || branch.predicates().stream()
                .anyMatch(fact -> Notions.isOfPrelude(Formulas.core(fact.formula()).head()));
    if (!notation
        || branch.hasMark(IN_A_STEP)
        || !proof.lemmas().has(Standard.SUM_BELOW_TELESCOPE)) {
      return false;
    }
    Set<Head> sequences = sequences(branch);
    for (Constraint goal :
        sequences.isEmpty() ? List.<Constraint>of() : List.copyOf(branch.goals())) {
      if (goal.isInequality() && branch.firstTime("potential", goal.value())) {
        for (Polynomial excess : readings(branch, goal, sequences)) {
          if (Polynomials.variables(excess).stream()
                  .anyMatch(
                      atom ->
                          proof.atoms().head(atom) == Op.POWER
                              && contract(branch, search, excess, atom, sequences))
              || ranges(branch, excess).stream()
                  .anyMatch(range -> addUp(branch, search, excess, range, sequences))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** The function variables of which a fact about every index speaks at two indices. */
  private static Set<Head> sequences(Branch branch) {
    Set<Head> sequences = new LinkedHashSet<>();
    for (Fact universal : branch.instances().universals()) {
      if (((Binder) universal.formula().head()).type().arity() == 0
          && !branch.proof().isOverCoordinates(universal.formula())) {
        Index index = new Index(branch.proof());
        Map<Head, Term> places = new HashMap<>();
        for (Term call :
            Formulas.findAll(
                index.inside(universal.formula()),
                part -> part.head() instanceof Head.Variable && !part.arguments().isEmpty())) {
          call.arguments().stream()
              .filter(
                  place ->
                      place.sort().arity() == 0
                          && !Collections.disjoint(place.variables(), index.term().variables()))
              .findFirst()
              .filter(place -> !places.computeIfAbsent(call.head(), head -> place).equals(place))
              .ifPresent(place -> sequences.add(call.head()));
        }
      }
    }
    return sequences;
  }

  /** The goal without denominators, and with a bound on a first term read as that term itself. */
  private static List<Polynomial> readings(Branch branch, Constraint goal, Set<Head> sequences) {
    Proof proof = branch.proof();
    Polynomial plain = new Algebra(branch, atom -> false).simplify(goal).value();
    IntPredicate speaksOfSequence = atom -> speaksOf(proof, sequences, atom);
    List<Polynomial> readings = new ArrayList<>(List.of(plain));
    for (Constraint bound : branch.arithmetic().constraints()) {
      Polynomial free = Polynomials.freeOf(bound.value(), speaksOfSequence);
      boolean given =
          Polynomials.variables(bound.value()).stream().allMatch(branch.atoms()::isGiven);
      for (Monomial size : Polynomials.monomials(Polynomials.positivePart(free))) {
        if (given
            && bound.isInequality()
            && size.size() == 1
            && !free.equals(bound.value())
            && !branch.goals().contains(bound)) {
          readings.add(
              plain.subtract(
                  Polynomials.quotient(plain, bound.value(), size, branch.fuel())
                      .multiply(bound.value())));
        }
      }
    }
    return readings.stream().distinct().toList();
  }

  /** The ranges of the goal's sums, or else those of the universal facts. */
  private static List<Series> ranges(Branch branch, Polynomial excess) {
    Proof proof = branch.proof();
    Stream<Term> sums = Polynomials.variables(excess).stream().map(proof.atoms()::term);
    List<Series> ranges = ranges(proof, sums.filter(term -> term.is(Binder.Kind.SUM)));
    return ranges.isEmpty()
        ? ranges(
            proof,
            branch.instances().universals().stream()
                .map(Fact::formula)
                .filter(formula -> ((Binder) formula.head()).ranged()))
        : ranges;
  }

  private static List<Series> ranges(Proof proof, Stream<Term> ranged) {
    return Series.ranges(
        ranged
            .filter(binding -> !proof.isOverCoordinates(binding))
            .map(
                binding ->
                    Term.of(
                        Binder.ranged(Binder.Kind.SUM, "t"),
                        List.of(binding.argument(0), binding.argument(1), Terms.ZERO)))
            .map(
                sum ->
                    Series.of(
                        proof, Polynomials.asVariable(proof.atoms().polynomial(sum)).orElseThrow()))
            .toList());
  }

  private boolean addUp(
      Branch branch, Search search, Polynomial excess, Series range, Set<Head> sequences) {
    Proof proof = branch.proof();
    Atoms atoms = proof.atoms();
    List<Series> sums =
        Polynomials.variables(excess).stream()
            .filter(atom -> atoms.term(atom).is(Binder.Kind.SUM))
            .map(atom -> Series.of(proof, atom))
            .filter(range::hasRangeOf)
            .toList();
    Polynomial rest =
        Polynomials.freeOf(excess, atom -> sums.stream().anyMatch(sum -> sum.atom() == atom));
    for (int offset : range.length().isConstant() ? List.<Integer>of() : List.of(0, -1)) {
      Shift shift = new Shift(proof, sequences, range.first().add(Polynomials.constant(offset)));
      Polynomial others = Polynomials.freeOf(rest, shift::moves);
      Polynomial share =
          Polynomials.quotient(
              others, range.length(), Polynomials.leading(range.length()), branch.fuel());
      if (!others.equals(rest)
          && sums.isEmpty()
          && Polynomials.variables(share).stream()
              .anyMatch(atom -> isLastTerm(proof, sequences, range, atom))) {
        return neverRises(branch, search, shift, rest.subtract(others), others, range);
      } else if (!others.equals(rest) && !(sums.isEmpty() && share.isZero())) {
        LinearSum whole = new LinearSum(proof, range, share);
        sums.forEach(
            sum -> whole.add(Polynomials.cofactor(excess, Monomial.of(sum.atom())), sum.summand()));
        Term gain = shift.function(rest.subtract(others), offset);
        if (apply(
            branch, search, Standard.SUM_BELOW_TELESCOPE, range.limitsAnd(whole.summand(), gain))) {
          whole.linearity().forEach(fact -> branch.add(fact, Origin.QUIET));
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isLastTerm(Proof proof, Set<Head> sequences, Series range, int atom) {
    return new Shift(proof, sequences, range.last().add(Polynomial.ONE)).moves(atom);
  }

  /** For a goal with T times last terms: those and the first terms together never rise. */
  private boolean neverRises(
      Branch branch,
      Search search,
      Shift shift,
      Polynomial initial,
      Polynomial others,
      Series range) {
    Proof proof = branch.proof();
    Term horizon = proof.atoms().term(range.last().add(Polynomial.ONE));
    if (!(horizon.head() instanceof Head.Variable variable)) {
      return false;
    }
    Index index = new Index(proof);
    Term atEnd = Substitution.replace(proof.atoms().term(others), variable, index.term());
    Term potential =
        index.function(Op.SUBTRACT.of(atEnd, index.inside(shift.function(initial, 0))));
    return apply(
        branch, search, Standard.RECURRENCE_ADDITIVE, range.from(), horizon, Terms.ZERO, potential);
  }

  /** For a goal with r^T times first terms: those, less a floor, shrink by r in each step. */
  private boolean contract(
      Branch branch, Search search, Polynomial excess, int power, Set<Head> sequences) {
    Proof proof = branch.proof();
    Atoms atoms = proof.atoms();
    Polynomial initial = Polynomials.coefficientOf(excess, power, 1).negate();
    for (int first = 0; first <= 1; first++) {
      Shift shift = new Shift(proof, sequences, Polynomials.constant(first));
      if (Polynomials.variables(initial).stream().anyMatch(shift::moves)) {
        Term potential = shift.function(initial, 0);
        Term last = Op.ADD.of(atoms.term(power).body(), Terms.number(first));
        Polynomial floor =
            atoms
                .polynomial(Substitution.apply(potential, List.of(last)))
                .subtract(Polynomials.coefficientOf(excess, power, 0));
        Polynomial fixed =
            Polynomials.variables(floor).stream().anyMatch(atom -> speaksOf(proof, sequences, atom))
                ? Polynomial.ZERO
                : floor;
        return apply(
            branch,
            search,
            Standard.RECURRENCE_GEOMETRIC,
            Terms.number(first),
            last,
            atoms.term(power).argument(0),
            atoms.term(fixed),
            potential);
      }
    }
    return false;
  }

  /** Adds the lemma if what it asks of each step can be shown. */
  private boolean apply(Branch branch, Search search, Standard lemma, Term... values) {
    Fact instance = branch.proof().lemmas().standard(lemma, values).orElseThrow();
    List<Term> conditions = Formulas.conjuncts(instance.formula().argument(0));
    Optional<Fact> step =
        branch
            .fuel()
            .within(
                fuel,
                () ->
                    branch.proveAfresh(
                        conditions.get(conditions.size() - 1),
                        child -> {
                          child.firstTime(IN_A_STEP);
                          return search.refute(child);
                        }));
    if (step.isEmpty()) {
      return false;
    }
    Term others = Terms.all(conditions.subList(0, conditions.size() - 1));
    branch.add(
        branch
            .proof()
            .logic(Op.IMPLIES.of(others, instance.formula().body()), instance, step.get()),
        Origin.GIVEN);
    Series.on(branch).stream()
        .filter(sum -> !branch.proof().isOverCoordinates(sum.term()))
        .forEach(sum -> Series.setAside(branch, sum.atom()));
    return true;
  }

  private static boolean speaksOf(Proof proof, Set<Head> sequences, int atom) {
    return Formulas.find(proof.atoms().term(atom), part -> sequences.contains(part.head()))
        .isPresent();
  }

  /** Moves the sequences from their start to another index. */
  private record Shift(Proof proof, Set<Head> sequences, Polynomial start) {
    boolean moves(int atom) {
      Term term = proof.atoms().term(atom);
      return !moved(term, Op.ADD.of(proof.atoms().term(start), Terms.ONE)).equals(term);
    }

    /** The polynomial at each index plus the offset. */
    Term function(Polynomial value, int offset) {
      Index index = new Index(proof);
      return index.function(
          moved(
              proof.atoms().term(value),
              proof.atoms().term(index.value().add(Polynomials.constant(offset)))));
    }

    private Term moved(Term term, Term index) {
      List<Term> arguments = new ArrayList<>();
      for (Term argument : term.arguments()) {
        boolean atStart =
            sequences.contains(term.head())
                && !arguments.contains(index)
                && argument.isClosed()
                && proof.atoms().polynomial(argument).equals(start);
        arguments.add(atStart ? index : moved(argument, index));
      }
      return Term.of(term.head(), arguments);
    }
  }
}
