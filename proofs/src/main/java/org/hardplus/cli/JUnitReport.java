package org.hardplus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.hardplus.checker.Display;
import org.hardplus.checker.InputError;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.report.Outcome;
import org.hardplus.report.narration.Remarks;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.StepRemarks;
import org.hardplus.store.OutputFiles;

/** Writes JUnit's XML: a suite for each file, and a test case for each claim or step. */
final class JUnitReport {
  /** The elements in which a test case says how it went. */
  private enum Status {
    PASSED("system-out"),
    FAILED("failure"),
    BROKEN("error");

    private final String element;

    Status(String element) {
      this.element = element;
    }
  }

  private record Case(
      String name, String file, int line, Duration time, Status status, List<String> text) {}

  private final Path file;

  JUnitReport(Path file) {
    // As in "--junit *.claims", where the report's name was forgotten.
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".claims")) {
      throw new InputError(file, "--junit names the report to write, not a file of claims");
    }
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".tex")) {
      throw new InputError(file, "--junit names the report to write, not a paper");
    }
    if (Files.isDirectory(file)) {
      throw new InputError(file, "--junit names the report to write, not a folder");
    }
    this.file = file;
  }

  void write(List<Outcome> outcomes) {
    save(outcomes.stream().map(JUnitReport::testCase).toList());
  }

  void write(ReviewedPaper paper) {
    save(paper.steps().stream().map(JUnitReport::testCase).toList());
  }

  void write(Mistake mistake) {
    List<String> text = mistake.located().lines().toList();
    save(
        List.of(
            new Case(
                "(run)", mistake.source(), mistake.line(), Duration.ZERO, Status.BROKEN, text)));
  }

  private static Case testCase(Outcome outcome) {
    Claim claim = outcome.claim();
    List<String> text = new ArrayList<>(List.of(Remarks.summary(outcome)));
    text.addAll(Remarks.located(outcome));
    Status status = outcome.isExpected() ? Status.PASSED : Status.FAILED;
    if (outcome instanceof Outcome.Unknown unknown && unknown.fault()) {
      status = Status.BROKEN;
    }
    return new Case(
        claim.id(),
        claim.name().source().name(),
        claim.name().line(),
        outcome.cost().time(),
        status,
        text);
  }

  private static Case testCase(ReviewedStep step) {
    List<String> text =
        new ArrayList<>(
            List.of("the step at " + StepRemarks.place(step) + " " + StepRemarks.summary(step)));
    text.addAll(ReviewText.located(step));
    SourceLine place = step.step().place();
    return new Case(
        step.step().id(),
        place.file(),
        place.line(),
        step.outcome().map(outcome -> outcome.cost().time()).orElse(Duration.ZERO),
        step.hasFault() ? Status.BROKEN : step.isExpected() ? Status.PASSED : Status.FAILED,
        text);
  }

  private void save(List<Case> cases) {
    byte[] bytes = document(cases).getBytes(UTF_8);
    // A pipe or a device, such as /dev/stderr, must be written to and not replaced.
    if (Files.exists(file) && (!Files.isRegularFile(file) || file.startsWith("/dev"))) {
      try {
        Files.write(file, bytes);
      } catch (IOException failure) {
        throw InputError.cannot("write", file, failure);
      }
    } else {
      OutputFiles.write(file, bytes);
    }
  }

  private static String document(List<Case> cases) {
    Map<String, List<Case>> suites =
        cases.stream()
            .collect(Collectors.groupingBy(Case::file, LinkedHashMap::new, Collectors.toList()));
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      startSuite(xml, "\n", "testsuites", "hardplus", cases);
      for (Map.Entry<String, List<Case>> suite : suites.entrySet()) {
        startSuite(xml, "\n  ", "testsuite", suite.getKey(), suite.getValue());
        for (Case each : suite.getValue()) {
          element(xml, each);
        }
        end(xml, "\n  ");
      }
      end(xml, "\n");
      xml.close();
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private static void startSuite(
      XMLStreamWriter xml, String margin, String element, String name, List<Case> cases)
      throws XMLStreamException {
    xml.writeCharacters(margin);
    xml.writeStartElement(element);
    xml.writeAttribute("name", legal(name));
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", count(cases, Status.FAILED));
    xml.writeAttribute("errors", count(cases, Status.BROKEN));
    xml.writeAttribute(
        "time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
  }

  private static void element(XMLStreamWriter xml, Case each) throws XMLStreamException {
    xml.writeCharacters("\n    ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", legal(each.name()));
    xml.writeAttribute("classname", legal(className(each.file())));
    xml.writeAttribute("file", legal(each.file()));
    if (each.line() > 0) {
      xml.writeAttribute("line", Integer.toString(each.line()));
    }
    xml.writeAttribute("time", seconds(each.time()));
    xml.writeCharacters("\n      ");
    xml.writeStartElement(each.status().element);
    if (each.status() != Status.PASSED) {
      xml.writeAttribute("message", legal(each.text().get(0)));
    }
    xml.writeCharacters(String.join("\n", each.text().stream().map(JUnitReport::legal).toList()));
    xml.writeEndElement();
    end(xml, "\n    ");
  }

  /** Jenkins splits a class name at its last dot, so paper/v1.2.claims becomes paper.v1_2. */
  private static String className(String file) {
    return Stream.of(file.replaceFirst("\\.(claims|tex)$", "").split("[/\\\\]"))
        .filter(part -> !part.matches("\\.{0,2}"))
        .map(part -> part.replace('.', '_'))
        .collect(Collectors.joining("."));
  }

  private static void end(XMLStreamWriter xml, String margin) throws XMLStreamException {
    xml.writeCharacters(margin);
    xml.writeEndElement();
  }

  private static String count(List<Case> cases, Status status) {
    return Long.toString(cases.stream().filter(each -> each.status() == status).count());
  }

  private static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
  }

  /** XML has no way to hold a control character or either of these two. */
  private static String legal(String text) {
    return Display.line(text).replace("\uFFFE", "<U+FFFE>").replace("\uFFFF", "<U+FFFF>");
  }
}
