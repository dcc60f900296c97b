package org.hardplus.checker.syntax;

import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Help for those who type claims, as a service that the checker's own jar does without. It can
 * refuse a text or word a refusal, but has no say in what a text means.
 */
public interface Advice {
  Optional<Advice> INSTALLED =
      ServiceLoader.load(Advice.class, Advice.class.getClassLoader()).findFirst();

  /** Throws a {@link SourceError} where the text would parse, but hardly as it was meant. */
  void screen(Source typed);

  /** The reason to show for a mistake at this offset, given the parser's own. */
  String reword(String text, int offset, String reason);
}
