package org.hardplus.construction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hardplus.checker.certificate.Theorem;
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
    Network network = NetworkFile.read(file);
    List<Theorem> candidates = theorems.stream().filter(StatedNetwork::isIn).toList();
    List<String> objections = new ArrayList<>();
    for (Theorem theorem : candidates) {
      Optional<String> objection = StatedNetwork.objection(theorem, network);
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
