package org.hardplus.api;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;

/** The results of a check, in the order of the claims. */
public record Report(List<Result> results) {
  public Report {
    results = List.copyOf(results);
  }

  /** Whether every verdict is the expected one. */
  public boolean passed() {
    return unexpected().isEmpty();
  }

  public List<Result> unexpected() {
    return results.stream().filter(result -> !result.isExpected()).toList();
  }

  /** The result of the claim with this id. Throws {@link NoSuchElementException} for none. */
  public Result get(String id) {
    return results.stream()
        .filter(result -> result.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException("no claim has the id " + id));
  }

  @Override
  public String toString() {
    return results.stream().map(Result::toString).collect(Collectors.joining("\n"));
  }
}
