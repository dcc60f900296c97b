package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Joins the parts of a display into chains, gives each clause to its row, and cuts the chains into
 * links.
 */
public final class DisplayCutter {
  private static final Pattern UNIVERSAL =
      Pattern.compile("(and )?\\(?(for( (all|any|every|each))?|valid for( all)?)");
  private static final Pattern CONDITIONAL =
      Pattern.compile(
          "(and )?\\(?(if|when|whenever|where|with|provided( that)?|as long as|assuming|given)");
  private static final Pattern JOINING =
      Pattern.compile(
          "|and|(and )?(so( that)?|then|hence|thus|therefore|also|similarly|consequently)|while|whereas|but|i\\.e\\.?|that is|as well as|we (have|get|obtain)");
  private static final Pattern OWED = Pattern.compile("since|because|as");
  private static final Pattern LIMITING =
      Pattern.compile(
          "(and )?\\(?(if|iff|for|when|whenever|where|with|provided|unless|otherwise|else|or|on|such|s\\.?t|subject|w\\.?h?\\.?p|in (prob|dist|law)|as$|assuming|under|at)\\b.*");

  /** Relations that share sides, or a clause. */
  private static final class Chain {
    final List<Glyph> glyphs = new ArrayList<>();
    final List<Integer> rows = new ArrayList<>();
    final List<Link.Proviso> provisos = new ArrayList<>();
    final List<String> choices = new ArrayList<>();
    Optional<Link.Role> role = Optional.empty();
    int column;
    boolean aside;
    boolean supposed;
    boolean resumed;

    void add(List<Glyph> more, int row) {
      glyphs.addAll(more);
      more.forEach(glyph -> rows.add(row));
    }

    boolean isComplete() {
      return Glyph.hasRelation(glyphs) && !RowPart.awaitsOperand(glyphs);
    }

    int lastRow() {
      return rows.isEmpty() ? -1 : rows.get(rows.size() - 1);
    }
  }

  private final Map<Integer, String> labels = new TreeMap<>();
  private final List<RowPart> parts;
  private final List<Chain> chains = new ArrayList<>();
  private final List<Glyph> sideBefore;
  private final boolean exact;
  private int remarkRow = -1;

  private DisplayCutter(List<Glyph> display, List<Glyph> sideBefore, boolean exact) {
    this.parts = RowPart.of(display, labels);
    this.sideBefore = sideBefore;
    this.exact = exact;
  }

  /**
   * The links of a display, in order.
   *
   * @param sideBefore what a display that starts with a relation continues
   * @param exact whether every relation is a step unless words or a quantifier make it a clause
   */
  public static List<Link> cut(List<Glyph> display, List<Glyph> sideBefore, boolean exact) {
    DisplayCutter cutter = new DisplayCutter(display, sideBefore, exact);
    IntStream.range(0, cutter.parts.size()).forEach(cutter::place);
    return IntStream.range(0, cutter.chains.size())
        .boxed()
        .flatMap(i -> cutter.links(i).stream())
        .toList();
  }

  private Optional<Chain> last(Predicate<Chain> wanted) {
    for (int i = chains.size() - 1; i >= 0; i--) {
      if (wanted.test(chains.get(i))) {
        return Optional.of(chains.get(i));
      }
    }
    return Optional.empty();
  }

  private Optional<Chain> main() {
    return last(chain -> chain.role.isEmpty() && !chain.aside);
  }

  private Chain start(RowPart part) {
    Chain chain = new Chain();
    chain.add(part.glyphs(), part.row());
    chain.column = part.column();
    chains.add(chain);
    return chain;
  }

  private void clause(Link.Role role, List<Glyph> glyphs, int row) {
    Chain chain = new Chain();
    chain.add(glyphs, row);
    chain.role = Optional.of(role);
    chains.add(chain);
  }

  private void place(int i) {
    RowPart part = parts.get(i);
    String words = part.words();
    boolean inRow = !chains.isEmpty() && !part.after("\\\\");
    if (part.row() == remarkRow && !part.after("\\forall")) {
      return;
    }
    if (part.after("\\exists")) {
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else if (!part.glyphs().isEmpty()
        && (part.after("\\forall") || UNIVERSAL.matcher(words).matches())) {
      clause(
          words.endsWith("for") && !part.after("\\forall") ? Link.Role.FOR : Link.Role.FOR_ALL,
          part.glyphs(),
          part.row());
    } else if (!part.glyphs().isEmpty() && CONDITIONAL.matcher(words).matches()) {
      clause(Link.Role.IF, part.glyphs(), part.row());
    } else if (OWED.matcher(words).matches()
        && part.hasRelation()
        && !Glyph.has(part.glyphs(), "\\to")) {
      start(part).aside = true;
    } else if (LIMITING.matcher(words).matches()) {
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else if (inRow && !JOINING.matcher(words).matches()) {
      remark(part);
    } else if (!part.glyphs().isEmpty()) {
      placeFormula(i);
    }
  }

  private void placeFormula(int i) {
    RowPart part = parts.get(i);
    if (part.lead().stream().anyMatch(glyph -> TexSigns.ARROWS.contains(glyph.text()))) {
      inferred(part);
    } else if (!continuesClause(i) && !continues(i) && !isSideNote(i)) {
      start(part);
    }
  }

  /**
   * Other prose gives a reason. After a clause it is a part of that, and so it is before a
   * relation.
   */
  private void remark(RowPart part) {
    boolean reason =
        part.words().matches("[(\\[].*|(by|since|because|using|from|due|via|as|see)\\b.*");
    if (!reason
        && (part.hasRelation() || chains.get(chains.size() - 1).role.isPresent())
        && part.words().matches(".*[a-z].*")) {
      chains.get(chains.size() - 1).role =
          chains.get(chains.size() - 1).role.map(role -> Link.Role.UNCLEAR);
      clause(Link.Role.UNCLEAR, part.withLead(), part.row());
    } else {
      remarkRow = part.row();
    }
  }

  /**
   * After an arrow. In one row, the arrow is what is claimed, and the relation before it is not.
   */
  private void inferred(RowPart part) {
    Optional<Chain> before = main().filter(Chain::isComplete);
    Chain chain = start(part);
    boolean inRow = before.filter(one -> one.lastRow() == part.row()).isPresent();
    if (before.isEmpty() || (exact && !inRow)) {
      return;
    }
    Chain premise = before.orElseThrow();
    premise.supposed |=
        inRow
            && premise.provisos.isEmpty()
            && premise.glyphs.stream().filter(Glyph::isRelation).count() == 1;
    Link.Role role =
        part.after("\\impliedby")
            ? Link.Role.UNCLEAR
            : part.after("\\iff") && inRow ? Link.Role.EQUIVALENT : Link.Role.IF;
    chain.provisos.add(new Link.Proviso(role, premise.glyphs));
    if (role == Link.Role.IF) {
      premise.provisos.stream()
          .filter(one -> one.role() == role)
          .limit(4)
          .forEach(chain.provisos::add);
    }
  }

  private boolean continuesClause(int i) {
    RowPart part = parts.get(i);
    Chain clause = chains.isEmpty() ? null : chains.get(chains.size() - 1);
    if (clause == null
        || clause.role.isEmpty()
        || part.after("\\\\")
        || !part.words().matches("|and")) {
      return false;
    }
    boolean trailing =
        main().filter(chain -> chain.isComplete() && chain.lastRow() == part.row()).isPresent();
    boolean more = parts.stream().skip(i + 1L).anyMatch(RowPart::hasRelation);
    boolean glued = part.startsWithRelation() || RowPart.awaitsOperand(clause.glyphs);
    boolean listed =
        !part.hasRelation() && !part.afterSpace() && !part.after(":") && !nextStartsWithRelation(i);
    boolean bounds = bounded(part.glyphs()).isPresent() || Glyph.has(part.glyphs(), "\\in");
    boolean another =
        trailing
            ? bounds
                || !part.after("\\quad")
                || Glyph.has(clause.glyphs, "=") && clause.role.get() == Link.Role.IF
            : more && !part.after(":") && (bounds || part.words().equals("and"));
    if (!glued && !listed && !(another && part.hasRelation())) {
      return false;
    }
    if (!glued) {
      clause.add(List.of(Glyph.of(Glyph.Kind.SIGN, ",", part.glyphs().get(0).place())), part.row());
    }
    clause.add(part.glyphs(), part.row());
    return true;
  }

  private boolean nextStartsWithRelation(int i) {
    return i + 1 < parts.size() && parts.get(i + 1).startsWithRelation();
  }

  private boolean continues(int i) {
    RowPart part = parts.get(i);
    boolean newRow = part.after("\\\\");
    Optional<Chain> found =
        newRow
            ? main()
            : last(
                chain -> chain.role.isEmpty() && (!chain.aside || chain.lastRow() == part.row()));
    if (part.startsWithRelation()) {
      Optional<Chain> above =
          found
              .filter(Chain::isComplete)
              .flatMap(
                  latest ->
                      last(
                          chain ->
                              chain.role.isEmpty()
                                  && !chain.aside
                                  && chain.column / 2 == part.column() / 2
                                  && chain.lastRow() >= part.row() - 1));
      Chain chain = above.or(() -> found).orElseGet(() -> resumed(part));
      chain.add(withoutRepeat(chain, part), part.row());
      return true;
    }
    if (found.isEmpty()) {
      return false;
    }
    Chain chain = found.orElseThrow();
    List<Glyph> glyphs = part.glyphs();
    if (RowPart.awaitsOperand(chain.glyphs) && !part.after(",")) {
      chain.add(withoutRepeat(chain, part), part.row());
    } else if (part.startsWithOperator() && !startsAnew(part, chain)) {
      chain.add(glyphs, part.row());
    } else if (part.after(",") && part.words().isEmpty() && !newRow && isListed(i, chain)) {
      chain.add(part.withLead(), part.row());
    } else if (part.afterSpace()
        && !isRemark(part.glyphs())
        && !isRemark(chain.glyphs)
        && isFactor(i, chain)) {
      chain.choices.add(
          Glyph.tex(glyphs)
              + " stands apart, and is read as a continuation of what stands before it.");
      chain.add(glyphs, part.row());
    } else {
      return false;
    }
    return true;
  }

  /** Some end a row with a sign, and start the next with it again. */
  private static List<Glyph> withoutRepeat(Chain chain, RowPart part) {
    Glyph first = part.glyphs().get(0);
    boolean repeated =
        part.after("\\\\")
            && RowPart.awaitsOperand(chain.glyphs)
            && chain.glyphs.get(chain.glyphs.size() - 1).is(first.text());
    if (repeated && first.is("-")) {
      chain.choices.add("A minus that ends a row and starts the next is read once.");
    }
    return part.glyphs().subList(repeated ? 1 : 0, part.glyphs().size());
  }

  private Chain resumed(RowPart part) {
    Chain chain = new Chain();
    chain.add(sideBefore, part.row());
    chain.resumed = !sideBefore.isEmpty();
    chain.column = part.column();
    chains.add(chain);
    return chain;
  }

  /** A minus may also be the sign of a new left side. */
  private static boolean startsAnew(RowPart part, Chain chain) {
    boolean ownRelation = part.hasRelation() && part.glyphs().get(0).is("-") && chain.isComplete();
    boolean leftOfMark = !part.indented() && part.column() > 0;
    if (ownRelation && part.afterSpace() && part.after("\\\\") && !leftOfMark) {
      chain.choices.add(
          "The row that starts with a minus is read as a continuation of the row above.");
    }
    return ownRelation && (!part.afterSpace() || !part.after("\\\\") || leftOfMark);
  }

  private boolean isListed(int i, Chain chain) {
    RowPart part = parts.get(i);
    boolean opensList =
        i + 1 < parts.size()
            && parts.get(i + 1).hasRelation()
            && !parts.get(i + 1).after("\\quad")
            && !parts.get(i + 1).after("\\\\");
    boolean afterDots =
        !chain.glyphs.isEmpty() && chain.glyphs.get(chain.glyphs.size() - 1).is("\\dots");
    return !Glyph.hasRelation(chain.glyphs)
        ? !part.after("\\quad") && !isRemark(chain.glyphs)
        : !part.hasRelation()
            && !part.after("\\quad")
            && !isRemark(part.glyphs())
            && (afterDots || !opensList);
  }

  /** What has no relation of its own is a part of a side, unless it is the next left side. */
  private boolean isFactor(int i, Chain chain) {
    RowPart part = parts.get(i);
    if (!Glyph.hasRelation(chain.glyphs)) {
      return !part.hasRelation()
          || part.indented() && part.after("\\\\")
          || (chain.lastRow() == part.row()
              && (chain.glyphs.size() <= 3
                  || Glyph.has(chain.glyphs, "\\sum")
                      && chain.glyphs.get(chain.glyphs.size() - 1).is(Glyph.Kind.SCRIPT)));
    }
    boolean leftSide =
        nextStartsWithRelation(i)
            && (!part.indented()
                || !parts.get(i + 1).after("\\\\")
                || (part.after("\\\\") && !part.after("\\quad")));
    boolean opensList =
        i + 1 < parts.size() && parts.get(i + 1).after(",") && !parts.get(i + 1).glyphs().isEmpty();
    return !part.hasRelation() && !leftSide && !opensList;
  }

  /** Words alone, or brackets around words, a relation or the name of an equation. */
  private static boolean isRemark(List<Glyph> glyphs) {
    if (glyphs.size() == 1 && (glyphs.get(0).is("()") || glyphs.get(0).is("[]"))) {
      List<Glyph> inside = glyphs.get(0).inside();
      return Glyph.hasRelation(inside)
          || Glyph.has(inside, "\\forall")
          || inside.stream().anyMatch(glyph -> glyph.is(Glyph.Kind.PROSE))
          || Glyph.tex(inside).matches("[a-zA-Z]|[ivx]+|[\\d.]+|\\*+|\\\\dagger")
          || isRemark(inside);
    }
    return glyphs.stream()
        .allMatch(glyph -> glyph.is(Glyph.Kind.WORD) || glyph.is("\\square") || glyph.is("\\Box"));
  }

  /** A remark, or a clause that no word announces. */
  private boolean isSideNote(int i) {
    RowPart part = parts.get(i);
    List<Glyph> glyphs = part.glyphs();
    Optional<Chain> before =
        main().filter(chain -> chain.isComplete() && chain.lastRow() == part.row());
    if (isRemark(glyphs) && !nextStartsWithRelation(i)) {
      List<Glyph> inside = glyphs.get(0).is(Glyph.Kind.FENCE) ? glyphs.get(0).inside() : List.of();
      boolean announced =
          !inside.isEmpty()
              && (inside.get(0).is("\\forall")
                  || UNIVERSAL.matcher(inside.get(0).text()).matches());
      boolean conditional = !inside.isEmpty() && inside.get(0).text().matches("if|when");
      if (announced || conditional) {
        clause(
            announced ? Link.Role.FOR_ALL : Link.Role.IF,
            inside.subList(1, inside.size()),
            part.row());
      } else if (Glyph.has(inside, "\\dots") || (!exact && bounded(inside).isPresent())) {
        clause(Link.Role.FOR_ALL, inside, part.row());
      }
      return true;
    }
    if (before.isEmpty() || !part.words().isEmpty()) {
      return false;
    }
    List<Glyph> whole =
        parts.stream()
            .skip(i)
            .limit(4)
            .takeWhile(
                next ->
                    next == part
                        || (next.after(",") && !next.after("\\quad") && !next.after("\\\\")))
            .flatMap(next -> next.glyphs().stream())
            .toList();
    boolean ranged =
        Glyph.has(whole, "\\dots")
            && whole.size() > 1
            && whole.get(1).is("=")
            && !part.glyphs().stream().anyMatch(glyph -> glyph.is("\\dots"));
    boolean member =
        Glyph.has(whole, "\\in")
            && whole.stream()
                .takeWhile(glyph -> !glyph.is("\\in"))
                .allMatch(glyph -> glyph.is(Glyph.Kind.LETTER));
    Set<String> letters =
        Glyph.all(before.orElseThrow().glyphs).map(Glyph::text).collect(Collectors.toSet());
    boolean limits =
        ranged
            || (member && letters.contains(glyphs.get(0).text()))
            || (!exact && bounded(glyphs).filter(letters::contains).isPresent());
    if (limits) {
      clause(Link.Role.FOR, glyphs, part.row());
      if (!ranged) {
        before
            .orElseThrow()
            .choices
            .add(Glyph.tex(glyphs) + " is read as a condition, not as a further step.");
      }
    }
    return limits;
  }

  /** The lone letter that an inequality with short sides bounds. */
  private static Optional<String> bounded(List<Glyph> glyphs) {
    List<List<Glyph>> sides = Glyph.split(glyphs, Glyph::isRelation);
    List<Glyph> subject = sides.get(sides.size() == 3 ? 1 : 0);
    boolean bounds =
        sides.size() > 1
            && !Glyph.has(glyphs, "=")
            && !Glyph.has(glyphs, ":=")
            && sides.stream().allMatch(side -> side.size() <= 3);
    return bounds && subject.size() == 1 && subject.get(0).is(Glyph.Kind.LETTER)
        ? Optional.of(subject.get(0).text())
        : Optional.empty();
  }

  private List<Link> links(int index) {
    Chain chain = chains.get(index);
    List<Link> links = new ArrayList<>();
    List<List<Glyph>> sides = Glyph.split(chain.glyphs, Glyph::isRelation);
    int sign = -1;
    for (int k = 0; chain.role.isEmpty() && k + 1 < sides.size(); k++) {
      sign += sides.get(k).size() + 1;
      int from = chain.rows.get(k == 0 ? 0 : sign);
      int to = chain.rows.get(sign + sides.get(k + 1).size());
      List<Link.Proviso> provisos = new ArrayList<>(chain.provisos);
      provisos.addAll(clauses(index, from, to));
      String label =
          IntStream.rangeClosed(from, to)
              .mapToObj(row -> labels.getOrDefault(row, ""))
              .filter(one -> !one.isEmpty())
              .findFirst()
              .orElse(labels.size() == 1 ? labels.values().iterator().next() : "");
      List<String> choices = new ArrayList<>(chain.choices);
      if (k == 0 && chain.resumed) {
        choices.add("The left side is taken from the end of the display before.");
      }
      links.add(
          new Link(
              sides.get(k),
              chain.glyphs.get(sign),
              sides.get(k + 1),
              k > 0,
              chain.supposed,
              label,
              provisos,
              choices));
    }
    return links;
  }

  /**
   * The clauses next to a chain limit the links of their row. A quantifier, or what stands in
   * front, limits the whole chain.
   */
  private List<Link.Proviso> clauses(int index, int from, int to) {
    Chain chain = chains.get(index);
    List<Link.Proviso> found = new ArrayList<>();
    int first = index;
    while (first > 0
        && (chains.get(first - 1).role.isPresent()
            || chains.get(first - 1).lastRow() == chain.rows.get(0))) {
      first--;
    }
    for (int k = first; k < index && chains.get(k).role.isPresent(); k++) {
      if (first == 0
          || chains.get(first - 1).lastRow() < chains.get(k).lastRow()
              && chains.get(k).lastRow() == chain.rows.get(0)) {
        found.add(proviso(chains.get(k)));
      }
    }
    boolean begun = false;
    for (Chain next : chains.subList(index + 1, chains.size())) {
      if (next.role.isEmpty()) {
        if (!next.aside && (begun || next.lastRow() > chain.lastRow())) {
          break;
        }
        continue;
      }
      begun = true;
      int row = Math.min(next.lastRow(), chain.lastRow());
      boolean leadsNext =
          next.lastRow() > chain.lastRow()
              && chains.stream()
                  .anyMatch(
                      other ->
                          other.role.isEmpty()
                              && !other.rows.isEmpty()
                              && other.rows.get(0) == next.lastRow());
      boolean whole =
          (next.role.get() == Link.Role.FOR_ALL || next.role.get() == Link.Role.FOR)
              && row == chain.lastRow();
      if (!leadsNext && (whole || (from <= row && row <= to))) {
        found.add(proviso(next));
      }
    }
    return found;
  }

  private static Link.Proviso proviso(Chain clause) {
    return new Link.Proviso(clause.role.orElseThrow(), clause.glyphs);
  }
}
