package org.hardplus.report.argument;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;
import org.hardplus.report.reading.Notion;

/** Tells which facts a reader takes without proof. */
final class Routines {
  /** The sign of a square as short as ‖g(x)‖² goes without saying. */
  private static final int SQUARED_NAME_SYMBOLS = 7;

  private static final int SMALL_SYMBOLS = 9;
  private static final int EVIDENT_SYMBOLS = 20;
  private static final int WRITTEN_SYMBOLS = 45;

  private final Tidier tidier;

  /** What the proof of a fact draws on. */
  private static final class Usage {
    final Set<Ground> laws = new LinkedHashSet<>();
    Glossary.Role most = Glossary.Role.QUIET;
    boolean assumesEquation;

    /** Whether it uses an assumption about all indices or all outcomes. */
    boolean assumesLaw;

    void note(Glossary.Role role) {
      most = role.compareTo(most) > 0 ? role : most;
    }
  }

  Routines(Tidier tidier) {
    this.tidier = tidier;
  }

  /** The formula as a routine fact, if it is a short one whose sign shows at a glance. */
  Optional<Deduction> evident(Term formula, Knowledge known) {
    return formula.size() <= 3 * EVIDENT_SYMBOLS
            && known.evidence().shows(formula)
            && tidier.of(formula).size() <= EVIDENT_SYMBOLS
        ? routine(formula, Set.of(), true)
        : Optional.empty();
  }

  /** The formula as a routine fact, if its proof, which ends in the step, uses nothing of note. */
  Optional<Deduction> of(Term formula, Inference step, Knowledge known) {
    Term plain = Formulas.positive(formula);
    if (isIdentity(plain) || (isAboutTypes(plain) && !plain.is(Op.UNEQUAL))) {
      return routine(formula, Set.of(), false);
    }
    if (tidier.isSignOfSquares(formula)) {
      return routine(formula, Set.of(), tidier.size(tidier.of(formula)) > SQUARED_NAME_SYMBOLS);
    }
    return evident(formula, known)
        .or(() -> rearrangement(formula, step, known))
        .or(() -> byUsage(formula, usage(step, known)));
  }

  /**
   * The formula as a routine fact, if it is an identity that only rearranges sums or expectations.
   */
  Optional<Deduction> rearrangement(Term formula, Inference step, Knowledge known) {
    if (!tidier.isInNotation() || !isEquation(formula)) {
      return Optional.empty();
    }
    Usage usage = usage(step, known);
    return usage.most.compareTo(Glossary.Role.UNWRITTEN) <= 0
            && !usage.assumesEquation
            && !usage.assumesLaw
            && !usage.laws.isEmpty()
        ? routine(formula, usage.laws, false)
        : Optional.empty();
  }

  private static boolean isEquation(Term formula) {
    return formula.is(Binder.Kind.FORALL) || formula.is(Op.IMPLIES)
        ? isEquation(formula.body())
        : Formulas.positive(formula).is(Op.EQUAL);
  }

  private static Optional<Deduction> routine(Term formula, Set<Ground> laws, boolean written) {
    return Optional.of(new Deduction.Routine(formula, laws, written));
  }

  private boolean isIdentity(Term formula) {
    if (formula.isRelation()
        && tidier.withPlainValues(tidier.normalizer.difference(formula)).isConstant()) {
      return true;
    }
    return formula.is(Binder.Kind.FORALL)
        ? isIdentity(formula.body())
        : formula.is(Op.EQUAL) && tidier.isRationalIdentity(formula);
  }

  private Optional<Deduction> byUsage(Term formula, Usage usage) {
    Term plain = Formulas.positive(formula);
    Set<Ground> laws = usage.laws;
    if (usage.most == Glossary.Role.KEY) {
      return Optional.empty();
    } else if (plain.is(Op.UNEQUAL)) {
      return routine(formula, Set.of(), false);
    } else if (!plain.hasVariables()) {
      return routine(formula, laws, plain.isRelation() && isWritable(plain));
    } else if (!plain.is(Op.EQUAL)) {
      if (plain.is(Op.IMPLIES) && laws.contains(Glossary.words("intervals"))) {
        return routine(formula, laws, false);
      }
      return isSmall(plain, !laws.isEmpty())
          ? routine(formula, laws, plain.isRelation())
          : Optional.empty();
    }
    Glossary.forEquation(laws);
    boolean assumes = usage.assumesEquation || (usage.assumesLaw && tidier.isInNotation());
    boolean unwritten = usage.most == Glossary.Role.UNWRITTEN && !assumes;
    boolean written = !unwritten && isWritable(plain);
    if (assumes && (!written || !usage.assumesEquation)) {
      laws.add(Ground.ASSUMPTIONS);
    }
    return routine(formula, laws, written);
  }

  private boolean isWritable(Term relation) {
    return tidier.size(tidier.of(relation)) <= WRITTEN_SYMBOLS
        && !Tidier.hasLongNumber(relation)
        && Formulas.find(relation, part -> part.is(Op.IF) && !Notions.isCut(part)).isEmpty();
  }

  private Usage usage(Inference last, Knowledge known) {
    Usage usage = new Usage();
    Predicate<Inference> silent =
        step ->
            step != last && (step.formula.is(Op.INTEGER) || known.evidence().shows(step.formula));
    for (Inference step : last.ancestry(each -> !isAssumed(each, known) && !silent.test(each))) {
      if (isAssumed(step, known)) {
        Deduction fact = known.fact(step.formula).orElseThrow();
        if (fact instanceof Deduction.Routine routine) {
          usage.laws.addAll(routine.laws());
          usage.note(
              routine.laws().isEmpty()
                  ? Glossary.Role.QUIET
                  : tidier.isInNotation()
                          && !routine.written()
                          && !routine.laws().contains(Ground.ASSUMPTIONS)
                      ? Glossary.Role.UNWRITTEN
                      : Glossary.Role.LAW);
        } else if (!(fact instanceof Deduction.Given given) || given.ground().isPresent()) {
          usage.note(Glossary.Role.KEY);
        }
        usage.assumesLaw |=
            fact instanceof Deduction.Given
                && step.formula.is(Binder.Kind.FORALL)
                && !isAboutTypes(step.formula);
        usage.assumesEquation |= step.formula.is(Op.EQUAL) && step.formula.hasVariables();
      } else if (!silent.test(step)) {
        usage.note(step.role());
        step.ground()
            .filter(ground -> step.role() != Glossary.Role.QUIET)
            .ifPresent(usage.laws::add);
      }
    }
    return usage;
  }

  private static boolean isAssumed(Inference step, Knowledge known) {
    return known
        .fact(step.formula)
        .filter(
            fact ->
                fact instanceof Deduction.Given
                    || step.rule == Rule.ASSUME
                    || fact.formula().is(Op.TRUE))
        .isPresent();
  }

  /** That something is an integer, is not 0 or exists, which only the kernel has to be told. */
  private static boolean isAboutTypes(Term formula) {
    if (formula.is(Binder.Kind.FORALL) || formula.is(Op.IMPLIES)) {
      return isAboutTypes(Formulas.positive(formula.body()));
    } else if (formula.is(Op.AND)) {
      return formula.arguments().stream().allMatch(Routines::isAboutTypes);
    } else if (formula.is(Op.OR)) {
      return formula.arguments().stream().anyMatch(Routines::isAboutTypes);
    }
    return formula.is(Op.INTEGER)
        || formula.is(Op.UNEQUAL)
        || Notion.isCalled(formula.head(), "has_sup")
        || Notion.isCalled(formula.head(), "is_expectation")
        || (formula.isRelation() && formula.mentions(Background.FINITE.variable()));
  }

  /** A product that only the assumptions give a sign is not small, as it needs its factors. */
  private boolean isSmall(Term formula, boolean byLaws) {
    if (formula.is(Binder.Kind.FORALL) || formula.is(Op.IMPLIES)) {
      return isSmall(Formulas.positive(formula.body()), byLaws);
    } else if (formula.is(Op.AND)) {
      return formula.arguments().stream()
          .allMatch(part -> isAboutTypes(part) || isSmall(part, byLaws));
    }
    if (!formula.isRelation()) {
      return false;
    }
    Polynomial difference = tidier.normalizer.difference(formula);
    return (difference.size() == 1 && !byLaws)
        || ((byLaws
                || (difference.degree() <= 1
                    && Formulas.find(
                            tidier.of(formula),
                            part -> part.is(Op.DIVIDE) && part.body().hasVariables())
                        .isEmpty()))
            && tidier.of(formula).size() <= SMALL_SYMBOLS);
  }
}
