package org.hardplus.solver;

/** How much a search may spend, from a first try to the last one for a claim without a script. */
public enum Effort {
  QUICK,
  THOROUGH,
  DEEP
}
