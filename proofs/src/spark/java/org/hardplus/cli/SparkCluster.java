package org.hardplus.cli;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.hardplus.rbm.work.Cluster;
import org.hardplus.rbm.work.Halving;
import org.hardplus.rbm.work.Packing;
import org.hardplus.rbm.work.Recipe;
import org.hardplus.rbm.work.Share;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** Maps shares to their results on Spark, which starts only when there is a pass for it. */
final class SparkCluster implements Cluster, AutoCloseable {
  private static final int MIN_TASKS = 32;
  private static final int TASKS_PER_CORE = 16;

  /** An executor receives it once, and so builds the pass's tables once. */
  private static final class Pass implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[] recipe;
    private transient @Nullable Halving<?> halving;

    Pass(byte[] recipe) {
      this.recipe = recipe;
    }

    synchronized Halving<?> halving() {
      if (halving == null) {
        halving = ((Recipe) Packing.unpack(recipe)).halving();
      }
      return halving;
    }
  }

  private record Done(Share share, byte[] result) implements Serializable {}

  private record Computing(Broadcast<Pass> pass)
      implements Function1<Iterator<Share>, List<Done>>, Serializable {
    @Override
    public List<Done> apply(Iterator<Share> shares) {
      List<Done> done = new ArrayList<>();
      while (shares.hasNext()) {
        Share share = shares.next();
        done.add(new Done(share, pass.value().halving().packedResult(share)));
      }
      return done;
    }
  }

  private @Nullable JavaSparkContext context;

  @Override
  public void compute(byte[] recipe, List<Share> shares, BiConsumer<Share, byte[]> finished) {
    if (shares.isEmpty()) {
      return;
    }
    if (context == null) {
      context = new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "hardplus"));
    }
    int tasks =
        Math.min(shares.size(), Math.max(MIN_TASKS, TASKS_PER_CORE * context.defaultParallelism()));
    // Unlike collect, this hands over each result at once, so that it is saved.
    context
        .sc()
        .runJob(
            context.parallelize(shares, tasks).rdd(),
            new Computing(context.broadcast(new Pass(recipe))),
            (Object task, List<Done> done) -> {
              done.forEach(each -> finished.accept(each.share(), each.result()));
              return BoxedUnit.UNIT;
            },
            ClassTag.<List<Done>>apply(List.class));
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }
}
