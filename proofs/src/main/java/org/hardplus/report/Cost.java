package org.hardplus.report;

import java.time.Duration;
import java.util.List;
import org.hardplus.prover.proof.Ledger;

/**
 * What a claim took, without its lemmas.
 *
 * @param time the processor time for searching and checking
 * @param accounts what each method did, the dearest first
 */
public record Cost(Duration time, List<Ledger.Account> accounts) {
  public static final Cost NONE = new Cost(Duration.ZERO, List.of());

  /** A method that took less than this part of the fuel hardly did more than look. */
  private static final int NOTABLE_PART = 100;

  public long fuel() {
    return accounts.stream().mapToLong(Ledger.Account::fuel).sum();
  }

  public List<Ledger.Account> notable() {
    return accounts.stream().filter(account -> NOTABLE_PART * account.fuel() > fuel()).toList();
  }

  /** The names of the methods that had real work to do. */
  public List<String> tried() {
    return notable().stream().map(account -> account.method().toString()).toList();
  }
}
