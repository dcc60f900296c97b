package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that define commands and environments. */
final class Definitions {
  static final String NO_VALUE = "\\NoValue";

  private final Expander expander;
  private final TexArguments arguments;
  private final CommandTable meanings;
  private boolean global;

  private Definitions(Expander expander) {
    this.expander = expander;
    this.arguments = expander.arguments;
    this.meanings = expander.meanings;
  }

  static void install(Expander expander) {
    new Definitions(expander).install();
  }

  private void install() {
    meanings.primitive(
        "newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd",
        call -> {
          arguments.takes("*");
          define(call, name(), new Meaning.Macro(latexParameters(), body()));
        });
    meanings.primitive(
        "NewDocumentCommand RenewDocumentCommand DeclareDocumentCommand ProvideDocumentCommand",
        call -> {
          String name = name();
          Optional<List<Meaning.Parameter>> parameters =
              ParameterLists.specified(arguments.required());
          List<TexToken> body = body();
          parameters.ifPresent(known -> define(call, name, new Meaning.Macro(known, body)));
        });
    meanings.primitive(
        "newcommandx renewcommandx providecommandx",
        call -> {
          arguments.takes("*");
          String name = name();
          List<Meaning.Parameter> parameters =
              ParameterLists.withDefaults(count(), arguments.optional().orElse(List.of()));
          define(call, name, new Meaning.Macro(parameters, body()));
        });
    meanings.primitive("def gdef edef xdef", this::def);
    meanings.primitive(
        "let",
        call -> {
          String name = arguments.nonSpace().text();
          arguments.takes("=");
          define(call, name, meanings.of(arguments.nonSpace()));
        });
    meanings.primitive(
        "NewCommandCopy RenewCommandCopy LetLtxMacro",
        call ->
            define(
                call,
                name(),
                meanings.of(new TexToken(TexToken.Kind.COMMAND, name(), call.place()))));
    meanings.primitive(
        "global",
        call ->
            global =
                Stream.of("\\def", "\\let", "\\edef", "\\long", "\\expandafter")
                    .anyMatch(arguments::sees));
    meanings.primitive(
        "long protected outer protect makeatletter makeatother xspace ignorespaces unskip"
            + " delimsize",
        call -> {});
    meanings.primitive("begingroup", call -> meanings.enter("\\begingroup"));
    meanings.primitive("endgroup", call -> meanings.leave("\\begingroup"));
    meanings.primitive(
        "DeclareMathOperator",
        call -> {
          String operator = arguments.takes("*") ? "\\operatorname*{" : "\\operatorname{";
          define(
              call,
              name(),
              new Meaning.Macro(
                  List.of(),
                  join(
                      List.of(
                          TexLexer.piece(operator, call.place()),
                          body(),
                          TexLexer.piece("}", call.place())))));
        });
    meanings.primitive(
        "DeclarePairedDelimiter DeclarePairedDelimiterX DeclarePairedDelimiterXPP",
        this::pairedDelimiter);
    meanings.primitive("@for @tfor", this::loop);
    meanings.primitive("mbox hbox raisebox scalebox resizebox", this::box);
    installEnvironments();
    installExpandables();
  }

  private void installEnvironments() {
    meanings.primitive(
        "newenvironment renewenvironment",
        call -> {
          arguments.takes("*");
          environment(arguments.word(), latexParameters());
        });
    meanings.primitive(
        "NewDocumentEnvironment RenewDocumentEnvironment",
        call ->
            environment(
                arguments.word(),
                ParameterLists.specified(arguments.required()).orElse(List.of())));
    meanings.primitive("NewEnviron RenewEnviron", this::environmentWithBody);
    meanings.primitive(
        "excludecomment",
        call -> {
          String name = arguments.word();
          meanings.define(
              "\\" + name,
              new Meaning.Primitive(false, begin -> arguments.skipPast(TexArguments.endOf(name))),
              true);
        });
  }

  private void installExpandables() {
    meanings.expandable(
        "csname",
        call -> {
          int depth = expander.input.depth();
          expander.input.expand(
              List.of(new TexToken(TexToken.Kind.COMMAND, builtName(expander), call.place())),
              depth);
        });
    meanings.expandable(
        "expandafter",
        call -> {
          TexToken first = arguments.token();
          if (!expander.expandOnce(arguments.token())) {
            expander.input.back();
          }
          expander.input.back(List.of(first));
        });
    meanings.expandable(
        "ensuremath",
        call -> {
          int depth = expander.input.depth();
          List<TexToken> dollar = TexLexer.piece(expander.inMath() ? "" : "$", call.place());
          List<TexToken> formula = arguments.required();
          expander.input.expand(
              formula.isEmpty() ? formula : join(List.of(dollar, formula, dollar)), depth);
        });
  }

  /** The command that the tokens up to \endcsname spell. */
  static String builtName(Expander expander) {
    return "\\"
        + String.join(
            "",
            TexArguments.texts(
                expander.expanded(expander.arguments.until(List.of("\\endcsname")))));
  }

  /** A box within a formula that holds only a formula is that formula. */
  private void box(TexToken call) {
    int depth = expander.input.depth();
    int sizes = call.is("\\resizebox") ? 2 : call.text().matches(".[mh]box") ? 0 : 1;
    for (int i = 0; i < sizes; i++) {
      arguments.required();
      arguments.optional();
      arguments.optional();
    }
    if (!expander.inMath()) {
      return;
    }
    List<TexToken> content = arguments.required();
    List<TexToken> marks =
        content.stream().filter(token -> token.kind() != TexToken.Kind.SPACE).toList();
    boolean bold = !marks.isEmpty() && marks.get(0).is("\\boldmath");
    List<String> texts = TexArguments.texts(content);
    int first = texts.indexOf("$");
    boolean formula =
        Collections.frequency(texts, "$") == 2
            && marks.get(bold ? 1 : 0).is("$")
            && marks.get(marks.size() - 1).is("$");
    expander.input.expand(
        join(
            List.of(
                TexLexer.piece(!formula ? "\\text{" : bold ? "\\boldsymbol{" : "{", call.place()),
                formula ? content.subList(first + 1, texts.lastIndexOf("$")) : content,
                TexLexer.piece("}", call.place()))),
        depth);
  }

  private void define(TexToken call, String name, Meaning meaning) {
    if (!call.text().regionMatches(true, 1, "provide", 0, 7) || !meanings.isDefined(name)) {
      meanings.define(name, meaning, global || call.is("\\gdef") || call.is("\\xdef"));
    }
    global = false;
  }

  private String name() {
    return arguments.word();
  }

  private List<TexToken> body() {
    return arguments.required().stream().filter(token -> !token.isComment()).toList();
  }

  private int count() {
    String count = arguments.optional().map(TexToken::spell).orElse("0");
    return count.matches("[0-9]") ? Integer.parseInt(count) : 0;
  }

  private List<Meaning.Parameter> latexParameters() {
    List<Meaning.Parameter> parameters =
        new ArrayList<>(Collections.nCopies(count(), Meaning.Parameter.REQUIRED));
    if (!parameters.isEmpty()) {
      arguments
          .optional()
          .ifPresent(
              otherwise -> parameters.set(0, Meaning.Parameter.optional("[", "]", otherwise)));
    }
    return parameters;
  }

  private void def(TexToken call) {
    String name = arguments.nonSpace().text();
    // What stands before the first parameter, and then after each.
    List<List<String>> delimiters = new ArrayList<>();
    delimiters.add(new ArrayList<>());
    for (TexToken token = arguments.token();
        token.kind() != TexToken.Kind.OPEN;
        token = arguments.token()) {
      if (token.kind() == TexToken.Kind.CLOSE || token.is("\\par") && delimiters.size() == 1) {
        expander.input.back();
        throw new TexArguments.Unclosed();
      } else if (!token.is("#")) {
        delimiters.get(delimiters.size() - 1).add(token.text());
      } else if (!arguments.sees("{")) {
        arguments.token();
        delimiters.add(new ArrayList<>());
      }
    }
    expander.input.back();
    List<Meaning.Parameter> parameters = new ArrayList<>();
    for (String text : delimiters.get(0)) {
      parameters.add(
          (place, given, values) -> {
            if (!given.takesAtOnce(text)) {
              throw new TexArguments.Unclosed();
            }
          });
    }
    for (List<String> delimiter : delimiters.subList(1, delimiters.size())) {
      parameters.add(
          delimiter.isEmpty()
              ? Meaning.Parameter.REQUIRED
              : (place, given, values) -> values.add(given.until(delimiter)));
    }
    List<TexToken> body = body();
    define(
        call,
        name,
        new Meaning.Macro(
            parameters, call.is("\\edef") || call.is("\\xdef") ? expander.expanded(body) : body));
  }

  private void pairedDelimiter(TexToken call) {
    boolean framed = call.text().endsWith("PP");
    boolean general = framed || call.text().endsWith("X");
    String name = name();
    List<Meaning.Parameter> parameters =
        new ArrayList<>(List.of(Meaning.Parameter.IGNORED_STAR, Meaning.Parameter.IGNORED_OPTION));
    parameters.addAll(Collections.nCopies(general ? count() : 1, Meaning.Parameter.REQUIRED));
    List<TexToken> before = framed ? body() : List.of();
    List<TexToken> left = sized("\\left", body(), call.place());
    List<TexToken> right = sized("\\right", body(), call.place());
    List<TexToken> after = framed ? body() : List.of();
    List<TexToken> inside = general ? body() : TexLexer.piece("#1", call.place());
    define(
        call,
        name,
        new Meaning.Macro(parameters, join(List.of(before, left, inside, right, after))));
  }

  private static List<TexToken> sized(String size, List<TexToken> delimiter, SourceLine place) {
    return join(List.of(TexLexer.piece(delimiter.isEmpty() ? size + "." : size, place), delimiter));
  }

  private void environment(String name, List<Meaning.Parameter> parameters) {
    meanings.define("\\" + name, new Meaning.Macro(parameters, body()), false);
    meanings.define("\\end" + name, new Meaning.Macro(List.of(), body()), false);
  }

  /** An environment whose whole content is \BODY in its definition. */
  private void environmentWithBody(TexToken call) {
    String name = arguments.word();
    List<Meaning.Parameter> parameters = latexParameters();
    parameters.add((place, given, values) -> values.add(given.until(TexArguments.endOf(name))));
    List<TexToken> content = TexLexer.piece("#" + parameters.size(), call.place());
    List<TexToken> body =
        body().stream()
            .flatMap(token -> token.is("\\BODY") ? content.stream() : Stream.of(token))
            .toList();
    meanings.define("\\end" + name, new Meaning.Macro(List.of(), List.of()), false);
    meanings.define(
        "\\" + name,
        new Meaning.Macro(
            parameters, join(List.of(body, TexLexer.piece("\\end{" + name + "}", call.place())))),
        false);
  }

  /**
   * LaTeX's loops over a list with commas and over tokens, by which papers define whole alphabets.
   */
  private void loop(TexToken call) {
    int depth = expander.input.depth();
    TexToken variable = arguments.nonSpace();
    arguments.until(List.of(":", "="));
    String list = TexToken.spell(expander.expanded(arguments.until(List.of("\\do"))));
    List<TexToken> body = body();
    List<String> items =
        call.is("\\@for")
            ? List.of(list.split(","))
            : TexArguments.texts(TexLexer.piece(list, call.place()));
    List<TexToken> rounds = new ArrayList<>();
    for (String item : items) {
      rounds.addAll(TexLexer.piece("\\def" + variable.text() + "{" + item + "}", call.place()));
      rounds.addAll(body);
      TokenStack.allow(rounds.size());
    }
    expander.input.expand(rounds, depth);
  }

  private static List<TexToken> join(List<List<TexToken>> parts) {
    return parts.stream().flatMap(List::stream).toList();
  }
}
