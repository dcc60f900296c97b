package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The notations in which packages describe the parameters of a macro. */
final class ParameterLists {
  private static final SourceLine NOWHERE = new SourceLine("", 1);

  private ParameterLists() {}

  /** The parameters of \NewDocumentCommand, if all are of the usual kinds. */
  static Optional<List<Meaning.Parameter>> specified(List<TexToken> specification) {
    TokenStack letters = new TokenStack(NOWHERE);
    letters.back(specification);
    TexArguments details = new TexArguments(letters);
    List<TexToken> none = TexLexer.piece(Definitions.NO_VALUE, NOWHERE);
    List<Meaning.Parameter> parameters = new ArrayList<>();
    for (Optional<TexToken> next = letters.next(); next.isPresent(); next = letters.next()) {
      switch (next.get().text()) {
        case " ", "+", "!" -> {}
        case "m" -> parameters.add(Meaning.Parameter.REQUIRED);
        case "o" -> parameters.add(Meaning.Parameter.optional("[", "]", none));
        case "O" -> parameters.add(Meaning.Parameter.optional("[", "]", details.required()));
        case "g" -> parameters.add(Meaning.Parameter.optional("{", "}", none));
        case "s" ->
            parameters.add(
                (place, arguments, values) ->
                    values.add(
                        TexLexer.piece(
                            arguments.takes("*") ? "\\BooleanTrue" : "\\BooleanFalse", place)));
        default -> {
          return Optional.empty();
        }
      }
    }
    return Optional.of(parameters);
  }

  /** Those of \newcommandx, where an item such as "2=x" makes the second one optional. */
  static List<Meaning.Parameter> withDefaults(int count, List<TexToken> defaults) {
    List<Meaning.Parameter> parameters =
        new ArrayList<>(Collections.nCopies(count, Meaning.Parameter.REQUIRED));
    TokenStack items = new TokenStack(NOWHERE);
    items.back(TexLexer.piece(",", NOWHERE));
    items.back(defaults);
    TexArguments list = new TexArguments(items);
    for (Optional<TexToken> next = items.next(); next.isPresent(); next = items.next()) {
      int position = "123456789".indexOf(next.get().text());
      if (position >= 0 && position < count) {
        list.takes("=");
        parameters.set(position, Meaning.Parameter.optional("[", "]", list.until(List.of(","))));
      }
    }
    return parameters;
  }
}
