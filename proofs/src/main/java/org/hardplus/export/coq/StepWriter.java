package org.hardplus.export.coq;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Combination;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.store.StepTerms;

/**
 * Writes the steps of a certificate, one for one, as values of the type {@code step} of Rules.v.
 */
final class StepWriter {
  private static final int PIECE = 100;
  private static final Term TWO = Terms.number(2);

  private final Exhibit exhibit;
  private final DefTable defs;
  private final TermData data;
  private final List<Exhibit.Given> givens = new ArrayList<>();
  private final List<String> steps = new ArrayList<>();

  StepWriter(Exhibit exhibit, DefTable defs) {
    this.exhibit = exhibit;
    this.defs = defs;
    this.data = new TermData(defs);
    StepTerms terms = new StepTerms(exhibit.certificate());
    exhibit.certificate().steps().forEach(line -> terms.of(line).forEach(data::expect));
    for (Certificate.Line line : exhibit.certificate().steps()) {
      steps.add(line.rule() + " " + arguments(line, terms.of(line)));
    }
  }

  /** The axioms and lemmas that the steps use, in the order in which they number them. */
  List<Exhibit.Given> givens() {
    return givens;
  }

  /** A value of the type {@code certificate} of Replay.v. */
  String text() {
    return "Certificate\n" + inPieces("terms", data.rows()) + "\n" + inPieces("steps", steps);
  }

  private static String inPieces(String kind, List<String> all) {
    StringJoiner text = new StringJoiner(";\n", "[", "]");
    int first = 0;
    for (List<String> piece : TermData.pieces(all, PIECE)) {
      text.add(kind + "[ (* from " + first + " *)\n  " + String.join(";\n  ", piece) + "]");
      first += PIECE;
    }
    return text.toString();
  }

  private String arguments(Certificate.Line line, List<Term> terms) {
    List<Integer> from = line.premises();
    return switch (Rule.named(line.rule()).orElseThrow()) {
      case AXIOM -> given(new Exhibit.BuiltIn(Axioms.named(line.name()).orElseThrow()), line);
      case LEMMA -> given(exhibit.lemma(line.name()).orElseThrow(), line);
      case ASSUME -> String.valueOf(data.row(terms.get(0)));
      case ABSURD -> from.get(0) + " " + data.row(terms.get(0));
      case LOGIC -> premises(from) + " " + data.of(terms.get(0));
      case INSTANTIATE ->
          from.get(0)
              + terms.stream()
                  .map(value -> "Value " + TermData.sort(value.sort()) + " " + data.of(value))
                  .collect(Collectors.joining("; ", " [", "]"));
      case GENERALIZE -> from.get(0) + " " + sortedVariable(terms.get(0));
      case INDUCT -> from.get(0) + " " + variable(terms.get(0)) + " " + all(terms.subList(1, 3));
      case UNFOLD ->
          TermData.sort(terms.get(0).sort())
              + " "
              + data.of(terms.get(0))
              + " "
              + defs.number((Named) terms.get(1).head());
      case BRANCHES -> all(terms.get(0).arguments());
      case CONGRUENCE ->
          from.get(0) + " " + sortedVariable(terms.get(0)) + " " + data.of(terms.get(1));
      case COMBINE ->
          premises(from)
              + " "
              + recipe(
                  terms.get(0),
                  IntStream.range(0, from.size()).mapToObj(Combination::premise).toList());
      case EVALUATE ->
          premises(from)
              + " "
              + data.of(terms.get(0))
              + " "
              + Terms.literal(terms.get(1)).orElseThrow();
      case MEAN_VALUE -> all(List.of(terms.get(0).body(), terms.get(1), terms.get(2)));
    };
  }

  private String given(Exhibit.Given given, Certificate.Line line) {
    if (!givens.contains(given)) {
      givens.add(given);
    }
    return givens.indexOf(given) + " " + CoqNames.comment(line.name());
  }

  private static String premises(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(Collectors.joining("; ", "from[ ", "]"));
  }

  private String all(List<Term> terms) {
    return terms.stream().map(data::of).collect(Collectors.joining(" "));
  }

  private int variable(Term term) {
    return data.variable((Head.Variable) Terms.plainHead(term).orElseThrow());
  }

  private String sortedVariable(Term term) {
    return variable(term) + " " + TermData.sort(term.sort());
  }

  private String recipe(Term recipe, List<Term> premises) {
    if (premises.contains(recipe)) {
      return "(Premise " + premises.indexOf(recipe) + ")";
    }
    if (recipe.is(Op.ADD) || recipe.is(Op.MULTIPLY)) {
      return (recipe.is(Op.ADD) ? "(Plus " : "(Times ")
          + recipe(recipe.argument(0), premises)
          + " "
          + recipe(recipe.body(), premises)
          + ")";
    }
    return recipe.is(Op.POWER) && recipe.body().equals(TWO)
        ? "(Square " + recipe(recipe.argument(0), premises) + ")"
        : "(Plain " + data.of(recipe) + ")";
  }
}
