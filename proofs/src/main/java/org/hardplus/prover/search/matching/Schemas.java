package org.hardplus.prover.search.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;

/** Makes schemas of universal facts and of lemmas. */
public final class Schemas {
  private Schemas() {}

  /**
   * A lemma to be used in a proof.
   *
   * @param given values for some of its variables, by name
   * @param defaults candidates for a variable that matching does not settle
   * @param withDefinedness whether instances keep what the lemma says of definedness
   */
  public record Use(
      Claim lemma,
      Map<String, Term> given,
      Function<Parameter, List<Term>> defaults,
      boolean withDefinedness) {}

  /** The fact starts with {@code forall}. Patterns also see through the transparent definitions. */
  public static Schema ofUniversal(Proof proof, Fact fact, Predicate<Definition> transparent) {
    List<Head.Variable> unknowns = new ArrayList<>();
    Map<Head.Variable, Term> unused = new HashMap<>();
    Term body = fact.formula();
    while (body.is(Binder.Kind.FORALL)) {
      unknowns.add(
          Schema.unknown(String.valueOf(unknowns.size()), ((Binder) body.head()).type().sort()));
      Head.Variable unknown = unknowns.get(unknowns.size() - 1);
      anyValue(body).ifPresent(value -> unused.put(unknown, value));
      body = body.body();
    }
    Term open = Substitution.instantiate(body, terms(unknowns));
    List<Term> patterns =
        Patterns.withoutInnerProducts(
            proof,
            Patterns.of(List.of(open, Formulas.unfolded(open, transparent)), unknowns),
            unknowns);
    return new Schema(
        unknowns, patterns, false, unused, Map.of(), values -> proof.instantiate(fact, values));
  }

  /** A value of its type for a variable that its quantifier's body does not use. */
  private static Optional<Term> anyValue(Term quantified) {
    Binder binder = (Binder) quantified.head();
    if (Matcher.usesBound(quantified.body(), 0)) {
      return Optional.empty();
    }
    if (binder.ranged()) {
      return Optional.of(quantified.argument(0)).filter(Term::isClosed);
    }
    return Optional.of(
        binder.type() instanceof Type.Range range
            ? Terms.number(range.least())
            : Formulas.zero(binder.type().sort().arguments()));
  }

  public static Schema ofUse(Proof proof, Use use, Predicate<Definition> transparent) {
    Claim lemma = use.lemma();
    Statement statement = lemma.statement();
    List<Head.Variable> unknowns = unknowns(statement);
    Map<Head.Variable, Term> fixed = new HashMap<>();
    Map<Head.Variable, List<Term>> defaults = new HashMap<>();
    for (int i = 0; i < unknowns.size(); i++) {
      Parameter variable = statement.variables().get(i);
      Term value = use.given().get(variable.name());
      if (value != null) {
        fixed.put(unknowns.get(i), value);
      }
      defaults.put(unknowns.get(i), use.defaults().apply(variable));
    }
    List<Term> patterns = patterns(List.of(statement.goal()), statement, transparent);
    for (Term pattern : patterns(statement.assumptions(), statement, transparent)) {
      if (unknowns.stream()
          .anyMatch(
              unknown ->
                  pattern.mentions(unknown)
                      && patterns.stream().noneMatch(other -> other.mentions(unknown)))) {
        patterns.add(pattern);
      }
    }
    Function<List<Term>, Fact> instance =
        values ->
            use.withDefinedness()
                ? proof.lemmas().whole(lemma, values)
                : proof.lemmas().instance(lemma, values);
    return new Schema(unknowns, patterns, false, fixed, defaults, instance);
  }

  /** A lemma that applies wherever all of these terms, in its own variables, are met. */
  public static Schema ofTrigger(Proof proof, Claim lemma, List<Term> trigger) {
    Statement statement = lemma.statement();
    List<Term> patterns =
        trigger.stream()
            .map(pattern -> Formulas.unfolded(open(pattern, statement), Notions::isWrapper))
            .toList();
    return new Schema(
        unknowns(statement),
        patterns,
        true,
        Map.of(),
        Map.of(),
        values -> proof.lemmas().instance(lemma, values));
  }

  private static List<Term> patterns(
      List<Term> formulas, Statement statement, Predicate<Definition> transparent) {
    List<Term> forms = new ArrayList<>();
    for (Term formula : formulas) {
      forms.add(open(formula, statement));
      forms.add(Formulas.unfolded(open(formula, statement), transparent));
    }
    return Patterns.of(forms, unknowns(statement));
  }

  private static Term open(Term term, Statement statement) {
    return Substitution.replace(term, statement.freeVariables(), terms(unknowns(statement)));
  }

  private static List<Head.Variable> unknowns(Statement statement) {
    return statement.variables().stream()
        .map(variable -> Schema.unknown(variable.name(), variable.type().sort()))
        .toList();
  }

  private static List<Term> terms(List<Head.Variable> variables) {
    return variables.stream().map(Head.Variable::term).toList();
  }
}
