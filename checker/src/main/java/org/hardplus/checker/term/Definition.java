package org.hardplus.checker.term;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;
import org.jspecify.annotations.Nullable;

/** An abbreviation with parameters, for a number or a formula. It cannot refer to itself. */
public final class Definition implements Named {
  /**
   * How a text calls a def that the parser has translated, and how the def was written. The def
   * also takes dimensions and the probability space before these parameters, and indices after.
   *
   * @param sizes those of its value, if that is a vector or a matrix
   */
  public record Signature(List<Parameter> parameters, List<Term> sizes, Wording wording) {}

  /** How deep a body may nest, counting the bodies of the definitions that it calls. */
  public static final int MAX_DEPTH = 20_000;

  private final String name;
  private final List<Parameter> parameters;
  private final List<Type> parameterTypes;
  private final List<Sort> argumentSorts;
  private final Term body;
  private final Term namelessBody;
  private final Term namelessDomain;
  private final int depth;
  private final Optional<Signature> signature;

  // Without this, comparing two copies of a tower of definitions takes exponential time.
  private volatile @Nullable Definition knownEqual;

  public Definition(
      String name, List<Parameter> parameters, Term body, Optional<Signature> signature) {
    this.name = name;
    this.signature = signature;
    this.parameters = List.copyOf(parameters);
    this.parameterTypes = parameters.stream().map(Parameter::type).toList();
    this.argumentSorts = parameterTypes.stream().map(Type::sort).toList();
    this.body = body;
    List<Head.Variable> variables = parameters.stream().map(Parameter::variable).toList();
    boolean alone = body.isClosed() && new HashSet<>(variables).containsAll(body.variables());
    Rejection.unless(
        alone && body.sort().arity() == 0,
        () -> "the body of " + name + " must depend on its parameters alone");
    this.depth = body.depth() + deepestCall(body);
    LimitException.check("the nesting of definitions", depth, MAX_DEPTH);
    this.namelessBody = Substitution.abstractOver(body, variables);
    this.namelessDomain = Substitution.abstractOver(Definedness.of(body, parameters), variables);
  }

  private static int deepestCall(Term term) {
    Work.spend(2);
    int deepest = term.head() instanceof Definition called ? called.depth : 0;
    for (Term argument : term.arguments()) {
      deepest = Math.max(deepest, deepestCall(argument));
    }
    return deepest;
  }

  @Override
  public String name() {
    return name;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  public Optional<Signature> signature() {
    return signature;
  }

  @Override
  public List<Type> parameterTypes() {
    return parameterTypes;
  }

  @Override
  public List<Sort> argumentSorts() {
    return argumentSorts;
  }

  /** The body, in terms of the parameters as free variables. */
  public Term body() {
    return body;
  }

  /** The body with the parameters as loose bound variables, the last one innermost. */
  public Term namelessBody() {
    return namelessBody;
  }

  public Term unfold(List<Term> arguments) {
    return Substitution.instantiate(namelessBody, arguments);
  }

  /** The condition for the body to be defined, given arguments that are defined and well typed. */
  Term domain(List<Term> arguments) {
    return Substitution.instantiate(namelessDomain, arguments);
  }

  @Override
  public Sort resultSort() {
    return body.sort();
  }

  @Override
  public boolean equals(Object other) {
    if (this == other || (other != null && other == knownEqual)) {
      return true;
    }
    Work.spend(parameterTypes.size());
    if (other instanceof Definition that
        && namelessBody.equals(that.namelessBody)
        && parameterTypes.equals(that.parameterTypes)) {
      knownEqual = that;
      return true;
    }
    return false;
  }

  @Override
  public int hashCode() {
    return namelessBody.hashCode();
  }
}
