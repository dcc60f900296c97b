package org.hardplus.latex.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hardplus.latex.tex.SourceLine;

/**
 * Pairs brackets, and then bars. A bracket with no partner stays a sign, and such a bar becomes
 * \mid.
 */
public final class Fences {
  /** Marks a sum that invisible braces hold together. */
  public static final String LOOSE_SUM = "{+}";

  private static final String OPENING = "([{⟨⌊⌈";
  private static final String CLOSING = ")]}⟩⌋⌉";

  private Fences() {}

  static boolean isBracket(Glyph glyph) {
    return isOneOf(glyph, OPENING + CLOSING) || glyph.is("\\mid");
  }

  private static boolean isOneOf(Glyph glyph, String signs) {
    return glyph.is(Glyph.Kind.SIGN) && glyph.text().length() == 1 && signs.contains(glyph.text());
  }

  /** For what stands within something else, where rows and gaps mean nothing. */
  static List<Glyph> inner(List<Glyph> flat) {
    return paired(unbroken(flat));
  }

  private static List<Glyph> unbroken(List<Glyph> glyphs) {
    List<Glyph> kept = new ArrayList<>();
    for (Glyph glyph : glyphs) {
      if (!glyph.is("\\\\")
          && !glyph.is("&")
          && !glyph.is("\\quad")
          && !glyph.is(Glyph.Kind.LABEL)) {
        kept.add(glyph);
      }
    }
    return kept;
  }

  static List<Glyph> paired(List<Glyph> flat) {
    List<Glyph> done = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (Glyph glyph : flat) {
      if (isOneOf(glyph, CLOSING) && !open.isEmpty()) {
        int start = open.pop();
        close(done, start, done.get(start).text() + glyph.text(), Fences::bars);
      } else {
        if (isOneOf(glyph, OPENING)) {
          open.push(done.size());
        }
        if (open.size() > GlyphReader.MAX_DEPTH) {
          throw GlyphReader.tooDeep();
        }
        done.add(glyph);
      }
    }
    return bars(done);
  }

  private static void close(
      List<Glyph> done, int start, String brackets, UnaryOperator<List<Glyph>> finish) {
    SourceLine place = done.get(start).place();
    List<Glyph> inside = finish.apply(unbroken(done.subList(start + 1, done.size())));
    done.subList(start, done.size()).clear();
    boolean doubled = brackets.equals("||") && inside.size() == 1 && inside.get(0).is("||");
    done.add(
        Glyph.around(
            Glyph.Kind.FENCE,
            doubled ? "‖‖" : brackets,
            doubled ? inside.get(0).inside() : inside,
            place));
  }

  /** A bar closes the open one of its kind if an operand has just ended, and otherwise opens. */
  private static List<Glyph> bars(List<Glyph> glyphs) {
    List<Glyph> done = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (Glyph written : angles(glyphs)) {
      // Some write \mid for the bars of an absolute value.
      boolean misused =
          written.is("\\mid")
              && (done.isEmpty()
                  || RowPart.awaitsOperand(done)
                  || (!open.isEmpty() && done.get(open.element()).is("m|")));
      Glyph glyph = misused ? Glyph.of(Glyph.Kind.SIGN, "m|", written.place()) : written;
      String bar = bar(glyph);
      boolean matches = !bar.isEmpty() && !open.isEmpty() && bar(done.get(open.peek())).equals(bar);
      boolean sided = glyph.text().length() == 2 && !misused;
      boolean awaitsRight =
          matches && done.get(open.element()).text().startsWith("l") && hasRight(glyphs, bar);
      if (matches && (sided ? glyph.text().startsWith("r") : !awaitsRight && endsOperand(done))) {
        close(done, open.pop(), bar + bar, Fences::lone);
        continue;
      }
      if (!bar.isEmpty() && !glyph.text().startsWith("r")) {
        open.push(done.size());
      } else if (glyph.isRelation()) {
        open.clear();
      }
      if (open.size() > GlyphReader.MAX_DEPTH) {
        throw GlyphReader.tooDeep();
      }
      done.add(glyph);
    }
    return lone(done);
  }

  private static boolean hasRight(List<Glyph> glyphs, String bar) {
    return Glyph.has(glyphs, "r" + bar);
  }

  private static String bar(Glyph glyph) {
    String text = glyph.text();
    boolean bar =
        glyph.is(Glyph.Kind.SIGN)
            && text.length() <= 2
            && (text.endsWith("|") || text.endsWith("‖"));
    return bar ? text.substring(text.length() - 1) : "";
  }

  private static boolean endsOperand(List<Glyph> done) {
    int i = done.size() - 1;
    while (i > 0 && (done.get(i).is("&") || done.get(i).is("\\\\") || done.get(i).is("\\quad"))) {
      i--;
    }
    Glyph last = done.get(i);
    boolean placeholder = last.is("\\cdot") && i > 0 && !bar(done.get(i - 1)).isEmpty();
    boolean limit =
        last.is(Glyph.Kind.SCRIPT)
            && done.subList(Math.max(0, i - 2), i).stream().anyMatch(glyph -> glyph.is("\\sum"))
            && (done.get(i - 1).is("\\sum") || done.get(i - 1).is(Glyph.Kind.SCRIPT));
    return placeholder
        || (bar(last).isEmpty()
            && !last.isOperator()
            && !last.is("\\sum")
            && !last.is("log")
            && !limit);
  }

  private static List<Glyph> lone(List<Glyph> glyphs) {
    List<Glyph> done = new ArrayList<>();
    for (Glyph glyph : glyphs) {
      boolean again = !done.isEmpty() && done.get(done.size() - 1).is("\\mid");
      if (bar(glyph).isEmpty()) {
        done.add(glyph);
      } else if (!again) {
        done.add(Glyph.of(Glyph.Kind.SIGN, "\\mid", glyph.place()));
      }
    }
    return done;
  }

  /**
   * Takes the signs of order in {@code <x, y>} for brackets, where one of them could not be a
   * relation.
   */
  private static List<Glyph> angles(List<Glyph> glyphs) {
    List<Glyph> done = new ArrayList<>();
    int start = -1;
    for (int i = 0; i < glyphs.size(); i++) {
      Glyph glyph = glyphs.get(i);
      if (glyph.is(">")
          && start >= 0
          && Glyph.split(done.subList(start, done.size()), ",").size() == 2
          && (isBoundary(done, start - 1)
              || isBoundary(glyphs, i + 1)
                  && !(i + 1 < glyphs.size() && glyphs.get(i + 1).is("-")))) {
        close(done, start, "⟨⟩", Fences::bars);
        start = -1;
      } else {
        start = glyph.is("<") ? done.size() : glyph.isRelation() || glyph.is("\\\\") ? -1 : start;
        done.add(glyph);
      }
    }
    return done;
  }

  private static boolean isBoundary(List<Glyph> glyphs, int i) {
    return i < 0
        || i >= glyphs.size()
        || glyphs.get(i).isOperator()
        || glyphs.get(i).isRelation()
        || glyphs.get(i).is(".");
  }
}
