package org.hardplus.run.review;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hardplus.checker.Exit;
import org.hardplus.checker.LargeStack;
import org.hardplus.checker.syntax.SourceError;
import org.hardplus.exact.LimitException;
import org.hardplus.latex.Paper;
import org.hardplus.latex.Reading;
import org.hardplus.prover.Task;
import org.hardplus.report.Outcome;
import org.hardplus.report.review.ReviewPage;
import org.hardplus.report.review.ReviewedPaper;
import org.hardplus.report.review.ReviewedStep;
import org.hardplus.report.review.Status;
import org.hardplus.report.review.StepDetails;
import org.hardplus.run.Engine;
import org.hardplus.run.Selection;
import org.hardplus.run.Settings;
import org.hardplus.run.StandardLibrary;
import org.hardplus.run.diagnosis.ClaimText;
import org.hardplus.store.CertificateFolder;
import org.hardplus.store.FileNames;
import org.hardplus.store.OwnFiles;
import org.hardplus.store.StoredCertificates;

/** The way from a paper's steps to their statuses and to the files of a review. */
public final class Review {
  /** A step's time is for its own search. The lemmas of the standard library have scripts. */
  private static final Duration FOR_A_LEMMA = Duration.ofMinutes(10);

  /** So many steps may be under way for each core, since most wait for those above them. */
  private static final int STEPS_PER_CORE = 12;

  /** The review, and the new names of the user's files that stood in the way. */
  public record Finished(ReviewedPaper paper, List<Path> setAside) {
    public int exitCode() {
      if (paper.steps().stream().anyMatch(ReviewedStep::hasFault)) {
        return Exit.FAULT;
      }
      return paper.passes() ? Exit.OK : Exit.UNEXPECTED;
    }
  }

  private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
  private final Duration timeout;
  private final Engine engine;
  private final SearchLog log;
  private final LineFacts formulas = new LineFacts();
  private final List<String> paperOrder;
  private final Map<String, FutureTask<ReviewedStep>> steps = new LinkedHashMap<>();
  private final Map<ClaimText, FutureTask<Inquiry.Result>> contexts = new ConcurrentHashMap<>();

  private Review(Paper paper, Settings settings, StoredCertificates stored, SearchLog log) {
    this.timeout = settings.timeout();
    this.log = log;
    this.engine =
        new Engine(
            new Selection(StandardLibrary.BUNDLED, List.of(), List.of(), Set.of()),
            new Settings(settings.prover(), FOR_A_LEMMA, settings.reuse()),
            stored);
    Map<String, Paper.Step> waiting = new LinkedHashMap<>();
    paper
        .displays()
        .forEach(display -> display.steps().forEach(step -> waiting.put(step.id(), step)));
    paperOrder = List.copyOf(waiting.keySet());
    paperOrder.forEach(id -> schedule(id, waiting));
  }

  /**
   * Writes NAME.claims, its certificates and the report to the folder. The listener sees each step
   * in the paper's order, once its certificates are written.
   */
  public static Finished run(
      Paper paper, String name, Settings settings, Path folder, Consumer<ReviewedStep> listener) {
    OwnFiles files = new OwnFiles(folder);
    CertificateFolder certificates =
        new CertificateFolder(folder.resolve("certificates"), List.of(), false);
    certificates.earlier().ignoreIds();
    SearchLog log = new SearchLog(FileNames.in(folder, name, ".searches"), settings.reuse());
    Review review = new Review(paper, settings, certificates.earlier(), log);
    List<String> ids = new ArrayList<>();
    StepDetails details = new StepDetails();
    review.each(
        step -> {
          for (Outcome outcome : step.claims()) {
            ids.add(outcome.claim().id());
            outcome.certified().ifPresent(certificates::add);
          }
          listener.accept(step);
          details.add(step);
        });
    // An id names a line, so an old certificate would seem to be about what stands there now.
    certificates.remove(log.earlierClaims());
    ReviewedPaper reviewed =
        new ReviewedPaper(
            name,
            paper.displays().stream()
                .map(
                    display ->
                        new ReviewedPaper.ReviewedDisplay(
                            display,
                            display.steps().stream()
                                .map(step -> review.reviewed(step.id()))
                                .toList()))
                .toList(),
            paper.notices());
    files.write(FileNames.stem(name) + ".searches", log.text(ids));
    files.write(FileNames.stem(name) + ".claims", StepClaims.of(reviewed));
    ReviewPage.write(reviewed, details, files);
    return new Finished(
        reviewed,
        Stream.concat(certificates.setAside().stream(), files.finish().stream()).toList());
  }

  /** A theorem's conclusion comes after the steps of its proof. */
  private void schedule(String id, Map<String, Paper.Step> waiting) {
    Paper.Step step = waiting.remove(id);
    if (step == null) {
      Objects.requireNonNull(steps.get(id), () -> id + " rests on itself");
      return;
    }
    if (step.reading() instanceof Reading.Stated stated) {
      stated.premises().stream()
          .flatMap(premise -> Stream.concat(premise.links().stream(), premise.step().stream()))
          .forEach(used -> schedule(used, waiting));
    }
    steps.put(id, new FutureTask<>(() -> review(step)));
  }

  /** A step waits only for those that start before it, so no wait is circular. */
  private void each(Consumer<ReviewedStep> listener) {
    ExecutorService workers =
        Executors.newFixedThreadPool(STEPS_PER_CORE * cores.availablePermits(), LargeStack::thread);
    try {
      steps.values().forEach(step -> workers.execute(() -> onCore(step)));
      paperOrder.forEach(id -> listener.accept(reviewed(id)));
    } finally {
      workers.shutdownNow();
    }
  }

  private void onCore(Runnable work) {
    cores.acquireUninterruptibly();
    try {
      work.run();
    } finally {
      cores.release();
    }
  }

  /** A step that waits leaves its core to a later one. */
  private <T> T awaitOffCore(FutureTask<T> task) {
    if (task.isDone()) {
      return LargeStack.await(task);
    }
    cores.release();
    try {
      return LargeStack.await(task);
    } finally {
      cores.acquireUninterruptibly();
    }
  }

  private ReviewedStep reviewed(String id) {
    return LargeStack.await(Objects.requireNonNull(steps.get(id), id));
  }

  private ReviewedStep review(Paper.Step step) {
    if (step.reading() instanceof Reading.Stated stated) {
      try {
        return judge(step, stated);
      } catch (SourceError | LimitException unfit) {
        String cause = unfit instanceof SourceError error ? error.reason() : unfit.getMessage();
        return ReviewedStep.unchecked(
            step,
            Status.UNREAD,
            "with its context it makes no claim: " + cause,
            "Declare its symbols with %hp for, or split the step.");
      } catch (RuntimeException fault) {
        return ReviewedStep.unchecked(step, Status.UNKNOWN, Exit.after(fault).message(), "");
      }
    } else if (step.reading() instanceof Reading.Unread unread) {
      return ReviewedStep.unchecked(step, Status.UNREAD, unread.reason(), unread.advice());
    }
    return ReviewedStep.unchecked(
        step, step.reading() instanceof Reading.Given ? Status.GIVEN : Status.SKIPPED, "", "");
  }

  private ReviewedStep judge(Paper.Step step, Reading.Stated read) {
    Reading.Stated stated = OppositeCases.asConditions(read, formulas);
    try {
      return judge(step, stated, true);
    } catch (Inquiry.WrongLog wrong) {
      return judge(step, stated, false);
    }
  }

  private ReviewedStep judge(Paper.Step step, Reading.Stated stated, boolean trustsLog) {
    return new StepJudge(
            step,
            stated,
            new StepContext(stated, formulas),
            new EarlierSteps(
                stated, formulas, id -> awaitOffCore(Objects.requireNonNull(steps.get(id), id))),
            new Inquiry(engine, log, trustsLog, step.id(), timeout))
        .judge(this::context);
  }

  private Inquiry.Result context(ClaimText absurdity, OptionalLong fuel) {
    FutureTask<Inquiry.Result> decision =
        contexts.computeIfAbsent(
            absurdity,
            text ->
                new FutureTask<>(
                    () ->
                        new Inquiry(engine, log, true, "context", timeout)
                            .ask(text, Task.Aim.LEMMA, fuel)
                            .result()));
    decision.run();
    return awaitOffCore(decision);
  }
}
