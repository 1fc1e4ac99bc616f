package swlab.feature.files;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Lets one window use a home folder at a time, so that no window overwrites another's work. That window holds a file
 * lock, which the system frees if it is killed. A later start leaves a request in a folder, and ends once it is taken.
 */
public final class SingleInstance implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final long POLL_MILLIS = 200;

    private final Path home;
    private final Path requests;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "swlab-later-starts");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable FileChannel lock;

    private SingleInstance(Path home) {
        this.home = home;
        this.requests = home.resolve("to-open");
    }

    /**
     * Returns empty if a window is open already and has taken over the file. Throws {@link BadInput} if that window
     * does not answer.
     */
    public static Optional<SingleInstance> claim(Path home, @Nullable Path file) {
        return claim(home, file, PATIENCE);
    }

    static Optional<SingleInstance> claim(Path home, @Nullable Path file, Duration patience) {
        SingleInstance instance = new SingleInstance(home);
        return instance.tryLock() || !instance.handOver(file, patience) ? Optional.of(instance) : Optional.empty();
    }

    /**
     * Reports each later start and its file. This happens on the window's thread, so that a frozen window does not seem
     * to answer.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // It repeats until the watcher is shut down.
    public void listen(Executor windowThread, Consumer<Optional<Path>> onStart) {
        if (lock != null) {
            Runnable look = () -> waiting().forEach(request -> windowThread.execute(() -> take(request, onStart)));
            watcher.scheduleWithFixedDelay(look, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** From now on a later start waits for {@link #close}, and then opens a window of its own. */
    public void stopListening() {
        watcher.shutdownNow();
    }

    @Override
    public void close() {
        stopListening();
        unlock();
    }

    /** Whether this process may open a window. */
    private boolean tryLock() {
        try {
            Files.createDirectories(home);
            lock = FileChannel.open(home.resolve("running.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                unlock();
                return false;
            }
            TemporaryFiles.sweep(home);
            return true;
        } catch (OverlappingFileLockException heldByThisProcess) {
            unlock();
            return false;
        } catch (IOException cannotBeLocked) {
            // The app must open even where it can store nothing.
            unlock();
            return true;
        }
    }

    private void unlock() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            // The system frees the lock when the process ends.
        }
        lock = null;
    }

    /**
     * Asks the open window to take the file. Returns false if that window closed first, and this process then has the
     * lock.
     */
    private boolean handOver(@Nullable Path file, Duration patience) {
        Path request = requests.resolve(UUID.randomUUID() + ".txt");
        requests.toFile().mkdirs();
        try {
            AtomicFile.write(request, file == null ? "" : file.toUri().toString());
        } catch (BadInput unwritable) {
            throw new BadInput(Messages.of(SingleInstance.class).get("noHandOver", unwritable.describe()));
        }
        try {
            long start = System.nanoTime();
            while (Files.exists(request)) {
                if (tryLock()) {
                    return false;
                }
                if (System.nanoTime() - start > patience.toNanos()) {
                    throw new BadInput(Messages.of(SingleInstance.class).get("noAnswer", home));
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS / 4));
            }
            return true;
        } finally {
            request.toFile().delete();
        }
    }

    private List<Path> waiting() {
        if (!Files.isDirectory(requests)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(requests)) {
            return files.filter(file -> file.toString().endsWith(".txt")).toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private void take(Path request, Consumer<Optional<Path>> onStart) {
        if (watcher.isShutdown()) {
            return;
        }
        Optional<Path> file;
        try {
            String address = Files.readString(request);
            Files.delete(request);
            file = address.isEmpty() ? Optional.empty() : Optional.of(Path.of(URI.create(address)));
        } catch (IOException | IllegalArgumentException takenOrDamaged) {
            return;
        }
        onStart.accept(file);
    }
}
