package org.hardplus.latex.context;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hardplus.latex.layout.DisplayCutter;
import org.hardplus.latex.layout.Glyph;
import org.hardplus.latex.layout.GlyphReader;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.layout.NotRead;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.MathParser;
import org.hardplus.latex.math.Spelled;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.prose.LeadIn;
import org.hardplus.latex.prose.Supposition;
import org.hardplus.latex.tex.Segment;
import org.hardplus.latex.tex.SourceLine;
import org.hardplus.latex.typing.FunctionProperties;

/**
 * Turns what the prose supposes into facts. What cannot be read is left out.
 *
 * @param inArgument whether a recursion may be supposed of one index only, as in an induction
 */
public record ProseFacts(Lexicon lexicon, boolean inArgument) {
  public List<KnownFact> of(Supposition supposition) {
    try {
      return supposition instanceof Supposition.Formula formula
          ? facts(formula)
          : worded((Supposition.Worded) supposition).stream()
              .map(property -> fact(basis(supposition), property, supposition))
              .toList();
    } catch (NotRead unread) {
      return List.of();
    }
  }

  private static KnownFact fact(KnownFact.Basis basis, Syntax formula, Supposition source) {
    return KnownFact.supposed(basis, formula, source.place(), source.quote());
  }

  private static KnownFact.Basis basis(Supposition supposition) {
    if (supposition.reach() == Supposition.Reach.OWED) {
      return KnownFact.Basis.OWED;
    }
    return supposition instanceof Supposition.Formula formula && formula.particular()
        ? KnownFact.Basis.PARTICULAR
        : KnownFact.Basis.PROSE;
  }

  /** A list that gives one symbol several values is one of cases, and the last is not the rule. */
  public static List<KnownFact> withoutListedCases(List<KnownFact> facts, Segment.Text text) {
    if (text.tokens().stream().noneMatch(token -> token.is("\\item"))) {
      return facts;
    }
    List<Syntax.Mention> subjects =
        facts.stream()
            .flatMap(fact -> fact.syntax().stream())
            .distinct()
            .flatMap(formula -> DefiningForms.subject(formula).stream())
            .toList();
    return facts.stream()
        .filter(
            fact ->
                fact.syntax()
                    .flatMap(DefiningForms::subject)
                    .filter(subject -> Collections.frequency(subjects, subject) > 1)
                    .isEmpty())
        .toList();
  }

  public static Link.Proviso proviso(Supposition.Limit limit) {
    return new Link.Proviso(
        limit.universal() ? Link.Role.FOR_ALL : Link.Role.IF, GlyphReader.read(limit.tokens()));
  }

  private List<KnownFact> facts(Supposition.Formula formula) {
    List<KnownFact> found = new ArrayList<>();
    List<Link.Proviso> provisos = formula.limits().stream().map(ProseFacts::proviso).toList();
    for (Link link : withDomain(DisplayCutter.cut(GlyphReader.read(formula.tokens())))) {
      Asserted asserted = Asserted.of(link.with(provisos), lexicon);
      Optional<Syntax.Mention> subject = DefiningForms.subject(asserted.relation());
      // "Let t = 0" starts a count or an induction, and "x = x + 1" assigns.
      boolean passing =
          subject
              .filter(
                  symbol ->
                      asserted.relation().parts().get(1).all().anyMatch(symbol::equals)
                          || (symbol.isBare()
                              && lexicon.isIndex(symbol.name())
                              && asserted.relation().parts().get(1) instanceof Syntax.Numeral
                              && formula.reach() == Supposition.Reach.LASTING))
              .isPresent();
      boolean defines =
          link.sign().is(":=")
              || formula.reach() == Supposition.Reach.LASTING
                  && DefiningForms.isUpdate(asserted.relation())
                  && !(inArgument && LeadIn.hypothesises(formula.quote()))
              || formula.reach() == Supposition.Reach.LASTING
                  && formula
                      .quote()
                      .matches(
                          "(?is)((let(ting)?|defin(e|ing)|where|denot(e|ing)|set(ting)?|writ(e|ing))\\b|\\$).*");
      if (asserted.unclear().isEmpty()
          && !link.supposed()
          && !passing
          && !isConvention(asserted.relation())) {
        Asserted whole =
            defines && subject.isPresent()
                ? asserted.defining(subject.get(), lexicon, true)
                : asserted;
        boolean owed = worksOut(link) && !LeadIn.hypothesises(formula.quote());
        found.add(fact(owed ? KnownFact.Basis.OWED : basis(formula), whole.closed(), formula));
      }
    }
    return found;
  }

  /** In "let s = Var(X + Y) = Var(X) + Var(Y)", the second equation is a claim. */
  private static boolean worksOut(Link link) {
    return link.continues()
        && link.sign().is("=")
        && Stream.of(link.left(), link.right())
            .allMatch(side -> DefiningForms.loneSymbol(side).isEmpty());
  }

  /** In "g(x) = 1/x, x > 0", the bound says where g is defined, and nothing of the x at hand. */
  private static List<Link> withDomain(List<Link> links) {
    if (links.size() < 2 || DefiningForms.loneSymbol(links.get(0).left()).isEmpty()) {
      return links;
    }
    List<Glyph> defined = links.get(0).left();
    Glyph last = defined.get(defined.size() - 1);
    Set<String> parameters = last.is("()") ? Spelled.letters(last.inside()) : Set.of();
    List<Link> bounds = links.subList(1, links.size());
    return !bounds.get(0).continues()
            && bounds.stream()
                .allMatch(
                    bound ->
                        !bound.sign().is("=")
                            && !Collections.disjoint(parameters, Spelled.letters(bound.glyphs())))
        ? List.of(
            links
                .get(0)
                .with(
                    bounds.stream()
                        .map(bound -> new Link.Proviso(Link.Role.IF, bound.glyphs()))
                        .toList()))
        : links;
  }

  /** As "1/r = 0", which says that r is infinite. */
  private static boolean isConvention(Syntax formula) {
    return formula instanceof Syntax.Comparison equation
        && equation.sign().equals("=")
        && equation.right().equals(Syntax.Numeral.ZERO)
        && equation.left().is(Syntax.Verb.DIVIDE)
        && equation.left().parts().get(0) instanceof Syntax.Numeral;
  }

  /** Of two variables, or of a list such as X_1, ..., X_n. */
  private List<Syntax> independent(List<List<Glyph>> list, MathParser parser) {
    if (list.size() == 2) {
      return List.of(new Syntax.Builtin("independent", list.stream().map(parser::term).toList()));
    }
    List<Glyph> sum = new ArrayList<>(list.get(0));
    list.stream()
        .skip(1)
        .forEach(
            item -> {
              sum.add(Glyph.of(Glyph.Kind.SIGN, "+", new SourceLine("", 0)));
              sum.addAll(item);
            });
    return parser.term(sum) instanceof Syntax.Bound all
        ? List.of(new Syntax.Bound("independent", all.extent(), all.body()))
        : List.of();
  }

  private List<Syntax> worded(Supposition.Worded worded) {
    MathParser parser = new MathParser(lexicon);
    if (worded.property() == Supposition.Property.INDEPENDENT) {
      return independent(Glyph.split(GlyphReader.read(worded.subject()), ","), parser);
    }
    if (!(parser.term(GlyphReader.read(worded.subject())) instanceof Syntax.Mention subject)) {
      return List.of();
    }
    List<Syntax> constant =
        worded.parameter().isEmpty()
            ? List.of()
            : List.of(parser.term(GlyphReader.read(worded.parameter())));
    return switch (worded.property()) {
      case POSITIVE -> List.of(new Syntax.Comparison(">", subject, Syntax.Numeral.ZERO));
      case NONNEGATIVE -> List.of(new Syntax.Comparison(">=", subject, Syntax.Numeral.ZERO));
      case NEGATIVE -> List.of(new Syntax.Comparison("<", subject, Syntax.Numeral.ZERO));
      case NONZERO -> List.of(new Syntax.Comparison("!=", subject, Syntax.Numeral.ZERO));
      case INTEGER -> List.of(new Syntax.OfType(subject, "int", List.of()));
      case REAL -> List.of(new Syntax.OfType(subject, "real", List.of()));
      case VECTOR -> List.of(new Syntax.OfType(subject, "real", List.of("")));
      case MATRIX -> List.of(new Syntax.OfType(subject, "real", List.of("", "")));
      case RANDOM -> List.of(new Syntax.OfType(subject, "random", List.of()));
      case SYMMETRIC -> Syntax.symmetric(subject);
      case PSD -> List.of(new Syntax.Comparison("psd", Syntax.Numeral.ZERO, subject));
      case CONVEX ->
          Stream.of("convex", "subgradient")
              .map(name -> FunctionProperties.of(name, subject, List.of()))
              .toList();
      case SMOOTH, STRONGLY_CONVEX, LIPSCHITZ ->
          constant.isEmpty()
              ? List.of()
              : Stream.concat(
                      constant.stream()
                          .filter(Syntax.Mention.class::isInstance)
                          .map(name -> new Syntax.Comparison(">", name, Syntax.Numeral.ZERO)),
                      Stream.of(
                          FunctionProperties.of(
                              worded.property().name().toLowerCase(Locale.ROOT),
                              subject,
                              constant)))
                  .toList();
      case CONCAVE, INDEPENDENT -> List.of();
    };
  }
}
