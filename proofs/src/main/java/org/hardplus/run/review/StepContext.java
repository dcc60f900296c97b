package org.hardplus.run.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hardplus.latex.Reading;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.run.diagnosis.Customs;

/** Sorts the premises of a step by how much they have to do with it, and makes claims of them. */
final class StepContext {
  /** More premises than these slow a proof down more than they help it. */
  private static final int MAX_NEAR = 12;

  private static final int MAX_RELATED = 24;

  /** Past this many connected premises, no point that meets them all is looked for. */
  static final int MAX_CONNECTED = 64;

  private static final String UNSAID = "a condition that was not found in the paper";

  private final Reading.Stated stated;
  private final Map<String, Reading.Premise> conditions = new HashMap<>();
  private final LineFacts formulas;
  private final Map<String, String> declarations = new LinkedHashMap<>();
  private final IdentityHashMap<Reading.Premise, Integer> positions = new IdentityHashMap<>();
  private final Map<String, Boolean> defined = new HashMap<>();
  private final List<Reading.Premise> supposed = new ArrayList<>();
  private Optional<List<String>> signs = Optional.empty();

  StepContext(Reading.Stated stated, LineFacts formulas) {
    this.stated = stated;
    this.formulas = formulas;
    for (String declaration : stated.variables()) {
      String[] parts = declaration.split(":", 2);
      ClaimText.names(parts[0]).forEach(name -> declarations.put(name, parts[1].strip()));
    }
    Set<String> seen = new HashSet<>();
    for (Reading.Premise premise : stated.premises()) {
      if (!premise.isSupposed()) {
        positions.put(premise, positions.size());
        continue;
      }
      for (String formula : formulas.conjuncts(premise.formula())) {
        // What the prose seems to suppose of constants alone was misread.
        if (seen.add(formula) && (stated.exact() || !variables(formula).isEmpty())) {
          supposed.add(premise.with(formula));
          positions.put(supposed.get(supposed.size() - 1), positions.size());
        }
      }
    }
  }

  /** The assumptions, hypotheses and definitions, as opposed to the earlier steps. */
  List<Reading.Premise> supposed() {
    return supposed;
  }

  /** The claim, with just the variables that it needs. */
  ClaimText claim(List<Reading.Premise> premises, String goal) {
    List<String> lines = premises.stream().map(Reading.Premise::formula).toList();
    Set<String> needed = new HashSet<>(withDimensions(goal));
    lines.forEach(line -> needed.addAll(withDimensions(line)));
    List<String> variables =
        declarations.entrySet().stream()
            .filter(each -> needed.contains(each.getKey()))
            .map(each -> each.getKey() + ": " + each.getValue())
            .toList();
    return new ClaimText("", variables, lines, goal, false);
  }

  /** A claim that is refuted exactly where the premises can be met. */
  ClaimText absurdity(List<Reading.Premise> premises) {
    return claim(premises, "0 = 1").onlyWhereDefined();
  }

  /**
   * In the order of the paper, but a premise that can be undefined comes after those that may rule
   * that out.
   */
  List<Reading.Premise> ordered(Stream<Reading.Premise> premises) {
    Set<String> seen = new HashSet<>();
    return premises
        .sorted(
            Comparator.comparing((Reading.Premise premise) -> !isAlwaysDefined(premise))
                .thenComparing(positions::get))
        .filter(premise -> seen.add(premise.formula()))
        .toList();
  }

  /** The likeliest of the premises, the likeliest first. */
  List<Reading.Premise> ranked(
      List<Reading.Premise> offered, Predicate<Reading.Premise> isIdentity, int most) {
    return new PremiseOrder(this, formulas, isIdentity).of(offered, stated.goal(), most);
  }

  List<Reading.Premise> joined(List<Reading.Premise> premises, List<Reading.Premise> more) {
    return ordered(Stream.concat(premises.stream(), more.stream()));
  }

  /** Makes premises of the conditions that the context does not have. They stand before it. */
  List<Reading.Premise> conditions(List<String> lines, SourceLine place) {
    return lines.stream()
        .filter(line -> supposed.stream().noneMatch(premise -> premise.formula().equals(line)))
        .map(line -> conditions.computeIfAbsent(line, fresh -> condition(line, place)))
        .toList();
  }

  private Reading.Premise condition(String line, SourceLine place) {
    Reading.Premise premise =
        new Reading.Premise(line, place, UNSAID, Optional.empty(), true, List.of());
    positions.put(premise, Integer.MIN_VALUE + positions.size());
    return premise;
  }

  /** Steps that hold, each after what its logs, roots and divisors then say of their arguments. */
  List<Reading.Premise> withDomains(List<Reading.Premise> steps) {
    List<Reading.Premise> all = new ArrayList<>();
    for (Reading.Premise step : steps) {
      for (String domain : Customs.impliedDomains(claim(List.of(), step.formula()))) {
        all.add(step.with(domain));
        positions.put(all.get(all.size() - 1), positions.get(step));
      }
      all.add(step);
    }
    return all;
  }

  /** The signs that a paper would take for granted in this step. */
  List<String> customarySigns() {
    signs = signs.or(() -> Optional.of(Customs.signs(claim(List.of(), stated.goal()))));
    return signs.orElseThrow();
  }

  /** Whether it is a condition that the paper does not state. */
  boolean isUnsaid(Reading.Premise premise) {
    return conditions.containsValue(premise);
  }

  Set<String> variables(String formula) {
    return formulas.names(formula).stream()
        .filter(declarations::containsKey)
        .collect(Collectors.toSet());
  }

  private Set<String> withDimensions(String formula) {
    Set<String> names = new HashSet<>(variables(formula));
    variables(formula)
        .forEach(name -> names.addAll(variables(Objects.requireNonNull(declarations.get(name)))));
    return names;
  }

  /** Those about plain numbers that are connected to the step by such premises. */
  List<Reading.Premise> numeric() {
    return closest(
        supposed.stream()
            .filter(premise -> variables(premise.formula()).stream().allMatch(this::isNumber))
            .toList(),
        MAX_NEAR);
  }

  /** Those that cost a search little, and bring in no sequence or vector beyond these steps. */
  List<Reading.Premise> plainAbout(List<Reading.Premise> steps) {
    Set<String> names = new HashSet<>(variables(stated.goal()));
    steps.forEach(step -> names.addAll(variables(step.formula())));
    return related().stream()
        .filter(premise -> formulas.isPlain(claim(List.of(), premise.formula())))
        .filter(
            premise ->
                variables(premise.formula()).stream()
                    .allMatch(name -> isNumber(name) || names.contains(name)))
        .toList();
  }

  /** What is supposed of the sequences of numbers in these premises, as of a step size. */
  List<Reading.Premise> ofRates(List<Reading.Premise> premises) {
    Set<String> rates =
        premises.stream()
            .flatMap(premise -> variables(premise.formula()).stream())
            .filter(name -> declarations.getOrDefault(name, "").equals("int -> real"))
            .collect(Collectors.toSet());
    return supposed.stream()
        .filter(premise -> !Collections.disjoint(variables(premise.formula()), rates))
        .filter(
            premise ->
                variables(premise.formula()).stream()
                    .allMatch(name -> isNumber(name) || rates.contains(name)))
        .toList();
  }

  /** Whether the step and the premises that are related to it have only plain numbers. */
  boolean isAboutNumbers() {
    return variables(stated.goal()).stream().allMatch(this::isNumber)
        && related().equals(numeric());
  }

  boolean isEquation() {
    return LineFacts.isEquation(claim(List.of(), stated.goal()));
  }

  boolean isNumber(String name) {
    return declarations.getOrDefault(name, "").matches("real|int|nat|bit");
  }

  /**
   * The related ones, without those about a function or vector that only numbers tie to the step.
   */
  List<Reading.Premise> close() {
    Set<String> reached = new HashSet<>(variables(stated.goal()));
    List<Reading.Premise> related = related();
    for (int before = 0; before < reached.size(); ) {
      before = reached.size();
      related.stream()
          .map(premise -> variables(premise.formula()))
          .filter(
              names -> names.stream().anyMatch(name -> !isNumber(name) && reached.contains(name)))
          .forEach(reached::addAll);
    }
    return closest(
        related.stream()
            .filter(
                premise ->
                    variables(premise.formula()).stream()
                        .allMatch(name -> isNumber(name) || reached.contains(name)))
            .toList(),
        MAX_RELATED);
  }

  private List<Reading.Premise> closest(List<Reading.Premise> premises, int most) {
    return ordered(
        connected(withDimensions(stated.goal()), needed(premises, stated.goal())).stream()
            .limit(most));
  }

  /** The numeric ones, and the latest that are about nothing but the symbols of the step. */
  List<Reading.Premise> near() {
    Set<String> own = withDimensions(stated.goal());
    List<Reading.Premise> near =
        supposed.stream().filter(premise -> own.containsAll(variables(premise.formula()))).toList();
    return ordered(
        Stream.concat(numeric().stream(), near.stream().skip(Math.max(0, near.size() - MAX_NEAR))));
  }

  /** The closest of those that are connected to the step. */
  List<Reading.Premise> related() {
    return closest(supposed, MAX_RELATED);
  }

  /**
   * All that a point has to meet, with these earlier steps. The rest shares no symbol with them.
   */
  List<Reading.Premise> connected(List<Reading.Premise> steps) {
    return ordered(
        connected(
            withDimensions(stated.goal()),
            needed(ordered(Stream.concat(supposed.stream(), steps.stream())), stated.goal()))
            .stream());
  }

  /**
   * All that a point has to meet, with the rules of sequences only as far as the step needs them.
   * Where all is declared, the earlier steps follow from this.
   */
  Optional<List<Reading.Premise>> withinHorizon() {
    List<Reading.Premise> all = stated.exact() ? connected(List.of()) : List.of();
    ClaimText whole = claim(all, stated.goal());
    List<String> lines = all.size() > MAX_CONNECTED ? whole.assumptions() : Horizon.within(whole);
    if (lines.equals(whole.assumptions())) {
      return Optional.empty();
    }
    List<Reading.Premise> ended = new ArrayList<>();
    for (Reading.Premise premise : all) {
      Reading.Premise shorter = premise.with(lines.get(ended.size()));
      positions.put(shorter, positions.get(premise));
      ended.add(shorter);
    }
    return Optional.of(ended);
  }

  /** The context in parts that share no symbol, so that it can be met if each of them can. */
  List<List<Reading.Premise>> parts() {
    List<Reading.Premise> left = new ArrayList<>(needed(supposed, ""));
    List<List<Reading.Premise>> parts = new ArrayList<>();
    while (!left.isEmpty()) {
      Reading.Premise last = left.remove(left.size() - 1);
      List<Reading.Premise> part = new ArrayList<>(List.of(last));
      part.addAll(
          connected(withDimensions(last.formula()), left).stream()
              .filter(premise -> !variables(premise.formula()).isEmpty())
              .toList());
      left.removeAll(new HashSet<>(part));
      parts.add(ordered(part.stream().limit(MAX_CONNECTED)));
    }
    return parts;
  }

  boolean isAlwaysDefined(Reading.Premise premise) {
    return defined.computeIfAbsent(
        premise.formula(), formula -> formulas.isAlwaysDefined(claim(List.of(), formula)));
  }

  boolean touchesGoal(List<Reading.Premise> premises) {
    Set<String> own = variables(stated.goal());
    return premises.stream()
        .anyMatch(premise -> !Collections.disjoint(own, variables(premise.formula())));
  }

  /**
   * Outwards from the names. In each ring, first those that bring the fewest new ones, and the
   * latest.
   */
  private List<Reading.Premise> connected(Set<String> start, List<Reading.Premise> premises) {
    Set<String> reached = new HashSet<>(start);
    List<Reading.Premise> left = new ArrayList<>(premises);
    Collections.reverse(left);
    List<Reading.Premise> found = new ArrayList<>();
    while (found.size() <= MAX_CONNECTED) {
      Map<Boolean, List<Reading.Premise>> ring =
          left.stream()
              .collect(
                  Collectors.partitioningBy(
                      premise ->
                          !Collections.disjoint(reached, withDimensions(premise.formula()))));
      List<Reading.Premise> next = ring.getOrDefault(true, List.of());
      if (next.isEmpty()) {
        break;
      }
      next.stream()
          .sorted(
              Comparator.comparingLong(
                  premise ->
                      variables(premise.formula()).stream()
                          .filter(name -> !reached.contains(name))
                          .count()))
          .forEach(found::add);
      next.forEach(premise -> reached.addAll(withDimensions(premise.formula())));
      left = ring.getOrDefault(false, List.of());
    }
    return found;
  }

  /** Without the definitions of symbols that nothing else mentions: any point can meet those. */
  private List<Reading.Premise> needed(List<Reading.Premise> premises, String goal) {
    Map<String, Integer> mentions = new HashMap<>();
    Stream.concat(Stream.of(goal), premises.stream().map(Reading.Premise::formula))
        .forEach(line -> variables(line).forEach(name -> mentions.merge(name, 1, Integer::sum)));
    List<Reading.Premise> needed = new ArrayList<>();
    for (int i = premises.size() - 1; i >= 0; i--) {
      Reading.Premise premise = premises.get(i);
      String name = premise.formula().split(" ", 2)[0];
      if (mentions.getOrDefault(name, 0) == 1
          && formulas.defines(name, claim(List.of(), premise.formula()))) {
        variables(premise.formula()).forEach(other -> mentions.merge(other, -1, Integer::sum));
      } else {
        needed.add(premise);
      }
    }
    Collections.reverse(needed);
    return needed;
  }
}
