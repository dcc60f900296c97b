package org.hardplus.run.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.report.reading.Stated;

/**
 * What papers take for granted: that their formulas have values, and that sizes, rates and other
 * parameters are positive.
 */
public final class Customs {
  /** About constants alone, or that a sum of integers is one. */
  private static final Pattern TRIVIAL =
      Pattern.compile("(pi|[^\\p{L}])*|integer\\(\\w+ [-+] \\d+\\)");

  private Customs() {}

  /**
   * That the parameters of a goal and the bases of its real powers are positive, and that its
   * indices lie in their ranges.
   */
  public static List<String> signs(ClaimText text) {
    Statement statement = statement(text);
    Stream<String> bases =
        unguarded(statement.defined(statement.goal())).stream()
            .filter(needed -> needed.is(Op.OR))
            .map(Customs::usualCase)
            .filter(usual -> usual.is(Op.GREATER))
            .map(ReadBack.of(statement)::text);
    SideConditions listed = new SideConditions(statement);
    return usable(
        text,
        Stream.concat(
            Stream.of(
                    listed.signsOfParameters(),
                    listed.signsOfComplements(),
                    listed.indicesInRange())
                .flatMap(List::stream),
            bases));
  }

  /** That each line of a claim has a value, each after all that it needs to have one itself. */
  public static List<String> domains(ClaimText text) {
    Statement statement = statement(text);
    return usable(
        text,
        Stream.concat(Stated.assumptions(statement).stream(), Stream.of(statement.goal()))
            .flatMap(line -> needed(statement.defined(line)))
            .map(ReadBack.of(statement)::text));
  }

  /** What a goal that is proved says by having a value. Unlike a custom, each of these follows. */
  public static List<String> impliedDomains(ClaimText text) {
    Statement statement = statement(text);
    return usable(
        text,
        Formulas.conjuncts(statement.defined(statement.goal())).stream()
            .filter(part -> part.hasVariables() && needed(part).findAny().isPresent())
            .filter(part -> part.isRelation() || part.is(Binder.Kind.FORALL))
            .map(ReadBack.of(statement)::text));
  }

  /** That no sum or range of the goal is empty, nor the case of which it speaks. */
  public static List<String> ranges(ClaimText text) {
    return usable(text, new SideConditions(statement(text)).ranges().stream());
  }

  private static Statement statement(ClaimText text) {
    return text.parse("_").claims().get(0).statement();
  }

  private static List<String> usable(ClaimText text, Stream<String> conditions) {
    return conditions
        .distinct()
        .filter(
            condition -> !condition.equals(text.goal()) && !TRIVIAL.matcher(condition).matches())
        .filter(condition -> fits(text, condition))
        .toList();
  }

  /** Without what always holds, as the domain of the root in a norm does. */
  private static Stream<Term> needed(Term domain) {
    return unguarded(domain).stream()
        .flatMap(
            part ->
                part.is(Binder.Kind.FORALL)
                    ? needed(part.body()).flatMap(inner -> throughout(part, inner))
                    : Stream.of(usualCase(part))
                        .filter(plain -> plain.hasVariables() && !isEvident(plain)));
  }

  private static Stream<Term> throughout(Term universal, Term condition) {
    if (condition.isClosed()) {
      return Stream.of(condition);
    }
    return ((Binder) universal.head()).ranged()
        ? Stream.of(
            Term.of(
                universal.head(), List.of(universal.argument(0), universal.argument(1), condition)))
        : Stream.empty();
  }

  private static boolean isEvident(Term condition) {
    return condition.isRelation()
        && (condition.argument(0).is(Op.EXP)
            || (condition.is(Op.AT_LEAST) && isSumOfSquares(condition.argument(0))));
  }

  private static boolean isSumOfSquares(Term term) {
    return term.is(Binder.Kind.SUM)
        ? isSumOfSquares(term.body())
        : term.is(Op.POWER) && Terms.literal(term.body()).equals(Optional.of(Rational.of(2)));
  }

  private static boolean fits(ClaimText text, String condition) {
    try {
      text.withAssumptions(List.of()).withGoal(condition).parse("_");
      return true;
    } catch (SourceError unwritable) {
      return false;
    }
  }

  /** What must hold for a line to have a value. */
  static List<String> domains(Statement statement, Term line) {
    ReadBack reading = ReadBack.of(statement);
    return unguarded(statement.defined(line)).stream()
        .flatMap(Customs::outsideQuantifier)
        .distinct()
        .map(needed -> reading.text(usualCase(needed)))
        .toList();
  }

  /** A condition under a supremum may have nothing to do with its variable. */
  private static Stream<Term> outsideQuantifier(Term needed) {
    List<Term> inner =
        needed.is(Binder.Kind.FORALL) && !((Binder) needed.head()).ranged()
            ? unguarded(needed.body())
            : List.of(needed);
    return inner.stream().allMatch(Term::isClosed) ? inner.stream() : Stream.of(needed);
  }

  /** A power has a value in several cases, and a paper means the usual one. */
  private static Term usualCase(Term needed) {
    return Formulas.disjuncts(needed).stream()
        .filter(part -> needed.is(Op.OR) && (part.is(Op.GREATER) || part.is(Op.UNEQUAL)))
        .findFirst()
        .orElse(needed);
  }

  /** The parts of a domain, each asked for even where the line would not reach it. */
  private static List<Term> unguarded(Term domain) {
    return Formulas.conjuncts(domain).stream()
        .flatMap(part -> part.is(Op.IMPLIES) ? unguarded(part.body()).stream() : Stream.of(part))
        .filter(part -> !part.is(Op.TRUE))
        .distinct()
        .toList();
  }
}
