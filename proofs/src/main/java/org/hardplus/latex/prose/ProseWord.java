package org.hardplus.latex.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.tex.TexToken;

/**
 * A word, a mark of punctuation or an inline formula.
 *
 * @param written as a quotation shows it
 * @param formula its tokens, if it is one
 */
record ProseWord(SourceLine place, String written, List<TexToken> formula) {
  static final String FORMULA = "$";
  private static final Set<String> REFERENCES =
      Set.of("\\ref", "\\eqref", "\\cref", "\\Cref", "\\autoref", "\\cite", "\\citep", "\\citet");
  private static final Set<String> UNSPOKEN =
      Set.of(
          "\\label",
          "\\footnote",
          "\\begin",
          "\\end",
          "\\caption",
          "\\vspace",
          "\\hspace",
          "\\marginpar",
          "\\tcp",
          "\\tcc",
          "\\Comment",
          "\\COMMENT");
  private static final Set<String> HEADINGS = Set.of("\\paragraph", "\\subsubsection");
  private static final Pattern ABBREVIATION =
      Pattern.compile(
          "(?i)(?:[a-z]\\.){1,4}[a-z]|eqn?s?|fig|sec|thm|lem|def|prop|resp|cf|al|iid|vs");

  /** The commands of pseudocode whose formula is not known to be true. */
  private static final Pattern TEST =
      Pattern.compile("(?i)\\\\([elu]?if|else?if|while|until|ensure)");

  private static final Pattern RELATION =
      Pattern.compile(
          "[=<>:≤≥≠∈]|\\\\([lgn]eq?|[lg]eqslant|[lg]t|(not)?in|subset(eq)?|colon|colon(eqq?|equals)|triangleq|doteq|equiv|sim|(succ|prec)(eq)?)");
  private static final Pattern DEFINITION =
      Pattern.compile(":\\s*=|\\\\(colon(eqq?|equals)|triangleq)|\\bdef\\W*=");

  private static final Pattern UPDATE =
      Pattern.compile("\\$(\\\\?[A-Za-z]+[_^][a-z])\\+1=[^=<>]*\\1[^=<>]*");
  private static final Pattern SCRIPT = Pattern.compile("[_^]\\s*(\\{[^{}\\\\]*|[A-Za-z])");

  /** The word in lower case, and a dollar for any formula. */
  String key() {
    return formula.isEmpty() ? written.toLowerCase(Locale.ROOT) : FORMULA;
  }

  /** The keys of the words, with spaces between them. */
  static String keys(List<ProseWord> words) {
    return words.stream().map(ProseWord::key).collect(Collectors.joining(" "));
  }

  /** Whether it is a line of an algorithm that gives the next member of a sequence. */
  boolean assigns() {
    return hasSign("=") && (written.contains("\\gets") || written.contains("\\leftarrow"));
  }

  /** As "x_{t+1} = x_t - g". */
  boolean isUpdate() {
    return UPDATE.matcher(written.replaceAll("\\\\(mathbf|bm|boldsymbol)|[\\s{}()]", "")).matches();
  }

  /** Whether it names a member of a sequence as the point at which something is best. */
  boolean isOptimum() {
    return written.matches(
        "(?s)[^=]*[_^][^=]*=\\W*(operatorname\\W*|math\\w+\\W*|text\\W*)*arg\\W*m(in|ax).*");
  }

  /** Whether its sign says that it is a definition, whatever words stand around it. */
  boolean defines() {
    return DEFINITION.matcher(written).find();
  }

  /** Whether it gives a lone letter a number, which mostly picks out a special case. */
  boolean fixesValue() {
    return written.matches("\\$\\s*\\\\?[A-Za-z]+\\s*=([-\\d./{}\\s]|\\\\(sqrt|[dt]?frac))+\\$");
  }

  boolean isRelation() {
    return formula.stream().anyMatch(token -> RELATION.matcher(token.text()).matches());
  }

  /** The Latin letters of a formula. */
  Set<String> letters() {
    return formula.stream()
        .filter(token -> token.kind() == TexToken.Kind.LETTER)
        .map(TexToken::text)
        .collect(Collectors.toSet());
  }

  /** The Latin letters in its plain scripts. */
  Set<String> indices() {
    return SCRIPT
        .matcher(formula.isEmpty() ? "" : written)
        .results()
        .flatMap(script -> Stream.of(script.group(1).split("")))
        .filter(letters()::contains)
        .collect(Collectors.toSet());
  }

  boolean hasSign(String sign) {
    return formula.stream().anyMatch(token -> token.is(sign));
  }

  /** The sentences of a text. The last is empty if the text ends with a full stop. */
  static List<List<ProseWord>> sentences(List<TexToken> tokens) {
    List<List<ProseWord>> sentences = new ArrayList<>();
    sentences.add(new ArrayList<>());
    for (ProseWord word : words(tokens)) {
      if (word.written.equals(".")) {
        sentences.add(new ArrayList<>());
      } else {
        sentences.get(sentences.size() - 1).add(word);
      }
    }
    return sentences;
  }

  private static List<ProseWord> words(List<TexToken> tokens) {
    List<ProseWord> words = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      TexToken token = tokens.get(at);
      int end = at + 1;
      if (token.is(FORMULA)) {
        end = endOfFormula(tokens, at);
        // A formula that is never closed may be anything.
        if (end == tokens.size()) {
          break;
        }
        addFormula(words, tokens.subList(at + 1, end++));
      } else if (token.kind() == TexToken.Kind.LETTER || token.kind() == TexToken.Kind.DIGIT) {
        end = endOfWord(tokens, at);
        String word = TexToken.spell(tokens.subList(at, end));
        words.add(new ProseWord(token.place(), word, List.of()));
        end +=
            end < tokens.size() && tokens.get(end).is(".") && ABBREVIATION.matcher(word).matches()
                ? 1
                : 0;
      } else if (marksTable(tokens, at, "\\begin")) {
        end =
            IntStream.range(at, tokens.size())
                .filter(i -> marksTable(tokens, i, "\\end"))
                .findFirst()
                .orElse(tokens.size());
      } else if (REFERENCES.contains(token.text())
          || UNSPOKEN.contains(token.text())
          || HEADINGS.contains(token.text())) {
        end = endOfArgument(tokens, at);
        if (!UNSPOKEN.contains(token.text())) {
          words.add(
              new ProseWord(
                  token.place(), HEADINGS.contains(token.text()) ? "." : "[…]", List.of()));
        }
      } else if (token.is("\\\\")
          || token.text().matches("(?i)\\\\(state|for|else|end(for|if|while))")) {
        words.add(new ProseWord(token.place(), ".", List.of()));
      } else if (TEST.matcher(token.text()).matches()) {
        Stream.of(".", "whether")
            .forEach(word -> words.add(new ProseWord(token.place(), word, List.of())));
      } else if (token.kind() == TexToken.Kind.SIGN && ".?!,;:()".contains(token.text())) {
        words.add(
            new ProseWord(
                token.place(), "?!".contains(token.text()) ? "." : token.text(), List.of()));
      }
      at = end;
    }
    return words;
  }

  /** A table compares settings, and supposes none. */
  private static boolean marksTable(List<TexToken> tokens, int at, String command) {
    return tokens.get(at).is(command)
        && TexToken.spell(tokens.subList(at, endOfArgument(tokens, at))).contains("{tabular");
  }

  private static void addFormula(List<ProseWord> words, List<TexToken> tokens) {
    List<TexToken> formula = trimmed(tokens);
    if (formula.isEmpty()) {
      return;
    }
    TexToken last = formula.get(formula.size() - 1);
    boolean punctuated =
        formula.size() > 1
            && (last.is(".") || last.is(","))
            && !formula.get(formula.size() - 2).is("\\right");
    formula = punctuated ? trimmed(formula.subList(0, formula.size() - 1)) : formula;
    words.add(
        new ProseWord(
            tokens.get(0).place(),
            FORMULA + TexToken.spell(formula) + FORMULA,
            asEquation(formula)));
    if (punctuated) {
      words.add(new ProseWord(last.place(), last.text(), List.of()));
    }
  }

  /** An arrow that assigns to a member of a sequence is an equation, since no old value is lost. */
  private static List<TexToken> asEquation(List<TexToken> formula) {
    List<String> texts = formula.stream().map(TexToken::text).toList();
    int arrow = Math.max(texts.indexOf("\\gets"), texts.indexOf("\\leftarrow"));
    if (arrow < 0
        || !isNewMember(formula.subList(0, arrow), formula.subList(arrow, formula.size()))) {
      return formula;
    }
    List<TexToken> equation = new ArrayList<>(formula);
    equation.set(arrow, new TexToken(TexToken.Kind.SIGN, "=", formula.get(arrow).place()));
    return List.copyOf(equation);
  }

  private static boolean isNewMember(List<TexToken> left, List<TexToken> right) {
    String member = TexToken.spell(left).replaceAll("[\\s{}]", "");
    return member.contains("+")
        || member.matches(".*[_^]\\(?[tk]\\)?")
            && !TexToken.spell(right).replaceAll("[\\s{}]", "").contains(member);
  }

  static List<TexToken> trimmed(List<TexToken> tokens) {
    int from = 0;
    int to = tokens.size();
    while (from < to && tokens.get(from).kind() == TexToken.Kind.SPACE) {
      from++;
    }
    while (from < to && tokens.get(to - 1).kind() == TexToken.Kind.SPACE) {
      to--;
    }
    return List.copyOf(tokens.subList(from, to));
  }

  private static int endOfFormula(List<TexToken> tokens, int start) {
    int braces = 0;
    int at = start + 1;
    while (at < tokens.size() && !(braces <= 0 && tokens.get(at).is(FORMULA))) {
      braces += tokens.get(at++).nesting();
    }
    return at;
  }

  /** A full stop between letters or digits belongs to the word, as in "i.i.d" and "3.2". */
  private static int endOfWord(List<TexToken> tokens, int start) {
    int at = start;
    while (isAlphanumeric(tokens, at)
        || isAlphanumeric(tokens, at + 1)
            && tokens.get(at).is(".")
            && (!isAlphanumeric(tokens, at - 2)
                || tokens.get(at - 1).kind() == TexToken.Kind.DIGIT)) {
      at++;
    }
    return at;
  }

  private static boolean isAlphanumeric(List<TexToken> tokens, int at) {
    return at >= 0
        && at < tokens.size()
        && (tokens.get(at).kind() == TexToken.Kind.LETTER
            || tokens.get(at).kind() == TexToken.Kind.DIGIT);
  }

  private static int endOfArgument(List<TexToken> tokens, int command) {
    int braces = 0;
    for (int at = command + 1; at < tokens.size(); at++) {
      braces += tokens.get(at).nesting();
      if (braces <= 0 && tokens.get(at).kind() == TexToken.Kind.CLOSE) {
        return at + 1;
      }
    }
    return tokens.size();
  }

  static String quote(List<ProseWord> words) {
    StringBuilder quote = new StringBuilder();
    String before = "(";
    for (ProseWord word : words) {
      quote
          .append(before.equals("(") || ",;:)".contains(word.written) ? "" : " ")
          .append(word.written);
      before = word.written;
    }
    return quote.toString().replaceFirst("( and| \\(|[,;:])+$", "");
  }
}
