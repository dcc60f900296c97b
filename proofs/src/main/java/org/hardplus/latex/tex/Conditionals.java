package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tests: TeX's, which end in \fi, and LaTeX's, which take their branches as arguments. */
final class Conditionals {
  /** Commands of packages that are named like a test of TeX's, and have no \fi. */
  private static final Pattern WITHOUT_FI =
      Pattern.compile("\\\\if(f|thenelse|toggle|bool.*|blank|str.*|(def|cs|undef|num|dim).*)");

  private static final Pattern COMPARISON =
      Pattern.compile("(-?[0-9]{1,9}) ?([<=>]) ?(-?[0-9]{1,9})");
  private static final Meaning TRUE = new Meaning.Test(test -> true);
  private static final Meaning FALSE = new Meaning.Test(test -> false);
  private static final String ELSE = "\\else";
  private static final String FI = "\\fi";

  private final Expander expander;
  private final TexArguments arguments;
  private final CommandTable meanings;

  private Conditionals(Expander expander) {
    this.expander = expander;
    this.arguments = expander.arguments;
    this.meanings = expander.meanings;
  }

  static void install(Expander expander) {
    Conditionals conditionals = new Conditionals(expander);
    conditionals.installTests();
    conditionals.installChoices();
  }

  private void installTests() {
    meanings.reserveAll("iftrue", TRUE);
    meanings.reserveAll("iffalse", FALSE);
    meanings.reserveAll("ifmmode", new Meaning.Test(test -> expander.inMath()));
    meanings.reserveAll(
        "ifdefined", new Meaning.Test(test -> meanings.isDefined(arguments.token().text())));
    meanings.reserveAll(
        "ifcsname", new Meaning.Test(test -> meanings.isDefined(Definitions.builtName(expander))));
    meanings.reserveAll(
        "ifx", new Meaning.Test(test -> same(arguments.token(), arguments.token())));
    meanings.reserveAll(
        "if",
        new Meaning.Test(
            test -> {
              TexToken first = expander.unexpandable();
              TexToken second = expander.unexpandable();
              return first.is(second.text())
                  || first.kind() == TexToken.Kind.COMMAND
                      && second.kind() == TexToken.Kind.COMMAND;
            }));
    meanings.reserveAll(
        "ifnum",
        new Meaning.Test(test -> compared(numbers()).orElseGet(() -> expander.undecided(test))));
    meanings.reserveAll("ifdim ifodd ifcase ifcat", new Meaning.Test(expander::undecided));
    meanings.expandable("fi", call -> {});
    meanings.expandable("else", call -> skip(expander, call, false));
    meanings.expandable(
        "unless",
        call -> {
          TexToken test = arguments.token();
          branch(
              expander,
              test,
              meanings.of(test) instanceof Meaning.Test known
                  ? !known.holds().test(test)
                  : !expander.undecided(test));
        });
    meanings.expandable(
        "detokenize",
        call ->
            expander.input.back(
                TexLexer.piece(arguments.word().replaceAll("[\\\\{}%]", "/"), call.place())));
    meanings.primitive(
        "newif", call -> flag(arguments.nonSpace().text().replaceFirst("^\\\\(if)?", "")));
    meanings.primitive(
        "newtoggle newbool newboolean providetoggle provideboolean",
        call -> flag(arguments.word()));
    meanings.primitive("toggletrue booltrue", call -> set(arguments.word(), true));
    meanings.primitive("togglefalse boolfalse", call -> set(arguments.word(), false));
    meanings.primitive(
        "settoggle setbool setboolean",
        call -> set(arguments.word(), arguments.word().equals("true")));
  }

  private void installChoices() {
    choice("iftoggle ifbool", call -> isSet(arguments.word()));
    choice(
        "@ifundefined ifcsundef",
        call ->
            !meanings.isDefined("\\" + TexToken.spell(expander.expanded(arguments.required()))));
    choice("ifdef", call -> meanings.isDefined(arguments.word()));
    choice("ifblank ifstrempty @ifmtarg", call -> arguments.word().isEmpty());
    choice("ifstrequal", call -> arguments.word().equals(arguments.word()));
    choice(
        "ifthenelse",
        call -> holds(arguments.required(), call).orElseGet(() -> expander.undecided(call)));
    choice("IfBooleanTF IfBooleanT IfBooleanF", call -> arguments.word().equals("\\BooleanTrue"));
    choice(
        "IfNoValueTF IfNoValueT IfNoValueF", call -> arguments.word().equals(Definitions.NO_VALUE));
    choice("IfValueTF IfValueT IfValueF", call -> !arguments.word().equals(Definitions.NO_VALUE));
    meanings.primitive(
        "@ifstar @ifnextchar",
        call -> {
          int depth = expander.input.depth();
          String wanted = call.is("\\@ifstar") ? "*" : arguments.word().replace("\\bgroup", "{");
          List<TexToken> yes = arguments.required();
          List<TexToken> no = arguments.required();
          expander.input.expand(
              (call.is("\\@ifstar") ? arguments.takes(wanted) : arguments.sees(wanted)) ? yes : no,
              depth);
        });
  }

  /** A name that ends in T or F alone has only that branch. */
  private void choice(String names, Predicate<TexToken> test) {
    for (String name : names.split(" ")) {
      meanings.expandable(
          name,
          call -> {
            int depth = expander.input.depth();
            boolean holds = test.test(call);
            List<TexToken> yes =
                name.endsWith("F") && !name.endsWith("TF") ? List.of() : arguments.required();
            List<TexToken> no = name.endsWith("T") ? List.of() : arguments.required();
            expander.input.expand(holds ? yes : no, depth);
          });
    }
  }

  private void flag(String name) {
    set(name, false);
    meanings.define(
        "\\" + name + "true", new Meaning.Primitive(false, call -> set(name, true)), true);
    meanings.define(
        "\\" + name + "false", new Meaning.Primitive(false, call -> set(name, false)), true);
  }

  private void set(String name, boolean value) {
    meanings.define("\\if" + name, value ? TRUE : FALSE, false);
  }

  private boolean isSet(String name) {
    return meanings.of("\\if" + name).equals(Optional.of(TRUE));
  }

  /** One test of the ifthen package. */
  private Optional<Boolean> holds(List<TexToken> test, TexToken call) {
    TokenStack words = new TokenStack(call.place());
    words.back(test);
    TexArguments parts = new TexArguments(words);
    boolean negated = parts.takes("\\not") || parts.takes("\\NOT");
    Optional<Boolean> holds =
        switch (parts.nonSpace().text()) {
          case "\\boolean" -> Optional.of(isSet(parts.word()));
          case "\\isempty" -> Optional.of(parts.word().isEmpty());
          case "\\isundefined" -> Optional.of(!meanings.isDefined(parts.word()));
          case "\\equal" ->
              Optional.of(
                  TexToken.spell(expander.expanded(parts.required()))
                      .equals(TexToken.spell(expander.expanded(parts.required()))));
          default -> compared(TexToken.spell(expander.expanded(test)));
        };
    return Stream.of("\\and", "\\or", "\\AND", "\\OR").anyMatch(parts::sees)
        ? Optional.empty()
        : holds.map(value -> value != negated);
  }

  private String numbers() {
    StringBuilder read = new StringBuilder();
    while (read.length() < 30) {
      TexToken token = expander.unexpandable();
      boolean complete = COMPARISON.matcher(read).matches();
      if (token.kind() != TexToken.Kind.DIGIT && (complete || !"<=>- ".contains(token.text()))) {
        if (token.kind() != TexToken.Kind.SPACE) {
          expander.input.back();
        }
        break;
      }
      read.append(token.text().strip());
      // Expanding \else or \fi now would act on a test that is not yet decided.
      if (arguments.sees(ELSE) || arguments.sees(FI)) {
        break;
      }
    }
    return read.toString();
  }

  private static Optional<Boolean> compared(String text) {
    Matcher parts = COMPARISON.matcher(text);
    return parts.matches()
        ? Optional.of(
            Integer.compare(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(3)))
                == "<=>".indexOf(parts.group(2)) - 1)
        : Optional.empty();
  }

  private boolean same(TexToken first, TexToken second) {
    if (meanings.of(first) instanceof Meaning.Macro one
        && meanings.of(second) instanceof Meaning.Macro other) {
      expander.input.spend(one.body().size() + other.body().size());
      return one.parameters().size() == other.parameters().size()
          && TexArguments.texts(one.body()).equals(TexArguments.texts(other.body()));
    }
    return meanings.of(first).equals(meanings.of(second))
        || isUndefined(first) && isUndefined(second);
  }

  private boolean isUndefined(TexToken token) {
    return token.kind() == TexToken.Kind.COMMAND && !meanings.isDefined(token.text());
  }

  /**
   * Whether the token that was just read is a test from TeX or a package that is not known here.
   */
  static boolean isForeign(Expander expander, TexToken token) {
    return token.text().startsWith("\\if")
        && expander.meanings.of(token.text()).isEmpty()
        && !WITHOUT_FI.matcher(token.text()).matches();
  }

  static void branch(Expander expander, TexToken test, boolean holds) {
    if (!holds) {
      skip(expander, test, true);
    }
  }

  private static void skip(Expander expander, TexToken start, boolean stopsAtElse) {
    List<TexToken> skipped = new ArrayList<>();
    CommandTable meanings = expander.meanings;
    int open = 0;
    for (Optional<TexToken> next = expander.input.next();
        next.isPresent();
        next = expander.input.next()) {
      TexToken token = next.get();
      boolean declared = !skipped.isEmpty() && skipped.get(skipped.size() - 1).is("\\newif");
      skipped.add(token);
      if (token.kind() != TexToken.Kind.COMMAND || declared) {
        continue;
      }
      expander.input.spend(20);
      Optional<Meaning> meaning = meanings.of(token.text());
      boolean ends = meaning.equals(meanings.of(FI));
      if (open == 0 && (ends || stopsAtElse && meaning.equals(meanings.of(ELSE)))) {
        return;
      }
      open +=
          ends
              ? -1
              : meanings.of(token) instanceof Meaning.Test || isForeign(expander, token) ? 1 : 0;
      // A test that is left open in a style must not swallow the paper.
      if (expander.input.depth() == 0
          && !token.place().file().equals(start.place().file())
          && start.place().file().matches(".*\\.(sty|cls)")) {
        break;
      }
    }
    expander.input.back(skipped);
    if (!expander.inPreamble()) {
      expander.report(start.place(), start.text() + " has no \\fi");
    }
  }
}
