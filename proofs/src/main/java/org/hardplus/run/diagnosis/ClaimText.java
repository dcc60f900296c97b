package org.hardplus.run.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;

/**
 * A statement as lines of the claim language, which can be changed one at a time.
 *
 * @param definitions the defs that it needs, each ended by a line break
 * @param variables each as it follows 'for'
 */
public record ClaimText(
    String definitions,
    List<String> variables,
    List<String> assumptions,
    String goal,
    boolean whereDefined) {
  private static final String FOR = "\n  for ";
  private static final String ASSUME = "\n  assume ";
  private static final String SHOW = "\n  show ";
  private static final String WHERE_DEFINED = " where defined";
  private static final Pattern NAME = Pattern.compile("(?<!\\d)[\\p{L}_∇][\\p{L}_∇\\d₀-₉'′]*");

  public static ClaimText of(Claim claim) {
    return of(claim.statement());
  }

  public static ClaimText of(Statement statement) {
    return of(new StatementPrinter().print("claim", "_", "", statement));
  }

  /** For a claim that {@link #parse} gave: the text as it was, with no def spelled out. */
  public static ClaimText ofSource(Claim claim) {
    return of(claim.name().source().text());
  }

  private static ClaimText of(String text) {
    int start = ("\n" + text).lastIndexOf("\nclaim ");
    List<String> lines = text.substring(start).lines().map(line -> "\n" + line).toList();
    String goal = after(SHOW, lines).get(0);
    boolean narrowed = goal.endsWith(WHERE_DEFINED);
    return new ClaimText(
        text.substring(0, start),
        after(FOR, lines),
        after(ASSUME, lines),
        narrowed ? goal.substring(0, goal.length() - WHERE_DEFINED.length()) : goal,
        narrowed);
  }

  private static List<String> after(String word, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(word))
        .map(line -> line.substring(word.length()))
        .toList();
  }

  /** The words of a line, among which are its variables. */
  public static Set<String> names(String line) {
    return NAME.matcher(line)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** With a number, as it is to be written, in the place of a variable. */
  public ClaimText withValue(String variable, String number) {
    UnaryOperator<String> fill =
        line ->
            NAME.matcher(line)
                .replaceAll(
                    word ->
                        Matcher.quoteReplacement(
                            word.group().equals(variable) ? number : word.group()));
    List<String> others = new ArrayList<>();
    for (String declaration : variables) {
      for (String group : declaration.split(";")) {
        String[] parts = group.split(":", 2);
        names(parts[0]).stream()
            .filter(name -> !name.equals(variable))
            .forEach(name -> others.add(name + ":" + fill.apply(parts[1])));
      }
    }
    return new ClaimText(
        definitions,
        others,
        assumptions.stream().map(fill).toList(),
        fill.apply(goal),
        whereDefined);
  }

  public ClaimText withGoal(String other) {
    return new ClaimText(definitions, variables, assumptions, other, whereDefined);
  }

  /** With the goal of another claim, which is meant only where it is defined if that claim is. */
  ClaimText withGoalOf(ClaimText other) {
    return new ClaimText(definitions, variables, assumptions, other.goal, other.whereDefined);
  }

  public ClaimText withAssumptions(List<String> others) {
    return new ClaimText(definitions, variables, others, goal, whereDefined);
  }

  public ClaimText everywhere() {
    return new ClaimText(definitions, variables, assumptions, goal, false);
  }

  public ClaimText onlyWhereDefined() {
    return new ClaimText(definitions, variables, assumptions, goal, true);
  }

  /** What follows the name and the title of the claim. */
  public String body() {
    return (variables.isEmpty() ? "" : FOR + String.join("; ", variables))
        + assumptions.stream().map(line -> ASSUME + line).collect(Collectors.joining())
        + SHOW
        + goal
        + (whereDefined ? WHERE_DEFINED : "");
  }

  /** A file with this one claim. Throws a {@link SourceError} at a mistake. */
  public ClaimFile parse(String name) {
    return FileParser.parse(new Source(name, definitions + "claim " + name + body()));
  }
}
