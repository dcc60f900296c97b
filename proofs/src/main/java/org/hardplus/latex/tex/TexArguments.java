package org.hardplus.latex.tex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Reads what follows a command, without expanding it. */
final class TexArguments {
  /** An argument that is missing or never ends. What was read in search of it has been put back. */
  static final class Unclosed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unclosed() {
      super("", null, false, false);
    }
  }

  private final TokenStack input;
  private final Deque<TexToken> passedComments = new ArrayDeque<>();
  private List<String> fence = List.of();

  TexArguments(TokenStack input) {
    this.input = input;
  }

  /** No argument may run over these tokens, which end the display that is being read. */
  void fence(List<String> texts) {
    fence = texts;
  }

  /** A %hp comment that stood between a command and its argument. */
  Optional<TexToken> passedComment() {
    return Optional.ofNullable(passedComments.poll());
  }

  TexToken token() {
    return input.next().orElseThrow(Unclosed::new);
  }

  TexToken nonSpace() {
    TexToken token = token();
    while (token.kind() == TexToken.Kind.SPACE || token.isComment()) {
      if (token.isComment()) {
        passedComments.add(token);
      }
      token = token();
    }
    return token;
  }

  /** Whether this comes next, spaces apart. Nothing is taken. */
  boolean sees(String text) {
    Optional<TexToken> first = input.next();
    if (first.isEmpty()) {
      return false;
    }
    if (first.get().kind() != TexToken.Kind.SPACE) {
      input.back();
      return first.get().is(text);
    }
    Optional<TexToken> second = input.next();
    second.ifPresent(token -> input.back());
    boolean seen = second.isPresent() && second.get().is(text);
    if (!seen) {
      input.back(List.of(first.get()));
    }
    return seen;
  }

  boolean takes(String text) {
    boolean seen = sees(text);
    if (seen) {
      token();
    }
    return seen;
  }

  /** Takes this if it is the very next token. */
  boolean takesAtOnce(String text) {
    Optional<TexToken> next = input.next();
    if (next.isPresent() && !next.get().is(text)) {
      input.back();
      return false;
    }
    return next.isPresent();
  }

  /** One token, or a group without its braces. */
  List<TexToken> required() {
    TexToken first = nonSpace();
    if (first.kind() == TexToken.Kind.CLOSE || fence.size() > 0 && first.is(fence.get(0))) {
      input.back();
      throw new Unclosed();
    }
    return first.kind() == TexToken.Kind.OPEN ? scan(List.of("}")) : List.of(first);
  }

  String word() {
    return TexToken.spell(required());
  }

  Optional<List<TexToken>> optional() {
    return between("[", "]");
  }

  Optional<List<TexToken>> between(String open, String close) {
    return takes(open) ? Optional.of(until(List.of(close))) : Optional.empty();
  }

  /** All up to a delimiter outside braces. As in TeX, braces around the whole of it are removed. */
  List<TexToken> until(List<String> delimiter) {
    List<TexToken> tokens = scan(delimiter);
    int open = 0;
    for (int i = 0; i < tokens.size(); i++) {
      open += tokens.get(i).nesting();
      if (open == 0) {
        return i > 0 && i == tokens.size() - 1 ? tokens.subList(1, i) : tokens;
      }
    }
    return tokens;
  }

  private List<TexToken> scan(List<String> delimiter) {
    List<TexToken> tokens = new ArrayList<>();
    int open = 0;
    for (Optional<TexToken> next = input.next(); next.isPresent(); next = input.next()) {
      tokens.add(next.get());
      open += next.get().nesting();
      if (open <= 0 && (open < 0) == delimiter.get(0).equals("}") && endsWith(tokens, delimiter)) {
        return tokens.subList(0, tokens.size() - delimiter.size());
      }
      if (open < 0 || !fence.isEmpty() && endsWith(tokens, fence)) {
        break;
      }
    }
    input.back(tokens);
    throw new Unclosed();
  }

  /** Passes over all up to these tokens, whatever its braces. */
  void skipPast(List<String> end) {
    List<TexToken> tokens = new ArrayList<>();
    while (!endsWith(tokens, end)) {
      Optional<TexToken> next = input.next();
      if (next.isEmpty()) {
        input.back(tokens);
        throw new Unclosed();
      }
      tokens.add(next.get());
    }
  }

  static List<String> endOf(String environment) {
    return texts(TexLexer.piece("\\end{" + environment + "}", new SourceLine("", 1)));
  }

  static List<String> texts(List<TexToken> tokens) {
    return tokens.stream().map(TexToken::text).toList();
  }

  private boolean endsWith(List<TexToken> tokens, List<String> end) {
    if (tokens.size() < end.size()) {
      return false;
    }
    for (int i = 1; i <= end.size(); i++) {
      if (!tokens.get(tokens.size() - i).is(end.get(end.size() - i))) {
        return false;
      }
      input.spend(1);
    }
    return true;
  }
}
