package org.hardplus.checker.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;

/**
 * A well-sorted number, formula or function: a head with its arguments.
 *
 * <p>Bound variables are nameless, so capture cannot happen. A function variable is always applied,
 * and a function that is passed along is always a {@code fun}, so no redex can be written down.
 */
public final class Term {
  public static final int MAX_DEPTH = 2_000;
  public static final int MAX_SIZE = 1_000_000;

  // No variable has this sort.
  private static final Sort UNUSED = Sort.FORMULA;
  private static final Sort[] CLOSED = {};

  private final Head head;
  private final List<Term> arguments;
  private final Sort sort;
  private final int hash;
  private final int depth;
  private final int size;

  /** The sort of each loose bound variable, by index. */
  private final Sort[] loose;

  /** One bit for each free variable, chosen by hash, so that most searches for one stop early. */
  private final long variableBits;

  private Term(Head head, List<Term> arguments) {
    this.head = head;
    this.arguments = arguments;
    this.sort = sortOf(head, arguments);
    this.loose = looseOf(head, arguments);
    int mixed = head instanceof Op op ? op.ordinal() : head.hashCode();
    int deepest = 0;
    long nodes = 1;
    long bits = head instanceof Head.Variable variable ? bit(variable) : 0;
    for (Term argument : arguments) {
      mixed = Integer.rotateLeft(mixed * 0x9E3779B1, 13) + argument.hash;
      deepest = Math.max(deepest, argument.depth);
      nodes += argument.size;
      bits |= argument.variableBits;
    }
    if (deepest >= MAX_DEPTH || nodes > MAX_SIZE) {
      throw new LimitException(
          "a term may nest " + MAX_DEPTH + " deep and have " + MAX_SIZE + " symbols, not more");
    }
    this.hash = mixed;
    this.depth = deepest + 1;
    this.size = (int) nodes;
    this.variableBits = bits;
    Work.spend(10L + arguments.size() * (1L + loose.length));
  }

  public static Term of(Head head, List<Term> arguments) {
    return new Term(head, List.copyOf(arguments));
  }

  private static Sort sortOf(Head head, List<Term> arguments) {
    List<Sort> expected = head.argumentSorts();
    Rejection.unless(
        expected.size() == arguments.size(),
        () -> "expected " + expected.size() + " arguments, but found " + arguments.size());
    if (head instanceof Binder binder
        && binder.kind() == Binder.Kind.FUN
        && !arguments.get(0).isFormula()) {
      List<Sort> taken = new ArrayList<>(arguments.get(0).sort.arguments());
      taken.add(0, binder.type().sort());
      return Sort.function(taken);
    }
    for (int i = 0; i < expected.size(); i++) {
      arguments.get(i).require(expected.get(i));
    }
    return head.resultSort();
  }

  private static Sort[] looseOf(Head head, List<Term> arguments) {
    Sort[] sorts = CLOSED;
    if (head instanceof Head.Bound bound) {
      Rejection.unless(
          bound.index() >= 0 && bound.index() < MAX_DEPTH, () -> "no binder lies that far out");
      sorts = new Sort[bound.index() + 1];
      Arrays.fill(sorts, UNUSED);
      sorts[bound.index()] = bound.sort();
    }
    for (int i = 0; i < arguments.size(); i++) {
      Sort[] inner = arguments.get(i).loose;
      if (head instanceof Binder binder && i == arguments.size() - 1 && inner.length > 0) {
        agree(inner[0], binder.type().sort());
        inner = Arrays.copyOfRange(inner, 1, inner.length);
      }
      sorts = merge(sorts, inner);
    }
    return sorts;
  }

  private static Sort[] merge(Sort[] first, Sort[] second) {
    if (first.length < second.length) {
      return merge(second, first);
    }
    Sort[] merged = second.length == 0 ? first : first.clone();
    for (int i = 0; i < second.length; i++) {
      merged[i] = agree(merged[i], second[i]);
    }
    return merged;
  }

  private static Sort agree(Sort first, Sort second) {
    Rejection.unless(
        first == UNUSED || second == UNUSED || first.equals(second),
        () -> "a bound variable is used with two different sorts");
    return first == UNUSED ? second : first;
  }

  private static long bit(Head.Variable variable) {
    return 1L << variable.name().hashCode();
  }

  public Head head() {
    return head;
  }

  public List<Term> arguments() {
    return arguments;
  }

  public Term argument(int position) {
    return arguments.get(position);
  }

  /** The last argument, which is where a binder binds. */
  public Term body() {
    return arguments.get(arguments.size() - 1);
  }

  public Sort sort() {
    return sort;
  }

  public boolean isFormula() {
    return sort.isFormula();
  }

  public Term require(Sort expected) {
    if (!sort.equals(expected)) {
      throw new Rejection("expected " + expected + ", but found " + sort);
    }
    return this;
  }

  public boolean is(Op op) {
    return head == op;
  }

  public boolean is(Binder.Kind kind) {
    return head instanceof Binder binder && binder.kind() == kind;
  }

  public boolean isRelation() {
    return head instanceof Op op && op.isRelation();
  }

  /** The number of symbols when the term is written out. */
  public int size() {
    return size;
  }

  int depth() {
    return depth;
  }

  /** An estimate of the memory that this term takes beyond that of its arguments. */
  public int ownBytes() {
    return 80 + Integer.BYTES * (arguments.size() + loose.length);
  }

  /** Whether every bound variable has its binder inside the term. It may have free variables. */
  public boolean isClosed() {
    return loose.length == 0;
  }

  /** How many enclosing binders the loose bound variables reach through. */
  public int reach() {
    return loose.length;
  }

  public boolean mentions(Head.Variable variable) {
    if ((variableBits & bit(variable)) == 0) {
      return false;
    }
    Work.spend(1);
    for (Term argument : arguments) {
      if (argument.mentions(variable)) {
        return true;
      }
    }
    return head.equals(variable);
  }

  public boolean hasVariables() {
    return variableBits != 0;
  }

  /** The free variables, in order of appearance. */
  public Set<Head.Variable> variables() {
    Set<Head.Variable> found = new LinkedHashSet<>();
    visit(
        part -> {
          if (part.head instanceof Head.Variable variable) {
            found.add(variable);
          }
        });
    return found;
  }

  /** Shows the visitor this term and then every part of it, under binders too. */
  public void visit(Consumer<Term> visitor) {
    Work.spend(2);
    visitor.accept(this);
    for (Term argument : arguments) {
      argument.visit(visitor);
    }
  }

  @Override
  public boolean equals(Object other) {
    if (this == other) {
      return true;
    }
    Work.spend(5);
    return other instanceof Term that
        && hash == that.hash
        && (head == that.head || head.equals(that.head))
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return new Printer().print(this);
  }
}
