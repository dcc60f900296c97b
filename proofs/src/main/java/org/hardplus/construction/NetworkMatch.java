package org.hardplus.construction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.exact.Rational;
import org.hardplus.model.Choices;
import org.hardplus.model.ModelFile;
import org.hardplus.model.Rbm;
import org.hardplus.network.Activation;
import org.hardplus.network.Network;
import org.hardplus.network.NetworkFile;

/**
 * What {@code verify --network} finds.
 *
 * @param certificate the id of a theorem about the file's network, if there is one
 * @param objections otherwise, why each candidate is not
 */
public record NetworkMatch(Path file, Optional<String> certificate, List<String> objections) {
  public static NetworkMatch of(Path file, List<Theorem> theorems) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".npz")) {
      return of(file, NetworkFile.read(file), true, theorems);
    }
    Rbm rbm = ModelFile.read(file, Choices.NONE).rbm();
    for (int i = 0; i < rbm.visible(); i++) {
      Rational bias = rbm.visibleBias().get(i);
      if (!bias.isZero()) {
        String objection = "the visible bias of input " + (i + 1) + " is " + bias;
        return new NetworkMatch(
            file, Optional.empty(), List.of(objection + " in the file, but a network has none"));
      }
    }
    Network network =
        Network.of(
            Activation.SOFTPLUS, rbm.visible(), rbm.weights(), rbm.hiddenBias(), rbm.offset());
    return of(file, network, false, theorems);
  }

  private static NetworkMatch of(
      Path file, Network network, boolean hasOutputBias, List<Theorem> theorems) {
    List<Theorem> candidates = theorems.stream().filter(StatedNetwork::isIn).toList();
    List<String> objections = new ArrayList<>();
    for (Theorem theorem : candidates) {
      Optional<String> objection = StatedNetwork.objection(theorem, network, hasOutputBias);
      if (objection.isEmpty()) {
        return new NetworkMatch(file, Optional.of(theorem.id()), List.of());
      }
      objections.add(theorem.id() + ": " + objection.get());
    }
    if (candidates.isEmpty()) {
      objections.add("no accepted certificate gives the output of a network on every input");
    }
    return new NetworkMatch(file, Optional.empty(), objections);
  }

  public boolean matched() {
    return certificate.isPresent();
  }
}
