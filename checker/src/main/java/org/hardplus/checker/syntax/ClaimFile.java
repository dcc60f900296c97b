package org.hardplus.checker.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * A parsed file. Its scope holds its own definitions and the imported ones that they do not hide.
 */
public record ClaimFile(Source source, List<ClaimFile> imports, Scope scope, List<Claim> claims) {
  /** Every file that this one imports, directly or not, each after its imports; then this one. */
  public List<ClaimFile> withImports() {
    List<ClaimFile> files = new ArrayList<>();
    collect(files, Collections.newSetFromMap(new IdentityHashMap<>()));
    return files;
  }

  private void collect(List<ClaimFile> files, Set<ClaimFile> seen) {
    if (seen.add(this)) {
      imports.forEach(imported -> imported.collect(files, seen));
      files.add(this);
    }
  }
}
