package org.hardplus.export.coq;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.Commands;
import org.hardplus.checker.Replay;
import org.hardplus.checker.rules.Axioms;
import org.hardplus.checker.rules.Rule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests share a folder, so that Coq builds the support library once. */
@Tag("external")
class CoqReplayTest {
  private static final Path FROZEN = CoqExportTest.FROZEN;
  private static final Pattern KERNEL_STEP = Pattern.compile("step (\\d+) \\(");
  private static final Pattern COQ_OUTCOME = Pattern.compile("^outcome (.*)$", Pattern.MULTILINE);

  /** Their bad step is so ill formed that it cannot be written down for Coq. */
  private static final Set<String> UNWRITABLE = Set.of("gen_not_var.json", "swapped_hole.json");

  @TempDir private static Path project;
  @TempDir private Path folder;

  private final CoqBuild coq = new CoqBuild(project);

  private void replay(Path... paths) throws IOException {
    Commands.Result result =
        Commands.run(
            Stream.concat(
                    Stream.<Object>of("export", "--to", "coq", "--out", project), Stream.of(paths))
                .toArray());
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
    CoqBuild.Answer built = coq.make();
    assertThat(built.exit()).as(built.text()).isZero();
  }

  private void writeUnchecked(List<Path> files) {
    Exhibits exhibits = new Exhibits(files);
    CoqExport.write(
        new CoqProject(
            files.stream().map(exhibits::in).toList(), any -> new Demands(Optional.empty(), true)),
        project,
        kept -> {});
  }

  @Test
  void theorem7IsReplayedWithAllItsLemmas() throws IOException {
    assertThat(
            Commands.run(
                    "audit", "martens2013.theorem7_i", "martens2013.theorem7_ii", "--out", folder)
                .exit())
        .isZero();
    replay(
        folder.resolve("certificates/martens2013.theorem7_i.json"),
        folder.resolve("certificates/martens2013.theorem7_ii.json"));
    assertThat(coq.stated())
        .contains("proved_martens2013_theorem7_i", "proved_martens2013_theorem7_ii");
  }

  @Test
  void everyRuleAxiomAndVerdictIsReplayedOnCoqsOwnAssumptions() throws IOException {
    Commands.Result checked =
        Commands.run("check", CoqExportTest.AWKWARD, "--out", folder, "--timeout", 600);
    assertThat(checked.exit()).as(checked.out()).isZero();
    replay(
        FROZEN.resolve("certificate"),
        FROZEN.resolve("format-2"),
        FROZEN.resolve("must-accept"),
        FROZEN.resolve("misleading"),
        folder.resolve("certificates"));

    String steps =
        Files.readString(project.resolve(CoqProject.stepsPath(1)))
            + Files.readString(project.resolve(CoqProject.stepsPath(2)));
    assertThat(Rule.values()).allSatisfy(rule -> assertThat(steps).contains("\n  " + rule + " "));
    String replayed = Files.readString(project.resolve("proofs/Replayed.v"));
    assertThat(Axioms.all())
        .allSatisfy(axiom -> assertThat(replayed).contains("Laws." + axiom.id() + "."));
    assertThat(coq.foreignAssumptions()).isEmpty();
    assertThat(coq.assumptions(List.of("proved_exact", "conditional_cites")))
        .isEqualTo(CoqBuild.CLASSICAL);
    assertThat(coq.assumptions(List.of("proved_enclosed"))).contains("PrimInt63.int");

    String letters =
        IntStream.range(0, Character.MAX_VALUE)
            .mapToObj(Character::toString)
            .filter(CoqNames.LETTER.asMatchPredicate())
            .collect(Collectors.joining());
    CoqBuild.Answer used =
        coq.compile(
            """
            From Coq Require Import Reals.
            From Hardplus Require Import Theorems.
            Definition %s := 0.
            Goal forall x : R, (x ^ 2 >= 0)%%R. Proof. exact proved_square. Qed.
            """
                .formatted(letters));
    assertThat(used.exit()).as(used.text()).isZero();
  }

  @Test
  void coqStopsEachForgeryAtTheStepWhereTheKernelDoes() throws IOException {
    List<Path> files = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (Replay.Result result :
        new Replay(
                List.of(FROZEN.resolve("must-reject"), FROZEN.resolve("format-2-must-reject")),
                checks -> {})
            .results()) {
      Matcher step = KERNEL_STEP.matcher(((Replay.Rejected) result).reason());
      if (step.lookingAt() && !UNWRITABLE.contains(String.valueOf(result.file().getFileName()))) {
        files.add(result.file());
        // Coq takes a loose bound variable for a free one, and so objects only at the end.
        String outcome =
            result.file().endsWith("loose.json") ? "Not_shown_by_step" : "Rejected_at_step";
        expected.add(result.file().getFileName() + " (" + outcome + " " + step.group(1) + ")");
      }
    }
    writeUnchecked(files);
    CoqBuild.Answer built = coq.make();
    assertThat(built.exit()).isNotZero();
    assertThat(built.text()).contains("Coq does not accept the certificate");

    // The build ends at the first. So ask for each outcome instead of a proof.
    CoqBuild.Answer outcomes =
        coq.compile(
            Files.readString(project.resolve(CoqProject.stepsPath(1)))
                .replaceAll(
                    "Proof\\. replay_enclosing agreement (\\S+) (.*)\\. Qed\\.",
                    "Proof. replay_with Enclosures.transcendental_sound agreement $1 $2. match goal"
                        + " with |- ?c = _ => let o := eval vm_compute in c in idtac \"outcome\" o"
                        + " end. Abort."));
    List<String> found =
        COQ_OUTCOME.matcher(outcomes.text()).results().map(outcome -> outcome.group(1)).toList();
    assertThat(found).as(outcomes.text()).hasSameSizeAs(files).hasSizeGreaterThan(50);
    assertThat(
            IntStream.range(0, files.size())
                .mapToObj(i -> files.get(i).getFileName() + " " + found.get(i)))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void aValidProofOfAnotherStatementIsRefused() throws IOException {
    Path honest = FROZEN.resolve("certificate/square.json");
    Path forged =
        Files.writeString(
            folder.resolve("square.json"), Files.readString(honest).replace("x^2 >= 0", "x^2 > 0"));
    writeUnchecked(List.of(forged));
    assertThat(coq.make().text()).contains("Not_shown_by_step");

    replay(honest);
    Path theorems = project.resolve("Theorems.v");
    Files.writeString(theorems, Files.readString(theorems).replace("x ^ 2 >= 0", "x ^ 2 > 0"));
    CoqBuild.Answer built = coq.make();
    assertThat(built.exit()).isNotZero();
    assertThat(built.text()).contains("File \"./Theorems.v\"");
  }
}
