package swlab.feature.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.data.Reading;

/** One run of a plan. Our algorithms are counted in this JVM; all timing, and the user's code, happen in a child. */
public final class Benchmark {
    /** The user's code is stopped when the count of one workload takes more processor time than this. */
    static final int OWN_CODE_SECONDS = 20;

    private static final Messages TEXT = Messages.of(Benchmark.class);
    private static final int CANCEL_DELAY_SECONDS = 5;

    /** Called on the thread that runs the benchmark, with the rows so far. */
    public interface Listener {
        void on(BenchProgress progress, BenchResults results);
    }

    /** Why a child ended, in case it was early. Only a limit on time or memory can be blamed on the code that it ran. */
    private record Ending(String reason, boolean atLimit) {}

    private final Plan plan;
    private final Schedules schedules;
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private final int patienceSeconds;
    private BenchResults results;
    private @Nullable Process child;

    /** Refuses a plan that breaks the {@link Limits}. The reading is {@link Plan#readData}'s. */
    public Benchmark(Plan plan, @Nullable Reading reading) {
        this(plan, reading, OWN_CODE_SECONDS);
    }

    Benchmark(Plan plan, @Nullable Reading reading, int patienceSeconds) {
        Limits.check(plan);
        this.plan = plan;
        this.schedules = new Schedules(plan, reading);
        this.patienceSeconds = patienceSeconds;
        this.results = BenchResults.before(plan);
    }

    /** Returns when no child is left: with all rows, or after {@link #cancel} with those that were finished. */
    public BenchResults run(boolean timed, Listener listener) {
        List<Contender> all = plan.types().stream()
                .flatMap(type -> plan.contenders(type).stream())
                .distinct()
                .toList();
        results = new BenchResults(plan, Machine.here(List.of()), List.of());
        try {
            if (!timed) {
                List<Contender> ours = all.stream().filter(each -> !each.own()).toList();
                new Experiment(order(ours, false), schedules, message -> take(message, listener)).run();
            }
            List<Contender> toTime = new ArrayList<>();
            for (Contender contender : all) {
                if (!contender.own() || countOwn(contender, listener)) {
                    toTime.add(contender);
                }
            }
            if (timed) {
                results = results.without(toTime);
                Ending ending = runChild(order(toTime, true), listener, 0);
                if (!results.isComplete() && !awaitCancel()) {
                    throw new BadInput(TEXT.get("died", ending.reason()));
                }
            }
        } catch (CancellationException stopped) {
            cancel();
        }
        return results;
    }

    /** From any thread, at any time. */
    public synchronized void cancel() {
        cancelled.countDown();
        if (child != null) {
            child.destroyForcibly();
        }
    }

    /** Says whether the code got through. If it hung or ran out of memory, its missing rows say so. */
    private boolean countOwn(Contender contender, Listener listener) {
        Ending ending = runChild(order(List.of(contender), false), listener, patienceSeconds);
        List<Workload> missing = plan.workloads().stream()
                .filter(each -> results.row(contender.id(), each) == null)
                .toList();
        if (!missing.isEmpty() && !ending.atLimit()) {
            throw awaitCancel()
                    ? new CancellationException()
                    : new BadInput(TEXT.get("notChecked", contender.id(), ending.reason()));
        }
        ResultErrors failure = ResultErrors.broken(0, ending.reason());
        missing.forEach(each ->
                results = results.with(new Row(contender, each, CountedWork.NONE, failure, Row.Risk.NONE, null)));
        return missing.isEmpty();
    }

    private WorkOrder order(List<Contender> contenders, boolean timed) {
        return new WorkOrder(plan, contenders, timed, Messages.language().toLanguageTag());
    }

    private void take(Object message, Listener listener) {
        if (message instanceof Row row) {
            results = results.with(row);
        } else if (message instanceof Wire.Refusal refusal) {
            throw new BadInput(refusal.file(), refusal.line(), refusal.reason());
        } else if (message instanceof BenchProgress progress) {
            if (cancelled.getCount() == 0) {
                throw new CancellationException();
            }
            listener.on(progress, results);
        }
    }

    /** Ends a child that reports nothing for so many seconds, unless that is 0. */
    private Ending runChild(WorkOrder order, Listener listener, int seconds) {
        String lastWords = "";
        Process process = start(order.timed());
        CompletableFuture<Boolean> silence = watch(process, seconds);
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            process.getOutputStream().write(Wire.encode(order));
            process.getOutputStream().flush();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Object message = Wire.decode(line);
                if (message instanceof Record && silence.complete(false)) {
                    silence = watch(process, seconds);
                }
                if (message instanceof Machine machine && order.timed()) {
                    results = new BenchResults(plan, machine, results.rows());
                } else if (message instanceof String text && !text.isBlank() && !text.matches("(\t|Picked up).*")) {
                    lastWords = text;
                }
                take(message, listener);
            }
        } catch (IOException e) {
            lastWords = String.valueOf(e.getMessage());
        } finally {
            silence.complete(false);
            process.destroyForcibly().onExit().join();
        }
        if (silence.join()) {
            return new Ending(TEXT.get("silent", seconds), true);
        }
        if (lastWords.contains("OutOfMemoryError")) {
            return new Ending(TEXT.get("outOfMemory"), true);
        }
        return new Ending(lastWords.isEmpty() ? TEXT.get("status", process.exitValue()) : lastWords, false);
    }

    /** Becomes true, and ends the process, unless it is completed with false in time. */
    private static CompletableFuture<Boolean> watch(Process process, int seconds) {
        CompletableFuture<Boolean> silence = new CompletableFuture<>();
        if (seconds > 0) {
            watch(process, silence, processorTime(process).plusSeconds(seconds), seconds);
        }
        return silence;
    }

    /** On a busy computer the child gets longer, for as long as it is working and has processor time left. */
    private static void watch(Process process, CompletableFuture<Boolean> silence, Duration allowed, int seconds) {
        Duration before = processorTime(process);
        CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS).execute(() -> {
            Duration used = processorTime(process);
            boolean working = used.minus(before).toMillis() > 20L * seconds;
            if (working && used.compareTo(allowed) < 0 && !silence.isDone()) {
                watch(process, silence, allowed, (int) allowed.minus(used).toSeconds() + 1);
            } else if (silence.complete(true)) {
                process.destroyForcibly();
            }
        });
    }

    private static Duration processorTime(Process process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** A terminal's Ctrl+C goes to the child too, which may be gone before the cancel gets here. */
    private boolean awaitCancel() {
        try {
            return cancelled.await(CANCEL_DELAY_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private Process start(boolean timed) {
        ProcessBuilder builder = Launch.of(Limits.heapBytes(plan, schedules), timed);
        synchronized (this) {
            if (cancelled.getCount() == 0) {
                throw new CancellationException();
            }
            try {
                child = builder.start();
                return child;
            } catch (IOException e) {
                throw new BadInput(TEXT.get("noChild", String.valueOf(e.getMessage())));
            }
        }
    }
}
