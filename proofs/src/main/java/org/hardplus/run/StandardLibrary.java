package org.hardplus.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.ClaimFile;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.prover.proof.Notions;

/**
 * The files whose lemmas a claim may use with no import, each after its own imports. Reading them
 * all takes longer than most proofs, so a claim about plain numbers gets only the first of them.
 */
public record StandardLibrary(
    Supplier<List<ClaimFile>> forNumbers, Supplier<List<ClaimFile>> whole) {
  public static final StandardLibrary BUNDLED =
      new StandardLibrary(() -> Loader.library("std.numbers").withImports(), Library::standard);

  /** Reads the files for numbers now. The loader keeps them for when they are asked for. */
  public void readStart() {
    List<ClaimFile> unused = forNumbers.get();
  }

  public void readWhole() {
    List<ClaimFile> unused = whole.get();
  }

  /** Only a bundled claim has a dot in its id, until a run gives prefixes. */
  static boolean has(Claim claim) {
    return claim.id().startsWith("std.");
  }

  /** A script may name any lemma, and all further lemmas are about some other notion. */
  static boolean isAboutNumbers(Claim claim) {
    Deque<Term> left = new ArrayDeque<>(claim.statement().conditions());
    Set<Head> seen = new HashSet<>();
    boolean plain = claim.script().isEmpty();
    while (plain && !left.isEmpty()) {
      Term term = left.pop();
      left.addAll(term.arguments());
      if (term.head() instanceof Definition definition) {
        plain = !Notions.isOfPrelude(definition);
        if (seen.add(definition)) {
          left.add(definition.body());
        }
      } else {
        plain =
            term.head() instanceof Op
                ? !term.is(Op.SUP) && !term.is(Op.IF)
                : term.arguments().isEmpty();
      }
    }
    return plain;
  }
}
