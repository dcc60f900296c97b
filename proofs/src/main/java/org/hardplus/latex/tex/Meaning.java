package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a command stands for. */
sealed interface Meaning {
  /** A token that is passed on as it is, whatever its name may come to mean. */
  record Plain(TexToken.Kind kind, String text) implements Meaning {}

  /** Something that is carried out here. An expandable one also works within a name or a test. */
  record Primitive(boolean expandable, Consumer<TexToken> action) implements Meaning {}

  /** The start of an \if ... \fi. */
  record Test(Predicate<TexToken> holds) implements Meaning {}

  /** In the body, #1 stands for the first argument and ## for #. */
  record Macro(List<Parameter> parameters, List<TexToken> body) implements Meaning {
    List<TexToken> call(TexToken call, TexArguments arguments) {
      List<List<TexToken>> values = new ArrayList<>();
      for (Parameter parameter : parameters) {
        parameter.read(call.place(), arguments, values);
      }
      return substitute(body, values, call.place());
    }

    private static List<TexToken> substitute(
        List<TexToken> body, List<List<TexToken>> values, SourceLine place) {
      List<TexToken> result = new ArrayList<>();
      for (int i = 0; i < body.size(); i++) {
        boolean marked = body.get(i).is("#") && i + 1 < body.size();
        int number = marked ? "123456789".indexOf(body.get(i + 1).text()) : -1;
        if (number >= 0 && number < values.size()) {
          result.addAll(values.get(number));
          TokenStack.allow(result.size());
          i++;
        } else {
          result.add(body.get(i).at(place));
          i += marked && body.get(i + 1).is("#") ? 1 : 0;
        }
      }
      return result;
    }
  }

  /** A part of the way in which a macro is called. */
  @FunctionalInterface
  interface Parameter {
    Parameter REQUIRED = (place, arguments, values) -> values.add(arguments.required());
    Parameter IGNORED_OPTION = (place, arguments, values) -> arguments.optional();
    Parameter IGNORED_STAR = (place, arguments, values) -> arguments.takes("*");

    void read(SourceLine place, TexArguments arguments, List<List<TexToken>> values);

    static Parameter optional(String open, String close, List<TexToken> otherwise) {
      return (place, arguments, values) ->
          values.add(
              arguments
                  .between(open, close)
                  .orElseGet(() -> otherwise.stream().map(token -> token.at(place)).toList()));
    }
  }
}
