package org.hardplus.report.notation;

import java.util.Map;
import java.util.Set;

/** The characters for which TeX's commands stand, for showing a paper's own formulas. */
final class TexSymbols {
  static final Map<String, String> LETTERS =
      TexText.pairs(
          """
      alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ varkappa ϰ
      lambda λ mu μ nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ
      omega ω ell ℓ hbar ℏ imath ı jmath ȷ partial ∂
      """);

  static final Map<String, String> UPRIGHT =
      TexText.pairs(
          """
      Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω nabla ∇ infty ∞ top ⊤ intercal ⊺
      bot ⊥ perp ⊥ prime ′ dagger † emptyset ∅ varnothing ∅ forall ∀ exists ∃ neg ¬ dots … ldots … cdots ⋯ dotsc …
      dotsb ⋯ vdots ⋮ ddots ⋱ Re ℜ Im ℑ sharp ♯ % % # # & & _ _ $ $ triangle △
      """);

  static final Map<String, String> RELATIONS =
      TexText.pairs(
          """
      le ≤ leq ≤ leqslant ⩽ leqq ≦ ge ≥ geq ≥ geqslant ⩾ geqq ≧ ne ≠ neq ≠ lt < gt > approx ≈ simeq ≃ cong ≅ equiv ≡
      asymp ≍ propto ∝ lesssim ≲ gtrsim ≳ ll ≪ gg ≫ prec ≺ preceq ⪯ succ ≻ succeq ⪰ preccurlyeq ≼ succcurlyeq ≽
      coloneqq ≔ coloneq ≔ eqqcolon ≕ triangleq ≜ doteq ≐
      """);

  static final Map<String, String> OPERATORS =
      TexText.pairs(
          """
      cdot ⋅ times × div ÷ pm ± mp ∓ circ ∘ ast ∗ star ⋆ bullet ∙ otimes ⊗ oplus ⊕ odot ⊙ cup ∪ cap ∩ setminus ∖
      wedge ∧ land ∧ vee ∨ lor ∨ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ sim ∼ mid ∣ parallel ∥ to →
      rightarrow → longrightarrow ⟶ leftarrow ← gets ← mapsto ↦ Rightarrow ⇒ Longrightarrow ⟹ implies ⟹ Leftarrow ⇐
      Leftrightarrow ⇔ Longleftrightarrow ⟺ iff ⟺ colon : uparrow ↑ downarrow ↓ bmod mod mod mod
      """);

  static final Map<String, String> BRACKETS =
      TexText.pairs(
          """
      { { } } lbrace { rbrace } lbrack [ rbrack ] langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ | ‖ Vert ‖
      lVert ‖ rVert ‖ vert | lvert | rvert | backslash \\
      """);

  static final Map<String, String> LARGE =
      TexText.pairs("sum ∑ prod ∏ bigcup ⋃ bigcap ⋂ bigoplus ⨁ bigotimes ⨂ int ∫ iint ∬ oint ∮");

  static final Map<String, String> ACCENTS =
      TexText.pairs(
          """
      hat \u0302 widehat \u0302 tilde \u0303 widetilde \u0303 bar \u0304 overline \u0305 vec \u20D7 dot \u0307
      ddot \u0308 check \u030C breve \u0306
      """);

  /** In em. */
  static final Map<String, String> SIZES = TexText.pairs("big 1.2 Big 1.8 bigg 2.4 Bigg 3");

  static final Map<String, String> SPACES =
      TexText.pairs(", 0.17 : 0.22 ; 0.28 quad 1 qquad 2 enspace 0.5");

  static final Set<String> WITH_LIMITS =
      Set.of("max", "min", "sup", "inf", "lim", "limsup", "liminf", "argmax", "argmin");
  static final Set<String> FUNCTIONS =
      Set.of(
          "exp", "log", "ln", "lg", "sin", "cos", "tan", "cot", "sinh", "cosh", "tanh", "arcsin",
          "arccos", "arctan", "det", "dim", "ker", "deg", "arg", "gcd", "Pr");
  static final Set<String> TEXTS =
      Set.of(
          "text",
          "textrm",
          "textnormal",
          "textit",
          "textbf",
          "textsf",
          "texttt",
          "textsc",
          "textup",
          "mbox",
          "hbox",
          "emph",
          "ref",
          "eqref");
  static final Set<String> SILENT =
      Set.of(
          "!",
          "displaystyle",
          "textstyle",
          "scriptstyle",
          "limits",
          "nolimits",
          "nonumber",
          "notag",
          "qedhere",
          "mathop",
          "mathbin",
          "mathrel",
          "mathopen",
          "mathclose",
          "mathord",
          "mathit",
          "boxed",
          "smash",
          "mathclap",
          "ensuremath",
          "rm",
          "bf",
          "it",
          "allowbreak");
  static final Set<String> SILENT_WITH_ARGUMENT =
      Set.of(
          "label",
          "tag",
          "color",
          "textcolor",
          "hspace",
          "vspace",
          "phantom",
          "hphantom",
          "vphantom");

  /** Where each of Unicode's mathematical alphabets has its A. */
  static final Map<String, Integer> FONTS =
      Map.of(
          "mathbf",
          0x1D400,
          "bm",
          0x1D468,
          "boldsymbol",
          0x1D468,
          "mathcal",
          0x1D49C,
          "mathscr",
          0x1D49C,
          "mathfrak",
          0x1D504,
          "mathbb",
          0x1D538,
          "mathds",
          0x1D538,
          "mathbbm",
          0x1D538,
          "mathsf",
          0x1D5A0);

  /** The letters that those alphabets leave out, since Unicode had them before. */
  private static final Map<Integer, String> EARLIER =
      Map.of(
          0x1D49C, "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ", 0x1D504, "CℭHℌIℑRℜZℨ", 0x1D538, "CℂHℍNℕPℙQℚRℝZℤ1𝟙");

  private static final int BOLD_DIGITS = 0x1D7CE;
  private static final int BOLD_ALPHA = 0x1D736;
  private static final int LATIN_LETTERS = 26;

  private TexSymbols() {}

  /** The character in an alphabet of {@link #FONTS}, or as it is if that lacks it. */
  static String inFont(int alphabet, String symbol) {
    char letter = symbol.charAt(0);
    int earlier = letter < 128 ? EARLIER.getOrDefault(alphabet, "").indexOf(letter) : -1;
    boolean bold = alphabet < FONTS.getOrDefault("mathcal", 0);
    if (earlier >= 0) {
      return Character.toString(EARLIER.getOrDefault(alphabet, "").codePointAt(earlier + 1));
    } else if (symbol.matches("[A-Za-z]")) {
      return Character.toString(
          alphabet + (letter <= 'Z' ? letter - 'A' : letter - 'a' + LATIN_LETTERS));
    } else if (bold && symbol.matches("[0-9α-ω]")) {
      return Character.toString(
          letter <= '9' ? BOLD_DIGITS + letter - '0' : BOLD_ALPHA + letter - 'α');
    }
    return symbol;
  }
}
