package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.numeric.Extremum;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.prover.proof.Notions;

/** Reads what binds a variable: quantifiers, sums, functions, suprema and the outcome. */
final class BinderReader {
  private final Reader reader;

  /** The kernel's types of the bound variables in scope. */
  private final Map<Head, Type> types = new HashMap<>();

  /** The written type of a binder's variable, where an earlier reading has shown it. */
  private final Map<Term, Shape> learned = new HashMap<>();

  private int depth;

  BinderReader(Reader reader) {
    this.reader = reader;
  }

  /** That of the variable at the head. */
  Type typeOf(Term call) {
    return types.getOrDefault(call.head(), Type.unrestricted(Sort.taking(call.arguments())));
  }

  /** A number that is never shown, and that the term does not mention. */
  Head.Variable hidden(Term term) {
    int number = 0;
    while (term.mentions(new Head.Variable("ω##" + number, 0))) {
      number++;
    }
    return new Head.Variable("ω##" + number, 0);
  }

  /** Reads the body with a named variable. A plain shape of a function gives way to its use. */
  Form opened(Term binding, Shape shape, BiFunction<Head.Variable, Term, Form> body) {
    Binder binder = (Binder) binding.head();
    String wanted = ReadBack.plainName(binder.name());
    // The prover numbers its variables.
    String name =
        reader.page.renaming.of(
            reader.refolds ? wanted.replaceFirst("(?<=.)(_\\d+)+$", "") : wanted,
            reader.taken::contains);
    Head.Variable variable = new Head.Variable(name + "#" + ++depth, binder.type().sort());
    Shape known = shape.kind() == Shape.Kind.PLAIN ? learned.get(binding) : shape;
    if (known != null) {
      reader.page.shapes.put(variable, known);
    }
    reader.taken.add(name);
    types.put(variable, shape.type());
    Form form =
        body.apply(variable, Substitution.instantiate(binding.body(), List.of(variable.term())));
    Optional.ofNullable(reader.page.shapes.remove(variable))
        .ifPresent(found -> learned.put(binding, found));
    reader.taken.remove(name);
    depth--;
    return form;
  }

  /** The body of a function of the outcome, or of a quantifier over it. */
  Form atOutcome(Term binding, Function<Term, Form> body) {
    Head.Variable outer = reader.outcome;
    reader.outcome = hidden(binding);
    Form form =
        body.apply(Substitution.instantiate(binding.body(), List.of(reader.outcome.term())));
    reader.outcome = outer;
    return form;
  }

  Form read(Binder binder, Term term) {
    if (binder.kind() == Binder.Kind.FUN) {
      Optional<Head> plain = Terms.plainHead(term).filter(head -> !(head instanceof Op));
      if (plain.isPresent()) {
        return reader.calls.name(plain.get());
      }
    } else if (binder.kind() == Binder.Kind.FORALL && bindsOutcome(binder, term)) {
      return Form.of(Notion.EVERYWHERE, atOutcome(term, reader::read));
    }
    Optional<Term> plainer =
        reader.refolds && binder.kind() == Binder.Kind.FORALL && !binder.ranged()
            ? plainer(binder, term)
            : Optional.empty();
    if (plainer.isPresent()) {
      return reader.read(plainer.get());
    }
    Form.Word word = Form.Word.valueOf(binder.kind().name());
    return binder.ranged() || !binder.kind().isQuantifier()
        ? scoped(word, term, reader::read)
        : quantified(word, term);
  }

  /** The prover says "for all reals in the range", and may bind a variable that it does not use. */
  private Optional<Term> plainer(Binder binder, Term forall) {
    if (binder.type().arity() > 0) {
      return Optional.empty();
    }
    Head.Variable index = hidden(forall);
    Term body = Substitution.instantiate(forall.body(), List.of(index.term()));
    if (!body.mentions(index)) {
      return Optional.of(body);
    }
    return Optional.of(body)
        .filter(
            any ->
                body.is(Op.IMPLIES)
                    && (binder.type().equals(Type.REAL) || binder.type().equals(Type.INT)))
        .flatMap(any -> Notions.span(body.argument(0)))
        .filter(
            span ->
                span.index().equals(index.term())
                    && !span.least().mentions(index)
                    && !span.greatest().mentions(index))
        .map(
            span ->
                Terms.bind(
                    Binder.ranged(Binder.Kind.FORALL, binder.name()),
                    index,
                    body.body(),
                    span.least(),
                    span.greatest()));
  }

  private boolean bindsOutcome(Binder binder, Term term) {
    if (!binder.type().equals(Type.REAL)) {
      return false;
    }
    List<Head.Variable> random =
        reader.page.shapes.entrySet().stream()
            .filter(entry -> entry.getValue().kind() == Shape.Kind.RANDOM)
            .map(Map.Entry::getKey)
            .toList();
    Term outcome = hidden(term).term();
    return !random.isEmpty()
        && (binder.name().equals(Background.OUTCOME.name())
            || Formulas.find(
                    Substitution.instantiate(term.body(), List.of(outcome)),
                    part -> random.contains(part.head()) && part.argument(0).equals(outcome))
                .isPresent());
  }

  /** Over the binder's own range or type. */
  Form scoped(Form.Word word, Term binding, Function<Term, Form> body) {
    return opened(
        binding,
        plainShape(binding),
        (variable, inside) -> {
          Form read = body.apply(inside);
          return new Form.Scoped(
              word,
              ReadBack.plainName(variable.name()),
              domain(binding, variable, Terms.TRUE),
              read);
        });
  }

  private static Shape plainShape(Term binding) {
    return Shape.plain(((Binder) binding.head()).type());
  }

  /** It takes into its domain the guards that the parser puts before its body. */
  private Form quantified(Form.Word word, Term binding) {
    return opened(
        binding,
        plainShape(binding),
        (variable, inside) -> {
          boolean guarded =
              inside.is(word == Form.Word.FORALL ? Op.IMPLIES : Op.AND)
                  && (isMembership(inside.argument(0), variable)
                      || isOfDimensions(inside.argument(0), variable));
          Form body = reader.read(guarded ? inside.body() : inside);
          return new Form.Scoped(
              word,
              ReadBack.plainName(variable.name()),
              domain(binding, variable, guarded ? inside.argument(0) : Terms.TRUE),
              body);
        });
  }

  private boolean isMembership(Term guard, Head.Variable variable) {
    return guard.is(Op.GREATER)
        && reader
            .calls
            .member(guard.argument(0))
            .filter(type -> type.equals(types.get(variable)))
            .isPresent()
        && reader.read(guard) instanceof Form.Usage member
        && member.part(0).equals(reader.calls.name(variable))
        && member.part(1).all().noneMatch(member.part(0)::equals);
  }

  private boolean isOfDimensions(Term guard, Head.Variable variable) {
    return guard.is(Op.AND)
        ? guard.arguments().stream().allMatch(part -> isOfDimensions(part, variable))
        : Notion.isCalled(guard.head(), "is_dimension")
            && shapeOf(variable).dimensions().anyMatch(guard.body()::equals);
  }

  private Shape shapeOf(Head.Variable variable) {
    return reader.page.shapes.getOrDefault(
        variable, Shape.plain(Objects.requireNonNull(types.get(variable))));
  }

  private Form.Domain domain(Term binding, Head.Variable variable, Term guard) {
    if (((Binder) binding.head()).ranged()) {
      return new Form.Range(reader.read(binding.arguments().subList(0, 2)));
    }
    boolean further =
        guard.is(Op.AND)
            && (isMembership(guard.argument(0), variable)
                || isOfDimensions(guard.argument(0), variable));
    Term first = further ? guard.argument(0) : guard;
    Optional<Form> where =
        Optional.of(guard).filter(any -> further).map(both -> reader.read(both.body()));
    if (isMembership(first, variable)) {
      return new Form.Within(reader.read(first).part(1), where);
    } else if (!first.is(Op.TRUE) && !isOfDimensions(first, variable)) {
      where = Optional.of(reader.read(guard));
    }
    return new Form.OfType(
        shapeOf(variable), isOfDimensions(guard, variable) ? Optional.empty() : where);
  }

  /** A function of vectors or a set, by its name if it does no more than pass its arguments on. */
  Form function(Term term, Shape shape) {
    Head inside = Terms.insideFunction(term).head();
    if (inside instanceof Head.Variable variable
        && variable.sort().equals(term.sort())
        && Typed.of(variable, shape).onEntriesAlone().term().equals(term)) {
      reader.calls.learn(variable, shape);
    }
    if (shape.kind() == Shape.Kind.SET) {
      Form.Scoped set = set(term, shape.last());
      return set.body().is(Notion.MEMBER)
          ? passedOn(set.body().part(1), List.of(set.body().part(0)), List.of(set.variable()), set)
          : set;
    }
    Form function = parameters(term, shape.domain(), shape.last());
    List<String> names = new ArrayList<>();
    Form body = function;
    while (body instanceof Form.Scoped scoped && scoped.word() == Form.Word.FUN) {
      names.add(scoped.variable());
      body = scoped.body();
    }
    return body instanceof Form.Call call
        ? passedOn(call.function(), call.arguments(), names, function)
        : function;
  }

  private static Form passedOn(
      Form callee, List<Form> arguments, List<String> names, Form otherwise) {
    boolean same = arguments.equals(names.stream().map(Form.Name::new).toList());

    return same && callee.all().noneMatch(arguments::contains) ? callee : otherwise;
  }

  private Form parameters(Term term, List<Shape> domain, Shape result) {
    if (domain.isEmpty()) {
      return reader.value(term, result);
    }
    return opened(
        term,
        domain.get(0),
        (variable, rest) ->
            new Form.Scoped(
                Form.Word.FUN,
                ReadBack.plainName(variable.name()),
                new Form.OfType(domain.get(0), Optional.empty()),
                parameters(rest, domain.subList(1, domain.size()), result)));
  }

  /** The values at which the function is positive. */
  Form.Scoped set(Term function, Shape member) {
    return (Form.Scoped)
        opened(
            function,
            member,
            (variable, value) ->
                new Form.Scoped(
                    Form.Word.SET,
                    ReadBack.plainName(variable.name()),
                    new Form.OfType(member, Optional.empty()),
                    reader.read(
                        Reader.isIndicator(value)
                            ? value.argument(0)
                            : Op.GREATER.of(value, Terms.ZERO))));
  }

  /** The series, if the call's argument is a sequence of partial sums. */
  Optional<Form> series(Term call, Function<Term, Form> summand) {
    Head.Variable last = hidden(call);
    Term sum = Substitution.apply(call.body(), List.of(last.term()));
    if (!sum.is(Binder.Kind.SUM)
        || !sum.argument(1).equals(last.term())
        || sum.argument(0).mentions(last)
        || sum.body().mentions(last)) {
      return Optional.empty();
    }
    Form.Scoped partial = (Form.Scoped) scoped(Form.Word.SUM, sum, summand);
    return Optional.of(
        new Form.Scoped(
            Form.Word.SUM,
            partial.variable(),
            new Form.Range(partial.domain().parts().subList(0, 1)),
            partial.body()));
  }

  /**
   * The term as a supremum or maximum or, if it is negated, its negation as an infimum or minimum.
   */
  Optional<Form> extremum(Term term, boolean negated) {
    return Extremum.of(term)
        .filter(found -> found.isWritten() || reader.refolds)
        .filter(found -> !negated || found.isOfNegation())
        .map(
            found -> {
              Term binding = found.binding();
              Form.Word word =
                  ((Binder) binding.head()).ranged()
                      ? (negated ? Form.Word.MIN : Form.Word.MAX)
                      : (negated ? Form.Word.INF : Form.Word.SUP);
              return opened(
                  binding,
                  plainShape(binding),
                  (variable, inside) -> {
                    Term value = Extremum.value(inside);
                    Form body =
                        reader.read(negated ? Extremum.negation(value).orElseThrow() : value);
                    return new Form.Scoped(
                        word,
                        ReadBack.plainName(variable.name()),
                        domain(binding, variable, Extremum.guard(inside)),
                        body);
                  });
            });
  }
}
