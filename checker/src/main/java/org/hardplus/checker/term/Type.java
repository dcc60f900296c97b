package org.hardplus.checker.term;

import java.util.List;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** A set of numbers or of functions. Inside the kernel a type is just the formula of membership. */
public sealed interface Type extends Mapping {
  Type REAL = new Unbounded("real");
  Type INT = new Unbounded("int");
  Type NAT = new Unbounded("nat");
  Type BIT = new Range(Rational.ZERO, Rational.ONE);

  /** The formula that says that the value has this type. */
  Term contains(Term value);

  /** The type that says nothing about a variable beyond its sort. */
  static Type unrestricted(Sort sort) {
    List<Sort> sorts = sort.arguments();
    return sorts.isEmpty() ? REAL : taking(sorts.stream().map(Type::unrestricted).toList(), REAL);
  }

  /** The functions of these arguments, and then of any that the result takes. */
  static Type taking(List<Type> domain, Type result) {
    Work.allocate(8L * domain.size());
    List<Type> all = Stream.concat(domain.stream(), result.domain().stream()).toList();
    return all.isEmpty() ? result : new Function(all, result.result());
  }

  /** The reals, the integers, or the integers from 0. */
  record Unbounded(String name) implements Type {
    @Override
    public Term contains(Term value) {
      Term whole = equals(REAL) ? Terms.TRUE : Op.INTEGER.of(value);
      return equals(NAT) ? Op.AND.of(whole, Op.AT_LEAST.of(value, Terms.ZERO)) : whole;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** The integers from least to greatest; the parser lets no empty one through. */
  record Range(Rational least, Rational greatest) implements Type {
    @Override
    public Term contains(Term value) {
      return Terms.inRange(value, Terms.number(least), Terms.number(greatest));
    }

    @Override
    public String toString() {
      return equals(BIT) ? "bit" : least + ".." + greatest;
    }
  }

  /** The functions that take each point of the domain into the result type. */
  record Function(List<Type> domain, Type result) implements Type {
    public Function {
      domain = List.copyOf(domain);
    }

    @Override
    public Term contains(Term value) {
      return throughout(result.contains(Terms.insideFunction(value.require(sort()))));
    }

    /** Closes a formula, whose innermost loose variables are the arguments, over the domain. */
    public Term throughout(Term formula) {
      return formula.is(Op.TRUE) ? formula : Terms.under(Binder.Kind.FORALL, domain, formula);
    }

    @Override
    public String toString() {
      return (sort().equals(Sort.function(1)) ? domain.get(0) : Shape.listed(domain))
          + " -> "
          + result;
    }
  }
}
