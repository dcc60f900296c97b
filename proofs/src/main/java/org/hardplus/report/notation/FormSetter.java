package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Type;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.notation.Phrase.Level;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;

/** Sets a form by the precedence of its operations. */
final class FormSetter {
  static final Box MAPS_TO = Box.infix("↦");
  static final Box IN = Box.infix("∈");
  static final Box COLON = new Box.Symbol(Kind.PUNCTUATION, ":");

  final Names names;
  final ShapeSetter types = new ShapeSetter(this);
  private final List<Parameter> declared;

  FormSetter(Names names, List<Parameter> declared) {
    this.names = names;
    this.declared = declared;
  }

  Box box(Form form) {
    return phrase(form).box();
  }

  Box list(List<Form> forms) {
    return Phrase.list(forms.stream().map(this::box).toList());
  }

  Box at(Level least, Form form) {
    return phrase(form).at(least).box();
  }

  Phrase phrase(Form form) {
    if (form instanceof Form.Numeral numeral) {
      return Numerals.of(numeral.value());
    } else if (form instanceof Form.Name name) {
      return Phrase.atom(names.of(name.text()));
    } else if (form instanceof Form.Omitted) {
      return Phrase.atom(Box.prose(form.toString()));
    } else if (form instanceof Form.Operation operation) {
      return operation(operation);
    } else if (form instanceof Form.Chain chain) {
      return chain(chain);
    } else if (form instanceof Form.Usage usage) {
      return new NotionSetter(this).of(usage);
    } else if (form instanceof Form.Scoped scoped) {
      return new NotionSetter(this).of(scoped);
    }
    return Phrase.atom(form instanceof Form.Entry entry ? entry(entry) : value((Form.Call) form));
  }

  /** Cases that nothing follows need no closing brace. */
  static Box withOpenCases(Box box) {
    return box instanceof Box.Fenced fenced
            && fenced.open().equals("{")
            && fenced.inside() instanceof Box.Grid
        ? new Box.Fenced("{", fenced.inside(), "")
        : box;
  }

  private Box value(Form.Call call) {
    Box function = at(Level.ATOM, call.function());
    return call.ofSequence() && takesSubscript(function)
        ? new Box.Scripts(function, list(call.arguments()), Box.EMPTY)
        : call(function, call.arguments().stream().map(this::box).toList());
  }

  private Box entry(Form.Entry entry) {
    Box array = at(Level.ATOM, entry.array());
    Box indices = list(entry.indices());
    if (array instanceof Box.Scripts member && entry.array() instanceof Form.Call) {
      return new Box.Scripts(
          member.base(), Phrase.list(List.of(member.below(), indices)), Box.EMPTY);
    } else if (entry.array() instanceof Form.Name && !takesSubscript(array)) {
      return call(array, List.of(indices));
    }
    return new Box.Scripts(array, indices, Box.EMPTY);
  }

  /** Beside a variable x1, the value x(1) must not become x₁ too. */
  private boolean takesSubscript(Box name) {
    return Names.isLetter(name)
        && declared.stream()
            .noneMatch(
                other ->
                    names.of(other.name()) instanceof Box.Scripts indexed
                        && indexed.base().equals(name));
  }

  static Box call(Box name, List<Box> arguments) {
    return arguments.isEmpty()
        ? name
        : Box.row(name, new Box.Fenced("(", Phrase.list(arguments), ")"));
  }

  Phrase called(Box name, Form form) {
    return Phrase.atom(call(name, form.parts().stream().map(this::box).toList()));
  }

  Phrase fenced(String open, Form form, String close) {
    return Phrase.atom(
        new Box.Fenced(
            open, form.parts().size() == 1 ? box(form.part(0)) : list(form.parts()), close));
  }

  private Phrase operation(Form.Operation form) {
    return switch (form.op()) {
      case ADD -> infix(form, Box.infix("+"), Level.SUM, Level.PRODUCT);
      case SUBTRACT -> infix(form, Box.infix("−"), Level.SUM, Level.PRODUCT);
      case MULTIPLY -> phrase(form.part(0)).times(phrase(form.part(1)));
      case DIVIDE ->
          new Phrase(new Box.Fraction(box(form.part(0)), box(form.part(1))), Level.POWER);
      case POWER -> phrase(form.part(0)).raised(box(form.part(1)));
      case NEGATE -> phrase(form.part(0)).negated();
      case SQRT -> new Phrase(new Box.Root(box(form.part(0))), Level.POWER);
      case ABS -> fenced("|", form, "|");
      case FLOOR -> fenced("⌊", form, "⌋");
      case CEIL -> fenced("⌈", form, "⌉");
      case IF -> Phrase.atom(cases(form));
      case INTEGER ->
          new Phrase(
              Box.row(box(form.part(0)), IN, types.set(Shape.plain(Type.INT))), Level.RELATION);
      case NOT -> negation(form.part(0));
      case AND -> conjunction(form);
      case OR ->
          new Phrase(
              Box.row(disjunct(form.part(0)), Box.prose("or"), disjunct(form.part(1))),
              Level.DISJUNCTION);
      case IMPLIES -> connected(form, "⟹");
      default -> called(new Box.Symbol(Kind.WORD, form.op().symbol()), form);
    };
  }

  private Phrase negation(Form formula) {
    return formula.is(Notion.MEMBER)
        ? infix(formula, Box.infix("∉"), Level.RELATION, Level.RELATION)
        : new Phrase(
            Box.row(new Box.Symbol(Kind.SIGN, "¬"), at(Level.ATOM, formula)), Level.RELATION);
  }

  Phrase connected(Form form, String arrow) {
    return new Phrase(
        infix(form, Box.infix(arrow), Level.DISJUNCTION, Level.DISJUNCTION).box(),
        Level.IMPLICATION);
  }

  private Box cases(Form form) {
    List<List<Box>> rows = new ArrayList<>();
    Form rest = form;
    for (; rest.is(Op.IF); rest = rest.part(2)) {
      Box word = Box.prose(rows.isEmpty() ? "if" : "else if");
      rows.add(List.of(box(rest.part(1)), Box.row(word, box(rest.part(0)))));
    }
    rows.add(List.of(box(rest), Box.prose("otherwise")));
    return new Box.Fenced("{", new Box.Grid(rows), "}");
  }

  Phrase infix(Form form, Box symbol, Level left, Level right) {
    return new Phrase(Box.row(at(left, form.part(0)), symbol, at(right, form.part(1))), left);
  }

  /** Readers cannot be expected to know that "and" binds more tightly than "or". */
  private Box disjunct(Form form) {
    return at(form.is(Op.OR) ? Level.DISJUNCTION : Level.RELATION, form);
  }

  private Phrase conjunction(Form form) {
    if (form.part(0).is(Op.INTEGER)
        && form.part(1) instanceof Form.Chain limits
        && limits.relations().equals(List.of(Op.AT_MOST, Op.AT_MOST))
        && limits.part(1).equals(form.part(0).part(0))
        && limits.part(0) instanceof Form.Numeral least
        && least.value().isInteger()) {
      return new Phrase(
          Box.row(box(limits.part(1)), IN, types.range(least, limits.part(2))), Level.RELATION);
    }
    return infix(form, Box.prose("and"), Level.CONJUNCTION, Level.CONJUNCTION);
  }

  private Phrase chain(Form.Chain chain) {
    int count = chain.relations().size();
    if (count > 1 && !Typesetter.isChain(chain)) {
      return conjunction(
          Form.of(
              Op.AND,
              new Form.Chain(
                  chain.parts().subList(0, count), chain.relations().subList(0, count - 1)),
              Form.relation(
                  chain.part(count - 1), chain.relations().get(count - 1), chain.part(count))));
    }
    List<Box> parts = new ArrayList<>(List.of(box(chain.part(0))));
    for (int i = 0; i < count; i++) {
      parts.add(Typesetter.relation(chain.relations().get(i)));
      parts.add(box(chain.part(i + 1)));
    }
    return new Phrase(new Box.Row(parts), Level.RELATION);
  }
}
