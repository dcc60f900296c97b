package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.exact.Rational;

/** A number, an array, a function or a formula as a paper has it, and not as the kernel does. */
public sealed interface Form {
  /** The forms directly inside this one. */
  List<Form> parts();

  /** This form and every form inside it. */
  default Stream<Form> all() {
    List<Form> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      found.addAll(found.get(i).parts());
    }
    return found.stream();
  }

  /** The number of its symbols, where a function counts as one with its call. */
  default int size() {
    return (int) all().filter(part -> !(part instanceof Call || part instanceof Entry)).count();
  }

  default boolean is(Op op) {
    return this instanceof Operation operation && operation.op() == op;
  }

  default boolean is(Notion notion) {
    return this instanceof Usage usage && usage.notion() == notion;
  }

  default boolean is(Word word) {
    return this instanceof Scoped scoped && scoped.word() == word;
  }

  default Form part(int position) {
    return parts().get(position);
  }

  static Form of(Op op, Form... operands) {
    return new Operation(op, List.of(operands));
  }

  static Form of(Notion notion, Form... arguments) {
    return new Usage(notion, List.of(arguments));
  }

  static Form relation(Form left, Op relation, Form right) {
    return new Chain(List.of(left, right), List.of(relation));
  }

  static Form number(long value) {
    return new Numeral(Rational.of(value));
  }

  private static List<Form> joined(Form first, List<Form> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /** A rational number. */
  record Numeral(Rational value) implements Form {
    @Override
    public List<Form> parts() {
      return List.of();
    }
  }

  /** Stands for a part that has too many symbols to show. */
  record Omitted(int symbols) implements Form {
    @Override
    public List<Form> parts() {
      return List.of();
    }

    @Override
    public String toString() {
      return "[" + symbols + " symbols: see the certificate]";
    }
  }

  /** A variable, a def or a table. */
  record Name(String text) implements Form {

    @Override
    public List<Form> parts() {
      return List.of();
    }
  }

  /** A function's value. That of a sequence may be set with a subscript. */
  record Call(Form function, List<Form> arguments, boolean ofSequence) implements Form {
    @Override
    public List<Form> parts() {
      return joined(function, arguments);
    }
  }

  /** An entry of a vector or a matrix. */
  record Entry(Form array, List<Form> indices) implements Form {
    @Override
    public List<Form> parts() {
      return joined(array, indices);
    }
  }

  /** A built-in that is no relation. Its operands may be vectors and matrices. */
  record Operation(Op op, List<Form> parts) implements Form {}

  /** Two sides or more, with a relation between each and the next. */
  record Chain(List<Form> parts, List<Op> relations) implements Form {}

  /** A notion that has a notation of its own. */
  record Usage(Notion notion, List<Form> parts) implements Form {}

  /** A word that binds a variable in its body. */
  record Scoped(Word word, String variable, Domain domain, Form body) implements Form {
    @Override
    public List<Form> parts() {
      return joined(body, domain.parts());
    }
  }

  /** The words that bind. All but the last are spelled so in the claim language. */
  enum Word {
    FORALL,
    EXISTS,
    SUM,
    PROD,
    FUN,
    MAX,
    MIN,
    SUP,
    INF,
    VEC,
    DERIV,
    INDEPENDENT,
    /** The set of the values that meet the body. */
    SET
  }

  /** The values of a bound variable. */
  sealed interface Domain {
    List<Form> parts();
  }

  /** The integers between two limits. A series has the first alone. */
  record Range(List<Form> parts) implements Domain {}

  /** The values of a type that meet a condition. */
  record OfType(Shape shape, Optional<Form> where) implements Domain {
    @Override
    public List<Form> parts() {
      return where.stream().toList();
    }
  }

  /** The members of a set that meet a condition. */
  record Within(Form set, Optional<Form> where) implements Domain {
    @Override
    public List<Form> parts() {
      return joined(set, where.stream().toList());
    }
  }

  /** The point of a derivative. */
  record At(Form point) implements Domain {
    @Override
    public List<Form> parts() {
      return List.of(point);
    }
  }
}
