package org.hardplus.prover;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.evaluation.Truth;
import org.hardplus.checker.rules.Normalizer;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.counterexample.Grounding;
import org.hardplus.prover.counterexample.PointValues;
import org.hardplus.prover.counterexample.SampleValues;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;

/**
 * Proves a formula at a point that has vectors, sets or random variables. It takes the formula
 * apart, goes through the outcomes and short ranges, and writes out what is finite, until
 * evaluation decides or an inequality in a few numbers is left for the prover.
 */
final class MiniatureProofs {

  private final Proof proof;
  private final Function<Term, Optional<Fact>> prover;
  private final SupremumBounds suprema;
  private final WritingOut writingOut;
  private final Map<Term, Optional<Fact>> tried = new HashMap<>();

  MiniatureProofs(Proof proof, Function<Term, Optional<Fact>> prover) {
    this.proof = proof;
    this.prover = prover;
    this.suprema = new SupremumBounds(proof, this::prove, prover);
    this.writingOut = new WritingOut(proof, suprema::value);
  }

  Optional<Fact> prove(Term formula) {
    Optional<Fact> fact = tried.get(formula);
    if (fact == null) {
      fact = prove(formula, List.of());
      tried.put(formula, fact);
    }
    return fact;
  }

  /** The result may rest on what is supposed. */
  private Optional<Fact> prove(Term formula, List<Term> supposed) {
    if (proof.normalizer().literal(formula) == Normalizer.TRUE) {
      return Optional.of(proof.logic(formula));
    }
    Truth truth =
        formula.hasVariables() ? Truth.UNDECIDED : Evaluations.atAGlance(formula, proof.fuel());
    if (truth == Truth.TRUE) {
      return Optional.of(proof.evaluated(formula, Evaluations.GLANCE_BITS));
    } else if (truth == Truth.FALSE && supposed.isEmpty()) {
      return Optional.empty();
    }
    return byForm(Formulas.plain(formula), supposed).map(fact -> proof.logic(formula, fact));
  }

  private Optional<Fact> byForm(Term formula, List<Term> supposed) {
    Term core = Formulas.core(formula);
    if (!Formulas.halves(formula).isEmpty()) {
      return all(Formulas.conjuncts(formula), part -> prove(part, supposed))
          .map(parts -> proof.logic(formula, parts));
    } else if (Notions.is(core.head(), "is_expectation")
        || Notions.is(core.head(), "are_independent")) {
      return through(writingOut.unfolded(formula, core), supposed);
    } else if (Formulas.isUniversal(formula)) {
      return universal(Formulas.asForall(formula), supposed);
    } else if (!formula.hasVariables() && Formulas.isExistential(formula)) {
      return new Witnesses(proof)
          .search(formula, this::prove)
          .or(() -> byProver(formula, supposed));
    } else if (!formula.hasVariables() && Notions.is(formula.head(), "has_sup")) {
      return suprema.existence(formula).or(() -> byRewriting(formula, supposed));
    } else if (!formula.hasVariables() && Formulas.disjuncts(formula).size() > 1) {
      Grounding samples = Grounding.ofConstants(proof.fuel());
      return Formulas.disjuncts(formula).stream()
          .filter(part -> !samples.seemsFalse(part))
          .map(part -> prove(part, supposed))
          .flatMap(Optional::stream)
          .findFirst();
    }
    return byRewriting(formula, supposed);
  }

  private Optional<Fact> byRewriting(Term formula, List<Term> supposed) {
    Optional<Term> subject =
        Formulas.find(formula, part -> part.is(Op.IF) && subject(part).isPresent())
            .flatMap(MiniatureProofs::subject);
    // A coordinate may still hide in a sum, where the cases would miss it.
    Optional<Fact> step =
        subject.filter(tested -> tested.arguments().isEmpty()).isPresent()
            ? Optional.empty()
            : writingOut.step(formula);
    if (step.isPresent()) {
      return through(step.get(), supposed);
    } else if (subject.isPresent()) {
      return byTests(formula, subject.get(), supposed);
    } else if (formula.is(Op.IMPLIES)) {
      Term condition = formula.argument(0);
      return prove(formula.body(), Stream.concat(supposed.stream(), Stream.of(condition)).toList())
          .map(fact -> proof.discharge(fact, List.of(condition)));
    }
    Optional<Fact> enclosed =
        formula.hasVariables() ? Optional.empty() : suprema.byEnclosures(formula);
    return enclosed.or(() -> byProver(formula, supposed));
  }

  private Optional<Fact> byProver(Term formula, List<Term> supposed) {
    List<Fact> known =
        Stream.concat(supposed.stream().map(proof::assume), suprema.existing(formula).stream())
            .toList();
    Term whole = Terms.implies(Terms.all(known.stream().map(Fact::formula).toList()), formula);
    return WritingOut.inGeneral(proof, whole, coordinates(whole), prover)
        .map(fact -> proof.logic(formula, Stream.concat(known.stream(), Stream.of(fact)).toList()));
  }

  /** Those of the vectors that are read at literals alone. Calculus needs variables for them. */
  private static List<Term> coordinates(Term formula) {
    return formula.variables().stream()
        .filter(variable -> variable.sort().arity() > 0)
        .map(vector -> Formulas.findAll(formula, part -> part.head().equals(vector)))
        .filter(reads -> reads.stream().allMatch(MiniatureProofs::isAtLiterals))
        .flatMap(Set::stream)
        .toList();
  }

  private static boolean isAtLiterals(Term read) {
    return read.arguments().stream().allMatch(index -> Terms.literal(index).isPresent());
  }

  /** The consequence of an implication, by a proof of its condition. */
  private Optional<Fact> through(Fact implication, List<Term> supposed) {
    return prove(implication.formula().argument(0), supposed)
        .map(fact -> proof.logic(implication.formula().body(), fact, implication));
  }

  private static Optional<List<Fact>> all(
      Collection<Term> parts, Function<Term, Optional<Fact>> prover) {
    List<Fact> facts = new ArrayList<>();
    for (Term part : parts) {
      Optional<Fact> fact = prover.apply(part);
      if (fact.isEmpty()) {
        return Optional.empty();
      }
      facts.add(fact.get());
    }
    return Optional.of(facts);
  }

  private Optional<Fact> universal(Term formula, List<Term> supposed) {
    Binder binder = (Binder) formula.head();
    Head.Variable variable = proof.fresh(PointValues.plainName(binder), binder.type().sort());
    Term instance = Formulas.at(formula, variable.term());
    Optional<List<Term>> indices =
        binder.ranged()
            ? WritingOut.indices(
                Folding.calculated(
                    formula.head(),
                    List.of(
                        Folding.calculated(formula.argument(0)),
                        Folding.calculated(formula.argument(1)),
                        formula.body())))
            : Optional.empty();
    if (indices.isEmpty()) {
      return prove(instance, supposed).map(fact -> proof.generalize(fact, variable));
    }
    Term oneOfThem =
        indices.get().stream()
            .map(index -> Op.EQUAL.of(variable.term(), index))
            .reduce(Terms.FALSE, (left, right) -> Op.OR.of(left, right));
    return cases(instance.body(), variable.term(), indices.get(), supposed)
        .flatMap(
            cases ->
                prover
                    .apply(Op.IMPLIES.of(instance.argument(0), oneOfThem))
                    .map(
                        covered ->
                            proof.logic(
                                instance,
                                Stream.concat(cases.stream(), Stream.of(covered)).toList())))
        .map(fact -> proof.generalize(fact, variable));
  }

  /** For each value, that the formula holds if the subject has it. */
  private Optional<List<Fact>> cases(
      Term formula, Term subject, Collection<Term> values, List<Term> supposed) {
    return all(
        values,
        value -> {
          Term equation = Op.EQUAL.of(subject, value);
          List<Term> known =
              supposed.stream().anyMatch(each -> Formulas.find(each, subject::equals).isPresent())
                  ? Stream.concat(supposed.stream(), Stream.of(equation)).toList()
                  : supposed;
          return through(
                  writingOut.replaced(formula, subject, same -> proof.assume(equation)), known)
              .map(fact -> proof.discharge(fact, List.of(equation)));
        });
  }

  /**
   * A free variable or coordinate, such as the outcome, that an {@code if} compares with a literal.
   */
  private static Optional<Term> subject(Term conditional) {
    return Formulas.find(
            conditional.argument(0),
            part ->
                SampleValues.isTest(part)
                    && part.argument(0).head() instanceof Head.Variable
                    && isAtLiterals(part.argument(0)))
        .map(test -> test.argument(0));
  }

  /** One case for each value for which the subject is tested, and one in which all tests fail. */
  private Optional<Fact> byTests(Term formula, Term subject, List<Term> supposed) {
    Set<Term> values = SampleValues.tested(formula, subject);
    List<Term> tests = values.stream().map(value -> Op.EQUAL.of(subject, value)).toList();
    List<Term> failed = tests.stream().map(Terms::not).toList();
    return cases(formula, subject, values, supposed)
        .flatMap(
            cases ->
                whereTestsFail(
                        formula, tests, Stream.concat(supposed.stream(), failed.stream()).toList())
                    .map(
                        rest ->
                            proof.logic(
                                formula,
                                Stream.concat(
                                        cases.stream(), Stream.of(proof.discharge(rest, failed)))
                                    .toList())));
  }

  private Optional<Fact> whereTestsFail(Term formula, List<Term> tests, List<Term> supposed) {
    Optional<Term> open =
        Formulas.find(
            formula,
            part -> part.is(Op.IF) && Formulas.find(part.argument(0), tests::contains).isPresent());
    if (open.isEmpty()) {
      return prove(formula, supposed);
    } else if (!outcome(open.get().argument(0), tests).arguments().isEmpty()) {
      return byProver(formula, supposed);
    }
    Fact step =
        writingOut.replaced(
            formula,
            open.get(),
            conditional -> {
              List<Fact> premises =
                  new ArrayList<>(List.of(proof.apply(Rule.BRANCHES, List.of(), conditional)));
              tests.forEach(test -> premises.add(proof.assume(Terms.not(test))));
              Term taken =
                  conditional.argument(outcome(conditional.argument(0), tests).is(Op.TRUE) ? 1 : 2);
              return proof.logic(Op.EQUAL.of(conditional, taken), premises);
            });
    return whereTestsFail(step.formula().argument(0), tests, supposed)
        .map(fact -> proof.logic(formula, fact, step));
  }

  /** What the connectives make of a condition in which the tests fail. */
  private static Term outcome(Term condition, List<Term> tests) {
    if (tests.contains(condition)) {
      return Terms.FALSE;
    }
    boolean connective =
        condition.head() instanceof Op
            && !condition.arguments().isEmpty()
            && condition.argument(0).isFormula();
    return connective
        ? Folding.calculated(
            condition.head(),
            condition.arguments().stream().map(part -> outcome(part, tests)).toList())
        : condition;
  }
}
