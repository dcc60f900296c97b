package org.hardplus.latex.tex;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts the expanded tokens into prose, displays, comments and the ends of scopes. */
final class Segmenter {
  private static final Set<String> PICTURES =
      Set.of("tikzpicture", "picture", "pgfpicture", "thebibliography");
  private static final Pattern COMMENT =
      Pattern.compile("%hp\\h*([a-zA-Z]*)(.*?)(?:(?<!\\\\)%.*)?", Pattern.DOTALL);

  private final PaperFiles files;
  private final Expander expander;
  private final TexArguments arguments;
  private final Inclusions inclusions;
  private final List<Segment> segments = new ArrayList<>();
  private final OpenScopes scopes = new OpenScopes(this::add);
  private final List<TexToken> text = new ArrayList<>();
  private final SetOffFormulas setOff = new SetOffFormulas();
  private Optional<OpenDisplay> display = Optional.empty();

  /** Whether a $ is open, in prose or in the text of a display. */
  private boolean inline;

  private int documents;

  /** How many environments of an algorithm are open. */
  private int listings;

  private SourceLine endOfDisplay = new SourceLine("", 0);
  private int indexOfDisplay;

  Segmenter(PaperFiles files, SourceLine start) {
    this.files = files;
    expander = new Expander(start, this::trouble);
    arguments = expander.arguments;
    Definitions.install(expander);
    Conditionals.install(expander);
    inclusions = new Inclusions(expander, files);
    CommandTable meanings = expander.meanings;
    meanings.primitive("begin", call -> begin(call, environmentName()));
    meanings.primitive("end", call -> end(call, environmentName()));
    meanings.primitive("endproof", call -> scopes.end(call.place(), "proof"));
    meanings.primitive(
        "newtheorem spnewtheorem newmdtheoremenv newtcbtheorem declaretheorem",
        this::declareStatement);
    for (String name : List.of("equation", "align", "gather", "multline", "eqnarray")) {
      meanings.define("\\" + name, new Meaning.Primitive(false, call -> begin(call, name)), true);
      meanings.define("\\end" + name, new Meaning.Primitive(false, call -> end(call, name)), true);
    }
    inclusions.defineStandard();
    readAll();
  }

  /** Reads a file to its end, or to an \input of one that ends the reading. */
  List<Segment> read(PaperFiles.Opened file, Predicate<Path> endsReading) {
    inclusions.start(file, endsReading);
    documents = 0;
    readAll();
    List<Segment> read = SplitDisplays.joined(segments);
    segments.clear();
    endOfDisplay = new SourceLine("", 0);
    return read;
  }

  private void readAll() {
    for (Optional<TexToken> next = expander.next(); next.isPresent(); next = expander.next()) {
      TexToken token = next.get();
      try {
        if (token.isComment()) {
          comment(token);
        } else if (display.isPresent()) {
          inDisplay(display.get(), token);
        } else if (!expander.inPreamble()) {
          inText(token);
        }
      } catch (TexArguments.Unclosed unclosed) {
        expander.report(token.place(), "what follows " + token.text() + " is not closed");
      } catch (TokenStack.Runaway runaway) {
        throw TokenStack.error(token.place(), "a macro of this title " + runaway.getMessage());
      }
    }
    loseDisplay();
    endText();
    scopes.endAll(expander.input.place());
    expander.meanings.keepAll();
  }

  private void inText(TexToken token) {
    if (token.is("\\par") && listings > 0) {
      text.add(new TexToken(TexToken.Kind.COMMAND, "\\\\", token.place()));
    } else if (token.is("\\par")) {
      endText();
    } else if (token.is("\\[")) {
      open(token, "\\]", "equation", List.of("\\]"));
    } else if (token.is("$") && !inline && arguments.takesAtOnce("$")) {
      open(token, "$$", "equation", List.of("$", "$"));
    } else if (token.is("$") || token.is("\\(") || token.is("\\)")) {
      dollar(token);
    } else if (OpenScopes.isSection(token)) {
      endText();
      listings = 0;
      arguments.takes("*");
      arguments.optional();
      scopes.section(token, title(arguments.required()));
    } else if (token.is("\\proof")) {
      scopes.end(token.place(), "proof");
      scopes.begin(token.place(), "proof", "proof", "");
    } else if (!text.isEmpty() || token.kind() != TexToken.Kind.SPACE) {
      text.add(token);
    }
  }

  private void dollar(TexToken token) {
    inline = token.is("$") ? !inline : token.is("\\(");
    expander.math(inline);
    List<TexToken> formula = listings == 0 ? setOff.atDollar(text) : List.of();
    if (!formula.isEmpty()) {
      open(formula.get(0), "$", "equation", List.of());
      formula.stream().skip(1).forEach(display.orElseThrow()::add);
      close(display.orElseThrow(), token.place());
    } else {
      text.add(new TexToken(TexToken.Kind.SIGN, "$", token.place()));
    }
  }

  private void inDisplay(OpenDisplay open, TexToken token) {
    if (token.is(open.closer) && token.kind() == TexToken.Kind.COMMAND
        || open.closer.equals("$$") && token.is("$") && !inline && arguments.takesAtOnce("$")) {
      close(open, token.place());
    } else if (token.is("\\[")
        || OpenScopes.isSection(token)
        || token.is("\\par") && open.closer.equals("$$")) {
      loseDisplay();
      inText(token);
    } else if (!token.is("\\par")) {
      inline ^= token.is("$");
      open.add(token);
    }
  }

  private void open(TexToken start, String closer, String environment, List<String> fence) {
    endText();
    display = Optional.of(new OpenDisplay(start.place(), closer, environment));
    expander.math(true);
    expander.meanings.enter("$$");
    arguments.fence(fence);
  }

  private void close(OpenDisplay open, SourceLine end) {
    open.reach(end);
    display = Optional.empty();
    endText();
    expander.meanings.leave("$$");
    arguments.fence(List.of());
    String source = files.lines(open.place, open.lastLine());
    expander.input.spend(source.length());
    endOfDisplay = new SourceLine(open.place.file(), open.lastLine());
    indexOfDisplay = segments.size();
    segments.addAll(open.finish(source));
  }

  private void loseDisplay() {
    display.ifPresent(
        open -> {
          open.spoil("the display is never closed");
          close(open, open.place);
        });
  }

  private String environmentName() {
    return TexToken.spell(expander.expanded(arguments.required()));
  }

  private void begin(TexToken call, String name) {
    if (name.equals("document")) {
      expander.preamble(false);
      documents++;
      text.clear();
      setOff.forget();
      return;
    }
    if (expander.inPreamble()) {
      return;
    }
    if (OpenDisplay.ENVIRONMENTS.matcher(name).matches()) {
      beginDisplay(call, name);
    } else if (PICTURES.contains(name) && display.isEmpty()) {
      arguments.skipPast(TexArguments.endOf(name));
    } else if (scopes.isScope(name) || name.startsWith("restatable")) {
      loseDisplay();
      expander.meanings.enter(name);
      String note = arguments.optional().map(this::title).orElse("");
      String kind = scopes.isScope(name) ? name : arguments.word();
      if (!kind.equals(name)) {
        arguments.required();
      }
      scopes.begin(call.place(), name, kind, note);
    } else {
      countListing(name, 1);
      expander.meanings.enter(name);
      pass(call, name, "\\" + name);
    }
  }

  /** An algorithm is a text of its own. */
  private void countListing(String environment, int change) {
    if (environment.startsWith("algorithm") && display.isEmpty()) {
      if (listings == 0 || listings + change == 0) {
        endText();
      }
      listings = Math.max(0, listings + change);
    }
  }

  private void beginDisplay(TexToken call, String name) {
    // Some papers put dollars or brackets around an environment that is a display by itself.
    if (display.isPresent() && display.get().isBlank() && !display.get().closer.equals(name)) {
      TexLexer.piece("\\begin{aligned}", call.place()).forEach(display.get()::add);
    } else {
      loseDisplay();
      open(call, name, name, TexArguments.endOf(name));
    }
    if (name.matches("x?alignat.*|IEEE.*|empheq.*")) {
      arguments.optional();
      arguments.required();
    } else if (name.endsWith("numcases")) {
      arguments.required().forEach(display.orElseThrow()::add);
      TexLexer.piece("\\begin{cases*}", call.place()).forEach(display.orElseThrow()::add);
    }
  }

  private void end(TexToken call, String name) {
    if (name.equals("document")) {
      if (--documents > 0) {
        expander.input.endFile();
      } else {
        expander.input.clear();
      }
    } else if (display.isPresent() && OpenDisplay.ENVIRONMENTS.matcher(name).matches()) {
      OpenDisplay open = display.get();
      if (open.closer.replace("*", "").equals(name.replace("*", ""))) {
        if (name.endsWith("numcases")) {
          TexLexer.piece("\\end{cases*}", call.place()).forEach(open::add);
        }
        close(open, call.place());
      } else {
        TexLexer.piece("\\end{aligned}", call.place()).forEach(open::add);
      }
    } else if (scopes.isOpen(name)) {
      loseDisplay();
      scopes.end(call.place(), name);
      expander.meanings.leave(name);
    } else if (!expander.inPreamble() && !scopes.isScope(name)) {
      countListing(name, -1);
      // The definition is looked up before its group ends, and may use what the group defined.
      expander.input.back(List.of(leaving(call, name)));
      pass(call, name, "\\end" + name);
    }
  }

  /** A command that ends the group of an environment. */
  private TexToken leaving(TexToken call, String name) {
    String command = "\\end of " + name;
    expander.meanings.reserve(
        command, new Meaning.Primitive(false, end -> expander.meanings.leave(name)));
    return new TexToken(TexToken.Kind.COMMAND, command, call.place());
  }

  /** Calls the paper's definition of one end of an environment, or else passes that end on. */
  private void pass(TexToken call, String name, String command) {
    CommandTable meanings = expander.meanings;
    boolean defined =
        meanings
            .of("\\" + name)
            .filter(
                meaning ->
                    meaning instanceof Meaning.Primitive
                        || meaning instanceof Meaning.Macro
                            && meanings.of("\\end" + name).isPresent())
            .isPresent();
    if (!defined) {
      List<TexToken> tokens =
          TexLexer.piece(
              (command.equals("\\" + name) ? "\\begin{" : "\\end{") + name + "}", call.place());
      display.ifPresentOrElse(open -> tokens.forEach(open::add), () -> text.addAll(tokens));
    } else if (meanings.of(command).isPresent()) {
      expander.input.expand(
          List.of(new TexToken(TexToken.Kind.COMMAND, command, call.place())),
          expander.input.depth());
    }
  }

  private void declareStatement(TexToken call) {
    arguments.takes("*");
    arguments.optional();
    String name = arguments.word();
    arguments.optional();
    String title = call.is("\\declaretheorem") ? "" : title(arguments.required());
    arguments.optional();
    scopes.declare(
        name,
        title.isEmpty() && !name.isEmpty()
            ? name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1)
            : title);
  }

  private String title(List<TexToken> tokens) {
    return OpenScopes.title(expander.expanded(tokens));
  }

  private void comment(TexToken token) {
    Matcher parts = COMMENT.matcher(token.text());
    if (!parts.matches()) {
      throw new IllegalStateException("no comment: " + token.text());
    }
    String rest = parts.group(2).strip();
    List<TexToken> tokens = expander.annotation(TexLexer.piece(rest, token.place()), token.place());
    Segment.Comment comment = new Segment.Comment(token.place(), parts.group(1), rest, tokens);
    if (display.isPresent()) {
      display.get().add(comment);
    } else if (!comment.word().equals("expect") || !endOfDisplay.equals(token.place())) {
      add(comment);
    } else if (segments.get(indexOfDisplay) instanceof Segment.Displayed last) {
      segments.set(
          indexOfDisplay,
          new Segment.Displayed(
              last.place(),
              last.environment(),
              last.source(),
              last.tokens(),
              Stream.concat(last.comments().stream(), Stream.of(comment)).toList()));
    }
  }

  private void trouble(Segment.Trouble trouble) {
    if (display.isPresent()) {
      display.get().spoil(trouble.cause());
    } else if (inline) {
      // No formula can be read with this in it, and the prose needs no notice of its own.
      text.add(new TexToken(TexToken.Kind.COMMAND, "\\unexpanded", trouble.place()));
    } else {
      segments.add(trouble);
    }
  }

  private void add(Segment segment) {
    endText();
    segments.add(segment);
  }

  private void stray(SourceLine place) {
    segments.add(
        new Segment.Trouble(place, StrayMath.CAUSE, Optional.of(files.lines(place, place.line()))));
  }

  private void endText() {
    if (!text.isEmpty()) {
      segments.add(new Segment.Text(text.get(0).place(), List.copyOf(text), listings > 0));
      StrayMath.in(text).filter(sign -> listings == 0).map(TexToken::place).ifPresent(this::stray);
    }
    text.clear();
    setOff.forget();
    inline = false;
    expander.math(false);
  }
}
