package swlab.shell.ui.kit;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Runs slow work off the FX thread, one piece at a time. Starting new work cancels the old, which interrupts its
 * thread.
 */
public final class Job {
    private static final AtomicInteger ACTIVE = new AtomicInteger();
    private static final ExecutorService WORKERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "swlab-job");
        thread.setDaemon(true);
        return thread;
    });

    /** Reports its progress from 0 to 1, as often as it likes, and stops when its thread is interrupted. */
    public interface Work<T> {
        T run(DoubleConsumer progress) throws Exception;
    }

    private final App app;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private final StringProperty what = new SimpleStringProperty("");
    private @Nullable Run<?> current;

    public Job(App app) {
        this.app = app;
    }

    /** Whether no job anywhere has work or a result on its way. */
    public static boolean allIdle() {
        return ACTIVE.get() == 0;
    }

    public static BadInput outOfMemory() {
        return new BadInput(Messages.of(Job.class).get("memory"));
    }

    /** Starts work, and shows any complaint about the input as a notice. */
    public <T> void start(String doing, Work<T> work, Consumer<T> done) {
        start(doing, work, done, app::complain);
    }

    /** One of the two handlers then runs on the FX thread, unless the work is cancelled or fails because of a bug. */
    public <T> void start(String doing, Work<T> work, Consumer<T> done, Consumer<BadInput> refused) {
        cancel();
        Run<T> run = new Run<>(work, done, refused);
        current = run;
        what.set(doing);
        progress.set(-1);
        running.set(true);
        ACTIVE.incrementAndGet();
        WORKERS.execute(run::execute);
    }

    /** Waits a moment for the result, so that quick work shows no progress bar and no frame without its result. */
    public void awaitBriefly(long millis) {
        Run<?> run = current;
        try {
            if (run != null && run.over.await(millis, TimeUnit.MILLISECONDS)) {
                run.deliver();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public void cancel() {
        if (current != null) {
            current.task.cancel(true);
            current = null;
            running.set(false);
        }
    }

    public ReadOnlyBooleanProperty running() {
        return running;
    }

    /** The progress is negative until the work reports some. */
    public ReadOnlyDoubleProperty progress() {
        return progress;
    }

    public ReadOnlyStringProperty what() {
        return what;
    }

    private final class Run<T> {
        private final FutureTask<T> task;
        private final Consumer<T> done;
        private final Consumer<BadInput> refused;
        private final CountDownLatch over = new CountDownLatch(1);
        private final AtomicBoolean reportPending = new AtomicBoolean();
        private volatile double reported;

        Run(Work<T> work, Consumer<T> done, Consumer<BadInput> refused) {
            this.task = new FutureTask<>(() -> work.run(this::report));
            this.done = done;
            this.refused = refused;
        }

        void execute() {
            task.run();
            over.countDown();
            Platform.runLater(() -> {
                try {
                    deliver();
                } finally {
                    ACTIVE.decrementAndGet();
                }
            });
        }

        void report(double share) {
            reported = share;
            if (!reportPending.getAndSet(true)) {
                Platform.runLater(() -> {
                    reportPending.set(false);
                    if (equals(current)) {
                        progress.set(reported);
                    }
                });
            }
        }

        void deliver() {
            if (!equals(current)) {
                return;
            }
            current = null;
            running.set(false);
            try {
                done.accept(task.get());
            } catch (BadInput complaint) {
                refused.accept(complaint);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException e) {
                fail(requireNonNullElse(e.getCause(), e));
            }
        }

        private void fail(Throwable cause) {
            if (cause instanceof BadInput complaint) {
                refused.accept(complaint);
            } else if (cause instanceof OutOfMemoryError) {
                refused.accept(outOfMemory());
            } else if (!(cause instanceof CancellationException)) {
                app.fault(cause);
            }
        }
    }
}
