package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.argument.Passage.Kind;

/** Puts deductions in order as passages, each fact once, and down to a given depth. */
final class Teller {
  private static final int MAX_FORMULA = 130;
  private static final int MAX_MERGED = 48;
  private static final int MAX_EQUATIONS = 3;
  private static final int MAX_QUOTED = 20;

  private static final Ground ALGEBRA = Ground.of("algebra");

  private final Tidier tidier;
  private final NamedFunctions functions;
  private Map<Term, Integer> tags = new HashMap<>();
  private int lastTag;

  /** Functions that the argument brings in get none of these names. */
  Teller(Tidier tidier, Set<String> takenNames) {
    this.tidier = tidier;
    this.functions = new NamedFunctions(tidier, takenNames);
  }

  /** A goal of several parts has a numbered fact for each. */
  List<Passage> whole(List<Deduction> parts, int depth) {
    if (parts.size() == 1) {
      return block(parts.get(0), depth);
    }
    List<Passage> passages = new ArrayList<>();
    for (Deduction part : parts) {
      int tag = ++lastTag;
      List<Passage> body = block(part, depth);
      Passage last = body.get(body.size() - 1);
      boolean brief = body.size() == 1 && last.kind() == Kind.CONCLUSION;
      tags.put(part.formula(), tag);
      passages.add(
          new Passage(
              Kind.FACT,
              tag,
              List.of(),
              part.formula(),
              brief ? last.grounds() : List.of(),
              brief ? List.of() : body));
    }
    return passages;
  }

  /** The passages that show the goal, the last of which concludes it. */
  private List<Passage> block(Deduction goal, int depth) {
    Map<Term, Integer> outerTags = tags;
    Map<Polynomial, Term> outerNames = new LinkedHashMap<>(tidier.names);
    tags = new HashMap<>(tags);
    List<Passage> passages = new ArrayList<>();
    conclude(goal, depth, passages);
    tags = outerTags;
    tidier.names.clear();
    tidier.names.putAll(outerNames);
    return passages;
  }

  private void conclude(Deduction goal, int depth, List<Passage> into) {
    Term formula = tidier.of(goal.formula());
    if (goal instanceof Deduction.Direct direct) {
      Optional<Deduction> only = onlyNeed(direct);
      if (only.isEmpty()) {
        into.add(direct(direct, depth, into));
        return;
      }
      Set<Ground> grounds = new LinkedHashSet<>(direct.grounds());
      Deduction rest = only.get();
      while (rest instanceof Deduction.Direct inner && onlyNeed(inner).isPresent()) {
        grounds.addAll(inner.grounds());
        rest = onlyNeed(inner).get();
      }
      if (!haveSameSides(rest.formula(), goal.formula())) {
        into.add(Passage.of(Kind.REDUCTION, tidier.of(rest.formula()), List.copyOf(grounds)));
      }
      conclude(rest, depth, into);
    } else if (goal instanceof Deduction.Given || goal instanceof Deduction.Routine) {
      Set<Ground> grounds = new LinkedHashSet<>();
      mention(goal, false, 0, grounds, into);
      into.add(Passage.of(Kind.CONCLUSION, formula, List.copyOf(grounds)));
    } else if (depth <= 0) {
      into.add(Passage.of(Kind.CONCLUSION, formula, Gist.of(goal)));
    } else if (goal instanceof Deduction.Chosen chosen) {
      choose(chosen, depth, into);
      conclude(chosen.rest(), depth - 1, into);
    } else {
      List<Deduction.Part> parts = ((Deduction.Divided) goal).parts();
      if (parts.get(0).kind() == Kind.BASE) {
        into.add(
            new Passage(
                Kind.INDUCTION, 0, parts.get(0).variables(), formula, List.of(), List.of()));
      }
      parts.forEach(part -> part(part, depth, into));
    }
  }

  /** The one fact of note from which the step follows with no more than the meaning of a def. */
  private Optional<Deduction> onlyNeed(Deduction.Direct direct) {
    List<Deduction> notable = direct.needs().stream().filter(Teller::isNotable).toList();
    return (!direct.arithmetic() || isRestatement(direct))
            && notable.size() == 1
            && !tags.containsKey(notable.get(0).formula())
            && direct.needs().stream()
                .noneMatch(need -> need.formula().is(Op.EQUAL) && !isNotable(need))
            && direct.grounds().stream().allMatch(Ground.Unfolding.class::isInstance)
        ? Optional.of(notable.get(0))
        : Optional.empty();
  }

  private boolean haveSameSides(Term first, Term second) {
    Term one = Formulas.positive(first);
    Term other = Formulas.positive(second);
    return one.isRelation() && other.isRelation() && !one.is(Op.EQUAL)
        ? plainExcess(one).equals(plainExcess(other))
        : tidier.normalizer.literal(first) == tidier.normalizer.literal(second);
  }

  private Polynomial plainExcess(Term relation) {
    return tidier.withPlainValues(tidier.normalizer.polynomial(Tidier.excess(relation)));
  }

  private static boolean isNotable(Deduction fact) {
    return !(fact instanceof Deduction.Given || fact instanceof Deduction.Routine);
  }

  /** Whether a reader goes from what the step needs to what it shows without noticing. */
  private boolean isRestatement(Deduction.Direct direct) {
    List<Deduction> needs = direct.needs();
    List<Deduction> notable = needs.stream().filter(Teller::isNotable).toList();
    if (!direct.grounds().isEmpty()
        || needs.stream()
            .anyMatch(
                need -> need instanceof Deduction.Routine routine && !routine.laws().isEmpty())) {
      return false;
    } else if (!direct.arithmetic()) {
      return needs.size() == 1 || needs.stream().noneMatch(need -> need.formula().is(Op.EQUAL));
    }
    return notable.size() == 1
        && direct.balance().filter(Balance::isLinear).isPresent()
        && (needs.size() == 1
            || (haveSameSides(notable.get(0).formula(), direct.formula())
                && needs.stream().noneMatch(need -> need.formula().is(Op.UNEQUAL))));
  }

  private void part(Deduction.Part part, int depth, List<Passage> into) {
    Map<Term, Integer> outer = tags;
    tags = new HashMap<>(tags);
    part.variables().forEach(this::forget);
    Term condition = tidier.of(part.condition());
    List<Passage> body = block(part.shown(), part.kind() == Kind.SUPPOSITION ? depth : depth - 1);
    into.add(new Passage(part.kind(), 0, part.variables(), condition, List.of(), body));
    tags = outer;
  }

  private void forget(Head.Variable variable) {
    tags.keySet().removeIf(formula -> formula.mentions(variable));
  }

  private void choose(Deduction.Chosen chosen, int depth, List<Passage> into) {
    List<Head.Variable> value = List.of(chosen.value());
    if (chosen.meanValue().isEmpty()) {
      Set<Ground> grounds = new LinkedHashSet<>();
      mention(chosen.existence(), false, depth - 1, grounds, into);
      forget(chosen.value());
      into.add(
          new Passage(
              Kind.CHOICE,
              0,
              value,
              tidier.of(chosen.property()),
              List.copyOf(grounds),
              List.of()));
      return;
    }
    forget(chosen.value());
    into.addAll(functions.meanValue(chosen.value(), chosen.meanValue().get()));
  }

  /** The passage that ends a step, after those for the facts that it needs. */
  private Passage direct(Deduction.Direct given, int depth, List<Passage> into) {
    Term formula = tidier.of(given.formula());
    if (formula.is(Op.EQUAL) && tidier.isRationalIdentity(given.formula())) {
      return Passage.of(Kind.IDENTITY, formula, List.of());
    }
    Deduction.Direct direct = merged(given);
    Optional<Passage> calculation =
        direct
            .balance()
            .filter(balance -> !balance.isLinear())
            .flatMap(balance -> calculation(direct, balance));
    Set<Ground> grounds = new LinkedHashSet<>();
    boolean cited =
        !direct.grounds().stream().allMatch(Ground.Unfolding.class::isInstance)
            || direct.needs().stream()
                .anyMatch(
                    need ->
                        need instanceof Deduction.Given assumed && assumed.ground().isPresent());
    for (Deduction need : direct.needs()) {
      // The conditions of a lemma are not worth a word unless they have a proof of their own.
      if (direct.arithmetic() || !cited || !(need instanceof Deduction.Routine)) {
        mention(
            need,
            direct.arithmetic() && calculation.isEmpty() && !formula.is(Op.EQUAL),
            depth - 1,
            grounds,
            into);
      }
    }
    direct.grounds().forEach(ground -> grounds.add(tidy(ground)));
    if (calculation.isEmpty()
        && direct.balance().filter(balance -> !balance.isLinear()).isPresent()) {
      grounds.add(
          Ground.of("a long identity that makes the difference a sum of nonnegative terms"));
    }
    Predicate<Ground> equation =
        ground -> ground instanceof Ground.Evident evident && evident.formula().is(Op.EQUAL);
    if (grounds.stream().filter(equation).count() > MAX_EQUATIONS) {
      grounds.removeIf(equation);
      direct.needs().stream()
          .filter(need -> need instanceof Deduction.Given && need.formula().is(Op.EQUAL))
          .findAny()
          .ifPresent(need -> grounds.add(Ground.ASSUMPTIONS));
    }
    if (formula.is(Op.EQUAL)) {
      Glossary.forEquation(grounds);
    }
    if (direct.arithmetic() && formula.is(Op.EQUAL)) {
      grounds.add(ALGEBRA);
    }
    List<Ground> ordered = grounds.stream().sorted(Comparator.comparingInt(Teller::rank)).toList();
    return calculation
        .map(passage -> Passage.of(passage.kind(), passage.formula(), ordered))
        .orElseGet(() -> Passage.of(Kind.CONCLUSION, formula, ordered));
  }

  private static int rank(Ground ground) {
    if (ground instanceof Ground.Earlier earlier) {
      return earlier.tag() - Integer.MAX_VALUE;
    }
    return ground.equals(Ground.UNTOLD) || ground.equals(ALGEBRA)
        ? 2
        : ground instanceof Ground.Evident ? 1 : 0;
  }

  /** One calculation in place of several, as long as it stays short. */
  private Deduction.Direct merged(Deduction.Direct direct) {
    if (direct.balance().isEmpty()) {
      return direct;
    }
    for (Deduction need : direct.needs()) {
      if (need instanceof Deduction.Direct inner
          && !tags.containsKey(need.formula())
          && inner.balance().filter(Balance::settled).isPresent()) {
        Polynomial excess =
            tidier.normalizer.polynomial(Tidier.excess(Formulas.positive(need.formula())));
        if (tidier.named(excess).isPresent()) {
          continue;
        }
        Optional<Balance> joint =
            direct
                .balance()
                .get()
                .with(excess, inner.balance().get(), tidier)
                .filter(it -> staysShort(it, direct.balance().get()));
        if (joint.isPresent()) {
          List<Deduction> needs = new ArrayList<>(inner.needs());
          direct.needs().stream()
              .filter(other -> !other.formula().equals(need.formula()))
              .forEach(needs::add);
          return merged(
              new Deduction.Direct(direct.formula(), needs, direct.grounds(), joint, true));
        }
      }
    }
    return direct;
  }

  private boolean staysShort(Balance joint, Balance before) {
    Term sum = Addend.written(joint.sum(), tidier);
    return !Tidier.hasLongNumber(sum)
        && tidier.size(sum)
            <= Math.max(MAX_MERGED, tidier.size(Addend.written(before.sum(), tidier)));
  }

  private Optional<Passage> calculation(Deduction.Direct direct, Balance balance) {
    Term sum = Addend.written(balance.sum(), tidier);
    Passage passage;
    if (balance.multiplier().isEmpty()) {
      passage = Passage.of(Kind.ABSURDITY, Op.EQUAL.of(sum, Terms.ZERO), List.of());
    } else {
      Term goal = Formulas.positive(direct.formula());
      Term excess = tidier.excessAsWritten(goal);
      Term sign =
          (goal.is(Op.LESS) || goal.is(Op.GREATER) ? Op.GREATER : Op.AT_LEAST).of(sum, Terms.ZERO);
      boolean reordered =
          balance.sum().stream()
                  .allMatch(
                      addend ->
                          addend.powers().keySet().stream().allMatch(base -> base.size() == 1))
              && sum.size() == excess.size()
              && tidier.normalizer.polynomial(sum).equals(tidier.normalizer.polynomial(excess));
      passage =
          balance.settled()
              ? Passage.of(
                  Kind.DIFFERENCE,
                  reordered || excess.equals(sum)
                      ? sign
                      : Op.AND.of(Op.EQUAL.of(excess, sum), sign),
                  List.of())
              : Passage.of(
                  Kind.EXCLUSION,
                  Op.EQUAL.of(
                      Op.MULTIPLY.of(excess, Addend.written(balance.multiplier(), tidier)), sum),
                  List.of());
    }
    return Optional.of(passage)
        .filter(it -> tidier.size(sum) <= MAX_FORMULA && !Tidier.hasLongNumber(sum));
  }

  /** Adds the grounds on which a fact may be used, after telling it if it needs that. */
  private void mention(
      Deduction fact, boolean quoting, int depth, Set<Ground> grounds, List<Passage> into) {
    Term formula = tidier.of(fact.formula());
    if (formula.isRelation() && plainExcess(formula).isConstant()) {
      return;
    }
    boolean quoted =
        (quoting
                && formula.isRelation()
                && !formula.is(Op.EQUAL)
                && (formula.hasVariables() || formula.size() > 3))
            || (formula.is(Op.EQUAL) && formula.hasVariables());
    if (fact instanceof Deduction.Given given) {
      if (given.ground().isPresent()) {
        grounds.add(given.ground().get());
      } else if (quoted && tidier.size(formula) <= MAX_QUOTED) {
        grounds.add(new Ground.Evident(formula));
      } else if (tidier.size(formula) > MAX_QUOTED || formula.is(Binder.Kind.FORALL)) {
        grounds.add(Ground.ASSUMPTIONS);
      }
    } else if (fact instanceof Deduction.Routine routine) {
      routine.laws().forEach(law -> grounds.add(tidy(law)));
      if (routine.written() && quoted) {
        grounds.add(new Ground.Evident(formula));
      }
    } else if (tags.containsKey(fact.formula())) {
      grounds.add(new Ground.Earlier(tags.get(fact.formula())));
    } else if (fact instanceof Deduction.Direct direct && isRestatement(direct)) {
      direct.needs().forEach(need -> mention(need, false, depth, grounds, into));
    } else if (depth < 0 || tidier.size(formula) > MAX_FORMULA) {
      grounds.addAll(Gist.of(fact));
    } else {
      grounds.add(new Ground.Earlier(tell(fact, formula, depth, into)));
    }
  }

  private int tell(Deduction fact, Term formula, int depth, List<Passage> into) {
    Passage last;
    List<Passage> body = List.of();
    if (fact instanceof Deduction.Direct direct) {
      last = direct(direct, depth, into);
    } else {
      last = Passage.of(Kind.CONCLUSION, formula, depth > 0 ? List.of() : Gist.of(fact));
    }
    int tag = ++lastTag;
    if (last.kind() == Kind.EXCLUSION || last.kind() == Kind.ABSURDITY) {
      body = List.of(last);
      last = Passage.of(Kind.CONCLUSION, formula, List.of());
    } else if (!(fact instanceof Deduction.Direct) && depth > 0) {
      body = block(fact, depth);
    }
    into.add(new Passage(Kind.FACT, tag, List.of(), last.formula(), last.grounds(), body));
    tags.put(fact.formula(), tag);
    return tag;
  }

  private Ground tidy(Ground ground) {
    return ground instanceof Ground.Words words
        ? new Ground.Words(words.text(), words.at().map(tidier::of))
        : ground;
  }
}
