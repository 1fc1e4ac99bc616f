package swlab.feature.code;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.wire.WireMessage;

/** A process that runs users' code, under a watchdog. It ends itself when its input closes, as it does if the app dies. */
final class ChildProcess {
    private static final WireMessage ENDED = new WireMessage(Map.of());
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(60);
    private static final Set<ChildProcess> ALIVE = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> ALIVE.forEach(ChildProcess::end)));
    }

    private final Process process;
    private final Writer requests;
    private final BlockingQueue<WireMessage> answers = new LinkedBlockingQueue<>();
    private Duration allowed = Duration.ZERO;
    private Duration usedBefore = Duration.ZERO;
    private long askedAt;
    private long checkedAt;
    private boolean timedOut;

    ChildProcess(ProcessBuilder builder) throws IOException {
        process = builder.start();
        ALIVE.add(this);
        requests = process.outputWriter(StandardCharsets.US_ASCII);
        Thread reader = new Thread(this::read, "swlab-code-reader");
        reader.setDaemon(true);
        reader.start();
    }

    /** The answers must come within this much processor time, which a busy computer does not use up. */
    void ask(Object request, int seconds) {
        allowed = Duration.ofSeconds(seconds);
        usedBefore = processorTime();
        askedAt = System.nanoTime();
        checkedAt = askedAt;
        write(WireMessage.line(request));
    }

    void write(String line) {
        try {
            requests.write(line);
            requests.flush();
        } catch (IOException gone) {
            end();
        }
    }

    /** Null if the process has ended, by itself or because it took too long. */
    @Nullable
    WireMessage next() {
        try {
            while (true) {
                WireMessage answer = answers.poll(100, TimeUnit.MILLISECONDS);
                if (ENDED.equals(answer)) {
                    // A later call must find the end too.
                    answers.add(ENDED);
                    end();
                    return null;
                }
                if (answer == null && timedOut) {
                    return null;
                }
                if (!timedOut && isOverdue()) {
                    timedOut = true;
                    end();
                }
                if (answer != null) {
                    return answer;
                }
            }
        } catch (InterruptedException stop) {
            end();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    boolean timedOut() {
        return timedOut;
    }

    /** Of a process that has ended; -1 if it could not be ended. */
    int exitStatus() {
        return process.isAlive() ? -1 : process.exitValue();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Returns when the process, and any that it started, has been killed. */
    void end() {
        List<ProcessHandle> started = process.descendants().toList();
        started.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
        ALIVE.remove(this);
    }

    /** Code that sleeps uses next to no processor time, so it is judged by the clock. */
    private boolean isOverdue() {
        long now = System.nanoTime();
        if (now - checkedAt < 100_000_000) {
            return false;
        }
        checkedAt = now;
        Duration waited = Duration.ofNanos(now - askedAt);
        Duration used = processorTime().minus(usedBefore);
        boolean sleeps = used.multipliedBy(100).compareTo(waited) < 0;
        return (sleeps ? waited : used).compareTo(allowed) > 0 || waited.compareTo(LONGEST_WAIT) > 0;
    }

    private Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private void read() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.US_ASCII)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                answers.add(WireMessage.read(line));
            }
        } catch (IOException killedInMidLine) {
            // The end is reported below, as it is after a whole line.
        }
        answers.add(ENDED);
    }
}
