package org.hardplus.rbm.model;

import static org.hardplus.rbm.model.Layout.HIDDEN_BY_VISIBLE;
import static org.hardplus.rbm.model.Layout.VISIBLE_BY_HIDDEN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hardplus.checker.InputError;
import org.hardplus.exact.Rational;
import org.jspecify.annotations.Nullable;

/** Makes an RBM of three arrays, and never guesses which way round the weights are. */
final class Assembly {
  /** The biases of a layer. With no array they are zeros, as many as are needed. */
  private record Bias(String layer, @Nullable StoredArray array, List<Rational> values) {
    boolean fits(int units) {
      return array == null || values.size() == units;
    }

    List<Rational> values(int units) {
      return array == null ? Collections.nCopies(units, Rational.ZERO) : values;
    }

    @Nullable String path() {
      return array == null ? null : array.path();
    }

    String sentence() {
      return "The %s biases are %s.".formatted(layer, array == null ? "zeros" : array.quoted());
    }

    @Override
    public String toString() {
      return array == null
          ? "no " + layer + " biases"
          : values.size() + " " + layer + " biases in " + array.quoted();
    }
  }

  private record Matrix(List<List<Rational>> rows, int width) {
    int units(Layout layout, Layout ofRows) {
      return layout == ofRows ? rows.size() : width;
    }
  }

  private final Path file;
  private final Choices choices;
  private final Catalogue catalogue;
  private final StoredArray weights;
  private final Bias visible;
  private final Bias hidden;
  private final Matrix matrix;
  private final Optional<RbmsType> rbmsType;
  private final List<String> remarks = new ArrayList<>();
  private final Set<String> used = new HashSet<>();

  private Assembly(Path file, List<StoredArray> arrays, Choices choices) {
    this.file = file;
    this.choices = choices;
    catalogue = new Catalogue(file, arrays);
    weights = catalogue.weights(choices.weights(), choices.group());
    rbmsType = RbmsType.of(file, arrays, weights);
    visible = bias(choices.visibleBias(), "visible", Convention::visibleBias);
    hidden = bias(choices.hiddenBias(), "hidden", Convention::hiddenBias);
    matrix = read(weights, numbers -> new Matrix(numbers.rows(), numbers.shape().get(1)));
    catalogue.noteUnused(weights, used);
  }

  static Model model(Path file, List<StoredArray> arrays, Choices choices) {
    return new Assembly(file, arrays, choices).model(true);
  }

  /** For plain HDF5, where MATLAB and Julia store a matrix with its axes exchanged. */
  static Model modelWithAxesInEitherOrder(Path file, List<StoredArray> arrays, Choices choices) {
    return new Assembly(file, arrays, choices).model(false);
  }

  private Bias bias(@Nullable String name, String layer, Function<Convention, String> role) {
    if (Choices.ZERO.equals(name)) {
      return new Bias(layer, null, List.of());
    }
    StoredArray array = catalogue.bias(name, layer, role, weights);
    return new Bias(layer, array, read(array, Numbers::vector));
  }

  private <R> R read(StoredArray array, Function<Numbers, R> use) {
    used.add(array.identity());
    return array.read(
        file,
        numbers -> {
          if (numbers.unwritten() > 0) {
            remarks.add(
                "Of the %d entries of %s, %d were never written and hold its fill value."
                    .formatted(numbers.size(), array.quoted(), numbers.unwritten()));
          }
          return use.apply(numbers);
        });
  }

  private Model model(boolean axesAsInMatlab) {
    Layout layout = layout(layoutOfName(axesAsInMatlab));
    Units units = units();
    List<Rational> c = visible.values(matrix.units(layout, VISIBLE_BY_HIDDEN));
    List<Rational> b = hidden.values(matrix.units(layout, HIDDEN_BY_VISIBLE));
    Rbm rbm =
        layout == HIDDEN_BY_VISIBLE
            ? new Rbm(matrix.rows, c, b, Rational.ZERO)
            : new Rbm(matrix.rows, b, c, Rational.ZERO).transposed();
    List<String> notes = new ArrayList<>();
    String reason =
        rbmsType.map(type -> ", as its " + RbmsType.ENTRY + " is " + type.name()).orElse("");
    notes.add(
        "The weights %s are %s, and the units are %s%s."
            .formatted(weights.quoted(), layout, units, reason));
    notes.add(visible.sentence() + " " + hidden.sentence());
    notes.addAll(remarks);
    notes.addAll(catalogue.notes());
    return new Model(
        units == Units.SPINS ? rbm.fromSpins() : rbm,
        units,
        Optional.of(new Model.Source(weights.path(), visible.path(), hidden.path(), layout)),
        notes);
  }

  private Units units() {
    Units asked = choices.spins() ? Units.SPINS : Units.BITS;
    Units units = rbmsType.map(RbmsType::units).orElse(asked);
    if (choices.spins() && units != Units.SPINS) {
      throw new InputError(
          file, "its " + RbmsType.ENTRY + " says that the units are " + units + "; drop --spins");
    }
    return units;
  }

  /** Only a name that one program owns tells the layout. */
  private Optional<Layout> layoutOfName(boolean axesAsInMatlab) {
    if (weights.name().equals(Convention.SCIKIT_LEARN.weights())) {
      return Optional.of(HIDDEN_BY_VISIBLE);
    }
    boolean vishid = axesAsInMatlab && weights.name().equals(Convention.SALAKHUTDINOV.weights());
    return vishid || rbmsType.isPresent() ? Optional.of(VISIBLE_BY_HIDDEN) : Optional.empty();
  }

  private Layout layout(Optional<Layout> ofName) {
    List<Layout> fitting = Stream.of(Layout.values()).filter(this::fits).toList();
    String shape = weights.quoted() + " is " + matrix.rows.size() + " x " + matrix.width;
    String biases = visible + " and " + hidden;
    if (fitting.isEmpty()) {
      throw new InputError(file, "the shapes do not match: " + shape + ", with " + biases);
    }
    Optional<Layout> said = Optional.ofNullable(choices.layout()).or(() -> ofName);
    if (said.isPresent() && !fitting.contains(said.get())) {
      throw new InputError(
          file,
          "%s, with %s, but %s that it is %s. If the biases are right, give --layout %s"
              .formatted(
                  shape,
                  biases,
                  choices.layout() == null ? "these names mean" : "--layout says",
                  said.get(),
                  fitting.get(0)));
    }
    if (said.isEmpty() && fitting.size() > 1 && !isSymmetric()) {
      throw new InputError(
          file,
          "%s, and neither shapes nor names tell which layer its rows are; give --layout %s or --layout %s"
              .formatted(shape, HIDDEN_BY_VISIBLE, VISIBLE_BY_HIDDEN));
    }
    return said.orElse(fitting.get(0));
  }

  private boolean fits(Layout layout) {
    return visible.fits(matrix.units(layout, VISIBLE_BY_HIDDEN))
        && hidden.fits(matrix.units(layout, HIDDEN_BY_VISIBLE));
  }

  private boolean isSymmetric() {
    List<List<Rational>> rows = matrix.rows;
    return rows.size() == matrix.width
        && IntStream.range(0, rows.size())
            .allMatch(
                r ->
                    IntStream.range(0, r)
                        .allMatch(c -> rows.get(r).get(c).equals(rows.get(c).get(r))));
  }
}
