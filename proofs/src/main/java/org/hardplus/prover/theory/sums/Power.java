package org.hardplus.prover.theory.sums;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.checker.term.Op;
import org.hardplus.exact.Polynomial;
import org.hardplus.prover.search.Branch;

/** An atom that is a power with a whole exponent. */
record Power(int atom, Polynomial base, Polynomial exponent, int generation) {
  static List<Power> on(Branch branch) {
    List<Power> powers = new ArrayList<>();
    for (int atom : branch.atoms().of(Op.POWER)) {
      List<Polynomial> parts = branch.proof().atoms().arguments(atom);
      if (!parts.get(1).isConstant() && branch.arithmetic().integers().covers(parts.get(1))) {
        powers.add(new Power(atom, parts.get(0), parts.get(1), branch.atoms().generation(atom)));
      }
    }
    return powers;
  }

  Polynomial value() {
    return Polynomial.variable(atom);
  }
}
