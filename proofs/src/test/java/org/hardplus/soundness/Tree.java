package org.hardplus.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A formula or a term as it is written, parsed without any code of the product. */
record Tree(String word, List<Tree> parts) {
  private static final Pattern WORD = Pattern.compile("\\w+|<=|>=|!=|\\.\\.|\\S");

  static Tree parse(String text) {
    Reader reader =
        new Reader(new ArrayDeque<>(WORD.matcher(text).results().map(MatchResult::group).toList()));
    Tree tree = reader.formula();
    assertThat(reader.words()).as(text).isEmpty();
    return tree;
  }

  private static Tree of(String word, Tree... parts) {
    return new Tree(word, List.of(parts));
  }

  Tree part(int position) {
    return parts.get(position);
  }

  /** A call is "(" with the callee first. The range in k = a..b is ".." with k, a and b. */
  private record Reader(Deque<String> words) {
    private boolean accept(String word) {
      return word.equals(words.peek()) && words.remove(word);
    }

    private Tree repeated(String signs, Supplier<Tree> operand) {
      Tree tree = operand.get();
      while (!words.isEmpty() && words.element().matches(signs)) {
        tree = of(words.remove(), tree, operand.get());
      }
      return tree;
    }

    Tree formula() {
      return repeated("iff", this::implication);
    }

    private Tree implication() {
      Tree left = repeated("or", () -> repeated("and", this::relation));
      return accept("implies") ? of("implies", left, implication()) : left;
    }

    private Tree relation() {
      if (accept("not")) {
        return of("not", relation());
      }
      Tree first = sum();
      if (words.isEmpty() || !words.element().matches("[<>!]?=|[<>]|in")) {
        return first;
      }
      Tree link = of(words.remove(), first, sum());
      return accept("<=") ? of("and", link, of("<=", link.part(1), sum())) : link;
    }

    private Tree sum() {
      return repeated("[-+]", () -> repeated("[*/]", this::signed));
    }

    private Tree signed() {
      if (accept("-")) {
        return of("neg", signed());
      }
      Tree tree = accept("(") ? closed(formula()) : of(words.remove());
      while (accept("(")) {
        List<Tree> parts = new ArrayList<>(List.of(tree));
        do {
          parts.add(argument());
        } while (accept(","));
        tree = closed(new Tree("(", parts));
      }
      tree = accept("!") ? of("(", of("factorial"), tree) : tree;
      return accept("^") ? of("^", tree, signed()) : tree;
    }

    private Tree argument() {
      Tree tree = formula();
      if (accept("..")) {
        return of("..", tree.part(0), tree.part(1), sum());
      }
      return accept(":") && accept("int") && accept("where") ? of("where", tree, formula()) : tree;
    }

    private Tree closed(Tree inside) {
      assertThat(words.remove()).isEqualTo(")");
      return inside;
    }
  }
}
