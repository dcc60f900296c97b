package org.hardplus.report.reading;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hardplus.checker.term.Terms;

/**
 * Writes a form in the claim language. What a text can say reads back as the same term; what only a
 * proof or a point has, such as "E(X) exists" or [1, 2], is for people alone.
 */
public final class Spelling {
  /** How tightly a piece of text binds, loosest first. */
  private enum Level {
    REMARK,
    EQUIVALENCE,
    IMPLICATION,
    DISJUNCTION,
    CONJUNCTION,
    NEGATION,
    RELATION,
    SUM,
    PRODUCT,
    SIGN,
    FACTORIAL,
    POWER,
    ATOM
  }

  private final String text;
  private final Level level;

  private Spelling(String text, Level level) {
    this.text = text;
    this.level = level;
  }

  public static String of(Form form) {
    return spelled(form).text;
  }

  private static String at(Level least, Form form) {
    Spelling spelling = spelled(form);
    return spelling.level.compareTo(least) >= 0 ? spelling.text : "(" + spelling.text + ")";
  }

  private static Spelling atom(String text) {
    return new Spelling(text, Level.ATOM);
  }

  private static String listed(List<Form> forms) {
    return forms.stream().map(Spelling::of).collect(Collectors.joining(", "));
  }

  private static Spelling call(String function, List<Form> arguments) {
    return atom(arguments.isEmpty() ? function : function + "(" + listed(arguments) + ")");
  }

  private static Spelling spelled(Form form) {
    if (form instanceof Form.Numeral numeral) {
      String text = Terms.number(numeral.value()).toString();
      return new Spelling(
          text,
          text.contains("/") ? Level.PRODUCT : text.startsWith("-") ? Level.SIGN : Level.ATOM);
    } else if (form instanceof Form.Name name) {
      return atom(name.text());
    } else if (form instanceof Form.Omitted) {
      return atom(form.toString());
    } else if (form instanceof Form.Operation operation) {
      return operation(operation);
    } else if (form instanceof Form.Usage usage) {
      return usage(usage);
    } else if (form instanceof Form.Scoped scoped) {
      return atom(scoped(scoped));
    } else if (form instanceof Form.Chain chain) {
      StringBuilder text = new StringBuilder(at(Level.SUM, chain.part(0)));
      for (int i = 0; i < chain.relations().size(); i++) {
        text.append(' ')
            .append(chain.relations().get(i).symbol())
            .append(' ')
            .append(at(Level.SUM, chain.part(i + 1)));
      }
      return new Spelling(text.toString(), Level.RELATION);
    }
    return call(at(Level.ATOM, form.part(0)), form.parts().subList(1, form.parts().size()));
  }

  private static Spelling infix(Form form, Level left, String symbol, Level right, Level level) {
    return new Spelling(at(left, form.part(0)) + symbol + at(right, form.part(1)), level);
  }

  private static Spelling operation(Form.Operation form) {
    String symbol = form.op().symbol();
    return switch (form.op()) {
      case ADD, SUBTRACT -> infix(form, Level.SUM, " " + symbol + " ", Level.PRODUCT, Level.SUM);
      case MULTIPLY, DIVIDE -> infix(form, Level.PRODUCT, symbol, Level.SIGN, Level.PRODUCT);
      case POWER -> infix(form, Level.ATOM, symbol, Level.POWER, Level.POWER);
      case AND -> infix(form, Level.CONJUNCTION, " and ", Level.NEGATION, Level.CONJUNCTION);
      case OR -> infix(form, Level.DISJUNCTION, " or ", Level.CONJUNCTION, Level.DISJUNCTION);
      case IMPLIES ->
          infix(form, Level.DISJUNCTION, " implies ", Level.IMPLICATION, Level.IMPLICATION);
      case NEGATE -> new Spelling("-" + at(Level.POWER, form.part(0)), Level.SIGN);
      case NOT -> new Spelling("not " + at(Level.NEGATION, form.part(0)), Level.NEGATION);
      default -> call(symbol, form.parts());
    };
  }

  private static Spelling usage(Form.Usage form) {
    String word = form.notion().word();
    return switch (form.notion()) {
      case FACTORIAL -> new Spelling(at(Level.ATOM, form.part(0)) + "!", Level.FACTORIAL);
      case IFF -> infix(form, Level.IMPLICATION, " iff ", Level.IMPLICATION, Level.EQUIVALENCE);
      case MEMBER -> infix(form, Level.SUM, " in ", Level.SUM, Level.RELATION);
      case LIST, MEMBERS -> atom(word.charAt(0) + listed(form.parts()) + word.charAt(1));
      case EVERYWHERE -> new Spelling(of(form.part(0)) + " " + word, Level.REMARK);
      case EXISTS, CONVERGES -> new Spelling(of(form.part(0)) + " " + word, Level.RELATION);
      default -> call(word, form.parts());
    };
  }

  private static String scoped(Form.Scoped form) {
    if (form.word() == Form.Word.SET) {
      return "{" + form.variable() + ": " + of(form.body()) + "}";
    }
    StringBuilder text = new StringBuilder(form.word().name().toLowerCase(Locale.ROOT)).append('(');
    Form rest = form;
    do {
      Form.Scoped scoped = (Form.Scoped) rest;
      text.append(scoped.variable()).append(domain(scoped)).append(", ");
      rest = scoped.body();
    } while (form.is(Form.Word.FUN) && rest.is(Form.Word.FUN));
    return text + of(rest) + ")";
  }

  private static String domain(Form.Scoped form) {
    if (form.domain() instanceof Form.OfType type) {
      boolean unsaid = form.word() == Form.Word.FUN && type.shape().type().arity() == 0;
      return unsaid ? "" : ": " + type.shape() + where(type.where());
    } else if (form.domain() instanceof Form.Within within) {
      return " in " + at(Level.SUM, within.set()) + where(within.where());
    }
    List<String> limits =
        form.domain().parts().stream().map(limit -> at(Level.SUM, limit)).toList();
    return " = "
        + String.join("..", limits)
        + (limits.size() == 1 && form.domain() instanceof Form.Range ? "..inf" : "");
  }

  private static String where(Optional<Form> condition) {
    return condition.map(form -> " where " + of(form)).orElse("");
  }
}
