package org.hardplus.latex.tex;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What LaTeX and common packages define, as far as it changes what a formula says. */
final class KnownPackages {
  static final String STANDARD =
      """
      \\let\\bgroup={ \\let\\egroup=} \\let\\sb=_ \\let\\sp=^ \\def\\empty{} \\def\\@empty{} \\def\\space{ }
      \\def\\@firstofone#1{#1} \\def\\@firstoftwo#1#2{#1} \\def\\@secondoftwo#1#2{#2} \\def\\@gobble#1{}
      \\def\\@namedef#1{\\expandafter\\def\\csname#1\\endcsname} \\def\\@nameuse#1{\\csname#1\\endcsname}
      \\def\\csdef#1{\\expandafter\\def\\csname#1\\endcsname} \\def\\AtBeginDocument#1{#1}
      \\newcommand\\color[2][]{} \\newcommand\\textcolor[3][]{{#3}} \\newcommand\\mathcolor[3][]{{#3}}
      \\def\\texorpdfstring#1#2{#1} \\def\\mathchoice#1#2#3#4{{#1}} \\def\\index#1{} \\newcommand\\todo[2][]{}
      \\def\\mathpalette#1#2{#1\\displaystyle{#2}} \\def\\typeout#1{} \\def\\string#1{} \\newcommand\\smash[2][]{{#2}}
      \\let\\mleft\\left \\let\\mright\\right
      \\def\\buildrel#1\\over#2{\\overset{#1}{#2}} \\def\\root#1\\of#2{\\sqrt[#1]{#2}}
      \\newcommand\\xlongequal[2][]{\\overset{#2}{=}} \\newcommand\\xRightarrow[2][]{\\implies}
      \\let\\xLongrightarrow\\xRightarrow \\newcommand\\xLeftrightarrow[2][]{\\iff}
      \\newcommand\\xrightarrow[2][]{\\to} \\def\\addtocounter#1#2{} \\def\\setcounter#1#2{} \\def\\setlength#1#2{}
      \\def\\splitfrac#1#2{#1#2} \\let\\splitdfrac\\splitfrac \\def\\cancelto#1#2{{#2}}
      \\newcommand\\rule[3][]{} \\NewDocumentCommand\\mathmakebox{oom}{#3} \\NewDocumentCommand\\makebox{oo}{\\mbox}
      """;

  private static final String PHYSICS =
      """
      \\DeclarePairedDelimiter\\abs\\lvert\\rvert \\DeclarePairedDelimiter\\norm\\lVert\\rVert
      \\DeclarePairedDelimiter\\pqty() \\DeclarePairedDelimiter\\bqty[] \\DeclarePairedDelimiter\\Bqty\\{\\}
      \\let\\vqty\\abs \\let\\absolutevalue\\abs
      \\NewDocumentCommand\\qty{g}{\\IfValueT{#1}{\\Bqty{#1}}} \\let\\quantity\\qty
      \\DeclareMathOperator\\Tr{Tr} \\DeclareMathOperator\\tr{tr} \\let\\trace\\tr \\let\\Trace\\Tr
      \\DeclareMathOperator\\rank{rank} \\DeclareMathOperator\\erf{erf}
      \\def\\grad{\\nabla} \\let\\gradient\\grad \\def\\vdot{\\cdot} \\let\\dotproduct\\vdot \\def\\dd{\\mathrm{d}}
      \\NewDocumentCommand\\vb{sm}{\\mathbf{#2}} \\NewDocumentCommand\\va{sm}{\\vec{\\mathbf{#2}}}
      \\NewDocumentCommand\\vu{sm}{\\hat{\\mathbf{#2}}} \\def\\flatfrac#1#2{#1/#2} \\def\\order#1{O(#1)}
      \\NewDocumentCommand\\ip{smg}{\\langle#2,\\IfValueTF{#3}{#3}{#2}\\rangle}
      \\let\\innerproduct\\ip \\let\\braket\\ip
      \\NewDocumentCommand\\ev{ssmg}{\\langle\\IfValueTF{#4}{#4,#3#4}{#3}\\rangle} \\let\\expval\\ev
      \\NewDocumentCommand\\dv{sO{1}mg}{\\@rate{\\dd}{#2}{#3}{#4}}
      \\NewDocumentCommand\\pdv{sO{1}mgg}{\\IfValueTF{#5}
        {\\frac{\\partial^2#3}{\\partial#4\\partial#5}}{\\@rate{\\partial}{#2}{#3}{#4}}}
      \\def\\@order#1{\\ifthenelse{\\equal{#1}{1}}{}{^{#1}}}
      \\def\\@rate#1#2#3#4{\\IfValueTF{#4}
        {\\frac{#1\\@order{#2}#3}{#1#4\\@order{#2}}}{\\frac{#1\\@order{#2}}{#1#3\\@order{#2}}}}
      \\def\\qc{,\\quad} \\let\\qcomma\\qc \\NewDocumentCommand\\qq{sm}{\\quad\\text{#2}\\quad} \\let\\qqtext\\qq
      """
          + Stream.of(
                  "if then else otherwise unless given using assume since let for all and or as"
                      .split(" "))
              .map(word -> "\\NewDocumentCommand\\q" + word + "{s}{\\qq{" + word + "}}")
              .collect(Collectors.joining());

  private static final String COMMATH =
      """
      \\providecommand\\del[2][]{\\left(#2\\right)} \\providecommand\\sbr[2][]{\\left[#2\\right]}
      \\providecommand\\set[2][]{\\left\\{#2\\right\\}} \\let\\cbr\\set
      \\providecommand\\envert[2][]{\\left|#2\\right|} \\let\\abs\\envert
      \\providecommand\\enVert[2][]{\\left\\|#2\\right\\|} \\let\\norm\\enVert
      \\providecommand\\intoo[2][]{(#2)} \\providecommand\\intcc[2][]{[#2]}
      \\providecommand\\intoc[2][]{(#2]} \\providecommand\\intco[2][]{[#2)} \\def\\dif{\\mathrm{d}}
      """;

  private static final String BRAKET =
      """
      \\def\\braket#1{\\langle#1\\rangle} \\let\\Braket\\braket \\def\\set#1{\\{#1\\}} \\let\\Set\\set
      """;

  private static final String STACKENGINE =
      """
      \\def\\ensurestackMath#1{#1} \\newcommand\\stackon[3][]{\\overset{#3}{#2}}
      \\newcommand\\stackunder[3][]{\\underset{#3}{#2}}
      """;

  private static final String ALIGNED_OVERSET =
      """
      \\NewDocumentCommand\\overset{mt&m}{\\IfBooleanT{#2}{&}\\stackrel{#1}{#3}}
      """;

  /** A symbol from a glossary goes by its key. */
  private static final String GLOSSARIES =
      """
      \\newcommand\\gls[2][]{\\operatorname{#2}} \\let\\glssymbol\\gls
      """;

  private static final Map<String, String> BY_NAME =
      Map.of(
          "physics",
          PHYSICS,
          "commath",
          COMMATH,
          "braket",
          BRAKET,
          "stackengine",
          STACKENGINE,
          "aligned-overset",
          ALIGNED_OVERSET,
          "glossaries",
          GLOSSARIES,
          "glossaries-extra",
          GLOSSARIES);

  private KnownPackages() {}

  static Optional<String> definitions(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  /**
   * Templates come with copies of these. Their commands are read by name, and only TeX could follow
   * their definitions.
   */
  static boolean isForPseudocode(String name) {
    return name.matches("(.*/)?(algorithm(ic|icx|2e)?|algpseudocode|algcompatible)");
  }
}
