package org.hardplus.run.sharpening;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.TermParser;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.numeric.Valuation;
import org.hardplus.prover.Task;
import org.hardplus.prover.algebra.Folding;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.Outcome;
import org.hardplus.run.Engine;
import org.hardplus.run.diagnosis.ClaimText;

/** Asks about one claim at values of one of its variables. */
final class ValueClaims {
  private static final OptionalLong BRIEF = OptionalLong.of(1_500_000);
  private static final OptionalLong LONG = OptionalLong.of(8_000_000);

  private final Engine engine;
  private final Claim claim;
  private final ClaimText text;
  private final Parameter variable;

  ValueClaims(Engine engine, Claim claim, ClaimText text, Parameter variable) {
    this.engine = engine;
    this.claim = claim;
    this.text = text;
    this.variable = variable;
  }

  boolean isWhole() {
    return !variable.type().equals(Type.REAL);
  }

  /** Enough for most counterexamples, which is all that a bisection needs. */
  Outcome briefly(String value) {
    return decide("_at", at(value), BRIEF);
  }

  Outcome at(Threshold.Side side, String value, Verdict hoped, boolean patiently) {
    return decide(
        "_" + side + (hoped == Verdict.REFUTED ? "_fails" : "_holds"),
        at(value),
        patiently ? OptionalLong.empty() : LONG);
  }

  /** The claim for all values on the inner side of this one. */
  Outcome past(Threshold.Side side, String value) {
    List<String> assumptions =
        new ArrayList<>(List.of(variable.name() + " " + side.inwards + " " + value));
    assumptions.addAll(text.assumptions());
    return decide("_" + side + "_holds", text.withAssumptions(assumptions), LONG);
  }

  /**
   * That the claim is false for every value on the outer side of this one. Mostly one point shows
   * that, the one at which it was refuted nearby.
   */
  Optional<Outcome> failsOutside(
      Threshold.Side side, String value, boolean including, Outcome refuted) {
    ClaimFile file = text.parse("_");
    Statement general = file.claims().get(0).statement();
    Term outside =
        TermParser.parse(
                new Source(
                    "value",
                    variable.name() + " " + side.outwards + (including ? "= " : " ") + value),
                file.scope().with(List.of(variable)))
            .term();
    List<Term> assumptions =
        new ArrayList<>(
            general.assumptions().stream()
                .filter(line -> Set.of(variable.variable()).containsAll(line.variables()))
                .toList());
    assumptions.add(outside);

    Certificate.Counterexample found =
        refuted.certified().orElseThrow().theorem().counterexample().orElseThrow();
    Statement special = refuted.claim().statement();
    // The refutation has shown that the point meets the other assumptions.
    List<Term> varying =
        general.assumptions().stream().filter(line -> line.mentions(variable.variable())).toList();
    Term atThePoint =
        new Valuation(special.variables(), Points.parse(special, found.point()))
            .at(Terms.implies(Terms.all(varying), general.goal()));
    Stream<Term> claimed =
        general.wording().isPresent()
            ? Stream.of(spelledOut(atThePoint))
            : Stream.of(atThePoint, everywhere(general));
    return claimed
        .filter(formula -> Set.of(variable.variable()).containsAll(formula.variables()))
        .map(
            formula ->
                ClaimText.of(new Statement(List.of(variable), assumptions, Op.NOT.of(formula))))
        .map(amended -> decide("_" + side + (including ? "_beyond" : "_exact"), amended, LONG))
        .filter(outcome -> outcome.verdict() == Verdict.PROVED)
        .findFirst();
  }

  private Term everywhere(Statement general) {
    Term formula = Terms.implies(Terms.all(general.assumptions()), general.goal());
    for (int i = general.variables().size() - 1; i >= 0; i--) {
      Parameter other = general.variables().get(i);
      formula =
          other.equals(variable)
              ? formula
              : Terms.bind(
                  Binder.typed(Binder.Kind.FORALL, other.name(), other.type()),
                  other.variable(),
                  formula);
    }
    return formula;
  }

  /**
   * Notation has no spelling for a vector at a point, so its defs and the parser's own names have
   * to go.
   */
  private static Term spelledOut(Term term) {
    return withPlainNames(Folding.of(Formulas.unfolded(term, definition -> true)));
  }

  private static Term withPlainNames(Term term) {
    Head head =
        term.head() instanceof Binder binder
            ? new Binder(
                binder.kind(),
                binder.name().replaceFirst("#.*", ""),
                binder.type(),
                binder.ranged())
            : term.head();
    return Term.of(head, term.arguments().stream().map(ValueClaims::withPlainNames).toList());
  }

  private ClaimText at(String value) {
    return text.withValue(variable.name(), value.matches("[0-9.]+") ? value : "(" + value + ")");
  }

  private Outcome decide(String suffix, ClaimText amended, OptionalLong fuel) {
    return engine.decideAmended(claim, suffix, amended, Task.Aim.VERDICT, fuel);
  }
}
