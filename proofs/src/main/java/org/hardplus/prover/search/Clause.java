package org.hardplus.prover.search;

import java.util.List;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Fact;

/** Facts from which it follows by logic that one of the options holds. */
public record Clause(List<Fact> reasons, List<Term> options, Origin origin) {}
