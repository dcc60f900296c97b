package org.hardplus.rbm.model.hdf;

/** Why an entry cannot be read rightly, as the rest of a sentence that starts with its name. */
public final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private Unreadable(String predicate) {
    super(predicate);
  }

  public static Unreadable because(String predicate) {
    return new Unreadable(predicate);
  }

  static Unreadable damaged(String sign) {
    return new Unreadable("is damaged: " + sign + ". Copy or save the file again");
  }

  /** For a valid file that uses more of the format than is read here. */
  public static Unreadable unsupported(String predicate) {
    return new Unreadable(
        predicate
            + ", which Hardplus does not read. Load it with h5py and save it with numpy.savez");
  }
}
