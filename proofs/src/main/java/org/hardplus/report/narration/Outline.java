package org.hardplus.report.narration;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.rules.Sequent;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/**
 * The labelled steps of a certificate as a tree. A certificate is flat, so the nesting comes from
 * what uses what: a step can stand inside another only if all its uses pass through that one.
 */
final class Outline {
  /** What a label says that its step is. */
  enum Kind {
    HAVE("have"),
    LINK("link"),
    CALC("calc"),
    OBTAIN("obtain"),
    SHOW("show"),
    CONTRADICTION("by contradiction"),
    INDUCTION("by induction"),
    CASE("case"),
    OTHERWISE("otherwise"),
    BASE("base case"),
    STEP("induction step");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    boolean isCase() {
      return compareTo(CASE) >= 0;
    }
  }

  /** A labelled step, with what it uses short of other labelled steps. */
  static final class Node {
    final int step;
    final Sequent shown;
    final Kind kind;
    final String name;
    final List<Node> uses = new ArrayList<>();
    final Set<String> lemmas = new LinkedHashSet<>();
    final Set<String> unfolded = new LinkedHashSet<>();
    final List<Node> children = new ArrayList<>();

    /** The nearest step through which all uses of this one pass; itself until one is known. */
    private Node dominator = this;

    private Node(int step, String label, Sequent shown) {
      this.step = step;
      this.shown = shown;
      Kind named = Kind.HAVE;
      String rest = label;
      for (Kind candidate : Kind.values()) {
        if ((label + " ").startsWith(candidate.label + " ")) {
          named = candidate;
          rest = label.substring(candidate.label.length()).strip();
        }
      }
      this.kind = named;
      this.name = rest;
    }

    Term formula() {
      return shown.formula();
    }

    private Set<Head.Variable> variables() {
      Set<Head.Variable> variables = new LinkedHashSet<>(formula().variables());
      shown.assumptions().forEach(assumption -> variables.addAll(assumption.variables()));
      return variables;
    }
  }

  /** Stands for the last step, which shows the verdict. */
  final Node root;

  private final Certificate certificate;
  private final List<Head.Variable> declared;
  private final TreeMap<Integer, Node> nodes = new TreeMap<>();

  Outline(Theorem theorem, Certificate certificate) {
    this.certificate = certificate;
    this.declared = theorem.claim().statement().freeVariables();
    for (Theorem.Milestone milestone : theorem.milestones()) {
      nodes.put(milestone.step(), new Node(milestone.step(), milestone.label(), milestone.shown()));
    }
    int end = certificate.steps().size();
    root = new Node(end, "", new Sequent(Set.of(), Terms.TRUE));
    trace(root, List.of(end - 1));
    for (Node node : nodes.descendingMap().values()) {
      if (node.dominator != node) {
        trace(node, certificate.steps().get(node.step).premises());
      }
    }
    for (Node node : nodes.values()) {
      if (node.dominator != node && node.kind != Kind.LINK) {
        parent(node).children.add(node);
      }
    }
  }

  /** Whether the steps are the prover's own, which say little without the kernel's detail. */
  boolean isAutomatic() {
    return nodes.values().stream()
        .noneMatch(node -> node.kind == Kind.HAVE || node.kind == Kind.CALC);
  }

  private void trace(Node user, List<Integer> premises) {
    BitSet reached = new BitSet();
    premises.forEach(reached::set);
    for (int i = reached.length() - 1; i >= 0; i = reached.previousSetBit(i - 1)) {
      if (!nodes.containsKey(i)) {
        certificate.steps().get(i).premises().forEach(reached::set);
      }
    }
    for (int i = reached.nextSetBit(0); i >= 0; i = reached.nextSetBit(i + 1)) {
      Node used = nodes.get(i);
      Certificate.Line line = certificate.steps().get(i);
      if (used != null) {
        user.uses.add(used);
        used.dominator = used.dominator == used ? user : commonDominator(used.dominator, user);
      } else if (line.rule().equals("lemma")) {
        user.lemmas.add(line.name());
      } else if (line.rule().equals("unfold")) {
        user.unfolded.add(calledName(line.terms().get(1)));
      }
    }
  }

  private String calledName(int row) {
    Certificate.Entry call = certificate.terms().get(row);
    return call.words().get(0).equals("call")
        ? call.words().get(1)
        : calledName(call.arguments().get(call.arguments().size() - 1));
  }

  private static Node commonDominator(Node first, Node second) {
    Node lower = first.step < second.step ? first : second;
    Node higher = first.step < second.step ? second : first;
    return lower == higher ? lower : commonDominator(lower.dominator, higher);
  }

  private Node parent(Node node) {
    Node parent = node.dominator;
    while (parent != root && !holds(parent, node)) {
      parent = parent.dominator;
    }
    return parent;
  }

  /** A step goes inside a case, or inside the step that brings in what it assumes or speaks of. */
  private boolean holds(Node outer, Node inner) {
    if (outer.kind == Kind.LINK) {
      return false;
    } else if (outer.kind.isCase() || inner.kind.isCase()) {
      return true;
    }
    Set<Head.Variable> local = inner.variables();
    declared.forEach(local::remove);
    return !outer.shown.assumptions().containsAll(inner.shown.assumptions())
        || (!local.isEmpty() && !outer.variables().containsAll(local));
  }
}
