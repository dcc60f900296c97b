package org.hardplus.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Stack;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hardplus.checker.Exit;
import org.hardplus.checker.syntax.Source;
import org.hardplus.exact.Rational;
import org.hardplus.numeric.Digits;
import org.hardplus.numeric.Expression;
import org.hardplus.run.ProvedValues;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "eval",
    description = "Print the exact value of an expression, or its correct digits.",
    modelTransformer = EvalCommand.LeadingMinus.class)
final class EvalCommand implements Callable<Integer> {
  /** Reads -exp(1) and -hard(2) as expressions, not as options. */
  static final class LeadingMinus implements IModelTransformer, IParameterConsumer {
    @Override
    public void consumeParameters(
        Stack<String> arguments, ArgSpec expression, CommandSpec command) {
      expression.setValue(arguments.pop());
    }

    @Override
    public CommandSpec transform(CommandSpec command) {
      command
          .parser()
          .unmatchedOptionsArePositionalParams(true)
          .posixClusteredShortOptionsAllowed(false);
      return command;
    }
  }

  @Parameters(
      paramLabel = "EXPR",
      parameterConsumer = LeadingMinus.class,
      description = "A number, a vector, a matrix or a formula, such as 'soft(800) - 800'.")
  private String text = "";

  @Option(names = "--digits", paramLabel = "N", description = "Significant digits. Default: 30.")
  private String count = "30";

  @Mixin private final JsonOption json = new JsonOption();
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    int wanted = NumberOption.count("--digits", count, Digits.MAX_COUNT);
    Expression expression =
        new Expression(new Source("expression", text), new ProvedValues(), ProvedValues::text);
    if (expression.isFormula()) {
      String truth = expression.truth().name().toLowerCase(Locale.ROOT);
      print(truth, generator -> generator.writeStringField("value", truth));
    } else if (!expression.sizes().isEmpty()) {
      array(expression.entries(wanted), expression.sizes());
    } else {
      Digits digits = expression.digits(wanted);
      print(readable(digits), generator -> write(generator, digits));
    }
    return Exit.OK;
  }

  /** A matrix has each row on a line of its own. */
  private void array(List<Digits> entries, List<Integer> sizes) {
    int width = sizes.get(sizes.size() - 1);
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < entries.size(); start += width) {
      rows.add(
          entries.subList(start, start + width).stream()
              .map(Digits::toString)
              .collect(Collectors.joining(", ", "[", "]")));
    }
    Function<String, String> joined =
        separator -> sizes.size() == 1 ? rows.get(0) : "[" + String.join(separator, rows) + "]";
    print(
        joined.apply(",\n "),
        generator -> {
          generator.writeStringField("value", joined.apply(", "));
          generator.writeArrayFieldStart("dimensions");
          for (int size : sizes) {
            generator.writeNumber(size);
          }
          generator.writeEndArray();
          generator.writeArrayFieldStart("entries");
          for (Digits entry : entries) {
            generator.writeStartObject();
            write(generator, entry);
            generator.writeEndObject();
          }
          generator.writeEndArray();
        });
  }

  private void print(String readable, JsonOption.Fields fields) {
    PrintWriter out = spec.commandLine().getOut();
    if (json.enabled()) {
      JsonOption.print(out, fields);
    } else {
      out.println(readable);
    }
  }

  private static String readable(Digits digits) {
    Optional<BigDecimal> rounded = digits.rounded();
    if (rounded.isEmpty()) {
      boolean nearZero = digits.enclosure().contains(Rational.ZERO);
      return digits
          + (nearZero ? " (cannot be told from zero)" : " (cannot be rounded for certain)");
    }
    Rational decimal = Rational.of(rounded.get());
    String spelled = Digits.spell(rounded.get());
    if (digits.exact().isPresent()) {
      Rational exact = digits.exact().get();
      return exact.isInteger()
          ? exact.toString()
          : exact + (exact.equals(decimal) ? " = " : " ≈ ") + spelled;
    }
    // Such digits look exact, so show what is really known.
    return digits.enclosure().contains(decimal)
        ? spelled + "\n" + digits.bounds() + " (not known to be exact)"
        : spelled;
  }

  private static void write(JsonGenerator json, Digits digits) throws IOException {
    Optional<String> exact = digits.exact().map(Rational::toString);
    Optional<String> decimal = digits.rounded().map(Digits::spell);
    json.writeStringField("value", exact.or(() -> decimal).orElse(null));
    json.writeStringField("exact", exact.orElse(null));
    json.writeStringField("decimal", decimal.orElse(null));
    json.writeStringField("lower", exact.orElseGet(() -> Digits.spell(digits.lower())));
    json.writeStringField("upper", exact.orElseGet(() -> Digits.spell(digits.upper())));
    json.writeNumberField("digits", digits.count());
  }
}
