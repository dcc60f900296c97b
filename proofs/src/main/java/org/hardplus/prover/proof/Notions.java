package org.hardplus.prover.proof;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** Recognises the terms in which the parser writes vectors, expectations, suprema and series. */
public final class Notions {
  /** Lemmas say what is needed of these. Their bodies would only lead a search astray. */
  private static final List<String> CLOSED =
      List.of(
          "is_expectation",
          "are_independent",
          "has_sup",
          "has_limit",
          "limit_of",
          "tends_to",
          "pi",
          "binom",
          "matrix_power");

  private static final List<String> NOTATION =
      List.of(
          "in_bounds",
          "sup_of",
          "entry_of",
          "is_dimension",
          "dot",
          "norm",
          "norm1",
          "norminf",
          "matrix_product",
          "transpose",
          "trace",
          "frobenius",
          "outer",
          "identity",
          "Var",
          "Cov");

  /** An index, and the limits between which it lies. */
  public record Span(Term index, Term least, Term greatest) {}

  private Notions() {}

  /** Whether the head is a def of the prelude with this name, whatever a certificate calls it. */
  public static boolean is(Head head, String name) {
    return head instanceof Definition && Prelude.named(name).contains(head);
  }

  public static boolean isOfPrelude(Head head) {
    return head instanceof Definition definition
        && is(head, definition.name().replaceFirst("_\\d+$", ""));
  }

  /** Whether the term is the value of a series, or says that it has one. */
  public static boolean isSeries(Term term) {
    if (!(term.head() instanceof Definition definition)
        || !isAmong(definition, List.of("limit_of", "has_limit"))) {
      return false;
    }
    Term sum = term.body().body();
    return sum.is(Binder.Kind.SUM)
        && sum.argument(1).head().equals(new Head.Bound(0, Sort.NUMBER))
        && sum.argument(0).isClosed()
        && sum.body().reach() <= 1;
  }

  /** The n of a term that is n! unfolded. */
  public static Optional<Term> factorialOf(Term term) {
    return term.is(Binder.Kind.PROD)
            && term.argument(0).equals(Terms.ONE)
            && term.body().head().equals(new Head.Bound(0, Sort.NUMBER))
        ? Optional.of(term.argument(1))
        : Optional.empty();
  }

  /** Whether a def is unfolded only where a script asks for it. */
  public static boolean staysFolded(Definition definition) {
    return isAmong(definition, CLOSED);
  }

  /**
   * Whether a def is only notation, or adds a condition of definedness, and so is always unfolded.
   */
  public static boolean isWrapper(Definition definition) {
    return isAmong(definition, NOTATION);
  }

  private static boolean isAmong(Definition definition, List<String> names) {
    return names.stream()
        .anyMatch(name -> definition.name().startsWith(name) && is(definition, name));
  }

  /** What a formula says that has the form of {@link Terms#inRange}. */
  public static Optional<Span> span(Term formula) {
    if (!formula.is(Op.AND)
        || !formula.argument(0).is(Op.INTEGER)
        || Terms.links(formula.body()).size() != 2) {
      return Optional.empty();
    }
    Span span =
        new Span(
            formula.argument(0).body(),
            formula.body().argument(0).argument(0),
            formula.body().body().body());
    return Optional.of(span)
        .filter(
            found -> Terms.inRange(span.index(), span.least(), span.greatest()).equals(formula));
  }

  /** Whether the term is one value within a range of an index, and 0 outside. */
  public static boolean isCut(Term term) {
    return term.is(Op.IF) && term.body().equals(Terms.ZERO) && span(term.argument(0)).isPresent();
  }

  /** Whether the term binds the outcome, as a random line does. */
  public static boolean isAboutOutcomes(Term term) {
    return term.head() instanceof Binder binder && binder.name().equals(Background.OUTCOME.name());
  }

  /** A vector or a matrix, without being cut off outside its dimensions. */
  public static Term uncut(Term function) {
    if (!function.is(Binder.Kind.FUN)) {
      return function;
    }
    Term inside = uncut(function.body());
    while (isCut(inside)) {
      inside = inside.argument(1);
    }
    return Term.of(function.head(), List.of(inside));
  }

  /** The term with the vector variable itself wherever that is cut off. */
  public static Term uncut(Term term, Head.Variable vector) {
    if (vector.sort().arity() == 0 || !term.mentions(vector)) {
      return term;
    }
    return uncut(term).equals(vector.term())
        ? vector.term()
        : Term.of(term.head(), term.arguments().stream().map(part -> uncut(part, vector)).toList());
  }

  /** The dimensions in the types of these variables. */
  public static Set<Term> dimensions(List<Parameter> variables) {
    return variables.stream()
        .flatMap(variable -> variable.shape().dimensions())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Those of its variables, and those at which it calls defs about vectors and matrices. */
  public static Set<Term> dimensions(Statement statement) {
    Set<Term> sizes = dimensions(statement.variables());
    if (statement.wording().isPresent()) {
      statement.conditions().forEach(condition -> addDimensions(condition, sizes));
    }
    return sizes;
  }

  private static void addDimensions(Term term, Set<Term> sizes) {
    for (Term call :
        Formulas.findAll(
            term,
            part ->
                part.head() instanceof Definition definition
                    && definition.signature().isPresent()
                    && !staysFolded(definition))) {
      Definition definition = (Definition) call.head();
      Set<Term> own = dimensions(definition.parameters());
      addDimensions(definition.body(), own);
      List<Head.Variable> parameters =
          definition.parameters().stream().map(Parameter::variable).toList();
      own.stream()
          .map(size -> Substitution.replace(size, parameters, call.arguments()))
          .filter(Term::isClosed)
          .forEach(sizes::add);
    }
  }

  /**
   * The type that a bound variable had in the text, which its binder no longer knows. It is a
   * vector or a matrix if the formula runs through its entries up to some of the dimensions.
   */
  public static Shape shape(
      Binder binder, Head.Variable variable, Term body, Set<Term> dimensions) {
    Optional<List<Term>> sizes = Optional.empty();
    if (variable.sort().arity() > 0 && !dimensions.isEmpty()) {
      sizes = sizes(Formulas.unfolded(body, definition -> true), variable, Map.of());
    }
    return sizes
        .filter(found -> found.size() <= 2 && dimensions.containsAll(found))
        .map(Shape::array)
        .orElse(Shape.plain(binder.type()));
  }

  private static Optional<List<Term>> sizes(Term term, Head.Variable array, Map<Term, Term> known) {
    if (!term.mentions(array)) {
      return Optional.empty();
    } else if (term.head().equals(array) && known.keySet().containsAll(term.arguments())) {
      return Optional.of(term.arguments().stream().map(known::get).toList());
    }
    Map<Term, Term> inner = new HashMap<>(known);
    List<Term> parts = term.arguments();
    Optional<Span> span = term.is(Op.IF) ? span(term.argument(0)) : Optional.empty();
    if (term.head() instanceof Binder binder) {
      Term index = new Head.Variable("#" + term.size(), binder.type().sort()).term();
      parts = List.of(Substitution.instantiate(term.body(), List.of(index)));
      span =
          binder.ranged() ? Optional.of(new Span(index, term.argument(0), term.argument(1))) : span;
    }
    span.filter(found -> found.least().equals(Terms.ONE))
        .ifPresent(found -> inner.put(found.index(), found.greatest()));
    return parts.stream().flatMap(part -> sizes(part, array, inner).stream()).findFirst();
  }

  /** Whether the parser added the variable, for the probability space. */
  public static boolean isTacit(Parameter variable) {
    return variable.equals(Background.EXPECTATION) || variable.equals(Background.FINITE);
  }

  /** Whether the parser added the assumption at this position, from 0. */
  public static boolean isTacit(Statement statement, int position) {
    long leading =
        dimensions(statement.variables()).stream().filter(Term::hasVariables).count()
            + (statement.variables().contains(Background.EXPECTATION) ? 1 : 0);
    return position < leading
        || statement.granted().contains(statement.assumptions().get(position));
  }

  /** What a line about every outcome says beside its random parts, which holds as it is. */
  public static List<Term> certainParts(Term formula) {
    return isAboutOutcomes(formula)
        ? Formulas.conjuncts(formula.body()).stream().filter(Term::isClosed).toList()
        : List.of();
  }

  /** Whether it gives a sign to a form in every vector, as psd does. */
  public static boolean isQuadraticForm(Term universal) {
    Term body = universal.body();
    return ((Binder) universal.head()).type().arity() == 1
        && body.isRelation()
        && body.arguments().contains(Terms.ZERO)
        && Formulas.find(body, Notions::isBeyondForms).isEmpty();
  }

  private static boolean isBeyondForms(Term part) {
    return part.is(Op.SQRT)
        || part.is(Op.ABS)
        || part.is(Op.SUP)
        || part.head() instanceof Head.Variable
            && part.arguments().stream().anyMatch(argument -> argument.sort().arity() > 0);
  }
}
