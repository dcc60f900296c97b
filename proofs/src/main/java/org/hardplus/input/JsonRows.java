package org.hardplus.input;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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

    /** A list of bits becomes one bit string, where the subject has inputs. */
    Cell entry(Subject subject) {
      return subject.hasInputs() && kind == JsonToken.START_ARRAY && !children.isEmpty()
          ? cell.withText(Bits.input(children.stream().map(Node::scalar).toList()))
          : scalar();
    }

    List<Cell> names() {
      return children.stream().map(Node::name).toList();
    }
  }

  /** What a file holds: the keys under which it may stand, and its two forms in words. */
  record Subject(Predicate<Cell> key, boolean hasInputs, String list, String object) {}

  private final Subject subject;

  private JsonRows(Subject subject) {
    this.subject = subject;
  }

  static Grid read(Path path, Subject subject) {
    return new JsonRows(subject).grid(JsonTokens.read(path, JsonRows::node));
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
    return Stream.concat(
            Stream.of(first.entry(subject)), row.children().stream().skip(1).map(Node::scalar))
        .toList();
  }

  private Cell field(Node object, Cell name) {
    return object.children().stream()
        .filter(child -> child.name().text().equals(name.text()))
        .findFirst()
        .orElseThrow(() -> object.cell().error("this entry has no " + name.quoted()))
        .entry(subject);
  }

  private Grid ofObject(Node object) {
    List<Node> lists =
        object.children().stream().filter(n -> subject.key().test(n.name())).toList();
    if (lists.size() == 1) {
      Grid targets = grid(lists.get(0));
      return object.children().stream()
          .filter(child -> namesIndex(child.name()) && child.kind() == JsonToken.START_ARRAY)
          .findFirst()
          .map(indices -> paired(indices, lists.get(0)))
          .orElse(targets);
    }
    if (!object.names().stream().allMatch(Cell::isMeantAsNumber)) {
      throw object.cell().error("expected " + subject.object());
    }
    return new Grid(
        List.of(), object.children().stream().map(n -> List.of(n.name(), n.scalar())).toList());
  }

  private boolean namesIndex(Cell name) {
    return subject.hasInputs() ? TableEntries.namesInput(name) : Grid.namesIndex(name);
  }

  private Grid paired(Node indices, Node targets) {
    if (indices.children().size() != targets.children().size()) {
      throw indices.cell().error("this list and the values differ in length");
    }
    List<List<Cell>> rows = new ArrayList<>();
    for (Node index : indices.children()) {
      rows.add(List.of(index.entry(subject), targets.children().get(rows.size()).scalar()));
    }
    return new Grid(List.of(indices.name(), targets.name()), rows);
  }
}
