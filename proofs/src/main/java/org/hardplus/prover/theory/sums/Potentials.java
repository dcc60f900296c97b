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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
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
 * recurrence is taken for the potential, and each summand is shown to be at most its decrease.
 *
 * @param fuel for each claim about one step
 */
public record Potentials(long fuel) implements Tactic {
  private static final String IN_A_STEP = "in a step";

  @Override
  public boolean advance(Branch branch, Search search) {
    Proof proof = branch.proof();
    boolean notation =
        proof.hasDimensions()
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
          if (ranges(branch, excess).stream()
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
    IntPredicate speaksOfSequence =
        atom ->
            Formulas.find(proof.atoms().term(atom), part -> sequences.contains(part.head()))
                .isPresent();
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
    Index index = new Index(proof);
    for (int offset : range.length().isConstant() ? List.<Integer>of() : List.of(0, -1)) {
      Polynomial start = range.first().add(Polynomials.constant(offset));
      Term later = atoms.term(index.value().add(Polynomials.constant(offset)));
      UnaryOperator<Term> moved = term -> moved(proof, term, sequences, start, later);
      Polynomial others =
          Polynomials.freeOf(rest, atom -> !moved.apply(atoms.term(atom)).equals(atoms.term(atom)));
      if (others.equals(rest)) {
        continue;
      }
      Term gain = index.function(moved.apply(atoms.term(rest.subtract(others))));
      LinearSum whole =
          new LinearSum(
              proof,
              range,
              Polynomials.quotient(
                  others, range.length(), Polynomials.leading(range.length()), branch.fuel()));
      sums.forEach(
          sum -> whole.add(Polynomials.cofactor(excess, Monomial.of(sum.atom())), sum.summand()));
      Fact instance =
          proof
              .lemmas()
              .standard(Standard.SUM_BELOW_TELESCOPE, range.limitsAnd(whole.summand(), gain))
              .orElseThrow();
      Term step =
          Formulas.find(instance.formula(), part -> part.is(Binder.Kind.FORALL)).orElseThrow();
      Optional<Fact> shown =
          Series.proveAside(
              branch,
              step,
              fuel,
              child -> {
                child.firstTime(IN_A_STEP);
                return search.refute(child);
              });
      if (shown.isPresent()) {
        branch.note(shown.get());
        Stream.concat(
                sums.stream(),
                Stream.of(
                    Series.of(
                        proof,
                        Polynomials.asVariable(
                                atoms.polynomial(instance.formula().body().argument(0)))
                            .orElseThrow())))
            .forEach(sum -> Series.setAside(branch, sum.atom()));
        whole.linearity().forEach(fact -> branch.add(fact, Origin.QUIET));
        return branch.add(instance, Origin.GIVEN);
      }
    }
    return false;
  }

  /** The term with the sequences at another index in place of the start. */
  private static Term moved(
      Proof proof, Term term, Set<Head> sequences, Polynomial start, Term index) {
    List<Term> arguments = new ArrayList<>();
    for (Term argument : term.arguments()) {
      boolean atStart =
          sequences.contains(term.head())
              && !arguments.contains(index)
              && argument.isClosed()
              && proof.atoms().polynomial(argument).equals(start);
      arguments.add(atStart ? index : moved(proof, argument, sequences, start, index));
    }
    return Term.of(term.head(), arguments);
  }
}
