package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.notation.Phrase.Level;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.Notion;

/** Sets what has a notation of its own: norms, expectations and their kin, and what binds. */
record NotionSetter(FormSetter forms) {
  private static final Box TRANSPOSED = sign("⊤");

  private static Box sign(String text) {
    return new Box.Symbol(Kind.SIGN, text);
  }

  private static Box word(String text) {
    return new Box.Symbol(Kind.WORD, text);
  }

  private static Box subscripted(Box base, Box below) {
    return new Box.Scripts(base, below, Box.EMPTY);
  }

  Phrase of(Form.Usage form) {
    return switch (form.notion()) {
      case FACTORIAL ->
          new Phrase(Box.row(forms.at(Level.ATOM, form.part(0)), sign("!")), Level.POWER);
      case BINOM -> Phrase.atom(new Box.Binomial(forms.box(form.part(0)), forms.box(form.part(1))));
      case MOD ->
          new Phrase(
                  forms.infix(form, Box.prose("mod"), Level.ATOM, Level.ATOM).box(), Level.RELATION)
              .at(Level.ATOM);
      case LOG2 -> forms.called(subscripted(word("log"), forms.box(Form.number(2))), form);
      case LOG10 -> forms.called(subscripted(word("log"), forms.box(Form.number(10))), form);
      case PI -> Phrase.atom(forms.names.of("π"));
      case DOT -> forms.fenced("⟨", form, "⟩");
      case NORM -> forms.fenced("‖", form, "‖");
      case NORM1 -> norm(form, forms.box(Form.number(1)));
      case NORMINF -> norm(form, sign("∞"));
      case FROBENIUS -> norm(form, word("F"));
      case TRANSPOSE -> forms.phrase(form.part(0)).raised(TRANSPOSED);
      case OUTER -> forms.phrase(form.part(0)).times(forms.phrase(form.part(1)).raised(TRANSPOSED));
      case TRACE -> forms.called(word("tr"), form);
      case IDENTITY -> Phrase.atom(subscripted(sign("I"), forms.box(form.part(0))));
      case EXPECTATION -> Phrase.atom(Box.row(sign("𝔼"), forms.fenced("[", form, "]").box()));
      case INDICATOR -> Phrase.atom(Box.row(sign("𝟙"), forms.fenced("[", form, "]").box()));
      case SIGN, SINH, COSH, TANH, VARIANCE, COVARIANCE, PROBABILITY ->
          forms.called(word(form.notion().word()), form);
      case IFF -> forms.connected(form, "⟺");
      case MEMBER -> forms.infix(form, FormSetter.IN, Level.RELATION, Level.RELATION);
      case INDEPENDENT -> said(forms.list(form.parts()), "are independent");
      case EXISTS, CONVERGES -> said(forms.box(form.part(0)), form.notion().word());
      case LAWS -> new Phrase(Box.prose(form.notion().word()), Level.RELATION);
      case EVERYWHERE ->
          new Phrase(
              Box.row(forms.at(Level.IMPLICATION, form.part(0)), Box.prose(form.notion().word())),
              Level.QUANTIFIER);
      case LIST ->
          Phrase.atom(
              new Box.Fenced(
                  "[",
                  form.parts().stream().allMatch(row -> row.is(Notion.LIST))
                      ? new Box.Grid(form.parts().stream().map(this::entries).toList())
                      : Phrase.list(entries(form)),
                  "]"));
      case MEMBERS -> Phrase.atom(new Box.Fenced("{", Phrase.list(entries(form)), "}"));
    };
  }

  private List<Box> entries(Form list) {
    return list.parts().stream()
        .map(
            entry ->
                entry instanceof Form.Numeral numeral
                    ? Numerals.inLine(numeral.value())
                    : forms.box(entry))
        .toList();
  }

  private Phrase norm(Form form, Box kind) {
    return Phrase.atom(subscripted(forms.fenced("‖", form, "‖").box(), kind));
  }

  private static Phrase said(Box subject, String words) {
    return new Phrase(Box.row(subject, Box.prose(words)), Level.RELATION);
  }

  Phrase of(Form.Scoped form) {
    Box variable = forms.names.of(form.variable());
    List<Form> limits = form.domain().parts();
    return switch (form.word()) {
      case FORALL, EXISTS ->
          new Phrase(
              Box.row(
                  Box.row(sign(form.is(Form.Word.FORALL) ? "∀" : "∃"), domain(form)),
                  FormSetter.COLON,
                  forms.box(form.body())),
              Level.QUANTIFIER);
      case SUM, PROD ->
          under(
              new Box.Limits(form.is(Form.Word.SUM) ? "∑" : "∏", start(form), last(limits)), form);
      case MAX, MIN, SUP, INF ->
          under(
              new Box.Limits(
                  form.word().name().toLowerCase(Locale.ROOT),
                  form.domain() instanceof Form.Range
                      ? Box.row(
                          forms.box(limits.get(0)),
                          Box.infix("≤"),
                          variable,
                          Box.infix("≤"),
                          last(limits))
                      : domain(form),
                  Box.EMPTY),
              form);
      case FUN -> function(form);
      case VEC -> new Phrase(family(form), Level.POWER);
      case INDEPENDENT -> said(family(form), "are independent");
      case DERIV -> {
        Box by = new Box.Fraction(sign("d"), Box.row(sign("d"), variable));
        Box slope =
            new Box.Fenced(
                "", Box.row(by, Phrase.THIN_SPACE, forms.at(Level.POWER, form.body())), "|");
        yield new Phrase(subscripted(slope, start(form)), Level.PRODUCT, true);
      }
      case SET ->
          Phrase.atom(
              new Box.Fenced(
                  "{", Box.row(domain(form), FormSetter.COLON, forms.box(form.body())), "}"));
    };
  }

  private Box start(Form.Scoped form) {
    return Box.row(
        forms.names.of(form.variable()), Box.infix("="), forms.box(form.domain().parts().get(0)));
  }

  private Box last(List<Form> limits) {
    return limits.size() == 1 ? sign("∞") : forms.box(limits.get(1));
  }

  private Box family(Form.Scoped form) {
    return new Box.Scripts(
        new Box.Fenced("(", forms.box(form.body()), ")"), start(form), last(form.domain().parts()));
  }

  private Phrase under(Box sign, Form.Scoped form) {
    return new Phrase(Box.row(sign, forms.at(Level.PRODUCT, form.body())), Level.PRODUCT, true);
  }

  private Box domain(Form.Scoped form) {
    Box variable = forms.names.of(form.variable());
    if (form.domain() instanceof Form.OfType type) {
      return where(forms.types.declaration(variable, type.shape()), type.where());
    } else if (form.domain() instanceof Form.Within within) {
      return where(Box.row(variable, FormSetter.IN, forms.box(within.set())), within.where());
    }
    List<Form> limits = form.domain().parts();
    return Box.row(variable, FormSetter.IN, forms.types.range(limits.get(0), limits.get(1)));
  }

  private Box where(Box member, Optional<Form> condition) {
    return condition
        .map(form -> Phrase.list(List.of(member, forms.at(Level.CONJUNCTION, form))))
        .orElse(member);
  }

  private Phrase function(Form form) {
    List<Box> parameters = new ArrayList<>();
    Form body = form;
    while (body instanceof Form.Scoped scoped && scoped.is(Form.Word.FUN)) {
      parameters.add(forms.names.of(scoped.variable()));
      body = scoped.body();
    }
    Box head = parameters.size() == 1 ? parameters.get(0) : FormSetter.call(Box.EMPTY, parameters);
    return new Phrase(
        Box.row(head, FormSetter.MAPS_TO, FormSetter.withOpenCases(forms.box(body))),
        Level.QUANTIFIER);
  }
}
