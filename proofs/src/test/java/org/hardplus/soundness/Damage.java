package org.hardplus.soundness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Rule;
import org.hardplus.checker.term.Op;

/** Damages one part of a certificate, and leaves the text of its statement alone. */
final class Damage {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String NUMBERS =
      "0 1 -1 2 3 1/2 -1/2 1e-9 1000000 1/0 0/0 1e999999999 -0 0x10 NaN 1/-2 ٣";
  private static final String VALUES =
      "0 1 -1 2 1/2 -7/2 1e-30 sqrt(2) sqrt(-1) 1/0 log(0) x fun(i,i) fun(i,1/i) 0<1 9^9^9^9 (";
  private static final String JSON_VALUES =
      "null true 0 -1 1.5 1e3 2147483647 4294967296 \"\" \"0\" [] {} [[]] [0] [\"\"] {\"id\":\"a\"}";

  /** The part that is damaged. */
  enum Part {
    STEPS,
    TERMS,
    PREMISES,
    RULES,
    POINTS,
    LEMMAS,
    CITES_AND_VERDICT,
    JSON_TREE,
    JSON_TEXT
  }

  private final Corpus corpus;
  private final Dice dice;
  private final ObjectNode root;
  private final ArrayNode steps;
  private final ArrayNode terms;

  Damage(byte[] certificate, Corpus corpus, Dice dice) throws IOException {
    this.corpus = corpus;
    this.dice = dice;
    this.root = (ObjectNode) JSON.readTree(certificate);
    this.steps = root.withArrayProperty("steps");
    this.terms = root.withArrayProperty("terms");
  }

  /** The result may be the same certificate, if it has no such part or the dice change nothing. */
  byte[] to(Part part) throws IOException {
    int position = dice.below(steps.size());
    ObjectNode step = (ObjectNode) steps.get(position);
    switch (part) {
      case STEPS -> steps(position, step);
      case TERMS -> any(terms, row -> term((ArrayNode) terms.get(row), row));
      case PREMISES -> references(step.withArrayProperty("from"), position);
      case RULES -> rule(step, position);
      case POINTS -> point();
      case LEMMAS -> lemmas();
      case CITES_AND_VERDICT -> citesAndVerdict();
      case JSON_TREE -> tree();
      case JSON_TEXT -> {
        return text();
      }
    }
    return JSON.writeValueAsBytes(root);
  }

  private void steps(int position, ObjectNode step) {
    switch (dice.below(7)) {
      case 0 -> skip(position, step);
      case 1 -> steps.insert(dice.below(steps.size()), steps.remove(position));
      case 2 -> steps.set(position, steps.get(dice.below(steps.size())).deepCopy());
      case 3 -> {
        while (steps.size() > position) {
          steps.remove(position);
        }
      }
      default -> references(step.withArrayProperty("terms"), terms.size());
    }
  }

  /** Whatever used the step now uses one of its premises, or else the step before it. */
  private void skip(int position, ObjectNode step) {
    JsonNode premises = step.path("from");
    int instead =
        premises.isEmpty() ? position - 1 : premises.get(dice.below(premises.size())).asInt();
    steps.remove(position);
    for (JsonNode later : steps) {
      if (later.get("from") instanceof ArrayNode from) {
        for (int i = 0; i < from.size(); i++) {
          int old = from.get(i).asInt();
          from.set(i, old == position ? instead : old - (old > position ? 1 : 0));
        }
      }
    }
  }

  /** Drops, adds, reorders or redirects numbers that should be below the limit. */
  private void references(ArrayNode numbers, int limit) {
    switch (dice.below(6)) {
      case 0 -> any(numbers, numbers::remove);
      case 1 -> numbers.add(dice.below(limit + 1));
      case 2 -> any(numbers, i -> numbers.add(numbers.remove(i)));
      case 3 -> any(numbers, i -> numbers.set(i, numbers.get(i).asInt() + dice.between(-2, 2)));
      default -> any(numbers, i -> numbers.set(i, dice.below(limit + 1)));
    }
  }

  private void term(ArrayNode row, int number) {
    String head = row.get(0).asText();
    int last = row.size() - 1;
    if (row.get(last).isInt() && dice.oneIn(2)) {
      int position = row.get(last - 1).isInt() && dice.oneIn(2) ? last - 1 : last;
      row.set(position, dice.oneIn(2) ? dice.below(number + 1) : row.get(position).asInt() - 1);
      return;
    }
    switch (head) {
      case "number" -> row.set(1, dice.oneIn(3) ? "-" + row.get(1).asText() : dice.word(NUMBERS));
      case "bound" -> row.set(1, dice.word("0 1 2 3 -1 99999999999"));
      case "variable", "call" -> row.set(1, nameOfAnother(head));
      case "sum", "prod" -> row.set(0, dice.word("sum prod forall fun"));
      case "forall", "exists", "fun" -> {
        if (row.get(2).isTextual() && dice.oneIn(2)) {
          row.set(2, dice.word("real int bit 1..3 3..1 int->real"));
        } else {
          row.set(0, dice.word("forall exists"));
        }
      }
      default -> row.set(0, likeSorted(head));
    }
  }

  private String nameOfAnother(String head) {
    List<String> names = new ArrayList<>(List.of("$0", "fresh"));
    for (JsonNode row : terms) {
      if (row.get(0).asText().equals(head)) {
        names.add(row.get(1).asText());
      }
    }
    return dice.pick(names);
  }

  /** An operation that fits in the same place, so that the table still loads. */
  private String likeSorted(String symbol) {
    List<Op> all = List.of(Op.values());
    Op old = all.stream().filter(op -> op.symbol().equals(symbol)).findFirst().orElseThrow();
    return dice.pick(
            all.stream()
                .filter(op -> op.argumentSorts().equals(old.argumentSorts()))
                .filter(op -> op.resultSort().equals(old.resultSort()))
                .toList())
        .symbol();
  }

  private void rule(ObjectNode step, int position) {
    if (step.get("rule").asText().equals("axiom") && dice.oneIn(2)) {
      step.put("name", dice.pick(Axioms.all()).id());
      return;
    }
    Rule rule = dice.pick(List.of(Rule.values()));
    step.put("rule", rule.toString());
    // A rule that finds the numbers of premises and terms that it wants has to look at them.
    int premises =
        switch (rule) {
          case AXIOM, LEMMA, ASSUME, UNFOLD, BRANCHES, MEAN_VALUE -> 0;
          case LOGIC, COMBINE, EVALUATE -> step.path("from").size();
          default -> 1;
        };
    int wanted =
        switch (rule) {
          case AXIOM, LEMMA -> 0;
          case UNFOLD, CONGRUENCE, EVALUATE -> 2;
          case INDUCT, MEAN_VALUE -> 3;
          default -> 1;
        };
    if (!dice.oneIn(8)) {
      resize(step.withArrayProperty("from"), premises, position);
      resize(step.withArrayProperty("terms"), wanted, terms.size());
    }
  }

  private void resize(ArrayNode numbers, int size, int limit) {
    while (numbers.size() > size) {
      numbers.remove(size);
    }
    while (numbers.size() < size) {
      numbers.add(dice.below(Math.max(1, limit)));
    }
  }

  private void point() {
    boolean refuted = root.has("counterexample");
    if (!(root.at(refuted ? "/counterexample" : "/example/point") instanceof ObjectNode point)) {
      return;
    }
    int choice = point.isEmpty() ? dice.below(2) : dice.below(8);
    if (choice == 0 && refuted) {
      root.putObject("failure").put(dice.word("false undefined"), dice.between(-1, 4));
    } else if (choice == 0) {
      root.withObjectProperty("example").put("step", dice.between(-1, steps.size()));
    } else if (choice == 1) {
      point.put("fresh", "0");
    } else if (choice == 2) {
      point.remove(dice.pick(fields(point)));
    } else {
      String name = dice.pick(fields(point));
      if (point.get(name) instanceof ObjectNode cases && !dice.oneIn(4)) {
        cases.put(dice.word("else 0 1 2 1.0 2/2 1,1 x"), dice.word(VALUES));
      } else {
        point.put(name, dice.word(VALUES));
      }
    }
  }

  private void lemmas() {
    ArrayNode lemmas = root.withArrayProperty("lemmas");
    Theorem other = dice.pick(corpus.originals()).theorem();
    any(
        lemmas,
        position -> {
          ObjectNode lemma = (ObjectNode) lemmas.get(position);
          String id = lemma.get("id").asText();
          switch (dice.below(6)) {
            case 0 -> lemmas.remove(position);
            case 1 -> lemmas.add(lemma.deepCopy());
            case 2 -> lemma.removeAll().put("id", id).put("hash", other.hash());
            case 3 -> {
              String name = id.substring(id.indexOf('.') + 1);
              lemma.removeAll().put("id", id).put("cited", "cite " + name + " \"\" show 0 < 0");
            }
            default -> {
              lemma.removeAll().put("id", other.id()).put("hash", other.hash());
              for (JsonNode step : steps) {
                if (step.path("name").asText().equals(id)) {
                  ((ObjectNode) step).put("name", other.id());
                }
              }
            }
          }
        });
  }

  private void citesAndVerdict() {
    ArrayNode cites = root.withArrayProperty("cites");
    switch (dice.below(5)) {
      case 0 -> any(cites, cites::remove);
      case 1 -> cites.add(dice.pick(corpus.originals()).theorem().id());
      case 2 -> root.put("verdict", dice.word("proved conditional refuted vacuous unknown Proved"));
      default -> {
        // The fields that go with the verdict change too.
        String verdict = dice.word("proved conditional refuted vacuous");
        JsonNode example = root.at("/example/point");
        root.remove(List.of("cites", "counterexample", "failure", "example"));
        root.put("verdict", verdict);
        if (verdict.equals("refuted") && example.isObject()) {
          root.set("counterexample", example);
          root.putObject("failure").put(dice.word("false undefined"), dice.between(1, 3));
        }
      }
    }
  }

  /** Removes some value, or puts one of another type in its place. */
  private void tree() throws IOException {
    JsonNode other = JSON.readTree(dice.word(JSON_VALUES));
    JsonNode parent = root;
    while (true) {
      List<String> fields = fields(parent);
      int position = dice.below(parent.size());
      JsonNode child = parent.isArray() ? parent.get(position) : parent.get(fields.get(position));
      if (!child.isEmpty() && !dice.oneIn(4)) {
        parent = child;
      } else if (parent instanceof ArrayNode array) {
        array.remove(position);
        if (!dice.oneIn(3)) {
          array.insert(position, other);
        }
        return;
      } else {
        ObjectNode object = (ObjectNode) parent;
        object.remove(fields.get(position));
        if (!dice.oneIn(3)) {
          object.set(dice.oneIn(6) ? dice.word("embedded extra") : fields.get(position), other);
        }
        return;
      }
    }
  }

  /** Changes bytes after the statement, which is moved to the front for that. */
  private byte[] text() throws IOException {
    String front = "{\"statement\":" + JSON.writeValueAsString(root.remove("statement")) + ",";
    StringBuilder rest = new StringBuilder(JSON.writeValueAsString(root).substring(1));
    int at = dice.below(rest.length());
    int end = Math.min(rest.length(), at + dice.between(1, 40));
    switch (dice.below(7)) {
      case 0 -> rest.setLength(at);
      case 1 -> rest.delete(at, end);
      case 2 -> rest.insert(at, rest.substring(at, end));
      case 3 ->
          rest.insert(
              0,
              dice.word("\"statement\":\"\", \"verdict\":\"proved\", \"format\":1, \"steps\":[],"));
      case 4 -> rest.insert(at, dice.word("\\u0000 \\ud800 \\n \\ \" , [ ] { } - . e é \0"));
      default -> rest.setCharAt(at, dice.word("0 1 2 7 9 - x , \" ]").charAt(0));
    }
    return (front + rest).getBytes(UTF_8);
  }

  private void any(ArrayNode array, IntConsumer change) {
    if (!array.isEmpty()) {
      change.accept(dice.below(array.size()));
    }
  }

  private static List<String> fields(JsonNode object) {
    List<String> names = new ArrayList<>();
    object.fieldNames().forEachRemaining(names::add);
    return names;
  }
}
