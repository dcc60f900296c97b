package org.hardplus.rbm.work;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Finds the loops that are written with the Vector API. They are compiled apart, since that API is
 * still incubating, and each gives the same bits as the plain loop that it stands in for.
 */
public final class Vectorised {
  private static final String MODULE = "jdk.incubator.vector";

  /** Until they are compiled, such loops are far slower than plain ones. */
  private static final double WORTHWHILE_OPERATIONS = 4e9;

  private static boolean added;

  private Vectorised() {}

  /** The vector loops of this kind, if they pay for work of so many operations. */
  public static <T> Optional<T> loops(Class<T> kind, double operations) {
    return operations >= WORTHWHILE_OPERATIONS && isOptimising() && isLoaded()
        ? ServiceLoader.load(kind, kind.getClassLoader()).findFirst()
        : Optional.empty();
  }

  private static boolean isOptimising() {
    return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .getVMOption("TieredStopAtLevel")
        .getValue()
        .equals("4");
  }

  /**
   * With --add-modules, every start would print a warning. So the jar's manifest lets us load the
   * module when it is needed.
   */
  private static synchronized boolean isLoaded() {
    try {
      if (ModuleLayer.boot().findModule(MODULE).isEmpty() && !added) {
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, MODULE);
        added = true;
      }
      return true;
    } catch (ReflectiveOperationException notFromTheJar) {
      return false;
    }
  }
}
