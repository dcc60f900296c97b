package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Stated;
import org.hardplus.run.diagnosis.ClaimText;

/**
 * Ends the rules of sequences at the last index of which a claim speaks. No formula could be
 * written down that meets them for ever, but a point that meets them so far can be carried on by
 * the rules themselves. That is so only if each looks back, and nothing else is assumed of all
 * later members.
 */
final class Horizon {
  private static final Pattern FROM_A_START =
      Pattern.compile(
          "forall\\(([^\\s:]+): (?:nat, (?:\\1 >= (\\d+) implies )?|int, \\1 >= (\\d+) implies )");

  /** Each nested sum doubles the work. */
  private static final int MAX_VISITED = 20_000;

  private final Map<Integer, SequenceRule> rules = new LinkedHashMap<>();

  /** The indices up to which the rules are needed. */
  private final List<Term> ends = new ArrayList<>();

  /** For each sequence, those whose member of the same index it needs. */
  private final Map<Head, Set<Head>> waitsFor = new HashMap<>();

  private final List<Term> naturals = new ArrayList<>();
  private boolean endless;
  private int visited;

  private Horizon() {}

  /** Whether it speaks of every index from some start on. */
  private static boolean isEndless(String line) {
    return FROM_A_START.matcher(line).lookingAt();
  }

  /** The assumptions of the claim, in their order. */
  static List<String> within(ClaimText claim) {
    List<String> lines = new ArrayList<>(claim.assumptions());
    if (lines.stream().noneMatch(Horizon::isEndless)) {
      return lines;
    }
    Horizon horizon = new Horizon();
    if (horizon.isFinite(claim.parse("_").claims().get(0).statement(), lines)) {
      horizon.rules.forEach((at, rule) -> lines.set(at, horizon.ended(lines.get(at), rule)));
    }
    return lines;
  }

  private boolean isFinite(Statement statement, List<String> lines) {
    List<Term> assumed = Stated.assumptions(statement).stream().map(Horizon::open).toList();
    if (assumed.size() != lines.size()) {
      return false;
    }
    for (int i = 0; i < lines.size(); i++) {
      int at = i;
      SequenceRule.of(assumed.get(at))
          .filter(rule -> isEndless(lines.get(at)))
          .filter(rule -> ruleOf(rule.sequence()).isEmpty() && isReal(rule.sequence(), statement))
          .ifPresent(rule -> rules.put(at, rule));
    }
    statement.variables().stream()
        .filter(each -> each.type().equals(Type.NAT))
        .forEach(each -> naturals.add(each.variable().term()));
    note(open(statement.goal()), Optional.empty());
    for (int i = 0; i < lines.size(); i++) {
      Optional<SequenceRule> rule = Optional.ofNullable(rules.get(i));
      rule.map(SequenceRule::inputs)
          .orElse(List.of(assumed.get(i)))
          .forEach(part -> note(part, rule));
    }
    return !endless && !waitInCircle();
  }

  private boolean waitInCircle() {
    boolean freed = true;
    while (freed) {
      freed =
          waitsFor.values().removeIf(others -> others.stream().noneMatch(waitsFor::containsKey));
    }
    return !waitsFor.isEmpty();
  }

  private static Term open(Term formula) {
    return Formulas.unfolded(formula, definition -> !Notions.staysFolded(definition));
  }

  private static boolean isReal(Head.Variable sequence, Statement statement) {
    return statement.variables().stream()
        .anyMatch(
            each -> each.variable().equals(sequence) && each.type().result().equals(Type.REAL));
  }

  private Optional<SequenceRule> ruleOf(Head head) {
    return rules.values().stream().filter(rule -> rule.sequence().equals(head)).findFirst();
  }

  /** Goes through the members that a term has. An index that runs is taken at both its ends. */
  private void note(Term term, Optional<SequenceRule> within) {
    endless |= ++visited > MAX_VISITED;
    if (endless || rules.values().stream().noneMatch(rule -> term.mentions(rule.sequence()))) {
      return;
    }
    ruleOf(term.head()).ifPresent(rule -> noteIndex(rule, term.argument(rule.position()), within));
    if (term.head() instanceof Binder binder && binder.ranged()) {
      for (Term limit : term.arguments().subList(0, 2)) {
        note(limit, within);
        note(Substitution.instantiate(term.body(), List.of(limit)), within);
      }
      endless |= Formulas.find(term.body(), this::hasCrookedIndex).isPresent();
    } else if (term.head() instanceof Binder binder) {
      Term any = new Head.Variable("#any", binder.type().sort()).term();
      note(Substitution.instantiate(term.body(), List.of(any)), within);
    } else {
      term.arguments().forEach(part -> note(part, within));
    }
  }

  /** Such an index need not be greatest at an end of its range. */
  private boolean hasCrookedIndex(Term call) {
    return ruleOf(call.head())
        .flatMap(
            rule ->
                Formulas.find(
                    call.argument(rule.position()),
                    part ->
                        !part.isClosed()
                            && !part.arguments().isEmpty()
                            && !part.is(Op.ADD)
                            && !part.is(Op.SUBTRACT)))
        .isPresent();
  }

  private void noteIndex(SequenceRule of, Term index, Optional<SequenceRule> within) {
    if (index.variables().stream().noneMatch(each -> each.name().startsWith("#"))) {
      if (ends.stream().noneMatch(end -> SequenceRule.gap(end, index).orElse(-1) >= 0)) {
        ends.removeIf(end -> SequenceRule.gap(end, index).isPresent());
        ends.add(index);
      }
      return;
    }
    int back = within.flatMap(rule -> SequenceRule.gap(rule.index(), index)).orElse(-1);
    endless |= back < 0;
    if (back == 0) {
      waitsFor
          .computeIfAbsent(within.orElseThrow().sequence(), first -> new HashSet<>())
          .add(of.sequence());
    }
  }

  /** Whether another end lies at least so far out, as t + 1 does against 0 if t is natural. */
  private boolean isPassed(Term number) {
    return ends.stream()
        .anyMatch(
            end ->
                naturals.stream()
                    .anyMatch(
                        count -> SequenceRule.gap(end, Op.ADD.of(count, number)).orElse(-1) >= 0));
  }

  private String ended(String line, SequenceRule rule) {
    Matcher start = FROM_A_START.matcher(line);
    start.lookingAt();
    List<String> lasts =
        ends.stream()
            .filter(end -> end.hasVariables() || !isPassed(end))
            .map(end -> Folding.calculated(rule.reaching(end)).toString())
            .toList();
    return "forall(%s = %s..%s, %s"
        .formatted(
            start.group(1),
            start.group(2) != null ? start.group(2) : start.group(3) != null ? start.group(3) : "0",
            lasts.size() > 1
                ? "max(" + String.join(", ", lasts) + ")"
                : lasts.isEmpty() ? "0" : lasts.get(0),
            line.substring(start.end()));
  }
}
