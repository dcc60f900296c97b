package org.hardplus.latex.tex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives the tokens that are left when macros are expanded and definitions carried out. */
final class Expander {
  /**
   * LaTeX's commands that take their arguments before these are expanded, so that a macro there is
   * one argument however long it is.
   */
  private static final Map<String, Integer> ARGUMENTS = arities();

  final TokenStack input;
  final TexArguments arguments;
  final CommandTable meanings = new CommandTable();
  private final Consumer<Segment.Trouble> troubles;
  private boolean math;
  private boolean preamble;
  private int nested;
  private Optional<TexToken> outermostCall = Optional.empty();
  private boolean beyondUs;

  Expander(SourceLine start, Consumer<Segment.Trouble> troubles) {
    this.input = new TokenStack(start);
    this.arguments = new TexArguments(input);
    this.troubles = troubles;
  }

  private static Map<String, Integer> arities() {
    Map<String, Integer> arities = new HashMap<>();
    for (String name :
        "frac dfrac tfrac cfrac nicefrac sfrac binom dbinom tbinom stackrel overset underset"
            .split(" ")) {
      arities.put("\\" + name, 2);
    }
    for (String name :
        ("sqrt hat widehat tilde widetilde bar overline underline vec dot ddot check breve mathbf mathrm "
                + "mathcal mathbb mathsf mathit mathfrak mathscr boldsymbol bm text underbrace overbrace boxed")
            .split(" ")) {
      arities.put("\\" + name, 1);
    }
    return Map.copyOf(arities);
  }

  boolean inMath() {
    return math;
  }

  void math(boolean on) {
    math = on;
  }

  /** Whether nothing is typeset here. */
  boolean inPreamble() {
    return preamble || input.inPackage();
  }

  void preamble(boolean on) {
    preamble = on;
  }

  Optional<TexToken> next() {
    while (true) {
      Optional<TexToken> next = arguments.passedComment().or(input::next);
      if (next.isEmpty() || next.get().isComment()) {
        return next;
      }
      TexToken token = next.get();
      if (input.depth() == 0) {
        outermostCall = next;
        beyondUs = false;
      }
      try {
        Optional<TexToken> left = carryOut(token);
        if (left.isPresent()) {
          return left;
        }
      } catch (TexArguments.Unclosed unclosed) {
        if (!inPreamble()) {
          report(
              token.place(),
              "an argument of " + token.text() + " is missing, or its braces do not balance");
        }
      } catch (TokenStack.Runaway runaway) {
        TexToken call = outermostCall.orElse(token);
        if (!beyondUs && !input.inPackage()) {
          throw TokenStack.error(
              call.place(), "the macro " + call.text() + " " + runaway.getMessage());
        }
        input.abandonCalls();
        if (!inPreamble()) {
          report(call.place(), "only TeX can expand " + call.text());
        }
      }
    }
  }

  private Optional<TexToken> carryOut(TexToken token) {
    if (token.kind() != TexToken.Kind.COMMAND) {
      return Optional.of(grouped(token));
    }
    if (expandOnce(token)) {
      return Optional.empty();
    }
    Meaning meaning = meanings.of(token);
    if (meaning instanceof Meaning.Primitive primitive) {
      primitive.action().accept(token);
    } else if (meaning instanceof Meaning.Plain plain && !plain.text().equals("\\relax")) {
      // A style's own loops end by counters and boxes, of which nothing is known here.
      beyondUs |= plain.text().indexOf('@') > 0 || plain.text().equals("\\advance");
      braceArguments(ARGUMENTS.getOrDefault(plain.text(), 0));
      return Optional.of(grouped(new TexToken(plain.kind(), plain.text(), token.place())));
    }
    return Optional.empty();
  }

  private TexToken grouped(TexToken token) {
    // In a preamble, braces are mostly the arguments of commands that are not known here.
    if (token.kind() == TexToken.Kind.OPEN && !inPreamble()) {
      meanings.enter("{");
    } else if (token.kind() == TexToken.Kind.CLOSE && !inPreamble()) {
      meanings.leave("{");
    }
    return token;
  }

  /** Replaces the token that was just read by what it stands for, if it can be expanded. */
  boolean expandOnce(TexToken token) {
    if (token.kind() != TexToken.Kind.COMMAND) {
      return false;
    }
    int depth = input.depth();
    Meaning meaning = meanings.of(token);
    try {
      if (++nested > TokenStack.DEPTH) {
        throw new TokenStack.Runaway("nests more than " + TokenStack.DEPTH + " deep");
      }
      if (meaning instanceof Meaning.Macro macro) {
        input.expand(macro.call(token, arguments), depth);
      } else if (meaning instanceof Meaning.Primitive primitive && primitive.expandable()) {
        primitive.action().accept(token);
      } else if (meaning instanceof Meaning.Test test) {
        Conditionals.branch(this, token, test.holds().test(token));
      } else if (Conditionals.isForeign(this, token)) {
        Conditionals.branch(this, token, undecided(token));
      } else {
        return false;
      }
      return true;
    } finally {
      nested--;
    }
  }

  /** The next token that cannot be expanded. */
  TexToken unexpandable() {
    TexToken token = arguments.token();
    while (expandOnce(token)) {
      token = arguments.token();
    }
    return token;
  }

  /** These tokens with their macros expanded, and nothing else carried out. */
  List<TexToken> expanded(List<TexToken> tokens) {
    return each(
        tokens,
        token ->
            expandOnce(token)
                ? Optional.empty()
                : Optional.of(token.is("\\noexpand") ? arguments.token() : token));
  }

  /** What the tokens of a %hp comment come to in a formula. A fault in them is an error. */
  List<TexToken> annotation(List<TexToken> tokens, SourceLine place) {
    boolean outer = math;
    math = true;
    try {
      return each(
          tokens,
          token -> token.is("\\begin") || token.is("\\end") ? Optional.of(token) : carryOut(token));
    } catch (TexArguments.Unclosed unclosed) {
      throw TokenStack.error(
          place, "in this %hp comment, a macro lacks an argument or braces do not balance");
    } catch (TokenStack.Runaway runaway) {
      throw TokenStack.error(place, "a macro of this %hp comment " + runaway.getMessage());
    } finally {
      math = outer;
    }
  }

  private List<TexToken> each(List<TexToken> tokens, Function<TexToken, Optional<TexToken>> step) {
    return input.apart(
        tokens,
        () -> {
          List<TexToken> result = new ArrayList<>();
          for (Optional<TexToken> next = input.next(); next.isPresent(); next = input.next()) {
            next.filter(token -> !token.isComment()).flatMap(step).ifPresent(result::add);
          }
          return List.copyOf(result);
        });
  }

  private void braceArguments(int count) {
    List<TexToken> read = new ArrayList<>();
    int open = 0;
    int seen = 0;
    // A brace that is never closed is the display's to report, so the look ahead is bounded.
    while (seen < count && read.size() < 2000) {
      Optional<TexToken> next = input.next();
      if (next.isEmpty()) {
        break;
      }
      TexToken token = next.get();
      if (open == 0 && token.kind() == TexToken.Kind.OPEN && seen == count - 1) {
        input.back();
        break;
      }
      if (open == 0
          && meanings.of(token) instanceof Meaning.Macro macro
          && macro.parameters().isEmpty()) {
        read.addAll(
            List.of(
                new TexToken(TexToken.Kind.OPEN, "{", token.place()),
                token,
                new TexToken(TexToken.Kind.CLOSE, "}", token.place())));
      } else {
        read.add(token);
      }
      open += token.nesting();
      seen += open <= 0 && token.kind() != TexToken.Kind.SPACE && !token.isComment() ? 1 : 0;
    }
    if (!read.isEmpty()) {
      input.back(read);
    }
  }

  /** Takes a test that only TeX could decide as false. A formula that depends on it is lost. */
  boolean undecided(TexToken test) {
    beyondUs = true;
    if (math) {
      report(test.place(), "only TeX can decide " + test.text());
    }
    return false;
  }

  void report(SourceLine place, String cause) {
    troubles.accept(new Segment.Trouble(place, cause, Optional.empty()));
  }
}
