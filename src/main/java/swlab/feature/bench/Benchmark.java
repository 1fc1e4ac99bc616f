package swlab.feature.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** One run of a plan in a child JVM. */
public final class Benchmark {
    /** Makes {@code swlab bench} the child. */
    public static final String WORKER_FLAG = "--worker";

    private static final Messages TEXT = Messages.of(Benchmark.class);
    private static final int CANCEL_DELAY_SECONDS = 1;

    /** Called on the thread that runs the benchmark, with the rows so far. */
    public interface Listener {
        void on(BenchProgress progress, BenchResults results);
    }

    private final Plan plan;
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private @Nullable Process child;

    /** Refuses a plan that breaks the {@link Limits}. */
    public Benchmark(Plan plan) {
        Limits.check(plan);
        this.plan = plan;
    }

    /** Returns when the child is gone: with all rows, or after {@link #cancel} with those that were finished. */
    public BenchResults run(Listener listener) {
        BenchResults results = BenchResults.before(plan);
        String lastWords = "";
        Process process = start();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            process.getOutputStream().write(Wire.encode(plan).getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Object message = Wire.decode(line);
                if (message instanceof Machine machine) {
                    results = new BenchResults(plan, machine, List.of());
                } else if (message instanceof Row row) {
                    results = results.with(row);
                } else if (message instanceof BenchProgress progress) {
                    listener.on(progress, results);
                } else if (!line.isBlank() && !line.startsWith("\t") && !line.startsWith("Picked up")) {
                    lastWords = message.toString();
                }
            }
        } catch (IOException e) {
            lastWords = String.valueOf(e.getMessage());
        } finally {
            process.destroyForcibly().onExit().join();
        }
        if (!results.isComplete() && !awaitCancel()) {
            throw new BadInput(
                    TEXT.get("died", lastWords.isEmpty() ? TEXT.get("status", process.exitValue()) : lastWords));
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

    /** A terminal's Ctrl+C goes to the child too, which may be gone before the cancel gets here. */
    private boolean awaitCancel() {
        try {
            return cancelled.await(CANCEL_DELAY_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private synchronized Process start() {
        try {
            Process process = Launch.of(
                            plan, Path.of(System.getProperty("java.home")), System.getProperty("jpackage.app-path"))
                    .start();
            child = process;
            return cancelled.getCount() == 0 ? process.destroyForcibly() : process;
        } catch (IOException e) {
            throw new BadInput(TEXT.get("noChild", String.valueOf(e.getMessage())));
        }
    }
}
