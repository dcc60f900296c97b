package org.hardplus.report.reading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hardplus.checker.syntax.Background;
import org.hardplus.checker.term.Binder;
import org.hardplus.checker.term.Head;
import org.hardplus.checker.term.Named;
import org.hardplus.checker.term.Op;
import org.hardplus.checker.term.Shape;
import org.hardplus.checker.term.Term;
import org.hardplus.checker.term.Terms;

/** One reading of one term. It opens each binder with a free variable, so all parts are closed. */
final class Reader {
  final ReadBack page;
  final ArrayReader arrays = new ArrayReader(this);
  final BinderReader binders = new BinderReader(this);
  final CallReader calls;

  /** The names of the free variables, of the defs and of the bound variables in scope. */
  final Set<String> taken = new HashSet<>();

  /** The outcome that goes without saying. */
  Head.Variable outcome = Background.OUTCOME;

  /** Whether the part at hand is the prover's, and not the author's. */
  boolean refolds;

  private final Term whole;

  /**
   * The parameters of a def take their vectors as they come, where other functions cut them off.
   */
  Reader(ReadBack page, Term whole, boolean refolds, Set<Head.Variable> parameters) {
    this.page = page;
    this.whole = whole;
    this.refolds = refolds;
    this.calls = new CallReader(this, parameters);
    whole.visit(
        part -> {
          if (part.head() instanceof Head.Variable variable) {
            taken.add(variable.name());
          } else if (part.head() instanceof Named named && !Notion.needsNoDefinition(named)) {
            taken.add(page.names.apply(named));
          }
        });
  }

  /** A variable's type may show only after its first use, and then the term is read again. */
  Form whole(Shape shape) {
    Form first = value(whole, shape);
    return calls.hasLearned() ? value(whole, shape) : first;
  }

  Form value(Term term, Shape shape) {
    return switch (shape.kind()) {
      case PLAIN -> read(term);
      case ARRAY -> arrays.whole(term, shape.sizes());
      case RANDOM -> binders.atOutcome(term, inside -> value(inside, shape.last()));
      case FUNCTION, SET -> binders.function(term, shape);
    };
  }

  /** A number, a formula or a plain function. */
  Form read(Term term) {
    Term written = refolds ? page.written.get(term) : null;
    if (written != null) {
      refolds = false;
      Form form = read(written);
      refolds = true;
      return form;
    }
    Optional<Form> refolded = refolds ? new Refolding(this).of(term) : Optional.empty();
    if (refolded.isPresent()) {
      return refolded.get();
    } else if (term.head() instanceof Head.Literal literal) {
      return new Form.Numeral(literal.value());
    } else if (term.head() instanceof Binder binder) {
      return binders.read(binder, term);
    } else if (term.head() instanceof Op op) {
      return notation(op, term).orElseGet(() -> operation(op, term));
    }
    return calls.read(term);
  }

  List<Form> read(List<Term> terms) {
    return terms.stream().map(this::read).toList();
  }

  private Form operation(Op op, Term term) {
    List<Term> links = Terms.links(term);
    if (!links.get(0).isRelation() || links.stream().anyMatch(link -> tested(link).isPresent())) {
      List<Form> operands = read(term.arguments());
      return refolds ? Refolding.signed(op, operands) : new Form.Operation(op, operands);
    }
    List<Form> sides = new ArrayList<>(List.of(read(links.get(0).argument(0))));
    links.forEach(link -> sides.add(read(link.body())));
    return new Form.Chain(sides, links.stream().map(link -> (Op) link.head()).toList());
  }

  private Optional<Form> notation(Op op, Term term) {
    if (op.isRelation()) {
      return tested(term).map(value -> test(term, value));
    } else if (op == Op.IF && isIndicator(term) && knows("ind")) {
      return Optional.of(Form.of(Notion.INDICATOR, read(term.argument(0))));
    } else if (op == Op.NOT && Notion.isCalled(term.body().head(), "same_entries")) {
      return Optional.of(new Form.Chain(read(term.body()).parts(), List.of(Op.UNEQUAL)));
    } else if (op == Op.IMPLIES
        && refolds
        && term.body().equals(Op.UNEQUAL.of(Terms.ZERO, Terms.ZERO))) {
      // The prelude leaves a series undefined by dividing by zero where it does not converge.
      return Optional.of(read(Terms.not(term.argument(0))));
    } else if (op == Op.NEGATE) {
      return binders.extremum(term.body(), true);
    }
    return op == Op.AND ? conjunction(term.argument(0), term.body()) : Optional.empty();
  }

  /** A text with no notation stays as it was written, and a name of its own hides our word. */
  private boolean knows(String word) {
    return page.translated && !taken.contains(word);
  }

  static boolean isIndicator(Term term) {
    return term.is(Op.IF) && term.argument(1).equals(Terms.ONE) && term.body().equals(Terms.ZERO);
  }

  private Optional<Form> conjunction(Term left, Term right) {
    if (left.is(Op.IMPLIES)
        && right.equals(Op.IMPLIES.of(left.body(), left.argument(0)))
        && knows("iff")) {
      return Optional.of(new Form.Usage(Notion.IFF, read(left.arguments())));
    }
    // A member of a set of integers is said to be an integer first.
    return tested(right)
        .filter(
            value ->
                right.is(Op.GREATER)
                    && calls
                        .member(value)
                        .filter(type -> type.contains(value.body()).equals(left))
                        .isPresent())
        .map(value -> read(right));
  }

  /**
   * The value of a set or of the test for an expectation, if the relation asks if it is positive.
   */
  private Optional<Term> tested(Term relation) {
    boolean onLeft = relation.is(Op.GREATER) || relation.is(Op.AT_MOST);
    if (!onLeft && !relation.is(Op.LESS) && !relation.is(Op.AT_LEAST)) {
      return Optional.empty();
    }
    return Optional.of(relation.argument(onLeft ? 0 : 1))
        .filter(value -> relation.argument(onLeft ? 1 : 0).equals(Terms.ZERO))
        .filter(
            value ->
                value.head().equals(Background.FINITE.variable())
                    || calls.member(value).isPresent());
  }

  private Form test(Term relation, Term value) {
    Form holds = calls.positive(value);
    return relation.is(Op.GREATER) || relation.is(Op.LESS) ? holds : Form.of(Op.NOT, holds);
  }
}
