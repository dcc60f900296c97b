package org.hardplus.prover.search.linear;

import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Rational;

/** A rational plus a multiple of a positive infinitesimal, which makes inequalities strict. */
public record Value(Rational standard, Rational infinitesimal) {
  public int signum() {
    return standard.isZero() ? infinitesimal.signum() : standard.signum();
  }

  public boolean has(Sign sign) {
    return sign.admits(signum());
  }

  public boolean isInteger() {
    return standard.isInteger() && infinitesimal.isZero();
  }

  public Rational floor() {
    return standard.isInteger() && infinitesimal.signum() < 0
        ? standard.subtract(Rational.ONE)
        : standard.floor();
  }
}
