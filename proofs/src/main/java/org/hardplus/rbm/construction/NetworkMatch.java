package org.hardplus.rbm.construction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.Replay;
import org.hardplus.checker.Verification;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Choices;
import org.hardplus.rbm.model.ModelFile;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.network.Activation;
import org.hardplus.rbm.network.Network;
import org.hardplus.rbm.network.NetworkFile;

/**
 * What {@code verify --network} finds.
 *
 * @param certificate one whose goal is about the file's network, if there is one
 * @param objections otherwise, why each candidate is not
 */
public record NetworkMatch(
    Path file, Optional<Replay.Accepted> certificate, List<String> objections) {
  public static NetworkMatch of(Path file, Verification found) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".npz")) {
      return of(file, NetworkFile.read(file), true, found);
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
    return of(file, network, false, found);
  }

  private static NetworkMatch of(
      Path file, Network network, boolean hasOutputBias, Verification found) {
    boolean specified = !found.matches().isEmpty();
    // The claims say what the network computes only if one theorem meets both.
    List<Replay.Accepted> offered =
        specified
            ? found.matches().stream()
                .filter(match -> match.objection().isEmpty())
                .flatMap(match -> match.certificate().stream())
                .toList()
            : found.accepted();
    // With no claims to go by, a reader knows the statement only by its id.
    Set<String> ambiguous = specified ? Set.of() : found.sharedIds().keySet();
    List<String> objections = new ArrayList<>();
    for (Replay.Accepted candidate : offered) {
      Theorem theorem = candidate.theorem();
      if (StatedNetwork.isIn(theorem)) {
        Optional<String> objection = StatedNetwork.objection(theorem, network, hasOutputBias);
        if (objection.isEmpty() && !ambiguous.contains(theorem.id())) {
          return new NetworkMatch(file, Optional.of(candidate), List.of());
        }
        String reason =
            objection.orElse(
                "another statement has this id too; give one file alone, or use --against");
        objections.add(theorem.id() + ": " + reason + " (" + candidate.file() + ")");
      }
    }
    if (objections.isEmpty()) {
      String none =
          specified ? "no certificate that meets a claim of --against" : "no accepted certificate";
      objections.add(none + " gives the output of a network on every input");
    }
    return new NetworkMatch(file, Optional.empty(), objections);
  }

  public boolean matched() {
    return certificate.isPresent();
  }
}
