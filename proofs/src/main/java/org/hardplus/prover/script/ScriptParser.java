package org.hardplus.prover.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Points;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Declarations;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.syntax.Token;
import org.hardplus.checker.syntax.Tokens;
import org.hardplus.checker.syntax.Typed;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Definition;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Sort;
import org.hardplus.checker.term.Substitution;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.prover.proof.Notions;
import org.hardplus.prover.schedule.Triggers;

/** Parses the tokens between a claim's {@code proof} and {@code qed}. */
public final class ScriptParser {
  private static final String MOVES =
      "have, calc, let, obtain, case, induct, witness, contradiction, thus or qed";

  private final Tokens tokens;
  private final HintParser hints;
  private final Set<Term> dimensions;
  private ScriptScope names;
  private Script.Hints definedness;

  private ScriptParser(Claim claim, Scope scope, List<Claim> lemmas) {
    this.tokens = new Tokens(claim.script());
    this.hints = new HintParser(tokens, lemmas);
    this.names = ScriptScope.of(scope, claim.statement().variables());
    this.dimensions = Notions.dimensions(claim.statement().variables());
    this.definedness = Script.Hints.none(claim.name());
  }

  /** The lemmas are all that the script may name; a later one hides an earlier namesake. */
  public static Script parse(Claim claim, Scope scope, List<Claim> lemmas) {
    return new ScriptParser(claim, scope, lemmas).script(claim);
  }

  private Script script(Claim claim) {
    Statement statement = claim.statement();
    tokens.expect("proof");
    Triggers.parse(claim, tokens);
    Optional<Map<String, Certificate.Value>> example = point("example", statement);
    Optional<Map<String, Certificate.Value>> counterexample = point("counterexample", statement);
    if (counterexample.isPresent()) {
      List<Term> values = Points.parse(statement, counterexample.get());
      for (int i = 0; i < values.size(); i++) {
        Parameter variable = statement.variables().get(i);
        Typed named = Typed.of(variable.variable(), variable.shape()).onEntriesAlone();
        Term value = Substitution.replace(named.term(), statement.freeVariables(), values);
        names = names.withValue(variable.name(), new Typed(value, named.shape()));
      }
    }
    boolean direct = counterexample.isEmpty() && claim.expected() != Verdict.VACUOUS;
    Script.Block body = block(direct ? statement.goal() : Terms.TRUE);
    return new Script(body, definedness, counterexample, example);
  }

  private Optional<Map<String, Certificate.Value>> point(String keyword, Statement statement) {
    return tokens.accept(keyword)
        ? Optional.of(PointParser.parse(tokens, statement, names.scope()))
        : Optional.empty();
  }

  /** The moves up to {@code qed}, after those that the form of the goal calls for. */
  private Script.Block block(Term goal) {
    ScriptScope outer = names;
    List<Script.Move> moves = new ArrayList<>();
    introduce(goal, moves);
    while (!tokens.peek().is("thus") && !tokens.peek().is("by") && !tokens.peek().is("qed")) {
      move(moves);
    }
    Token last = tokens.peek();
    tokens.accept("thus");
    Script.Hints finish = hints.parse(last, names);
    tokens.expect("qed");
    names = outer;
    return new Script.Block(moves, finish);
  }

  private void introduce(Term goal, List<Script.Move> moves) {
    if (goal.is(Binder.Kind.FORALL)) {
      Binder binder = (Binder) goal.head();
      Head.Variable variable = names.unusedVariable(binder.name(), binder.type().sort());
      Term body = Substitution.instantiate(Terms.matrix(goal), List.of(variable.term()));
      names =
          names.withVariable(
              binder.name(), variable, Notions.shape(binder, variable, body, dimensions));
      moves.add(new Script.Fix(variable));
      introduce(body, moves);
    } else if (goal.is(Op.IMPLIES)) {
      moves.add(new Script.Suppose());
      introduce(goal.body(), moves);
    } else if (goal.head() instanceof Definition predicate && !Notions.staysFolded(predicate)) {
      moves.add(new Script.Open());
      introduce(Substitution.unfold(goal, predicate), moves);
    }
  }

  private Parameter declare(Parameter written) {
    Head.Variable variable = names.unusedVariable(written.name(), written.type().sort());
    names = names.withVariable(written.name(), variable, written.shape());
    return new Parameter(variable.name(), written.shape());
  }

  private void move(List<Script.Move> moves) {
    Token keyword = tokens.next();
    switch (keyword.kind() == Token.Kind.NAME ? keyword.text() : "") {
      case "have" -> moves.add(have(keyword));
      case "calc" -> moves.add(calc());
      case "let" -> let();
      case "obtain" -> moves.add(obtain(keyword));
      case "case" -> moves.add(new Script.Case(formula(), justification(keyword, Terms.TRUE)));
      case "induct" -> moves.add(induct(keyword));
      case "witness" -> {
        do {
          moves.add(new Script.Witness(tokens.peek(), names.parser(tokens).expression().term()));
        } while (tokens.accept(","));
      }
      case "contradiction" -> moves.add(new Script.Contradiction());
      case "defined" -> definedness = hints.parse(keyword, names);
      default -> throw keyword.error("expected " + MOVES + ", but found " + keyword.quoted());
    }
  }

  private Term formula() {
    return names.closed(names.parser(tokens).expression(Sort.FORMULA));
  }

  private Script.Justification justification(Token place, Term goal) {
    if (tokens.accept("proof")) {
      return block(goal);
    }
    if (!goal.is(Binder.Kind.FORALL) || !tokens.peek().is("by")) {
      return hints.parse(place, names);
    }
    // The hints may speak of the goal's bound variables.
    ScriptScope outer = names;
    List<Script.Move> moves = new ArrayList<>();
    introduce(goal, moves);
    Script.Block block = new Script.Block(moves, hints.parse(place, names));
    names = outer;
    return block;
  }

  private String label() {
    if (!tokens.peek(1).is(":")) {
      return "";
    }
    String name = tokens.expect(Token.Kind.NAME, "a name for the step").text();
    tokens.next();
    return name;
  }

  private Script.Have have(Token keyword) {
    String name = label();
    Term formula = formula();
    Script.Have have = new Script.Have(name, formula, justification(keyword, formula));
    names = names.withFact(name);
    return have;
  }

  private Script.Move calc() {
    Token keyword = tokens.peek(-1);
    String name = label();
    Term first = names.parser(tokens).number();
    Term last = first;
    Op overall = Op.EQUAL;
    List<Script.Have> links = new ArrayList<>();
    do {
      Token place = tokens.peek();
      Op relation =
          names.parser(tokens).relation().orElseThrow(() -> tokens.expected("a relation"));
      overall =
          compose(overall, relation)
              .orElseThrow(
                  () -> place.error("a calc cannot go on with " + place.quoted() + " here"));
      Term link = relation.of(last, names.parser(tokens).number());
      links.add(new Script.Have("", link, justification(place, link)));
      last = link.body();
    } while (tokens.peek().kind() == Token.Kind.SYMBOL);
    names = names.withFact(name);
    Term conclusion = overall.of(first, last);
    if (names.closed(conclusion).equals(conclusion)) {
      return new Script.Calc(name, links, conclusion);
    }
    List<Script.Move> atOutcome =
        List.of(new Script.Fix(Background.OUTCOME), new Script.Calc("", links, conclusion));
    return new Script.Have(
        name, names.closed(conclusion), new Script.Block(atOutcome, Script.Hints.none(keyword)));
  }

  private static Optional<Op> compose(Op first, Op second) {
    if (second != Op.UNEQUAL && (first == Op.EQUAL || second == Op.EQUAL)) {
      return Optional.of(first == Op.EQUAL ? second : first);
    }
    for (List<Op> direction :
        List.of(List.of(Op.LESS, Op.AT_MOST), List.of(Op.GREATER, Op.AT_LEAST))) {
      if (direction.contains(first) && direction.contains(second)) {
        return Optional.of(first == second ? first : direction.get(0));
      }
    }
    return Optional.empty();
  }

  private void let() {
    Script.Let let = Lets.parse(tokens, names);
    names = names.withValue(let.name(), let.typed());
  }

  private Script.Obtain obtain(Token keyword) {
    List<Parameter> declared = new ArrayList<>();
    Declarations.variables(tokens, names.scope(), declared);
    tokens.expect("where");
    ScriptScope outer = names;
    List<Parameter> variables = new ArrayList<>();
    declared.forEach(variable -> variables.add(declare(variable)));
    String name = label();
    Term property = formula();
    ScriptScope inner = names;
    names = outer;
    Script.Justification justification = justification(keyword, Terms.TRUE);
    names = inner.withFact(name);
    return new Script.Obtain(name, variables, property, justification);
  }

  private Script.Induct induct(Token keyword) {
    Head.Variable variable = names.variable(tokens.next());
    boolean downward = tokens.accept("down");
    tokens.expect("from");
    Token startsAt = tokens.peek();
    Term start = names.parser(tokens).number();
    List<Head.Variable> general = new ArrayList<>();
    if (tokens.accept("generalizing")) {
      do {
        general.add(names.variable(tokens.next()));
      } while (tokens.accept(","));
    }
    if (variable.sort().arity() > 0 || general.contains(variable)) {
      throw keyword.error("induction needs an integer variable that is not also generalized");
    }
    if (start.mentions(variable) || general.stream().anyMatch(start::mentions)) {
      throw startsAt.error(
          "the start of an induction cannot depend on a variable that changes in it");
    }
    Token basePlace = tokens.peek();
    Script.Justification base =
        tokens.accept("base") ? justification(basePlace, Terms.TRUE) : Script.Hints.none(keyword);
    names = names.withFact(Induction.HYPOTHESIS);
    return new Script.Induct(keyword, variable, start, downward, general, base);
  }
}
