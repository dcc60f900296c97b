package org.hardplus.latex.layout;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** TeX's many spellings of a sign, and what kind of sign each is. */
public final class TexSigns {
  static final Set<String> RELATIONS =
      words(
          "= < > \\le \\ge \\ne := =: \\equiv \\preceq \\succeq \\prec \\succ \\in \\notin"
              + " \\approx \\lesssim \\gtrsim \\propto \\sim \\simeq \\asymp \\cong \\ll \\gg \\subset \\subseteq \\supset"
              + " \\supseteq \\to \\gets \\lessapprox \\gtrapprox \\nless \\ngtr \\subsetneq \\nleq \\ngeq");
  static final Set<String> OPERATORS =
      words(
          "+ - / \\cdot \\times \\pm \\mp \\odot \\otimes \\circ \\wedge \\vee \\cup \\cap \\setminus");
  static final Set<String> ARROWS = words("\\implies \\iff \\impliedby");
  static final Set<String> GREEK =
      words(
          "\\alpha \\beta \\gamma \\delta \\epsilon \\varepsilon \\zeta \\eta \\theta \\vartheta"
              + " \\iota \\kappa \\varkappa \\lambda \\mu \\nu \\xi \\pi \\varpi \\rho \\varrho \\sigma \\varsigma \\tau \\upsilon \\phi"
              + " \\varphi \\chi \\psi \\omega \\Gamma \\Delta \\Theta \\Lambda \\Xi \\Pi \\Sigma \\Upsilon \\Phi \\Psi \\Omega \\ell"
              + " \\varGamma \\varDelta \\varTheta \\varLambda \\varSigma \\varPhi \\varPsi \\varOmega \\varXi \\varPi \\varUpsilon \\digamma \\hbar \\imath \\jmath");

  /** Commands that set their own name upright. */
  static final Set<String> NAMED =
      words(
          "\\log \\ln \\lg \\exp \\max \\min \\sup \\inf \\lim \\limsup \\liminf \\arg \\det \\dim"
              + " \\sin \\cos \\tan \\cot \\sec \\arcsin \\arccos \\arctan \\sinh \\cosh \\tanh \\coth \\Pr \\deg \\gcd \\ker \\argmin \\argmax");

  static final Set<String> IGNORED =
      words(
          "\\, \\; \\: \\! \\> \\/ \\- ~ \\displaystyle \\textstyle \\scriptstyle \\scriptscriptstyle"
              + " \\limits \\nolimits \\nonumber \\notag \\qedhere \\qed \\allowbreak \\nobreak \\relax \\protect \\thinspace"
              + " \\enspace \\medspace \\thickspace \\negthinspace \\negmedspace \\negthickspace \\small \\footnotesize \\scriptsize \\tiny"
              + " \\normalsize \\large \\Large \\strut \\mathstrut \\xspace \\hfill \\noindent \\centering \\boldmath \\unboldmath \\hline"
              + " \\mathrel \\mathbin \\mathord \\mathopen \\mathclose \\mathinner \\mathpunct \\ensuremath \\boxed"
              + " \\lefteqn \\mathnormal \\cancel \\bcancel \\normalfont"
              + " \\blacksquare \\enskip \\space \\par \\medskip \\smallskip \\bigskip \\IEEEnonumber \\IEEEyesnumber \\begingroup \\endgroup"
              + " \\Aboxed \\adjustlimits \\mathlarger \\mathsmaller \\medmath \\hfil");

  /** These only change the layout too, and so does their optional argument. */
  static final Set<String> WITH_OPTION =
      words(
          "\\displaybreak \\allowdisplaybreaks \\pagebreak \\nopagebreak \\nolinebreak \\footnotemark \\smashoperator"
              + " \\mathclap \\mathllap \\mathrlap \\cramped \\shoveleft \\shoveright \\MoveEqLeft");

  /** Commands that show nothing of the formula, and neither does their argument. */
  static final Set<String> SILENT =
      words(
          "\\tag \\phantom \\vphantom \\hphantom \\vspace \\color \\textcolor \\colorbox \\footnote"
              + " \\noalign \\index \\marginpar \\mspace \\raisetag \\stepcounter \\refstepcounter \\scalebox \\raisebox");

  static final Set<String> TEXTS =
      words(
          "\\text \\mbox \\fbox \\hbox \\textrm \\textnormal \\textup \\textit \\textbf \\textsf \\texttt \\textsc \\textmd \\textsl \\emph");
  static final Set<String> UPRIGHT = words("\\mathrm \\operatorname \\mathit \\mathtt \\mathsf");
  static final Set<String> FONTS = words("\\mathbf \\mathbb \\mathcal \\mathscr \\mathfrak");
  public static final Set<String> ACCENTS =
      words(
          "\\hat \\bar \\tilde \\vec \\dot \\ddot \\check \\breve \\underline \\mathring \\acute \\grave");

  /** Names of operators that papers also write in bold or in italics. */
  public static final Set<String> FAMILIAR =
      words(
          "log ln exp max min sup inf lim Var var Cov cov Pr Prob KL TV tr Tr trace det"
              + " sin cos tan tanh cosh sinh erf erfc diag sign sgn rank argmin argmax prox Reg UCB LCB OPT nnz");

  private static final Map<String, String> SAME =
      synonyms(
          "\\le \\leq \\leqslant \\leqq ≤ ⩽",
          "\\ge \\geq \\geqslant \\geqq ≥ ⩾",
          "\\ne \\neq ≠",
          "< \\lt \\lneq \\lneqq",
          "> \\gt \\gneq \\gneqq",
          ":= \\coloneqq \\coloneq \\colonequals \\triangleq \\doteq \\defeq ≔ ≜",
          "=: \\eqqcolon \\eqcolon \\equalscolon",
          ": \\colon \\vcentcolon",
          "\\preceq \\preccurlyeq",
          "\\succeq \\succcurlyeq",
          "\\in ∈",
          "\\approx ≈",
          "\\lesssim \\precsim",
          "\\gtrsim \\succsim",
          "\\infty ∞",
          "\\nabla ∇ \\triangledown",
          "\\to \\rightarrow \\longrightarrow \\mapsto \\longmapsto → \\rightsquigarrow \\uparrow \\downarrow \\nearrow \\searrow",
          "\\gets \\leftarrow",
          "\\implies \\Rightarrow \\Longrightarrow \\therefore ⇒",
          "\\iff \\Leftrightarrow \\Longleftrightarrow ⇔",
          "\\impliedby \\Leftarrow \\Longleftarrow",
          "\\cdot \\cdotp \\centerdot · ⋅",
          "\\times ×",
          "- − –",
          "/ \\div \\slash",
          "* \\ast \\star ∗",
          "\\dots \\ldots \\cdots \\dotsb \\dotsc \\dotsm \\dotso \\hdots …",
          "\\wedge \\land",
          "\\vee \\lor",
          "\\neg \\lnot",
          "\\top \\intercal",
          "' \\prime ′",
          "\\forall ∀",
          "\\sum ∑",
          "\\setminus \\backslash",
          "\\quad \\qquad",
          "\\\\ \\cr \\newline",
          "\\frac \\dfrac \\tfrac \\cfrac \\nicefrac \\sfrac",
          "\\binom \\dbinom \\tbinom",
          "\\int \\iint \\iiint \\oint",
          "\\bmod \\mod",
          "\\hat \\widehat \\Hat",
          "\\bar \\overline \\widebar \\Bar",
          "\\tilde \\widetilde \\Tilde",
          "\\vec \\overrightarrow \\Vec",
          "\\check \\widecheck \\Check",
          "\\dot \\Dot",
          "\\ddot \\Ddot",
          "\\breve \\Breve",
          "\\underline \\underbar",
          "\\eqno \\leqno",
          "\\mathbf \\bm \\boldsymbol \\pmb \\bold \\mathbold \\mathbfit \\symbf",
          "\\mathbb \\mathds \\mathbbm \\Bbb \\mathbbold",
          "\\operatorname \\operatornamewithlimits",
          "\\overset \\stackrel",
          "\\intertext \\shortintertext",
          "\\ref \\eqref \\cref \\Cref \\autoref \\cite \\citep \\citet",
          "( \\lgroup \\lparen",
          ") \\rgroup \\rparen",
          "{ \\{ \\lbrace",
          "} \\} \\rbrace",
          "[ \\lbrack \\llbracket",
          "] \\rbrack \\rrbracket",
          "⟨ \\langle",
          "⟩ \\rangle",
          "⌊ \\lfloor",
          "⌋ \\rfloor",
          "⌈ \\lceil",
          "⌉ \\rceil",
          "| \\vert",
          "‖ \\| \\Vert \\parallel",
          "l| \\lvert",
          "r| \\rvert",
          "l‖ \\lVert",
          "r‖ \\rVert",
          "\\alpha α",
          "\\beta β",
          "\\gamma γ",
          "\\delta δ",
          "\\varepsilon ε",
          "\\epsilon ϵ",
          "\\eta η",
          "\\theta θ",
          "\\lambda λ",
          "\\mu μ",
          "\\pi π",
          "\\rho ρ",
          "\\sigma σ",
          "\\tau τ",
          "\\xi ξ",
          "\\omega ω",
          "\\Delta Δ",
          "\\Sigma Σ",
          "\\kappa κ",
          "\\nu ν");

  private static final Set<String> OTHER_SIGNS =
      words(
          "\\prod \\partial \\exists \\mid \\bigcup \\bigcap \\oplus \\vdots \\ddots \\emptyset \\varnothing \\overset \\square \\Box \\%");

  private TexSigns() {}

  public static Set<String> words(String words) {
    return Set.of(words.split(" "));
  }

  private static Map<String, String> synonyms(String... rows) {
    Map<String, String> first = new HashMap<>();
    for (String row : rows) {
      String[] spellings = row.split(" ");
      Arrays.stream(spellings).forEach(spelling -> first.put(spelling, spellings[0]));
    }
    return first;
  }

  /**
   * The first command outside all brackets that is not known, and so may be a macro for a relation.
   */
  static Optional<Glyph> unknown(List<Glyph> glyphs) {
    return glyphs.stream().filter(TexSigns::isUnknown).findFirst();
  }

  public static boolean isUnknown(Glyph glyph) {
    return glyph.is(Glyph.Kind.SIGN)
        && glyph.text().matches("\\\\[A-Za-z]+")
        && !SAME.containsKey(glyph.text())
        && !glyph.isOperator()
        && !glyph.isRelation()
        && !OTHER_SIGNS.contains(glyph.text());
  }

  static String standard(String spelling) {
    return SAME.getOrDefault(spelling, spelling);
  }

  /** A standard spelling as TeX. */
  static String shown(String sign) {
    String plain =
        sign.equals(Fences.LOOSE_SUM) ? "{}" : sign.matches("[lr][|‖]") ? sign.substring(1) : sign;
    return plain.length() == 1 ? Glyph.bracket(plain.charAt(0)) : plain;
  }
}
