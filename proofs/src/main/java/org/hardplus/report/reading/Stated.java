package org.hardplus.report.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Notions;

/** The parts of a statement that its author wrote, without those that the parser added. */
public final class Stated {
  private Stated() {}

  public static List<Parameter> variables(Statement statement) {
    return statement.variables().stream().filter(each -> !Notions.isTacit(each)).toList();
  }

  public static List<Term> assumptions(Statement statement) {
    return IntStream.range(0, statement.assumptions().size())
        .filter(position -> !Notions.isTacit(statement, position))
        .mapToObj(statement.assumptions()::get)
        .toList();
  }

  /** Those that a call of the def gives. */
  public static List<Parameter> parameters(Definition definition) {
    return definition
        .signature()
        .map(Definition.Signature::parameters)
        .orElse(definition.parameters());
  }
}
