package org.hardplus.report.argument;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.FileParser;
import org.hardplus.checker.syntax.Prelude;
import org.hardplus.checker.syntax.Source;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Parameter;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.prover.Prover;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.report.Outcome;
import org.hardplus.report.argument.Passage.Kind;
import org.hardplus.run.Library;
import org.hardplus.run.Pipeline;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.store.Certified;
import org.hardplus.store.StepTerms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every formula of an account must hold wherever the conditions above it do. */
@Tag("slow")
class AccountTest {
  private static final int TRIALS = 3_000;
  private static final int POINTS = 25;

  private final Random random = new Random(13);
  private final Set<String> faults = new TreeSet<>();
  private final Set<Kind> checked = EnumSet.noneOf(Kind.class);
  private String claim = "";

  @Test
  void theFormulasOfTheExamplesHoldAtRandomPoints() throws IOException {
    List<Path> files =
        Stream.of("learning", "optimisation", "probability", "referee")
            .map(name -> Path.of("../examples", name + ".claims"))
            .toList();
    int told = 0;
    Settings settings = new Settings(Prover::attempt, Duration.ofMinutes(2), true);
    for (Outcome outcome :
        Pipeline.run(Selection.ofFiles(files), settings, Optional.empty(), each -> {}).listed()) {
      Optional<Certified> certified =
          outcome.certified().filter(it -> it.theorem().verdict() == Verdict.PROVED);
      if (certified.isPresent()) {
        Certificate certificate = CertificateReader.read(certified.get().bytes());
        List<Passage> passages =
            Account.of(certified.get(), certificate, new StepTerms(certificate));
        claim = certified.get().id();
        assertThat(passages).as(claim).isNotEmpty();
        told += checkAtPoints(certified.get().theorem().claim().statement(), passages) ? 1 : 0;
      }
    }
    assertThat(faults).isEmpty();
    assertThat(told).isGreaterThan(130);
    assertThat(checked)
        .contains(Kind.DIFFERENCE, Kind.EXCLUSION, Kind.MEAN_VALUE, Kind.STEP, Kind.CASE);
  }

  @Test
  void aFalseFormulaWouldBeNoticed() {
    Statement statement =
        FileParser.parse(new Source("c", "claim c for x: real show x^2 >= x"))
            .claims()
            .get(0)
            .statement();
    checkAtPoints(statement, List.of(Passage.of(Kind.DIFFERENCE, statement.goal(), List.of())));
    assertThat(faults).hasSize(1);
  }

  @Test
  void theGlossarySpeaksOnlyOfWhatExists() {
    Set<String> known =
        new HashSet<>(Set.of("branches", "evaluate", "intervals", "induct", "mean_value"));
    Glossary.ids().stream()
        .filter(
            id -> id.startsWith("def.") && !Prelude.named(id.substring("def.".length())).isEmpty())
        .forEach(known::add);
    Axioms.all().forEach(axiom -> known.add(axiom.id()));
    Library.standard().forEach(file -> file.claims().forEach(lemma -> known.add(lemma.id())));
    assertThat(known)
        .containsAll(Glossary.ids().stream().map(id -> id.replace("notation.", "")).toList());
  }

  private boolean checkAtPoints(Statement statement, List<Passage> passages) {
    int met = 0;
    for (int trial = 0; trial < TRIALS && met < POINTS; trial++) {
      Valuator point = new Valuator(Map.of());
      for (Parameter variable : statement.variables()) {
        point = point.with(variable.variable(), randomValue(variable.type().result()));
      }
      List<Term> assumed = new ArrayList<>();
      statement
          .variables()
          .forEach(each -> assumed.add(each.type().contains(each.variable().term())));
      statement.assumptions().forEach(each -> assumed.addAll(Formulas.conjuncts(each)));
      for (Term equation : assumed) {
        if (equation.is(Op.EQUAL)
            && Terms.plainHead(equation.argument(0)).orElse(Op.TRUE)
                instanceof Head.Variable solved) {
          point = point.with(solved, point.of(equation.body()));
        }
      }
      if (point.holds(Terms.all(assumed), false)) {
        met++;
        check(passages, point);
      }
    }
    return met > 0;
  }

  /** Multiples of 1/8 hit the ends of ranges, and add up exactly. */
  private ToDoubleFunction<List<Double>> randomValue(Type type) {
    Map<List<Double>, Double> drawn = new HashMap<>();
    double least = random.nextInt(3) == 0 ? -3 : 0;
    int spread = random.nextBoolean() ? 9 : 57;
    return arguments ->
        drawn.computeIfAbsent(
            arguments,
            key ->
                type.equals(Type.REAL)
                    ? least + random.nextInt(spread) / 8.0
                    : least + random.nextInt(9));
  }

  private void check(List<Passage> passages, Valuator start) {
    Valuator point = start;
    for (Passage passage : passages) {
      Term formula = passage.formula();
      switch (passage.kind()) {
        case CASE, DENIAL, BASE, STEP, SUPPOSITION -> {
          Valuator inner = point;
          if (passage.kind() == Kind.SUPPOSITION && !passage.variables().isEmpty()) {
            inner = point.with(passage.variables().get(0), random.nextInt(6));
          }
          if (inner.holds(formula, false)) {
            checked.add(passage.kind());
            check(passage.body(), inner);
          }
        }
        case NAMING -> point = named(named(point, formula.argument(0)), formula.body());
        case MEAN_VALUE -> {
          point = atMeanValue(point, passage);
          require(passage, formula, point);
        }
        case CHOICE -> {
          return;
        }
        default -> {
          require(passage, formula, point);
          check(passage.body(), point);
        }
      }
    }
  }

  private void require(Passage passage, Term formula, Valuator point) {
    checked.add(passage.kind());
    List<Term> formulas = new ArrayList<>(List.of(formula));
    passage.grounds().stream()
        .filter(Ground.Evident.class::isInstance)
        .forEach(ground -> formulas.add(((Ground.Evident) ground).formula()));
    formulas.stream()
        .filter(each -> !point.holds(each, true))
        .forEach(each -> faults.add(claim + ": " + each));
  }

  private static Valuator named(Valuator point, Term equation) {
    Head.Variable argument = (Head.Variable) equation.argument(0).body().head();
    return point.with(
        (Head.Variable) equation.argument(0).head(),
        at -> point.with(argument, at.get(0)).of(equation.body()));
  }

  private static Valuator atMeanValue(Valuator point, Passage passage) {
    Head.Variable variable = passage.variables().get(0);
    Term between = passage.formula().argument(0);
    Term gap = Term.of(Op.SUBTRACT, passage.formula().body().arguments());
    double low = point.of(between.argument(0).argument(0));
    double step = (point.of(between.body().body()) - low) / 64;
    boolean above = point.with(variable, low + step / 1_000).of(gap) > 0;
    for (int round = 0; round < 8; round++, step /= 64) {
      for (int i = 0; i < 63 && (point.with(variable, low + step).of(gap) > 0) == above; i++) {
        low += step;
      }
    }
    return point.with(variable, low);
  }
}
