package org.hardplus;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.constructors;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hardplus.checker.certificate.Theorem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the boundary between the trusted code and the rest, and the shape of the rest. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.hardplus");

  @Test
  void exactUsesOnlyTheJdk() {
    usesOnly("org.hardplus.exact..", "org.hardplus.exact..", "java..", "org.jspecify..");
  }

  @Test
  void theCheckerUsesOnlyExactTheJdkAndAJsonParser() {
    usesOnly(
        "org.hardplus.checker..",
        "org.hardplus.checker..",
        "org.hardplus.exact..",
        "java..",
        "com.fasterxml.jackson.core..",
        "org.jspecify..");
  }

  @Test
  void nothingButTheoremConstructsATheorem() {
    classes()
        .that()
        .areAssignableTo(Theorem.class)
        .should()
        .haveModifier(JavaModifier.FINAL)
        .check(PRODUCT);
    constructors().that().areDeclaredIn(Theorem.class).should().bePrivate().check(PRODUCT);
    noClasses().should().dependOnClassesThat().areAssignableTo(Constructor.class).check(PRODUCT);
  }

  /** A method that only the prover calls belongs in proofs, where nobody has to trust it. */
  @Test
  void theTrustedCodeNeedsItsOwnMethods() {
    Stream<String> unneeded =
        PRODUCT.stream()
            .filter(ArchitectureTest::isTrusted)
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> !isAccessor(method) && !isCalledThroughAnother(method))
            .filter(
                method ->
                    method.getAccessesToSelf().stream()
                        .noneMatch(access -> isTrusted(access.getOriginOwner())))
            .map(method -> method.getOwner().getSimpleName() + "." + method.getName());
    assertThat(unneeded)
        .containsExactlyInAnyOrder("Verify.main", "Axioms.all", "Evaluator.enclose");
  }

  /** Each package may use those after it in its line, and nothing before it. */
  @ParameterizedTest
  @CsvSource({
    "org.hardplus, cli api rbm run report latex export store prover numeric advice",
    "org.hardplus.prover, structure induction script counterexample schedule theory search algebra"
        + " proof"
  })
  void importsPointDown(String root, String line) {
    List<String> layers = Stream.of(line.split(" ")).map(name -> root + "." + name + "..").toList();
    for (int i = 1; i < layers.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(layers.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(layers.subList(0, i).toArray(String[]::new))
          .check(PRODUCT);
    }
  }

  @Test
  void noPackagesOfProofsUseEachOther() {
    slices()
        .matching("org.hardplus.(**)")
        .should()
        .beFreeOfCycles()
        .check(PRODUCT.that(describe("in proofs", type -> !isTrusted(type))));
  }

  @Test
  void proofsHasFewPartsAndEachPackageAndClassIsKnownByItself() throws IOException {
    Path root = Commands.ROOT.resolve("proofs/src/main/java/org/hardplus");
    List<Path> sources;
    try (Stream<Path> files = Files.walk(root)) {
      sources = files.filter(Files::isRegularFile).toList();
    }

    assertThat(sources.stream().map(file -> root.relativize(file).getName(0)).distinct())
        .hasSizeLessThanOrEqualTo(11);
    assertThat(
            sources.stream()
                .map(Path::getFileName)
                .filter(name -> !name.endsWith("package-info.java")))
        .doesNotHaveDuplicates();
    assertThat(sources)
        .allSatisfy(file -> assertThat(file.resolveSibling("package-info.java")).exists());
  }

  private static boolean isTrusted(JavaClass type) {
    return type.getPackageName().matches("org\\.hardplus\\.(exact|checker).*");
  }

  private static boolean isAccessor(JavaMethod method) {
    return method.getOwner().tryGetField(method.getName()).isPresent();
  }

  /** An override is called through its supertype, and the compiler writes an enum's methods. */
  private static boolean isCalledThroughAnother(JavaMethod method) {
    JavaClass owner = method.getOwner();
    return method.getModifiers().contains(JavaModifier.SYNTHETIC)
        || (owner.isEnum() && method.getName().startsWith("value"))
        || owner.getAllMethods().stream()
            .anyMatch(
                other -> other.getOwner() != owner && other.getName().equals(method.getName()));
  }

  private static void usesOnly(String module, String... allowed) {
    classes()
        .that()
        .resideInAPackage(module)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(PRODUCT);
  }
}
