package org.hardplus.soundness;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** States a random claim in SMT-LIB, definedness included: {@code unsat} means true. */
final class Smt {
  /** A term's value, and the formula that says where it has one. */
  private record Partial(String value, String defined) {}

  private final StringBuilder script = new StringBuilder();
  private final Map<String, Variable> variables = new HashMap<>();
  private final Map<String, String> unknowns = new HashMap<>();

  private Smt() {}

  static String query(Problem problem) {
    Smt smt = new Smt();
    problem.variables().forEach(smt::declare);
    Partial goal = smt.translate(problem.goal());
    String claim = call("and", goal.defined, goal.value);
    for (int i = problem.assumptions().size() - 1; i >= 0; i--) {
      Partial assumption = smt.translate(problem.assumptions().get(i));
      claim = call("and", assumption.defined, call("=>", assumption.value, claim));
    }
    return smt.script + call("assert", call("not", claim)) + "\n(check-sat)\n";
  }

  /** A range is a real with a choice of values, which keeps z3 within its complete method. */
  private void declare(Variable variable) {
    String name = variable.name();
    variables.put(name, variable);
    command("declare-const", name, variable.kind() == Variable.Kind.INT ? "Int" : "Real");
    if (variable.kind() == Variable.Kind.RANGE) {
      Stream<String> choices =
          IntStream.rangeClosed(variable.least(), variable.greatest())
              .mapToObj(value -> call("=", name, literal(Fraction.of(value, 1))));
      command("assert", fold("or", "false", choices));
    }
  }

  private Partial translate(Node node) {
    Symbol symbol = node.symbol();
    if (symbol == Symbol.NUMBER) {
      return new Partial(literal(Fraction.parse(node.word())), "true");
    } else if (symbol == Symbol.NAME) {
      boolean whole = variable(node).kind() == Variable.Kind.INT;
      return new Partial(whole ? call("to_real", node.word()) : node.word(), "true");
    } else if (symbol == Symbol.POWER) {
      return power(translate(node.part(0)), node.part(1));
    }
    List<Partial> parts =
        (symbol.isBinder() ? node.instances() : node.parts())
            .stream().map(this::translate).toList();
    List<String> values = parts.stream().map(Partial::value).toList();
    String all = fold("and", "true", parts.stream().map(Partial::defined));
    return switch (symbol) {
      case SUM -> new Partial(fold("+", "0.0", values.stream()), all);
      case PROD -> new Partial(fold("*", "1.0", values.stream()), all);
      case FORALL -> new Partial(fold("and", "true", values.stream()), all);
      case EXISTS -> new Partial(fold("or", "false", values.stream()), all);
      case AND -> lazy("and", parts.get(0), values.get(0), parts.get(1));
      case IMPLIES -> lazy("=>", parts.get(0), values.get(0), parts.get(1));
      case OR -> lazy("or", parts.get(0), call("not", values.get(0)), parts.get(1));
      case IF -> choice(parts.get(0), parts.get(1), parts.get(2));
      case OVER -> quotient(parts.get(0), parts.get(1));
      case SQRT -> root(parts.get(0));
      default -> new Partial(total(symbol, values.get(0), values.get(values.size() - 1)), all);
    };
  }

  private static String total(Symbol symbol, String a, String b) {
    return switch (symbol) {
      case NOT -> call("not", a);
      case NEGATIVE -> call("-", a);
      case UNEQUAL -> call("distinct", a, b);
      case ABS -> call("ite", call(">=", a, "0.0"), a, call("-", a));
      case HARD -> call("ite", call(">=", a, "0.0"), a, "0.0");
      case THRESH -> call("ite", call(">=", a, "0.0"), "1.0", "0.0");
      case MIN -> call("ite", call("<=", a, b), a, b);
      case MAX -> call("ite", call(">=", a, b), a, b);
      case FLOOR -> call("to_real", call("to_int", a));
      case CEIL -> call("-", total(Symbol.FLOOR, call("-", a), b));
      default -> call(symbol.text, a, b);
    };
  }

  private static Partial lazy(String connective, Partial first, String reached, Partial second) {
    return new Partial(
        call(connective, first.value, second.value),
        call("and", first.defined, call("=>", reached, second.defined)));
  }

  private static Partial choice(Partial test, Partial yes, Partial no) {
    return new Partial(
        call("ite", test.value, yes.value, no.value),
        call("and", test.defined, call("ite", test.value, yes.defined, no.defined)));
  }

  private Partial quotient(Partial a, Partial b) {
    String guard = call("distinct", b.value, "0.0");
    String value =
        unknown(call("/", a.value, b.value), guard, q -> call("=", call("*", q, b.value), a.value));
    return new Partial(value, call("and", a.defined, b.defined, guard));
  }

  private Partial root(Partial a) {
    String guard = call(">=", a.value, "0.0");
    String value =
        unknown(
            call("sqrt", a.value),
            guard,
            r -> call("and", call(">=", r, "0.0"), call("=", call("*", r, r), a.value)));
    return new Partial(value, call("and", a.defined, guard));
  }

  /** The exponent is a literal, or a variable of a range, which gives one case for each value. */
  private Partial power(Partial base, Node exponent) {
    if (exponent.symbol() == Symbol.NUMBER) {
      return power(base, Fraction.parse(exponent.word()));
    }
    Variable range = variable(exponent);
    Partial cases = power(base, Fraction.of(range.least(), 1));
    for (int n = range.least() + 1; n <= range.greatest(); n++) {
      Partial here = translate(Symbol.EQUAL.of(exponent, Node.number(n)));
      cases = choice(here, power(base, Fraction.of(n, 1)), cases);
    }
    return cases;
  }

  private Partial power(Partial base, Fraction exponent) {
    if (exponent.sign() < 0) {
      return quotient(new Partial("1.0", "true"), power(base, exponent.negated()));
    }
    Partial factor = exponent.isWhole() ? base : root(base);
    Stream<String> factors = Stream.generate(factor::value).limit(exponent.top().longValueExact());
    return new Partial(fold("*", "1.0", factors), factor.defined);
  }

  /** A new constant that has the property wherever the guard holds, and is free elsewhere. */
  private String unknown(String meaning, String guard, UnaryOperator<String> property) {
    String name = unknowns.get(meaning);
    if (name == null) {
      name = "u" + unknowns.size();
      unknowns.put(meaning, name);
      command("declare-const", name, "Real");
      command("assert", call("=>", guard, property.apply(name)));
    }
    return name;
  }

  private Variable variable(Node name) {
    return Objects.requireNonNull(variables.get(name.word()));
  }

  private void command(String head, String... arguments) {
    script.append(call(head, arguments)).append('\n');
  }

  private static String literal(Fraction value) {
    String top = value.top().abs() + ".0";
    String size = value.isWhole() ? top : call("/", top, value.bottom() + ".0");
    return value.sign() < 0 ? call("-", size) : size;
  }

  private static String fold(String head, String neutral, Stream<String> operands) {
    return operands.reduce((left, right) -> call(head, left, right)).orElse(neutral);
  }

  private static String call(String head, String... arguments) {
    return "(" + head + " " + String.join(" ", arguments) + ")";
  }
}
