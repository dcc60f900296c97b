package org.hardplus.prover.search.linear;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.hardplus.checker.rules.Sign;
import org.hardplus.exact.Monomial;
import org.hardplus.exact.Polynomial;
import org.hardplus.exact.Rational;
import org.hardplus.prover.proof.Constraint;
import org.hardplus.prover.proof.Polynomials;
import org.hardplus.prover.proof.Proof;

/**
 * The relations known on a branch, and what follows from them linearly, from rounding between
 * integers, and from the signs of the factors of each monomial.
 */
public final class LinearArithmetic {
  private static final int MAX_MODELS = 8;

  private final Proof proof;
  private final Simplex simplex;

  /** Models that earlier queries came upon, newest first. Most queries fail in one of them. */
  private final List<Simplex> models = new ArrayList<>();

  private final IntegerAtoms integers;
  private final List<Constraint> constraints = new ArrayList<>();
  private final Map<Polynomial, Constraint> disequalities = new LinkedHashMap<>();

  /** Each nonlinear monomial in use, and what the tableau has been told of its sign. */
  private final Map<Monomial, Sign> products = new LinkedHashMap<>();

  private final Map<Integer, Optional<Constraint>> atomSigns = new HashMap<>();
  private int roundedWithIntegers;

  public LinearArithmetic(Proof proof) {
    this.proof = proof;
    this.simplex = new Simplex(proof.fuel());
    this.integers = new IntegerAtoms(proof);
  }

  public LinearArithmetic(LinearArithmetic other) {
    this.proof = other.proof;
    this.simplex = new Simplex(other.simplex);
    models.addAll(other.models);
    this.integers = new IntegerAtoms(other.integers);
    constraints.addAll(other.constraints);
    disequalities.putAll(other.disequalities);
    products.putAll(other.products);
    atomSigns.putAll(other.atomSigns);
    this.roundedWithIntegers = other.roundedWithIntegers;
  }

  public IntegerAtoms integers() {
    return integers;
  }

  /** The equations, inequalities and disequalities that were added, oldest first. */
  public List<Constraint> constraints() {
    return Collections.unmodifiableList(constraints);
  }

  /** The atoms that are factors of a nonlinear monomial. */
  public SortedSet<Integer> nonlinearAtoms() {
    SortedSet<Integer> atoms = new TreeSet<>();
    products.keySet().forEach(monomial -> atoms.addAll(Polynomials.variables(monomial)));
    return atoms;
  }

  /** The value in a model of the linear reasoning, which need not respect products. */
  public Value value(Polynomial polynomial) {
    return simplex.value(polynomial);
  }

  /** Returns a contradiction if there now is one. */
  public Optional<Constraint> add(Constraint given) {
    Constraint constraint = integers.round(given);
    if (constraint.value().isConstant()) {
      return constraint.isAbsurd() ? Optional.of(constraint) : Optional.empty();
    }
    constraints.add(constraint);
    for (Monomial monomial : Polynomials.monomials(constraint.value())) {
      if (monomial.degree() > 1) {
        products.putIfAbsent(monomial, Sign.ANY);
      }
    }
    if (constraint.sign() == Sign.NONZERO) {
      disequalities.put(Polynomials.direction(constraint.value()), constraint);
      return Optional.empty();
    }
    return constrain(constraint);
  }

  /** Adds those of the constraints that are linear, up to the first contradiction. */
  public Optional<Constraint> addLinear(List<Constraint> system) {
    return system.stream()
        .filter(constraint -> constraint.value().degree() <= 1)
        .flatMap(constraint -> add(constraint).stream())
        .findFirst();
  }

  private Optional<Constraint> constrain(Constraint constraint) {
    atomSigns.values().removeIf(known -> known.isEmpty() || known.get().sign() != Sign.POSITIVE);
    models.removeIf(model -> !model.meets(constraint));
    return simplex.add(constraint);
  }

  /** Draws what newly known integers and signs allow. Returns a contradiction if there is one. */
  public Optional<Constraint> tighten() {
    if (roundedWithIntegers != integers.atoms().size()) {
      roundedWithIntegers = integers.atoms().size();
      for (int i = 0; i < constraints.size(); i++) {
        Constraint rounded = integers.round(constraints.get(i));
        Optional<Constraint> conflict =
            rounded == constraints.set(i, rounded) ? Optional.empty() : constrain(rounded);
        if (conflict.isPresent()) {
          return conflict;
        }
      }
    }
    List<Constraint> signs = new ArrayList<>();
    for (Map.Entry<Monomial, Sign> product : products.entrySet()) {
      if (product.getValue() != Sign.POSITIVE && product.getValue() != Sign.ZERO) {
        Constraint signed = signOf(product.getKey());
        if (signed.sign().isNonnegative() && product.setValue(signed.sign()) != signed.sign()) {
          signs.add(signed);
        }
      }
    }
    for (Constraint signed : signs) {
      Optional<Constraint> conflict = constrain(integers.round(signed));
      if (conflict.isPresent()) {
        return conflict;
      }
    }
    return Optional.empty();
  }

  /** The monomial or its negation, with the sign that its factors give it. */
  public Constraint signOf(Monomial monomial) {
    Constraint product = Constraint.plain(Polynomial.ONE);
    for (int i = 0; i < monomial.size(); i++) {
      int atom = monomial.variable(i);
      Constraint factor = signOf(atom).orElseGet(() -> Constraint.plain(Polynomial.variable(atom)));
      if (monomial.exponent(i) > 1) {
        product = product.times(factor.power(monomial.exponent(i) / 2).squared());
      }
      product = monomial.exponent(i) % 2 == 1 ? product.times(factor) : product;
    }
    return product;
  }

  private Optional<Constraint> signOf(int atom) {
    Optional<Constraint> known = atomSigns.get(atom);
    if (known == null) {
      known = signOf(Polynomial.variable(atom));
      atomSigns.put(atom, known);
    }
    return known;
  }

  /**
   * The most that is known of the sign of the polynomial, as a constraint on it or its negation.
   */
  public Optional<Constraint> signOf(Polynomial polynomial) {
    for (Sign sign : List.of(Sign.POSITIVE, Sign.ZERO, Sign.NONNEGATIVE, Sign.NONZERO)) {
      Optional<Constraint> found = entailed(polynomial, sign);
      if (found.isEmpty() && (sign == Sign.POSITIVE || sign == Sign.NONNEGATIVE)) {
        found = entailed(polynomial.negate(), sign);
      }
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** That the polynomial has the sign, if it follows. */
  public Optional<Constraint> entailed(Polynomial polynomial, Sign sign) {
    return Constraint.byContradiction(proof, polynomial, sign, this::refute);
  }

  public boolean isAtMost(Polynomial value, Rational bound) {
    return entailed(Polynomial.constant(bound).subtract(value), Sign.NONNEGATIVE).isPresent();
  }

  /** A contradiction between one more constraint and those known, if there is one. */
  public Optional<Constraint> refute(Constraint supposed) {
    Polynomial polynomial = supposed.value();
    if (polynomial.isConstant()) {
      return supposed.isAbsurd() ? Optional.of(supposed) : Optional.empty();
    }
    if (supposed.sign() == Sign.NONZERO) {
      return entailed(polynomial, Sign.NONNEGATIVE)
          .flatMap(above -> entailed(polynomial.negate(), Sign.NONNEGATIVE).map(above::times))
          .map(product -> product.plus(supposed.squared()));
    }
    Optional<Constraint> conflict =
        supposed.isEquation() ? refuteByDisequality(supposed) : Optional.empty();
    return conflict.isPresent() ? conflict : refuteLinearly(integers.round(supposed));
  }

  private Optional<Constraint> refuteByDisequality(Constraint equation) {
    Polynomial value = equation.value();
    Polynomial direction = Polynomials.direction(value);
    Constraint nonzero =
        disequalities.getOrDefault(direction, disequalities.get(direction.negate()));
    if (nonzero == null && value.size() == 1 && value.degree() > 1) {
      nonzero = signOf(value.monomial(0));
    }
    if (nonzero == null || !nonzero.sign().isNonzero()) {
      return Optional.empty();
    }
    return Optional.of(nonzero.cancelling(equation));
  }

  private Optional<Constraint> refuteLinearly(Constraint supposed) {
    List<Constraint> added = new ArrayList<>();
    for (Monomial monomial : Polynomials.monomials(supposed.value())) {
      if (monomial.degree() > 1 && !products.containsKey(monomial)) {
        Constraint signed = signOf(monomial);
        if (signed.sign().isNonnegative()) {
          added.add(integers.round(signed));
        }
      }
    }
    added.add(supposed);
    if (meetsAll(simplex, added) || models.stream().anyMatch(model -> meetsAll(model, added))) {
      return Optional.empty();
    }
    Simplex trial = new Simplex(simplex);
    for (Constraint constraint : added) {
      Optional<Constraint> conflict = trial.add(constraint);
      if (conflict.isPresent()) {
        return conflict;
      }
    }
    models.add(0, trial);
    if (models.size() > MAX_MODELS) {
      models.remove(MAX_MODELS);
    }
    return Optional.empty();
  }

  private static boolean meetsAll(Simplex model, List<Constraint> wanted) {
    for (int i = wanted.size() - 1; i >= 0; i--) {
      if (!model.meets(wanted.get(i))) {
        return false;
      }
    }
    return true;
  }
}
