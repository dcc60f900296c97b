package org.hardplus.latex.tex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.hardplus.checker.InputError;

/**
 * The tokens that are still to be read: the open files, and above them what macros have put back.
 * It counts all work, so that no paper can keep it busy.
 */
final class TokenStack {
  static final int DEPTH = 250;
  private static final long TOKENS_OF_A_CALL = 1_000_000;
  private static final long TOKENS_OF_ALL_CALLS = 10_000_000;
  private static final long READS = 60_000_000;

  /** A call that does not come to an end within the limits. */
  static final class Runaway extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Runaway(String cause) {
      super(cause, null, false, false);
    }
  }

  /** The depth is the number of macros, one within the other, that led to these tokens. */
  private static final class Frame {
    private final int depth;
    private final Optional<PaperFiles.Opened> file;
    private List<TexToken> tokens;
    private int next;

    Frame(List<TexToken> tokens, int depth, Optional<PaperFiles.Opened> file) {
      this.tokens = tokens;
      this.depth = depth;
      this.file = file;
    }
  }

  private Deque<Frame> frames = new ArrayDeque<>();
  private final Deque<Frame> files = new ArrayDeque<>();
  private TexToken last;
  private int depth;
  private long tokensOfCall;
  private long tokensOfAllCalls;
  private long reads;

  TokenStack(SourceLine start) {
    last = new TexToken(TexToken.Kind.SPACE, " ", start);
  }

  Optional<TexToken> next() {
    while (!frames.isEmpty()) {
      Frame frame = frames.element();
      if (frame.next < frame.tokens.size()) {
        last = frame.tokens.get(frame.next++);
        depth = frame.depth;
        spend(1);
        return Optional.of(last);
      }
      pop();
    }
    return Optional.empty();
  }

  private void pop() {
    if (frames.pop().file.isPresent()) {
      files.poll();
    }
  }

  void spend(int work) {
    reads += work;
    if (reads > READS) {
      throw error(
          last.place(), "the paper takes too long to read; look for a brace that is never closed");
    }
  }

  /** Puts back the token that was just read. */
  void back() {
    frames.element().next--;
  }

  /** Puts back tokens that were read. */
  void back(List<TexToken> tokens) {
    frames.push(new Frame(tokens, depth, Optional.empty()));
  }

  /** The depth of the token that was just read. */
  int depth() {
    return depth;
  }

  SourceLine place() {
    return last.place();
  }

  /** Puts what a call at this depth stands for before the rest. */
  void expand(List<TexToken> tokens, int depthOfCall) {
    if (depthOfCall >= DEPTH) {
      throw new Runaway("calls itself, or macros nest more than " + DEPTH + " deep");
    }
    tokensOfCall = (depthOfCall == 0 ? 0 : tokensOfCall) + tokens.size();
    tokensOfAllCalls += tokens.size() + 1;
    if (tokensOfAllCalls > TOKENS_OF_ALL_CALLS) {
      throw error(place(), "the macros expand to more than ten million tokens in all");
    }
    allow(tokensOfCall);
    frames.push(new Frame(tokens, depthOfCall + 1, Optional.empty()));
  }

  static void allow(long tokens) {
    if (tokens > TOKENS_OF_A_CALL) {
      throw new Runaway("expands to more than a million tokens");
    }
  }

  /** Reads these tokens as if nothing came after them. */
  <T> T apart(List<TexToken> tokens, Supplier<T> reading) {
    Deque<Frame> outer = frames;
    int outerDepth = depth;
    frames = new ArrayDeque<>();
    back(tokens);
    try {
      return reading.get();
    } finally {
      while (!frames.isEmpty()) {
        pop();
      }
      frames = outer;
      depth = outerDepth;
    }
  }

  /** Drops what is left of the calls that are under way. */
  void abandonCalls() {
    while (!frames.isEmpty() && frames.element().depth > 0) {
      pop();
    }
  }

  void open(PaperFiles.Opened file) {
    Frame frame = new Frame(TexLexer.file(file.name(), file.lines()), 0, Optional.of(file));
    frames.push(frame);
    files.push(frame);
  }

  /** The open files, innermost first. */
  List<PaperFiles.Opened> openFiles() {
    return files.stream().flatMap(frame -> frame.file.stream()).toList();
  }

  boolean inPackage() {
    return !files.isEmpty() && files.element().file.orElseThrow().isPackage();
  }

  /** Ends the innermost file after the line that is being read. */
  void endFile() {
    Frame frame = files.peek();
    if (frame != null && frame.next > 0) {
      int end = frame.next;
      while (end < frame.tokens.size()
          && frame.tokens.get(end).place().equals(frame.tokens.get(frame.next - 1).place())) {
        end++;
      }
      spend(end);
      frame.tokens = List.copyOf(frame.tokens.subList(0, end));
    }
  }

  void clear() {
    frames.clear();
    files.clear();
  }

  static InputError error(SourceLine place, String reason) {
    return new InputError(place.file(), place.line(), 1, reason);
  }
}
