package org.hardplus.rbm.partition;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.hardplus.exact.Enclosures;
import org.hardplus.exact.Interval;
import org.hardplus.exact.Rational;
import org.hardplus.rbm.model.Rbm;
import org.hardplus.rbm.partition.Target.Group;
import org.hardplus.rbm.work.Watcher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class DistanceTest {
  @Property(tries = 50, seed = "11")
  void aListedTargetAgreesWithTheDefinition(@ForAll long seed) {
    Random random = new Random(seed);
    Rbm rbm = machine(random);
    SortedMap<String, Rational> values = new TreeMap<>();
    List<String> inputs = Plain.inputs(rbm.visible());
    for (int draw = random.nextInt(20); draw >= 0; draw--) {
      values.put(inputs.get(random.nextInt(inputs.size())), Rational.of(1 + random.nextInt(9), 7));
    }
    check(rbm, Target.listed(rbm.visible(), values, random.nextBoolean()));
  }

  @Property(tries = 70, seed = "12")
  void aSymmetricTargetAgreesWithTheDefinition(@ForAll long seed) {
    Random random = new Random(seed);
    Rbm rbm = random.nextInt(5) == 0 ? LogZTest.alike(4, 3) : machine(random);
    boolean logarithmic = random.nextBoolean();
    long scale = logarithmic && random.nextInt(4) == 0 ? Long.MIN_VALUE / 4 : 1;
    List<Rational> values = new ArrayList<>(List.of(Rational.ONE));
    random.ints(rbm.visible(), 0, 4).forEach(value -> values.add(Rational.of(scale * value, 3)));
    check(rbm, Target.symmetric(values, logarithmic));
  }

  @Test
  void aTargetThatTiesWithEveryStateIsAtDistanceZero() {
    // The weights are too small for doubles to see, and keep the units from being alike.
    List<Rational> tiny = List.of(Rational.parse("1e-25"), Rational.ZERO, Rational.ZERO);
    Rbm rbm = new Rbm(List.of(tiny), tiny, List.of(Rational.ONE), Rational.ZERO);
    Target uniform = Target.symmetric(nCopies(4, Rational.ONE), false);
    check(rbm, uniform);
    Effort effort = new Effort(10, 10);
    assertThat(effort.enclose(new Distance(rbm, uniform), Watcher.NONE)).allMatch(effort::isMetBy);
  }

  @Test
  void aSmallSymmetricSupportWorksOnManyUnits() {
    Random random = new Random(13);
    Rbm rbm = Plain.machine(70, 2, () -> Plain.parameter(random, 1));
    List<Rational> values = new ArrayList<>(nCopies(71, Rational.ZERO));
    values.set(1, Rational.ONE);
    SortedMap<String, Rational> listed = new TreeMap<>();
    for (int i = 0; i < 70; i++) {
      listed.put("0".repeat(i) + "1" + "0".repeat(69 - i), Rational.ONE);
    }
    Effort effort = new Effort(20, 10);
    Interval actual =
        effort.enclose(new Distance(rbm, Target.symmetric(values, false)), Watcher.NONE).get(1);
    Interval expected =
        new Distance(rbm, Target.listed(70, listed, false)).run(Plain.BITS, Watcher.NONE).get(1);
    Plain.assertEncloses(actual, expected, Rational.parse("1e-18"));
  }

  @Test
  void spellingOutListsEachInputOnce() {
    Target all = Target.symmetric(nCopies(7, Rational.ONE), false).spelledOut();
    assertThat(all.groups().stream().map(Group::input))
        .containsExactlyInAnyOrderElementsOf(Plain.inputs(6));
  }

  private static Rbm machine(Random random) {
    double scale =
        LogZTest.SCALES[random.nextBoolean() ? 1 : random.nextInt(LogZTest.SCALES.length)];
    return Plain.machine(
        1 + random.nextInt(5), random.nextInt(5), () -> Plain.parameter(random, scale));
  }

  private static void check(Rbm rbm, Target target) {
    List<Interval> expected = byDefinition(rbm, target);
    // The error of KL grows with the logs that it averages.
    Rational size = expected.get(1).upper().add(Rational.ONE);
    for (int bits : LogZTest.PRECISIONS) {
      List<Interval> actual = new Distance(rbm, target).run(bits, Watcher.NONE);
      Rational width = Rational.ONE.shiftLeft(16 - bits);
      Plain.assertEncloses(actual.get(0), expected.get(0), width);
      boolean huge = target.groups().stream().anyMatch(group -> group.value().bitLength() > 30);
      Rational slack = huge ? Machine.of(rbm).reach().shiftLeft(64) : size;
      Plain.assertEncloses(actual.get(1), expected.get(1), width.multiply(slack));
    }
  }

  /** Half of the sum of |p - q| over all inputs, and the sum of q log(q/p). */
  private static List<Interval> byDefinition(Rbm rbm, Target target) {
    List<String> inputs = Plain.inputs(rbm.visible());
    List<Interval> logMasses = Plain.logMasses(rbm);
    Interval logZ = Plain.logSum(logMasses);
    Interval logTotal = Plain.logSum(inputs.stream().flatMap(x -> logMass(target, x)).toList());
    Interval twice = Plain.ZERO;
    Interval divergence = Plain.ZERO;
    for (int index = 0; index < inputs.size(); index++) {
      Interval logP = logMasses.get(index).subtract(logZ);
      Interval q = Plain.ZERO;
      for (Interval logMass : logMass(target, inputs.get(index)).toList()) {
        Interval logQ = logMass.subtract(logTotal);
        q = Plain.exp(logQ);
        divergence = divergence.add(q.multiply(logQ.subtract(logP)));
      }
      twice = twice.add(Plain.exp(logP).subtract(q).abs());
    }
    return List.of(twice.multiply(Interval.point(Rational.of(1, 2))), divergence);
  }

  private static Stream<Interval> logMass(Target target, String input) {
    int ones = input.replace("0", "").length();
    return target.groups().stream()
        .filter(group -> target.symmetric() ? group.ones() == ones : group.input().equals(input))
        .map(group -> Interval.point(group.value()))
        .map(value -> target.logarithmic() ? value : Enclosures.log(value, Plain.BITS));
  }
}
