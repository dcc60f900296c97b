package org.hardplus.api;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** An example to copy: each claim of a file becomes a JUnit test. */
class PaperTest {
  @TestFactory
  Stream<DynamicTest> claims() {
    Path file = Path.of("src/test/resources/org/hardplus/api/paper.claims");
    return new Hardplus().check(file).results().stream().map(PaperTest::test);
  }

  private static DynamicTest test(Result result) {
    return dynamicTest(result.id(), () -> assertTrue(result.isExpected(), result::toString));
  }
}
