package org.hardplus.prover.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.linear.IntegerAtoms;
import org.hardplus.prover.search.linear.Value;

/** Shows that terms are integers, by their structure or by equations on the branch. */
final class Integrality {
  private static final Head.Variable HOLE = new Head.Variable("$hole", 0);

  /** For a function variable, the fact that gives it integer values. */
  private final Map<Head, Fact> functionTypes = new HashMap<>();

  private final List<Fact> compounds = new ArrayList<>();
  private final List<Fact> denials = new ArrayList<>();

  Integrality() {}

  Integrality(Integrality other) {
    functionTypes.putAll(other.functionTypes);
    compounds.addAll(other.compounds);
    denials.addAll(other.denials);
  }

  /** Takes a fact that says that a term is, or is not, an integer. */
  void add(Branch branch, Fact fact, Origin origin) {
    if (fact.formula().is(Op.NOT)) {
      denials.add(fact);
      Term term = fact.formula().body().body();
      if (isFraction(branch, branch.proof().atoms().polynomial(term))) {
        branch.add(Standard.FLOOR_OF_FRACTION, origin, term);
      }
      return;
    }
    Proof proof = branch.proof();
    Polynomial value = proof.atoms().polynomial(fact.formula().body());
    if (Polynomials.asVariable(value).isPresent()) {
      branch.arithmetic().integers().add(Polynomials.asVariable(value).getAsInt(), fact);
    } else if (!branch.arithmetic().integers().covers(value)) {
      // The term equals its floor, which is an atom that rounding and splitting can work with.
      compounds.add(fact);
      branch.add(Standard.FLOOR_OF_INTEGER, origin, fact.formula().body());
    }
  }

  /** Whether only remainders can tell if the polynomial is an integer. */
  private boolean isFraction(Branch branch, Polynomial value) {
    return !Polynomials.integralScale(value).reciprocal().isInteger()
        && Polynomials.variables(value).stream()
            .allMatch(
                atom ->
                    branch.arithmetic().integers().atoms().contains(atom)
                        || branch.proof().atoms().head(atom) == Op.POWER
                        || !(branch.proof().atoms().head(atom) instanceof Binder)
                            && looksWhole(branch, branch.proof().atoms().term(atom)));
  }

  void addUniversal(Fact universal) {
    Term body = universal.formula();
    int arity = 0;
    for (; body.is(Binder.Kind.FORALL); arity++) {
      body = body.body();
    }
    Term first = Formulas.conjuncts(body).get(0);
    if (first.is(Op.INTEGER)
        && first.body().head() instanceof Head.Variable function
        && function.sort().arity() == arity) {
      functionTypes.putIfAbsent(function, universal);
    }
  }

  /** Closes the branch if a term that is said not to be an integer is one. */
  void refuteDenials(Branch branch) {
    for (Fact denial : List.copyOf(denials)) {
      Term term = denial.formula().body().body();
      prove(branch, term)
          .or(() -> byValue(branch, term))
          .ifPresent(fact -> branch.close(branch.proof().logic(Terms.FALSE, fact, denial)));
    }
  }

  Optional<Fact> prove(Branch branch, Term term) {
    Proof proof = branch.proof();
    Polynomial value = proof.atoms().polynomial(term);
    IntegerAtoms integers = branch.arithmetic().integers();
    for (int atom : Polynomials.variables(value)) {
      learn(branch, atom);
    }
    if (integers.covers(value)) {
      return Optional.of(integers.prove(value));
    }
    for (Fact compound : compounds) {
      Polynomial known = proof.atoms().polynomial(compound.formula().body());
      for (Polynomial factor : List.of(Polynomial.ONE, Polynomial.ONE.negate())) {
        Polynomial rest = value.subtract(known.multiply(factor));
        if (integers.covers(rest)) {
          return Optional.of(
              integers.closure(integers.prove(rest), integers.prove(factor), compound));
        }
      }
    }
    return Optional.empty();
  }

  /** A term is an integer if an equation, or the bounds on it, make it equal to one. */
  private static Optional<Fact> byValue(Branch branch, Term term) {
    Proof proof = branch.proof();
    IntegerAtoms integers = branch.arithmetic().integers();
    Polynomial value = proof.atoms().polynomial(term);
    List<Polynomial> candidates = new ArrayList<>();
    Value now = branch.arithmetic().value(value);
    candidates.add(Polynomial.constant(now.standard()));
    for (Constraint equation : branch.arithmetic().constraints()) {
      for (int i = 0; equation.isEquation() && i < value.size(); i++) {
        Rational coefficient = Polynomials.coefficientOf(equation.value(), value.monomial(i));
        if (!coefficient.isZero()) {
          candidates.add(
              value.subtract(equation.value().scale(value.coefficient(i).divide(coefficient))));
        }
      }
    }
    for (Polynomial candidate : candidates) {
      Optional<Constraint> same =
          integers.covers(candidate)
              ? branch.entails(value.subtract(candidate), Sign.ZERO)
              : Optional.empty();
      if (same.isPresent()) {
        Fact equation =
            proof.logic(Op.EQUAL.of(term, proof.atoms().term(candidate)), same.get().fact(proof));
        return Optional.of(across(proof, equation, integers.prove(candidate)));
      }
    }
    return Optional.empty();
  }

  /** Notes that the atom is an integer, if its structure shows it. */
  void learn(Branch branch, int atom) {
    IntegerAtoms integers = branch.arithmetic().integers();
    Term term = branch.proof().atoms().term(atom);
    if (!integers.atoms().contains(atom) && !isPlainVariable(term) && looksWhole(branch, term)) {
      byStructure(branch, term).ifPresent(fact -> integers.add(atom, fact));
    }
  }

  private static boolean isPlainVariable(Term term) {
    return term.head() instanceof Head.Variable variable && variable.sort().arity() == 0;
  }

  /** A quick test that spares the attempt for most real terms. */
  private boolean looksWhole(Branch branch, Term term) {
    branch.fuel().spend(2);
    Head head = term.head();
    if (term.isClosed()
        && branch.arithmetic().integers().covers(branch.proof().atoms().polynomial(term))) {
      return true;
    }
    if (head instanceof Definition definition) {
      return looksWhole(branch, definition.unfold(term.arguments()));
    }
    if (head instanceof Op op) {
      return switch (op) {
        case FLOOR, CEIL, THRESH -> true;
        case DIVIDE, EXP, LOG, SQRT, SOFT -> false;
        default ->
            term.arguments().stream()
                .allMatch(part -> part.isFormula() || looksWhole(branch, part));
      };
    }
    return head instanceof Binder
        ? looksWhole(branch, term.body())
        : head instanceof Head.Bound || functionTypes.containsKey(head);
  }

  private Optional<Fact> byStructure(Branch branch, Term term) {
    Proof proof = branch.proof();
    Term goal = Op.INTEGER.of(term);
    Fact type = functionTypes.get(term.head());
    if (type != null) {
      return detach(branch, goal, proof.instantiate(type, term.arguments()));
    }
    if (term.head() instanceof Definition) {
      return byEquation(branch, proof.unfolding(term, term));
    }
    if (term.head() instanceof Binder binder) {
      boolean sum = binder.kind() == Binder.Kind.SUM;
      return byLemma(
          branch,
          goal,
          sum ? Standard.SUM_INTEGER : Standard.PROD_INTEGER,
          Formulas.limitsAndSummand(term));
    }
    return switch ((Op) term.head()) {
      case FLOOR ->
          Optional.of(proof.logic(goal, proof.lemmas().axiom("floor_bounds", term.body())));
      case IF -> byBranches(branch, term);
      case POWER -> byLemma(branch, goal, Standard.POWER_INTEGER, term.argument(0), term.body());
      default -> Meanings.definition(proof, term).flatMap(equation -> byEquation(branch, equation));
    };
  }

  private Optional<Fact> byLemma(Branch branch, Term goal, Standard lemma, Term... values) {
    return branch
        .proof()
        .lemmas()
        .standard(lemma, values)
        .flatMap(fact -> detach(branch, goal, fact));
  }

  /** The goal, from an implication whose conditions all follow. */
  private Optional<Fact> detach(Branch branch, Term goal, Fact implication) {
    List<Fact> premises = new ArrayList<>(List.of(implication));
    Term formula = implication.formula();
    for (Term condition :
        formula.is(Op.IMPLIES) ? Formulas.conjuncts(formula.argument(0)) : List.<Term>of()) {
      Optional<Fact> holds = branch.entails(condition);
      if (holds.isEmpty() && Formulas.isUniversal(condition)) {
        holds = branch.prove(condition, Integrality::refuteLast);
      }
      if (holds.isEmpty()) {
        return Optional.empty();
      }
      premises.add(holds.get());
    }
    return Optional.of(branch.proof().logic(goal, premises));
  }

  private static Optional<Fact> refuteLast(Branch branch) {
    List<Fact> denials = branch.integrality().denials;
    if (denials.isEmpty()) {
      return Optional.empty();
    }
    Fact denial = denials.get(denials.size() - 1);
    return branch
        .integrality()
        .prove(branch, denial.formula().body().body())
        .map(fact -> branch.proof().logic(Terms.FALSE, fact, denial));
  }

  private Optional<Fact> byEquation(Branch branch, Fact equation) {
    return prove(branch, equation.formula().body())
        .map(right -> across(branch.proof(), equation, right));
  }

  /** From a = b and that b is an integer, that a is one. */
  private static Fact across(Proof proof, Fact equation, Fact rightIsInteger) {
    Term formula = equation.formula();
    Fact reversed = proof.logic(Op.EQUAL.of(formula.body(), formula.argument(0)), equation);
    return proof.rewrite(reversed, HOLE, Op.INTEGER.of(HOLE.term()), List.of(rightIsInteger));
  }

  private Optional<Fact> byBranches(Branch branch, Term conditional) {
    Proof proof = branch.proof();
    Term goal = Op.INTEGER.of(conditional);
    List<Fact> premises =
        new ArrayList<>(List.of(proof.apply(Rule.BRANCHES, List.of(), conditional)));
    for (Term value : conditional.arguments().subList(1, 3)) {
      Term equation = Op.EQUAL.of(conditional, value);
      Optional<Fact> whole = byEquation(branch, proof.assume(equation));
      if (whole.isEmpty()) {
        return Optional.empty();
      }
      premises.add(proof.discharge(whole.get(), List.of(equation)));
    }
    return Optional.of(proof.logic(goal, premises));
  }
}
