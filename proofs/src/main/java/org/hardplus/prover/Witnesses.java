package org.hardplus.prover;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.counterexample.PointSearch;
import org.hardplus.prover.counterexample.SampleValues;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.schedule.Schedule;

/** Proves that something exists at a point, by searching for it. */
record Witnesses(Proof proof) {
  /** The function proves what the formula says of a value that the search has found. */
  Optional<Fact> search(Term existential, Function<Term, Optional<Fact>> prover) {
    Binder binder = (Binder) Formulas.core(existential).head();
    Function<Term, Optional<Fact>> at =
        value ->
            prover
                .apply(Formulas.at(existential, value))
                .map(fact -> shown(existential, value, fact));
    if (!binder.type().sort().equals(Sort.function(binder.type().arity()))) {
      return SampleValues.functionals(binder.type().sort()).stream()
          .map(at)
          .flatMap(Optional::stream)
          .findFirst();
    }
    Parameter witness = new Parameter("witness", binder.type());
    Statement about = new Statement(List.of(witness), List.of(), Terms.TRUE);
    Term property = Formulas.at(existential, witness.variable().term());
    return new PointSearch(about.variables(), proof.fuel(), Schedule.Depth.SEARCH)
        .find(List.of(property), found -> at.apply(Points.parse(about, found).get(0)));
  }

  /** The existential formula, given what it says of the value. */
  Fact shown(Term existential, Term value, Fact property) {
    Term denial = Op.NOT.of(existential);
    Fact universal = proof.logic(Formulas.asForall(denial), proof.assume(denial));
    Fact contradiction =
        proof.logic(Terms.FALSE, property, proof.instantiate(universal, List.of(value)));
    return proof.logic(existential, proof.absurd(contradiction, denial));
  }
}
