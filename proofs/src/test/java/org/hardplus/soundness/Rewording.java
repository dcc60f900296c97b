package org.hardplus.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Wording;

/** Edits a statement with notation by one of its words, since its terms cannot be printed. */
final class Rewording {
  private static final Map<String, String> NEIGHBOURS =
      Stream.of(
              "<=:< <=:> >=:> >=:< <:<= >:>= =:< =:!= !=:= +:- -:+ *:/ and:or or:and implies:and sup:inf inf:sup max:min min:max forall:exists nat:int E:abs"
                  .split(" "))
          .collect(
              Collectors.toMap(
                  pair -> pair.split(":")[0],
                  pair -> pair.split(":")[1],
                  (first, second) -> first + " " + second));

  private Rewording() {}

  /** Nothing, if the new word does not fit its place. */
  static Optional<Statement> draw(Statement statement, Dice dice) {
    List<Wording.Word> words = new ArrayList<>(statement.wording().orElseThrow().words());
    List<Integer> places =
        IntStream.range(0, words.size())
            .filter(
                i ->
                    words.get(i).text().matches("\\d+")
                        || NEIGHBOURS.containsKey(words.get(i).text()))
            .boxed()
            .toList();
    if (places.isEmpty()) {
      return Optional.empty();
    }
    int place = dice.pick(places);
    String old = words.get(place).text();
    words.set(
        place,
        new Wording.Word(
            " ",
            dice.word(
                    NEIGHBOURS.getOrDefault(old, "(#+1) (#-1) (#+1/1000000000)".replace("#", old)))
                + " ",
            Optional.empty()));
    Statement spelled =
        new Statement(
            statement.variables(),
            statement.assumptions(),
            statement.goal(),
            Optional.of(new Wording(words)),
            List.of());
    try {
      String text = new StatementPrinter().print("claim", "edited", "", spelled);
      return Optional.of(FileParser.parse(new Source("edited", text)).claims().get(0).statement());
    } catch (SourceError illTyped) {
      return Optional.empty();
    }
  }

  /** The change at the smallest part in which the last lines that differ do so. */
  static Optional<Edit> between(Statement old, Statement changed) {
    Term before = Op.IMPLIES.of(Terms.all(old.assumptions()), old.goal());
    Term after = Op.IMPLIES.of(Terms.all(changed.assumptions()), changed.goal());
    return old.meaning().equals(changed.meaning())
        ? Optional.empty()
        : Optional.of(between(before, after, changed.variables()));
  }

  private static Edit between(Term before, Term after, List<Parameter> variables) {
    String kind = "word of notation";
    if (!before.head().equals(after.head())) {
      boolean sameParts = before.arguments().equals(after.arguments());
      return new Edit(
          kind,
          before,
          term ->
              sameParts
                  ? Term.of(after.head(), term.arguments())
                  : term.equals(before) ? after : term,
          variables);
    }
    for (int i = before.arguments().size() - 1; i >= 0; i--) {
      int position = i;
      Term part = after.argument(i);
      if (!before.argument(i).equals(part)) {
        return Terms.literal(before.argument(i)).isPresent()
            ? new Edit(kind, before, term -> Edit.with(term, position, part), variables)
            : between(before.argument(i), part, variables);
      }
    }
    return new Edit("type", before, term -> term, variables);
  }
}
