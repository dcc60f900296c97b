package org.hardplus.store;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;

/** Tells whether a certificate uses what format 2 adds. Any other is written as format 1. */
final class SecondFormat {
  private SecondFormat() {}

  static boolean isNeeded(Certificate certificate) {
    try {
      return inTexts(certificate)
          || inPoints(certificate)
          || inTerms(certificate.terms())
          || certificate.steps().stream().anyMatch(step -> inStep(step, certificate.terms()))
          || certificate.embedded().stream().anyMatch(SecondFormat::isNeeded);
    } catch (SourceError | LimitException unreadable) {
      // No format makes it readable, and the kernel will say why.
      return true;
    }
  }

  private static boolean inTexts(Certificate certificate) {
    return inText(certificate.statement(), certificate.definitions())
        || certificate.lemmas().stream()
            .anyMatch(
                lemma -> lemma instanceof Certificate.Cited cited && inText(cited.statement(), ""));
  }

  private static boolean inText(String statement, String definitions) {
    ClaimFile file =
        FileParser.parse(
            new Source("statement", statement), new Source("definitions", definitions));
    return file.claims().stream().anyMatch(SecondFormat::inClaim)
        || file.scope().definitions().values().stream()
            .flatMap(Set::stream)
            .anyMatch(SecondFormat::inDef);
  }

  private static boolean inClaim(Claim claim) {
    Statement statement = claim.statement();
    return statement.wording().isPresent()
        || isNew(claim.name().text())
        || statement.variables().stream().anyMatch(SecondFormat::isNew)
        || statement.conditions().stream().anyMatch(term -> has(term, SecondFormat::isNew));
  }

  private static boolean inDef(Named named) {
    return named.isWorded()
        || isNew(named.name())
        || (named instanceof Definition definition
            && (definition.parameters().stream().anyMatch(SecondFormat::isNew)
                || has(definition.body(), SecondFormat::isNew)));
  }

  /** A point has no defs of its own, so any that it calls is of the prelude. */
  private static boolean inPoints(Certificate certificate) {
    return Stream.concat(
            certificate.counterexample().map(Certificate.Counterexample::point).stream(),
            certificate.example().map(Certificate.Example::point).stream())
        .flatMap(point -> point.values().stream())
        .flatMap(
            value ->
                value instanceof Certificate.Cases cases
                    ? cases.values().values().stream()
                    : Stream.of(((Certificate.Expression) value).text()))
        .map(
            text ->
                TermParser.parse(new Source("point", text.replace(",", ", ")), Scope.EMPTY).term())
        .anyMatch(term -> has(term, head -> head instanceof Named || isNew(head)));
  }

  private static boolean inTerms(List<Certificate.Entry> rows) {
    Set<String> types = new HashSet<>();
    for (Certificate.Entry row : rows) {
      List<String> words = row.words();
      boolean unknown = words.get(0).equals("variable") || words.get(0).equals("bound");
      boolean takesFunction =
          unknown
              ? row.arguments().stream().anyMatch(number -> isFunction(rows.get(number)))
              : isFunction(row) && !words.get(2).equals(Type.REAL.toString());
      if (takesFunction || words.equals(List.of(Op.SUP.symbol()))) {
        return true;
      } else if (words.size() == 3) {
        types.add(words.get(2));
      }
    }
    return types.stream()
        .map(text -> Declarations.type(new Tokens(new Source("type", text)), Scope.EMPTY))
        .anyMatch(shape -> isNew(shape.type()));
  }

  private static boolean inStep(Certificate.Line step, List<Certificate.Entry> rows) {
    return step.rule().equals(Rule.AXIOM.toString())
        ? step.name().equals("completeness")
        : step.rule().equals(Rule.CONGRUENCE.toString())
            && isFunction(rows.get(step.terms().get(0)));
  }

  private static boolean isFunction(Certificate.Entry row) {
    return row.words().get(0).equals(Binder.Kind.FUN.symbol());
  }

  private static boolean has(Term term, Predicate<Head> test) {
    return test.test(term.head()) || term.arguments().stream().anyMatch(part -> has(part, test));
  }

  private static boolean isNew(Head head) {
    return head == Op.SUP
        || (head instanceof Binder binder
            && (isNew(binder.type())
                || isNew(binder.name())
                || (binder.kind() == Binder.Kind.FUN && binder.type().arity() > 0)));
  }

  private static boolean isNew(Parameter variable) {
    return isNew(variable.type()) || isNew(variable.name());
  }

  private static boolean isNew(Type type) {
    return type.result().equals(Type.NAT)
        || type.domain().stream().anyMatch(part -> part.arity() > 0 || isNew(part));
  }

  private static boolean isNew(String name) {
    return name.contains("∇");
  }
}
