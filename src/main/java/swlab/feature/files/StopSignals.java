package swlab.feature.files;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * While it is open, Ctrl+C, SIGTERM and SIGHUP ask for a stop, and the JVM lives on to write its files. A shutdown hook would be too late:
 * writing files and pictures needs hooks of its own.
 */
public final class StopSignals implements AutoCloseable {
    /** Shells report a program that a signal ended as 128 plus the signal's number. */
    private static final int INTERRUPTED = 130;

    private static final int HUNG_UP = 129;
    private static final int TERMINATED = 143;

    /** Wrappers such as timeout deliver one signal twice. A later one means that the user will not wait. */
    private static final long ECHO_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Runnable stop;
    private final List<Callable<?>> restorers = new ArrayList<>();
    private OptionalInt status = OptionalInt.empty();
    private long receivedAt;

    /** The action runs on another thread, once at most. */
    public StopSignals(Runnable stop) {
        this.stop = stop;
        handle("INT", INTERRUPTED);
        handle("TERM", TERMINATED);
        handle("HUP", HUNG_UP);
    }

    /** The exit status that suits the signal, if one has come. */
    public synchronized OptionalInt status() {
        return status;
    }

    @Override
    public void close() {
        for (Callable<?> restorer : restorers) {
            try {
                restorer.call();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private synchronized void receive(int exitStatus) {
        if (status.isEmpty()) {
            status = OptionalInt.of(exitStatus);
            receivedAt = System.nanoTime();
            stop.run();
        } else if (System.nanoTime() - receivedAt > ECHO_NANOS) {
            System.exit(exitStatus);
        }
    }

    /** Uses reflection, because javac's warning about sun.misc cannot be suppressed. */
    private void handle(String name, int exitStatus) {
        try {
            Class<?> signalType = Class.forName("sun.misc.Signal");
            Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
            Consumer<Object> receiver = unused -> receive(exitStatus);
            MethodHandle accept = MethodHandles.publicLookup()
                    .findVirtual(Consumer.class, "accept", MethodType.methodType(void.class, Object.class))
                    .bindTo(receiver);
            Method install = signalType.getMethod("handle", signalType, handlerType);
            Object signal = signalType.getConstructor(String.class).newInstance(name);
            Object before = install.invoke(null, signal, MethodHandleProxies.asInterfaceInstance(handlerType, accept));
            restorers.add(() -> install.invoke(null, signal, before));
        } catch (ReflectiveOperationException unavailable) {
            // This happens with java -Xrs, or for SIGHUP on Windows. The signal then ends the JVM as usual.
        }
    }
}
