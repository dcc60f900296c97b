package org.hardplus.latex;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.hardplus.latex.context.KnownFact;
import org.hardplus.latex.context.PaperScope;
import org.hardplus.latex.context.Reasons;
import org.hardplus.latex.layout.Link;
import org.hardplus.latex.math.Lexicon;
import org.hardplus.latex.math.Syntax;
import org.hardplus.latex.typing.StandInNames;

/**
 * A part of a display with what surrounds it, ready to be read in a scope.
 *
 * @param given whether a comment says that it is given
 * @param inArgument whether it stands in a proof or an induction
 * @param passing what the prose supposes for this display alone
 * @param nearby the formulas from which undeclared symbols get their types
 */
record PartReader(
    DisplayPart part,
    boolean given,
    boolean inArgument,
    List<KnownFact> passing,
    Reasons reasons,
    Lexicon lexicon,
    List<Syntax> nearby,
    StandInNames standIns) {

  /** The function takes each link in turn with its id, and adds to the scope what that leaves. */
  BiFunction<Link, String, Reading> in(PaperScope scope, ChainEnds ends) {
    StepReader reader =
        new StepReader(scope, lexicon, standIns, part.links(), nearby, passing, ends);
    Framing framing = new Framing(scope, part, reader::isUpdate);
    StepReader.Generality generality = framing.generality(inArgument);
    KnownFact.Basis basis = given ? KnownFact.Basis.COMMENT : KnownFact.Basis.PROSE;
    Predicate<Link> isGiven = link -> given || framing.gives(link);
    WhereClauses wheres =
        new WhereClauses(
            part.links(),
            (link, definition) ->
                (scope.isExact()
                        ? given
                        : isGiven.test(link) || scope.definitions().isNew(definition.left()))
                    && reader.given(definition, basis, generality) instanceof Reading.Given);
    return (written, id) -> {
      Link link = wheres.withoutDefinitions(written);
      return isGiven.test(written)
          ? reader.given(
              !given && framing.explainsNotion(link) ? link.onlySupposed() : framing.asLaw(link),
              basis,
              generality)
          : reader.step(link, id, reasons, framing.standing(written));
    };
  }
}
