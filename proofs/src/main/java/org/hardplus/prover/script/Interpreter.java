package org.hardplus.prover.script;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.search.linear.LinearArithmetic;

/** Turns the moves of a script into kernel steps. */
public final class Interpreter {
  private final Steps steps;
  private final Proof proof;

  /** A goal that was shown, and the facts that were in force at the end of its block. */
  public record Outcome(Fact fact, Context reached) {}

  public Interpreter(Steps steps) {
    this.steps = steps;
    this.proof = steps.proof();
  }

  public Outcome run(Script.Block block, Term goal, Context context) {
    // A goal with no variables may yield to evaluation, but not once its quantifiers are opened.
    boolean evaluable = !goal.hasVariables() && block.moves().stream().allMatch(Interpreter::opens);
    return (evaluable ? proof.evaluate(goal, Evaluator.MAX_WORK) : Optional.<Fact>empty())
        .map(fact -> new Outcome(fact, context))
        .orElseGet(() -> new Run(block).from(0, goal, context));
  }

  private static boolean opens(Script.Move move) {
    return move instanceof Script.Fix
        || move instanceof Script.Suppose
        || move instanceof Script.Open;
  }

  private Fact justify(Script.Justification justification, Term goal, Context context) {
    return justification instanceof Script.Hints hints
        ? steps.close(goal, context, hints, false)
        : run((Script.Block) justification, goal, context).fact();
  }

  private Fact have(Script.Have have, String keyword, Context context) {
    return proof.label(
        (keyword + " " + have.name()).strip(),
        have.formula(),
        justify(have.justification(), have.formula(), context));
  }

  private Fact calc(Script.Calc calc, Context context) {
    LinearArithmetic links = new LinearArithmetic(proof);
    Term denial = Op.NOT.of(calc.conclusion());
    Constraint denied = Constraint.of(proof, proof.assume(denial)).orElseThrow();
    Optional<Constraint> absurd = Optional.empty();
    for (Script.Have link : calc.links()) {
      Constraint shown = Constraint.of(proof, have(link, "link", context)).orElseThrow();
      absurd = absurd.or(() -> links.add(shown));
    }
    Fact falsehood = absurd.or(() -> links.refute(denied)).orElseThrow().contradiction(proof);
    return proof.label(
        ("calc " + calc.name()).strip(), calc.conclusion(), proof.absurd(falsehood, denial));
  }

  /** The moves of one block. Each that changes the goal hands the rest of the block on. */
  private final class Run {
    private final Script.Block block;

    Run(Script.Block block) {
      this.block = block;
    }

    Outcome from(int first, Term goal, Context given) {
      Context context = given;
      for (int position = first; position < block.moves().size(); position++) {
        Script.Move move = block.moves().get(position);
        if (move instanceof Script.Have have) {
          context = context.with(have.name(), have(have, "have", context));
        } else if (move instanceof Script.Calc calc) {
          context = context.with(calc.name(), calc(calc, context));
        } else {
          Outcome outcome = reduce(move, position + 1, goal, context);
          return new Outcome(proof.logic(goal, outcome.fact()), outcome.reached());
        }
      }
      return new Outcome(steps.close(goal, context, block.finish(), false), context);
    }

    private Outcome reduce(Script.Move move, int next, Term goal, Context context) {
      if (move instanceof Script.Fix fix) {
        proof.reserve(fix.variable().name());
        Outcome rest = from(next, Formulas.at(goal, fix.variable().term()), context);
        return then(rest, proof.generalize(rest.fact(), fix.variable()));
      } else if (move instanceof Script.Suppose) {
        Outcome rest = from(next, goal.body(), context.assuming(proof, "", goal.argument(0)));
        return then(rest, proof.discharge(rest.fact(), List.of(goal.argument(0))));
      } else if (move instanceof Script.Open) {
        Fact equivalence = proof.unfolding(goal, goal);
        Outcome rest = from(next, equivalence.formula().argument(0).body(), context);
        return then(rest, proof.logic(goal, rest.fact(), equivalence));
      } else if (move instanceof Script.Case split) {
        Fact ifTrue =
            proof.label(
                "case",
                goal,
                justify(
                    split.justification(), goal, context.assuming(proof, "", split.condition())));
        Outcome rest = from(next, goal, context.assuming(proof, "", Terms.not(split.condition())));
        return then(
            rest,
            proof.byCases(
                goal, split.condition(), ifTrue, proof.label("otherwise", goal, rest.fact())));
      } else if (move instanceof Script.Contradiction) {
        Outcome rest = from(next, Terms.FALSE, context.assuming(proof, "", Op.NOT.of(goal)));
        return then(
            rest,
            proof.label("by contradiction", goal, proof.absurd(rest.fact(), Op.NOT.of(goal))));
      } else if (move instanceof Script.Witness witness) {
        return witness(witness, next, goal, context);
      } else if (move instanceof Script.Obtain obtain) {
        Fact existential = justify(obtain.justification(), existence(obtain, 0), context);
        return obtain(
            obtain,
            0,
            proof.label("obtain", existential.formula(), existential),
            next,
            goal,
            context);
      }
      return induct((Script.Induct) move, next, goal, context);
    }

    private Outcome then(Outcome rest, Fact fact) {
      return new Outcome(fact, rest.reached());
    }

    private Outcome witness(Script.Witness witness, int next, Term goal, Context context) {
      if (!goal.is(Binder.Kind.EXISTS)) {
        throw witness
            .place()
            .error("a witness needs a goal that starts with exists, but the goal is " + goal);
      }
      Sort wanted = ((Binder) goal.head()).type().sort();
      if (!witness.value().sort().equals(wanted)) {
        throw witness.place().error("expected " + wanted + ", but found " + witness.value().sort());
      }
      Term guard = Formulas.guardAt(goal, witness.value());
      Outcome rest =
          from(next, Substitution.instantiate(goal.body(), List.of(witness.value())), context);
      Fact typed =
          steps.close(
              guard,
              rest.reached().restingOn(Set.copyOf(context.assumptions())),
              Script.Hints.none(witness.place()),
              false);
      Term denial = Op.NOT.of(goal);
      Fact never = proof.logic(Formulas.asForall(denial), proof.assume(denial));
      Fact falsehood =
          proof.logic(
              Terms.FALSE, proof.instantiate(never, List.of(witness.value())), typed, rest.fact());
      return then(rest, proof.absurd(falsehood, denial));
    }

    /** That the variables from this position on exist. */
    private Term existence(Script.Obtain obtain, int position) {
      if (position == obtain.variables().size()) {
        return obtain.property();
      }
      Parameter variable = obtain.variables().get(position);
      return Terms.bind(
          Binder.typed(Binder.Kind.EXISTS, variable.name(), variable.type()),
          variable.variable(),
          existence(obtain, position + 1));
    }

    /** Each variable's type is assumed apart from the rest, so that every later step sees it. */
    private Outcome obtain(
        Script.Obtain obtain,
        int position,
        Fact existential,
        int next,
        Term goal,
        Context context) {
      Parameter declared = obtain.variables().get(position);
      Head.Variable variable = declared.variable();
      proof.reserve(variable.name());
      Term guard = declared.type().contains(variable.term());
      Term body = existence(obtain, position + 1);
      Context typed = guard.is(Op.TRUE) ? context : context.assuming(proof, "", guard);
      Outcome rest =
          position + 1 == obtain.variables().size()
              ? from(next, goal, typed.assuming(proof, obtain.name(), body))
              : obtain(obtain, position + 1, proof.assume(body), next, goal, typed);
      Term property = Formulas.at(existential.formula(), variable.term());
      Fact shown =
          proof.logic(
              goal, proof.discharge(rest.fact(), List.of(guard, body)), proof.assume(property));
      return then(rest, proof.forgetWitness(shown, existential, variable, property));
    }

    private Outcome induct(Script.Induct induct, int next, Term goal, Context context) {
      Induction induction =
          new Induction(
              proof,
              context,
              goal,
              induct.variable(),
              induct.start(),
              induct.downward(),
              induct.general());
      Fact isInteger =
          steps.close(
              Op.INTEGER.of(induct.variable().term()),
              context,
              Script.Hints.none(induct.place()),
              false);
      Fact base =
          proof.label("base case", goal, justify(induct.base(), goal, induction.baseCase()));
      Outcome rest = from(next, goal, induction.stepCase());
      Fact step = proof.label("induction step", goal, rest.fact());
      return then(
          rest, proof.label("by induction", goal, induction.conclude(base, step, isInteger)));
    }
  }
}
