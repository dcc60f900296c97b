package org.hardplus.latex.typing;

import java.util.Set;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.latex.layout.TexSigns;

/** Keeps a paper's names apart from the words that printed formulas use. */
public final class ReservedWords {
  private static final Set<String> PRINTED =
      TexSigns.words(
          "E Pr Var Cov dot norm norm1 norminf transpose trace frobenius outer identity psd"
              + " vec ind sup inf in iff where deriv factorial binom mod sign log2 log10 sigmoid sinh cosh tanh smooth convex subgradient"
              + " strongly_convex lipschitz independent real int nat bit random vector matrix set lemma section at repair");

  private ReservedWords() {}

  public static String avoided(String name) {
    return PRINTED.contains(name) || Scope.isReserved(name)
        ? name + "_"
        : name.startsWith("opaque") ? "_" + name : name;
  }
}
