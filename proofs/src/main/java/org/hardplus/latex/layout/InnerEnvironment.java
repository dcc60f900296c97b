package org.hardplus.latex.layout;

import java.util.ArrayList;
import java.util.List;
import org.hardplus.latex.tex.TexToken;

/**
 * An environment within a formula, such as aligned, cases or pmatrix.
 *
 * @param name without its star
 */
record InnerEnvironment(String name, List<TexToken> body) {
  /** Takes all from after a \begin to after its \end. */
  static InnerEnvironment take(TokenCursor in) {
    String written = TokenCursor.written(in.rawArgument());
    String name = written.replace("*", "");
    if (name.matches("array|subarray|aligned|alignedat|gathered|multlined")) {
      in.skip("\\[[tbc]\\]");
    }
    if (name.equals("multlined")) {
      in.skip("\\[[\\d. ]*(em|pt|mm|cm|in|\\\\[a-z]+) *\\]");
    }
    if (name.matches("array|subarray|alignedat|alignat|IEEEeqnarraybox")) {
      in.rawArgument();
    }
    int start = in.position;
    for (int open = 1; in.position < in.tokens.size(); in.position++) {
      open += depthChange(in.tokens.get(in.position));
      if (open == 0) {
        break;
      }
    }
    List<TexToken> body = in.tokens.subList(start, in.position);
    in.accept("\\end");
    in.rawArgument();
    return new InnerEnvironment(name, written.endsWith("cases*") ? withTextColumn(body) : body);
  }

  private static int depthChange(TexToken token) {
    return token.is("\\begin") ? 1 : token.is("\\end") ? -1 : 0;
  }

  /** The starred cases set their conditions as text. */
  private static List<TexToken> withTextColumn(List<TexToken> body) {
    List<TexToken> marked = new ArrayList<>();
    boolean inText = false;
    int depth = 0;
    for (TexToken token : body) {
      depth += token.nesting() + depthChange(token);
      if (inText && depth == 0 && (token.is("\\\\") || token.is("\\label"))) {
        marked.add(new TexToken(TexToken.Kind.CLOSE, "}", token.place()));
        inText = false;
      }
      marked.add(token);
      if (!inText && depth == 0 && token.is("&")) {
        marked.add(new TexToken(TexToken.Kind.COMMAND, "\\text", token.place()));
        marked.add(new TexToken(TexToken.Kind.OPEN, "{", token.place()));
        inText = true;
      }
    }
    return marked;
  }
}
