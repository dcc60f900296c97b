package org.hardplus.prover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;

/**
 * Rewrites a formula at a point into a plainer one that implies it: defs are unfolded, sums over
 * literal ranges are written out, and constants and suprema are replaced by their values.
 */
final class WritingOut {
  private static final int MAX_RANGE = 64;

  private final Proof proof;
  private final Function<Term, Optional<Fact>> supremum;
  private final Map<Term, Optional<Fact>> values = new HashMap<>();

  /** The function shows that a supremum without variables equals some term, if it can. */
  WritingOut(Proof proof, Function<Term, Optional<Fact>> supremum) {
    this.proof = proof;
    this.supremum = supremum;
  }

  /** That a plainer formula implies this one, if there is any step to take. */
  Optional<Fact> step(Term formula) {
    proof.fuel().spend(formula.size());
    Term tidy = Folding.calculated(formula);
    if (!tidy.equals(formula)
        && proof.normalizer().literal(tidy) == proof.normalizer().literal(formula)) {
      return Optional.of(proof.logic(Op.IMPLIES.of(tidy, formula)));
    }
    return Formulas.find(formula, part -> isConstant(part) && value(part).isPresent())
        .map(part -> replaced(formula, part, same -> value(same).orElseThrow()))
        .or(
            () ->
                Formulas.findCall(formula, definition -> !Notions.staysFolded(definition))
                    .map(call -> unfolded(formula, call)))
        .or(
            () ->
                Formulas.find(formula, part -> Formulas.isSeries(part) && indices(part).isPresent())
                    .map(series -> replaced(formula, series, this::writtenOut)));
  }

  /** That the formula with a def unfolded implies it. */
  Fact unfolded(Term formula, Term call) {
    Fact equivalence = proof.unfolding(formula, call);
    return proof.logic(equivalence.formula().body(), equivalence);
  }

  private boolean isConstant(Term part) {
    return !part.hasVariables()
        && part.isClosed()
        && part.sort().equals(Sort.NUMBER)
        && !proof.atoms().polynomial(part).isConstant();
  }

  private Optional<Fact> value(Term constant) {
    Optional<Fact> value = values.get(constant);
    if (value == null) {
      proof.fuel().spend(constant.size());
      value =
          constant.is(Op.SUP)
              ? supremum.apply(constant)
              : Folding.rational(constant)
                  .flatMap(
                      exact ->
                          proof.evaluateRoughly(
                              Op.EQUAL.of(constant, Terms.number(exact)), Evaluator.MAX_WORK));
      values.put(constant, value);
    }
    return value;
  }

  /** The values of the index, if its limits are literals with few integers between them. */
  static Optional<List<Term>> indices(Term ranged) {
    Optional<Rational> first = Terms.literal(ranged.argument(0)).filter(Rational::isInteger);
    return Terms.literal(ranged.argument(1))
        .filter(Rational::isInteger)
        .flatMap(last -> first.map(last::subtract))
        .filter(length -> length.abs().compareTo(Rational.of(MAX_RANGE)) <= 0)
        .map(
            length ->
                IntStream.rangeClosed(0, length.intValueExact())
                    .mapToObj(k -> Terms.number(first.orElseThrow().add(Rational.of(k))))
                    .toList());
  }

  private Fact writtenOut(Term series) {
    boolean sum = series.is(Binder.Kind.SUM);
    String axiom = sum ? "sum" : "prod";
    Fact instance =
        proof
            .lemmas()
            .axiom(
                axiom + (indices(series).orElseThrow().isEmpty() ? "_empty" : "_last"),
                Formulas.limitsAndSummand(series));
    Fact equation = proof.logic(instance.formula().body(), instance);
    Term right = equation.formula().body();
    if (right.arguments().isEmpty()) {
      return equation;
    }
    Term shorter =
        Term.of(
            series.head(),
            List.of(series.argument(0), Folding.of(right.argument(0).argument(1)), series.body()));
    Head.Variable hole = proof.fresh("rest", 0);
    return proof.rewrite(
        writtenOut(shorter),
        hole,
        Op.EQUAL.of(series, Term.of(right.head(), List.of(hole.term(), right.body()))),
        List.of(equation));
  }

  /**
   * That the formula follows from itself with a part replaced. The part may lie under binders, so
   * the function gets it at free variables, and shows what it then equals.
   */
  Fact replaced(Term formula, Term part, Function<Term, Fact> equality) {
    List<Head.Variable> all =
        Formulas.looseSorts(part).stream().map(sort -> proof.fresh("any", sort)).toList();
    Term opened = Substitution.instantiate(part, all.stream().map(Head.Variable::term).toList());
    Fact equation = equality.apply(opened);
    equation = proof.logic(Op.EQUAL.of(equation.formula().body(), opened), equation);
    List<Term> bound = new ArrayList<>();
    for (int i = all.size() - 1; i >= 0; i--) {
      if (opened.mentions(all.get(i))) {
        equation = proof.generalize(equation, all.get(i));
        bound.add(0, Terms.function(new Head.Bound(all.size() - 1 - i, all.get(i).sort())));
      }
    }
    Head.Variable hole = proof.fresh("hole", Sort.taking(bound));
    return proof.apply(
        Rule.CONGRUENCE, List.of(equation), hole.term(), with(formula, part, Term.of(hole, bound)));
  }

  /** The formula, by a proof of it for any numbers in place of the closed terms. */
  static Optional<Fact> inGeneral(
      Proof proof, Term formula, List<Term> terms, Function<Term, Optional<Fact>> prover) {
    List<Head.Variable> names = terms.stream().map(term -> proof.fresh("a", 0)).toList();
    Term general = formula;
    for (int i = 0; i < terms.size(); i++) {
      general = with(general, terms.get(i), names.get(i).term());
    }
    return prover
        .apply(general)
        .map(
            fact -> {
              Fact universal = fact;
              for (int i = names.size() - 1; i >= 0; i--) {
                universal = proof.generalize(universal, names.get(i));
              }
              return terms.isEmpty() ? fact : proof.instantiate(universal, terms);
            });
  }

  /** The term with another in place of each copy of the part. */
  private static Term with(Term term, Term part, Term other) {
    if (term.size() <= part.size()) {
      return term.equals(part) ? other : term;
    }
    return Term.of(
        term.head(), term.arguments().stream().map(each -> with(each, part, other)).toList());
  }
}
