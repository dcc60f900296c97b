package org.hardplus.report.reading;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.LimitException;
import org.hardplus.numeric.Extremum;
import org.hardplus.prover.proof.Notions;

/** Reads the terms of one statement and of its proof back as notation. */
public final class ReadBack {
  /** Gives a bound variable a name that is not taken. */
  public interface Renaming {
    String of(String wanted, Predicate<String> taken);
  }

  /** Of the declared variables, and of any other once its use has shown it. */
  final Map<Head.Variable, Shape> shapes = new HashMap<>();

  /** Empty if terms are never refolded. */
  final Set<Term> dimensions = new HashSet<>();

  /**
   * The parts of the statement, also by what they unfold to. They are read as they were written.
   */
  final Map<Term, Term> written = new HashMap<>();

  final Function<Named, String> names;
  final Renaming renaming;

  /** Whether the parser wrote out any notation in the text. */
  boolean translated;

  private boolean refolds;

  /** For terms in these variables, which are read as they stand. */
  public ReadBack(List<Parameter> variables, Function<Named, String> names, Renaming renaming) {
    this.names = names;
    this.renaming = renaming;
    variables.forEach(this::declare);
  }

  /** For plain text about a statement. */
  public static ReadBack of(Statement statement) {
    return new ReadBack(statement.variables(), Named::name, Printer::unusedName).about(statement);
  }

  /** For plain text about terms in these variables, which may hold any notation. */
  public static ReadBack ofNotation(List<Parameter> variables) {
    ReadBack reading = new ReadBack(variables, Named::name, Printer::unusedName);
    reading.translated = true;
    return reading;
  }

  /** From now on, what a proof of the statement has unfolded is folded again. */
  public ReadBack about(Statement statement) {
    translated = statement.wording().isPresent();
    refolds = translated;
    if (refolds) {
      dimensions.addAll(Notions.dimensions(statement.variables()));
      Set<Term> parts = new LinkedHashSet<>();
      Stated.assumptions(statement).forEach(line -> line.visit(parts::add));
      statement.goal().visit(parts::add);
      parts.removeIf(
          part ->
              part.is(Op.SUP)
                  || Extremum.of(part).filter(Extremum::isOfNegation).isPresent()
                  || !part.isClosed()
                  || part.sort().arity() > 0);
      parts.forEach(part -> written.put(part, part));
      Transparent transparent = new Transparent(statement);
      try {
        parts.forEach(part -> written.putIfAbsent(transparent.unfolded(part), part));
      } catch (LimitException tooLarge) {
        // No proof can then hold the part unfolded.
      }
    }
    return this;
  }

  public void declare(Parameter variable) {
    shapes.put(variable.variable(), variable.shape());
  }

  public Form of(Term term) {
    return of(term, Shape.plain(Type.REAL));
  }

  /** A value of that type. */
  public Form of(Term term, Shape shape) {
    return new Reader(this, term, refolds, Set.of()).whole(shape);
  }

  /** In the claim language, where a line that is random holds at every outcome. */
  public String text(Term term) {
    Form form = of(term);
    return Spelling.of(form.is(Notion.EVERYWHERE) ? form.part(0) : form);
  }

  /** The right side of a def. */
  public Form body(Definition definition) {
    List<Parameter> parameters = definition.parameters();
    List<Term> sizes = definition.signature().map(Definition.Signature::sizes).orElse(List.of());
    Term value = definition.body();
    for (int i = 1; i <= sizes.size(); i++) {
      value = Terms.fun(parameters.get(parameters.size() - i).variable(), value);
    }
    ReadBack inside = new ReadBack(parameters, names, renaming);
    inside.translated = definition.signature().isPresent();
    return new Reader(inside, value, false, Set.copyOf(inside.shapes.keySet()))
        .whole(Shape.array(sizes));
  }

  /** Without the mark by which the parser keeps its own names apart. */
  public static String plainName(String name) {
    int mark = name.indexOf('#');
    return mark < 0 ? name : mark == 0 ? "i" : name.substring(0, mark);
  }
}
