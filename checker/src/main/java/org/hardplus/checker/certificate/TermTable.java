package org.hardplus.checker.certificate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Rational;
import org.hardplus.exact.Work;

/** The terms of a certificate. Each row names a head and refers to earlier rows. */
final class TermTable {
  private static final int MAX_NAME_LENGTH = 1_000;
  private static final Map<List<String>, Op> OPERATIONS =
      Arrays.stream(Op.values()).collect(Collectors.toMap(op -> List.of(op.symbol()), op -> op));

  private final List<Term> terms = new ArrayList<>();
  private final Scope scope;

  TermTable(List<Certificate.Entry> entries, Scope scope) {
    this.scope = scope;
    for (Certificate.Entry entry : entries) {
      try {
        List<Term> arguments = rows(entry.arguments());
        Term term = Term.of(head(entry.words(), arguments), arguments);
        Work.allocate(term.ownBytes());
        terms.add(term);
      } catch (Rejection | SourceError | NumberFormatException | ArithmeticException fault) {
        throw new Rejection("term " + terms.size() + ": " + fault.getMessage());
      }
    }
  }

  List<Term> rows(List<Integer> numbers) {
    List<Term> rows = new ArrayList<>();
    for (int number : numbers) {
      Rejection.unless(number >= 0 && number < terms.size(), () -> "there is no term " + number);
      rows.add(terms.get(number));
    }
    return rows;
  }

  private Head head(List<String> words, List<Term> arguments) {
    Op op = OPERATIONS.get(words);
    if (op != null) {
      return op;
    }
    Rejection.unless(words.size() == 2 || words.size() == 3, () -> "unknown head " + words);
    Optional<Binder.Kind> kind = Binder.Kind.named(words.get(0));
    if (kind.isPresent()) {
      return words.size() == 2
          ? Binder.ranged(kind.get(), words.get(1))
          : Binder.typed(kind.get(), words.get(1), type(words.get(2)));
    }
    return switch (words.size() == 2 ? words.get(0) : "") {
      case "number" -> new Head.Literal(Rational.parse(words.get(1)));
      case "variable" -> variable(words.get(1), Sort.taking(arguments));
      case "bound" -> new Head.Bound(index(words.get(1)), Sort.taking(arguments));
      case "call" -> definition(words.get(1));
      default -> throw new Rejection("unknown head " + words);
    };
  }

  private static int index(String text) {
    Rejection.unless(text.matches("\\d+"), () -> "an index has only the digits 0 to 9: " + text);
    return Integer.parseInt(text);
  }

  private static Head.Variable variable(String name, Sort sort) {
    LimitException.check("the length of a variable's name", name.length(), MAX_NAME_LENGTH);
    return new Head.Variable(name, sort);
  }

  private Named definition(String name) {
    return scope.definitions().getOrDefault(name, Set.of()).stream()
        .findFirst()
        .orElseThrow(() -> new Rejection("there is no definition " + name));
  }

  private static Type type(String text) {
    Tokens tokens = new Tokens(new Source("type", text));
    Type type = Declarations.type(tokens, Scope.EMPTY).type();
    tokens.expect(Token.Kind.END, "the end of the type");
    return type;
  }
}
