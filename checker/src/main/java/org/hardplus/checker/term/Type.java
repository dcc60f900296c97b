package org.hardplus.checker.term;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** A set of numbers or of functions. Inside the kernel a type is just the formula of membership. */
public sealed interface Type {
  Type REAL = new Unbounded("real");
  Type INT = new Unbounded("int");
  Type NAT = new Unbounded("nat");
  Type BIT = new Range(Rational.ZERO, Rational.ONE);

  /** The formula that says that the value has this type. */
  Term contains(Term value);

  List<Type> domain();

  Type result();

  int arity();

  Sort sort();

  /** The type that says nothing about a variable beyond its sort. */
  static Type unrestricted(Sort sort) {
    return taking(sort.arguments().stream().map(Type::unrestricted).toList(), REAL);
  }

  /** The functions of these arguments, and then of any that the result takes. */
  static Type taking(List<Type> domain, Type result) {
    Work.allocate(8L * domain.size());
    return domain.isEmpty()
        ? result
        : new Function(
            Stream.concat(domain.stream(), result.domain().stream()).toList(), result.result());
  }

  /** A set of numbers. Default methods in Type itself could deadlock as its constants are made. */
  sealed interface Numbers extends Type {
    @Override
    default List<Type> domain() {
      return List.of();
    }

    @Override
    default Type result() {
      return this;
    }

    @Override
    default int arity() {
      return 0;
    }

    @Override
    default Sort sort() {
      return Sort.NUMBER;
    }
  }

  /** The reals, the integers, or the integers from 0. */
  record Unbounded(String name) implements Numbers {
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
  record Range(Rational least, Rational greatest) implements Numbers {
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
    public int arity() {
      return domain.size();
    }

    @Override
    public Sort sort() {
      Work.spend(domain.size());
      return Sort.function(domain.stream().map(Type::sort).toList());
    }

    @Override
    public Term contains(Term value) {
      Term applied =
          Substitution.apply(
              Substitution.lift(value, arity()), Terms.innermost(sort().arguments()));
      return throughout(result.contains(applied));
    }

    /** Closes a formula, whose innermost loose variables are the arguments, over the domain. */
    public Term throughout(Term formula) {
      Term closed = formula;
      for (int i = arity() - 1; i >= 0 && !formula.is(Op.TRUE); i--) {
        closed = Term.of(Binder.typed(Binder.Kind.FORALL, "i", domain.get(i)), List.of(closed));
      }
      return closed;
    }

    @Override
    public String toString() {
      String arguments = domain.stream().map(Type::toString).collect(Collectors.joining(", "));
      return (sort().equals(Sort.function(1)) ? arguments : "(" + arguments + ")")
          + " -> "
          + result;
    }
  }
}
