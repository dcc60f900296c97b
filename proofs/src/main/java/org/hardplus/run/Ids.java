package org.hardplus.run;

import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.hardplus.checker.syntax.Claim;
import org.hardplus.checker.syntax.Loader;

/** Tells apart claims of one name, by putting the name of its file before each. */
final class Ids {
  private Ids() {}

  /** Where the file system ignores case, names that differ only in case count as one. */
  static List<Claim> distinct(List<Claim> claims, boolean ignoreCase) {
    Map<String, List<Integer>> namesakes = new LinkedHashMap<>();
    for (int i = 0; i < claims.size(); i++) {
      String id = claims.get(i).id();
      namesakes.computeIfAbsent(ignoreCase ? lowerCase(id) : id, name -> new ArrayList<>()).add(i);
    }
    List<Claim> distinct = new ArrayList<>(claims);
    for (List<Integer> positions : namesakes.values()) {
      if (positions.size() > 1) {
        List<String> prefixes = prefixes(positions.stream().map(claims::get).toList());
        for (int i = 0; i < positions.size(); i++) {
          Claim claim = claims.get(positions.get(i));
          distinct.set(positions.get(i), renamed(claim, prefixes.get(i) + "." + claim.id()));
        }
      }
    }
    return distinct;
  }

  static Claim renamed(Claim claim, String id) {
    return new Claim(
        claim.kind(),
        id,
        claim.name(),
        claim.title(),
        claim.statement(),
        claim.expected(),
        claim.notes(),
        claim.script());
  }

  /** As few folders as tell the files apart, in the characters that the kernel allows there. */
  private static List<String> prefixes(List<Claim> claims) {
    List<List<String>> paths = claims.stream().map(Ids::path).toList();
    long files = paths.stream().distinct().count();
    int depth = 1;
    while (tails(paths, depth).stream().distinct().count() < files) {
      depth++;
    }
    Set<String> taken = new HashSet<>();
    List<String> prefixes = new ArrayList<>();
    for (List<String> tail : tails(paths, depth)) {
      String plain =
          String.join("_", tail).replaceFirst("(?<=.)\\.claims$", "").replaceAll("\\W", "_");
      String prefix = plain;
      for (int n = 2; Loader.isBundled(prefix) || !taken.add(lowerCase(prefix)); n++) {
        prefix = plain + "_" + n;
      }
      prefixes.add(prefix);
    }
    return prefixes;
  }

  private static List<String> path(Claim claim) {
    String file = new File(claim.name().source().name()).getAbsolutePath();
    return List.of(file.replace("/./", "/").split("[/\\\\]+"));
  }

  private static List<List<String>> tails(List<List<String>> paths, int depth) {
    return paths.stream()
        .map(path -> path.subList(Math.max(0, path.size() - depth), path.size()))
        .toList();
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
