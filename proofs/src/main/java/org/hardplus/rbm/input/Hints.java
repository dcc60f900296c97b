package org.hardplus.rbm.input;

/**
 * What the user says of a file, where nothing in it could tell.
 *
 * @param header whether the first line of CSV is a header, even if it holds numbers
 * @param spins whether inputs may be spelled with -1 and 1
 */
public record Hints(boolean header, boolean spins) {
  public static final Hints NONE = new Hints(false, false);
}
