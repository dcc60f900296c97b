package org.hardplus.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hardplus.checker.InputError;

/** Lays targets in JSON out as a table. Tokens are read one by one to keep spellings and lines. */
final class JsonRows {
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  /** A value, with the name that it has in its object. */
  private record Node(Cell name, Cell cell, JsonToken kind, List<Node> children) {
    Cell scalar() {
      if (kind.isStructStart()) {
        throw cell.error("expected a number, but found " + cell.quoted());
      }
      return cell;
    }

    List<Cell> names() {
      return children.stream().map(Node::name).toList();
    }
  }

  private JsonRows() {}

  static Grid read(String file, byte[] bytes) throws IOException {
    try (JsonParser parser = JSON.createParser(bytes)) {
      if (parser.nextToken() == null) {
        throw new InputError(file, 0, 0, "it holds no numbers");
      }
      Node root = node(file, parser);
      if (parser.nextToken() != null) {
        throw cell(file, parser, "").error("there is more after the end of the JSON value");
      }
      return grid(root);
    } catch (JsonProcessingException malformed) {
      JsonLocation at = Objects.requireNonNullElse(malformed.getLocation(), JsonLocation.NA);
      String cause = malformed.getOriginalMessage().split(" \\((?:start marker|for )", 2)[0];
      throw new InputError(
          file, at.getLineNr(), at.getColumnNr(), "this is not valid JSON: " + cause);
    }
  }

  private static Node node(String file, JsonParser parser) throws IOException {
    Cell name = cell(file, parser, parser.currentName() == null ? "" : parser.currentName());
    Cell cell = cell(file, parser, parser.getText());
    JsonToken kind = parser.currentToken();
    List<Node> children = new ArrayList<>();
    while (kind.isStructStart() && !parser.nextValue().isStructEnd()) {
      children.add(node(file, parser));
    }
    return new Node(name, cell, kind, children);
  }

  private static Cell cell(String file, JsonParser parser, String text) {
    JsonLocation at = parser.currentTokenLocation();
    return new Cell(text, file, at.getLineNr(), at.getColumnNr());
  }

  private static Grid grid(Node node) {
    if (node.children().isEmpty()) {
      throw node.cell().error("expected a list of targets, such as [0, \"1/2\", 1]");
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
      } else {
        rows.add(
            first.kind() == JsonToken.START_ARRAY
                ? element.children().stream().map(Node::scalar).toList()
                : first.names().stream().map(name -> field(element, name)).toList());
      }
    }
    return new Grid(first.kind() == JsonToken.START_OBJECT ? first.names() : List.of(), rows);
  }

  private static Cell field(Node object, Cell name) {
    return object.children().stream()
        .filter(child -> child.name().text().equals(name.text()))
        .findFirst()
        .orElseThrow(() -> object.cell().error("this entry has no " + name.quoted()))
        .scalar();
  }

  private static Grid ofObject(Node object) {
    List<Node> lists = object.children().stream().filter(n -> Grid.namesTarget(n.name())).toList();
    if (lists.size() == 1) {
      Grid targets = grid(lists.get(0));
      return object.children().stream()
          .filter(child -> Grid.namesIndex(child.name()) && child.kind() == JsonToken.START_ARRAY)
          .findFirst()
          .map(indices -> paired(indices, lists.get(0)))
          .orElse(targets);
    }
    if (!object.names().stream().allMatch(Cell::isMeantAsNumber)) {
      throw object.cell().error("expected one list named \"targets\", or the keys 0 to n");
    }
    return new Grid(
        List.of(), object.children().stream().map(n -> List.of(n.name(), n.scalar())).toList());
  }

  private static Grid paired(Node indices, Node targets) {
    if (indices.children().size() != targets.children().size()) {
      throw indices.cell().error("this list and the targets differ in length");
    }
    List<List<Cell>> rows = new ArrayList<>();
    for (Node index : indices.children()) {
      rows.add(List.of(index.scalar(), targets.children().get(rows.size()).scalar()));
    }
    return new Grid(List.of(indices.name(), targets.name()), rows);
  }
}
