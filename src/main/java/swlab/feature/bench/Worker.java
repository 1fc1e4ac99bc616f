package swlab.feature.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The child JVM. It reads a plan from standard input, and stops when that closes, as it does however the parent ends. */
public final class Worker {
    private Worker() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader parent = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        if (!(Wire.decode(Objects.requireNonNullElse(parent.readLine(), "")) instanceof Plan plan)) {
            return;
        }
        Thread watch = new Thread(() -> haltAtEndOf(parent), "parent watch");
        watch.setDaemon(true);
        watch.start();
        Machine machine = Machine.here();
        send(machine);
        new Experiment(plan, machine, Worker::send).run();
        // An orderly exit would wait for the thread that is blocked reading.
        Runtime.getRuntime().halt(0);
    }

    private static void send(Serializable message) {
        System.out.print(Wire.encode(message));
        System.out.flush();
    }

    private static void haltAtEndOf(BufferedReader parent) {
        try {
            parent.transferTo(Writer.nullWriter());
        } catch (IOException e) {
            System.err.println("Lost the parent: " + e);
        }
        Runtime.getRuntime().halt(1);
    }
}
