package org.hardplus;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.constructors;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Constructor;
import org.hardplus.checker.certificate.Theorem;
import org.junit.jupiter.api.Test;

/** Holds the boundary between the trusted code and the rest. */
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
