package org.hardplus.advice;

import static org.hardplus.advice.Rule.at;
import static org.hardplus.advice.Rule.between;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Remedies for the ways in which a paper writes vectors, probability and suprema. */
final class PaperSigns {
  private static final String NORM =
      "write norm(x) for the Euclidean norm, or norm1(x), norminf(x) or frobenius(A)";
  private static final String INNER = "write dot(x, y) for an inner product";
  private static final String TRANSPOSE =
      "write transpose(A) for a matrix. A vector has no transpose: write dot(x, y) for x^T y, dot(x, A*y) for x^T A y, and outer(x, y) for x y^T";
  private static final String EXPECTATION =
      "write E(X) for an expectation, with round brackets, and declare 'X: random'";
  private static final String PROBABILITY =
      "write Pr(X >= t) for a probability, with round brackets, and declare 'X: random'";
  private static final String GRADIENT =
      "a gradient is a function of its own: declare it as in '∇f: vector(n) -> vector(n)', and tie it to f by an assumption such as smooth(f, ∇f, L) or subgradient(f, ∇f)";
  private static final String MINIMISER =
      "declare a minimiser z, and assume z in C and forall(y in C, f(z) <= f(y))";
  private static final String SUPREMUM =
      "write sup(x in C, t), sup(x: real where P, t) or max(k = 1..n, t), and inf or min likewise";

  private static final List<Rule> RULES =
      List.of(
          at("[‖∥]|\\\\[lr]?Vert|\\\\\\|", NORM),
          new Rule(spot -> spot.starts("\\|\\|[^|\\s].*\\|\\|"), NORM),
          at("[⟨〈⟪]|\\\\langle", INNER),
          new Rule(
              spot -> spot.isAbout("expected a number, a name.*") && spot.starts("<[^<>]*,"),
              INNER),
          at("[ᵀ⊤]|\\\\top", TRANSPOSE),
          new Rule(spot -> spot.isAbout("unknown name 'T'") && spot.follows("\\^\\h*"), TRANSPOSE),
          new Rule(
              spot ->
                  spot.isAbout("'\\^' does not apply to vector.*") && spot.starts("\\^\\h*T\\b"),
              TRANSPOSE),
          new Rule(
              spot ->
                  spot.isAbout("expected matrix.*, but found vector.*")
                      && spot.follows("\\btranspose\\("),
              TRANSPOSE),
          about(
              "'\\^' does not apply to vector.*",
              "write norm(x)^2 for the squared length, or vec(i = 1..n, x(i)^2) for the squares of the entries"),
          about(
              "'[<>]=?' does not apply to .*vector.*",
              "compare entries as in forall(i = 1..n, x(i) <= y(i)), or lengths as in norm(x) <= norm(y)"),
          about(
              "'[<>]=?' does not apply to .*matrix.*",
              "write psd(B - A) for A <= B in the semidefinite order"),
          at("[⪯⪰≼≽]|\\\\(pre|suc)ceq", "write psd(B - A) for A <= B in the semidefinite order"),
          new Rule(
              spot ->
                  spot.isAbout("expected a number, but found vector.*")
                      && spot.follows("\\babs\\("),
              NORM),
          unknown("(E|𝔼)\\h*\\[|𝔼|E_|(?i:mean|expectation)\\h*\\(", EXPECTATION),
          at("\\\\mathbb\\h*\\{?E", EXPECTATION),
          unknown("(Pr|Prob|prob|P|ℙ)\\h*[(\\[]", PROBABILITY),
          at("\\\\Pr\\b|\\\\mathbb\\h*\\{?P", PROBABILITY),
          between("\\b(Var|Cov)", "\\[", "write Var(X) or Cov(X, Y), with round brackets"),
          unknown("∇|(?i:grad|gradient|nabla)(?![\\p{L}])", GRADIENT),
          at("\\\\nabla", GRADIENT),
          unknown("(?i)arg_?(min|max)|proj\\w*\\h*\\(", MINIMISER),
          unknown("(sup|inf|max|min)_|sup\\b", SUPREMUM),
          at("\\\\(sup|inf)(?![A-Za-z])", SUPREMUM),
          unknown(
              "(norm_?2|inner)\\h*\\(",
              "write norm(x) for the Euclidean norm, and dot(x, y) for an inner product"),
          unknown("(tr|Tr)\\h*\\(", "write trace(A)"),
          unknown("eye\\h*\\(", "write identity(n)"),
          new Rule(
              PaperSigns::isDefOfVectors,
              "its dimension comes from its arguments, so pass it with a type, as in fun(x: vector(n), f(x))"),
          new Rule(
              spot -> spot.isAbout("expected a type.*") && spot.starts("(R|ℝ)\\h*[\\^ⁿ]|vec\\b"),
              "write vector(n) or matrix(m, n), after 'n: nat'"),
          between(":\\h*real\\h*", "\\^", "write vector(n) or matrix(m, n), after 'n: nat'"),
          new Rule(
              spot ->
                  spot.isAbout("unknown name .*")
                      && spot.follows("\\b(vector|matrix)\\(([^()]*,\\h*)?"),
              "declare a dimension before its use, as in 'for n: nat; x: vector(n)'"));

  private PaperSigns() {}

  static Optional<String> remedy(Spot spot) {
    return Rule.first(RULES, spot);
  }

  private static Rule about(String reason, String remedy) {
    return new Rule(spot -> spot.isAbout(reason), remedy);
  }

  private static Rule unknown(String pattern, String remedy) {
    return new Rule(spot -> spot.isAbout("unknown name .*") && spot.starts(pattern), remedy);
  }

  private static boolean isDefOfVectors(Spot spot) {
    Matcher name = Pattern.compile("expected '\\(' after '(\\S+)',").matcher(spot.reason());
    return name.lookingAt()
        && Pattern.compile(
                "\\bdef\\s+"
                    + Pattern.quote(name.group(1))
                    + "\\s*\\([^=]*\\b(vector|matrix)\\(\\p{L}")
            .matcher(spot.text())
            .find();
  }
}
