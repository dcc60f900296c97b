package org.hardplus.prover.theory.optima;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;
import org.hardplus.prover.search.Origin;
import org.hardplus.prover.search.Search;
import org.hardplus.prover.search.matching.Schema;

/**
 * The fact that a function or a set is convex. Its last argument is that one, after any dimension.
 */
record Convex(Fact fact) {
  private static final long RECOGNITION_FUEL = 50_000;

  /** From {@code convex}, {@code convex_set} or {@code subgradient}. */
  static Optional<Convex> of(Branch branch, Fact fact) {
    Term call = fact.formula();
    if (!branch.proof().lemmas().has(Standard.CONVEX_SET_SUM_ON_NUMBERS)) {
      return Optional.empty();
    }
    if (!Notions.is(call.head(), "subgradient")) {
      return Optional.of(new Convex(fact));
    }
    Standard lemma =
        call.arguments().size() == 2
            ? Standard.SUBGRADIENT_CONVEX_ON_NUMBERS
            : Standard.SUBGRADIENT_CONVEX;
    Fact instance =
        branch
            .proof()
            .lemmas()
            .standard(lemma, call.arguments().stream().map(Convex::uncut).toArray(Term[]::new))
            .orElseThrow();
    return branch
        .entails(instance.formula().argument(0))
        .map(given -> new Convex(branch.proof().logic(instance.formula().body(), instance, given)));
  }

  /** Adds {@code convex(f)} for a function of numbers of which a fact spells that out. */
  static void recognise(Branch branch, Search search) {
    Proof proof = branch.proof();
    for (Fact universal : branch.instances().universals()) {
      Term law = universal.formula();
      List<Head.Variable> functions =
          law.variables().stream().filter(each -> each.sort().equals(Sort.function(1))).toList();
      if (functions.size() == 1
          && Formulas.findAll(law, part -> part.is(Binder.Kind.FORALL)).size() == 3
          && !proof.hasDimensions()
          && branch.firstTime("convex " + universal.step())) {
        Term convex =
            Term.of(
                Prelude.named("convex").stream()
                    .filter(each -> each.parameterTypes().size() == 1)
                    .findFirst()
                    .orElseThrow(),
                List.of(functions.get(0).term()));
        if (branch.entails(convex).isEmpty()) {
          search
              .prove(branch, convex, RECOGNITION_FUEL)
              .ifPresent(fact -> branch.add(fact, Origin.GIVEN));
        }
      }
    }
  }

  /** A lemma cuts the arguments of its functions off by itself. */
  private static Term uncut(Term argument) {
    if (argument.sort().arity() == 0) {
      return argument;
    }
    Head.Variable point = Schema.unknown("point", argument.sort().arguments().get(0));
    return Terms.fun(
        point,
        Notions.uncut(Substitution.instantiate(argument.body(), List.of(point.term())), point));
  }

  Term function() {
    return fact.formula().body();
  }

  /** That of its points. */
  Sort sort() {
    return function().sort().arguments().get(0);
  }

  boolean isSet() {
    return Notions.is(fact.formula().head(), "convex_set");
  }

  boolean isOfNumbers() {
    return sort().arity() == 0;
  }

  /** Adds what it says of a combination of two or three points. */
  void combine(Branch branch, List<Term> points, List<Term> weights) {
    boolean two = points.size() == 2;
    Standard ofSet =
        isOfNumbers() ? Standard.CONVEX_SET_THREE_ON_NUMBERS : Standard.CONVEX_SET_THREE;
    Standard ofFunction = isOfNumbers() ? Standard.CONVEX_THREE_ON_NUMBERS : Standard.CONVEX_THREE;
    add(
        branch,
        instance(
            branch.proof(),
            isSet() ? ofSet : ofFunction,
            points.get(0),
            points.get(1),
            points.get(two ? 0 : 2),
            weights.get(0),
            weights.get(1),
            two ? Terms.ZERO : weights.get(2)),
        branch::entails);
  }

  /** A lemma whose first variables are the arguments of the predicate. */
  Fact instance(Proof proof, Standard lemma, Term... others) {
    return proof
        .lemmas()
        .standard(
            lemma,
            Stream.concat(fact.formula().arguments().stream().map(Convex::uncut), Stream.of(others))
                .toArray(Term[]::new))
        .orElseThrow();
  }

  /** Adds an instance, with those of its conditions left that are not shown. */
  void add(Branch branch, Fact instance, Function<Term, Optional<Fact>> prover) {
    List<Fact> premises = new ArrayList<>(List.of(instance, fact));
    List<Term> left = new ArrayList<>();
    for (Term condition : Formulas.conjuncts(instance.formula().argument(0))) {
      if (branch.proof().normalizer().literal(condition)
          != branch.proof().normalizer().literal(fact.formula())) {
        prover.apply(condition).ifPresentOrElse(premises::add, () -> left.add(condition));
      }
    }
    branch.add(
        branch.proof().logic(Terms.implies(Terms.all(left), instance.formula().body()), premises),
        new Origin(Origin.Kind.INSTANCE, 1));
  }
}
