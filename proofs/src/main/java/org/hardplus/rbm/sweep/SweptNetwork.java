package org.hardplus.rbm.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Choices;
import org.hardplus.rbm.model.Model;
import org.hardplus.rbm.model.ModelFile;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.model.Units;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;

/**
 * What a sweep evaluates: a network, or the log mass of an RBM written as one.
 *
 * @param neurons the number of hidden units in the file
 * @param notes sentences that tell how a model was read
 */
public record SweptNetwork(Network network, int neurons, List<String> notes) {
  public SweptNetwork {
    notes = List.copyOf(notes);
  }

  /** Reads a network file, or any model that {@link ModelFile} reads. */
  public static SweptNetwork read(Path file, Choices choices) {
    if (!NetworkFile.isMeantAsNetwork(file)) {
      return of(ModelFile.read(file, choices));
    } else if (!choices.equals(Choices.NONE)) {
      throw new InputError(file, "a network has fixed names, layout and units; drop those options");
    }
    Network network = NetworkFile.read(file);
    return new SweptNetwork(network, network.neurons(), List.of());
  }

  /** The visible biases c take two more neurons, since c·x = soft(c·x) - soft(-c·x). */
  private static SweptNetwork of(Model model) {
    Rbm rbm = model.rbm();
    List<List<Rational>> weights = new ArrayList<>(rbm.weights());
    List<Rational> biases = new ArrayList<>(rbm.hiddenBias());
    List<Rational> gains = new ArrayList<>(Collections.nCopies(rbm.hidden(), Rational.ONE));
    if (!rbm.visibleBias().stream().allMatch(Rational::isZero)) {
      for (Rational sign : List.of(Rational.ONE, Rational.MINUS_ONE)) {
        weights.add(rbm.visibleBias().stream().map(sign::multiply).toList());
        biases.add(Rational.ZERO);
        gains.add(sign);
      }
    }
    List<String> notes = new ArrayList<>(model.notes());
    notes.add("The output is log(Z p(x)), the negated free energy. An RBM has no output bias.");
    if (model.units() == Units.SPINS) {
      notes.add("In an input, 0 stands for -1.");
    }
    return new SweptNetwork(
        new Network(Activation.SOFTPLUS, rbm.visible(), weights, biases, gains, rbm.offset()),
        rbm.hidden(),
        notes);
  }
}
