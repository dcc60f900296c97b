package org.hardplus.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Rational;

/** Reads the terms of single steps of an accepted certificate, without replaying it. */
public final class StepTerms {
  private final List<Term> rows = new ArrayList<>();

  public StepTerms(Certificate certificate) {
    Scope scope = scope(certificate);
    for (Certificate.Entry entry : certificate.terms()) {
      List<Term> arguments = entry.arguments().stream().map(rows::get).toList();
      rows.add(
          Term.of(
              head(
                  entry.words(),
                  Sort.taking(arguments.stream().filter(part -> !part.isFormula()).toList()),
                  scope),
              arguments));
    }
  }

  private static Head head(List<String> words, Sort sort, Scope scope) {
    String first = words.get(0);
    if (words.size() == 1) {
      return Stream.of(Op.values()).filter(op -> op.symbol().equals(first)).findAny().orElseThrow();
    }
    String name = words.get(1);
    return switch (first) {
      case "number" -> new Head.Literal(Rational.parse(name));
      case "variable" -> new Head.Variable(name, sort);
      case "bound" -> new Head.Bound(Integer.parseInt(name), sort);
      case "call" -> scope.definitions().getOrDefault(name, Set.of()).iterator().next();
      default -> binder(words);
    };
  }

  private static Binder binder(List<String> words) {
    Binder.Kind kind =
        Stream.of(Binder.Kind.values())
            .filter(each -> each.symbol().equals(words.get(0)))
            .findAny()
            .orElseThrow();
    return words.size() == 2
        ? Binder.ranged(kind, words.get(1))
        : Binder.typed(
            kind,
            words.get(1),
            Declarations.type(new Tokens(new Source("type", words.get(2))), Scope.EMPTY).type());
  }

  public List<Term> of(Certificate.Line step) {
    return step.terms().stream().map(rows::get).toList();
  }

  /** All that any step of the proof supposes. */
  public static Set<Term> assumed(Certified certified) {
    Certificate certificate = certified.certificate();
    StepTerms terms = new StepTerms(certificate);
    return certificate.steps().stream()
        .filter(step -> step.rule().equals(Rule.ASSUME.toString()))
        .flatMap(step -> terms.of(step).stream())
        .collect(Collectors.toSet());
  }

  /** The defs of the statement and of the proof. */
  public static Scope scope(Certificate certificate) {
    String text = certificate.statement() + "\n" + certificate.definitions();
    return FileParser.parse(new Source("definitions", text)).scope();
  }
}
