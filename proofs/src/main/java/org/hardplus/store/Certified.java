package org.hardplus.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hardplus.checker.certificate.Certificate;
import org.hardplus.checker.certificate.CertificateReader;
import org.hardplus.checker.certificate.Theorem;
import org.hardplus.checker.statement.StatementPrinter;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Token;
import org.hardplus.prover.Attempt;

/** The bytes of a certificate, and the theorem that the kernel made of those very bytes. */
public final class Certified {
  private final Claim claim;
  private final byte[] bytes;
  private final Theorem theorem;
  private final List<Certified> lemmas;
  private final boolean reused;
  private final ScriptMark script;
  private final SortedMap<String, Integer> stepsByRule = new TreeMap<>();

  /**
   * Writes the draft down, reads it back and has it checked.
   *
   * @param lemmas the draft's lemmas, without its cites
   * @throws org.hardplus.checker.term.Rejection if the kernel does not accept it
   */
  public Certified(Claim claim, Attempt.Draft draft, List<Certified> lemmas) {
    this(claim, Assembler.assemble(claim, draft, byId(lemmas), ScriptMark.NONE), lemmas, false);
  }

  /** The same, with each lemma under the id by which the draft knows it. */
  public static Certified of(
      Claim claim, Attempt.Draft draft, Map<String, Certified> lemmas, ScriptMark script) {
    Map<String, Theorem> theorems = new HashMap<>();
    lemmas.forEach((id, lemma) -> theorems.put(id, lemma.theorem));
    return new Certified(
        claim, Assembler.assemble(claim, draft, theorems, script), lemmas.values(), false);
  }

  /**
   * Puts the steps of an old certificate under the claim's statement, and has that checked. The
   * lemmas and cites stand under the ids by which the old certificate knows them.
   */
  public static Certified reusing(
      Claim claim, Certificate old, Map<String, Certified> lemmas, Map<String, Claim> cites) {
    Map<String, Support> supports = new LinkedHashMap<>();
    List<Certified> used = new ArrayList<>();
    for (Certificate.Lemma named : old.lemmas()) {
      Certified lemma = lemmas.get(named.id());
      if (lemma == null) {
        supports.put(named.id(), Support.cite(Objects.requireNonNull(cites.get(named.id()))));
      } else {
        supports.put(named.id(), Support.lemma(lemma.theorem));
        used.add(lemma);
      }
    }
    String statement = claim.text(new StatementPrinter());
    return new Certified(claim, Assembler.link(claim.id(), statement, old, supports), used, true);
  }

  private Certified(
      Claim claim, Certificate written, Collection<Certified> lemmas, boolean reused) {
    Map<String, Theorem> theorems = byId(lemmas);
    this.lemmas = List.copyOf(lemmas);
    this.claim = claim;
    this.reused = reused;
    this.script = ScriptMark.in(written);
    this.bytes = CertificateWriter.write(written);
    Certificate certificate = read(bytes);
    this.theorem =
        Theorem.check(certificate, lemma -> Objects.requireNonNull(theorems.get(lemma.id())));
    if (!theorem.claim().statement().meaning().equals(claim.statement().meaning())) {
      throw new IllegalStateException("the statement changed on its way into the certificate");
    }
    certificate.steps().forEach(line -> stepsByRule.merge(line.rule(), 1, Integer::sum));
  }

  private static Map<String, Theorem> byId(Collection<Certified> lemmas) {
    Map<String, Theorem> theorems = new HashMap<>();
    lemmas.forEach(lemma -> theorems.put(lemma.id(), lemma.theorem));
    return theorems;
  }

  private static Certificate read(byte[] bytes) {
    try {
      return CertificateReader.read(bytes);
    } catch (IOException malformed) {
      throw new UncheckedIOException(malformed);
    }
  }

  public String id() {
    return theorem.id();
  }

  /** Whether it was made for this very claim, and not for another of the same name. */
  boolean isOf(Claim other) {
    return claim.name() == other.name();
  }

  public Theorem theorem() {
    return theorem;
  }

  /** Whether the proof came from an earlier run, with no search in this one. */
  public boolean isReused() {
    return reused;
  }

  /** The script from which the proof came. */
  public ScriptMark script() {
    return script;
  }

  /** The claim's script as its file has it, which the certificate does not hold. */
  public List<Token> scriptWords() {
    return claim.script();
  }

  /** The lemmas that the proof itself names. */
  public List<Certified> lemmas() {
    return lemmas;
  }

  public SortedMap<String, Integer> stepsByRule() {
    return Collections.unmodifiableSortedMap(stepsByRule);
  }

  public Certificate certificate() {
    return read(bytes);
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** The certificate with every lemma on which it rests embedded. */
  public byte[] standaloneBytes() {
    List<Certificate> embedded = new ArrayList<>();
    withLemmas(lemmas).forEach(lemma -> embedded.add(read(lemma.bytes)));
    return CertificateWriter.write(read(bytes), embedded);
  }

  /** The certificates and all on which they rest, each once and after its own lemmas. */
  static Set<Certified> withLemmas(Collection<Certified> certificates) {
    Set<Certified> found = new LinkedHashSet<>();
    certificates.forEach(certified -> certified.collect(found));
    return found;
  }

  private void collect(Set<Certified> found) {
    if (!found.contains(this)) {
      lemmas.forEach(lemma -> lemma.collect(found));
      found.add(this);
    }
  }
}
