package org.hardplus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.rbm.work.Cluster;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Packing;
import org.hardplus.rbm.work.Recipe;
import org.hardplus.rbm.work.Share;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of pass has to survive the trip through bytes to another process. */
class ClusterCommandsTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "logz digits_64x12.npz",
        "logz digits_64x12.npz --digits 30",
        "logz soft.json --digits 60",
        "distance soft.json --parity",
        "sweep xor.json",
        "sweep xor.json --parity",
        "sweep xor.json --margin ip",
        "sweep xor.json --table table.csv",
        "sweep soft.json --margin majority",
        "sweep soft.json --digits 40"
      })
  void aClusterGivesTheDigitsOfOneMachine(String call) throws IOException {
    Workspace here = new Workspace(folder);
    here.write(
        "soft.json",
        """
        {"activation": "softplus", "weights": [[1, -2, "1/3"], [-1, 1, 2], [0, 1, 3]], "biases": [0, 1, -2]}
        """);
    here.write("table.csv", "00,0\n01,1\n10,1/2\n11,0\n");
    String[] arguments =
        Stream.of((call + " --json").split(" ")).map(this::located).toArray(String[]::new);
    List<Share> sent = new ArrayList<>();
    Cluster cluster =
        (recipe, shares, finished) -> {
          Halving<?> remote = ((Recipe) Packing.unpack(recipe)).halving();
          shares.forEach(share -> finished.accept(share, remote.packedResult(share)));
          sent.addAll(shares);
        };
    Workspace.Finished spread =
        here.runIn(new Surroundings(false, Map.of(), Optional.of(cluster)), arguments);
    assertThat(spread).isEqualTo(here.run(arguments));
    assertThat(sent).as(spread.err()).isNotEmpty();
  }

  private String located(String word) {
    return Stream.of(folder, Commands.ROOT.resolve("examples/models"))
        .map(place -> place.resolve(word))
        .filter(Files::isRegularFile)
        .map(Path::toString)
        .findFirst()
        .orElse(word);
  }
}
