package org.hardplus.prover.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.rules.Sign;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Interval;

/** Looks at the shape of formulas through their negations. */
public final class Formulas {
  private Formulas() {}

  /** The formula with at most one leading {@code not}. */
  public static Term plain(Term formula) {
    return formula.is(Op.NOT) && formula.body().is(Op.NOT) ? plain(formula.body().body()) : formula;
  }

  /** The formula with a leading {@code not} of a relation worked in. */
  public static Term positive(Term formula) {
    Term plain = plain(formula);
    return plain.is(Op.NOT) && plain.body().head() instanceof Op op && op.isRelation()
        ? Term.of(opposite(op), plain.body().arguments())
        : plain;
  }

  private static Op opposite(Op relation) {
    return switch (relation) {
      case LESS -> Op.AT_LEAST;
      case AT_MOST -> Op.GREATER;
      case GREATER -> Op.AT_MOST;
      case AT_LEAST -> Op.LESS;
      case EQUAL -> Op.UNEQUAL;
      case UNEQUAL -> Op.EQUAL;
      default -> throw relation.misplaced();
    };
  }

  public static Term power(Term base, int exponent) {
    return exponent == 1 ? base : Op.POWER.of(base, Terms.number(exponent));
  }

  /** The formula without any leading {@code not}. */
  public static Term core(Term formula) {
    return formula.is(Op.NOT) ? core(formula.body()) : formula;
  }

  /** The two halves of a formula that says both of them, or nothing for any other. */
  public static List<Term> halves(Term formula) {
    Term core = core(formula);
    boolean negated = plain(formula).is(Op.NOT);
    if (!negated && core.is(Op.AND)) {
      return core.arguments();
    }
    if (negated && (core.is(Op.OR) || core.is(Op.IMPLIES))) {
      Term first = core.argument(0);
      return List.of(core.is(Op.OR) ? Terms.not(first) : first, Terms.not(core.argument(1)));
    }
    return List.of();
  }

  public static List<Term> conjuncts(Term formula) {
    List<Term> halves = halves(formula);
    if (halves.isEmpty()) {
      return List.of(plain(formula));
    }
    List<Term> conjuncts = new ArrayList<>(conjuncts(halves.get(0)));
    conjuncts.addAll(conjuncts(halves.get(1)));
    return conjuncts;
  }

  public static List<Term> disjuncts(Term formula) {
    return conjuncts(Terms.not(formula)).stream().map(Terms::not).toList();
  }

  /** What a relation says: the greater side minus the lesser has a sign. */
  public record Gap(Term difference, Sign sign) {}

  /** The gap of a relation that may be negated, as it is written. */
  public static Gap gap(Term formula) {
    Term relation = core(formula);
    boolean holds = !plain(formula).is(Op.NOT);
    int larger = (relation.is(Op.GREATER) || relation.is(Op.AT_LEAST)) == holds ? 0 : 1;
    Term difference = Op.SUBTRACT.of(relation.argument(larger), relation.argument(1 - larger));
    if (relation.is(Op.EQUAL) || relation.is(Op.UNEQUAL)) {
      return new Gap(difference, relation.is(Op.EQUAL) == holds ? Sign.ZERO : Sign.NONZERO);
    }
    boolean strict = (relation.is(Op.GREATER) || relation.is(Op.LESS)) == holds;
    return new Gap(difference, strict ? Sign.POSITIVE : Sign.NONNEGATIVE);
  }

  public static boolean isUniversal(Term formula) {
    return core(formula).is(plain(formula).is(Op.NOT) ? Binder.Kind.EXISTS : Binder.Kind.FORALL);
  }

  public static boolean isExistential(Term formula) {
    return isUniversal(Terms.not(formula));
  }

  public static boolean isSeries(Term term) {
    return term.is(Binder.Kind.SUM) || term.is(Binder.Kind.PROD);
  }

  /** What a quantified formula, negated or not, says of one value, with its guard. */
  public static Term at(Term quantified, Term value) {
    Term instance = Substitution.instantiate(Terms.matrix(core(quantified)), List.of(value));
    return plain(quantified).is(Op.NOT) ? Terms.not(instance) : instance;
  }

  /** A universal formula as a {@code forall}: "no x has P" becomes "every x has not P". */
  public static Term asForall(Term universal) {
    Term core = core(universal);
    if (core.is(Binder.Kind.FORALL)) {
      return core;
    }
    Binder binder = (Binder) core.head();
    List<Term> arguments = new ArrayList<>(core.arguments());
    Term denied = Terms.not(core.body());
    arguments.set(arguments.size() - 1, isUniversal(denied) ? asForall(denied) : denied);
    return Term.of(
        new Binder(Binder.Kind.FORALL, binder.name(), binder.type(), binder.ranged()), arguments);
  }

  /** That the value lies in the range or the type of the quantifier. */
  public static Term guardAt(Term quantified, Term value) {
    return Substitution.instantiate(Terms.guard(quantified), List.of(value));
  }

  /** A quantified formula or an implication, with another body or conclusion. */
  public static Term withBody(Term formula, Term body) {
    List<Term> parts = new ArrayList<>(formula.arguments());
    parts.set(parts.size() - 1, body);
    return Term.of(formula.head(), parts);
  }

  /** The outermost and leftmost part that passes the test. It may have loose bound variables. */
  public static Optional<Term> find(Term term, Predicate<Term> test) {
    if (test.test(term)) {
      return Optional.of(term);
    }
    for (Term argument : term.arguments()) {
      Optional<Term> found = find(argument, test);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The term with another in the place of each copy of a part that is closed. */
  public static Term replaced(Term term, Term part, Term other) {
    return term.equals(part)
        ? other
        : Term.of(
            term.head(),
            term.arguments().stream().map(inner -> replaced(inner, part, other)).toList());
  }

  /** The distinct parts that pass the test, each before those inside it. */
  public static Set<Term> findAll(Term term, Predicate<Term> test) {
    Set<Term> found = new LinkedHashSet<>();
    term.visit(
        part -> {
          if (test.test(part)) {
            found.add(part);
          }
        });
    return found;
  }

  public static Optional<Term> findCall(Term term, Predicate<Definition> wanted) {
    return find(
        term, part -> part.head() instanceof Definition definition && wanted.test(definition));
  }

  /** The term with the wanted definitions unfolded, in their bodies too. */
  public static Term unfolded(Term term, Predicate<Definition> wanted) {
    return findCall(term, wanted)
        .map(call -> unfolded(Substitution.unfold(term, (Definition) call.head()), wanted))
        .orElse(term);
  }

  /** The term with 0 for each loose bound variable. */
  public static Term closed(Term term) {
    if (term.isClosed()) {
      return term;
    }
    if (term.head() instanceof Definition definition) {
      return Term.of(
          definition,
          definition.parameterTypes().stream().map(type -> zero(type.sort().arguments())).toList());
    }
    List<Term> zeros = new ArrayList<>();
    looseSorts(term).forEach(sort -> zeros.add(zero(sort.arguments())));
    return Substitution.instantiate(term, zeros);
  }

  /** The sorts of the variables of the enclosing binders that the term reaches, innermost last. */
  public static List<Sort> looseSorts(Term term) {
    List<Sort> sorts = new ArrayList<>(Collections.nCopies(term.reach(), Sort.NUMBER));
    noteLoose(term, 0, sorts);
    return sorts;
  }

  private static void noteLoose(Term term, int depth, List<Sort> sorts) {
    if (term.head() instanceof Head.Bound bound && bound.index() >= depth) {
      sorts.set(sorts.size() - 1 - (bound.index() - depth), bound.sort());
    }
    int count = term.reach() > depth ? term.arguments().size() : 0;
    for (int i = 0; i < count; i++) {
      noteLoose(
          term.argument(i),
          term.head() instanceof Binder && i == count - 1 ? depth + 1 : depth,
          sorts);
    }
  }

  /** The function of such arguments that is 0 everywhere. */
  public static Term zero(List<Sort> arguments) {
    return arguments.isEmpty()
        ? Terms.ZERO
        : Term.of(
            Binder.typed(Binder.Kind.FUN, "i", Type.unrestricted(arguments.get(0))),
            List.of(zero(arguments.subList(1, arguments.size()))));
  }

  /** The body of a sum, product or ranged quantifier over numbers, as a function of the index. */
  public static Term summand(Term ranged) {
    String name = ((Binder) ranged.head()).name();
    return Term.of(Binder.typed(Binder.Kind.FUN, name, Type.REAL), List.of(ranged.body()));
  }

  /** The values at which a lemma about one sum or product speaks of this one. */
  public static Term[] limitsAndSummand(Term series) {
    return new Term[] {series.argument(0), series.argument(1), summand(series)};
  }

  public static Term within(Term value, Interval interval) {
    return Op.AND.of(
        Op.AT_MOST.of(Terms.number(interval.lower()), value),
        Op.AT_MOST.of(value, Terms.number(interval.upper())));
  }
}
