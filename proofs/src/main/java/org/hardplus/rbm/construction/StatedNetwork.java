package org.hardplus.rbm.construction;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.evaluation.Evaluator;
import org.hardplus.checker.statement.Statement;
import org.hardplus.checker.statement.Verdict;
import org.hardplus.checker.syntax.Loader;
import org.hardplus.checker.syntax.Scope;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Table;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;
import org.hardplus.checker.term.Type;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Evaluations;
import org.hardplus.prover.proof.Formulas;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;

/**
 * The network that a theorem is about. Names count for nothing: the theorem must be proved for
 * every x with no assumption, and its goal must start with {@code OUTPUT = y} or {@code abs(OUTPUT
 * - y) <= eps}, where OUTPUT applies the library's definition of a network to tables and to x.
 */
public final class StatedNetwork {
  private static final Map<Activation, String> OUTPUTS =
      Map.of(
          Activation.HARDPLUS, "hard_output",
          Activation.SOFTPLUS, "soft_output",
          Activation.THRESHOLD, "threshold_output");
  private static final Scope LIBRARY = Loader.library("martens2013.networks").scope();
  private static final Type BITS = new Type.Function(List.of(Type.INT), Type.BIT);

  private final Activation activation;

  /** The weights, the biases and, for a threshold network, the output weights. */
  private final List<Table> tables;

  private final Rational outputBias;
  private final Rational neurons;
  private final Rational inputs;

  private StatedNetwork(Activation activation, List<Table> tables, List<Rational> numbers) {
    this.activation = activation;
    this.tables = tables;
    this.outputBias = numbers.get(0);
    this.neurons = numbers.get(1);
    this.inputs = numbers.get(2);
  }

  /** Why the theorem is not about this network, if it is not. */
  public static Optional<String> objection(Theorem theorem, Network network) {
    return objection(theorem, network, true);
  }

  /** Likewise for an RBM's file, which may have no place for the output bias. */
  public static Optional<String> objection(
      Theorem theorem, Network network, boolean hasOutputBias) {
    if (theorem.verdict() != Verdict.PROVED) {
      return Optional.of("its verdict is " + theorem.verdict() + ", not proved");
    }
    Optional<StatedNetwork> stated = in(theorem.claim().statement());
    return stated.isEmpty()
        ? Optional.of("its goal does not give the output of a network of tables on every input")
        : stated.get().differences(network, hasOutputBias).findFirst();
  }

  public static boolean isIn(Theorem theorem) {
    return in(theorem.claim().statement()).isPresent();
  }

  private static Optional<StatedNetwork> in(Statement statement) {
    if (!statement.assumptions().isEmpty()
        || statement.variables().size() != 1
        || !statement.variables().get(0).type().equals(BITS)) {
      return Optional.empty();
    }
    Term goal = statement.goal();
    while (goal.is(Op.AND)) {
      goal = goal.argument(0);
    }
    // A goal that compares the output with itself says nothing about it.
    return comparison(goal)
        .filter(sides -> Formulas.find(sides.argument(1), sides.argument(0)::equals).isEmpty())
        .flatMap(sides -> output(sides.argument(0), statement.freeVariables().get(0)));
  }

  /** The term whose two arguments are the output and what it is compared with. */
  private static Optional<Term> comparison(Term goal) {
    if (goal.is(Op.EQUAL)) {
      return Optional.of(goal);
    }
    boolean bounded =
        goal.is(Op.AT_MOST)
            && goal.argument(0).is(Op.ABS)
            && goal.argument(0).argument(0).is(Op.SUBTRACT)
            && number(goal.argument(1)).isPresent();
    return bounded ? Optional.of(goal.argument(0).argument(0)) : Optional.empty();
  }

  private static Optional<StatedNetwork> output(Term call, Head.Variable x) {
    Optional<Activation> activation =
        Arrays.stream(Activation.values()).filter(each -> isOutput(call.head(), each)).findFirst();
    if (activation.isEmpty()) {
      return Optional.empty();
    }
    // The arguments are the tables, then c, m, n and x.
    int count = call.arguments().size() - 4;
    List<Table> tables =
        call.arguments().subList(0, count).stream()
            .flatMap(argument -> Terms.plainHead(argument).stream())
            .filter(Table.class::isInstance)
            .map(Table.class::cast)
            .toList();
    List<Rational> numbers =
        call.arguments().subList(count, count + 3).stream()
            .flatMap(argument -> number(argument).stream())
            .toList();
    boolean plain =
        tables.size() == count
            && numbers.size() == 3
            && Terms.plainHead(call.argument(count + 3)).equals(Optional.of(x));
    return plain
        ? Optional.of(new StatedNetwork(activation.get(), tables, numbers))
        : Optional.empty();
  }

  private static boolean isOutput(Head head, Activation activation) {
    return LIBRARY.definitions().getOrDefault(OUTPUTS.get(activation), Set.of()).stream()
        .anyMatch(head::equals);
  }

  private static Optional<Rational> number(Term term) {
    return Evaluations.exactValue(term, Long.SIZE, Evaluator.MAX_WORK);
  }

  /** Lazily, so that the tables are read only where the sizes agree. */
  private Stream<String> differences(Network file, boolean hasOutputBias) {
    Stream<String> whole =
        Stream.of(
                difference("the activation", file.activation().word(), activation.word()),
                difference("the number of neurons", Rational.of(file.neurons()), neurons),
                difference("the number of inputs", Rational.of(file.inputs()), inputs),
                difference(
                    "the output bias", hasOutputBias ? file.outputBias() : outputBias, outputBias))
            .flatMap(Optional::stream);
    return Stream.concat(
        whole, IntStream.range(0, file.neurons()).boxed().flatMap(j -> neuron(file, j).stream()));
  }

  private Optional<String> neuron(Network file, int j) {
    Rational row = Rational.of(j + 1L);
    for (int i = 0; i < file.inputs(); i++) {
      Rational stated = tables.get(0).at(List.of(row, Rational.of(i + 1L)));
      if (!stated.equals(file.weights().get(j).get(i))) {
        return difference(
            "weight " + (i + 1) + " of neuron " + row, file.weights().get(j).get(i), stated);
      }
    }
    Rational outputWeight = tables.size() > 2 ? tables.get(2).at(List.of(row)) : Rational.ONE;
    return difference(
            "the bias of neuron " + row, file.biases().get(j), tables.get(1).at(List.of(row)))
        .or(
            () ->
                difference(
                    "the output weight of neuron " + row,
                    file.outputWeights().get(j),
                    outputWeight));
  }

  private static <T> Optional<String> difference(String place, T inFile, T stated) {
    return inFile.equals(stated)
        ? Optional.empty()
        : Optional.of(
            place + " is " + inFile + " in the file, but " + stated + " in the statement");
  }
}
