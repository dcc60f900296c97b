package org.hardplus.export.smtlib;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.Display;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.LimitException;
import org.hardplus.export.smtlib.SExpression.Sort;

/** An SMT-LIB 2.6 script that asks for a point where a claim is false or undefined. */
public record Query(String logic, String text) {
  /** The first line of every script. */
  public static final String HEADING =
      "; Exported by Hardplus. unsat means that this claim is true:\n";

  /** Throws {@link Unstatable} for a claim that SMT-LIB cannot state. */
  public static Query of(Claim claim) {
    Statement statement = claim.statement();
    boolean whole =
        statement.variables().stream().anyMatch(each -> Sort.of(each.type()) == Sort.INT);
    Preamble preamble = new Preamble();
    Operations numbers = new Operations(preamble, whole ? Sort.INT : Sort.REAL);
    try {
      Translation translation = new Translation(statement, preamble, numbers);
      failure(statement).forEach(formula -> preamble.require(translation.of(formula)));
    } catch (Unstatable unstatable) {
      throw asWritten(statement).orElse(unstatable);
    } catch (LimitException limit) {
      throw new Unstatable("written out, it is past a limit: " + limit.getMessage());
    }
    String commands = preamble.toString();
    String logic = logic(commands, numbers.isNonlinear());
    return new Query(
        logic,
        HEADING
            + Display.block(";   ", claim.text(new StatementPrinter()))
            + (statement.granted().isEmpty()
                ? ""
                : "\n; Its suprema and infima are taken to exist and be finite.")
            + "\n(set-info :smt-lib-version 2.6)\n(set-logic "
            + logic
            + ")\n"
            + commands
            + "(check-sat)\n");
  }

  /**
   * The reason in the claim's own words, where the conditions of definedness have unfolded them.
   */
  private static Optional<Unstatable> asWritten(Statement statement) {
    Preamble unused = new Preamble();
    try {
      statement
          .conditions()
          .forEach(new Translation(statement, unused, new Operations(unused, Sort.REAL))::of);
      return Optional.empty();
    } catch (Unstatable reason) {
      return Optional.of(reason);
    } catch (LimitException tooLarge) {
      return Optional.empty();
    }
  }

  /** The leading assumptions that are defined everywhere, then the negation of all the rest. */
  private static List<Term> failure(Statement statement) {
    List<Term> assumptions = statement.assumptions();
    List<Term> formulas =
        new ArrayList<>(
            assumptions.stream().takeWhile(each -> statement.defined(each).is(Op.TRUE)).toList());
    Term rest = Terms.all(List.of(statement.defined(statement.goal()), statement.goal()));
    for (int i = assumptions.size() - 1; i >= formulas.size(); i--) {
      Term assumption = assumptions.get(i);
      rest = Terms.all(List.of(statement.defined(assumption), Op.IMPLIES.of(assumption, rest)));
    }
    formulas.add(Op.NOT.of(rest));
    return formulas;
  }

  /** The least logic that has the words of the commands. No name of ours is such a word. */
  private static String logic(String commands, boolean nonlinear) {
    Set<String> words = new HashSet<>(Arrays.asList(commands.split("[()\\s]+")));
    boolean converts =
        words.contains("to_int") || words.contains("to_real") || words.contains("is_int");
    boolean ints =
        converts || words.contains("Int") || words.stream().anyMatch(word -> word.matches("\\d+"));
    boolean reals =
        converts
            || words.contains("Real")
            || words.stream().anyMatch(word -> word.matches("\\d+\\.0"));
    boolean quantified = words.contains("forall") || words.contains("exists");
    boolean functions = words.contains("declare-fun");
    String arithmetic =
        (nonlinear ? "N" : "L") + (ints ? "I" : "") + (reals || !ints ? "R" : "") + "A";
    if (ints && reals && (quantified || functions)) {
      // The standard's only logics with both sorts and either of these.
      return "AUF" + arithmetic;
    }
    return (quantified ? "" : "QF_") + (functions ? "UF" : "") + arithmetic;
  }
}
