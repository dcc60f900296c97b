package org.hardplus.report.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Printer;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.report.notation.Box.Kind;
import org.hardplus.report.notation.Phrase.Level;

/** Lays out the terms of one page in the usual notation, with the brackets that it needs. */
public final class Typesetter {
  static final Box MAPS_TO = Box.infix("↦");

  public static final int MAX_SYMBOLS = 1_200;
  private static final Box IN = Box.infix("∈");

  private final Names names = new Names();
  private final Map<Named, String> definitionNames = new HashMap<>();
  private final Set<String> freeNames = new HashSet<>();
  private final List<Parameter> bound = new ArrayList<>();
  private List<Parameter> declared;

  /** The variables' types say which functions are sequences, and take subscripts. */
  public Typesetter(List<Parameter> variables) {
    declared = variables;
    variables.forEach(variable -> names.of(variable.name()));
  }

  /** A function that the page brings in after the statement. */
  public void declare(Parameter function) {
    declared = Stream.concat(declared.stream(), Stream.of(function)).toList();
  }

  public Box name(String name) {
    return names.of(name);
  }

  public Box of(Term term) {
    return withOpenCases(whole(term, Level.QUANTIFIER));
  }

  /** The same, but a number such as 1/2 stays on the line. */
  public Box value(Term term) {
    return term.head() instanceof Head.Literal literal
        ? Numerals.inLine(literal.value())
        : of(term);
  }

  /** In brackets if it needs them beside an "and". */
  public Box conjunct(Term formula) {
    return whole(formula, Level.CONJUNCTION);
  }

  private Box whole(Term term, Level least) {
    if (term.size() > MAX_SYMBOLS) {
      return Box.prose("[" + term.size() + " symbols: see the certificate]");
    }
    freeNames.clear();
    term.visit(
        part -> {
          if (part.head() instanceof Head.Variable || part.head() instanceof Named) {
            freeNames.add(nameOf(part.head()));
          }
        });
    return at(least, term);
  }

  /** Cases that nothing follows need no closing brace. */
  private static Box withOpenCases(Box box) {
    return box instanceof Box.Fenced fenced && fenced.inside() instanceof Box.Grid
        ? new Box.Fenced("{", fenced.inside(), "")
        : box;
  }

  public static Box.Symbol relation(Op op) {
    return new Box.Symbol(
        Kind.INFIX,
        switch (op) {
          case UNEQUAL -> "≠";
          case AT_MOST -> "≤";
          case AT_LEAST -> "≥";
          default -> op.symbol();
        });
  }

  /** Such as m, n ∈ ℤ, for variables of one type. */
  public Box declaration(List<String> variables, Type type) {
    Box listed = Phrase.list(variables.stream().map(names::of).toList());
    return Box.row(listed, type.arity() == 0 ? IN : Box.infix(":"), set(type));
  }

  public Box definition(Named named) {
    Box name = names.of(nameOf(named));
    if (named instanceof Table table) {
      return Box.row(name, Box.infix("="), Numerals.corner(table));
    }
    Definition definition = (Definition) named;
    List<Parameter> outer = declared;
    declared = definition.parameters();
    Box head = call(name, declared.stream().map(each -> names.of(each.name())).toList());
    Box body = of(definition.body());
    declared = outer;
    return Box.row(head, Box.infix(definition.body().isFormula() ? "⟺" : "="), body);
  }

  private Box set(Type type) {
    if (type instanceof Type.Range range) {
      return range(Terms.number(range.least()), Terms.number(range.greatest()));
    } else if (type.arity() == 0) {
      return new Box.Symbol(
          Kind.SIGN, type.equals(Type.REAL) ? "ℝ" : type.equals(Type.NAT) ? "ℕ" : "ℤ");
    }
    List<Box> parts = new ArrayList<>();
    for (Type factor : type.domain()) {
      parts.add(set(factor));
      parts.add(Box.infix(parts.size() < 2 * type.arity() - 1 ? "×" : "→"));
    }
    parts.add(set(type.result()));
    return new Box.Row(parts);
  }

  private Box range(Term least, Term greatest) {
    List<Box> members =
        least.equals(Terms.ZERO) && greatest.equals(Terms.ONE)
            ? List.of(box(least), box(greatest))
            : List.of(box(least), Numerals.DOTS, box(greatest));
    return new Box.Fenced("{", Phrase.list(members), "}");
  }

  private Box box(Term term) {
    return phrase(term).box();
  }

  private Box at(Level least, Term term) {
    return phrase(term).at(least).box();
  }

  private Phrase phrase(Term term) {
    if (term.head() instanceof Head.Literal literal) {
      return Numerals.of(literal.value());
    } else if (term.head() instanceof Binder binder) {
      return binding(binder, term);
    } else if (term.head() instanceof Op op) {
      return term.isFormula() ? formula(op, term) : number(op, term);
    }
    Box name = names.of(nameOf(term.head()));
    List<Box> arguments = term.arguments().stream().map(this::box).toList();
    return Phrase.atom(
        takesSubscript(term, name)
            ? new Box.Scripts(name, Phrase.list(arguments), Box.EMPTY)
            : call(name, arguments));
  }

  private boolean takesSubscript(Term term, Box name) {
    if (term.arguments().isEmpty()
        || !(name instanceof Box.Symbol symbol && symbol.kind() == Kind.LETTER)
        || term.size() > 12) {
      return false;
    }
    // Beside a variable x1, the value x(1) must not become x₁ too.
    for (Parameter other : declared) {
      if (names.of(other.name()) instanceof Box.Scripts indexed && indexed.base().equals(name)) {
        return false;
      }
    }
    if (term.head() instanceof Head.Bound variable) {
      return isSequence(binderOf(variable));
    }
    return term.head() instanceof Table
        || declared.stream()
            .anyMatch(each -> each.variable().equals(term.head()) && isSequence(each));
  }

  private static boolean isSequence(Parameter function) {
    return !function.type().domain().contains(Type.REAL);
  }

  private static Box call(Box name, List<Box> arguments) {
    return arguments.isEmpty()
        ? name
        : Box.row(name, new Box.Fenced("(", Phrase.list(arguments), ")"));
  }

  private Phrase number(Op op, Term term) {
    return switch (op) {
      case ADD -> infix(term, Box.infix("+"), Level.SUM, Level.PRODUCT);
      case SUBTRACT -> infix(term, Box.infix("−"), Level.SUM, Level.PRODUCT);
      case MULTIPLY -> phrase(term.argument(0)).times(phrase(term.body()));
      case DIVIDE ->
          new Phrase(new Box.Fraction(box(term.argument(0)), box(term.body())), Level.POWER);
      case POWER -> phrase(term.argument(0)).raised(box(term.body()));
      case NEGATE -> phrase(term.body()).negated();
      case SQRT -> new Phrase(new Box.Root(box(term.body())), Level.POWER);
      case ABS -> Phrase.atom(new Box.Fenced("|", box(term.body()), "|"));
      case FLOOR -> Phrase.atom(new Box.Fenced("⌊", box(term.body()), "⌋"));
      case CEIL -> Phrase.atom(new Box.Fenced("⌈", box(term.body()), "⌉"));
      case IF -> Phrase.atom(cases(term));
      default ->
          Phrase.atom(
              call(
                  new Box.Symbol(Kind.WORD, op.symbol()),
                  term.arguments().stream().map(this::box).toList()));
    };
  }

  private Box cases(Term term) {
    List<List<Box>> rows = new ArrayList<>();
    Term rest = term;
    for (; rest.is(Op.IF); rest = rest.body()) {
      Box word = Box.prose(rows.isEmpty() ? "if" : "else if");
      rows.add(List.of(box(rest.argument(1)), Box.row(word, box(rest.argument(0)))));
    }
    rows.add(List.of(box(rest), Box.prose("otherwise")));
    return new Box.Fenced("{", new Box.Grid(rows), "}");
  }

  private Phrase infix(Term term, Box symbol, Level left, Level right) {
    return new Phrase(Box.row(at(left, term.argument(0)), symbol, at(right, term.body())), left);
  }

  private Phrase formula(Op op, Term term) {
    return switch (op) {
      case TRUE, FALSE -> Phrase.atom(new Box.Symbol(Kind.WORD, op.symbol()));
      case INTEGER -> new Phrase(Box.row(box(term.body()), IN, set(Type.INT)), Level.RELATION);
      case NOT ->
          new Phrase(
              Box.row(new Box.Symbol(Kind.SIGN, "¬"), at(Level.ATOM, term.body())), Level.RELATION);
      case AND -> conjunction(term);
      case OR ->
          new Phrase(
              Box.row(disjunct(term.argument(0)), Box.prose("or"), disjunct(term.body())),
              Level.DISJUNCTION);
      case IMPLIES ->
          new Phrase(
              Box.row(
                  at(Level.DISJUNCTION, term.argument(0)),
                  Box.infix("⟹"),
                  at(Level.DISJUNCTION, term.body())),
              Level.IMPLICATION);
      default -> chain(List.of(term));
    };
  }

  /** Readers cannot be expected to know that "and" binds more tightly than "or". */
  private Box disjunct(Term term) {
    return at(term.is(Op.OR) ? Level.DISJUNCTION : Level.RELATION, term);
  }

  private Phrase conjunction(Term term) {
    List<Term> limits = Terms.links(term.body());
    if (term.argument(0).is(Op.INTEGER) && limits.size() == 2) {
      Term member = term.argument(0).body();
      Term least = limits.get(0).argument(0);
      Term greatest = limits.get(1).body();
      if (isWhole(least) && term.equals(Terms.inRange(member, least, greatest))) {
        return new Phrase(Box.row(box(member), IN, range(least, greatest)), Level.RELATION);
      }
    }
    return isChain(term)
        ? chain(Terms.links(term))
        : infix(term, Box.prose("and"), Level.CONJUNCTION, Level.CONJUNCTION);
  }

  /** Whether it is set as a < b ≤ c. Nobody writes a chain that turns, such as a ≥ b ≤ c. */
  public static boolean isChain(Term formula) {
    List<Term> links = Terms.links(formula);
    boolean rises = links.stream().anyMatch(link -> link.is(Op.LESS) || link.is(Op.AT_MOST));
    boolean falls = links.stream().anyMatch(link -> link.is(Op.GREATER) || link.is(Op.AT_LEAST));
    return links.size() > 1 && !(rises && falls);
  }

  private static boolean isWhole(Term term) {
    return term.head() instanceof Head.Literal literal && literal.value().isInteger();
  }

  private Phrase chain(List<Term> links) {
    List<Box> parts = new ArrayList<>(List.of(box(links.get(0).argument(0))));
    for (Term link : links) {
      parts.add(relation((Op) link.head()));
      parts.add(box(link.body()));
    }
    return new Phrase(new Box.Row(parts), Level.RELATION);
  }

  private Phrase binding(Binder binder, Term term) {
    if (binder.kind() == Binder.Kind.FUN) {
      Optional<Head> plain = Terms.plainHead(term).filter(head -> !(head instanceof Op));
      return plain.isPresent() ? Phrase.atom(names.of(nameOf(plain.get()))) : function(term);
    }
    if (binder.kind().isQuantifier()) {
      Box domain = binder.ranged() ? range(term.argument(0), term.argument(1)) : set(binder.type());
      Box sign = new Box.Symbol(Kind.SIGN, binder.kind() == Binder.Kind.FORALL ? "∀" : "∃");
      Box member = binder.type().arity() == 0 ? IN : Box.infix(":");
      Box head = Box.row(sign, enter(binder), member, domain);
      Box body = box(term.body());
      bound.remove(bound.size() - 1);
      return new Phrase(
          Box.row(head, new Box.Symbol(Kind.PUNCTUATION, ":"), body), Level.QUANTIFIER);
    }
    Box first = box(term.argument(0));
    Box last = box(term.argument(1));
    Box start = Box.row(enter(binder), Box.infix("="), first);
    Box body = at(Level.PRODUCT, term.body());
    bound.remove(bound.size() - 1);
    Box sign = new Box.Limits(binder.kind() == Binder.Kind.SUM ? "∑" : "∏", start, last);
    return new Phrase(Box.row(sign, body), Level.PRODUCT, true);
  }

  private Phrase function(Term term) {
    List<Box> parameters = new ArrayList<>();
    Term body = term;
    for (; body.is(Binder.Kind.FUN); body = body.body()) {
      parameters.add(enter((Binder) body.head()));
    }
    Box value = withOpenCases(box(body));
    bound.subList(bound.size() - parameters.size(), bound.size()).clear();
    Box head = parameters.size() == 1 ? parameters.get(0) : call(Box.EMPTY, parameters);
    return new Phrase(Box.row(head, MAPS_TO, value), Level.QUANTIFIER);
  }

  private Box enter(Binder binder) {
    String name = binder.name();
    while (isTaken(name)) {
      name += "'";
    }
    bound.add(new Parameter(name, binder.type()));
    return names.of(name);
  }

  private boolean isTaken(String name) {
    return freeNames.contains(name) || bound.stream().anyMatch(each -> each.name().equals(name));
  }

  private Parameter binderOf(Head.Bound variable) {
    return bound.get(bound.size() - 1 - variable.index());
  }

  private String nameOf(Head head) {
    if (head instanceof Named named) {
      return definitionNames.computeIfAbsent(
          named, key -> Printer.unusedName(named.name(), definitionNames::containsValue));
    }
    return head instanceof Head.Bound variable
        ? binderOf(variable).name()
        : ((Head.Variable) head).name();
  }
}
