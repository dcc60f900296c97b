package org.hardplus.run.review;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.latex.typing.ClaimWords;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Form;
import org.hardplus.report.reading.ReadBack;
import org.hardplus.run.diagnosis.ClaimText;

/** What is known of the formulas of a paper, each of which is a premise of many steps. */
final class LineFacts {
  private static final Pattern BRACKET = Pattern.compile("[^\\s(),+\\-*/^.]*\\(|\\)");

  private final Map<String, List<String>> conjuncts = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> names = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> parts = new ConcurrentHashMap<>();
  private final Map<ClaimText, Boolean> definitions = new ConcurrentHashMap<>();
  private final Map<ClaimText, Boolean> plain = new ConcurrentHashMap<>();
  private final Map<ClaimText, Boolean> defined = new ConcurrentHashMap<>();

  Set<String> names(String formula) {
    return names.computeIfAbsent(formula, ClaimText::names);
  }

  List<String> conjuncts(String formula) {
    return conjuncts.computeIfAbsent(formula, ClaimWords::conjuncts);
  }

  /** Its words, its calls and what it has in brackets. Formulas that share many are related. */
  Set<String> parts(String formula) {
    return parts.computeIfAbsent(
        formula,
        text -> {
          Set<String> found = new HashSet<>(names(text));
          Deque<Integer> open = new ArrayDeque<>();
          for (Matcher bracket = BRACKET.matcher(text); bracket.find(); ) {
            if (!bracket.group().equals(")")) {
              open.push(bracket.start());
            } else if (!open.isEmpty()) {
              found.add(text.substring(open.pop(), bracket.end()));
            }
          }
          return found;
        });
  }

  boolean isAlwaysDefined(ClaimText line) {
    return defined.computeIfAbsent(
        line, text -> isAlwaysDefined(text.parse("_").claims().get(0).statement()));
  }

  private static boolean isAlwaysDefined(Statement line) {
    return line.defined(line.goal()).is(Op.TRUE);
  }

  /** Whether it has no sum, no property such as smoothness, and no equation for all indices. */
  boolean isPlain(ClaimText line) {
    return plain.computeIfAbsent(
        line,
        text ->
            Formulas.find(text.parse("_").claims().get(0).statement().goal(), LineFacts::isCostly)
                .isEmpty());
  }

  private static boolean isCostly(Term part) {
    return Formulas.isSeries(part)
        || part.head() instanceof Definition && part.isFormula() && !isEquation(part)
        || part.is(Binder.Kind.FORALL)
            && !Notions.isAboutOutcomes(part)
            && Formulas.find(part, LineFacts::isEquation).isPresent();
  }

  static boolean isEquation(ClaimText line) {
    return isEquation(line.parse("_").claims().get(0).statement().goal());
  }

  private static boolean isEquation(Term part) {
    return part.is(Op.EQUAL) || Notions.is(part.head(), "same_entries");
  }

  /** Whether the goal only gives the name a value, which it can take whatever the others are. */
  boolean defines(String name, ClaimText line) {
    return line.goal().startsWith(name + " = ")
        && definitions.computeIfAbsent(
            line,
            text -> {
              Statement statement = text.parse("_").claims().get(0).statement();
              Form form = ReadBack.of(statement).of(statement.goal());
              Form.Name defined = new Form.Name(name);
              return form instanceof Form.Chain
                  && form.parts().size() == 2
                  && form.part(1).all().noneMatch(defined::equals)
                  && isAlwaysDefined(statement)
                  && statement.variables().stream()
                      .anyMatch(
                          each ->
                              each.name().equals(name) && each.type().result().equals(Type.REAL));
            });
  }
}
