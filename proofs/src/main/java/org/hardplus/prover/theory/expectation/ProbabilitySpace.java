package org.hardplus.prover.theory.expectation;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Fact;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.proof.Proof;
import org.hardplus.prover.proof.Standard;
import org.hardplus.prover.search.Branch;

/**
 * The expectation that a branch speaks of.
 *
 * @param finite positive at the functions of the outcome that have an expectation
 * @param laws that the two obey the laws of expectation
 */
record ProbabilitySpace(Proof proof, Head.Variable mean, Head.Variable finite, Fact laws) {
  private static final Set<Standard> LEMMAS =
      EnumSet.range(Standard.MEAN_LINEAR, Standard.MEAN_OF_MAXIMUM);

  /** There is none while the library about it is being proved. */
  static Optional<ProbabilitySpace> of(Branch branch) {
    Proof proof = branch.proof();
    for (Fact fact : branch.predicates()) {
      Term call = fact.formula();
      if (Notions.is(call.head(), "is_expectation")
          && LEMMAS.stream().allMatch(proof.lemmas()::has)
          && Terms.plainHead(call.argument(0)).orElse(Op.FALSE) instanceof Head.Variable mean
          && Terms.plainHead(call.argument(1)).orElse(Op.FALSE) instanceof Head.Variable finite) {
        return Optional.of(new ProbabilitySpace(proof, mean, finite, fact));
      }
    }
    return Optional.empty();
  }

  Term mean(Term function) {
    return Term.of(mean, List.of(function));
  }

  Term exists(Term function) {
    return Op.GREATER.of(Term.of(finite, List.of(function)), Terms.ZERO);
  }

  boolean isMean(int atom) {
    return proof.atoms().head(atom).equals(mean);
  }

  boolean hasMean(int atom) {
    return proof.atoms().term(atom).mentions(mean);
  }

  /** A lemma whose first two variables are those of the space: its conditions imply its goal. */
  Fact instance(Standard lemma, Term... values) {
    return proof
        .lemmas()
        .standard(
            lemma,
            Stream.concat(Stream.of(mean.term(), finite.term()), Stream.of(values))
                .toArray(Term[]::new))
        .orElseThrow();
  }
}
