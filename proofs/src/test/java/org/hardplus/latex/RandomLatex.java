package org.hardplus.latex;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes random terms twice: as LaTeX in varied styles, and in the claim language with every
 * bracket.
 */
final class RandomLatex {
  static final String DECLARATIONS =
      "%hp for n, t: nat; a, b, \\eta, \\hat{\\mu}, C_1: real; r: int -> real; u, \\mathbf{v}: vector(n);"
          + " x: int -> vector(n); A: matrix(n, n); f: vector(n) -> real; \\nabla f: vector(n) -> vector(n); X: random\n";

  /**
   * How loosely the outermost sign of the LaTeX binds. An open term, such as a sum, takes in the
   * factors after it.
   */
  enum Grip {
    SUM,
    OPEN,
    PRODUCT,
    SCRIPTED,
    ATOM
  }

  record Written(String tex, String claim, Grip grip) {}

  private final Random random;
  private final List<String> indices = new ArrayList<>(List.of("t"));

  RandomLatex(long seed) {
    random = new Random(seed);
  }

  private String any(String... styles) {
    return styles[random.nextInt(styles.length)];
  }

  private String styled(String styles, String... parts) {
    String tex = any(styles.split(" ¦ "));
    for (int i = 0; i < parts.length; i++) {
      tex = tex.replace("@" + i, parts[i]);
    }
    return tex;
  }

  private String within(Written term, Grip needed) {
    return term.grip().compareTo(needed) >= 0
        ? term.tex()
        : styled(
            "(@0) ¦ \\left(@0\\right) ¦ \\bigl[@0\\bigr] ¦ \\Big( @0 \\Big) ¦ \\left[@0\\right]",
            term.tex());
  }

  private String index() {
    return indices.get(random.nextInt(indices.size()));
  }

  private Written sum(Written left, Written right) {
    String sign = any("+", "-");
    return new Written(
        left.tex() + any(" ", "", " \\\\ &\\quad ") + sign + " " + within(right, Grip.OPEN),
        "(" + left.claim() + " " + sign + " " + right.claim() + ")",
        Grip.SUM);
  }

  private Written product(Written left, Written right) {
    String factor = within(right, Grip.SCRIPTED);
    // Side by side, digits would join, and a bracket after a vector may pick an entry.
    String sign =
        Character.isDigit(factor.charAt(0))
            ? any(" \\cdot ", " \\times ")
            : any(" ", "\\, ", " \\cdot ");
    return new Written(
        within(left, Grip.PRODUCT) + sign + factor,
        "(" + left.claim() + "*" + right.claim() + ")",
        Grip.PRODUCT);
  }

  Written number(int depth) {
    if (depth == 0) {
      return leaf();
    }
    Written first = number(depth - 1);
    return switch (random.nextInt(14)) {
      case 0, 1 -> sum(first, number(depth - 1));
      case 2, 3 -> product(first, number(depth - 1));
      case 4 ->
          binary(
              "\\frac{@0}{@1} ¦ \\tfrac{@0}{@1} ¦ {@0 \\over @1}",
              "(%s/%s)",
              first,
              number(depth - 1),
              Grip.SCRIPTED);
      case 5 ->
          new Written(
              within(first, Grip.ATOM) + any("^2", "^{2}"),
              "(" + first.claim() + "^2)",
              Grip.SCRIPTED);
      case 6 ->
          unary(
              "e^{@0} ¦ \\exp(@0) ¦ \\exp\\left\\{@0\\right\\} ¦ \\mathrm{e}^{@0}",
              "exp(%s)",
              first,
              Grip.SCRIPTED);
      case 7 ->
          random.nextBoolean()
              ? unary("\\log(@0) ¦ \\ln\\big[@0\\big]", "log(%s)", first, Grip.SCRIPTED)
              : unary("\\sqrt{@0}", "sqrt(%s)", first, Grip.ATOM);
      // Two pairs of bars are a norm.
      case 8 ->
          first.claim().startsWith("abs(")
              ? first
              : unary(
                  "\\left|@0\\right| ¦ \\lvert @0\\rvert ¦ \\bigl|@0\\bigr|",
                  "abs(%s)",
                  first,
                  Grip.ATOM);
      case 9 ->
          binary(
              "\\max\\{@0, @1\\} ¦ \\max\\left(@0,@1\\right)",
              "max(%s, %s)",
              first,
              number(depth - 1),
              Grip.ATOM);
      case 10 -> summed(depth);
      case 11 ->
          unary(
              "\\mathbb{E}[@0] ¦ \\mathbb E\\left[@0\\right] ¦ \\operatorname{\\mathbb{E}}\\big[@0\\big]",
              "E(%s)",
              first,
              Grip.SCRIPTED);
      case 12 ->
          binary(
              "\\mathbb{1}\\{@0 \\le @1\\} ¦ \\mathbf{1}_{\\{@0 \\leq @1\\}} ¦ \\mathbb{I}\\left[@0\\leqslant @1\\right]",
              "ind(%s <= %s)", first, number(depth - 1), Grip.SCRIPTED);
      default -> ofVectors(depth);
    };
  }

  private Written unary(String styles, String claim, Written part, Grip grip) {
    return new Written(styled(styles, part.tex()), claim.replace("%s", part.claim()), grip);
  }

  private Written binary(String styles, String claim, Written left, Written right, Grip grip) {
    String[] around = claim.split("%s");
    return new Written(
        styled(styles, left.tex(), right.tex()),
        around[0] + left.claim() + around[1] + right.claim() + around[2],
        grip);
  }

  private Written summed(int depth) {
    String index = "ijklms".substring(indices.size() - 1, indices.size());
    indices.add(index);
    Written body = number(depth - 1);
    indices.remove(index);
    String limits =
        styled(
            "\\sum_{@0=1}^n ¦ \\sum\\limits^{n}_{@0 = 1} ¦ \\sum_{@0 \\in [n]} ¦ \\sum_{1 \\le @0 \\le n} ¦ \\textstyle\\sum_{@0=1,\\dots,n}",
            index);
    return new Written(
        limits + " " + within(body, Grip.OPEN),
        "sum(" + index + " = 1..n, " + body.claim() + ")",
        Grip.OPEN);
  }

  private Written ofVectors(int depth) {
    Written first = vector(depth - 1);
    Written second = vector(depth - 1);
    String inner = "dot(" + first.claim() + ", " + second.claim() + ")";
    return switch (random.nextInt(4)) {
      case 0 ->
          unary(
              "\\left\\|@0\\right\\| ¦ \\lVert @0\\rVert_2 ¦ \\bigl\\Vert @0\\bigr\\Vert_{2}",
              "norm(%s)", first, Grip.SCRIPTED);
      case 1 ->
          new Written(
              styled(
                  "\\langle @0, @1\\rangle ¦ \\left< @0, @1 \\right>", first.tex(), second.tex()),
              inner,
              Grip.ATOM);
      case 2 ->
          new Written(
              within(first, Grip.ATOM)
                  + any("^\\top ", "^{T}", "^{\\mathsf T}")
                  + within(second, Grip.SCRIPTED),
              inner,
              Grip.PRODUCT);
      default -> unary("f(@0) ¦ f\\left(@0\\right)", "f(%s)", first, Grip.ATOM);
    };
  }

  private Written vector(int depth) {
    String index = index();
    return switch (random.nextInt(depth == 0 ? 3 : 7)) {
      case 0 -> new Written("u", "u", Grip.ATOM);
      case 1 -> new Written(any("\\mathbf{v}", "{\\bf v}", "\\boldsymbol v"), "v_bf", Grip.ATOM);
      case 2 ->
          new Written(
              styled("x_{@0+1} ¦ x^{(@0 + 1)} ¦ x^{@0+1}", index),
              "x(" + index + " + 1)",
              Grip.SCRIPTED);
      case 3 -> sum(vector(depth - 1), vector(depth - 1));
      case 4 -> product(number(depth - 1), vector(depth - 1));
      case 5 -> product(new Written("A", "A", Grip.ATOM), vector(depth - 1));
      default ->
          unary("\\nabla f(@0) ¦ \\nabla{f}\\big(@0\\big)", "∇f(%s)", vector(depth - 1), Grip.ATOM);
    };
  }

  private Written leaf() {
    String index = index();
    String digits = any("2", "3", "10", "0.5");
    String letter = any("a", "b", "X");
    return switch (random.nextInt(8)) {
      case 0 -> new Written(digits, digits, Grip.ATOM);
      case 1 -> new Written(any("\\eta ", "{\\eta}"), "eta", Grip.ATOM);
      case 2 -> new Written(any("\\hat\\mu ", "\\widehat{\\mu}"), "mu_hat", Grip.ATOM);
      case 3 -> new Written(any("C_1", "C_{1}"), "C_1", Grip.ATOM);
      case 4 -> new Written(styled("r_@0 ¦ r_{@0} ¦ r(@0)", index), "r(" + index + ")", Grip.ATOM);
      case 5 ->
          new Written(
              styled("A_{@0t} ¦ A_{@0,t} ¦ [A]_{@0t}", index), "A(" + index + ", t)", Grip.ATOM);
      default -> new Written(letter, letter, Grip.ATOM);
    };
  }
}
