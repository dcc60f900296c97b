package org.hardplus.advice;

import static org.hardplus.advice.Rule.at;
import static org.hardplus.advice.Spot.NAME;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a notion that the language lacks, and the nearest way to say it. */
final class AbsentNotions {
  static final String TRIGONOMETRY =
      "there are no trigonometric functions, and a variable of that name stands for every function. For one angle, declare 's, c: real' as its sine and cosine, and assume s^2 + c^2 = 1";

  private static final String INTEGRAL =
      "there are no integrals. Write an integral against a distribution as E(f(X)), one with a known antiderivative F as F(b) - F(a), or bound it by a sum";
  private static final String CONDITIONAL =
      "there is no conditional expectation or conditional probability. Given an event B, write E(X*ind(B))/Pr(B) or Pr(A and B)/Pr(B); given the past, state one step, with what is known as variables that are not random";
  private static final String INVERSE =
      "there is no matrix inverse. Declare 'B: matrix(n, n)' and assume A*B = identity(n), or declare 'y: vector(n)' and assume A*y = x";
  private static final String EIGENVALUE =
      "there are no eigenvalues, determinants or ranks. For one eigenvalue l, assume A*v = l*v and v != 0; for all of a symmetric A to lie between m and L, write psd(A - m*identity(n)) and psd(L*identity(n) - A)";
  private static final String CARDINALITY =
      "there are no cardinalities. Count the members of C among 1..n as sum(k = 1..n, ind(k in C))";
  private static final String ORDER =
      "there is no O-notation. State the bound with its constant, as in abs(a(n)) <= 3/n, or write exists(C: real, forall(n: nat, abs(a(n)) <= C*b(n)))";

  /** From the bracket of an expectation or a probability, over whole brackets and pairs of bars. */
  private static final String UNDER_E =
      "(?<![\\p{L}_])(E|𝔼|Pr|P|ℙ|Var|Cov)\\h*[(\\[]([^()\\[\\]|]|\\(([^()]|\\([^()]*+\\))*+\\)|\\|[^|]*+\\|)*(?<=[\\p{L}\\d)'′²!])\\h*";

  private static final List<Rule> RULES =
      List.of(
          at("[∫∬∮]|\\\\i+nt(?![A-Za-z])", INTEGRAL),
          called("(?i)int|integral|integrate|quad", INTEGRAL),
          new Rule(
              spot -> spot.starts("[|∣]|\\\\mid\\b|given\\b") && spot.follows(UNDER_E),
              CONDITIONAL),
          called("(?i)cond_?(E|exp|Pr|prob)\\w*|E_?cond|E_[FG]\\w*", CONDITIONAL),
          called("(?i)p?inv|inverse|solve", INVERSE),
          new Rule(
              spot ->
                  spot.isAbout(
                      "'\\^' does not apply to matrix.* a negative number|'/' does not apply to .* and matrix.*"),
              INVERSE),
          called(
              "(?i)eig\\w*|(lambda|λ|sigma|σ)_?(min|max|\\d+|[₀-₉]+)|spectr\\w*|det|rank|opnorm",
              EIGENVALUE),
          called("(?i)card|cardinality|size|count", CARDINALITY),
          new Rule(spot -> spot.starts("\\|") && isSet(spot, "\\|(" + NAME + ")\\|"), CARDINALITY),
          new Rule(
              spot ->
                  spot.isAbout("expected a number, but found set.*") && spot.follows("\\babs\\("),
              CARDINALITY),
          called("O|o|𝒪|Õ|Θ|Ω|Theta|Omega|(?i:big_?o)", ORDER),
          at("\\\\mathcal\\h*\\{?O", ORDER),
          at("\\\\(a|arc)?(sin|cos|tan|cot)(?![A-Za-z])", TRIGONOMETRY));

  private AbsentNotions() {}

  static Optional<String> remedy(Spot spot) {
    return Rule.first(RULES, spot);
  }

  private static Rule called(String names, String remedy) {
    return new Rule(
        spot -> spot.isAbout("unknown name .*") && spot.starts("(?:" + names + ")\\h*\\("), remedy);
  }

  private static boolean isSet(Spot spot, String pattern) {
    Matcher name = Pattern.compile(pattern).matcher(spot.after());
    return name.lookingAt() && spot.declares(name.group(1), "set");
  }
}
