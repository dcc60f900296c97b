package org.hardplus.report.argument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.jspecify.annotations.Nullable;

/** A step of a certificate with the formula that it shows. Equal to itself only. */
final class Inference {
  private static final int MAX_PLAIN_SYMBOLS = 8;

  final Rule rule;

  /** The axiom, the lemma or the label. */
  final String name;

  final List<Inference> premises;
  final List<Term> terms;
  final Term formula;
  private @Nullable Set<Term> open;

  Inference(Rule rule, String name, List<Inference> premises, List<Term> terms, Term formula) {
    this.rule = rule;
    this.name = name;
    this.premises = premises;
    this.terms = terms;
    this.formula = formula;
  }

  static Inference logic(List<Inference> premises, Term formula) {
    return new Inference(Rule.LOGIC, "", premises, List.of(formula), formula);
  }

  /** The contradiction that arises if this step's formula is denied. */
  Inference denied() {
    if (rule == Rule.ABSURD) {
      return premises.get(0);
    }
    Term denial = Terms.not(formula);
    List<Inference> all = new ArrayList<>(premises);
    all.add(new Inference(Rule.ASSUME, "", List.of(), List.of(denial), denial));
    return logic(all, Terms.FALSE);
  }

  /** The variable of which the step takes a fact to hold in general. */
  Optional<Head.Variable> arbitrary() {
    return rule == Rule.GENERALIZE || rule == Rule.INDUCT
        ? Terms.plainHead(terms.get(0)).map(Head.Variable.class::cast)
        : Optional.empty();
  }

  /** The open assumptions, as the kernel counts them. */
  Set<Term> open() {
    if (open == null) {
      Set<Term> all = new LinkedHashSet<>();
      premises.forEach(premise -> all.addAll(premise.open()));
      if (rule == Rule.ASSUME) {
        all.add(formula);
      } else if (rule == Rule.ABSURD) {
        all.remove(terms.get(0));
      }
      open = all;
    }
    return open;
  }

  /** This step and those below it, premises first. It looks under a step only if that passes. */
  List<Inference> ancestry(Predicate<Inference> enter) {
    List<Inference> order = new ArrayList<>();
    collect(enter, new HashSet<>(), order);
    return order;
  }

  private void collect(Predicate<Inference> enter, Set<Inference> seen, List<Inference> order) {
    if (seen.add(this)) {
      if (enter.test(this)) {
        premises.forEach(premise -> premise.collect(enter, seen, order));
      }
      order.add(this);
    }
  }

  /** The name under which the glossary knows the step. */
  Optional<String> source() {
    return switch (rule) {
      case AXIOM, LEMMA -> Optional.of(name);
      case BRANCHES, INDUCT, MEAN_VALUE -> Optional.of(rule.toString());
      case EVALUATE ->
          isPlainValue()
              ? Optional.empty()
              : Optional.of(formula.hasVariables() ? "intervals" : rule.toString());
      default -> Optional.empty();
    };
  }

  /** Such as exp(0) = 1, perhaps with the remark that this is an integer. */
  private boolean isPlainValue() {
    Term first = formula.is(Op.AND) ? formula.argument(0) : formula;
    return first.is(Op.EQUAL) && first.size() <= MAX_PLAIN_SYMBOLS;
  }

  Glossary.Role role() {
    if (rule == Rule.UNFOLD) {
      return Glossary.Role.LAW;
    }
    return (rule == Rule.INSTANTIATE ? premises.get(0) : this)
        .source()
        .map(Glossary::role)
        .orElse(Glossary.Role.QUIET);
  }

  /** How the step is mentioned, if it is. A lemma's words may need the values of its instance. */
  Optional<Ground> ground() {
    if (rule == Rule.UNFOLD) {
      return Glossary.unfolding(((Named) Terms.insideFunction(terms.get(1)).head()));
    }
    Inference used = rule == Rule.INSTANTIATE ? premises.get(0) : this;
    if (used.source().isEmpty()) {
      return Optional.empty();
    }
    Optional<Glossary.Gloss> gloss = Glossary.of(used.source().get());
    if (gloss.isEmpty()) {
      return Optional.of(new Ground.Result(used.name));
    }
    String words = gloss.get().words();
    int place = words.indexOf('{');
    if (place < 0) {
      return words.isEmpty() ? Optional.empty() : Optional.of(Ground.of(words));
    }
    int position = words.charAt(place + 1) - '0';
    return used == this || position >= terms.size()
        ? Optional.empty()
        : Optional.of(
            new Ground.Words(words.substring(0, place), Optional.of(terms.get(position))));
  }
}
