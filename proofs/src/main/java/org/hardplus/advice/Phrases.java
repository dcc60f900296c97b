package org.hardplus.advice;

import static org.hardplus.advice.Rule.at;
import static org.hardplus.advice.Rule.between;
import static org.hardplus.advice.Spot.NAME;
import static org.hardplus.advice.Spot.RELATION;

import java.util.List;
import java.util.Optional;

/** Remedies for the ways in which a paper says what the claim language says otherwise. */
final class Phrases {
  private static final String EACH =
      "give each variable its own condition, and join them with 'and': x > 0 and y > 0";
  private static final String ITEM = "\\b(claim|lemma|cite|def)\\h+";

  private static final List<Rule> RULES =
      List.of(
          between(
              ITEM + NAME,
              "[-−–]",
              "a name cannot hold a hyphen; write _ in its place, as in am_gm"),
          between(
              "\\b(claim|lemma|cite)\\h+(" + NAME + "\\h*)?",
              "[\\d.\"“]",
              "a name is one word that starts with a letter, as in: claim lemma_3_1 \"Lemma 3.1\""),
          between(
              ITEM + NAME + "\\h*(\"[^\"]*\"\\h*)?",
              ":(?!=)",
              "leave out the colon; the goal follows 'show'"),
          between(
              "\\bfor\\h+" + NAME, "-\\p{L}", "a name cannot hold a hyphen; write _ in its place"),
          between(
              "\\b(claim|lemma)\\h+" + NAME + "\\h+",
              "(?!let\\b|for|assum|suppose|prove)\\p{L}",
              "a name is one word, as in cauchy_schwarz, and the goal follows 'show'"),
          at("let\\h+" + NAME + "\\h*(:(?!=)|be\\b)", ForeignSigns.UNIVERSAL),
          new Rule(
              spot ->
                  spot.isAbout("expected '(=|\\.\\.)'.*") && spot.follows("\\b(sum|prod)\\([^()]*"),
              "write the range as in sum(k = 1..n, k^2)"),
          at("(AND|OR|NOT|IMPLIES)\\b", "write this word in small letters"),
          at("\\.\\h*$", "leave out the full stop"),
          new Rule(
              spot ->
                  spot.isAbout("expected a number, a name.*")
                      && spot.starts("\\[")
                      && !spot.follows("\\bin\\h*"),
              "group with round brackets"),
          at(":=", "write = here"),
          between(
              "\\bfor\\h+(all|every|each|any)\\h+",
              NAME,
              "'for' already means 'for all': " + ForeignSigns.UNIVERSAL),
          at("for\\h*(all|every|each|any)\\b", ForeignSigns.UNIVERSAL),
          new Rule(
              spot -> spot.starts("for\\b") && spot.isAbout("expected '(claim|assume)'.*"),
              "the order is 'for', then 'assume', then 'show'"),
          between("\\bforall\\h*", "[^(]", ForeignSigns.UNIVERSAL),
          between("\\bexists\\h*", "[^(]", ForeignSigns.EXISTENTIAL),
          at("there\\h+(is|exists?)\\b", ForeignSigns.EXISTENTIAL),
          new Rule(
              spot ->
                  (spot.isAbout("expected ':'.*") && spot.follows("\\bfor\\b.*"))
                      || spot.starts("in\\b")
                      || (spot.follows("\\bin\\h*") && spot.starts("[\\[{]|[RZNℝℤℕ]\\b")),
              ForeignSigns.MEMBERSHIP),
          new Rule(
              spot -> spot.isAbout("expected a type.*") && spot.starts("(?i)(natural|n)\\b|ℕ"),
              "write nat for the integers from 0, and assume n >= 1 if you mean those from 1"),
          new Rule(
              spot -> spot.isAbout("expected a type.*") && spot.starts("\\["),
              "for an interval of reals, declare a real and assume its bounds; 0..1 holds only the integers 0 and 1"),
          new Rule(
              spot ->
                  spot.isAbout("expected a formula, but found a number")
                      && spot.starts(NAME + "\\h*,")
                      && spot.follows("\\b(assume|show|and|have)\\h+"),
              EACH),
          // In 0 < x, y < 1 both bounds may hold for both variables, which "and" would lose.
          new Rule(
              spot ->
                  endsAFormula(spot)
                      && spot.follows(RELATION + "\\h*" + NAME + "\\h*")
                      && spot.starts(",\\h*" + NAME),
              "join conditions with 'and', and write each in full: for 0 < x, y < 1 write 0 < x < 1 and 0 < y < 1 if both bounds hold for both"),
          new Rule(
              spot -> endsAFormula(spot) && spot.starts("[,;]"),
              "join conditions with 'and', as in x > 0 and y > 0; a number has no comma, as in 1000 or 0.5"),
          at("mod\\b", ForeignSigns.REMAINDER),
          new Rule(
              spot -> spot.starts("then\\b") || spot.isAbout("expected '\\(' after 'if'.*"),
              "write 'P implies Q' for a formula, or if(P, a, b) for a number"),
          new Rule(
              spot ->
                  (spot.starts("if\\b(?!\\h*\\()") && spot.isAbout("expected an operator.*"))
                      || (endsAFormula(spot)
                          && spot.starts("(where|when|whenever|given|suppose|assuming|with)\\b")),
              "write each condition before 'show', after 'assume'"),
          new Rule(
              spot -> endsAFormula(spot) && spot.starts("prove\\b"), "the goal follows 'show'"),
          at(
              "(?i)(theorem|proposition|corollary)\\b",
              "every statement to decide starts with 'claim' and a name"),
          between("[\\p{L}\\d_]", "\\[", UnknownNames.INDEX));

  private Phrases() {}

  static Optional<String> remedy(Spot spot) {
    return Rule.first(RULES, spot);
  }

  private static boolean endsAFormula(Spot spot) {
    return spot.isAbout("expected ('claim'|'assume'|'for'|the end|have).*");
  }
}
