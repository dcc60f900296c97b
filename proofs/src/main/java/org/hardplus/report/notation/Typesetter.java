package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.notation.Phrase.Level;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.report.reading.Stated;

/** Lays out the terms of one page in the usual notation, with the brackets that it needs. */
public final class Typesetter {
  public static final int MAX_SYMBOLS = 1_200;

  /** Vectors take the kernel many more symbols than they take a reader. */
  private static final int MAX_KERNEL_SYMBOLS = 20 * MAX_SYMBOLS;

  private final Names names = new Names();
  private final Map<Named, String> definitionNames = new HashMap<>();
  private final List<Parameter> declared;
  private final ReadBack reading;
  private final FormSetter setter;

  /** The variables' types say which functions are sequences, and take subscripts. */
  public Typesetter(List<Parameter> variables) {
    declared = new ArrayList<>(variables);
    variables.forEach(variable -> names.of(variable.name()));
    reading = new ReadBack(variables, this::nameOf, Typesetter::primed);
    setter = new FormSetter(names, declared);
  }

  /** For a statement and its proof. */
  public Typesetter(Statement statement) {
    this(statement.variables());
    reading.about(statement);
  }

  /** A function that the page brings in after the statement. */
  public void declare(Parameter function) {
    declared.add(function);
    reading.declare(function);
  }

  public Box name(String name) {
    return names.of(ReadBack.plainName(name));
  }

  public Box of(Term term) {
    return of(read(term, Shape.plain(Type.REAL)));
  }

  public Box of(Form form) {
    return FormSetter.withOpenCases(whole(form, Level.QUANTIFIER));
  }

  /** What the page shows for a value of that type. */
  public Form read(Term term, Shape shape) {
    return term.size() > MAX_KERNEL_SYMBOLS
        ? new Form.Omitted(term.size())
        : reading.of(term, shape);
  }

  /** The same, but a number such as 1/2 stays on the line. */
  public Box value(Term term) {
    return value(read(term, Shape.plain(Type.REAL)));
  }

  public Box value(Form form) {
    return form instanceof Form.Numeral numeral ? Numerals.inLine(numeral.value()) : of(form);
  }

  /** In brackets if it needs them beside an "and". */
  public Box conjunct(Form formula) {
    return whole(formula, Level.CONJUNCTION);
  }

  private Box whole(Form form, Level least) {
    int size = form.size();
    return setter.at(least, size > MAX_SYMBOLS ? new Form.Omitted(size) : form);
  }

  public static Box.Symbol relation(Op op) {
    return new Box.Symbol(
        Kind.INFIX,
        switch (op) {
          case UNEQUAL -> "≠";
          case AT_MOST -> "≤";
          case AT_LEAST -> "≥";
          default -> op.symbol();
        });
  }

  /** Whether it is set as a < b ≤ c. Nobody writes a chain that turns, such as a ≥ b ≤ c. */
  public static boolean isChain(Form formula) {
    if (!(formula instanceof Form.Chain chain)) {
      return false;
    }
    List<Op> relations = chain.relations();
    boolean rises = relations.contains(Op.LESS) || relations.contains(Op.AT_MOST);
    boolean falls = relations.contains(Op.GREATER) || relations.contains(Op.AT_LEAST);
    return relations.size() > 1 && !(rises && falls);
  }

  /** Such as m, n ∈ ℤ, for variables of one type. */
  public Box declaration(List<String> variables, Shape shape) {
    return setter.types.declaration(Phrase.list(variables.stream().map(names::of).toList()), shape);
  }

  /** A def that takes vectors, sets or random variables says so, as its name may have others. */
  public Box definition(Named named) {
    Box name = names.of(nameOf(named));
    if (named instanceof Table table) {
      return Box.row(name, Box.infix("="), Numerals.corner(table));
    }
    Definition definition = (Definition) named;
    List<Parameter> parameters = Stated.parameters(definition);
    Box head =
        FormSetter.call(name, parameters.stream().map(each -> names.of(each.name())).toList());
    Form form =
        definition.body().size() > MAX_KERNEL_SYMBOLS
            ? new Form.Omitted(definition.body().size())
            : reading.body(definition);
    Box body =
        new FormSetter(names, parameters)
            .box(form.size() > MAX_SYMBOLS ? new Form.Omitted(form.size()) : form);
    List<Box> typed =
        parameters.stream()
            .filter(each -> each.shape().kind() != Shape.Kind.PLAIN)
            .map(each -> declaration(List.of(each.name()), each.shape()))
            .toList();
    Box sign = Box.infix(definition.body().isFormula() ? "⟺" : "=");
    return typed.isEmpty()
        ? Box.row(head, sign, FormSetter.withOpenCases(body))
        : Box.row(head, sign, body, Phrase.COMMA, Box.prose("for"), Phrase.list(typed));
  }

  private static String primed(String wanted, Predicate<String> taken) {
    return taken.test(wanted) ? primed(wanted + "'", taken) : wanted;
  }

  private String nameOf(Named named) {
    return definitionNames.computeIfAbsent(
        named, key -> Printer.unusedName(named.name(), definitionNames::containsValue));
  }
}
