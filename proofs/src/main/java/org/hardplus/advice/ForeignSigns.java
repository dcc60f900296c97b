package org.hardplus.advice;

import static org.hardplus.advice.Rule.at;
import static org.hardplus.advice.Rule.between;

import java.util.List;
import java.util.Optional;

/** Remedies for the signs of print, of LaTeX and of programming languages. */
final class ForeignSigns {
  static final String EQUIVALENCE = "write 'P iff Q' for an equivalence";
  static final String UNIVERSAL =
      "declare the claim's variables as in 'for x: real; n: int', or write forall(k = 1..n, P) or forall(y: real, P) in a formula";
  static final String EXISTENTIAL = "write exists(k = 1..n, P) or exists(y: real, P)";
  static final String MEMBERSHIP =
      "give a type as in 'for x: real; n: int', and bounds as in 'assume 0 <= x <= 1'; a sum or a quantifier runs over 'k = 1..n'; after 'C: set(real)', write x in C";
  static final String REMAINDER = "write mod(a, m) for a modulo m";

  private static final List<Rule> RULES =
      List.of(
          between(
              "\\b(real|int|bit)\\)?\\h*", "=>", "write a function's type as in 'f: real -> real'"),
          new Rule(spot -> spot.isIn("<=>", "<->", "⇔", "⟺", "↔"), EQUIVALENCE),
          new Rule(
              spot -> spot.isIn("=>"), "write 'implies' for an implication, or >= for 'at least'"),
          new Rule(spot -> spot.isIn("=<"), "write <= for 'at most'"),
          new Rule(spot -> spot.isIn("<>", "/=", "~="), "write != for 'not equal'"),
          new Rule(
              spot -> spot.isIn("<<", ">>", "≪", "≫", "≈", "≲", "≳"),
              "say how large or how near, as in abs(a - b) <= 0.001"),
          new Rule(
              spot -> spot.isIn("//"),
              "a comment starts with #; write floor(a/b) for a whole quotient"),
          new Rule(
              spot -> spot.isIn("...", "…", "⋯"),
              "write the terms as in sum(k = 1..n, k^2); a range has two dots"),
          at(
              "->|[→⇒⟹]",
              "write 'implies' for an implication; there are no limits but those of series, and a function's type is written as in 't: int -> real'"),
          at(latex("iff|Leftrightarrow|Longleftrightarrow"), EQUIVALENCE),
          at(latex("implies|Rightarrow|Longrightarrow"), "write 'implies'"),
          at(latex("le|leq|leqslant") + "|≦", "write <="),
          at(latex("ge|geq|geqslant") + "|≧", "write >="),
          at(latex("ne|neq"), "write !="),
          at(latex("lt"), "write <"),
          at(latex("gt"), "write >"),
          at(latex("cdot|times|ast"), "write *"),
          at(latex("[dt]?frac"), "write (a)/(b) for \\frac{a}{b}, and keep the brackets"),
          at(latex("sqrt") + "\\[|[∛∜]", "write x^(1/n) for the n-th root of x >= 0"),
          at(latex("sqrt") + "|√", "write sqrt(x) for a square root"),
          at(latex("sum") + "|∑", "write a sum as in sum(k = 1..n, k^2)"),
          at(latex("prod") + "|∏", "write a product as in prod(k = 1..n, 1 + k)"),
          at(latex("lim|limsup|liminf"), UnknownNames.LIMIT),
          at(latex("partial") + "|∂", "write deriv(x = a, t) for the derivative of t in x at a"),
          at(latex("forall") + "|∀", UNIVERSAL),
          at(latex("exists") + "|∃", EXISTENTIAL),
          at(latex("in") + "|∈", MEMBERSHIP),
          at(latex("notin") + "|∉", "write 'not x in C'"),
          at(latex("subset|subseteq") + "|[⊂⊆]", "write forall(x in C, x in D)"),
          at(latex("binom"), "write binom(n, k)"),
          at(latex("infty") + "|∞", UnknownNames.INFINITY),
          at(latex("pi"), UnknownNames.PI),
          at("\\\\log_", UnknownNames.BASE),
          at(
              latex("log|ln|exp|min|max"),
              "drop the backslash, and put the argument in round brackets"),
          at(latex("left|right|[bB]igg?[lr]?"), "drop this word, and keep its bracket"),
          at(latex("lfloor|lceil") + "|[⌊⌈]", "write floor(x) or ceil(x)"),
          at(latex("land|wedge") + "|[&∧]", "write 'and' for a conjunction"),
          at(latex("lor|vee") + "|∨", "write 'or' for a disjunction"),
          at(latex("neg|lnot") + "|¬", "write 'not' for a negation"),
          at(latex("pm|mp") + "|[±∓]", "state the case of each sign on its own"),
          at(
              latex("[lr]?vert") + "|\\|",
              "write abs(x) for an absolute value, and 'or' for a disjunction"),
          at(
              "[\\\\$]",
              "this is not LaTeX: write a name as alpha or α, and a formula as in (a + b)/2 <= sqrt(x)"),
          at("log_\\{", UnknownNames.BASE),
          at("(sum|prod)_\\{", "write sum(k = 1..n, term) or prod(k = 1..n, term)"),
          between("\\^\\h*", "\\{", "write the exponent in round brackets, as in x^(n + 1)"),
          between("_", "\\{", UnknownNames.INDEX),
          between("\\d", "['’]\\d", "write a number without separators, as in 10000"),
          at("[¼-¾⅐-⅞]", "write a fraction in brackets, as in (1/2)"),
          at(
              "[{}]",
              "group with round brackets; for a set, declare it as in 'C: set(real)' and assume what it holds, or write sup(x: real where P, t)"),
          at("!", "write 'not' for a negation"),
          at("%", "a comment starts with #; write 5/100 for 5%; " + REMAINDER));

  private ForeignSigns() {}

  static Optional<String> remedy(Spot spot) {
    return Rule.first(RULES, spot);
  }

  private static String latex(String commands) {
    return "\\\\(?:" + commands + ")(?![A-Za-z])";
  }
}
