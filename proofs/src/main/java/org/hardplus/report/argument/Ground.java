package org.hardplus.report.argument;

import java.util.Optional;
import org.hardplus.checker.term.Term;

/** One of the reasons that follow "by". */
public sealed interface Ground {
  Ground ASSUMPTIONS = of("the assumptions");
  Ground HYPOTHESIS = of("the induction hypothesis");

  /** Says that steps are left out. */
  Ground UNTOLD = of("further steps that the certificate has");

  static Ground of(String words) {
    return new Words(words, Optional.empty());
  }

  /** A numbered fact above. */
  record Earlier(int tag) implements Ground {}

  /** A method or a law, such as "the tangent of exp at", and perhaps the term that ends it. */
  record Words(String text, Optional<Term> at) implements Ground {}

  /** A lemma or a cited statement. */
  record Result(String id) implements Ground {}

  /** The definition of a def. */
  record Unfolding(String name) implements Ground {}

  /** A fact that needs no proof of its own. */
  record Evident(Term formula) implements Ground {}
}
