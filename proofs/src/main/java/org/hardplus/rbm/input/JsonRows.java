package org.hardplus.rbm.input;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays JSON out as a table. Tokens are read one by one to keep spellings and lines. */
final class JsonRows {
  /** A value, with the name that it has in its object. */
  private record Node(Cell name, Cell cell, JsonToken kind, List<Node> children) {
    Cell scalar() {
      if (kind.isStructStart()) {
        throw cell.error("expected a number, but found " + cell.quoted());
      }
      return cell;
    }

    boolean isColumnOf(int length) {
      return kind.isStructStart() && children.size() == length;
    }

    List<Cell> names() {
      return children.stream().map(Node::name).toList();
    }
  }

  /** What a file holds: the keys of its values and of their indices, and its forms in words. */
  record Subject(
      Predicate<Cell> key, Predicate<Cell> index, boolean hasInputs, String list, String object) {}

  private final DataFile file;
  private final Subject subject;

  private JsonRows(DataFile file, Subject subject) {
    this.file = file;
    this.subject = subject;
  }

  static Grid read(DataFile file, Subject subject) {
    return new JsonRows(file, subject).grid(JsonTokens.read(file.path(), JsonRows::node));
  }

  /** A list of bits becomes one bit string, where the subject has inputs. */
  private Cell entry(Node node) {
    return subject.hasInputs() && node.kind() == JsonToken.START_ARRAY && !node.children().isEmpty()
        ? node.cell()
            .withText(file.bits().input(node.children().stream().map(Node::scalar).toList()))
        : node.scalar();
  }

  private static Node node(JsonTokens tokens) throws IOException {
    Cell cell = tokens.cell();
    Cell name = new Cell(tokens.name(), cell.file(), cell.line(), cell.column());
    JsonToken kind = tokens.kind();
    List<Node> children = new ArrayList<>();
    while (kind.isStructStart() && tokens.nextMember()) {
      tokens.count(Grid.MAX_CELLS);
      children.add(node(tokens));
    }
    return new Node(name, cell, kind, List.copyOf(children));
  }

  private Grid grid(Node node) {
    if (node.children().isEmpty()) {
      throw node.cell().error("expected " + subject.list());
    }
    if (node.kind() == JsonToken.START_OBJECT) {
      return ofObject(node);
    }
    Node first = node.children().get(0);
    List<List<Cell>> rows = new ArrayList<>();
    for (Node element : node.children()) {
      if (!first.kind().isStructStart()) {
        rows.add(List.of(element.scalar()));
      } else if (element.kind() != first.kind()
          || element.children().size() != first.children().size()) {
        throw element.cell().error("this entry has another shape than the first");
      } else if (element.children().isEmpty()) {
        throw element.cell().error("this entry is empty");
      } else {
        rows.add(
            first.kind() == JsonToken.START_ARRAY
                ? entries(element)
                : first.names().stream().map(name -> field(element, name)).toList());
      }
    }
    return new Grid(first.kind() == JsonToken.START_OBJECT ? first.names() : List.of(), rows);
  }

  /** Only the first entry of a row can be an input. */
  private List<Cell> entries(Node row) {
    Node first = row.children().get(0);
    return Stream.concat(Stream.of(entry(first)), row.children().stream().skip(1).map(Node::scalar))
        .toList();
  }

  private Cell field(Node object, Cell name) {
    return entry(
        object.children().stream()
            .filter(child -> child.name().text().equals(name.text()))
            .findFirst()
            .orElseThrow(() -> object.cell().error("this entry has no " + name.quoted())));
  }

  private Grid ofObject(Node object) {
    List<Node> lists =
        object.children().stream().filter(n -> subject.key().test(n.name())).toList();
    if (lists.size() == 1) {
      return ofColumns(object, lists.get(0));
    }
    if (!object.names().stream().allMatch(Cell::isMeantAsNumber)) {
      throw object.cell().error("expected " + subject.object());
    }
    return new Grid(
        List.of(), object.children().stream().map(n -> List.of(n.name(), n.scalar())).toList());
  }

  /** The values, beside the columns that say whose they are. */
  private Grid ofColumns(Node object, Node values) {
    List<Node> columns = new ArrayList<>();
    List<String> unused = new ArrayList<>();
    for (Node member :
        object.children().stream().filter(n -> !subject.key().test(n.name())).toList()) {
      if (identifies(member, values)) {
        columns.add(member);
      } else {
        unused.add(member.name().quoted());
      }
    }
    if (!unused.isEmpty()) {
      String more =
          unused.size() > Echo.SHOWN ? " and " + (unused.size() - Echo.SHOWN) + " more" : "";
      List<String> shown = unused.subList(0, Math.min(unused.size(), Echo.SHOWN));
      file.note("These keys were left out: " + String.join(", ", shown) + more + ".");
    }
    if (columns.isEmpty()) {
      return grid(values);
    }
    columns.add(values);
    for (Node column : columns) {
      if (column.children().isEmpty() || !keys(column).equals(keys(values))) {
        throw column.cell().error("this list and the values differ in length or in their keys");
      }
    }
    return new Grid(
        columns.stream().map(Node::name).toList(),
        IntStream.range(0, values.children().size())
            .mapToObj(row -> columns.stream().map(c -> entry(c.children().get(row))).toList())
            .toList());
  }

  private static List<String> keys(Node column) {
    return column.names().stream().map(Cell::text).toList();
  }

  private boolean identifies(Node member, Node values) {
    boolean bits =
        subject.hasInputs()
            && member.isColumnOf(values.children().size())
            && member.children().stream().allMatch(entry -> Bits.isBits(entry.cell()));
    return bits || (member.kind().isStructStart() && subject.index().test(member.name()));
  }
}
