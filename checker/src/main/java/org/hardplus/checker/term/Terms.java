package org.hardplus.checker.term;

import static org.hardplus.checker.term.Substitution.lift;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** Shorthands that build terms and take them apart. */
public final class Terms {
  public static final Term TRUE = Op.TRUE.of();
  public static final Term FALSE = Op.FALSE.of();
  public static final Term ZERO = number(Rational.ZERO);
  public static final Term ONE = number(Rational.ONE);

  private Terms() {}

  public static Term number(Rational value) {
    return Term.of(new Head.Literal(value), List.of());
  }

  public static Term number(long value) {
    return number(Rational.of(value));
  }

  public static Optional<Rational> literal(Term term) {
    return term.head() instanceof Head.Literal literal
        ? Optional.of(literal.value())
        : Optional.empty();
  }

  /** A head, as a function: {@code fun(i, j, head(i, j))}. */
  public static Term function(Head head) {
    List<Sort> sorts = head.argumentSorts();
    Head inside = head instanceof Head.Bound bound ? bound.shifted(sorts.size()) : head;
    Type type = Type.unrestricted(Sort.function(sorts));
    return under(Binder.Kind.FUN, type.domain(), Term.of(inside, innermost(sorts)));
  }

  /** Puts a binder for each type around the body, the last one innermost. */
  static Term under(Binder.Kind kind, List<Type> types, Term body) {
    Term term = body;
    for (int i = types.size() - 1; i >= 0; i--) {
      term = Term.of(Binder.typed(kind, "i", types.get(i)), List.of(term));
    }
    return term;
  }

  /** The variables of enclosing binders of these sorts, the innermost last. */
  static List<Term> innermost(List<Sort> sorts) {
    List<Term> variables = new ArrayList<>();
    for (Sort sort : sorts) {
      variables.add(function(new Head.Bound(sorts.size() - 1 - variables.size(), sort)));
    }
    return variables;
  }

  /** The head of which the term is just {@link #function}, if there is one. */
  public static Optional<Head> plainHead(Term term) {
    int arity = term.sort().arity();
    Term inside = insideFunction(term);
    boolean plain = inside.arguments().size() == arity && !(inside.head() instanceof Binder);
    for (int i = 0; plain && i < arity; i++) {
      plain =
          plainHead(inside.argument(i)).orElse(Op.FALSE) instanceof Head.Bound bound
              && bound.index() == arity - 1 - i;
    }
    Head head = inside.head() instanceof Head.Bound bound ? bound.shifted(-arity) : inside.head();
    return plain ? Optional.of(head) : Optional.empty();
  }

  /** The body under all leading {@code fun} binders. */
  public static Term insideFunction(Term function) {
    return function.is(Binder.Kind.FUN) ? insideFunction(function.body()) : function;
  }

  /** Binds a free variable of the body. A ranged binder takes its two limits. */
  public static Term bind(Binder binder, Head.Variable variable, Term body, Term... limits) {
    List<Term> arguments = new ArrayList<>(List.of(limits));
    arguments.add(Substitution.abstractOver(body, List.of(variable)));
    return Term.of(binder, arguments);
  }

  public static Term fun(Head.Variable variable, Term body) {
    Type type = Type.unrestricted(variable.sort());
    return bind(Binder.typed(Binder.Kind.FUN, variable.name(), type), variable, body);
  }

  public static Term fun(List<Head.Variable> variables, Term body) {
    return variables.isEmpty()
        ? body
        : fun(variables.get(0), fun(variables.subList(1, variables.size()), body));
  }

  /** Quantifies over all values of the variable, with no type to restrict them. */
  public static Term forall(Head.Variable variable, Term body) {
    Type type = Type.unrestricted(variable.sort());
    return bind(Binder.typed(Binder.Kind.FORALL, variable.name(), type), variable, body);
  }

  /** What a binder's range or type says of its variable, as a formula under the binder. */
  public static Term guard(Term binding) {
    Binder binder = (Binder) binding.head();
    Term variable = function(new Head.Bound(0, binder.type().sort()));
    return binder.ranged()
        ? inRange(variable, lift(binding.argument(0), 1), lift(binding.argument(1), 1))
        : binder.type().contains(variable);
  }

  /** A quantifier's body together with its guard: what is said of an unrestricted variable. */
  public static Term matrix(Term quantified) {
    Term guard = guard(quantified);
    Op connective = ((Binder) quantified.head()).kind().isExistential() ? Op.AND : Op.IMPLIES;
    return guard.is(Op.TRUE) ? quantified.body() : connective.of(guard, quantified.body());
  }

  public static Term inRange(Term value, Term least, Term greatest) {
    Term between = Op.AND.of(Op.AT_MOST.of(least, value), Op.AT_MOST.of(value, greatest));
    return Op.AND.of(Op.INTEGER.of(value), between);
  }

  /** Negates, taking a {@code not} away where there is one. */
  public static Term not(Term formula) {
    return formula.is(Op.NOT) ? formula.argument(0) : Op.NOT.of(formula);
  }

  public static Term implies(Term condition, Term consequence) {
    return condition.is(Op.TRUE) || consequence.is(Op.TRUE)
        ? consequence
        : Op.IMPLIES.of(condition, consequence);
  }

  public static Term iff(Term left, Term right) {
    return Op.AND.of(Op.IMPLIES.of(left, right), Op.IMPLIES.of(right, left));
  }

  /** The conjunction, without {@code true} and balanced so that it stays shallow. */
  public static Term all(List<Term> formulas) {
    if (formulas.size() <= 1) {
      return formulas.isEmpty() ? TRUE : formulas.get(0);
    }
    Term left = all(formulas.subList(0, formulas.size() / 2));
    Term right = all(formulas.subList(formulas.size() / 2, formulas.size()));
    if (left.is(Op.TRUE) || right.is(Op.TRUE)) {
      return left.is(Op.TRUE) ? right : left;
    }
    return Op.AND.of(left, right);
  }

  /** The links of a chain such as {@code a = b <= c}. Any other formula is its own only link. */
  public static List<Term> links(Term formula) {
    List<Term> links = new ArrayList<>();
    Term rest = formula;
    while (rest.is(Op.AND)) {
      links.add(rest.argument(1));
      rest = rest.argument(0);
    }
    links.add(rest);
    Collections.reverse(links);
    Work.spend(2L * links.size());
    for (int i = 0; i < links.size(); i++) {
      Term link = links.get(i);
      if (!link.isRelation() || (i > 0 && !links.get(i - 1).argument(1).equals(link.argument(0)))) {
        return List.of(formula);
      }
    }
    return links;
  }
}
