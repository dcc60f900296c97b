package org.hardplus.rbm.partition;

import java.util.List;
import java.util.stream.IntStream;
import org.hardplus.rbm.partition.ProductForm.Factors;

/** Blocks in any arithmetic. The factors of the low bits are tabulated once. */
final class PlainBlocks<T> implements Blocks<T> {
  static final int TABLE_SIZE = 1 << 15;

  private final ProductForm<T> form;
  private final int lowBits;
  private final List<Factors<T>> table;

  PlainBlocks(ProductForm<T> form) {
    this.form = form;
    this.lowBits = Blocks.lowBits(form.columns().size(), form.biases().hidden().size(), TABLE_SIZE);
    this.table =
        IntStream.range(0, 1 << lowBits).mapToObj(place -> raise(form.neutral(), place)).toList();
  }

  @Override
  public int lowBits() {
    return lowBits;
  }

  @Override
  public List<T> masses(long block) {
    Factors<T> high = raise(form.biases(), block << lowBits);
    return table.stream().map(low -> form.mass(high, low)).toList();
  }

  @Override
  public T total(long block) {
    return masses(block).stream().reduce(form.arithmetic()::plus).orElseThrow();
  }

  private Factors<T> raise(Factors<T> start, long state) {
    return form.raise(start, i -> (state >> i & 1) == 1);
  }
}
