package org.hardplus.solver;

import java.util.List;
import org.hardplus.checker.term.Term;
import org.hardplus.derive.Fact;

/** Facts from which it follows by logic that one of the options holds. */
public record Clause(List<Fact> reasons, List<Term> options, Origin origin) {}
