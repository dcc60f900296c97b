package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Rejection;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Term;
import org.hardplus.exact.LimitException;
import org.hardplus.exact.Work;

/** Parses the imports, definitions and claims of one file. Proof scripts are only set aside. */
public final class FileParser {
  private final Source source;
  private final String idPrefix;
  private final Function<Token, ClaimFile> importer;
  private final Map<String, Set<Named>> definitions = new HashMap<>();
  private final Scope scope = new Scope(definitions, Map.of());
  private final Map<String, Token> definedHere = new HashMap<>();
  private final Map<String, Token> claimedHere = new HashMap<>();
  private final List<ClaimFile> imports = new ArrayList<>();
  private final List<Claim> claims = new ArrayList<>();
  private Tokens tokens;
  private String section = "";

  private FileParser(Source source, String idPrefix, Function<Token, ClaimFile> importer) {
    this.tokens = new Tokens(source);
    this.source = source;
    this.idPrefix = idPrefix;
    this.importer = importer;
  }

  /** Parses a text that must stand alone. */
  public static ClaimFile parse(Source source) {
    return parse(source, "", FileParser::noImport);
  }

  /**
   * Likewise, and then a second text of defs alone, which adds to the scope and to nothing else.
   */
  public static ClaimFile parse(Source source, Source furtherDefinitions) {
    FileParser parser = new FileParser(source, "", FileParser::noImport);
    Work.counted(() -> parser.read(parser::item));
    parser.tokens = new Tokens(furtherDefinitions);
    return Work.counted(() -> parser.read(parser::definition));
  }

  static ClaimFile parse(Source source, String idPrefix, Function<Token, ClaimFile> importer) {
    FileParser parser = new FileParser(source, idPrefix, importer);
    return Work.counted(() -> parser.read(parser::item));
  }

  private static ClaimFile noImport(Token name) {
    throw name.error("this text must stand alone, so it cannot import");
  }

  private ClaimFile read(Runnable item) {
    while (tokens.peek().kind() != Token.Kind.END) {
      Token start = tokens.peek();
      try {
        item.run();
      } catch (Rejection | LimitException unplaced) {
        throw start.error(unplaced);
      }
    }
    return new ClaimFile(source, List.copyOf(imports), scope, List.copyOf(claims));
  }

  private void item() {
    if (tokens.accept("import")) {
      importFile(tokens.expect(Token.Kind.NAME, "the name of a library or a file"));
    } else if (tokens.peek().is("def")) {
      definition();
    } else if (tokens.accept("section")) {
      section = quoted("a heading");
    } else if (tokens.accept("claim") || tokens.accept("lemma") || tokens.accept("cite")) {
      claim(Claim.Kind.valueOf(tokens.peek(-1).text().toUpperCase(Locale.ROOT)));
    } else {
      throw tokens.expected("'claim', 'def', 'cite' or 'import'");
    }
  }

  private static Token unique(Token name, Map<String, Token> seen) {
    Token earlier = seen.putIfAbsent(name.text(), name);
    if (earlier != null) {
      throw name.error("the name " + name.quoted() + " is already used on line " + earlier.line());
    }
    return name;
  }

  private void importFile(Token name) {
    ClaimFile imported = importer.apply(name);
    imports.add(imported);
    for (Map.Entry<String, Set<Named>> each : imported.scope().definitions().entrySet()) {
      offer(each.getKey(), each.getValue());
      if (!each.getKey().contains(".")) {
        offer(name.text() + "." + each.getKey(), each.getValue());
      }
    }
  }

  private void offer(String name, Set<Named> meanings) {
    Work.spend(20L * meanings.size());
    if (!definedHere.containsKey(name)) {
      definitions.computeIfAbsent(name, key -> new LinkedHashSet<>()).addAll(meanings);
    }
  }

  private void definition() {
    tokens.expect("def");
    Token name = unique(Declarations.newName(tokens), definedHere);
    // The new name hides an imported one from here on, so a def never seems to call itself.
    definitions.put(name.text(), Set.of());
    definitions.put(name.text(), Set.of(Declarations.definition(name, tokens, scope)));
  }

  private void claim(Claim.Kind kind) {
    Token name = unique(tokens.expect(Token.Kind.NAME, "a name for the statement"), claimedHere);
    if (Scope.isKeyword(name.text()) || name.text().contains(".")) {
      throw name.error(
          "expected a name for the statement, without a dot, but found " + name.quoted());
    }
    boolean cite = kind == Claim.Kind.CITE;
    String title = cite || tokens.peek().kind() == Token.Kind.STRING ? quoted("the source") : "";
    String place = tokens.accept("at") ? quoted("a place") : "";
    Statement statement = statement();
    // This only tells early of a limit, and no bundled claim is past one.
    if (idPrefix.isEmpty()) {
      TermParser.located(name, statement::truth);
    }
    Verdict expected = !cite && tokens.accept("expect") ? verdict() : Verdict.PROVED;
    Claim.Notes notes = notes(place, expected);
    List<Token> script = !cite && tokens.peek().is("proof") ? script() : List.of();
    if (!script.isEmpty() && tokens.accept("expect")) {
      expected = verdict();
    }
    claims.add(
        new Claim(kind, idPrefix + name.text(), name, title, statement, expected, notes, script));
  }

  private String quoted(String what) {
    return tokens.expect(Token.Kind.STRING, what + " in quotation marks").text();
  }

  /** A finding may stand on either side of the repair. */
  private Claim.Notes notes(String place, Verdict expected) {
    Optional<Claim.Finding> before = finding(expected);
    String repair =
        tokens.accept("repair") ? tokens.expect(Token.Kind.NAME, "the name of a claim").text() : "";
    return new Claim.Notes(section, place, repair, before.or(() -> finding(expected)));
  }

  private Optional<Claim.Finding> finding(Verdict expected) {
    if (!tokens.accept("finding")) {
      return Optional.empty();
    }
    if (expected != Verdict.REFUTED) {
      throw tokens.peek(-1).error("a finding must follow 'expect refuted'");
    }
    for (Claim.Fault fault : Claim.Fault.values()) {
      if (tokens.accept(fault.name().toLowerCase(Locale.ROOT))) {
        return Optional.of(new Claim.Finding(fault, quoted("a sentence")));
      }
    }
    throw tokens.expected("error, corner or misprint");
  }

  private Statement statement() {
    tokens.startWording();
    List<Parameter> variables = new ArrayList<>();
    while (tokens.accept("for")) {
      Declarations.variables(tokens, scope, variables);
    }
    TermParser parser = new TermParser(tokens, scope.with(variables));
    List<Term> lines = new ArrayList<>();
    while (tokens.accept("assume")) {
      lines.add(parser.expression(Sort.FORMULA));
    }
    if (!tokens.accept("show")) {
      throw tokens.expected(lines.isEmpty() ? "'for', 'assume' or 'show'" : "'assume' or 'show'");
    }
    Statement plain = new Statement(variables, lines, parser.expression(Sort.FORMULA));
    lines.add(plain.goal());
    boolean narrowed =
        tokens.peek(1).is("defined") && tokens.acceptNotation("where") && tokens.accept("defined");
    Statement whole =
        tokens.wording().map(text -> Background.complete(variables, lines, text)).orElse(plain);
    return narrowed ? whole.whereDefined() : whole;
  }

  private Verdict verdict() {
    if (Verdict.named(tokens.peek().text()).isEmpty()) {
      throw tokens.expected("proved, refuted, conditional, vacuous or unknown");
    }
    return Verdict.named(tokens.next().text()).orElseThrow();
  }

  private List<Token> script() {
    List<Token> script = new ArrayList<>();
    int open = 0;
    do {
      Token token = tokens.next();
      if (token.kind() == Token.Kind.END || token.is("claim")) {
        throw script.get(0).error("this 'proof' has no 'qed'");
      }
      open += token.is("proof") ? 1 : 0;
      open -= token.is("qed") ? 1 : 0;
      script.add(token);
    } while (open > 0);
    return List.copyOf(script);
  }
}
