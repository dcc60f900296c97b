package org.hardplus.prover.theory.suprema;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.NamedWitnesses;
import org.hardplus.prover.search.Origin;

/**
 * The values that a term takes where a variable meets a condition, as the parser writes them:
 * {@code fun(v, ind(exists(x, P and v = t)))}.
 */
public record ValueSet(Proof proof, Term set) {
  public static Optional<ValueSet> of(Proof proof, Term set) {
    Term body = set.body();
    if (!body.is(Op.IF)
        || !body.argument(0).is(Binder.Kind.EXISTS)
        || !body.argument(1).equals(Terms.ONE)
        || !body.body().equals(Terms.ZERO)) {
      return Optional.empty();
    }
    Term equation = equation(body.argument(0).body());
    return equation.is(Op.EQUAL)
            && equation.argument(0).head() instanceof Head.Bound bound
            && bound.index() == 1
        ? Optional.of(new ValueSet(proof, set))
        : Optional.empty();
  }

  /** That of an atom which is a supremum. */
  public static Optional<ValueSet> ofAtom(Proof proof, int atom) {
    return proof.atoms().head(atom) == Op.SUP
        ? of(proof, proof.atoms().term(atom).body())
        : Optional.empty();
  }

  /** The facts on the branch that say that a set has a supremum, or that it has none. */
  static List<Fact> existence(Branch branch, boolean holds) {
    return branch.predicates().stream()
        .filter(
            fact ->
                fact.formula().is(Op.NOT) != holds
                    && Notions.is(Formulas.core(fact.formula()).head(), "has_sup"))
        .toList();
  }

  private static Term equation(Term body) {
    return body.is(Op.AND) ? body.body() : body;
  }

  public Term supremum() {
    return Op.SUP.of(set);
  }

  Polynomial value() {
    return proof.atoms().polynomial(supremum());
  }

  /** How many rounds of instantiation led to the supremum, or else to its existence. */
  int generation(Branch branch) {
    int atom = Polynomials.asVariable(value()).orElseThrow();
    return branch.atoms().contains(atom)
        ? branch.atoms().generation(atom)
        : branch.instances().pool().generation(hasSupremum());
  }

  /** The generation of its terms. Those with suprema inside are later, or there would be no end. */
  int generationOfTerms(int generation) {
    return generation + (Formulas.find(set, part -> part.is(Op.SUP)).isPresent() ? 1 : 0);
  }

  public Term hasSupremum() {
    return Prelude.call("has_sup", set);
  }

  /** The quantifier, which has the variable's name, type and limits. */
  public Term quantifier() {
    return indicator(Terms.ZERO).argument(0);
  }

  public Binder binder() {
    return (Binder) quantifier().head();
  }

  public Head.Variable fresh() {
    return proof.fresh(binder().name(), binder().type().sort());
  }

  private Term indicator(Term value) {
    return Substitution.apply(set, List.of(value));
  }

  public Term termAt(Term point) {
    return equation(Substitution.instantiate(quantifier().body(), List.of(point))).body();
  }

  public Term conditionAt(Term point) {
    Term body = Substitution.instantiate(quantifier().body(), List.of(point));
    Term typed = Formulas.guardAt(quantifier(), point);
    return Terms.all(List.of(typed, body.is(Op.AND) ? body.argument(0) : Terms.TRUE));
  }

  /** The formula that says that some point meets the condition. */
  Term isInhabited() {
    Head.Variable point = fresh();
    return Terms.bind(
        Binder.typed(Binder.Kind.EXISTS, binder().name(), Type.unrestricted(point.sort())),
        point,
        conditionAt(point.term()));
  }

  /** That the term at a point is a member, if the point meets the condition. */
  public Fact membership(Term point) {
    Term indicator = indicator(termAt(point));
    Term denial = Op.NOT.of(indicator.argument(0));
    Fact never = proof.logic(Formulas.asForall(denial), proof.assume(denial));
    return proof.logic(
        Terms.implies(conditionAt(point), Op.EQUAL.of(indicator, Terms.ONE)),
        proof.discharge(proof.instantiate(never, List.of(point)), List.of(denial)),
        proof.apply(Rule.BRANCHES, List.of(), indicator));
  }

  /** That the term is at most the supremum wherever the condition holds. */
  public Fact upperBound(Fact exists) {
    Head.Variable point = fresh();
    Term term = termAt(point.term());
    Fact bound =
        proof.logic(
            Terms.implies(conditionAt(point.term()), Op.AT_MOST.of(term, supremum())),
            exists,
            membership(point.term()),
            lemma(Standard.SUP_ABOVE_MEMBER, term));
    return proof.generalize(bound, point);
  }

  /** From that factor*term is at most the bound if the point meets the condition. */
  public Fact atMost(Fact exists, Head.Variable point, Fact each, Term factor, Term bound) {
    Term goal = Op.AT_MOST.of(Op.MULTIPLY.of(factor, supremum()), bound);
    Term denial = Op.NOT.of(goal);
    Fact instance = lemma(Standard.SUP_APPROACHED, factor, Op.NEGATE.of(bound));
    Fact someMember =
        proof.logic(instance.formula().body(), instance, exists, proof.assume(denial));
    Head.Variable member = proof.fresh("v", 0);
    Term large = Formulas.at(someMember.formula(), member.term());
    Fact attained = attained(member.term(), proof.assume(large));
    Term chosen = Formulas.at(attained.formula(), point.term());
    Fact equation =
        proof.logic(Op.EQUAL.of(member.term(), termAt(point.term())), proof.assume(chosen));
    Fact absurd =
        proof.logic(
            Terms.FALSE,
            proof.rewrite(equation, member, large.body(), List.of(proof.assume(large))),
            proof.assume(chosen),
            each);
    return proof.logic(
        goal,
        proof.discharge(
            proof.forgetWitness(
                proof.forgetWitness(absurd, attained, point, chosen), someMember, member, large),
            List.of(denial)));
  }

  /** That a member is the term at some point. */
  private Fact attained(Term member, Fact belongs) {
    Term indicator = indicator(member);
    return proof.logic(
        indicator.argument(0), belongs, proof.apply(Rule.BRANCHES, List.of(), indicator));
  }

  /** A lemma whose first variable is the set. */
  Fact lemma(Standard lemma, Term... others) {
    return proof
        .lemmas()
        .standard(lemma, Stream.concat(Stream.of(set), Stream.of(others)).toArray(Term[]::new))
        .orElseThrow();
  }

  /** From a positive factor*supremum + rest, adds the same of the term at a new point. */
  void approach(Branch branch, Fact exists, Constraint positive, Polynomial factor, Origin origin) {
    Polynomial rest = positive.value().subtract(factor.multiply(value()));
    Fact instance =
        lemma(Standard.SUP_APPROACHED, proof.atoms().term(factor), proof.atoms().term(rest));
    open(
        branch,
        proof.logic(instance.formula().body(), instance, exists, positive.fact(proof)),
        origin);
  }

  /**
   * From {@code exists(v, S(v) != 0 and R(v))}, adds the condition and R of the term at a new
   * point.
   */
  void open(Branch branch, Fact someMember, Origin origin) {
    NamedWitnesses.Choice member = branch.choices().choose(someMember, 0);
    Fact attained = attained(member.variable().term(), member.property());
    NamedWitnesses.Choice choice = branch.choices().choose(attained, origin.generation());
    Term point = choice.variable().term();
    Fact equation =
        proof.logic(Op.EQUAL.of(member.variable().term(), termAt(point)), choice.property());
    Term relation = member.property().formula().body();
    branch.choices().offer(choice);
    branch.add(
        proof.logic(conditionAt(point), choice.property()),
        new Origin(Origin.Kind.GIVEN, origin.generation()));
    branch.add(
        proof.rewrite(equation, member.variable(), relation, List.of(member.property())), origin);
  }
}
